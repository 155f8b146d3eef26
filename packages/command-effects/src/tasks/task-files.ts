import type { AccessPath, PathNormalizer } from "@perm/path-flavor";
import { MAX_LENGTH, stepsForPath, type Budget } from "../budget.js";
import type { TaskCall } from "../findings.js";
import { fitsName } from "./name-pattern.js";
import { BadTaskFile } from "./task.js";

/** What the caller of a task reader decides. */
export interface TaskSetting {
  readonly paths: PathNormalizer;
  /** Asked before a file is opened. What a policy keeps from the agent must not reach it in a reason. */
  readonly mayRead: (file: AccessPath) => boolean;
}

/** The files that hold tasks: as they are on the disk, or as the call may have rewritten them. */
export class TaskFiles {
  readonly paths: PathNormalizer;
  readonly budget: Budget;
  /** Which of a file's possible texts is given. The disk's own comes first. */
  version = 0;
  mostVersions = 1;
  /** A file's text is hidden, or the call puts unknown text in it. */
  isUnsure = false;
  readonly #setting: TaskSetting;
  readonly #written: TaskCall["written"];

  constructor(setting: TaskSetting, written: TaskCall["written"], budget: Budget) {
    this.budget = budget;
    this.paths = setting.paths;
    this.#setting = setting;
    this.#written = written;
  }

  resolve(folder: string, ...names: string[]): string {
    return this.paths.flavor.impl.resolve(folder, ...names);
  }

  folderOf(file: string): string {
    return this.paths.flavor.impl.dirname(file);
  }

  /** With LF line ends and no byte order mark. */
  text(file: string): string | undefined {
    const text = this.rawText(file);
    if (text?.includes("\0")) throw new BadTaskFile(file, "is not UTF-8 text");
    return text?.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n");
  }

  /** Text that `isWanted` turns down by its start is not read to its end. */
  rawText(file: string, isWanted: (start: string) => boolean = () => true): string | undefined {
    this.budget.spend(stepsForPath(file));
    const path = this.paths.forPath(file);
    const { contents, sources } = this.#written(path);
    const versions = [
      ...sources.flatMap((source) => this.#onDisk(source, isWanted) ?? []),
      ...contents.flatMap((one) => (one.kind === "known" && isWanted(one.text) ? one.text : [])),
    ];
    if (contents.some(({ kind }) => kind === "unknown")) this.isUnsure = true;
    this.mostVersions = Math.max(this.mostVersions, versions.length);
    const text = versions[this.version] ?? versions.at(-1);
    if (text !== undefined && Buffer.byteLength(text) > MAX_LENGTH)
      throw new BadTaskFile(file, "is larger than 1 MiB");
    this.budget.spend((text?.length ?? 0) >> 4);
    return text;
  }

  #onDisk(file: string, isWanted: (start: string) => boolean): string | undefined {
    const { fileSystem } = this.paths;
    if (fileSystem.kindOf(file) === undefined) return undefined;
    if (!this.#setting.mayRead(this.paths.forPath(file))) {
      this.isUnsure = true;
      return undefined;
    }
    const start = fileSystem.readText(file, 512);
    return start !== undefined && isWanted(start)
      ? fileSystem.readText(file, MAX_LENGTH + 1)
      : undefined;
  }

  exists(file: string): boolean {
    this.budget.spend(stepsForPath(file));
    return this.paths.fileSystem.kindOf(file) !== undefined;
  }

  entries(folder: string) {
    const { fileSystem } = this.paths;
    const entries = (fileSystem.kindOf(folder) && fileSystem.readDirectory(folder)) ?? [];
    this.budget.spend(stepsForPath(folder) + entries.length);
    return entries;
  }

  /** The files that a name leads to, which may have a `*` in its last part. */
  matching(folder: string, name: string): string[] {
    const file = this.resolve(folder, name);
    if (!name.includes("*")) return [file];
    const [parent, pattern] = [this.folderOf(file), this.paths.flavor.impl.basename(file)];
    const names = this.entries(parent).map((entry) => entry.name);
    return names
      .filter((one) => fitsName(pattern, one))
      .sort()
      .map((one) => this.resolve(parent, one));
  }

  /** The folder, and each one above it. */
  upFrom(folder: string): string[] {
    const parent = this.folderOf(folder);
    return parent === folder ? [folder] : [folder, ...this.upFrom(parent)];
  }

  /** The first file with one of these names in the first of these folders that has any. */
  first(folders: readonly string[], names: readonly string[]) {
    for (const file of folders.flatMap((folder) => names.map((one) => this.resolve(folder, one)))) {
      const text = this.text(file);
      if (text !== undefined) return { file, text };
    }
    return undefined;
  }
}
