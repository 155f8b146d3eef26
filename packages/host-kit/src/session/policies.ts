import { createJudge, type Facts, type Judge, type JudgeOptions } from "@perm/gates";
import { createPathNormalizer, type PathNormalizer } from "@perm/path-flavor";
import { nodeFileSystem } from "@perm/path-flavor/node";
import type { Policy } from "@perm/rules";
import { machineFacts } from "../facts/machine-facts.js";
import { createDiskView } from "../files/disk-view.js";
import { loadLayers, type LoadedLayer, type PluginStatus } from "../policy/load.js";
import type { LiveSession } from "./live-session.js";
import { ownPrograms, pathsToProtect, transcriptsToProtect } from "./protection.js";

/** The policy as it stood at one moment. */
export interface LoadedPolicy {
  readonly policy: Policy;
  readonly layers: readonly LoadedLayer[];
  readonly plugins: readonly PluginStatus[];
  /** It knows no grants, and never reloads, logs or asks. */
  readonly judge: Judge;
  readonly normalizer: PathNormalizer;
  /** Absent when calls are judged as another machine would. */
  readonly facts?: Facts;
  /** What only a person may let the agent change or run. Relative paths start from the project. */
  readonly protection: Required<Pick<JudgeOptions, "protectedPaths" | "ownPrograms">>;
}

export async function loadOnce(
  live: LiveSession,
  agent?: string,
  disk = createDiskView(),
  drafts?: ReadonlyMap<string, string>,
): Promise<LoadedPolicy> {
  const { options } = live;
  const { flavor, projectDirectory, homeDirectory, infrastructureReadPaths: given } = options;
  const { policy, layers, plugins, pluginStatus, files, repository } = await loadLayers(
    live,
    { disk, drafts, homeDirectory },
    agent,
  );
  const addedDirectories = (options.addedDirectories ?? []).map((folder) =>
    createDiskView().realPath(folder),
  );
  const workspace = {
    repository: repository.repository,
    checkouts: repository.checkouts,
    addedDirectories,
  };
  const normalizer = createPathNormalizer({
    flavor,
    projectDirectory,
    homeDirectory,
    fileSystem: nodeFileSystem,
    // Another machine has none of this one's folders.
    ...(options.judgeAs ?? { workspace }),
    infrastructureReadPaths: typeof given === "function" ? given(policy.options) : given,
  });
  const loadedFiles = [...files, ...disk.links()];
  const projects = repository.levels.flatMap((level) => repository.twinsOf(level));
  let guarded: readonly string[] | undefined;
  const protection = {
    // Listing them adds 10% to `perm check`, and only a write needs them.
    get protectedPaths() {
      return (guarded ??= pathsToProtect(live, loadedFiles, [...projects, ...addedDirectories]));
    },
    ownPrograms: ownPrograms(live),
  };
  const isElsewhere = normalizer.flavor !== flavor || normalizer.fileSystem !== nodeFileSystem;
  const facts = isElsewhere ? undefined : machineFacts(options, normalizer);
  const transcripts = transcriptsToProtect(live);
  const judge = createJudge({
    ...{ policy, normalizer, plugins, facts, transcripts, ownPrograms: protection.ownPrograms },
    get protectedPaths() {
      return protection.protectedPaths;
    },
  });
  return { policy, layers, plugins: pluginStatus, judge, normalizer, facts, protection };
}
