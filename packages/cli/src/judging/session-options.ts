import { fileURLToPath } from "node:url";
import { HOST_PROFILES, policySourcesOf, type SessionOptions } from "@perm/host-kit";
import type { CliProcess } from "../context.js";
import { localFolders, type FolderValues } from "./folders.js";

const PROFILES = Object.values(HOST_PROFILES);

/** Whether a variable would lead back to the real home's files. */
const isPerUser = (name: string) =>
  /^(XDG_\w+|(LOCAL)?APPDATA)$/i.test(name) ||
  PROFILES.some(({ movedBy }) => movedBy === name.toUpperCase());

/** This machine and project, as `@perm/host-kit` takes them. */
export function sessionOptions(
  given: FolderValues & { readonly host?: string },
  context: CliProcess,
): SessionOptions {
  const folders = localFolders(given, context);
  const environment =
    given.home === undefined
      ? context.env
      : Object.fromEntries(Object.entries(context.env).filter(([name]) => !isPerUser(name)));
  const machine = { ...folders, flavor: context.flavor, environment };
  return {
    ...machine,
    host: "cli",
    // The command line speaks for no one host, so it knows the agents of them all.
    agentDirectories: policySourcesOf(PROFILES.toReversed(), machine).agentDirectories,
    fallbackPolicies: policySourcesOf(
      PROFILES.filter(({ name }) => name === given.host?.toLowerCase()),
      machine,
    ).fallbackPolicies,
    programFile: fileURLToPath(import.meta.url),
  };
}
