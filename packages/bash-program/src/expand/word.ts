import type { Value, Word } from "@perm/command-effects";
import {
  ANY_WORDS,
  ANYTHING,
  concat,
  known,
  NUMBER,
  textOf,
  withinLimits,
} from "@perm/command-effects/reader";
import { inBackground } from "../interpret/concurrency.js";
import { doubt, doubtNul, isZsh } from "../interpret/scope.js";
import { outputsInWord, outputsOf } from "../interpret/subshell.js";
import { NOTHING, withOutput } from "../state/state.js";
import { DEFAULT_IFS, scalarOf } from "../state/variables.js";
import { unmasked } from "../syntax/qualifiers.js";
import type { Part, SyntaxWord } from "../syntax/tree.js";
import { checkZshWord } from "../zsh/commands.js";
import { valueOfZshWord, valuesOfZshWord } from "../zsh/words.js";
import { evaluateArithmeticWord } from "./arithmetic.js";
import { expandBraces, isReadAfresh } from "./braces.js";
import type { Expansion, Piece } from "./expansion.js";
import { wordsOfField } from "./field.js";
import { expandParameter } from "./parameter.js";
import { noteArithmetic, noteParameter, traced, wordOf } from "./provenance.js";
import { splitFields } from "./split.js";
import { bareText, tildeRuleFor, type TildeRule } from "./tilde.js";

const EXPANDS = /[{~*?[(\uE000]|^=/;

/** What bash passes for `<(…)`: a device, whatever its number. */
const PIPE_PATH = known("/dev/fd/63");

/** Full expansion, as for a command's arguments: braces, substitutions, splitting and globs. */
export function expandWords(
  words: readonly SyntaxWord[],
  expansion: Expansion,
  tildes?: TildeRule,
): Word[] {
  const expanded: Word[] = [];
  for (const word of words) {
    const span = enter(word, expansion);
    const [first] = word.parts;
    if (word.parts.length === 1 && first?.type === "text") {
      if (first.quoted || !EXPANDS.test(first.text)) {
        expanded.push({ kind: "known", text: first.text, span });
        continue;
      }
    }
    const { analysis } = expansion.scope;
    const values = withinLimits(analysis, span, () => {
      const all = traced(word, expansion, () =>
        valuesOfWord(word, tildes ?? tildeRuleFor(word.parts), expansion),
      );
      analysis.budget.spendWords(all.length - 1);
      return all;
    });
    for (const value of values ?? [ANY_WORDS]) expanded.push(wordOf(value, expansion));
  }
  return expanded;
}

/** Expansion to a single value, as in an assignment: no braces, splitting or globs. */
export function expandToValue(word: SyntaxWord, rule: TildeRule, expansion: Expansion): Value {
  enter(word, expansion);
  return traced(word, expansion, () =>
    isZsh(expansion.scope)
      ? valueOfZshWord(word.parts, rule, expansion)
      : joinPieces(piecesOf(word.parts, rule, expansion)),
  );
}

export function joinPieces(pieces: readonly Piece[]): Value {
  const values = pieces.map((piece) => {
    if (piece.mode === "break") return piece.joiner;
    const { value } = piece;
    if (value.kind === "known" || !value.many) return value;
    return value.bound.kind === "files" ? { ...value, many: false } : ANYTHING;
  });
  return values.length === 0 ? NOTHING : values.reduce(concat);
}

export function piecesOf(parts: readonly Part[], rule: TildeRule, expansion: Expansion): Piece[] {
  const pieces = parts.flatMap((part, index): Piece[] => {
    if (part.type !== "text") return piecesOfExpansion(part, expansion);
    if (part.quoted) return [{ mode: "quoted", value: known(part.text) }];
    const place = { isFirst: index === 0, isLast: index === parts.length - 1, rule };
    if (!isZsh(expansion.scope)) return bareText(part.text, place, expansion);
    return bareText(unmasked(part.text), place, expansion);
  });
  for (const piece of pieces) {
    if (piece.mode === "break") continue;
    const { value } = piece;
    const length =
      value.kind === "known" ? value.text.length : (value.prefix + value.suffix).length;
    const { budget } = expansion.scope.analysis;
    budget.spendCharacters(length + 1);
    // Splitting looks at every character.
    budget.spend(1 + (length >> (piece.mode === "quoted" ? 8 : 2)));
  }
  return pieces;
}

/** `undefined` when IFS is unknown. */
export function ifsOf({ state, scope }: Expansion): string | undefined {
  const ifs = textOf(scalarOf(state, "IFS", scope.analysis.paths) ?? known(DEFAULT_IFS));
  // To zsh, a blank that is given twice separates as a comma would.
  return isZsh(scope) && /(\s)\1/.test(ifs ?? "") ? undefined : ifs;
}

function enter(word: SyntaxWord, expansion: Expansion) {
  const { origin } = expansion.scope;
  expansion.span = origin.locate(word.span);
  if (isZsh(expansion.scope)) checkZshWord(word, expansion);
  return expansion.span;
}

function valuesOfWord(word: SyntaxWord, tildes: TildeRule, expansion: Expansion): Value[] {
  const { scope, state, span } = expansion;
  if (isZsh(scope))
    return unlessVanished(word.parts, valuesOfZshWord(word.parts, expansion), expansion);
  const braced = state.options.has("braceexpand")
    ? expandBraces(word.parts, scope.analysis.budget)
    : undefined;
  return (braced ?? [word.parts]).flatMap((parts) => {
    const pieces = piecesOf(parts, braced ? "word" : tildes, expansion);
    if (braced && isReadAfresh(parts, scope.origin.source.slice(...word.span))) {
      doubt(scope, "syntax", "These braces build an expansion that is not written out.", span);
      return [ANY_WORDS];
    }
    const fields = splitFields(pieces, ifsOf(expansion));
    const values = fields.flatMap((field) => wordsOfField(field, expansion));
    return unlessVanished(parts, values, expansion);
  });
}

const unlessVanished = (parts: readonly Part[], values: Value[], expansion: Expansion) =>
  mayVanish(parts, values) ? expansion.choose([values, []], [ANY_WORDS]) : values;

/** An empty `"$@"` takes other empty expansions in the same quotes with it. */
function mayVanish(parts: readonly Part[], [only, ...more]: readonly Value[]): boolean {
  if (parts.length < 2 || !only || more.length > 0) return false;
  const text = only.kind === "known" ? only.text : only.prefix + only.suffix;
  return (
    text === "" &&
    parts.some((part) => part.type === "parameter" && (part.name === "@" || part.subscript))
  );
}

function piecesOfExpansion(part: Exclude<Part, { type: "text" }>, expansion: Expansion): Piece[] {
  const { scope, state } = expansion;
  if (part.type === "process") {
    const stdin = part.operator === ">" ? ANYTHING : undefined;
    inBackground(scope, () =>
      stdin ? outputsOf(part.body, state, scope, stdin) : outputsInWord(part.body, state, scope),
    );
    // `>(…)` prints where the shell does.
    if (stdin) expansion.state = withOutput(state, ANYTHING);
    return [{ mode: "quoted", value: PIPE_PATH }];
  }
  const mode = part.quoted ? "quoted" : "expanded";
  switch (part.type) {
    case "parameter":
      noteParameter(part, expansion);
      return expandParameter(part, expansion);
    case "command": {
      const outputs = outputsInWord(part.body, state, scope);
      const printed = expansion.choose(
        part.quoted ? outputs.flatMap(inOneWord) : outputs,
        ANYTHING,
      );
      if (!isZsh(scope)) return [{ mode, value: substituted(printed, part.quoted) }];
      if (printed.kind === "known") doubtNul(printed, scope, expansion.span);
      const value = substituted(printed, part.quoted);
      return [{ mode: part.quoted ? "quoted" : "split", value }];
    }
    case "arithmetic":
      noteArithmetic(part.expression, expansion);
      evaluateArithmeticWord(part.expression, expansion);
      return [{ mode, value: NUMBER }];
    case "opaque":
      return [{ mode, value: ANYTHING }];
  }
}

/** Of a list of files, quotes may hold one name, or make one long name of them all. */
function inOneWord(printed: Value): Value[] {
  if (printed.kind === "known" || !printed.many || printed.bound.kind !== "files") return [printed];
  const { roots, tree } = printed.bound;
  const lines = roots.map((root) => printed.prefix + root + printed.suffix);
  return tree.maxDepth === 0 && lines.length > 1 ? [printed, known(lines.join("\n"))] : [printed];
}

/** `$( )` drops NUL bytes and trailing newlines, and in quotes keeps all lines in one word. */
function substituted(printed: Value, quoted: boolean): Value {
  if (printed.kind === "unknown") return quoted ? { ...printed, many: false } : printed;
  const text = printed.text.replaceAll("\0", "");
  let end = text.length;
  while (text[end - 1] === "\n") end--;
  return known(text.slice(0, end));
}
