import { homedir } from "node:os";
import { setFlagsFromString } from "node:v8";
import { pathFlavorForPlatform } from "@perm/path-flavor";
import { aboutPerm } from "./command-line/help.js";
import { EXIT } from "./command-line/subcommand.js";
import type { CliProcess } from "./context.js";
import { createOutput } from "./terminal/output.js";

const { platform, env } = process;
const context: CliProcess = {
  platform,
  flavor: pathFlavorForPlatform(platform),
  env,
  cwd: () => process.cwd(),
  home: homedir,
  stdin: () => process.stdin,
  stdout: createOutput(process.stdout, env),
  stderr: createOutput(process.stderr, env),
  saveMemory() {
    // On a large machine V8 lets a heap grow fourfold, which cost a report 120 MB.
    setFlagsFromString("--heap-growing-percent=30");
  },
};

// Programs read our standard output, so a plugin's chatter must stay out of it.
console.log = console.info = console.debug = console.error;

// An end that we did not choose must not look like an allow, even a plugin's `process.exit(0)`.
process.on("exit", () => (process.exitCode = EXIT.error));

/** It brings in most of perm, which the overview and the version do without. */
const loadDispatch = () => import("./command-line/dispatch.js");

async function show(lines: readonly string[]): Promise<number> {
  try {
    context.stdout.print(lines);
    await context.stdout.flush();
    return EXIT.ok;
  } catch (error) {
    return (await loadDispatch()).reportFailure(error, context);
  }
}

async function run(words: readonly string[]): Promise<number> {
  const { dispatch, reportFailure } = await loadDispatch();
  process.on("uncaughtException", (error) => process.exit(reportFailure(error, context)));
  return dispatch(words, context);
}

const words = process.argv.slice(2);
const about = aboutPerm(words, context.stdout);
const code = await (about ? show(about) : run(words));
await context.stderr.flush().catch(() => undefined);
// A plugin may have left a timer, a socket or a listener of its own.
process.removeAllListeners("exit");
process.exit(code);
