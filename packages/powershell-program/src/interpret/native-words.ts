import type { Span, Value, Word } from "@perm/command-effects";
import {
  ANY_WORDS,
  ANYTHING,
  at,
  bounded,
  concat,
  joinValues,
  known,
  splitCommandLine,
  textOf,
} from "@perm/command-effects/reader";
import { onWindows, matchesOf, WILDCARD, withHome } from "../cmdlets/places.js";
import type { Choices, Item } from "../values/item.js";
import { contentsOf, itemsIn } from "../values/stream.js";
import { textsOf } from "../values/text.js";
import type { Given } from "./arguments.js";
import type { Site } from "./scope.js";

/** Each is one way that a stretch of the command line may turn out. */
type Ways<T> = readonly (readonly T[])[];

const MOST_WAYS = 300;

/** Past the limit, the parts that are not yet settled become unknown words. */
function product<T>(parts: readonly Ways<T>[], unknown: (ways: Ways<T>) => T): T[][] {
  let lines: T[][] = [[]];
  for (const part of parts) {
    const ways = lines.length * part.length > MOST_WAYS ? [[unknown(part)]] : part;
    const [only, second] = ways;
    if (only && !second) for (const line of lines) line.push(...only);
    else lines = lines.flatMap((line) => ways.map((way) => [...line, ...way]));
  }
  return lines;
}

function waysOfItem(item: Item, isNested: boolean): Ways<Value> {
  if (item.kind === "null") return [[]];
  if (item.kind === "data" || item.kind === "object" || item.kind === "block") return [[ANY_WORDS]];
  if (item.kind !== "list") return textsOf([item]).map((value) => [value]);
  if (isNested) return [[ANY_WORDS]];
  const contents = contentsOf(item);
  const waysOf = (slot: Choices) => slot.flatMap((one) => waysOfItem(one, true));
  if (contents.isExact) return product(contents.slots.map(waysOf), () => ANY_WORDS);
  const values = waysOf(itemsIn(contents)).flat();
  const [only, second] = values;
  // Known words that may each be missing can shift the others' places.
  if (only?.kind === "unknown" && !second) return [[{ ...only, many: true }]];
  return [values, [ANY_WORDS]];
}

function waysOfArgument(given: Given, site: Site): Ways<Value> {
  if (given.kind === "unknown") return [[ANY_WORDS]];
  const ways = given.value?.flatMap((item) => waysOfItem(item, false)) ?? [[]];
  if (given.kind === "parameter") {
    const name = known(`-${given.name}${given.value ? ":" : ""}`);
    // Versions differ on whether a variable is expanded here.
    if (given.name.includes("$"))
      return [[concat(known(name.text.replace(/\$.*/s, "")), ANYTHING)]];
    // A `~` that starts a bare value is expanded.
    const once = ways.flatMap(([first = known(""), ...rest]) =>
      [...new Set([first, withHome(first, site)])].map((value) => [concat(name, value), ...rest]),
    );
    // PowerShell 7 gives the name once for each item, and so not at all for none.
    const uneven = given.value ? ways.filter((way) => way.length !== 1) : [];
    return [...once, ...uneven.map((way) => way.map((value) => concat(name, value)))];
  }
  if (given.kind === "spread" || !given.isBare) return ways;
  // Versions differ on whether `a,b` is one word or two.
  const joined = given.hasCommas ? ways.map((way) => [joinValues(way, ",")]) : [];
  const expanded = (way: readonly Value[]) =>
    product(
      way.map((value) => expandBare(value, site)),
      () => ANY_WORDS,
    );
  return [...joined, ...ways.flatMap(expanded)];
}

/** Only outside Windows does PowerShell expand a wildcard for a program. */
function expandBare(typed: Value, site: Site): Ways<Value> {
  const value = withHome(typed, site);
  if (onWindows(site) || value.kind === "unknown" || !WILDCARD.test(value.text)) return [[value]];
  const matches = matchesOf(value.text, site);
  if (!matches) return [[ANY_WORDS]];
  if (matches.length === 0) return [...new Set([value, typed])].map((one) => [one]);
  // It sorts by the user's language and passes over hidden files. With no match the word stays, as
  // it does if all its wildcards are escaped.
  const mayStay = value.text.includes("`") || matches.some((match) => /(^|\/)\.[^./]/.test(match));
  const some = bounded({ kind: "files", roots: matches, tree: { maxDepth: 0 } }, true);
  return [
    matches.map(known),
    ...(matches.length > 1 ? [[some]] : []),
    ...(mayStay ? [...new Set([typed, value])].map((one) => [one]) : []),
  ];
}

/** Windows PowerShell escapes no quote and drops empty words, so a program may split them otherwise. */
function asWindowsPowerShell(words: readonly Word[]): Word[][] {
  const isFragile = (text: string) => /^$|"|\s.*\\$/s.test(text);
  const first = words.findIndex((word) => word.kind === "known" && isFragile(word.text));
  const start = words[first];
  if (!start) return [];
  const rest = words.slice(first);
  const needsQuotes = (text: string) => /\s/.test(text.replace(/(?<!\\)"(?:\\"|[^"])*"/g, ""));
  const HOLE = "\0";
  const line = rest
    .map((word) => textOf(word) ?? HOLE)
    .map((text) => (needsQuotes(text) ? `"${text}"` : text))
    .join(" ");
  const holes = rest.filter(({ kind }) => kind === "unknown");
  const split = splitCommandLine(line).map((text): Word => {
    const inside = holes.splice(0, text.split(HOLE).length - 1);
    if (text === HOLE && inside[0]) return inside[0];
    return at(inside.length > 0 ? ANY_WORDS : known(text), start.span);
  });
  return [[...words.slice(0, first), ...split]];
}

/** Each list of words that a program may get. */
export function linesOf(args: readonly Given[], span: Span, site: Site): Word[][] {
  const parts = args.map((given) =>
    waysOfArgument(given, site).map((way) => way.map((value) => at(value, given.span))),
  );
  const lines = product(parts, () => at(ANY_WORDS, span));
  site.footprint.budget.spend(lines.reduce((sum, line) => sum + line.length, 0));
  return onWindows(site) ? lines.flatMap((line) => [line, ...asWindowsPowerShell(line)]) : lines;
}
