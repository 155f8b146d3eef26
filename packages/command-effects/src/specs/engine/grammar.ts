import type { Meaning, Options, Usage } from "../spec.js";
import { list, parsedOnce } from "../words.js";

export interface OptionRule {
  /** The fixed spelling. */
  readonly name: string;
  readonly meanings: readonly Meaning[];
  readonly gluedOnly: boolean;
  readonly takesRest?: boolean;
  /** It may or may not take a value. */
  readonly isAmbiguous?: boolean;
  /** The fixed spelling of the option that this one takes back. */
  readonly cancels?: string;
  /** The spec does not list it, or not under the spelling that was typed. */
  readonly isUnlisted?: boolean;
}

type OptionTable = ReadonlyMap<string, OptionRule>;

/** A usage, with what it inherits, in the form that the parser looks things up in. */
export interface Grammar {
  readonly usage: Usage;
  readonly kind: Usage["kind"];
  readonly syntax: NonNullable<Usage["syntax"]>;
  readonly coverage: NonNullable<Usage["coverage"]>;
  readonly negatable: boolean;
  readonly options: OptionTable;
  /** The fixed spellings of a list of options. */
  readonly namesOf: (spellings: string) => ReadonlySet<string>;
  readonly harmless: ReadonlySet<string>;
  readonly doubted: ReadonlySet<string>;
  readonly finalOptions: ReadonlySet<string>;
  readonly optionsFirst: boolean;
  /** What some option could make the command do. */
  readonly optionsCan: () => Powers;
  subcommand(name: string): Grammar | undefined;
}

interface Powers {
  readonly write: boolean;
  readonly run: boolean;
}

const WRITES = /write|edit|remove|mkdir/;
const RUNS = /run|program|script|command|delegate/;

function powersOf(
  options: OptionTable,
  { when = {}, risks }: Usage,
  holdsCommand: boolean,
): Powers {
  const byOption = [...options.values()].flatMap((rule) => rule.meanings);
  const byMode = Object.values(when).map((mode) => mode.operands);
  const possible = [...new Set(byOption), ...byMode, risks].join();
  return { write: WRITES.test(possible), run: holdsCommand || RUNS.test(possible) };
}

export function compile(usage: Usage, parent?: Grammar): Grammar {
  const inherited = parent && shared.get(parent);
  const own = tableOf(usage.options, inherited);
  const listed = usage.leadingOptions ? tableOf(usage.leadingOptions, own) : own;
  const negatable = usage.negatable ?? parent?.negatable ?? false;
  const options = negatable ? withNegations(listed) : listed;
  const namesOf = parsedOnce(
    (spellings) => new Set(list(spellings).map((name) => options.get(name)?.name ?? name)),
  );
  const holdsCommand = /command|delegate/.test(usage.operands ?? "");
  const subcommands = lazyTable(Object.entries(usage.subcommands ?? {}), (sub): Grammar =>
    compile(sub, grammar),
  );
  let can: Powers | undefined;
  const grammar: Grammar = {
    usage,
    kind: usage.kind ?? parent?.kind,
    syntax: usage.syntax ?? parent?.syntax ?? "getopt",
    coverage: usage.coverage ?? parent?.coverage ?? "partial",
    negatable,
    options,
    namesOf,
    harmless: namesOf(usage.harmless ?? ""),
    doubted: namesOf(usage.doubted ?? ""),
    finalOptions: namesOf(usage.finalOptions ?? ""),
    optionsFirst: usage.optionsFirst ?? holdsCommand,
    optionsCan: () => (can ??= powersOf(options, usage, holdsCommand)),
    subcommand: subcommands,
  };
  shared.set(grammar, own);
  return grammar;
}

/** The options that each grammar hands down to its subcommands. */
const shared = new WeakMap<Grammar, OptionTable>();

/** Looks entries up by any name in their list, and builds each on first use. Later entries win. */
export function lazyTable<Source, Built>(
  entries: readonly (readonly [names: string, source: Source])[],
  build: (source: Source) => Built,
): (name: string) => Built | undefined {
  const cells = new Map<string, { source: Source; built?: Built }>();
  for (const [names, source] of entries) {
    const cell = { source };
    for (const name of list(names)) cells.set(name, cell);
  }
  return (name) => {
    const cell = cells.get(name);
    return cell && (cell.built ??= build(cell.source));
  };
}

export const ambiguous = (name: string): OptionRule => ({
  name,
  meanings: ["file?"],
  gluedOnly: true,
  isAmbiguous: true,
});

function tableOf(options: Options | undefined, base: OptionTable | undefined): OptionTable {
  const table = new Map(base);
  for (const [group, entries] of Object.entries(options ?? {})) {
    const takesRest = group === "words";
    const meanings = group === "flag" ? [] : (list(takesRest ? "text" : group) as Meaning[]);
    for (const entry of list(entries)) {
      if (group === "either") {
        table.set(entry, ambiguous(entry));
        continue;
      }
      const gluedOnly = entry.endsWith("?");
      const spellings = (gluedOnly ? entry.slice(0, -1) : entry).split(",");
      const rule = { name: spellings.at(-1) ?? entry, meanings, gluedOnly, takesRest };
      for (const spelling of spellings) table.set(spelling, rule);
    }
  }
  return table;
}

const FLAG = { meanings: [], gluedOnly: false };

/** Pairs each long option with its opposite, which is a flag unless the spec lists it. */
function withNegations(listed: OptionTable): OptionTable {
  const table = new Map(listed);
  listed.forEach((rule, spelling) => {
    if (!spelling.startsWith("--")) return;
    const isNegative = spelling.startsWith("--no-");
    const opposite = isNegative ? `--${spelling.slice(5)}` : `--no-${spelling.slice(2)}`;
    const other = listed.get(opposite);
    if (!other) {
      if (!isNegative) table.set(opposite, { ...FLAG, name: opposite, cancels: rule.name });
      return;
    }
    // One that takes a value, such as `--no-contains`, is an option in its own right.
    if ((isNegative ? rule : other).meanings.length > 0) return;
    const paired = { ...other, cancels: rule.name };
    listed.forEach((one, name) => one === other && table.set(name, paired));
  });
  return table;
}

/** The rule for a word such as `--force`, `--forc` or Go's `-force`. */
export function longOption({ options, syntax }: Grammar, typed: string): OptionRule | undefined {
  const exact = options.get(typed);
  if (exact) return exact;
  if (syntax === "go") return options.get(typed.startsWith("--") ? typed.slice(1) : `-${typed}`);
  if (syntax !== "getopt" || !typed.startsWith("--") || typed.length < 3) return undefined;

  const fits = [...options.keys()].filter((spelling) => spelling.startsWith(typed)).sort();
  const [first] = fits;
  if (first === undefined) return undefined;
  const rule = options.get(first);
  // `--forc` meant `--force` until `--force-with-lease` came, and still does in an older release.
  const isClear = fits.every((other) => options.get(other) === rule || other.startsWith(first));
  // The program may have an option of just this name, of which the spec knows nothing.
  return isClear && rule ? { ...rule, isUnlisted: true } : undefined;
}
