import type { DirectoryEntry, FileKind, FileSystem } from "./file-system.js";

/** Asks the disk each of the common questions once. It must not outlive one decision. */
export class RememberingFileSystem implements FileSystem {
  readonly #disk: FileSystem;
  readonly #kinds = new Map<string, FileKind | undefined>();
  readonly #listings = new Map<string, readonly DirectoryEntry[] | undefined>();
  readonly #realPaths = new Map<string, string | undefined>();
  readonly #ignoresCase = new Map<string, boolean>();

  constructor(disk: FileSystem) {
    this.#disk = disk;
  }

  kindOf(path: string): FileKind | undefined {
    return recall(this.#kinds, path, () => this.#disk.kindOf(path));
  }

  readDirectory(path: string): readonly DirectoryEntry[] | undefined {
    return recall(this.#listings, path, () => this.#disk.readDirectory(path));
  }

  realPath(path: string): string | undefined {
    return recall(this.#realPaths, path, () => this.#disk.realPath(path));
  }

  ignoresCase(path: string): boolean {
    return recall(this.#ignoresCase, path, () => this.#disk.ignoresCase(path));
  }

  readLink(path: string): string | undefined {
    return this.#disk.readLink(path);
  }

  readText(path: string, maxBytes: number): string | undefined {
    return this.#disk.readText(path, maxBytes);
  }
}

/** More than a project of 100,000 files has folders. A search of the whole disk would keep 60 MB. */
const MOST_KEPT = 12_000;

function recall<T>(answers: Map<string, T>, path: string, ask: () => T): T {
  if (answers.has(path)) return answers.get(path) as T;
  const answer = ask();
  if (answers.size < MOST_KEPT) answers.set(path, answer);
  return answer;
}
