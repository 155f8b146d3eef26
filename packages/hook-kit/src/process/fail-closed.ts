import { messageOf } from "@perm/gates";
import { failureText } from "../wording.js";
import { writeLine } from "./stdio.js";

/** The one exit code that blocks in every host. */
const BLOCK = 2;

let isDone = false;
let alsoReply: ((reason: string) => void) | undefined;

/** For a host that shows no stderr: `reply` is given the reason of any failure from here on. */
export function replyOnFailure(reply: (reason: string) => void): void {
  alsoReply = reply;
}

export function finish(code: number): never {
  isDone = true;
  // A plugin's own listener could change the code.
  process.removeAllListeners("exit");
  process.exit(code);
}

export function fail(error: unknown): never {
  try {
    const reason = failureText(messageOf(error));
    writeLine(2, reason);
    alsoReply?.(reason);
  } finally {
    finish(BLOCK);
  }
}

/** From here on, every way for the process to end but `finish` blocks the call. */
export function blockByDefault(): void {
  // A plugin's output in front of the reply would void it.
  Object.defineProperty(process, "stdout", { get: () => process.stderr });
  process.on("uncaughtException", fail);
  process.on("exit", () => {
    if (!isDone) fail("the hook ended before it had decided");
  });
}
