import { walkFolders, type Tree, type TreeFolder } from "@perm/command-effects";
import { entryIn } from "@perm/path-flavor";
import type { AccessPath, DirectoryEntry, PathNormalizer } from "@perm/path-flavor";
import type { RequestAccess } from "../gate.js";

/** How many entries one gate may list for a call. A folder counts once, however often it is walked. */
const MOST_ENTRIES = 400_000;
/** How much it may do with them. A step is one name tried against one pattern. */
const MOST_STEPS = 100_000_000;
const STEPS = { entry: 3, folder: 200, file: 100, link: 1000 } as const;

/** What a command reaches in one folder. */
interface Reached {
  readonly folder: TreeFolder;
  readonly path: AccessPath;
  readonly files: readonly DirectoryEntry[];
  /** Whether the command would open a link there, and so act on another file. */
  readonly opensLink: (file: DirectoryEntry) => boolean;
  readonly pathOf: (file: DirectoryEntry) => AccessPath;
}

export interface Walker {
  /** `enters` lets the walk pass over folders in which nothing is at stake. */
  walk(
    access: RequestAccess,
    enters: (folder: TreeFolder, path: () => AccessPath) => boolean,
  ): Generator<Reached | "unfinished">;
}

/** Whether a walk can lead out of its root. */
export const crossesLinks = ({ followsLinks, opensLinks, copyOf }: Tree = {}): boolean =>
  followsLinks === true || opensLinks === true || copyOf !== undefined;

/** Walks the trees of one call on one budget, which is counted so that load changes nothing. */
export function createWalker(paths: PathNormalizer): Walker {
  const { flavor, fileSystem } = paths;
  const listed = new Set<string>();
  const folders = new WeakMap<TreeFolder, AccessPath>();
  const inProject = new WeakSet<AccessPath>();
  let [entries, steps] = [0, 0];
  const isSpent = () => entries > MOST_ENTRIES || steps > MOST_STEPS;

  function allows(path: string, count: number, patterns: number): number {
    if (!listed.has(path)) entries += count;
    listed.add(path);
    steps += STEPS.folder + count * (STEPS.entry + patterns);
    return isSpent() ? 0 : count;
  }

  function folderPath(folder: TreeFolder, access: RequestAccess): AccessPath {
    const { parent, place, name, isLink } = folder;
    if (!parent) return access.path;
    let path = folders.get(folder);
    if (path) return path;
    const outer = folderPath(parent, access);
    // Outside, a folder may be the project or another volume. A copy may meet a link.
    const isPlain = inProject.has(outer) && !isLink && access.tree?.copyOf === undefined;
    path = isPlain ? entryIn(outer, name, flavor) : paths.forPath(place);
    if (isPlain || !paths.isOutsideWorkingDirectory(path)) inProject.add(path);
    folders.set(folder, path);
    return path;
  }

  function reached(folder: TreeFolder, files: Reached["files"], access: RequestAccess): Reached {
    const path = folderPath(folder, access);
    const isLink = ({ kind }: DirectoryEntry) => kind === "symlink";
    let opensLink = crossesLinks(access.tree) ? isLink : () => false;
    if (access.tree?.copyOf !== undefined) {
      const hasLinks = fileSystem.readDirectory(folder.place)?.some(isLink) === true;
      opensLink = ({ name }) =>
        hasLinks && fileSystem.kindOf(flavor.impl.join(folder.place, name)) === "symlink";
    }
    function pathOf(file: DirectoryEntry): AccessPath {
      const isOpened = opensLink(file);
      steps += isOpened ? STEPS.link : STEPS.file;
      return isOpened
        ? paths.forPath(flavor.impl.join(folder.place, file.name))
        : entryIn(path, file.name, flavor);
    }
    return { folder, path, files, opensLink, pathOf };
  }

  return {
    *walk(access, enters) {
      const limits = {
        allows,
        enters: (folder: TreeFolder) => enters(folder, () => folderPath(folder, access)),
      };
      for (const step of walkFolders(access, paths, limits)) {
        yield step.kind === "unfinished" ? step.kind : reached(step.folder, step.files, access);
      }
    },
  };
}
