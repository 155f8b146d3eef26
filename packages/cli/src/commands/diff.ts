import { callsIn, comparePolicies } from "@perm/host-kit/tools";
import { UsageError } from "@perm/host-kit";
import { ROLE_OPTION } from "../checking/policy-argument.js";
import { defineSubcommand, EXIT } from "../command-line/subcommand.js";
import { callsInFile } from "../history/call-file.js";
import { comparisonJson, comparisonReport } from "../history/comparison.js";
import { isFiltered, LOG_OPTIONS, logEntries } from "../history/log-source.js";
import { FOLDER_OPTIONS, namedPolicy } from "../judging/folders.js";
import { sessionOptions } from "../judging/session-options.js";
import { jsonLine } from "../printing/json.js";
import { briefly } from "../printing/paths.js";
import { withProgress } from "../terminal/progress.js";

const ROWS = 5;

export default defineSubcommand({
  usage: ["OLD NEW [options]", "OLD NEW --calls FILE [options]"],
  about: [
    "Judges the calls in your log under two policies, each a file or a preset, and shows those that would be decided differently, newly allowed ones first. It runs nothing.",
    'A file of calls has one on each line: {"tool","input"}, {"command"} or an entry of the log.',
  ],
  examples: ["perm diff perm:standard team.json --calls calls.jsonl"],
  options: {
    as: { ...ROLE_OPTION, help: ROLE_OPTION.help.replace("the file", "each") },
    calls: { value: "FILE", help: "Replay these calls and not the log. - is standard input" },
    cwd: { ...FOLDER_OPTIONS.cwd, help: "The project for --calls (default: the current folder)" },
    ...LOG_OPTIONS,
    all: { help: `Show every call that changes, and not ${ROWS} for each rule` },
    "exit-code": { help: "Exit with 1 if any decision changes" },
    json: { help: "Print the changes as one line of JSON" },
  },
  maxOperands: 2,
  strayWordHint: "A file of calls goes after --calls.",

  async run({ options, operands }, context) {
    const { stdout, stderr } = context;
    const [before, after] = operands.map((name) => namedPolicy(name, context));
    if (!before || !after) throw new UsageError("Name two policies: the old one, then the new.");
    if (options.calls && (isFiltered(options) || options.log)) {
      throw new UsageError(
        "--calls replays the whole file. The filters and --log are for the log.",
      );
    }
    const session = { ...sessionOptions(options, context), policyRole: options.as };
    const comparison = await withProgress(stderr, (show) => {
      const calls = options.calls
        ? callsInFile(options.calls, context, show)
        : callsIn(logEntries(options, context, { show }));
      return comparePolicies({ before, after }, calls, session);
    });

    const showFile = (file: string) => briefly(file, session);
    const layout = { maxRows: options.all ? Infinity : ROWS, showFile };
    if (options.json) stdout.print([jsonLine(comparisonJson(comparison))]);
    else if (comparison.total > 0) {
      stdout.print(comparisonReport(comparison, layout, stdout));
    }
    // An empty replay must not pass for "nothing changes".
    if (comparison.total === 0) {
      throw new Error(
        `There are no calls to replay in ${options.calls ?? "the log. Give some with --calls FILE"}.`,
      );
    }
    return options["exit-code"] && comparison.shifts.length > 0 ? 1 : EXIT.ok;
  },
});
