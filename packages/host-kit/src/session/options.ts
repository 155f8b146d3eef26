import type { Plugin } from "@perm/gates";
import type { PathNormalizerOptions } from "@perm/path-flavor";
import type { PolicyOptions } from "@perm/rules";
import type { HostProfile } from "../hosts/profile.js";
import type { Machine } from "../machine/locations.js";
import type { PolicyRole, PolicySources } from "../policy/sources.js";

export interface SessionOptions extends Machine, PolicySources {
  /** Absolute: the boundary, and where `.perm/` is looked for. */
  readonly projectDirectory: string;
  /** Absolute folders that the user has told the host to work in as well. */
  readonly addedDirectories?: readonly string[];
  /** For the log and for prompts: `pi`, `claude`, `mcp`. */
  readonly host: string;
  /** What the user types to reach `approve` and `trust`, for messages. `perm` when absent. */
  readonly program?: string;
  /** Processes that give the same host and id share their grants. A new one when absent. */
  readonly sessionId?: string;
  /** For a subagent: that session's grants count here too, and `ask: "parent"` goes to it. */
  readonly parentSessionId?: string;
  /** A host that perm does not ship, or one whose folders have moved. Its files are protected too. */
  readonly profile?: HostProfile;
  /** Such as `installedCode(…)`. perm's own files, and those of every host's profile, are added. */
  readonly protectedPaths?: readonly string[];
  /** A file of the running program. Its `installedCode` is protected, and not listed until a call writes. */
  readonly programFile?: string;
  /** The host's own files, which its reading tools may open without a prompt. */
  readonly infrastructureReadPaths?:
    readonly string[] | ((options: PolicyOptions) => readonly string[]);
  /** The host's own, before those that policies list. */
  readonly plugins?: readonly Plugin[];
  /** Shows prompts one at a time and in order, and skips any that an earlier answer has covered. */
  readonly queuePrompts?: boolean;
  /** The user has told the host not to trust this project, so its files only tighten, pinned or not. */
  readonly distrustProject?: boolean;
  /** The layer that `policyFile` stands for. The user's when absent. */
  readonly policyRole?: PolicyRole;
  /** Judges calls as another machine would. Policies and state stay on this one. */
  readonly judgeAs?: Partial<Omit<PathNormalizerOptions, "infrastructureReadPaths">>;
  /** Gets each message once, safe to print. They go to stderr when absent. */
  readonly warn?: (message: string) => void;
  /** The clock, in milliseconds. */
  readonly now?: () => number;
}
