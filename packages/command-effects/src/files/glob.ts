import { checkWordCount } from "../budget.js";
import { compilePattern, isPlain, matchesPattern, unescapePattern } from "../pattern.js";
import type { Footprint } from "./footprint.js";

export interface GlobSettings {
  readonly footprint: Footprint;
  readonly cwd: string;
  readonly options: ReadonlySet<string>;
  /** Also match what this call may have created, and `..` where an older bash would. */
  readonly generous: boolean;
}

/** The paths that a pattern matches, spelt as the pattern is. Absent if a folder is out of sight. */
export function expandGlob(pattern: string, settings: GlobSettings): string[] | undefined {
  const { footprint, cwd, options, generous } = settings;
  const { disk, budget } = footprint;
  const isGlobstar = (segment: string) => segment === "**" && options.has("globstar");
  // To zsh, stars go down the tree only before a slash.
  const segments = (options.has("zsh") ? pattern.replace(/(?<=^|\/)\*\*$/, "*") : pattern)
    .split("/")
    .filter((segment, index, all) => !(isGlobstar(segment) && all[index + 1] === "**"));
  const blindSpots: string[] = [];

  const entriesIn = (folder: string) => {
    const entries = disk.list(folder || ".", cwd, generous);
    if (!entries) blindSpots.push(folder);
    for (const { name } of entries ?? []) budget.spend(1 + ((name.length * pattern.length) >> 6));
    return entries ?? [];
  };
  const isEntered = (path: string) =>
    generous ? disk.mayBeFolder(path, cwd) : disk.isFolder(path, cwd);
  const isShown = (name: string) => !name.startsWith(".") || options.has("dotglob");

  const descendants = (folder: string, foldersOnly: boolean): string[] => {
    const found = entriesIn(folder).flatMap(({ name, kind }) => {
      if (!isShown(name)) return [];
      const path = folder + name;
      // Whether `**/` matches a link to a folder varies, but it goes no further down it.
      const isFolder = kind === "directory" || (generous && disk.mayBeFolder(path, cwd));
      const own = foldersOnly ? (isFolder ? [`${path}/`] : []) : [path];
      return kind === "directory" ? [...own, ...descendants(`${path}/`, foldersOnly)] : own;
    });
    checkWordCount(found.length);
    return found;
  };

  const stepFor = (segment: string, isLast: boolean): ((folder: string) => string[]) => {
    const separator = isLast ? "" : "/";
    if (isGlobstar(segment)) {
      const matchesItself = (folder: string) => !isLast || (folder !== "" && isEntered(folder));
      return (folder) => [...[folder].filter(matchesItself), ...descendants(folder, !isLast)];
    }
    if (isPlain(compilePattern(segment))) {
      return (folder) => [folder + unescapePattern(segment) + separator];
    }
    const matcher = compilePattern(segment, options.has("nocaseglob"));
    const wantsDot = /^\\?\./.test(segment);
    const withParent = wantsDot && (!options.has("globskipdots") || (generous && !isLast));
    return (folder) =>
      [...(withParent ? [".", ".."] : []), ...entriesIn(folder).map(({ name }) => name)]
        .filter((name) => (wantsDot || isShown(name)) && matchesPattern(matcher, name))
        .filter((name) => isLast || isEntered(folder + name))
        .map((name) => folder + name + separator);
  };

  let paths = [""];
  segments.forEach((segment, index) => {
    const step = stepFor(segment, index === segments.length - 1);
    const next: string[] = [];
    for (const folder of paths) checkWordCount(next.push(...step(folder)));
    paths = next;
  });
  if (blindSpots.length > 0) return undefined;
  const endsInPattern = !isPlain(compilePattern(segments.at(-1) ?? ""));
  const matches = endsInPattern ? paths : paths.filter((path) => disk.exists(path, cwd, generous));
  for (const path of matches) footprint.globbed.add(footprint.paths.flavor.impl.basename(path));
  return [...new Set(matches)].filter((path) => path !== "").sort();
}
