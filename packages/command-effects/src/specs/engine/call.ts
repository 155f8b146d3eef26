import type { Word } from "../../value.js";
import type { Invocation } from "../effects.js";
import type { Behaviour, Call } from "../spec.js";
import { narrow } from "./filters.js";
import { effectsOf } from "./meanings.js";
import type { ParsedLine } from "./parse.js";

/** What a spec's functions see of a line, and the behaviour that its options select. */
export function describeCall(
  line: ParsedLine,
  { argv, stdin, stdinFile, variable }: Invocation,
  program: string,
): { call: Call; behaviour: Behaviour } {
  const { grammar, options } = line;
  const given = (spellings: string) => {
    if (options.length === 0) return options;
    const names = grammar.namesOf(spellings);
    return options.filter(({ name }) => names.has(name));
  };
  const values = (spellings: string): Word[] => given(spellings).flatMap((one) => one.values);

  let behaviour: Behaviour = grammar.usage;
  let writingOption: string | undefined;
  for (const [spellings, mode] of Object.entries(grammar.usage.when ?? {})) {
    const [option] = given(spellings);
    if (!option) continue;
    behaviour = { ...behaviour, ...mode };
    if (/write|edit|remove/.test(mode.operands ?? "")) writingOption = option.name;
  }

  const hasUnknownOptions = line.wildcards.length > 0;
  const call: Call = {
    program,
    words: argv.slice(1 + line.start),
    options,
    operands: line.operands,
    dashesAt: line.dashesAt,
    hasUnknownOptions,
    stdin,
    stdinFile,
    span: argv[0].span,
    has: (spellings) => given(spellings).length > 0,
    values,
    variable: (name) => variable?.(name),
    value: (spellings) => values(spellings).at(-1),
    tree() {
      const tree = typeof behaviour.tree === "function" ? behaviour.tree(call) : behaviour.tree;
      return tree && narrow(tree, options);
    },
    use(meaning, word, { option = writingOption, tree } = {}) {
      const sideWrite = grammar.kind && (option === undefined ? {} : { option });
      return effectsOf(meaning, word, { tree, sideWrite });
    },
  };
  return { call, behaviour };
}
