import type { Value } from "@perm/command-effects";
import {
  ANY_WORDS,
  bounded,
  checkLength,
  compilePattern,
  concat,
  escapePattern,
  expandGlob,
  isExtended,
  isPlain,
  known,
  type UnknownValue,
} from "@perm/command-effects/reader";
import { doubt } from "../interpret/scope.js";
import { NOTHING } from "../state/state.js";
import type { Expansion } from "./expansion.js";
import type { Field } from "./split.js";

const GLOB_CHARACTER = /[*?[(]/;

const mayGlob = ({ value, quoted }: Field[number]) =>
  !quoted && GLOB_CHARACTER.test(value.kind === "known" ? value.text : value.prefix + value.suffix);

/** The pattern that known pieces spell, with the quoted ones made plain. */
export const patternOf = (field: Field): string =>
  field
    .map(({ value, quoted }) => {
      const text = value.kind === "known" ? value.text : "";
      return quoted ? escapePattern(text) : text;
    })
    .join("");

/** The words that a field becomes: itself, or the paths that it matches. */
export function wordsOfField(field: Field, expansion: Expansion): Value[] {
  const { state, scope } = expansion;
  const whole = field.map(({ value }) => value).reduce(concat, NOTHING);
  if (state.options.has("noglob") || !field.some(mayGlob)) return [whole];
  if (whole.kind === "unknown") return [unknownGlob(whole)];

  checkLength(whole.text, "a pattern");
  const pattern = patternOf(field);
  // A host that does not name its shell may still run zsh, where these run code and follow links.
  if (/\((#q)?[^()|]{0,32}(e[^\w|()*?.]|\+\w)/.test(pattern) && isExtended(pattern))
    doubt(scope, "command", "zsh can run code from a glob qualifier.", expansion.span);
  if (isExtended(pattern) || pattern.includes("***/")) return [ANY_WORDS];
  if (isPlain(compilePattern(pattern))) return [whole];

  const { analysis } = scope;
  const isAbsolute = analysis.disk.isAbsolute(whole.text);
  if (state.cwd.kind === "unknown" && !isAbsolute) return [anyMatchOf(whole.text)];
  if (analysis.disk.hasStrayLink) return [ANY_WORDS];
  const cwd = state.cwd.kind === "known" ? state.cwd.text : analysis.paths.projectDirectory;
  const matching = (generous: boolean) =>
    expandGlob(pattern, { footprint: analysis, cwd, options: state.options, generous });
  const wordsFor = (matches: readonly string[]): Value[] => {
    if (matches.length > 0) return matches.map(known);
    if (state.options.has("failglob")) scope.abort(state);
    return state.options.has("nullglob") ? [] : [whole];
  };
  const now = matching(false);
  const isSettled =
    !analysis.disk.hasChanges() && !pattern.split("/").slice(0, -1).some(variesByVersion);
  const atMost = isSettled ? now : matching(true);
  if (!now || !atMost) return [whole, ANY_WORDS];
  // Once the call links a folder, `..` may lead somewhere else than it does now.
  const mayDiverge = !isSettled && pattern.includes("..") && analysis.disk.futures().length > 0;
  const sure = isSettled
    ? now
    : now.filter((path) => !mayDiverge && !analysis.disk.mayBeGone(path, cwd));
  if (sure.length === atMost.length) return wordsFor(now);

  // Any of the other paths may be there or not, which also moves the words after it.
  const some = bounded({ kind: "files", roots: atMost, tree: { maxDepth: 0 } });
  const ways = [sure, atMost].map(wordsFor);
  if (atMost.length > sure.length + 1) ways.push([some, { ...some, many: true }]);
  return expansion.choose(ways, [ANY_WORDS]);
}

/** What `**` and `.*` match on the way down depends on the version of bash. */
const variesByVersion = (segment: string) =>
  segment === "**" || (segment.startsWith(".") && /[*?[]/.test(segment));

/** A glob under a bounded folder stays under it, unless it could match `..`. */
function unknownGlob(value: UnknownValue): Value {
  const staysInside = value.bound.kind !== "anything" && !/\/\.[^/]*[*?[]/.test(value.suffix);
  if (staysInside && value.bound.kind !== "token") return { ...value, many: true };
  return anyMatchOf(value.prefix);
}

const anyMatchOf = (pattern: string): Value => ({
  ...ANY_WORDS,
  prefix: pattern.split(GLOB_CHARACTER, 1)[0] ?? "",
});
