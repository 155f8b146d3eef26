import { foldName } from "@perm/path-flavor";
import picomatch from "picomatch";
import type { Rule } from "../rule.js";
import { needleIndex } from "./fragment-index.js";
import type { Matching } from "./rule-set.js";
import { needlesOf } from "./path-needles.js";
import { wildcard, type Wildcard } from "./wildcard.js";

export interface PathSubject {
  /** One path's absolute and project-relative spellings, folded, with `/` between names. */
  readonly names: readonly string[];
  /** Its volume finds a name in any case, so restrictions must too. */
  readonly ignoreCase?: boolean;
  readonly writes?: boolean;
}

export interface PathContext {
  /** The forms of a pattern (without `glob:`) to match, written as subjects are. */
  spell(pattern: string, rule: Rule): readonly string[];
}

const GLOB = "glob:";
const isGlob = (rule: Rule) => rule.pattern.startsWith(GLOB);

const NOT_ASCII = /[\u0080-\uffff]/;
/** One spelling for names that look the same: an accent may be composed or not, a space no-break. */
const composed = (text: string) => (NOT_ASCII.test(text) ? text.normalize("NFKC") : text);
const indexed = (text: string) =>
  NOT_ASCII.test(text) ? foldName(text.normalize("NFKD")).normalize("NFD") : text.toLowerCase();

export function pathMatching(context: PathContext): Matching<PathSubject> {
  const spellings = (rule: Rule) =>
    context.spell(isGlob(rule) ? rule.pattern.slice(GLOB.length).trim() : rule.pattern, rule);

  return {
    compile(rule) {
      const forms = spellings(rule);
      const exact = compile(forms, isGlob(rule));
      const inAnyForm = generous(forms, rule, composed);
      const inAnyCase = generous(forms, rule, (text) => foldName(composed(text)));
      // Leave to write in a folder is not leave to delete or replace the folder.
      const forWrite = rule.action === "allow" ? exact.inside : exact.withFolder;
      return {
        exactly: ({ names, writes }) => names.some(writes ? forWrite : exact.withFolder),
        generously: ({ names, ignoreCase }) =>
          inAnyForm(names) || ((ignoreCase === true || rule.ignoreCase) && inAnyCase(names))
            ? "yes"
            : "no",
      };
    },
    index(rules) {
      const index = needleIndex(
        rules.flatMap((rule, position) =>
          spellings(rule)
            .flatMap((form) => needlesOf(indexed(form), isGlob(rule)))
            .map((needles) => [position, needles] as const),
        ),
      );
      // The slashes let a short name (`/src/`) be a needle, wherever in the path it stands.
      return ({ names }) => {
        // The relative spelling is mostly the end of the absolute one.
        const own = names.filter((name, at) => at === 0 || !endsWithNames(names[0] ?? "", name));
        return index(own.map((name) => `/${indexed(name)}/`));
      };
    },
    asSubject: (rule) => ({ names: spellings(rule) }),
  };
}

const endsWithNames = (path: string, end: string) =>
  path.endsWith(end) && path.at(-end.length - 1) === "/";

function compile(forms: readonly string[], isGlob: boolean) {
  const test = (some: readonly string[]) => anyOf(some.map(isGlob ? glob : wildcard));
  const folderOf = isGlob ? /^(.+)\/\*\*$/s : /^(.+)\/\*+$/s;
  const whole = test(forms);
  const folder = test(forms.flatMap((form) => folderOf.exec(form)?.[1] ?? []));
  // Picomatch takes `dir/**` to match `dir` by itself.
  const inside = isGlob ? test(forms.map((form) => form.replace(/\/\*\*$/, "/**/*"))) : whole;
  return { inside, withFolder: anyOf([whole, folder]) };
}

/** What a restriction also matches: a bare name in any folder, and all in a folder that it names. */
function generous(written: readonly string[], rule: Rule, fold: (text: string) => string) {
  let test: ((names: readonly string[]) => boolean) | undefined;
  function build() {
    const forms = written.map(fold);
    const { withFolder } = compile(forms, isGlob(rule));
    const bare = forms.filter((form) => !form.includes("/"));
    const fileName = anyOf(bare.map(isGlob(rule) ? glob : wildcard));
    const inFolder = contentsOf(VAST.test(rule.pattern) ? [] : forms, isGlob(rule));
    return (names: readonly string[]) =>
      names.some((name) => withFolder(name) || fileName(name.slice(name.lastIndexOf("/") + 1))) ||
      inFolder(names);
  }
  return (names: readonly string[]) => (test ??= build())(names.map(fold));
}

/** A rule on one of these keeps the folder itself from being removed, and does not shut it. */
const VAST = /^(glob:)?\s*(~|\$HOME|\$\{HOME\}|\{\w+\}|\.\.?|\/)$/;
const ROOT = /^([a-z]:)?\//;

function contentsOf(forms: readonly string[], isGlob: boolean) {
  const any = isGlob ? "**" : "*";
  const under = (some: string[]) =>
    anyOf(some.map((form) => (isGlob ? glob : wildcard)(`${form}/${any}`)));
  const folders = forms.filter((form) => !/[*?][^/]*$|^!|!\(/.test(form));
  const floats = (form: string) => form.startsWith("*") || !form.includes("/");
  const fixed = under(folders.filter((form) => !floats(form)));
  const floating = under(
    folders.filter(floats).map((form) => (form.includes("/") ? form : `${any}/${form}`)),
  );
  return (names: readonly string[]) => {
    // `private` means neither a folder above the project nor the one that holds /tmp on macOS.
    const local = names.find((name) => !ROOT.test(name));
    const below = local ?? (names[0] ?? "").replace(ROOT, "").replace(/^[^/]*\/?/, "");
    return names.some(fixed) || floating(`/${below}`);
  };
}

const anyOf =
  (tests: readonly Wildcard[]): Wildcard =>
  (text) =>
    tests.some((test) => test(text));

function glob(pattern: string): Wildcard {
  const test = picomatch(pattern, { dot: true, windows: false });
  return (text) => test(text);
}
