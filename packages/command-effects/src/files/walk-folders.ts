import type { AccessPath, DirectoryEntry, PathNormalizer } from "@perm/path-flavor";
import type { Access } from "../findings.js";
import { nameTest } from "../pattern.js";
import type { Tree } from "../value.js";
import { ignoreRulesIn, isIgnored, type IgnoreRule } from "./gitignore.js";

export interface TreeFolder {
  /** Where its entries are listed, with no link in the way. */
  readonly path: string;
  /** As the command names it: through its links, or at the place of its copy. */
  readonly place: string;
  readonly name: string;
  readonly parent: TreeFolder | undefined;
  /** It is reached through a link below the root. */
  readonly isLink: boolean;
  /** It is a `.git` or a `node_modules` below the root, or lies in one. */
  readonly isVendored: boolean;
}

export type FolderStep =
  | {
      readonly kind: "folder";
      readonly folder: TreeFolder;
      /** What the command reaches there, other than the folders that it goes on into. */
      readonly files: readonly DirectoryEntry[];
    }
  | { readonly kind: "unfinished" };

export interface WalkLimits {
  /** Asked of each folder below the root that the command goes into. */
  readonly enters: (folder: TreeFolder) => boolean;
  /** How many of a folder's entries may be looked at, if each is tried against so many patterns. */
  readonly allows: (path: string, entries: number, patterns: number) => number;
}

interface Queued extends TreeFolder {
  readonly depth: number;
  readonly inherited: readonly IgnoreRule[];
  /** The filter picked the folder itself, and the command takes all that is in it. */
  readonly isWhole: boolean;
}

const VENDORED = new Set([".git", "node_modules"]);

/** A command can open what perm cannot name: bytes that are not UTF-8, or a path past macOS's limit. */
const isOutOfReach = (path: string) => path.includes("\uFFFD") || Buffer.byteLength(path) > 1023;

/** After a link, `..` leads elsewhere than the tidied spelling does. */
function placeOf(path: AccessPath, paths: PathNormalizer): string {
  const real = path.boundaryValue() ?? path.value();
  const isSame = real === path.value() || paths.forPath(path.value()).boundaryValue() === real;
  return isSame ? path.value() : real;
}

function anyOf(globs: readonly string[] = [], ignoreCase = false): (name: string) => boolean {
  const tests = globs.map((glob) => nameTest(glob, ignoreCase));
  return (name) => tests.some((test) => test(name));
}

function filtersOf(tree: Tree) {
  const included = anyOf(tree.include, tree.ignoreCase);
  const [excludedFile, excludedFolder] = [anyOf(tree.exclude), anyOf(tree.excludeFolders)];
  return {
    count: [tree.include, tree.exclude].flatMap((globs) => globs ?? []).length,
    isTaken: (name: string) => tree.takesFolders === true && included(name),
    reaches(name: string, isFolder: boolean, folder: string, rules: readonly IgnoreRule[]) {
      if (isFolder ? excludedFolder(name) : excludedFile(name)) return false;
      if (included(name)) return true;
      if (tree.include && !isFolder) return false;
      if (tree.skipsHidden && name.startsWith(".")) return false;
      return !isIgnored(rules, folder, name, isFolder);
    },
  };
}

/** The folders that an access goes through, shallow first. It looks up no file but a link. */
export function* walkFolders(
  { path, tree }: Pick<Access, "path" | "tree">,
  paths: PathNormalizer,
  { enters, allows }: WalkLimits,
): Generator<FolderStep> {
  const root = tree?.copyOf ?? path.boundaryValue();
  if (!tree || root === undefined) return;
  const { fileSystem, flavor } = paths;
  const { sep } = flavor.impl;
  const join = (folder: string, name: string) => folder + (folder.endsWith(sep) ? "" : sep) + name;
  const filters = filtersOf(tree);

  const visited = new Set([root]);
  const rootName = flavor.impl.basename(path.value());
  // A set, since a large walk must let go of the folders that it is done with.
  const queue = new Set<Queued>([
    {
      path: root,
      place: placeOf(path, paths),
      name: rootName,
      parent: undefined,
      isLink: false,
      isVendored: false,
      depth: 1,
      inherited: [],
      isWhole: filters.isTaken(rootName) || filters.isTaken("."),
    },
  ]);
  for (const folder of queue) {
    queue.delete(folder);
    const listed = fileSystem.readDirectory(folder.path);
    if (!listed && isOutOfReach(folder.path)) yield { kind: "unfinished" };
    const entries = listed ?? [];
    const rules = tree.skipsIgnored ? ignoreRulesIn(folder, entries, paths) : folder.inherited;
    const allowed = allows(folder.path, entries.length, filters.count + rules.length);
    const files: DirectoryEntry[] = [];
    for (const entry of allowed < entries.length ? entries.slice(0, allowed) : entries) {
      const { name, kind } = entry;
      const isLink = kind === "symlink" && tree.followsLinks === true;
      const target = isLink ? paths.forPath(join(folder.path, name)).boundaryValue() : undefined;
      const isFolder = (target === undefined ? kind : fileSystem.kindOf(target)) === "directory";
      if (!folder.isWhole && !filters.reaches(name, isFolder, folder.path, rules)) continue;
      if (!isFolder) {
        files.push(entry);
        continue;
      }
      const next: Queued = {
        path: target ?? join(folder.path, name),
        place: join(folder.place, name),
        name,
        parent: folder,
        isLink,
        isVendored: folder.isVendored || VENDORED.has(name),
        depth: folder.depth + 1,
        inherited: rules,
        isWhole: folder.isWhole || filters.isTaken(name),
      };
      const isInReach = next.isWhole || next.depth <= (tree.maxDepth ?? Infinity);
      // Only links can go round. A folder that one has led to is still walked under its own name.
      if (!isInReach || (isLink && visited.has(next.path)) || !enters(next)) continue;
      if (isLink) visited.add(next.path);
      queue.add(next);
    }
    if (files.length > 0) yield { kind: "folder", folder, files };
    if (allowed < entries.length) {
      yield { kind: "unfinished" };
      return;
    }
  }
}
