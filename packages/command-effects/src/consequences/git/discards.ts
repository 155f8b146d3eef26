import { known, textOf, type Value, type Word } from "../../value.js";
import type { Declaration, Outcome } from "../consequence.js";
import type { Scene } from "../scene.js";
import { isMadeAgain } from "../work/disposable.js";
import { arrivals, workLostWith } from "../work/in-call.js";
import { listed, lossOf, possibleLoss, type Standing } from "../work/loss.js";
import { workIn } from "../work/on-disk.js";
import { refsOf } from "./branches.js";
import { selectionOf, type Selection } from "./pathspecs.js";
import { changesTo, entriesIn, nameIn, repositoryOf, type Repository } from "./repository.js";
import { selfAndParents, workTreeOf, type WorkTree } from "./work-tree.js";

type Finder = (repository: Repository, selection: Selection, scene: Scene) => Promise<Outcome[]>;

/** With no pathspec, all files are in. */
const losing = (pathspecs: readonly Word[], find: Finder): Declaration => ({
  kind: "lose-work",
  async inquire(scene) {
    const repository = repositoryOf(scene);
    if (repository.kind === "unknown") return [possibleLoss(repository.why)];
    const selection = selectionOf(pathspecs, repository.value, scene.paths);
    const losses = await find(repository.value, selection, scene);
    return selection.isBlind && losses.length > 0
      ? [possibleLoss("the files are not known")]
      : listed(losses);
  },
});

export const HEAD = known("HEAD");

export interface Discard {
  readonly pathspecs?: readonly Word[];
  /** The commit whose files take the place of those on the disk. The index when absent. */
  readonly source?: Value;
}

/** Files are put back as git has them. */
export const discarding = ({ pathspecs = [], source }: Discard): Declaration =>
  losing(pathspecs, async ({ top }, { has }, scene) => {
    const { paths } = scene;
    const revision = textOf(source);
    if (source && revision === undefined) return [possibleLoss("the commit is not known")];
    const [state, tree] = await Promise.all([
      workTreeOf(scene, top),
      revision === undefined ? undefined : scene.git({ about: "files", folder: top, revision }),
    ]);
    if (state.kind === "unknown") return [possibleLoss(state.why)];
    const work = state.value;
    const at = (name: string) => paths.flavor.impl.join(top, name);
    const isIndexLost = source !== undefined || changesTo("index", scene).length > 0;
    const edited = [...work.edited, ...(isIndexLost ? work.staged : [])].filter(
      (name) => has(name) && (work.staged.has(name) || isFile(at(name), scene)),
    );
    const coming = [...work.missing, ...(tree?.kind === "known" ? entriesIn(tree.value) : [])];
    const inTheWay = coming
      .filter((name) => (!work.tracked.has(name) || work.missing.has(name)) && has(name))
      .flatMap((name) =>
        selfAndParents(name).filter((one) => one === name || isFile(at(one), scene)),
      )
      .map((name) => ({ path: at(name), tree: {}, entersRepositories: false }));
    return [
      ...edited.map((name) => lossOf(at(name), "edited", paths)),
      ...(await workIn(inTheWay, scene)),
      ...writtenFirst(top, has, work, coming, scene),
      ...(tree?.kind === "unknown" ? [possibleLoss(tree.why)] : []),
    ];
  });

/** For a tool that runs `git checkout WORD` in a folder. Only a word that may be a path can lose work. */
export const checkingOut = (word: string, folder: string): Declaration => ({
  kind: "lose-work",
  latent: true,
  inquire(scene) {
    const { paths } = scene;
    const cwd = paths.forPath(folder, { resolveBase: scene.cwd }).value();
    const isPath =
      /^:|[*?[\\]/.test(word) || paths.fileSystem.kindOf(paths.flavor.impl.resolve(cwd, word));
    const { inquire } = discarding({ pathspecs: [{ ...known(word), span: [0, 0] }] });
    return isPath && inquire ? inquire({ ...scene, cwd }) : [];
  },
});

const isFile = (path: string, { paths }: Scene) =>
  !["directory", undefined].includes(paths.fileSystem.kindOf(path));

function writtenFirst(
  top: string,
  has: Selection["has"],
  work: WorkTree,
  coming: readonly string[],
  scene: Scene,
): Outcome[] {
  const { paths } = scene;
  if (changesTo("files", scene).length > 0) return [possibleLoss("git first puts changes there")];
  const arrived = arrivals(scene);
  if (arrived.length === 0) return [];
  const names = [...work.tracked, ...coming];
  const isStaged = changesTo("index", scene).length > 0;
  return arrived.flatMap(({ path }) => {
    const name = nameIn(top, path, paths);
    if (name === undefined) return [];
    const isHit =
      names.some((one) => (name === "" || `${one}/`.startsWith(`${name}/`)) && has(one)) ||
      (isStaged && has(name) && !isMadeAgain(name, top, work, paths));
    return isHit ? [lossOf(path, "written", paths)] : [];
  });
}

export interface Cleaning {
  readonly pathspecs: readonly Word[];
  readonly takes: readonly Standing[];
  readonly entersRepositories?: boolean;
  readonly fromTop?: boolean;
}

/** Files that git does not track are deleted. */
export const cleaning = (how: Cleaning): Declaration =>
  losing(how.pathspecs, async ({ top, folder }, { has }, scene) => {
    const { paths } = scene;
    const isUnstaged = changesTo("index", scene).length > 0;
    const ignoresLess = scene.earlier.some(
      ({ path, direction }) => direction === "write" && path.value().endsWith(".gitignore"),
    );
    const work = await workTreeOf(scene, top);
    if (work.kind === "unknown") return [possibleLoss(work.why)];
    const { edited, staged } = work.value;
    const mayRevertRules =
      scene.commands.some((one) => one !== scene.command && textOf(one.argv[0]) === "git") &&
      [...edited, ...staged].some((name) => name.endsWith(".gitignore"));
    const takes = (path: string, standing: Standing) =>
      has(nameIn(top, path, paths) ?? "") &&
      (how.takes.includes(standing) ||
        (standing === "edited" && isUnstaged) ||
        (standing === "ignored" && (ignoresLess || mayRevertRules)));
    const path = how.fromTop || how.pathspecs.length > 0 ? top : folder;
    const { entersRepositories = false } = how;
    return workLostWith([{ path, tree: {}, takes, entersRepositories }], scene);
  });

/** Branches are deleted, or moved to `to`. With none named, it is the one that is checked out. */
export const abandoning = (branches: readonly Value[], to?: Value): Declaration =>
  losing([], async ({ top }, _, scene) => {
    const names = branches.map(textOf).map((name) => (/^-$|@/.test(name ?? "") ? undefined : name));
    const kept = to ? [textOf(to)] : [];
    if (!names.every((one) => one !== undefined) || !kept.every((one) => one !== undefined)) {
      return [possibleLoss("the commits are not known")];
    }
    const isMoved =
      changesTo("branch", scene).length > 0 && (names.length === 0 || kept.includes("HEAD"));
    if (isMoved || changesTo("refs", scene).length > 0) {
      return [possibleLoss("the call changes branches first")];
    }
    const refs = await refsOf(scene, top);
    if (refs.kind === "unknown") return [possibleLoss(refs.why)];
    const named = names.length > 0 ? names : [refs.value.current];
    const tips = named.map((name) => (name === undefined ? "HEAD" : `refs/heads/${name}`));
    const alone = await scene.git({ about: "lone-commit", folder: top, tips, kept });
    if (alone.kind === "unknown") return [possibleLoss(alone.why)];
    const phrase = `would drop commits that only ${names.join(" or ") || "this branch"} holds`;
    return alone.value.trim() === "" ? [] : [{ target: ".git", phrase }];
  });
