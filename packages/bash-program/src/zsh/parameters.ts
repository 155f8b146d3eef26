import type { Value } from "@perm/command-effects";
import { ANY_WORDS, ANYTHING, isMany, known, single, textOf } from "@perm/command-effects/reader";
import { evaluateArithmetic } from "../expand/arithmetic.js";
import type { Expansion, Piece } from "../expand/expansion.js";
import { applyOperator } from "../expand/operators.js";
import {
  itemAt,
  lengthOf,
  parameterNamed,
  piecesOfSelection,
  withDefault,
  type Selection,
} from "../expand/parameter.js";
import { ifsOf, joinPieces, piecesOf } from "../expand/word.js";
import { variableAt } from "../interpret/assign.js";
import { doubt } from "../interpret/scope.js";
import type { ParameterPart, SyntaxWord } from "../syntax/tree.js";
import { fail, piecesOfZshOperand } from "./words.js";

const UNKNOWN: Selection = { items: [ANYTHING] };
const UNKNOWN_LIST: Selection = { items: [ANY_WORDS], all: "@" };

export function expandZshParameter(part: ParameterPart, expansion: Expansion): Piece[] {
  const { sigil, operator = "", quoted } = part;
  const pieces = (chosen: Selection) => piecesOfSelection(chosen, quoted, expansion);
  const selection = selectionOf(part, expansion);
  if (sigil === "!" || /^[\^,@*]/.test(operator) || (sigil && operator)) {
    // Most of these are bash's own, and an error to zsh.
    for (const { parts } of part.operands) piecesOf(parts, "none", expansion);
    fail(expansion);
    return pieces(UNKNOWN_LIST);
  }
  if (sigil) return pieces({ items: [lengthOf(selection)] });
  if (operator === "") return pieces(selection);
  if (operator === ":") return pieces(sliced(part, selection, expansion));
  // In double quotes, an array is joined before an operator works on it.
  const subject =
    quoted && selection.all === "*" && selection.items.length > 0
      ? { items: [joinPieces(pieces(selection))] }
      : selection;
  if (/^:?[-=+?]$/.test(operator)) {
    if (operator.endsWith("?")) expansion.scope.abort(expansion.state);
    const result = withDefault(part, subject, expansion);
    // The two shells differ on when an array with nothing in it is missing, and so does an item.
    const isSure = !(subject.all ?? part.subscript) || subject.items.some((item) => textOf(item));
    return isSure
      ? result
      : expansion.choose(
          [
            result,
            pieces(subject),
            pieces({ items: [known("")] }),
            piecesOfZshOperand(part.operands[0]?.parts ?? [], expansion),
          ],
          pieces(UNKNOWN_LIST),
        );
  }
  const edited = applyOperator(part, subject, expansion);
  const source = part.operands.map(({ span }) => expansion.scope.origin.source.slice(...span));
  const [pattern = "", replacement = ""] = source;
  // To bash an empty pattern matches nowhere, and to zsh everywhere.
  const mayBeEmpty =
    operator.startsWith("/") &&
    (part.operands[0]?.parts ?? []).every(({ type }) => type !== "text") &&
    edited.items.every((item, at) => textOf(item) === textOf(subject.items[at]));
  const isShared =
    !mayBeEmpty &&
    !/[(|<]|^[#%]|\[:[A-Z]/.test(pattern) &&
    !/['"\\~=]/.test(replacement) &&
    !(
      operator.startsWith("/") &&
      ((/^$|[*$'"]/.test(pattern) && subject.items.length === 0) || /['"]/.test(pattern))
    );
  return pieces(
    isShared
      ? edited
      : { ...edited, items: edited.items.map((item) => (isMany(item) ? item : ANYTHING)) },
  );
}

/** zsh neither splits nor globs a value, unless the user's options say so. Empty words go. */
export function piecesOfZshValues({ items, all }: Selection, expansion: Expansion): Piece[] {
  const ifs = ifsOf(expansion);
  const isAffected = (item: Value) =>
    item.kind === "known" &&
    (ifs === undefined ||
      /[*?[]/.test(item.text) ||
      Array.from(ifs).some((one) => item.text.includes(one)));
  if (items.some(isAffected)) expansion.splitsValues ??= expansion.choose([false, true], undefined);
  const joiner = ifs === undefined ? ANYTHING : known(ifs.slice(0, 1));
  return (all ? items : items.slice(0, 1)).flatMap((item, index): Piece[] => {
    const splits = isAffected(item)
      ? expansion.splitsValues
      : item.kind === "unknown" || item.text === "";
    const isWhole = item.kind === "unknown" && !item.many && item.bound.kind === "files";
    const piece: Piece = {
      mode:
        splits === false || (isWhole && expansion.choose([true, false], false))
          ? "quoted"
          : "expanded",
      value: splits === undefined ? ANYTHING : item,
    };
    return index > 0 ? [{ mode: "break", joiner }, piece] : [piece];
  });
}

function selectionOf({ name, subscript }: ParameterPart, expansion: Expansion): Selection {
  const { items, isArray, attribute } = variableAt(expansion, name);
  const isNamed = /^[a-zA-Z_]/.test(name);
  const isList = isNamed && (isArray === true || items.some(isMany));
  const whole: Selection = isList ? { items, all: "*" } : parameterNamed(name, expansion);
  if (!subscript) return whole;

  const values = piecesOf(subscript.parts, "none", expansion).map((piece) => joinPieces([piece]));
  const written = subscript.parts.every(({ type }) => type === "text");
  const text = values.every(({ kind }) => kind === "known") ? values.map(textOf).join("") : "?";
  if (written && (text === "@" || text === "*")) {
    // What is inherited may be an array.
    if (!whole.all) return whole.items.every(({ kind }) => kind === "known") ? whole : UNKNOWN_LIST;
    return { ...whole, all: name === "@" ? name : text };
  }
  if (attribute !== "associative" || /^\(|[$`]/.test(text)) evaluateArithmetic(values, expansion);
  const [, from, to] = /^(-?[1-9]\d{0,8})(?:,(-?[1-9]\d{0,8}))?$/.exec(text) ?? [];
  if (name === "@" && to === undefined) return UNKNOWN_LIST;
  if (from === undefined) {
    if (!whole.all || /[,(?]/.test(text.replace(/^\?$/, "")))
      return text.includes("@") ? UNKNOWN_LIST : UNKNOWN;
    return { items: [expansion.choose([...whole.items.map(single), known("")], ANYTHING)] };
  }
  const [first, last] = [Number(from), Number(to ?? from)];
  if (whole.all && to === undefined)
    return { items: itemAt(whole.items, first > 0 ? first - 1 : first) };
  // Places count from one, and from minus one at the end.
  const cut = <T>(list: readonly T[]) =>
    -first > list.length
      ? undefined
      : list.slice(first > 0 ? first - 1 : first, last > 0 ? last : last + 1 || undefined);
  if (whole.all) {
    // A range that starts past the end may hold one empty item.
    const isSure = !whole.items.some(isMany) && first <= whole.items.length;
    return { ...whole, items: (isSure ? cut(whole.items) : undefined) ?? [ANY_WORDS] };
  }
  const scalar = textOf(whole.items[0] ?? known(""));
  const characters =
    scalar !== undefined && /^\p{ASCII}*$/u.test(scalar) ? cut(Array.from(scalar)) : undefined;
  return characters ? { items: [known(characters.join(""))] } : UNKNOWN;
}

const MODIFIERS: Readonly<Record<string, (path: string) => string>> = {
  h: (path) => (path.includes("/") ? path.slice(0, path.lastIndexOf("/")) || "/" : "."),
  t: (path) => path.slice(path.lastIndexOf("/") + 1),
  r: (path) => path.replace(/\.[^./]*$/, ""),
  e: (path) => /\.([^./]*)$/.exec(path)?.[1] ?? "",
  l: (path) => path.toLowerCase(),
  u: (path) => path.toUpperCase(),
};

/** After a colon, only what looks like a number starts a slice. A letter is a modifier. */
function sliced(part: ParameterPart, selection: Selection, expansion: Expansion): Selection {
  const { scope, span } = expansion;
  const written = ({ span: place }: SyntaxWord) => scope.origin.source.slice(...place);
  const operands = part.operands.map(written);
  if (operands.every((text) => /^[\s\d$(-]/.test(text))) {
    const result = applyOperator(part, selection, expansion);
    const isShared = operands.every((text) => /^\d+$/.test(text)) || !selection.all;
    if (operands.some((text) => /-/.test(text)) && !selection.all) {
      const length = textOf(selection.items[0])?.length ?? 0;
      if (operands.length > 1 || !(-Number(operands[0]) <= length)) return UNKNOWN;
    }
    return isShared ? result : { ...result, items: [ANY_WORDS] };
  }
  const modifiers = operands.join(":").split(":");
  if (!modifiers.every((letter) => /^[htrelu]$|^[aAP]$/.test(letter))) {
    for (const { parts } of part.operands) piecesOf(parts, "none", expansion);
    doubt(scope, "syntax", "This modifier of zsh's is not followed.", span);
    return UNKNOWN_LIST;
  }
  const modified = (item: Value) =>
    modifiers.reduce((value, letter) => {
      const [text, modify] = [textOf(value), MODIFIERS[letter]];
      const isSimple = text !== undefined && /^[ -~]{1,512}$/.test(text) && !/\/\/|\/$/.test(text);
      return modify && isSimple ? known(modify(text)) : { ...ANYTHING, many: isMany(value) };
    }, item);
  const items = part.quoted && selection.all === "*" ? [] : selection.items;
  return items.length === 0 ? UNKNOWN_LIST : { ...selection, items: items.map(modified) };
}
