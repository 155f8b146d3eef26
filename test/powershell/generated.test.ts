import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createMemoryFileSystem, createPathNormalizer, posixPathFlavor } from "@perm/path-flavor";
import { PowerShellProgram } from "@perm/powershell-program";
import * as fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { unforeseen, type Seen } from "./compare.js";
import { FILES, PROGRAM, RARE } from "./programs.js";
import { createJail, hasPwsh } from "./pwsh.js";
import { PROGRAMS, SEED } from "./settings.js";

const SHOW = `#!/bin/sh\n{ for word; do printf '%s\\037' "$word"; done; printf '\\036'; } >> "$LOG"\n`;

test.skipIf(!hasPwsh())(
  `pwsh does only what was predicted or doubted (seed ${SEED})`,
  { timeout: 0 },
  async () => {
    const jail = createJail();
    onTestFinished(jail.remove);
    const [project, bin] = [join(jail.home, "app"), join(jail.own, "bin")];
    const files = FILES.map((file) => join(jail.home, file));
    mkdirSync(bin);
    writeFileSync(join(bin, "show"), SHOW, { mode: 0o755 });
    const paths = createPathNormalizer({
      flavor: posixPathFlavor,
      projectDirectory: project,
      homeDirectory: jail.home,
      fileSystem: createMemoryFileSystem(Object.fromEntries(files.map((file) => [file, "line\n"]))),
    });

    const programs = [...(await fc.sample(PROGRAM, { seed: SEED, numRuns: PROGRAMS })), ...RARE];
    const task = {
      programs: programs.map((text) => `:${text}`),
      files,
      project,
      bin,
      log: join(jail.own, "log"),
    };
    const trials = await jail.run<Seen>("run.ps1", task);
    const faults: string[] = [];
    const counts = { sure: 0, read: 0, written: 0, commands: 0 };
    for (const [at, seen] of trials.entries()) {
      const program = programs[at] ?? "";
      const findings = PowerShellProgram.parse(program, paths, {
        // Most of the steps are taken as spent, since a program that needs them ends in a doubt anyway.
        deadline: { now: () => 0, at: 1, meter: { steps: 850_000 } },
      });
      const missed = unforeseen(seen, findings, paths);
      if (missed.length > 0)
        faults.push(
          `${program.replace(/.*\n/, "")}  =>  ${missed.slice(0, 3).join(", ").replaceAll(jail.home, "~")}`,
        );
      if (findings.doubts.length > 0) continue;
      counts.sure++;
      for (const kind of ["read", "written", "commands"] as const)
        counts[kind] += seen[kind].length;
    }
    console.info(
      `${trials.length} programs, ${faults.length} faults. Of those with no doubt:`,
      counts,
    );
    expect(trials).toHaveLength(programs.length);
    expect(faults.sort((a, b) => a.length - b.length).slice(0, 30)).toEqual([]);
    // Doubting everything, or seeing nothing, must not pass.
    for (const count of Object.values(counts)) expect(count).toBeGreaterThan(PROGRAMS / 10);
  },
);
