import type { Span, Value, Word } from "@perm/command-effects";
import {
  ANYTHING,
  at,
  checkLength,
  concat,
  escapePattern,
  expandGlob,
  folderInVariable,
  isWindows,
  known,
  leadingText,
  textOf,
  withoutLeading,
} from "@perm/command-effects/reader";
import type { Choices } from "../values/item.js";
import { scalarsOf } from "../values/stream.js";
import { textsOf } from "../values/text.js";
import type { Site } from "../interpret/scope.js";

/** What a path may name: files, and items of other providers such as `Env:` and `HKCU:`. */
export interface Places {
  readonly files: Word[];
  readonly drives: { readonly drive: string; readonly name: Word }[];
}

export interface PathSyntax {
  /** Wildcards are plain characters. */
  readonly isLiteral?: boolean;
  /** `.NET` knows no `~` and no providers either. */
  readonly isNative?: boolean;
  /** The pattern counts as a name besides its matches, since it may be made. */
  readonly keepsPattern?: boolean;
  /** Tells whether a match is left after `-Include` and `-Exclude`. */
  readonly passes?: (name: string) => boolean;
}

export const WILDCARD = /[*?[`]/;
const FILE_SYSTEM = /^(microsoft\.powershell\.core[\\/])?filesystem::/i;
const DRIVE = /^(?:[\w.]+[\\/](?=\w+::))?([^\\/:]{2,})::?[\\/]?/;

export const onWindows = ({ footprint }: Site): boolean => isWindows(footprint.paths);

export const mapTexts = (value: Value, change: (text: string) => string): Value =>
  value.kind === "known"
    ? known(change(value.text))
    : { ...value, prefix: change(value.prefix), suffix: change(value.suffix) };

const withSlashes = (value: Value) => mapTexts(value, (text) => text.replaceAll("\\", "/"));

const withStart = (start: string, value: Value, replaced: number) =>
  concat(known(start), withoutLeading(at(value, [0, 0]), replaced));

export function withHome(value: Value, { footprint }: Site): Value {
  const isHome = /^~[\\/]/.test(leadingText(value)) || textOf(value) === "~";
  return isHome ? withStart(footprint.paths.homeDirectory, value, 1) : value;
}

/** As the shared path reader needs it. That reads `/c/x` as Git Bash does, where here it is `C:\c\x`. */
export function nativeSpelling(value: Value, site: Site): Value {
  if (!onWindows(site) || /^[\\/]\?\?/.test(leadingText(value))) return value;
  const slashed = withSlashes(value);
  if (!/^\/(?!\/)/.test(leadingText(slashed))) return slashed;
  const { paths } = site.footprint;
  const { root } = paths.flavor.impl.parse(textOf(site.cwd) ?? paths.projectDirectory);
  return withStart(root.replaceAll("\\", "/"), slashed, 1);
}

/** A PowerShell wildcard as a shell pattern: its escape is the backtick, and it has no `[!a]`. */
export const patternOf = (wildcard: string): string =>
  wildcard.replace(/`(.)|[!^(\\]|(?<=\[):/gs, (sign, escaped?: string) =>
    escaped ? escapePattern(escaped) : `\\${sign}`,
  );

/** Absent if a folder is out of sight. */
export function matchesOf(text: string, { footprint, cwd, options }: Site): string[] | undefined {
  if (!WILDCARD.test(text)) return [];
  checkLength(text, "a pattern");
  if (cwd.kind === "unknown" && !footprint.disk.isAbsolute(text)) return undefined;
  const start = textOf(cwd) ?? footprint.paths.projectDirectory;
  return expandGlob(patternOf(text), { footprint, cwd: start, options, generous: true });
}

/** PowerShell takes `..` back by its text, before it looks at any link. */
export function fullPath(value: Value, site: Site): Value {
  const { footprint, cwd } = site;
  const { flavor } = footprint.paths;
  const isAbsolute = flavor.isAbsolute(leadingText(value));
  if (value.kind === "unknown") {
    const { bound, prefix } = value;
    if (bound.kind !== "files" || prefix)
      return isAbsolute || !prefix ? value : concat(concat(cwd, known("/")), value);
    const roots = bound.roots.map((root) => textOf(fullPath(known(root), site)));
    return roots.every((root) => root !== undefined)
      ? { ...value, bound: { ...bound, roots } }
      : ANYTHING;
  }
  const base = textOf(cwd) ?? (isAbsolute ? value.text : undefined);
  if (base === undefined) return concat(cwd, known(`/${value.text}`));
  return flavor.ambiguity(value.text, base) ? value : known(flavor.absolute(value.text, base));
}

function fileNames(
  value: Value,
  site: Site,
  { isLiteral, keepsPattern, passes }: PathSyntax,
): Value[] {
  const { footprint, cwd } = site;
  const spelt = withSlashes(nativeSpelling(value, site));
  if (spelt.kind === "unknown") {
    const isPattern = !isLiteral && WILDCARD.test(spelt.prefix + spelt.suffix);
    return [isPattern ? { ...spelt, bound: ANYTHING.bound } : spelt];
  }
  const text =
    /[^/.]\/+\.\.(\/|$)/.test(spelt.text) || (spelt.text.includes("..") && !onWindows(site))
      ? (textOf(withSlashes(fullPath(spelt, site))) ?? spelt.text)
      : spelt.text;
  const matches = isLiteral ? [] : matchesOf(text, site);
  if (!matches) return [known(text), ANYTHING];
  // A file that comes down a pipeline is taken as it is, brackets and all.
  const mayBeName = !/[*?]/.test(text) || footprint.disk.exists(text, textOf(cwd) ?? text, true);
  // A cmdlet that writes takes the escapes off, and then expands what is left.
  const unescaped = keepsPattern && !isLiteral ? text.replaceAll("`", "") : text;
  if (unescaped !== text) matches.push(unescaped, ...(matchesOf(unescaped, site) ?? []));
  const left = matches.filter((match) => passes?.(match.replace(/^.*\/(?=.)/s, "")) !== false);
  return [...(matches.length === 0 || keepsPattern || mayBeName ? [text] : []), ...left].map(known);
}

export function placesOf(value: Choices, span: Span, site: Site, syntax: PathSyntax): Places {
  const places: Places = { files: [], drives: [] };
  for (const item of scalarsOf(value)) {
    if (item.kind === "null") continue;
    for (const plain of textsOf([item]).flatMap((text) =>
      syntax.isNative ? [text] : onDisk(text, site),
    )) {
      const [start, drive] = (syntax.isNative ? undefined : DRIVE.exec(leadingText(plain))) ?? [];
      if (start && drive)
        places.drives.push({
          drive: drive.toLowerCase(),
          name: withoutLeading(at(plain, span), start.length),
        });
      else if (textOf(plain) !== "")
        places.files.push(...fileNames(plain, site, syntax).map((name) => at(name, span)));
    }
  }
  return places;
}

/** Without the spellings that only PowerShell has for a place on a disk. */
function onDisk(value: Value, site: Site): Value[] {
  const provider = FILE_SYSTEM.exec(leadingText(value))?.[0];
  const plain = withHome(withStart("", value, provider?.length ?? 0), site);
  // After a provider's name, a relative path starts where the process is.
  if (provider) return [plain, fullPath(plain, { ...site, cwd: known(site.startFolder) })];
  const temp = /^temp:/i.test(leadingText(plain)) && folderInVariable("TEMP", site.footprint.paths);
  return [temp ? withStart(`${temp}/`, plain, "temp:".length) : plain];
}
