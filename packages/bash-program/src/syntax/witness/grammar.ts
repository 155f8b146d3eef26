import { BudgetSpent, type RunsOut } from "@perm/command-effects/reader";
import type { Parser, Tree } from "web-tree-sitter";
import type { Outline, SeenCommand, Token } from "./cursor.js";
import { unoptimised } from "./unoptimised.js";

/** Ends a first reading, so that the grammar can be loaded for a second. */
export class GrammarNeeded extends Error {}

/** The nodes whose extent unbash must agree with. */
const COMPARED = [
  "command",
  "subshell",
  "test_command",
  "if_statement",
  "case_statement",
  "while_statement",
  "for_statement",
  "c_style_for_statement",
];

const STEPS_TO_START = 30;
/** tree-sitter reports its progress after a fixed number of operations. */
const STEPS_PER_REPORT = 150;

let parser: Parser | undefined;
let loading: Promise<void> | undefined;

/** Loads tree-sitter and its bash grammar, once. After a failure, the next call tries again. */
export function loadGrammar(): Promise<void> {
  loading ??= load().catch((cause: unknown) => {
    loading = undefined;
    throw new Error(`the bash grammar could not be loaded: ${String(cause)}`, { cause });
  });
  return loading;
}

async function load(): Promise<void> {
  const { Language, Parser } = await import("web-tree-sitter");
  // A build or a bundle has the file beside it. The source takes it from the grammar's package.
  const here = import.meta.url;
  const folder = here.endsWith(".ts") ? "../../../node_modules/tree-sitter-bash" : ".";
  parser = await unoptimised(async () => {
    await Parser.init();
    const language = await Language.load(new URL(`${folder}/tree-sitter-bash.wasm`, here));
    const ready = new Parser().setLanguage(language);
    // V8 settles how to compile a function when it first runs.
    ready.parse("if a; then b; fi\n")?.delete();
    return ready;
  });
}

/** Has tree-sitter find the structure in an outline, which `text` spells, and marks it. */
export function parseOutline(outline: Outline, text: string, runsOut: RunsOut): SeenCommand[] {
  const tree = parse(text, runsOut);
  try {
    return markStructure(tree, outline);
  } finally {
    tree.delete();
  }
}

function parse(text: string, runsOut: RunsOut): Tree {
  if (!parser) throw new GrammarNeeded();
  const tree = runsOut(STEPS_TO_START)
    ? null
    : parser.parse(`${text}\n`, null, { progressCallback: () => runsOut(STEPS_PER_REPORT) });
  if (tree) return tree;
  // A cancelled parse would otherwise go on in the next call.
  parser.reset();
  throw new BudgetSpent();
}

function markStructure({ rootNode }: Tree, { tokens, cursor }: Outline): SeenCommand[] {
  const tokenAt: Token[] = [];
  for (const token of tokens) for (let i = 0; i <= token.spelling.length; i++) tokenAt.push(token);
  if (rootNode.hasError)
    cursor.report("this is not valid bash", tokens[0]?.start ?? 0, tokens.at(-1)?.end);
  const commands: SeenCommand[] = [];
  for (const node of rootNode.descendantsOfType(COMPARED)) {
    const start = tokenAt[node.startIndex]?.start;
    const end = tokenAt[node.endIndex - 1]?.end;
    if (start === undefined || end === undefined) continue;
    if (node.type === "command") commands.push(cursor.markCommand(start, end));
    else cursor.mark("compound", start, end);
  }
  return commands;
}
