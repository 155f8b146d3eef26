import { textOf } from "@perm/command-effects/reader";
import { indexPlaces } from "@perm/path-flavor";
import type { AccessPath, DirectoryEntry, PathNormalizer } from "@perm/path-flavor";
import { isCatchAll, isStricter, patternsMeant, programName, type Rule } from "@perm/rules";
import type { RequestAccess } from "../gate.js";
import { restricting } from "../rulebook/look-up.js";
import type { Rulebook } from "../rulebook/rulebook.js";
import type { Guard } from "./guarded-files.js";
import { crossesLinks, type Walker } from "./walker.js";

/** The most restricted file in a tree. With no `file`, the walk was not finished. */
export interface Find {
  readonly file?: AccessPath;
  readonly rule: Rule;
  /** For a search by content whose walk was finished: every restricted file that it would read. */
  readonly all?: readonly { readonly file: AccessPath; readonly rule: Rule }[];
}

/** Leaving files out of these changes only what is printed. */
const isSearch = ({ tree, direction, command }: RequestAccess): boolean =>
  direction === "read" &&
  tree?.excludeOption !== undefined &&
  (!command ||
    command.argv
      .filter(({ role }) => role === "name" || role === "positional")
      .slice(0, textOf(command.argv[0]) === "git" ? 2 : 1)
      .some((word) => /grep$|^(rg|ag)$/.test(programName(textOf(word) ?? ""))));

const NAMES_VENDORED = /(^|[\\/])(\.git|node_modules)([\\/]|$)/;

/**
 * Packages ship sample keys, and are large. So in `.git` and `node_modules` a preset's restriction
 * counts only where it spells out a path there. A user's counts everywhere.
 */
const countsInVendored = (rule: Rule) =>
  !isCatchAll(rule) &&
  (!rule.preset || (NAMES_VENDORED.test(rule.pattern) && !rule.pattern.startsWith("*")));

/** A bare name (or `./name`) matches in any folder, and an odd spelling also matches others. */
const isFixed = (rule: Rule) =>
  /^(?!(glob:)?\s*\.\.?\/)(~|.*\/)/.test(rule.pattern) &&
  !/[^ -{}~]/.test(rule.pattern) &&
  patternsMeant(rule).length === 0;

/** Searches a call's trees for what one guard restricts, and judges each file once. */
export function createTreeSearch(
  guard: Guard,
  walker: Walker,
  paths: PathNormalizer,
  book: Rulebook,
): (access: RequestAccess) => Find | undefined {
  const ordinary = lookout(guard, paths, book);
  let inVendored: typeof ordinary | undefined;
  const lookoutIn = ({ isVendored }: { isVendored: boolean }) =>
    isVendored ? (inVendored ??= lookout(guard.only(countsInVendored), paths, book)) : ordinary;

  function search(access: RequestAccess): Find | undefined {
    const { worst } = guard;
    // What restricts the folder itself has been said by another gate.
    const known = guard.restrictionOn(access.path);
    if (!worst || known?.action === "deny") return undefined;
    const mayLeadOut = crossesLinks(access.tree);
    if (!mayLeadOut && !ordinary.isAtStake(() => access.path)) return undefined;

    let found: Find | undefined;
    let isFinished = true;
    const all: { file: AccessPath; rule: Rule }[] | undefined = isSearch(access) ? [] : undefined;
    const walk = walker.walk(
      access,
      (folder, path) => (mayLeadOut && !folder.isVendored) || lookoutIn(folder).isAtStake(path),
    );
    for (const step of walk) {
      if (step === "unfinished") {
        isFinished = false;
        continue;
      }
      const { restrictionOn, mayRestrictIn, judgedIn } = lookoutIn(step.folder);
      const { files, opensLink } = step;
      for (const file of mayRestrictIn(step.path, files) ? files : files.filter(opensLink)) {
        const judged = judgedIn(step.path);
        let rule = opensLink(file) ? (restrictionOn(step.pathOf(file)) ?? null) : judged.get(file);
        if (rule === undefined) judged.set(file, (rule = restrictionOn(step.pathOf(file)) ?? null));
        if (!rule || rule === known) continue;
        all?.push({ file: step.pathOf(file), rule });
        if (found && !isStricter(rule.action, found.rule.action)) continue;
        found = { file: step.pathOf(file), rule };
        if (rule.action === worst.action && !all) return found;
      }
    }
    if (isFinished) return found && { ...found, all };
    return found?.rule.action === worst.action ? found : { rule: worst };
  }

  const searched = new Map<string, Find | undefined>();
  return (access) => {
    const key = JSON.stringify([
      access.path.value(),
      access.path.boundaryValue(),
      access.tree,
      isSearch(access),
    ]);
    if (!searched.has(key)) searched.set(key, search(access));
    return searched.get(key);
  };
}

function lookout(guard: Guard, paths: PathNormalizer, book: Rulebook) {
  const rules = guard.rules.filter(restricting);
  const floats = rules.some((rule) => !isFixed(rule) || book.anchors(rule).length === 0);
  const anchors = floats ? [] : rules.flatMap(book.anchors);
  const places = indexPlaces(
    anchors.map((anchor) => paths.forPath(anchor)),
    true,
  );
  const judged = new Map<string, Map<DirectoryEntry, Rule | null>>();
  return {
    restrictionOn: guard.restrictionOn,
    mayRestrictIn: guard.mayRestrictIn,
    /** Whether any rule can match in a folder, or below it. */
    isAtStake: (folder: () => AccessPath) =>
      floats ||
      (anchors.length > 0 &&
        (places.around(folder()).length > 0 || places.within(folder()).length > 0)),
    /** What has been found of a folder's entries so far. Null is no restriction. */
    judgedIn: (folder: AccessPath) => {
      let files = judged.get(folder.value());
      if (!files) judged.set(folder.value(), (files = new Map<DirectoryEntry, Rule | null>()));
      return files;
    },
  };
}
