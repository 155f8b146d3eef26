import { createPathNormalizer, posixPathFlavor } from "@perm/path-flavor";
import { nodeFileSystem } from "@perm/path-flavor/node";
import { BashProgram } from "../../packages/bash-program/src/index.js";
import { surprises } from "./compare.js";
import { specs } from "./world/stand-ins.js";
import type { World } from "./world/world.js";

const STOPPED_CLOCK = { now: () => 0, at: 1 };

/** GNU `ln -f` first makes its link under a random name, which a glob in another process may catch. */
const SCRATCH_LINK = /\bCu[a-zA-Z\d]{6}\b/;

/**
 * Predicts a program, then runs it. Returns nothing for one that lists a folder outside the world, or
 * meets a scratch link.
 */
export async function tryProgram(program: string, world: World, traced: boolean) {
  const listed: string[] = [];
  const paths = createPathNormalizer({
    flavor: posixPathFlavor,
    projectDirectory: world.project,
    homeDirectory: world.home,
    fileSystem: {
      ...nodeFileSystem,
      readDirectory(folder) {
        listed.push(folder);
        return nodeFileSystem.readDirectory(folder);
      },
    },
  });
  const predicted = await BashProgram.parse(program, paths, {
    specs,
    dialect: world.shell,
    deadline: STOPPED_CLOCK,
  });
  if (listed.some((folder) => !posixPathFlavor.isWithin(folder, world.root))) return undefined;
  const real = await world.observe(program, traced && world.canTrace);
  if (real.calls.flat().some((word) => SCRATCH_LINK.test(word))) return undefined;
  return { predicted, real, surprises: surprises(real, predicted, paths) };
}
