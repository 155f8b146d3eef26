import type { Access } from "../../findings.js";
import { nameTest } from "../../pattern.js";
import { textOf } from "../../value.js";
import type { Outcome } from "../consequence.js";
import { changesTo, nameIn, topAround } from "../git/repository.js";
import { workTreeOf } from "../git/work-tree.js";
import type { Scene } from "../scene.js";
import { isCache, isMadeAgain, isScratch } from "./disposable.js";
import { lossOf, possibleLoss } from "./loss.js";
import { workIn, type Removal } from "./on-disk.js";

const programOf = ({ command }: Access, { paths }: Scene) =>
  paths.flavor.programName(textOf((command?.otherForms?.posix ?? command?.argv)?.[0]) ?? "");

/** What git writes, it holds. The others put no content anywhere. */
const ADDS_NOTHING = /^(git|mkdir|touch|chmod|chown|chgrp|g?mktemp|find)$/;

/** An earlier write, and for a move, what it brought there. */
export interface Arrival {
  readonly path: string;
  readonly tree?: Access["tree"];
  readonly from?: Access;
  readonly isLink: boolean;
}

export function arrivals(scene: Scene): Arrival[] {
  return scene.earlier.flatMap((access, at): Arrival[] => {
    const { direction, removes, tree, command } = access;
    const path = access.path.boundaryValue();
    if (direction !== "write" || removes || path === undefined) return [];
    const program = programOf(access, scene);
    // A move reports each source just before its destination, which may be one of two.
    const from = scene.earlier
      .slice(Math.max(0, at - 2), at)
      .findLast((one) => one.removes && one.command === command && command !== undefined);
    if (!from && ADDS_NOTHING.test(program)) return [];
    return [{ path, tree, from, isLink: /^g?ln$/.test(program) }];
  });
}

/** Several sources can share one destination, which is then reported only once. */
function sourcesOf({ from }: Arrival, scene: Scene): Access[] {
  const same = scene.earlier.filter(({ removes, command }) => removes && command === from?.command);
  return from?.tree?.include ? same : from ? [from] : [];
}

const MOST_MOVES = 256;

/** All the work that removals would take: what is there now, and what the call puts there first. */
export async function workLostWith(removals: readonly Removal[], scene: Scene): Promise<Outcome[]> {
  const { paths } = scene;
  const { flavor } = paths;
  const [all, losses] = [[...removals], [] as Outcome[]];
  const arrived = arrivals(scene);
  const followed = new Set<string>();

  for (const removal of arrived.length > 0 ? all : []) {
    for (const arrival of arrived) {
      const isAbove = flavor.isWithin(removal.path, arrival.path);
      if (!isAbove && !reaches(removal, arrival, scene)) continue;
      if (arrival.isLink && isAbove) losses.push(possibleLoss("the call makes a link on the way"));
      for (const source of sourcesOf(arrival, scene)) {
        const origin = source.path.boundaryValue();
        const below = isAbove ? flavor.impl.relative(arrival.path, removal.path) : "";
        const path = origin === undefined ? undefined : flavor.impl.join(origin, below);
        if (path === undefined || followed.size > MOST_MOVES) {
          losses.push(possibleLoss("what the call moves there is not known"));
        } else if (!followed.has(path)) {
          followed.add(path);
          all.push({ path, tree: source.tree ?? {} });
        }
      }
      const place = isAbove ? removal.path : arrival.path;
      if (!arrival.from && (await wouldBeWork(place, removal, scene))) {
        losses.push(lossOf(place, "written", paths));
      }
    }
  }
  if (changesTo("files", scene).length > 0) {
    for (const removal of removals) {
      if (await wouldBeWork(removal.path, {}, scene))
        losses.push(possibleLoss("git first puts changes there", removal.path, paths));
    }
  }
  return [...(await workIn(all, scene)), ...losses];
}

function reaches({ path, tree }: Removal, arrival: Arrival, { paths }: Scene): boolean {
  const name = nameIn(path, arrival.path, paths);
  if (name === undefined || !tree) return false;
  if (!tree.include || arrival.from || arrival.tree) return true;
  const names = [paths.flavor.impl.basename(path), ...name.split("/")];
  return tree.include.some((glob) => names.some(nameTest(glob, tree.ignoreCase)));
}

async function wouldBeWork(path: string, { takes }: Pick<Removal, "takes">, scene: Scene) {
  const { paths } = scene;
  if (isScratch(path, paths)) return false;
  const top = topAround(path, paths);
  const name = nameIn(top ?? paths.projectDirectory, path, paths) ?? "";
  const work = top === undefined ? undefined : await workTreeOf(scene, top);
  if (top === undefined || work?.kind !== "known") return !isCache(name);
  if (work.value.tracked.has(name)) return takes?.(path, "edited") ?? true;
  if (isMadeAgain(name, top, work.value, paths)) return false;
  // A new file may turn out to be ignored.
  const isIgnored = work.value.ignoredAt(name) !== undefined;
  return !takes || takes(path, "ignored") || (!isIgnored && takes(path, "untracked"));
}
