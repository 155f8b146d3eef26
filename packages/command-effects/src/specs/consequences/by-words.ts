import type { Declaration } from "../../consequences/consequence.js";
import type { Argument } from "../../findings.js";
import { nameTest } from "../../pattern.js";
import { leadingText, textOf } from "../../value.js";
import { isUnbounded, list, parsedOnce } from "../words.js";
import { BY_WORDS, DRY_RUNNERS } from "./table.js";

interface Entry {
  readonly declaration: Declaration;
  readonly options: readonly string[];
  readonly words: readonly string[];
}

let byProgram: Map<string, Entry[]> | undefined;

function index(): Map<string, Entry[]> {
  const entries = new Map<string, Entry[]>();
  for (const { lines, ...declaration } of BY_WORDS) {
    for (const line of lines.split(/[,\n]/)) {
      const [programs = "", ...rest] = list(line);
      const isOption = (word: string) => word.startsWith("-");
      const entry = {
        declaration,
        options: rest.filter(isOption),
        words: rest.filter((word) => !isOption(word)),
      };
      for (const name of programs.split("|"))
        entries.set(name, [...(entries.get(name) ?? []), entry]);
    }
  }
  return entries;
}

const testsOf = parsedOnce((choices) => choices.split("|").map((glob) => nameTest(glob)));

const fits = (choices: string, text: string) => testsOf(choices).some((test) => test(text));

const isOneOf = (choices: string) => (word: Argument) =>
  word.kind === "known" && word.role !== "value" && fits(choices, word.text);

/** An option may stand anywhere, with its value in the same word or the next. */
function hasOption(choices: string, args: readonly Argument[], guesses: boolean): boolean {
  return args.some((word, at) => {
    if (guesses && isUnbounded(word) && /^(-|$)/.test(leadingText(word))) return true;
    if (word.role !== "option") return false;
    const next = args[at + 1];
    const values = [word.glued, next && leadingText(next)];
    const spellings = [leadingText(word), ...word.options];
    return spellings.some(
      (name) =>
        fits(choices, name) ||
        fits(choices, name.replace(/=.*/s, "")) ||
        values.some((value) => value !== undefined && fits(choices, `${name}=${value}`)),
    );
  });
}

/** The words come first and in order, but for any that could be an option's value. `*` skips more. */
function hasWords(wanted: readonly string[], args: readonly Argument[], guesses: boolean): boolean {
  if (!guesses && !wanted.every((choices) => choices === "*" || args.some(isOneOf(choices))))
    return false;
  let reached = new Set([0]);
  const skipStars = () =>
    new Set([...reached].flatMap((n) => (wanted[n] === "*" ? [n, n + 1] : [n])));
  args.forEach((word, at) => {
    if (word.role === "option" || textOf(word) === "--" || reached.has(wanted.length)) return;
    const mayBeValue = args[at - 1]?.role === "option" || leadingText(word).startsWith("+");
    reached = new Set(
      [...skipStars()].flatMap((n) => {
        const choices = wanted[n] ?? "";
        if (choices === "*") return [n];
        if (word.kind === "unknown" && guesses && word.role !== "value" && isUnbounded(word)) {
          const couldFit = choices
            .split("|")
            .some((one) => one.startsWith(word.prefix) || one.includes("*"));
          if (couldFit) return word.many ? [wanted.length] : [n, n + 1];
        }
        return [...(isOneOf(choices)(word) ? [n + 1] : []), ...(mayBeValue ? [n] : [])];
      }),
    );
  });
  return skipStars().has(wanted.length);
}

/** Only the plain spelling counts: `--dry-run false` and `--tag --dry-run` do publish. */
function isDryRun(program: string, args: readonly Argument[]): boolean {
  const texts = args.map(textOf);
  const at = texts.indexOf("--dry-run");
  return (
    DRY_RUNNERS.test(program) &&
    args[at]?.role === "option" &&
    args[at - 1]?.role !== "option" &&
    (args[at + 1]?.role ?? "option") === "option" &&
    texts.every((text, other) => other === at || (text !== undefined && !/^--(no-)?dr/.test(text)))
  );
}

/** What the table says of a command. `args` are its words after the name. */
export function declaredByWords(program: string, args: readonly Argument[]): Declaration[] {
  const name = program.toLowerCase().replace(/\.(exe|cmd|bat)$/, "");
  const entries = (byProgram ??= index()).get(name);
  if (!entries || isDryRun(name, args)) return [];
  const matching = (guesses: boolean) =>
    entries
      .filter(
        ({ words, options }) =>
          hasWords(words, args, guesses) && options.every((one) => hasOption(one, args, guesses)),
      )
      .map(({ declaration }) => declaration);
  const sure = new Set(matching(false));
  const possible = args.some(isUnbounded) ? matching(true).filter((one) => !sure.has(one)) : [];
  return [
    ...sure,
    ...[...new Set(possible)].map((one) => ({ ...one, unsure: "a word is not known" })),
  ];
}
