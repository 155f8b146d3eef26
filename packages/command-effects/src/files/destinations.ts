import { STEPS } from "../budget.js";
import type { Command } from "../findings.js";
import type { Effect, Entering } from "../specs/effects.js";
import {
  ANYTHING,
  at,
  bounded,
  concat,
  known,
  textOf,
  type UnknownValue,
  type Word,
} from "../value.js";
import { openPath, readPath } from "./access.js";
import type { Site } from "./footprint.js";
import { walkFolders } from "./walk-folders.js";
import { upTo, walkTree } from "./walk-tree.js";

/** The folder entry that a word names, which may itself be a link. */
function entryAt(word: Word, site: Site): string | undefined {
  const reading = readPath(word, site, false);
  return reading?.kind === "path" ? reading.path.boundaryValue() : undefined;
}

/** Where `cp source destination` puts the file: at the destination, or inside it if it is a folder. */
export function placeInFolder(
  destination: Word,
  source: Word,
  entering: Entering | undefined,
  site: Site,
): Word[] {
  const { disk, paths } = site.footprint;
  if (entering !== "never" && source.kind === "unknown" && source.prefix + source.suffix === "")
    return [destination, ...placesOfFound(destination, source.bound, site)];
  const sourceText = source.kind === "known" ? source.text : /\/.*/.exec(source.suffix)?.[0];
  const name = paths.flavor.impl.basename(sourceText ?? "");
  if (entering === "never" || ["", ".", ".."].includes(name)) return [destination];
  const text = textOf(destination);
  const inside = at(
    concat(destination, known(text?.endsWith("/") ? name : `/${name}`)),
    destination.span,
  );
  const cwd = textOf(site.cwd);
  if (text === undefined || cwd === undefined) return [destination, inside];
  const isLink = (place: string | undefined) =>
    place !== undefined && (paths.fileSystem.kindOf(place) === "symlink" || disk.linkAt(place));
  if (entering === "unless-link" && isLink(entryAt(destination, site)))
    return [destination, ...(disk.hasChanges() ? [inside] : [])];
  // With a final slash, only a folder can take the destination's own name.
  const mustBeFolder =
    text.endsWith("/") && source.kind === "known" && !disk.exists(`${source.text}/`, cwd, true);
  const isFolder = disk.isFolder(text, cwd) && !disk.mayBeGone(text, cwd);
  if (mustBeFolder || /(^|\/)\.\.?\/*$/.test(text) || isFolder) return [inside];
  return text.endsWith("/") || disk.mayBeFolder(text, cwd) ? [destination, inside] : [destination];
}

const MERGE_BUDGET = 500;

/** Files that a search found keep their names. Of too many, or of an unknown one, any name may arrive. */
function placesOfFound(destination: Word, bound: UnknownValue["bound"], site: Site): Word[] {
  const { paths, disk } = site.footprint;
  const [folder, cwd] = [textOf(destination), textOf(site.cwd)];
  if (folder === undefined) return [];
  if (bound.kind === "anything" && cwd !== undefined && disk.mayBeFolder(folder, cwd))
    return [at({ ...ANYTHING, prefix: folder.replace(/\/?$/, "/") }, destination.span)];
  if (bound.kind !== "files") return [];
  const names = new Set<string>();
  for (const root of bound.roots) {
    const reading = readPath(at(known(root), destination.span), site, true);
    if (reading?.kind !== "path") continue;
    for (const step of walkTree({ path: reading.path, tree: bound.tree }, paths, MERGE_BUDGET)) {
      if (step.kind === "budget-spent") {
        const tree = { ...bound.tree, maxDepth: 1 };
        return [at(bounded({ kind: "files", roots: [folder], tree }), destination.span)];
      }
      names.add(paths.flavor.impl.basename(step.path.value()));
    }
  }
  return [...names].map((name) => at(known(`${folder}/${name}`), destination.span));
}

/** A folder that is copied onto another writes each of its files there. */
function reportMerge(source: string, place: string, command: Command, { span }: Word, site: Site) {
  const { paths, report, budget } = site.footprint;
  const whole = { path: paths.forPath(place), tree: { copyOf: source } };
  for (const step of walkFolders(whole, paths, {
    enters: () => true,
    allows: upTo(MERGE_BUDGET),
  })) {
    // A large copy is reported as one tree, for whoever judges it to walk.
    if (step.kind === "unfinished") {
      report.access({ ...whole, direction: "write", command, span });
      return;
    }
    for (const { name } of step.files) {
      budget.spend(STEPS.path);
      const path = paths.forPath(paths.flavor.impl.join(step.folder.place, name));
      report.access({ path, direction: "write", command, span });
    }
  }
}

/** Notes that a path will lead to another, so that what is opened under it is judged there too. */
export function noteAlias(
  { how, from, to, entering }: Extract<Effect, { kind: "alias" }>,
  madeBy: Command,
  site: Site,
): void {
  const { disk, paths, report } = site.footprint;
  const { flavor, fileSystem } = paths;
  const isLink = how === "symlink" || how === "link";
  if (isLink && from.kind === "unknown" && from.bound.kind !== "temporary") {
    const reason = "This links to a path that is not known in advance.";
    report.doubt({ kind: "path", direction: "unknown", reason, span: from.span });
  }
  const source = entryAt(from, site);
  const sourceKind = source === undefined ? undefined : fileSystem.kindOf(source);
  const pending = disk.linkAt(source)?.target;

  for (const destination of placeInFolder(to, from, entering, site)) {
    const place = entryAt(destination, site);
    if (place === undefined) {
      if (how === "symlink") openPath({ word: from, direction: "list", command: madeBy }, site);
      disk.hasStrayLink ||= isLink || sourceKind === "symlink" || pending !== undefined;
      continue;
    }
    for (const entry of disk.entriesAt(paths.toBashPath(place), paths.projectDirectory))
      arriveAt(entry);
  }

  function arriveAt(place: string): void {
    // Through an earlier link, the new entry appears in another folder than the one named.
    disk.noteWrite(paths.forPath(place, { followLastLink: false }));
    // A symlink's text is read from the folder that it ends up in.
    const linkText = how === "symlink" ? textOf(from) : source && fileSystem.readLink(source);
    const linked = linkText && flavor.fromBashPath(linkText, flavor.impl.dirname(place)).path;
    if (linked && how === "symlink") {
      // Nothing opens it yet, but a later call could go through the link.
      const word = at(known(paths.toBashPath(linked)), from.span);
      openPath({ word, direction: "list", command: madeBy }, site);
    }
    for (const target of [linked, how === "symlink" ? undefined : (pending ?? source)]) {
      const isSymlink = target === linked || disk.linkAt(source)?.isSymlink === true;
      const isCopy = how === "copy" && target === source && sourceKind !== "symlink";
      if (target && target !== place)
        disk.noteLink({ at: place, target, isCopy, isSymlink, madeBy });
    }
    // A copy mostly writes through a link, but with some options it replaces the link.
    if (how === "copy" && fileSystem.kindOf(place) === "symlink") {
      const word = at(known(paths.toBashPath(place)), to.span);
      openPath({ word, direction: "write", keepsLastLink: true, command: madeBy }, site);
    }
    if (how === "copy" && source !== undefined && fileSystem.kindOf(place) === "directory")
      reportMerge(source, place, madeBy, to, site);
  }
}
