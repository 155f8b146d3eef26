import type { Argument } from "../../findings.js";
import { remoteEffects } from "../../remote/effects.js";
import { passingOf } from "../../secrets/passing.js";
import { secretEffects } from "../../secrets/printers.js";
import { ANY_WORDS, bounded, isMany, leadingText, NUMBER, textOf } from "../../value.js";
import type { Value, Word } from "../../value.js";
import { consequenceEffects } from "../consequences/index.js";
import type { Effect, Invocation, InvocationEffects } from "../effects.js";
import type { Behaviour, Call } from "../spec.js";
import { doubt, isUnbounded, literal, unlisted } from "../words.js";
import { delegate, run } from "../starts.js";
import { describeCall } from "./call.js";
import { assignMeanings, layoutOf } from "./operands.js";
import type { Layout } from "./operands.js";
import type { ParsedLine } from "./parse.js";
import { withRole } from "./roles.js";
import { synonymEffects } from "./synonyms.js";

/** The reading of one way to parse a command line. */
export function readLine(
  line: ParsedLine,
  invocation: Invocation,
  program: string,
): InvocationEffects {
  const { call, behaviour } = describeCall(line, invocation, program);
  const layout = layoutOf(behaviour.operands);
  const verbs = [...line.argv.slice(0, line.start).filter(isPositional), ...line.operands].map(
    textOf,
  );
  const { remote } = (line.outer[0] ?? line).grammar.usage;
  const effects = [
    ...optionEffects(call, line, layout),
    ...line.outer.flatMap((level) => outerEffects({ ...line, ...level }, invocation, program)),
    ...unknownWordEffects(call, line, layout),
    ...(remote ? remoteEffects(remote, call, verbs) : []),
    ...operandEffects(call, behaviour, layout),
    ...(behaviour.effects?.(call) ?? []),
    ...unlistedEffects(line, behaviour, program),
  ];
  effects.push(...consequenceEffects(call, behaviour, line.argv, effects));

  const children = effects.filter((effect) => effect.kind === "run" || effect.kind === "script");
  const handsOver = effects.some((effect) => effect.kind === "inline-code" && effect.dialect);
  const starts = children.length;
  // A delegated command needs no allow, so it cannot answer for the wrapper.
  const transparent =
    line.grammar.kind === "wrapper" && (handsOver || children.some(({ delegated }) => !delegated));
  // Only a plain wrapper prints just what its one command prints.
  const fallback = starts > (transparent ? 1 : 0) ? ANY_WORDS : undefined;
  const stdoutIfNoFolder = call.hasUnknownOptions ? undefined : behaviour.printsIfNoFolder?.(call);
  const stdout = (call.hasUnknownOptions ? undefined : printed(call, behaviour)) ?? fallback;
  return {
    argv: [withRole(invocation.argv[0], "name"), ...line.argv],
    transparent,
    passing: passingOf(call, line.grammar.kind === "reader"),
    effects: [
      ...effects,
      ...secretEffects(call, verbs, effects),
      ...synonymEffects(line, invocation, program),
    ],
    ...(stdout && { stdout }),
    ...(stdoutIfNoFolder && { stdoutIfNoFolder }),
  };
}

const isPositional = ({ role }: Argument) => role === "positional";

/** A program's own function also runs when it has a subcommand, and then sees no operands. */
function outerEffects(
  level: ParsedLine,
  invocation: Invocation,
  program: string,
): readonly Effect[] {
  const { effects } = level.grammar.usage;
  if (!effects || level.options.length === 0) return [];
  return effects(describeCall({ ...level, operands: [] }, invocation, program).call);
}

function optionEffects(call: Call, line: ParsedLine, layout: Layout): Effect[] {
  const moves: Effect[] = [];
  const others: Effect[] = [];
  const readsEveryOperand = layout.first.length === 0 && layout.repeated === "read";
  for (const { name, values, meanings, position, word } of line.options) {
    values.forEach((value, index) => {
      const meaning = meanings[index] ?? "text";
      (meaning === "chdir" ? moves : others).push(...call.use(meaning, value, { option: name }));
      // BSD tools stop at the first operand, so `head a -n .env` reads three files there.
      const isLate = position > 0 && /^-\w$/.test(leadingText(word));
      if (isLate && readsEveryOperand && meaning === "text" && leadingText(value).length > 1) {
        others.push(...call.use("read?", value));
      }
    });
  }
  return [...moves, ...others, ...line.strays.flatMap((word) => call.use("file?", word))];
}

function unknownWordEffects(call: Call, line: ParsedLine, layout: Layout): Effect[] {
  const effects = line.spills.flatMap((word) => call.use(layout.repeated ?? "text", word));
  const risky = line.wildcards.find(
    ({ grammar: { optionsCan } }) => optionsCan().write || optionsCan().run,
  );
  if (risky) {
    const [optionsCan, kind] = [risky.grammar.optionsCan(), risky.grammar.kind];
    const does = optionsCan.run ? "run a program" : "write a file";
    const reason = `An unknown word could be an option that makes ${call.program} ${does}.`;
    const sideWrite = optionsCan.write && (kind !== undefined || !optionsCan.run);
    const direction = line.wildcards.some(({ grammar }) => grammar.optionsCan().run)
      ? undefined
      : "write";
    effects.push({
      kind: "doubt",
      doubt: "argument",
      reason,
      direction,
      sideWrite,
      span: risky.word.span,
    });
  }
  const startsCommand = layout.rest !== undefined || line.grammar.kind === "wrapper";
  const beforeCommand = [...line.spills, ...line.operands.slice(0, layout.first.length)];
  const shifting = startsCommand && beforeCommand.find((word) => isMany(word) && isUnbounded(word));
  if (shifting) {
    const reason = `An unquoted unknown word could change which command ${call.program} starts.`;
    effects.push(doubt("command", reason, shifting));
  }
  return effects;
}

function unlistedEffects(line: ParsedLine, { operands }: Behaviour, program: string): Effect[] {
  const effects = line.unlisted.map(({ name, word }) =>
    unlisted(`the option ${name}`, program, word),
  );
  const { coverage, usage } = line.grammar;
  const [first] = line.operands;
  // A usage that has subcommands and describes no operands takes nothing else.
  if (first && coverage === "complete" && usage.subcommands && operands === undefined) {
    effects.push(unlisted(`the subcommand ${textOf(first) ?? "that is given"}`, program, first));
  }
  return effects;
}

function operandEffects(call: Call, { defaultOperand }: Behaviour, layout: Layout): Effect[] {
  const { first, rest } = layout;
  const tree = call.tree();
  const own = rest ? call.operands.slice(0, first.length) : call.operands;
  const pairs = assignMeanings(own, layout);
  if (defaultOperand !== undefined && layout.repeated && !hasRepeatedOperand(own, layout)) {
    pairs.push([literal(defaultOperand, call), layout.repeated]);
  }
  const effects = pairs.flatMap(([word, meaning]) => call.use(meaning, word, { tree }));
  if (!rest) return effects;
  const argv = call.operands.slice(first.length);
  if (textOf(argv[0]) === "--") argv.shift();
  return [...effects, ...(rest === "delegate" ? delegate(argv) : run(argv))];
}

const hasRepeatedOperand = (operands: readonly Word[], { first, last }: Layout): boolean =>
  operands.filter((word) => !isMany(word)).length > first.length + last.length;

function printed(call: Call, { prints }: Behaviour): Value | undefined {
  if (prints === undefined || call.has("--help --version")) return undefined;
  switch (prints) {
    case "number":
      return NUMBER;
    case "name":
      return bounded({ kind: "token", shape: "name" });
    case "input-lines":
      return call.operands.length === 0 ? someLinesOf(call.stdin) : undefined;
    default:
      return prints(call);
  }
}

/** Known text is no longer known once lines may be dropped or moved, but a bound still holds. */
export const someLinesOf = (input: Value | undefined): Value | undefined =>
  input?.kind === "unknown" && !isUnbounded(input) ? input : undefined;
