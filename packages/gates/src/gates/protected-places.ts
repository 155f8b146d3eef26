import { createPathNormalizer, indexPlaces } from "@perm/path-flavor";
import type { FileSystem, PathNormalizer, Places } from "@perm/path-flavor";

interface Resolved {
  readonly places: Places;
  /** Whether the disk still gives every answer that they rest on. */
  readonly isCurrent: () => boolean;
}

/**
 * Where the protected paths lead. There are over a hundred, in few folders, so a later call asks the
 * disk the same questions, and resolves them again only if an answer differs.
 */
export function protectedPlaces(
  written: () => readonly string[],
  paths: PathNormalizer,
): () => Places {
  let last: Resolved | undefined;
  return () => {
    if (!last?.isCurrent()) last = resolve(written(), paths);
    return last.places;
  };
}

function resolve(written: readonly string[], paths: PathNormalizer): Resolved {
  const { flavor, projectDirectory, homeDirectory, fileSystem: disk } = paths;
  const checks: (() => boolean)[] = [];
  function noted<Answer>(ask: () => Answer): Answer {
    const answer = ask();
    checks.push(() => ask() === answer);
    return answer;
  }
  // A path is walked name by name, from a root or the project. The other questions are of spelling.
  noted(() => disk.realPath(projectDirectory));
  const fileSystem: FileSystem = {
    kindOf: (path) => noted(() => disk.kindOf(path)),
    readLink: (path) => noted(() => disk.readLink(path)),
    realPath: (path) => disk.realPath(path),
    ignoresCase: (path) => disk.ignoresCase(path),
    readDirectory: (path) => disk.readDirectory(path),
    readText: (path, maxBytes) => disk.readText(path, maxBytes),
  };
  const own = createPathNormalizer({
    flavor,
    projectDirectory,
    homeDirectory,
    fileSystem,
  }).forCall();
  const all = written.map((path) => own.forPath(path));
  for (const path of all) path.matchValues();
  return { places: indexPlaces(all), isCurrent: () => checks.every((holds) => holds()) };
}
