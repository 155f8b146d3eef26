import type { Tree, Value, Word } from "@perm/command-effects";
import {
  ANYTHING,
  bounded,
  compilePattern,
  hasDisk,
  known,
  leadingText,
  matchesPattern,
  textOf,
} from "@perm/command-effects/reader";
import { ANY_TEXT, textItem, type Item, type Stream } from "../../values/item.js";
import { anyNumberOf, one } from "../../values/stream.js";
import { isSettled, mayBeEmpty, patternsIn } from "../call.js";
import { fullPath, matchesOf, patternOf, WILDCARD } from "../places.js";
import type { CmdletCall, CmdletSpec } from "../spec.js";
import { FILTERS } from "./read.js";

const fileItem = (value: Value): Item => ({ kind: "file", value });

/** The files that `Get-ChildItem` finds under a folder, as far as its parameters tell. */
function treeOf(call: CmdletCall): Tree {
  const patterns = (name: string) => (isSettled(call, name) ? patternsIn(call, name) : undefined);
  // A filter goes to the file system, for which `*.*` is every name and `[` is no wildcard.
  const filter = patterns("filter")?.map((text) =>
    text.replace(/\.\*$/, "*").replace(/\?+|\[.*\]/g, "*"),
  );
  const descends = call.has("recurse") || call.has("depth");
  return {
    include: patterns("include") ?? filter,
    exclude: patterns("exclude"),
    ignoreCase: true,
    followsLinks: call.has("followsymlink"),
    excludeOption: "-Exclude {}",
    ...(!descends && { maxDepth: 1 }),
  };
}

export const filesUnder = (roots: readonly string[], tree: Tree): Value =>
  bounded({ kind: "files", roots, tree });

function childrenOf(path: Value, call: CmdletCall): Value[] {
  const { site } = call;
  const tree = treeOf(call);
  if (path.kind === "unknown") {
    const isListed = path.bound.kind === "files" && path.prefix + path.suffix === "";
    return [
      path.bound.kind === "files" && isListed
        ? filesUnder(path.bound.roots, { ...tree, maxDepth: undefined })
        : ANYTHING,
    ];
  }
  const text = path.text.replaceAll("\\", "/");
  const cut = text.lastIndexOf("/") + 1;
  const [folder, leaf] = [text.slice(0, cut), text.slice(cut)];
  const { paths, disk } = site.footprint;
  const isPattern = !call.has("literalpath") && WILDCARD.test(text);
  const isMissing = hasDisk(paths) ? !disk.isFolder(text, text) : /\.\w+$/.test(leaf);
  const folders = isPattern && WILDCARD.test(folder) ? matchesOf(folder, site) : [folder];
  const matches = isPattern ? matchesOf(text, site) : [text];
  if (!folders || !matches) return [ANYTHING];
  // A last name that is a pattern, or no folder, is looked for at every depth.
  const include = /^\*(\.\*)?$/.test(leaf) ? tree.include : [patternOf(leaf)];
  const searches = isPattern || (isMissing && tree.maxDepth === undefined);
  const entered = matches.filter((match) => !isPattern || disk.mayBeFolder(match, match));
  // A file that comes down a pipeline is taken as it is, brackets and all.
  const asItIs = isPattern && !/[*?]/.test(text) ? [filesUnder([text], tree)] : [];
  return [
    ...asItIs,
    ...(isPattern && tree.maxDepth === undefined ? filesAsFolder(folder, leaf, call) : []),
    ...(searches
      ? [filesUnder(folders.length > 0 ? folders : [folder], { ...tree, include })]
      : []),
    ...entered.map((root) =>
      isMissing && !isPattern && !disk.hasChanges() ? known(root) : filesUnder([root], tree),
    ),
  ];
}

/** A search that starts at a file finds that file, if its name fits. */
function filesAsFolder(folder: string, leaf: string, { site }: CmdletCall): Value[] {
  const { disk } = site.footprint;
  const pattern = compilePattern(patternOf(leaf), true);
  const start = folder.slice(0, -1);
  return [start, ...(matchesOf(start, site) ?? [])]
    .filter((path) => matchesPattern(pattern, path.slice(path.lastIndexOf("/") + 1)))
    .filter((path) => disk.exists(path, folder, true) && !disk.isFolder(path, folder))
    .map(known);
}

function children(call: CmdletCall): Stream {
  const { site } = call;
  if (call.has("name")) return anyNumberOf([ANY_TEXT]);
  const given = call.files("path", { isLiteral: true });
  const mayBeHere = given.length === 0 || mayBeEmpty(call, "path");
  const roots = [...given, ...(mayBeHere ? [known(".")] : [])];
  const found = roots.flatMap((root) => childrenOf(fullPath(root, site), call));
  return anyNumberOf([...found.map(fileItem), ...asTyped(given, call)]);
}

/** A file that was named with its provider turns back into the text after that. */
function asTyped(files: readonly Word[], call: CmdletCall): Item[] {
  const words = [...call.words("path"), ...call.words("literalpath")];
  return words.some((word) => leadingText(word).includes("::")) ? files.map(textItem) : [];
}

/** The items that a path names. One that is missing, or hidden, gives nothing. */
function itemsAt(words: readonly Word[], call: CmdletCall): Stream {
  const { paths, disk } = call.site.footprint;
  const full = words.map((word) => fullPath(word, call.site));
  const isThere = (text: string | undefined) =>
    text !== undefined &&
    !WILDCARD.test(text) &&
    !paths.flavor.impl.basename(text).startsWith(".") &&
    (!hasDisk(paths) || disk.exists(text, text, true));
  const isSingle =
    call.words("path").length + call.words("literalpath").length === 1 && full.length === 1;
  return isSingle && !call.input && isThere(textOf(full[0]))
    ? one(full.map(fileItem))
    : anyNumberOf([...full.map(fileItem), ...asTyped(words, call)]);
}

/** Cmdlets that see names and metadata. */
export const LISTERS: CmdletSpec[] = [
  {
    names: "Get-ChildItem gci ls dir",
    path: "list",
    parameters: {
      flag: "Recurse,s,r Force,fo Name FollowSymlink Directory,ad File,af Hidden,ah,h ReadOnly,ar System,as",
      text: `${FILTERS} Depth Attributes`,
    },
    positions: "Path Filter",
    like: "ls",
    output: children,
  },
  {
    names: "Get-Item gi",
    path: "list",
    parameters: { flag: "Force", text: `${FILTERS} Stream` },
    positions: "Path",
    like: "stat",
    output: (call) => itemsAt(call.files("path"), call),
  },
  {
    names: "Get-ItemProperty gp",
    path: "list",
    parameters: { text: `${FILTERS} Name,PSProperty` },
    positions: "Path Name",
    like: "stat",
    output: "object",
  },
  {
    names: "Get-ItemPropertyValue gpv",
    path: "list",
    parameters: { text: `${FILTERS} Name,PSProperty` },
    positions: "Path Name",
    like: "stat",
    output: "object",
  },
  {
    names: "Get-Acl",
    path: "list",
    parameters: { text: FILTERS },
    positions: "Path",
    like: "stat",
    output: "object",
  },
  {
    names: "Test-Path",
    path: "list",
    parameters: { flag: "IsValid", text: `${FILTERS} PathType,Type OlderThan NewerThan` },
    positions: "Path",
    like: "test",
    output: "data",
  },
  {
    names: "Resolve-Path rvpa",
    path: "list",
    parameters: { flag: "Relative Force" },
    positions: "Path",
    like: "realpath",
    output: (call) =>
      call.has("relative") ? anyNumberOf([ANY_TEXT]) : itemsAt(call.files("path"), call),
  },
  {
    names: "Convert-Path cvpa",
    path: "list",
    parameters: { flag: "Force" },
    positions: "Path",
    like: "realpath",
    output: (call) =>
      anyNumberOf(call.files("path").map((word) => textItem(fullPath(word, call.site)))),
  },
];
