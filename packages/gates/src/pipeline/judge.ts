import { createSpecs, secretWords, specsFromEffects } from "@perm/command-effects";
import type { Facts, Specs } from "@perm/command-effects";
import type { PathNormalizer } from "@perm/path-flavor";
import type { Policy } from "@perm/rules";
import type { McpTarget, ToolCall } from "../call.js";
import { placed } from "../containment/contain.js";
import { limitsOf, type Limits } from "../containment/limits.js";
import type { SandboxFacts } from "../containment/placement.js";
import { BadCall } from "../describe/arguments.js";
import { createDescribers, mcpTargetOf } from "../describe/describers.js";
import { requestReader, type SkillFolder } from "../describe/request.js";
import { knownEffects } from "../effects/known.js";
import type { Decision, Explanation, Finding, Grant, Request } from "../gate.js";
import { brokenPolicyFindings, builtInGates } from "../gates/built-in.js";
import { matchMcp, skillQuestion } from "../gates/names.js";
import { FIRST_PROGRAMS, type OwnPrograms } from "../gates/own-commands.js";
import { protectedPlaces } from "../gates/protected-places.js";
import type { Transcripts } from "../gates/transcripts.js";
import { contain, PLUGIN_TIME_MS, PluginFailure } from "../plugins/contain.js";
import type { Plugin } from "../plugins/plugin.js";
import { deniesAll } from "../rulebook/look-up.js";
import { createRulebook } from "../rulebook/rulebook.js";
import { judgeTasks } from "../tasks/judge-tasks.js";
import { messageOf } from "../text.js";
import { authorize, type AuthorizeOptions } from "./authorize.js";
import { attributed, combine, lifted } from "./combine.js";

export interface JudgeOptions {
  readonly policy: Policy;
  readonly normalizer: PathNormalizer;
  readonly plugins?: readonly Plugin[];
  /** Git's state, the environment and tools' config files. Without it they are unknown. */
  readonly facts?: Facts;
  /** Files and folders that only a person may let the agent change, besides the project's `.perm`. */
  readonly protectedPaths?: readonly string[];
  /** The commands through which an agent could answer its own prompts, or take perm away. */
  readonly ownPrograms?: OwnPrograms;
  /** Protected too, since an answer that is found there becomes a grant. */
  readonly transcripts?: readonly Transcripts[];
  /** For each call of a plugin's gate or describer. 2 seconds when absent. */
  readonly pluginTimeoutMs?: number;
  /** The clock, in milliseconds. */
  readonly now?: () => number;
}

export interface SessionState {
  /** Pass a new array when they change. */
  readonly grants?: readonly Grant[];
  /** Defaults to the policy's `yoloMode`. */
  readonly yolo?: boolean;
  /** A read of a file in a skill's folder follows that skill's rule. */
  readonly skills?: readonly SkillFolder[];
  /** From a host that will contain a shell call. It counts only if the policy turns the sandbox on. */
  readonly sandbox?: SandboxFacts;
}

/** Decides calls under one policy. Make a new one when the policy or the project changes. */
export interface Judge {
  /** It never rejects: a malformed call or a crash is a deny. */
  decide(call: ToolCall, session?: SessionState): Promise<Decision>;
  /** The same, with the analysed call. */
  explain(call: ToolCall, session?: SessionState): Promise<Explanation>;
  /** Puts an ask to the policy's authorizers and then to the human. Other decisions pass through. */
  authorize(call: ToolCall, decision: Decision, options?: AuthorizeOptions): Promise<Decision>;
  /** By the skill's name alone, with no look at the disk and no plugin. */
  decideSkill(name: string, session?: SessionState): Decision;
  /** Whether the rules deny a tool whatever its input, so that a host may hide it. */
  deniesEveryCall(tool: string, mcp?: McpTarget): boolean;
  /** The rules on files and hosts, for a sandbox to enforce. */
  limits(): Limits;
  /** The specs' lines of secret words, each after its programs, for a log to hide. */
  secretWords(): readonly string[];
}

export function createJudge(options: JudgeOptions): Judge {
  const { policy, normalizer, now = Date.now, ownPrograms = FIRST_PROGRAMS } = options;
  const plugins = contain(options.plugins ?? [], options.pluginTimeoutMs ?? PLUGIN_TIME_MS);
  const { commandEffects = {}, shellTools = {}, yoloMode = false } = policy.options;
  let allSpecs: Specs | undefined;
  const specs = () =>
    (allSpecs ??= createSpecs([...plugins.commands, ...specsFromEffects(commandEffects)]));
  let secretLines: readonly string[] | undefined;
  const describers = createDescribers(policy.options, plugins.describers);
  const readRequest = requestReader(normalizer, describers, specs, now, options.facts);
  const book = createRulebook(policy, normalizer, specs);
  const guarded = protectedPlaces(() => [".perm", ...(options.protectedPaths ?? [])], normalizer);
  const gates = [
    ...builtInGates(policy, book, guarded, ownPrograms, options.transcripts),
    ...plugins.gates,
  ];
  const shells = new Set(["bash", "powershell", ...Object.keys(shellTools)]);

  const heedsNames = policy.rules.some(({ preset }) => preset);

  async function findingsOf(request: Request): Promise<Finding[]> {
    const findings: Finding[] = [];
    for (const gate of gates) {
      const pending = gate.judge(request);
      const result = pending instanceof Promise ? await pending : pending;
      for (const found of result === undefined ? [] : "action" in result ? [result] : result)
        findings.push(attributed(found, gate.name, request.tool));
    }
    return findings;
  }

  async function explain(call: ToolCall, session: SessionState = {}): Promise<Explanation> {
    try {
      const { request, preview } = await readRequest(call, session);
      const lift = (finding: Finding) => lifted(finding, request.grants, session.yolo ?? yoloMode);
      const consult = async (one: Request) => (await findingsOf(one)).map(lift);
      const own = await consult(request);
      const { findings, steps } =
        request.tasks.length > 0
          ? await judgeTasks(request, own, { book, specs: specs(), now, consult, heedsNames })
          : { findings: own, steps: [] };
      const all = findings.map(lift);
      const facts = policy.options.sandbox && request.isShell ? session.sandbox : undefined;
      const held = facts && placed(all, request, steps, policy, facts);
      const decision = combine(held?.findings ?? all, preview, request.command);
      return {
        decision: held ? { ...decision, placement: held.placement } : decision,
        request,
        steps,
        effects: knownEffects([request, ...steps.map((step) => step.request)]),
      };
    } catch (error) {
      return { decision: failure(call, error) };
    }
  }

  return {
    explain,
    limits: () => limitsOf(book, normalizer),
    secretWords: () => (secretLines ??= secretWords(plugins.commands)),
    decide: async (call, session) => (await explain(call, session)).decision,

    authorize: (call, decision, given = {}) =>
      authorize(call, decision, policy.options, {
        ...given,
        authorizers: [...plugins.authorizers, ...(given.authorizers ?? [])],
      }),

    decideSkill(name, { grants = [], yolo = yoloMode } = {}) {
      const findings = [
        ...brokenPolicyFindings(policy).map((found) => attributed(found, "policy", name)),
        ...book
          .consult(skillQuestion(name), { grants })
          .map((found) => attributed(found, "skill", name)),
      ];
      return combine(
        findings.map((finding) => lifted(finding, grants, yolo)),
        `skill ${name}`,
      );
    },

    deniesEveryCall: (tool, mcp = mcpTargetOf(tool)) =>
      book.layers.some((layer) => {
        if (mcp && mcp.server !== "") return matchMcp(layer, mcp)?.action === "deny";
        if (mcp || tool === "skill") return deniesAll(layer.names(mcp ? "mcp" : "skill"));
        const own = layer.toolByName(tool);
        if (!shells.has(tool)) return deniesAll(own);
        return deniesAll(layer.bash()) || (own.catchAll?.surface !== "*" && deniesAll(own));
      }),
  };
}

function failure(call: unknown, error: unknown): Decision {
  const tool = (call as { tool?: unknown } | null | undefined)?.tool;
  const name = typeof tool === "string" ? tool : "call";
  const [gate, reason] =
    error instanceof BadCall
      ? ["call", `This call cannot be judged: ${error.message}.`]
      : error instanceof PluginFailure
        ? ["plugin", error.message]
        : ["error", `perm failed on this call, so it is denied: ${messageOf(error)}`];
  return combine([attributed({ action: "deny", reason }, gate, name)], name);
}
