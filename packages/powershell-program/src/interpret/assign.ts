import type { Span } from "@perm/command-effects";
import type { Source } from "@perm/command-effects/reader";
import type { Assignment, Expression, Statement } from "../syntax/tree.js";
import { blur, isPlain, NULL, union, type Choices } from "../values/item.js";
import { operate } from "../values/operators.js";
import { anyNumberOf, collect, itemsIn, unroll } from "../values/stream.js";
import { shortName } from "../values/types.js";
import { cast, evaluate } from "./expressions.js";
import { traced } from "./flow.js";
import { doubt, type Scope } from "./scope.js";
import { valueOf } from "./statements.js";
import { setVariable } from "./variables.js";

/** Settings of the shell that only change how text is written or fetched. */
const HARMLESS_SETTING =
  /^(console::(in|out)putencoding|net\.servicepointmanager::securityprotocol|psdefaultparametervalues\.[\w*-]+:encoding|psstyle\.outputrendering)$/;

export function runAssignment({ target, operator, value }: Assignment, scope: Scope): Choices {
  const [right, sources] = traced(scope, (inner) => valueOf(value, inner));
  if (sources.size > 0) noteSources(target, sources, scope);
  if (operator === "=") {
    assign(target, right, cannotFail(value), scope);
    return right;
  }
  // In a function, `$a += 1` does not see the caller's $a, and leaves its own empty if it fails.
  const fresh = scope.running.length > 0 ? [NULL] : [];
  const old = [...traced(scope, (inner) => evaluate(target, inner))[0], ...fresh];
  const result = operate(operator.slice(0, -1), [old, right], scope.footprint.budget);
  assign(
    target,
    cannotFail(value) ? result : [...result, ...fresh],
    cannotFail(value) && old.every(({ kind }) => kind === "text" || kind === "list"),
    scope,
  );
  return result;
}

/** A variable takes in whatever is put in it, or in any part of it. */
function noteSources(target: Expression, sources: Set<Source>, scope: Scope): void {
  if (target.kind === "variable") {
    const name = target.name.replace(/^(?!env:)\w+:/, "");
    scope.trail.set(name, new Set([...(scope.trail.get(name) ?? []), ...sources]));
  } else if (target.kind === "list")
    for (const item of target.items) noteSources(item, sources, scope);
  else if (target.kind === "cast") noteSources(target.operand, sources, scope);
  else if ("target" in target) noteSources(target.target, sources, scope);
}

/** An error ends only its own statement, so after any other the old value may still be there. */
function cannotFail(statement: Statement): boolean {
  const [stage, next] = statement.kind === "pipeline" ? statement.stages : [];
  return stage?.kind === "value" && !next && stage.redirects.length === 0 && isSafe(stage.value);
}

function isSafe(expression: Expression): boolean {
  switch (expression.kind) {
    case "text":
    case "number":
    case "variable":
    case "block":
      return true;
    case "template":
      return expression.parts.every(isSafe);
    case "list":
      return expression.items.every(isSafe);
    case "group":
      return expression.body.every(cannotFail);
    default:
      return false;
  }
}

export function assign(target: Expression, value: Choices, isSure: boolean, scope: Scope): void {
  const { span } = target;
  switch (target.kind) {
    case "variable":
      setVariable(target.name, value, { span, isSure }, scope);
      break;
    case "cast":
      assign(target.operand, cast(target.type, value, span, scope), false, scope);
      if (target.operand.kind === "variable")
        scope.types.set(target.operand.name.replace(/^\w+:/, ""), shortName(target.type));
      break;
    case "list": {
      const share = [NULL, ...collect(anyNumberOf(itemsIn(unroll(value))))];
      for (const item of target.items) assign(item, share, false, scope);
      break;
    }
    case "member":
    case "index": {
      const key = target.kind === "member" ? target.name : target.index;
      const holder = traced(scope, (inner) => evaluate(target.target, inner))[0];
      const stored = [...value, ...evaluate(key, scope)];
      const owner = "name" in target.target ? target.target.name : undefined;
      const joint = target.kind === "member" && target.isStatic ? "::" : ".";
      const setting =
        typeof owner === "string" && key.kind === "text" ? owner + joint + key.text : "";
      if (!HARMLESS_SETTING.test(shortName(setting))) changeInPlace(holder, stored, span, scope);
      break;
    }
    default:
      doubt(scope, "syntax", "What this assigns to is not followed.", span);
  }
}

/** Lists and tables take what is put in them. Changing any other object may change the machine. */
export function changeInPlace(holder: Choices, stored: Choices, span: Span, scope: Scope): void {
  const added = union(stored.map(blur));
  scope.latest.changesInPlace++;
  for (const item of holder) {
    const isContainer = item.kind === "list" || item.kind === "table";
    if (isContainer) item.added = union([...(item.added ?? []), ...added]);
    else if (!isPlain(item) || (item.kind === "data" && !added.every(isPlain)))
      doubt(
        scope,
        "command",
        "This changes an object, and what follows from that is not known.",
        span,
      );
  }
}
