// What the installed plugin file loads, in OpenCode's own process.
import { fileURLToPath } from "node:url";
import { fieldsOf, isFields, messageOf, textOf, type Fields } from "@perm/gates";
import { createResponder, failureText, inAccount, thisMachine } from "@perm/hook-kit";
import { connectDialog } from "./dialog/ask.js";
import { createContainment } from "./contain.js";
import { OPENCODE } from "./host.js";
import type { Pinned } from "./setup/stub.js";

/** The part of what OpenCode gives a plugin that perm uses. */
interface PluginInput {
  readonly directory: string;
  readonly client?: { readonly tui: { showToast(request: { body: Fields }): Promise<unknown> } };
}

const JUDGED = Symbol.for("perm.judged");
const TOAST_MS = 60_000;

export function createPlugin(
  { directory, client }: PluginInput,
  { program, node, homeDirectory, locations }: Pinned,
) {
  const folders = {
    homeDirectory: inAccount(homeDirectory),
    locations: {
      ...locations,
      configDirectory: inAccount(locations.configDirectory),
      stateDirectory: inAccount(locations.stateDirectory),
    },
  };
  const { contain, enter, tidy } = createContainment(node, tell);
  const respond = createResponder(
    { ...OPENCODE, contain },
    {
      ...thisMachine(folders),
      host: OPENCODE.profile.name,
      profile: OPENCODE.profile,
      program,
      queuePrompts: true,
      programFile: fileURLToPath(import.meta.url),
      // Writing to stderr would tear the interface.
      warn: (message) => {
        tell(`perm: ${message}`);
      },
    },
  );
  const dialogFor = connectDialog();
  let config: Fields = {};
  const agents = new Map<unknown, unknown>();

  function tell(message: string): void {
    const body = { message, variant: "warning", duration: TOAST_MS };
    client?.tui.showToast({ body }).catch(() => undefined);
  }

  return {
    config: (given: Fields) => void (config = given),
    "chat.params"({ sessionID, agent }: Fields): void {
      // A session's title is made up beside its own work.
      if (agent !== "title") agents.set(sessionID, agent);
    },
    /** A throw refuses the call, and the model reads its message. */
    async "tool.execute.before"(call: Fields, { args }: { args: unknown }): Promise<void> {
      // perm may be installed for the user and in the project too.
      if (isFields(args) && JUDGED in args) return;
      const dialog = dialogFor(textOf(fieldsOf(args).command));
      const event = { ...call, args, directory, config, dialog, agent: agents.get(call.sessionID) };
      const { reply } = await respond(event).catch((error: unknown) => ({
        reply: { refusal: failureText(messageOf(error)) },
      }));
      if (reply.refusal?.includes(`${program} approve `)) tell(reply.refusal);
      if (reply.refusal !== undefined) throw new Error(reply.refusal);
      if (!isFields(args)) return;
      enter(textOf(call.callID), args);
      seal(args);
    },
    async "tool.execute.after"(call: Fields): Promise<void> {
      await respond({ ...call, directory, hasRun: true }).catch(() => undefined);
    },
    event({ event }: { event: Fields }): void {
      if (event.type === "session.idle") tidy(fieldsOf(event.properties).sessionID);
    },
  };
}

/** A later plugin could change the call after it was judged. Now that throws, which refuses it. */
function seal(args: Fields): void {
  for (const [key, value] of Object.entries(args)) {
    Object.defineProperty(args, key, {
      configurable: false,
      get: () => value,
      set(next) {
        if (next === value) return;
        throw new Error(failureText(`another plugin changed its "${key}" after it was judged`));
      },
    });
  }
  Object.preventExtensions(Object.defineProperty(args, JUDGED, { value: true }));
}
