import { walkFolders, type TreeFolder } from "../../files/walk-folders.js";
import { upTo } from "../../files/walk-tree.js";
import type { Tree } from "../../value.js";
import type { Outcome } from "../consequence.js";
import { nameIn, topAround } from "../git/repository.js";
import { selfAndParents, workTreeOf, type WorkTree } from "../git/work-tree.js";
import type { Scene } from "../scene.js";
import { isCache, isMadeAgain, isScratch } from "./disposable.js";
import { lossOf, possibleLoss, type Standing } from "./loss.js";

/** A real path that goes, with what `tree` reaches under it. */
export interface Removal {
  readonly path: string;
  readonly tree?: Tree;
  /** For a command that takes only some files, such as `git clean`. */
  readonly takes?: (path: string, standing: Standing) => boolean;
  /** Whether it goes on into another repository. It does when absent. */
  readonly entersRepositories?: boolean;
}

const MOST_ENTRIES = 50_000;

/** The work that is on the disk now and would go. A file is safe only if git says that it is. */
export async function workIn(removals: readonly Removal[], scene: Scene): Promise<Outcome[]> {
  const allows = upTo(MOST_ENTRIES);
  const [queue, seen, losses] = [[...removals], new Set<string>(), [] as Outcome[]];
  const { paths } = scene;
  const { impl } = paths.flavor;

  for (const removal of queue) {
    const { path, tree, takes, entersRepositories = true } = removal;
    const kind = paths.fileSystem.kindOf(path);
    if (kind === undefined || (kind === "directory" && !tree) || isScratch(path, paths)) continue;
    const view = await viewFrom(
      kind === "directory" ? path : impl.dirname(path),
      path,
      queue,
      scene,
    );
    const note = (file: string, name = view.nameOf(file)) => {
      const standing = view.standingOf(name);
      if (standing === undefined || takes?.(file, standing) === false) return;
      if (view.why !== undefined) losses.push(possibleLoss(view.why, path, paths));
      else losses.push(lossOf(file.replace(/(?<=[\\/]\.git)[\\/].*/s, ""), standing, paths));
    };
    if (kind !== "directory") note(path);
    if (kind !== "directory" || view.isSpared(view.nameOf(path))) continue;

    const enters = (folder: TreeFolder) => {
      if (view.isSpared(view.nameOf(folder.path))) return false;
      const isOther = paths.fileSystem.kindOf(impl.join(folder.path, ".git")) !== undefined;
      if (!isOther && !folder.isLink) return true;
      if (entersRepositories && !seen.has(folder.path)) {
        seen.add(folder.path);
        // Whether a filter has picked a folder above is not known here, so then all of it goes.
        const whole = tree?.takesFolders ? {} : tree;
        queue.push({ path: folder.path, tree: whole });
      }
      return false;
    };
    for (const step of walkFolders({ path: paths.forPath(path), tree }, paths, {
      enters,
      allows,
    })) {
      if (step.kind === "unfinished") {
        return [...losses, possibleLoss("there are too many files to look through")];
      }
      const start = impl.join(step.folder.path, impl.sep);
      const own = view.nameOf(step.folder.path);
      for (const { name } of step.files) note(start + name, own === "" ? name : `${own}/${name}`);
    }
  }
  return losses;
}

interface View {
  /** Why git's state is not known. */
  readonly why?: string;
  /** From the repository's top folder, with slashes. */
  nameOf(path: string): string;
  /** Undefined for a file that is no work. */
  standingOf(name: string): Standing | undefined;
  /** Nothing in the folder is work. */
  isSpared(name: string): boolean;
}

const MOST_NAMED = 16;

async function viewFrom(folder: string, path: string, all: readonly Removal[], scene: Scene) {
  const { paths } = scene;
  const top = topAround(folder, paths);
  const root = top ?? paths.flavor.impl.dirname(path);
  const blind: View = {
    nameOf: (file) => nameIn(root, file, paths) ?? "",
    standingOf: (name) => (isCache(name) ? undefined : "unversioned"),
    isSpared: isCache,
  };
  if (top === undefined) return blind;

  // Git matches names in their own case, so it is given them as the disk stores them.
  const stored = (one: string) => nameIn(top, storedPath(one, scene), paths)?.split("/")[0];
  const firsts = all.length > MOST_NAMED ? [""] : all.flatMap((one) => stored(one.path) ?? []);
  const work = await workTreeOf(scene, top, firsts.includes("") ? [] : [...new Set(firsts)]);
  if (work.kind === "unknown") return { ...blind, why: work.why };
  const start = nameIn(top, storedPath(path, scene), paths) ?? "";
  const storedName = (file: string) => [start, nameIn(path, file, paths)].filter(Boolean).join("/");
  return throughGit(work.value, top, storedName, scene);
}

const storedPath = (path: string, { paths: { fileSystem } }: Scene) =>
  fileSystem.kindOf(path) === "symlink" ? path : (fileSystem.realPath(path) ?? path);

function throughGit(
  work: WorkTree,
  top: string,
  nameOf: (file: string) => string,
  scene: Scene,
): View {
  const { paths } = scene;
  const changed = new Set([...work.edited, ...work.staged].flatMap(selfAndParents));
  return {
    nameOf,
    standingOf(name) {
      // A `.git` file only points at the data, which stays.
      if (name === ".git") return undefined;
      if (name.startsWith(".git/")) return "history";
      if (work.tracked.has(name)) return changed.has(name) ? "edited" : undefined;
      if (isMadeAgain(name, top, work, paths)) return undefined;
      return work.ignoredAt(name) === undefined ? "untracked" : "ignored";
    },
    isSpared: (name) => !changed.has(name) && isMadeAgain(name, top, work, paths),
  };
}
