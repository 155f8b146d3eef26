import { fileURLToPath } from "node:url";
import { fieldsOf, messageOf } from "@perm/gates";
import { createResponder, failureText, thisMachine } from "@perm/hook-kit";
import type { Machine, SessionOptions } from "@perm/host-kit";
import { encode, type HookReply } from "./events/reply.js";
import { CLAUDE } from "./host.js";
import { GATING_EVENTS, limitsOf, REPORTING_EVENTS } from "./settings/hooks.js";

/** What is absent is this machine's. */
export interface HooksOptions
  extends Partial<Machine>, Pick<SessionOptions, "plugins" | "policyFile"> {
  /** The boundary. Give the query's `cwd`; the default is this process's. */
  readonly projectDirectory?: string;
  /** Never send `allow`, so that `canUseTool` and Claude Code's own rules see all that they would. */
  readonly tightenOnly?: boolean;
}

/** It never rejects. */
export type HookCallback = (event: unknown) => Promise<HookReply>;

export type Hooks = Record<
  (typeof GATING_EVENTS | typeof REPORTING_EVENTS)[number],
  { hooks: HookCallback[]; timeout: number; onFailure?: "block" }[]
>;

/** The value for `options.hooks` of the Agent SDK's `query`. An ask goes to its `canUseTool`. */
export function createHooks(options: HooksOptions = {}): Hooks {
  const machine = thisMachine(options);
  const respond = createResponder(CLAUDE, {
    ...options,
    ...machine,
    host: CLAUDE.profile.name,
    profile: CLAUDE.profile,
    program: "perm-claude",
    projectDirectory: machine.flavor.impl.resolve(options.projectDirectory ?? "."),
    programFile: fileURLToPath(import.meta.url),
  });
  const hook: HookCallback = (event) =>
    respond(fieldsOf(event)).then(
      ({ reply }) => reply,
      (error: unknown) =>
        encode({ action: "deny", reason: failureText(messageOf(error)) }, fieldsOf(event)),
    );
  return Object.fromEntries([
    ...GATING_EVENTS.map((name) => [name, [{ hooks: [hook], ...limitsOf(true) }]]),
    ...REPORTING_EVENTS.map((name) => [name, [{ hooks: [hook], ...limitsOf(false) }]]),
  ]) as Hooks;
}
