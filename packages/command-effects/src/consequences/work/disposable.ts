import type { PathNormalizer } from "@perm/path-flavor";
import { oneOf } from "../../variables/patterns.js";
import type { WorkTree } from "../git/work-tree.js";

// What is no work, though git could not bring it back.

/** Nobody keeps work under these names, whether git ignores them or not. */
const CACHE =
  oneOf(String.raw`node_modules __pycache__ .*\.py[co] \.(?:pytest|mypy|ruff)_cache \.DS_Store
  \.eslintcache .*\.tsbuildinfo .*\.egg-info \.parcel-cache \.turbo \.sass-cache \.zig-cache`);

/** What tools make, if git also ignores it. */
const OUTPUT =
  oneOf(String.raw`\.?_?[bB]uild(?:-.*)? dist(?:-.*)? out target obj bin lib esm cjs coverage htmlcov
  \.coverage(?:\..*)? (?:lcov\.info|coverage\.(?:xml|out|json|html)) \.nyc_output \.?cache generated
  \.(?:next|nuxt|output|svelte-kit|astro|vite|angular|docusaurus|expo|swc|gradle|dart_tool|tox|nox)
  \.(?:hypothesis|eggs|ipynb_checkpoints|pnpm-store|stack-work|cxx) \.?venv vendor deps Pods _site
  DerivedData CMakeFiles CMakeCache\.txt cmake-build-.* bazel-.* zig-(?:out|cache) storybook-static
  playwright-report test-results bower_components
  .*\.(?:o|a|so|dylib|dll|exe|obj|pdb|class|jar|war|whl|rlib|beam|map|d\.ts|gcda|gcno|profraw)`);

/** Tools leave these in the folders that they own. */
const MARKERS = ["CACHEDIR.TAG", "pyvenv.cfg"];

export const isCache = (name: string): boolean => name.split("/").some((part) => CACHE.test(part));

/** Whether an untracked file or folder is a cache, or build output that git ignores. */
export function isMadeAgain(name: string, top: string, work: WorkTree, paths: PathNormalizer) {
  if (isCache(name)) return true;
  const ignored = work.ignoredAt(name);
  if (ignored === undefined) return false;
  const [own = "", parent = ""] = ignored.split("/").reverse();
  const isMarked = (marker: string) =>
    paths.fileSystem.kindOf(paths.flavor.impl.join(top, ignored, marker)) === "file";
  if (OUTPUT.test(own) || MARKERS.some(isMarked)) return true;
  // `dist/*` ignores each entry, so that a placeholder can keep the folder.
  const folder = ignored.slice(0, -own.length);
  return OUTPUT.test(parent) && !own.startsWith(".") && !holdsSource(folder, work);
}

const sourceFolders = new WeakMap<WorkTree, Map<string, boolean>>();

function holdsSource(folder: string, work: WorkTree): boolean {
  const known = sourceFolders.get(work) ?? new Map<string, boolean>();
  sourceFolders.set(work, known);
  const holds =
    known.get(folder) ??
    [...work.tracked].some((name) => name.startsWith(folder) && name[folder.length] !== ".");
  known.set(folder, holds);
  return holds;
}

const TEMP = /^(\/private)?\/(tmp|var\/tmp|var\/folders\/[^/]+\/[^/]+\/[TC])(\/|$)/;
const IN_HOME = [".cache", "Library/Caches", "AppData/Local/Temp"];

/** The temp folder and the user's caches, apart from a project or a home that lies there. */
export function isScratch(path: string, paths: PathNormalizer): boolean {
  const { flavor, homeDirectory, projectDirectory, workspace = {} } = paths;
  const real = (folder: string) => paths.forPath(folder).boundaryValue() ?? folder;
  const meets = (folder: string) =>
    flavor.isWithin(path, real(folder)) || flavor.isWithin(real(folder), path);
  const { checkouts = [], addedDirectories = [] } = workspace;
  if ([projectDirectory, ...checkouts, ...addedDirectories].some(meets)) return false;
  const isIn = (folder: string) =>
    flavor.isWithin(path, real(flavor.impl.join(homeDirectory, folder)));
  return IN_HOME.some(isIn) || (TEMP.test(path) && !meets(homeDirectory));
}
