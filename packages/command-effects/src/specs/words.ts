import type { DoubtKind } from "../findings.js";
import type { Span } from "../span.js";
import { at, concat, known, leadingText, textOf, withoutLeading } from "../value.js";
import type { Value, Word } from "../value.js";
import type { Effect } from "./effects.js";

export const list = (text: string | undefined): string[] => text?.match(/\S+/g) ?? [];

/** For a spec's own text, of which there is only so much, and never for a command's. */
export function parsedOnce<T extends object>(parse: (text: string) => T): (text: string) => T {
  const parsed = new Map<string, T>();
  return (text) => {
    let result = parsed.get(text);
    if (!result) parsed.set(text, (result = parse(text)));
    return result;
  };
}

/** Known text that stands where `origin` does. */
export const literal = (text: string, origin: { readonly span: Span }): Word =>
  at(known(text), origin.span);

export const isUnbounded = (value: Value): boolean =>
  value.kind === "unknown" && value.bound.kind === "anything";

const isAddress = (value: Value) => value.kind === "unknown" && value.isAddress === true;

export const couldBeOption = (value: Value): boolean =>
  isUnbounded(value) && (isAddress(value) ? /^-/ : /^(-|$)/).test(leadingText(value));

/** The words' texts, if all are known. */
export function textsOf(words: readonly Value[]): string[] | undefined {
  const texts = words.map(textOf);
  return texts.every((text) => text !== undefined) ? texts : undefined;
}

/** What follows `start`, a pattern anchored at the beginning, if the word surely matches it. */
export function after(word: Word, start: RegExp): Word | undefined {
  const match = start.exec(leadingText(word));
  return match ? withoutLeading(word, match[0].length) : undefined;
}

/** Splits `name=value` at the first `=`. */
export function assignment(word: Word): { name: string; value: Word } | undefined {
  const text = leadingText(word);
  const equals = text.indexOf("=");
  if (equals < 0) return undefined;
  return { name: text.slice(0, equals), value: withoutLeading(word, equals + 1) };
}

export function joinValues(values: readonly Value[], separator: string): Value {
  const [first = known(""), ...rest] = values;
  return rest.reduce((all, next) => concat(concat(all, known(separator)), next), first);
}

/** The words as one, the way `watch` and `ssh` hand them to a shell. */
export function joinWords(words: readonly Word[]): Word | undefined {
  const [first] = words;
  return first && at(joinValues(words, " "), first.span);
}

export const append = (word: Word, text: string): Word => at(concat(word, known(text)), word.span);

/** Puts `item` wherever `marker` stands in a word, as `find -exec` does with `{}`. */
export function substitute(word: Word, marker: string, item: Value): Word {
  const fill = (text: string): Value =>
    text
      .split(marker)
      .map((part): Value => known(part))
      .reduce((all, part) => concat(concat(all, item), part));
  if (word.kind === "known") return at(fill(word.text), word.span);
  const hole = { ...word, prefix: "", suffix: "" };
  return at(concat(concat(fill(word.prefix), hole), fill(word.suffix)), word.span);
}

/** Something that a spec does not vouch for. `what` is its name, such as "the option --x". */
export const unlisted = (what: string, program: string, { span }: { span: Span }): Effect => ({
  kind: "doubt",
  doubt: "argument",
  reason: `For ${program}, ${what} is not known to be harmless.`,
  unlisted: true,
  span,
});

export const doubt = (
  kind: DoubtKind,
  reason: string,
  origin: { readonly span: Span },
  sideWrite = false,
): Effect => ({
  kind: "doubt",
  doubt: kind,
  reason,
  span: origin.span,
  ...(sideWrite && { sideWrite }),
});
