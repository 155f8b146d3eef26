import { knownFact, type Fact } from "../facts.js";
import type { Scene } from "../scene.js";
import { entriesIn } from "./repository.js";

/** How the files of a repository stand, by git's names for them. */
export interface WorkTree {
  readonly tracked: ReadonlySet<string>;
  /** The file differs from the index, or git has been told not to look. */
  readonly edited: ReadonlySet<string>;
  /** The index holds a version that no commit does. */
  readonly staged: ReadonlySet<string>;
  /** Gone from the disk, though something else may have taken the name. */
  readonly missing: ReadonlySet<string>;
  /** The file or folder at or above a name that an ignore rule matches. */
  readonly ignoredAt: (name: string) => string | undefined;
}

/** `a/b/c`, `a/b`, `a` */
export function selfAndParents(name: string): string[] {
  const end = name.lastIndexOf("/");
  return end < 0 ? [name] : [name, ...selfAndParents(name.slice(0, end))];
}

const named = (entries: readonly string[], state: RegExp, from: number) =>
  entries.filter((entry) => state.test(entry)).map((entry) => entry.slice(from));

function readIndex(output: string) {
  const entries = entriesIn(output);
  const tracked = new Set(entries.map((entry) => entry.slice(2)));
  return { tracked, unwatched: named(entries, /^[a-zS]/, 2) };
}

/** `under` names entries of the top folder, and spares git the rest of a large repository. */
export async function workTreeOf(
  scene: Scene,
  folder: string,
  under: readonly string[] = [],
): Promise<Fact<WorkTree>> {
  // The index is read while git still works on the status, which takes far longer.
  const [status, index] = await Promise.all([
    scene.git({ about: "status", folder, under }),
    scene
      .git({ about: "index", folder, under })
      .then((fact) => (fact.kind === "known" ? knownFact(readIndex(fact.value)) : fact)),
  ]);
  if (status.kind === "unknown") return status;
  if (index.kind === "unknown") return index;

  const { tracked, unwatched } = index.value;
  const changes = entriesIn(status.value);
  const ignored = new Set(named(changes, /^!!/, 3).map((name) => name.replace(/\/$/, "")));
  return knownFact({
    tracked,
    edited: new Set([...named(changes, /^(.[MTAU]|U.)/, 3), ...unwatched]),
    staged: new Set(named(changes, /^[MTAU]/, 3)),
    missing: new Set(named(changes, /^.D/, 3)),
    ignoredAt: (name) => selfAndParents(name).find((one) => ignored.has(one)),
  });
}
