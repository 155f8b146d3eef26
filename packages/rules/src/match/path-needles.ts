import { literalRuns } from "./wildcard.js";

/**
 * Lists of texts, of which a path that matches holds all of at least one. No text spans two names,
 * so a folder's path with all its entries' names after it can be tried at once.
 */
export function needlesOf(form: string, isGlob: boolean): string[][] {
  const ways = isGlob ? alternatives(form).map(globRuns) : [literalRuns(`/${form}/`)];
  // The last name is the likeliest to be missing, so it is looked for first.
  return ways.map((runs) => runs.flatMap(byName).reverse());
}

/** `a/b/c` gives `a/`, `/b/` and `/c`. */
const byName = (run: string): string[] =>
  run
    .split("/")
    .map((name, at, all) => (at > 0 ? "/" : "") + name + (at < all.length - 1 ? "/" : ""));

const PLAIN_GROUP = /^([^([{\\!|"]*)\{([\w-]+(?:,[\w-]+)+)\}(?![+?])(.*)$/s;
const MOST_ALTERNATIVES = 100;

/** Spells out each `{a,b}` that has no other syntax before it. */
function alternatives(glob: string, count = 1): string[] {
  const [, before = "", group, after = ""] = PLAIN_GROUP.exec(glob) ?? [];
  const choices = group?.split(",") ?? [];
  const total = count * choices.length;
  if (total === 0 || total > MOST_ALTERNATIVES) return [glob];
  return choices.flatMap((choice) => alternatives(before + choice + after, total));
}

function globRuns(glob: string): string[] {
  // Picomatch takes a bar for a choice even outside a group.
  if (glob.includes("|")) return [];
  // Past a group, a negation or a quote, no text is sure to appear.
  const [fixed = ""] = glob.split(/[!@+]?\(|[[{)\\!"]/);
  // `**/` may stand for nothing, slash included.
  return literalRuns(fixed.replaceAll("**/", "*"));
}
