import type { AccessPath, DirectoryEntry, PathNormalizer } from "@perm/path-flavor";
import { strictest, type PathSubject, type Rule, type RuleSet } from "@perm/rules";
import type { Request } from "../gate.js";
import type { RuleLayer, Way } from "../rulebook/layer.js";
import { FILE_TOOLS, matchPath, restricting, worstOf } from "../rulebook/look-up.js";

/** What one layer says about files that a call reaches without naming them as operands. */
export interface Guard {
  /** The strictest rule that could apply to any. With none, no file needs a look. */
  readonly worst: Rule | undefined;
  /** Every rule that could apply. */
  readonly rules: readonly Rule[];
  readonly restrictionOn: (path: AccessPath) => Rule | undefined;
  /** False only if none of these entries of a folder is restricted. It is one look-up for them all. */
  readonly mayRestrictIn: (folder: AccessPath, entries: readonly DirectoryEntry[]) => boolean;
  /** The guard without the restrictions that `keeps` turns down. */
  readonly only: (keeps: (restriction: Rule) => boolean) => Guard;
}

/** Which rules of each surface count: `named` leaves its catch-all out. */
export interface RulesCounted {
  readonly path: "named" | "resolved";
  /** Absent when the files cannot lie outside the project. */
  readonly external?: "named" | "resolved";
}

export function guardOf(
  layer: RuleLayer,
  ways: readonly Way[],
  scope: RulesCounted,
  request: Request,
): Guard {
  const caller = request.isShell ? [] : [request.tool.toLowerCase()];
  const checks = ways.flatMap((way): Check[] => [
    { set: layer.path(way), way, mode: scope.path },
    ...[...new Set([...FILE_TOOLS[way], ...caller])].map((tool): Check => ({
      set: layer.toolByPath(tool),
      way,
      mode: "named",
    })),
    ...(scope.external
      ? [{ set: layer.external(way), way, mode: scope.external, onlyOutside: true }]
      : []),
  ]);
  return guardBy(checks, request.paths);
}

interface Check {
  readonly set: RuleSet<PathSubject>;
  readonly way: Way;
  readonly mode: RulesCounted["path"];
  readonly onlyOutside?: boolean;
}

const worstIn = ({ set, mode }: Check) => (mode === "named" ? set.strictestNamed : worstOf(set));

function guardBy(all: readonly Check[], paths: PathNormalizer): Guard {
  const checks = all.filter((check) => restricting(worstIn(check)));
  return {
    worst: strictest(checks.map(worstIn)),
    get rules() {
      return checks.flatMap(({ set, mode }) =>
        mode === "resolved" && set.catchAll ? [...set.named, set.catchAll] : set.named,
      );
    },
    restrictionOn(path) {
      const rules = checks.map(({ set, way, mode, onlyOutside }) =>
        onlyOutside && !paths.isOutsideWorkingDirectory(path)
          ? undefined
          : matchPath(set, path, way, mode),
      );
      return restricting(strictest(rules));
    },
    mayRestrictIn(folder, entries) {
      const subject = { names: inOneText(folder, entries, paths) };
      return checks.some(
        ({ set, mode }) =>
          (mode === "resolved" && restricting(set.catchAll)) || set.mayRestrict(subject),
      );
    },
    only: (keeps) =>
      guardBy(
        checks.map((check) => ({ ...check, set: check.set.only(keeps) })),
        paths,
      ),
  };
}

/** Each spelling of a folder, with the names of all its entries after it. */
function inOneText(
  folder: AccessPath,
  entries: readonly DirectoryEntry[],
  { flavor }: PathNormalizer,
): string[] {
  const { typed, resolved, via } = folder.matchValues();
  const names = flavor.fold(entries.map(({ name }) => name).join("/"));
  return (typed === resolved ? typed : typed.concat(resolved))
    .concat(...via)
    .map((spelling) => `${spelling}/${names}`);
}
