import { list, parsedOnce } from "../specs/words.js";

/** How far a command goes on another system. `none` stays on this machine. */
export type Reach = "none" | "read" | "write" | "destroy" | "unknown";

// Nothing unknown can be worse than a sure `destroy`.
const ORDER: readonly Reach[] = ["none", "read", "write", "unknown", "destroy"];

export const furthest = (reaches: readonly Reach[]): Reach =>
  ORDER.findLast((reach) => reaches.includes(reach)) ?? "none";

/** The words of a command that are not options, with `undefined` for one that is not known. */
export type Verbs = readonly (string | undefined)[];

/**
 * Subcommands by their reach, split at commas. A `|` joins the choices for one word, and a final
 * `*` stands for the rest of it: `{ read: "get|logs, rollout status", destroy: "delete*" }`.
 */
export type VerbTable = Readonly<Partial<Record<Reach, string>>>;

/** Entries, their words, and each word's choices. */
const entriesIn = parsedOnce((text) =>
  text
    .replace(/\s*\|\s*/g, "|")
    .split(",")
    .map((entry) => list(entry).map((word) => word.split("|"))),
);

const fits = (choices: readonly string[], word: string) =>
  choices.some((one) => (one.endsWith("*") ? word.startsWith(one.slice(0, -1)) : one === word));

/** The longest entry that fits decides, and of those the one that reaches furthest. */
export function reachOf(verbs: Verbs, table: VerbTable, otherwise: Reach = "unknown"): Reach {
  if (verbs.length === 0) return "none";
  let best = { length: 0, reach: otherwise };
  let mayBeAnother = false;
  for (const reach of ORDER) {
    const entries = table[reach];
    for (const words of entries === undefined ? [] : entriesIn(entries)) {
      const misfit = words.findIndex((choices, index) => {
        const word = verbs[index];
        return word === undefined || !fits(choices, word);
      });
      if (misfit < 0 && words.length >= best.length) best = { length: words.length, reach };
      mayBeAnother ||= misfit >= 0 && misfit < verbs.length && verbs[misfit] === undefined;
    }
  }
  return mayBeAnother ? furthest([best.reach, "unknown"]) : best.reach;
}
