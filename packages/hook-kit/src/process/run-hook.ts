import { basename, dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { fieldsOf, isFields, type Fields } from "@perm/gates";
import { withUserFolder, type HostProfile } from "@perm/host-kit";
import type { HookContext, HookHost, Ruling } from "../host.js";
import { createResponder } from "../respond.js";
import { thisMachine } from "../root.js";
import { inAccount } from "../start/account.js";
import { ANSWERED, readArguments, REPLY_DESCRIPTOR, type HookArguments } from "./arguments.js";
import { blockByDefault, fail, finish, replyOnFailure } from "./fail-closed.js";
import { contextFor, stepsAside } from "./guests.js";
import { readInput, writeLine } from "./stdio.js";
import { watchAll, watchPlugins } from "./watchdog.js";

/**
 * Answers the event on standard input, and exits. `script` is the file that the host started.
 * `onAnswered` is told what kind of work that was.
 */
export function runHook(host: HookHost, script: string, onAnswered?: (kind: string) => void): void {
  blockByDefault();
  async function answer() {
    const given = readArguments(process.argv.slice(2), host.profile);
    const write = (reply: object) => {
      writeLine(given.guarded ? REPLY_DESCRIPTOR : 1, JSON.stringify(reply));
    };
    const event = readEvent();
    const { reply, ruling } = await serve(
      host,
      contextOf(host.profile, given, script),
      event,
      write,
    );
    write(reply);
    onAnswered?.([ruling?.action, holdsCommand(event)].join());
    finish(given.guarded ? ANSWERED : 0);
  }
  answer().catch(fail);
}

/** Answers in the words of whichever host sent the event. */
async function serve(
  owner: HookHost,
  own: HookContext,
  event: Fields,
  write: (reply: object) => void,
): Promise<{ reply: object; ruling?: Ruling }> {
  const guest = await owner.guestIn?.(event, own);
  const [host, hook] = guest ? [guest.host, contextFor(guest, own)] : [owner, own];
  if (host.readsOnlyReply) {
    replyOnFailure((reason) => {
      write(host.encode({ action: "deny", reason }, event));
    });
  }
  if (host.opensOnTimeout) await watchAll(hook.flavor);
  if (await stepsAside(host, event, hook, guest)) {
    return { reply: host.encode({ action: "abstain", reason: "" }, event) };
  }
  return createResponder(host, hook, watchPlugins)(event);
}

/** From the command line, which a project cannot change, and only then from the environment. */
function contextOf(profile: HostProfile, given: HookArguments, script: string): HookContext {
  const [home, configDirectory, stateDirectory, hostDirectory] = [
    given.home,
    given.configDirectory,
    given.stateDirectory,
    given.hostDirectory,
  ].map(inAccount);
  const locations = { configDirectory, stateDirectory, managedPolicy: given.managedPolicy };
  const machine = thisMachine({ homeDirectory: home, locations });
  return {
    ...machine,
    host: profile.name,
    profile: hostDirectory === undefined ? profile : withUserFolder(profile, hostDirectory),
    program: given.program ?? `perm-${profile.name}`,
    tightenOnly: given.tightenOnly,
    skipPrompts: given.skipPrompts,
    leaveUnmatched: given.leaveUnmatched,
    protectedPaths: codeOf(script),
    launch: {
      flavor: machine.flavor,
      node: process.execPath,
      nodeFlags: process.execArgv,
      script,
      given,
    },
  };
}

/** The hook's own files, and those of the bundle that it may share with others. */
function codeOf(script: string): string[] {
  const [own, shared] = [dirname(script), dirname(fileURLToPath(import.meta.url))];
  const scope = /^.*[/\\]node_modules[/\\]@perm(?=[/\\])/.exec(script)?.[0];
  if (own === shared) return [scope ?? own];
  // The link that leads from one to the other is in the package's own folder.
  return [scope ?? (basename(own) === "dist" ? dirname(own) : own), shared];
}

function readEvent(): Fields {
  const text = readInput().trim();
  if (text === "") throw new Error("the hook's input is empty");
  let event: unknown;
  try {
    event = JSON.parse(text);
  } catch {
    throw new Error("the hook's input is not JSON");
  }
  if (isFields(event)) return event;
  throw new Error("the hook's input is not a JSON object");
}

const holdsCommand = (event: Fields) =>
  Object.values(event).some((value) => "command" in fieldsOf(value));
