import { existsSync } from "node:fs";
import type { LoadedPolicy } from "@perm/host-kit";
import type { PathFlavor } from "@perm/path-flavor";
import { failureText } from "../wording.js";

// No timer fires while the hook's thread is held, so something else keeps the time.

/** All are under the host's limit, after which old versions run the call. */
const TIME_LIMIT_S = { gates: 10, authorizers: 70, all: 75 };

/** By its full name, since a project can set `PATH`. */
const SLEEP = "/bin/sleep";

/** The hook's end closes the input, and the shell then ends its own process group. */
const IN_SHELL = `trap '' PIPE; { ${SLEEP} "$1"; printf '%s\\n' "$2" >&2; kill -9 "$3"; } & read _; kill 0`;

async function byShell(seconds: number, notice: string): Promise<void> {
  const { spawn } = await import("node:child_process");
  spawn("/bin/sh", ["-c", IN_SHELL, "perm", String(seconds), notice, String(process.pid)], {
    detached: true,
    env: {},
    stdio: ["pipe", "ignore", "inherit"],
  }).unref();
}

const IN_THREAD = `
const { workerData: [seconds, notice] } = require("node:worker_threads");
setTimeout(() => {
  try { require("node:fs").writeSync(2, notice + "\\n"); }
  finally { process.kill(process.pid, "SIGKILL"); }
}, seconds * 1000);`;

/** This adds 45% to a call, and the shell 7%. */
async function byThread(seconds: number, notice: string): Promise<void> {
  const { Worker } = await import("node:worker_threads");
  new Worker(IN_THREAD, { eval: true, workerData: [seconds, notice] }).unref();
}

function killAfter(seconds: number, who: string, flavor: PathFlavor): Promise<void> {
  const hasShell = !flavor.matchOptions.windowsSeparators && existsSync(SLEEP);
  const notice = failureText(`${who} gave no answer within ${seconds} s`);
  return (hasShell ? byShell : byThread)(seconds, notice);
}

export async function watchPlugins({ plugins, policy, normalizer }: LoadedPolicy): Promise<void> {
  const slowest = policy.options.authorizerChain?.length ? "authorizers" : "gates";
  if (plugins.length > 0) await killAfter(TIME_LIMIT_S[slowest], "a plugin", normalizer.flavor);
}

export const watchAll = (flavor: PathFlavor): Promise<void> =>
  killAfter(TIME_LIMIT_S.all, "the hook", flavor);
