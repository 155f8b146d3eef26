import { ANYTHING, textOf } from "@perm/command-effects/reader";
import { everyWay, type Expansion } from "../expand/expansion.js";
import {
  definitionOf,
  NOTHING,
  withOption,
  withOutput,
  withStatus,
  type State,
} from "../state/state.js";
import { lookUp } from "../state/table.js";
import { withVariable } from "../state/variables.js";
import type { Assignment } from "../syntax/tree.js";
import { checkZshCommand, expandZshArguments, runNullCommand } from "../zsh/commands.js";
import { runAlias } from "./aliases.js";
import { expandArguments } from "./arguments.js";
import { assign, performAssignment, variableAt } from "./assign.js";
import { launch } from "./launch.js";
import { redirected, routeOf, type Route } from "./redirects.js";
import { isZsh, type Flow, type Scope } from "./scope.js";
import type { StatementOf } from "./statement.js";

type Simple = StatementOf<"simple">;

/** Before these, an assignment can outlast the command. */
const KEEPS_ASSIGNMENTS = new Set(
  ": . source eval exec export readonly declare typeset local set shift trap unset times".split(
    " ",
  ),
);

export function runSimple(command: Simple, state: State, scope: Scope): Flow {
  if (isZsh(scope)) checkZshCommand(command, scope);
  return everyWay(state, scope, command.span, (expansion) => {
    const flow = runExpanded(command, expansion);
    return expansion.mayBeSkipped ? [...flow, withStatus(state, "failure")] : flow;
  });
}

/** Bash expands the words, then the redirects, then the assignments. */
function runExpanded(command: Simple, expansion: Expansion): Flow {
  const { scope, span } = expansion;
  const argv = (isZsh(scope) ? expandZshArguments : expandArguments)(command.words, expansion);
  if (argv.length === 0) return runAssignmentsOnly(command, expansion);

  const unrouted = expansion.state;
  const route = routeOf(command.redirects, expansion);
  // A program's redirects are expanded in its own process, where an assignment in them is lost.
  if (expansion.state.variables !== unrouted.variables)
    expansion.state = expansion.choose([expansion.state, unrouted], expansion.state);
  const before = expansion.state;
  for (const assignment of command.assignments) {
    performAssignment(assignment, expansion);
    const { items, isArray } = variableAt(expansion, assignment.name);
    assign(expansion, assignment.name, items, { exported: true, isArray });
  }
  const abort = (end: State) => {
    scope.abort(restored(command.assignments, before, end));
  };
  const outer = command.assignments.length > 0 ? { ...scope, abort } : scope;
  const flow = redirected(route, expansion.state, outer, (state, inner) => {
    const call = { argv, state, scope: inner, span };
    return [...launch(call, "anywhere"), ...runAlias(command.words[0], call)];
  });

  const name = textOf(argv[0]) ?? "";
  const isExec = name === "exec" || (name === "command" && textOf(argv[1]) === "exec");
  if (isExec && route.file) scope.analysis.disk.noteContent(route.file.path, ANYTHING);
  let ends = isExec ? flow.map((end) => afterExec(route, end)) : flow;
  if (command.assignments.length > 0) {
    const mayKeep = KEEPS_ASSIGNMENTS.has(name) || definitionOf(before, "function", name);
    ends = [
      ...ends.map((end) => restored(command.assignments, before, end)),
      ...(mayKeep ? ends : []),
    ];
  }
  if (!scope.analysis.usesLastArgument) return ends;
  // After `declare a=(1 2)`, it holds the name or more, depending on the version of bash.
  // `unset` cuts a subscript off it, and zsh resets it in more places.
  const isChanged = isZsh(scope) || argv.some((word) => textOf(word) === "unset");
  const items = argv
    .slice(-1)
    .map((word) => (isChanged || scope.analysis.arrayWords.has(word) ? ANYTHING : word));
  return ends.map((end) => withVariable(end, "_", { items }));
}

function runAssignmentsOnly(
  { assignments, redirects, words, span }: Simple,
  expansion: Expansion,
): Flow {
  for (const assignment of assignments) performAssignment(assignment, expansion);
  const route = routeOf(redirects, expansion);
  const { scope } = expansion;
  const runsCat = isZsh(scope) && redirects.length > 0 && assignments.length === 0;
  if (runsCat) runNullCommand(expansion);
  if (route.file) scope.analysis.disk.noteContent(route.file.path, runsCat ? ANYTHING : NOTHING);
  // The status is that of the last substitution, and `$(<file)` prints the file.
  const isSure =
    words.length === 0 && !route.mayFail && !/\$\(|`/.test(scope.origin.source.slice(...span));
  let state = route.stdin || runsCat ? withOutput(expansion.state, ANYTHING) : expansion.state;
  if (scope.analysis.usesLastArgument)
    state = withVariable(state, "_", { items: [isZsh(scope) ? ANYTHING : NOTHING] });
  return [withStatus(state, isSure ? "success" : "either")];
}

function restored(assignments: readonly Assignment[], before: State, end: State): State {
  let state = end;
  for (const { name } of assignments) {
    const old = lookUp(before.variables, name);
    const steering = old ? state.steering : state.steering.filter((other) => other !== name);
    state = { ...withVariable(state, name, old), steering };
  }
  return state;
}

/** The redirects of `exec` stay for the rest of the shell. */
function afterExec({ stdin, stdout, closes }: Route, end: State): State {
  let state = stdout === "kept" ? end : withOutput(end, ANYTHING);
  if (stdin) state = withOption(state, "input-redirected", true);
  return closes ? withOption(state, "descriptor-closed", true) : state;
}
