import { existsSync } from "node:fs";
import { basename, relative } from "node:path";
import { createPathNormalizer, posixPathFlavor } from "@perm/path-flavor";
import { nodeFileSystem } from "@perm/path-flavor/node";
import { BashProgram } from "../../packages/bash-program/src/index.js";
import { createJudge, loadPolicy } from "../../packages/gates/src/index.js";
import { surprises } from "../differential/compare.js";
import type { Touch } from "../differential/world/trace.js";
import type { World } from "../differential/world/world.js";
import { isGitsToTouch } from "./fixture.js";
import type { Subject } from "./subjects.js";

const READONLY = loadPolicy({ extends: ["perm:readonly"] });

const quoted = (word: string) => (/^[\w./=-]+$/.test(word) ? word : `'${word}'`);

/** What the specs do not claim to predict: a program's settings, and git's work on its own files. */
function isOwnBusiness({ path, direction }: Touch, isGit: boolean, project: string): boolean {
  const isSettings = /\/\.(gitignore|gitconfig|git\/.*)$/.test(path);
  return (isSettings && direction === "read") || (isGit && isGitsToTouch(path, project));
}

/**
 * The link that a write names, a new folder on the way to it, what arrives in a new folder, or git's
 * data in a tree that is removed whole.
 */
const comesWithWrite = (path: string, { accesses }: BashProgram): boolean =>
  accesses.some((access) => {
    const place = access.path.boundaryValue() ?? "";
    if (access.direction !== "write") return false;
    if (access.path.value() === path) return true;
    // `walkTree`, by which other files are compared, lists nothing in `.git`.
    const takesAll = access.removes && access.tree && !access.tree.include && !access.tree.maxDepth;
    if (takesAll && path.startsWith(`${place}/.git/`)) return true;
    const isNew = !existsSync(place) && !existsSync(path);
    return isNew && (place.startsWith(`${path}/`) || path.startsWith(`${place}/`));
  });

/** Predicts a line, then runs it. One that perm doubts is not run, since anything would pass. */
export async function tryLine(subject: Subject, words: readonly string[], world: World) {
  const { name, real = name, helpers = [], scratch } = subject;
  const [line, realLine] = [name, real].map((start) => [start, ...words.map(quoted)].join(" ")) as [
    string,
    string,
  ];
  const paths = createPathNormalizer({
    flavor: posixPathFlavor,
    fileSystem: nodeFileSystem,
    projectDirectory: world.project,
    homeDirectory: world.home,
  });
  const predicted = await BashProgram.parse(line, paths);
  if (predicted.doubts.length > 0) return undefined;
  const judge = createJudge({ policy: READONLY, normalizer: paths });
  const decision = await judge.decide({ tool: "bash", input: { command: line } });

  const seen = await world.observe(realLine, true);
  const isGit = name.startsWith("git ");
  const own = [basename(real.split(" ")[0] ?? ""), ...helpers];
  const observed = {
    calls: seen.calls,
    programs: seen.programs.filter(
      (one) => !own.includes(one) && !(isGit && /^(git-.*|sh)$/.test(one)),
    ),
    touches: seen.touches.filter(
      (touch) =>
        !isOwnBusiness(touch, isGit, world.project) &&
        !scratch?.test(basename(touch.path)) &&
        !comesWithWrite(touch.path, predicted),
    ),
  };
  // Even a lookup refreshes git's index.
  const changes = seen.touches.filter(
    ({ path, direction }) => direction === "write" && !/\/\.git\/index(\.lock)?$/.test(path),
  );
  const faults = [
    ...surprises(observed, predicted, paths).filter((fault) => fault !== subject.quirk?.fault),
    ...(decision.action === "allow" ? changes : []).map(
      ({ path }) => `perm:readonly let it change ${relative(world.project, path)}`,
    ),
  ];
  return { line: realLine, faults: [...new Set(faults)], touches: seen.touches.length };
}
