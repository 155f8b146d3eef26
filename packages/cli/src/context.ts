import type { Readable } from "node:stream";
import type { PathFlavor } from "@perm/path-flavor";
import type { Output } from "./terminal/output.js";

/** All that a subcommand knows of the process it runs in. */
export interface CliProcess {
  /** This machine's, as Node names it. */
  readonly platform: string;
  readonly flavor: PathFlavor;
  readonly env: Readonly<Record<string, string | undefined>>;
  /** It throws if the folder is gone. */
  readonly cwd: () => string;
  readonly home: () => string;
  readonly stdin: () => Readable & { readonly isTTY?: boolean };
  readonly stdout: Output;
  readonly stderr: Output;
  /** Call it before going through much data: it trades a little speed for a smaller heap. */
  readonly saveMemory: () => void;
}
