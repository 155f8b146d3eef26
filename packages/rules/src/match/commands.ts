import type { Rule } from "../rule.js";
import { programName, type CommandSubject } from "./command.js";
import { generousArguments, plainOperand, withHoles } from "./command-generous.js";
import { patternWords } from "./command-words.js";
import { addTo, fragmentIndex, WORTH_INDEXING, type FragmentIndex } from "./fragment-index.js";
import type { Matching, Pattern } from "./rule-set.js";
import { sameTarget, targetOptions, withoutOptions } from "./target-options.js";
import { hasWildcard, HOLE, literalRuns, unmask, wildcard, type Wildcard } from "./wildcard.js";

export interface CommandContext {
  /** What `~` and `$HOME` stand for. */
  readonly home: string;
  /** Gives a pattern's words the roles and option spellings that subjects have. */
  classify(words: readonly string[]): CommandSubject;
}

// A space inside a word, which must not pass for the gap between two.
const INNER_SPACE = "\u0001";
export const commandLine = (words: readonly string[]) =>
  // On a long message, `replaceAll` takes several times as long.
  words.map((word) => (word.includes(" ") ? word.split(" ").join(INNER_SPACE) : word)).join(" ");

/** The words as one line, with and without the harmless ones. */
function linesOf(subject: CommandSubject, words: readonly string[]): string[] {
  const essential = words.filter((_, at) => !subject[at]?.harmless);
  return (essential.length < words.length ? [words, essential] : [words]).map(commandLine);
}

/** An option that is taken back earns no allow, unless the rule spells out both words. */
function linesInForce(subject: CommandSubject, pattern: readonly string[]): string[] {
  const words = subject.map(({ text, cancelledBy }) =>
    cancelledBy === undefined || pattern.includes(cancelledBy) ? withHoles(text) : HOLE,
  );
  return linesOf(subject, words);
}

/** A subject's texts, worked out once however many rules and layers look at it. */
function textsOf(subject: CommandSubject) {
  const words = subject.map(({ text }) => withHoles(text));
  const program = programName(words[0] ?? "");
  return {
    program,
    // `pip3` and `python3.12` are the programs that a restriction on `pip` and `python` means.
    family: program.replace(/^(python|pip)[\d.]+$/, "$1"),
    exact: linesOf(subject, words),
    hasCancelled: subject.some(({ cancelledBy }) => cancelledBy !== undefined),
    byProgram: [program, ...words.slice(1)],
    isKnown: subject.every(({ text }) => typeof text === "string"),
  };
}

// All the rules look at one subject before the next comes, so the latest is all that is kept.
let latest: { subject: CommandSubject; texts: ReturnType<typeof textsOf> } | undefined;

function texts(subject: CommandSubject) {
  if (latest?.subject !== subject) latest = { subject, texts: textsOf(subject) };
  return latest.texts;
}

/** A final ` *` also matches nothing at all. */
function line(pattern: string): Wildcard {
  const whole = wildcard(pattern);
  if (!pattern.endsWith(" *")) return whole;
  const bare = wildcard(pattern.slice(0, -2));
  return (text) => whole(text) || bare(text);
}

export function commandMatching(context: CommandContext): Matching<CommandSubject> {
  const wordsOf = (rule: Rule) => patternWords(rule.pattern, context.home);

  return {
    compile(rule) {
      const words = wordsOf(rule);
      const exact = line(commandLine(words));
      let generous: Pattern<CommandSubject>["generously"] | undefined;
      const onTarget = rule.action === "allow" && !rule.preset && allowOnTarget(words, context);
      return {
        exactly:
          onTarget ||
          ((subject) =>
            rule.action === "allow" && texts(subject).hasCancelled
              ? linesInForce(subject, words).some(exact)
              : texts(subject).exact.some(exact)),
        generously: (subject) => (generous ??= generousCommand(words, context))(subject),
      };
    },
    index: (rules) => indexByProgram(rules, wordsOf, context),
    asSubject: (rule) => context.classify(wordsOf(rule)),
  };
}

/** `kubectl --context dev logs *` allows that context wherever a command names it, and no other. */
function allowOnTarget(words: readonly string[], context: CommandContext) {
  const fixed = words.slice(0, -1);
  if (words.at(-1) !== "*" || fixed.some(hasWildcard) || !fixed.some((word) => word[0] === "-"))
    return undefined;
  const named = targetOptions(context.classify(fixed.map(unmask)));
  if (named.length === 0) return undefined;
  const matchesRest = line(commandLine(withoutOptions(words, named)));
  return (subject: CommandSubject) => {
    const own = sameTarget(named, subject);
    return own !== undefined && linesInForce(withoutOptions(subject, own), words).some(matchesRest);
  };
}

function generousCommand(words: readonly string[], context: CommandContext) {
  const [name = "", ...rest] = words;
  // In `./scripts/*` the folder is the point, so the base name alone would match every program.
  const byFolder = /[/\\]/.test(name) && hasWildcard(programName(name));
  const program = byFolder ? plainOperand(name) : programName(name);
  const isProgram = wildcard(program);
  const hasArguments = generousArguments(context.classify([program, ...rest]));
  // `*DROP TABLE*` looks for text, wherever the words begin and end.
  const seeksText = /\*[^\s*/.]|^\* [^-]/.test(words.join(" "));
  const loose = name.startsWith("*") ? words : [program, ...rest];
  const whole = line(seeksText ? loose.join(" ") : commandLine(loose));

  return (subject: CommandSubject) => {
    const typed = subject[0]?.text;
    if (typeof typed !== "string") return "no";
    const { program: own, family, byProgram } = texts(subject);
    if (whole(seeksText ? byProgram.join(" ") : commandLine(byProgram))) return "yes";
    const named = byFolder ? isProgram(plainOperand(typed)) : isProgram(own) || isProgram(family);
    const answer = named ? hasArguments(subject) : "no";
    if (answer !== "no" || !seeksText || !(named || name.startsWith("*"))) return answer;
    const isOpen = subject.some(
      ({ text }) => typeof text !== "string" && text.holds === "anything",
    );
    return isOpen && (name.startsWith("*") || rest[0]?.startsWith("*")) ? "maybe" : "no";
  };
}

const ANY_PROGRAM = "*";

/** Most patterns start with a program's plain name, and need not be split into words to tell it. */
const PLAIN_NAME = /^[a-z\d_-]+(?= |$)/;

const groupOf = ([name = ""]: readonly string[]) =>
  hasWildcard(name) ? ANY_PROGRAM : programName(literalRuns(name).join(""));

/** Rules are grouped by program, and a group is indexed by its operands when first needed. */
function indexByProgram(
  rules: readonly Rule[],
  wordsOf: (rule: Rule) => readonly string[],
  context: CommandContext,
) {
  const groups = new Map<string, number[]>();
  rules.forEach((rule, position) => {
    addTo(groups, PLAIN_NAME.exec(rule.pattern)?.[0] ?? groupOf(wordsOf(rule)), position);
  });
  const needlesAt = (position: number) => {
    const rule = rules[position];
    const words = rule ? wordsOf(rule) : [];
    // A restriction on `tar xzvf` also meets `tar -x -z -v -f`. Presets spell options with a dash.
    const roles = rule?.action === "allow" || rule?.preset ? [] : context.classify(words);
    return [position, needles(words.filter((_, at) => roles[at]?.role !== "option"))] as const;
  };
  const indexes = new Map<string, FragmentIndex>();

  function lookUp(program: string, subject: CommandSubject): readonly number[] {
    const group = groups.get(program) ?? [];
    const { isKnown, byProgram, exact } = texts(subject);
    if (group.length < WORTH_INDEXING || !isKnown) return group;
    let index = indexes.get(program);
    if (!index) {
      index = fragmentIndex(group.map(needlesAt));
      indexes.set(program, index);
    }
    return index([`${byProgram.join(" ")} ${exact[0] ?? ""}`.toLowerCase()]);
  }

  return (subject: CommandSubject) => {
    const { program, family } = texts(subject);
    let found = lookUp(ANY_PROGRAM, subject);
    if (program !== ANY_PROGRAM) found = found.concat(lookUp(program, subject));
    return family === program ? found : found.concat(lookUp(family, subject));
  };
}

/** Options are left out, since one has many spellings. */
const needles = ([name = "", ...rest]: readonly string[]): string[] =>
  [programName(name), ...rest.filter((word) => !word.startsWith("-"))].flatMap((word) =>
    literalRuns(plainOperand(word).toLowerCase()),
  );
