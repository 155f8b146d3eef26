import { join } from "node:path";
import type { OwnPrograms } from "@perm/gates";
import { hostPaths, type HostProfile } from "../hosts/profile.js";
import { HOST_PROFILES } from "../hosts/profiles.js";
import { locate } from "../machine/locations.js";
import { installedCode } from "../machine/packages.js";
import { candidates, defaultBeside } from "../policy/sources.js";
import type { LiveSession } from "./live-session.js";

const profilesOf = ({ options: { profile } }: LiveSession): HostProfile[] => [
  ...Object.values(HOST_PROFILES),
  ...(profile ? [profile] : []),
];

export const ownPrograms = (live: LiveSession): OwnPrograms => ({
  adapters: profilesOf(live).map(({ name }) => `perm-${name}`),
  hosts: profilesOf(live).flatMap(({ programs }) => programs),
});

/** Another host may run without this one's environment, and so use the usual folders. */
const usualFor = ({ options }: LiveSession) => ({
  ...options,
  ...options.judgeAs,
  environment: {},
  locations: {},
});

export const transcriptsToProtect = (live: LiveSession) =>
  profilesOf(live).flatMap((profile) => {
    const { transcripts } = profile;
    if (!transcripts) return [];
    const folders = [live.options, usualFor(live)].flatMap(
      (machine) => hostPaths(profile, [transcripts.folder], machine).user,
    );
    return [...new Set(folders)].map((folder) => ({ ...transcripts, folder }));
  });

/**
 * All that could switch perm off in any host. Creating a file there is a change too. `projects`
 * are the folders in which a host could be started.
 */
export function pathsToProtect(
  live: LiveSession,
  loadedFiles: readonly string[],
  projects: readonly string[],
): string[] {
  const { options, places } = live;
  const usual = usualFor(live);
  const own = [places.locations, locate(usual)].flatMap((at) => [
    at.configDirectory,
    at.stateDirectory,
    at.managedPolicy,
    defaultBeside(at.managedPolicy),
  ]);
  const hosts = profilesOf(live).flatMap((profile) => {
    const { controlFiles, agentFolders = [], fallbackPolicies = [] } = profile;
    const paths = [...controlFiles, ...agentFolders, ...fallbackPolicies];
    return [options, usual].map((machine) => hostPaths(profile, paths, machine));
  });
  const inProject = [".perm", ...new Set(hosts.flatMap(({ project }) => project))];
  const others = [...new Set(projects)].filter((folder) => folder !== places.project);
  const { userFallbacks, projectFallbacks, userAgents, projectAgents } = candidates(places);
  const packages = loadedFiles.map(
    (file) => /^.*[/\\]node_modules[/\\](@[^/\\]+[/\\])?[^/\\]+/.exec(file)?.[0] ?? file,
  );
  return [
    ...new Set([
      ...own,
      ...hosts.flatMap(({ user }) => user),
      ...inProject,
      ...others.flatMap((folder) => inProject.map((path) => join(folder, path))),
      ...userFallbacks,
      ...projectFallbacks,
      // The first of each lies in a folder that is protected already.
      ...userAgents.slice(1),
      ...projectAgents.slice(1),
      ...packages,
      ...(options.protectedPaths ?? []),
      ...(options.programFile ? installedCode(options.programFile) : []),
    ]),
  ];
}
