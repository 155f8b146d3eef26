import { UsageError } from "@perm/host-kit";
import { defineSubcommand, EXIT } from "../command-line/subcommand.js";
import { runBatch, timed } from "../judging/batch.js";
import { CALL_OPTIONS, CALL_USAGE, callFrom, QUOTING_HINT } from "../judging/call.js";
import { isBroken, openPolicy, POLICY_OPTIONS } from "../judging/open-policy.js";
import { decisionJson, jsonLine } from "../printing/json.js";
import { verdict } from "../printing/verdict.js";

export default defineSubcommand({
  usage: [...CALL_USAGE, "[options] --batch"],
  about: [
    "Prints the verdict on one line, and exits with 0 for allow, 1 for deny, 3 for ask, or 2 for a wrong command line or a broken policy. It runs nothing, logs nothing and asks nobody.",
    'With --batch, each line of standard input is a call, {"tool","input"}, and gets one line of output, {"action","reason","findings","micros"}. A bad line gets a deny, and the exit code is 0.',
  ],
  examples: [
    `perm check --json --tool write --input '{"path":"src/a.ts"}'`,
    "perm check --batch --policy team.json < calls.jsonl",
  ],
  options: {
    ...CALL_OPTIONS,
    json: { help: "Print the decision as one line of JSON" },
    batch: { help: "Decide one call for each line of standard input" },
    ...POLICY_OPTIONS,
  },
  maxOperands: 1,
  strayWordHint: QUOTING_HINT,

  async run(given, context) {
    const { options, operands } = given;
    if (options.batch) {
      if ((operands[0] ?? options.tool ?? options.input) !== undefined) {
        throw new UsageError("--batch reads its calls from standard input: < calls.jsonl");
      }
      const forEveryCall = { agent: options.agent, dialect: options.shell };
      await runBatch(openPolicy(options, context), forEveryCall, context);
      return EXIT.ok;
    }

    const call = { ...(await callFrom(given, context)), agent: options.agent };
    const loaded = await openPolicy(options, context)();
    const [decision, micros] = await timed(() => loaded.judge.decide(call));
    context.stdout.print(
      options.json ? [jsonLine(decisionJson(decision, micros))] : verdict(decision, context.stdout),
    );
    return isBroken(loaded) ? EXIT.error : EXIT[decision.action];
  },
});
