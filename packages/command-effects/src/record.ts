import type { AccessPath } from "@perm/path-flavor";
import { STEPS } from "./budget.js";
import { recordConsequence, recordSetting } from "./consequences/record.js";
import { openPath } from "./files/access.js";
import { noteAlias, placeInFolder } from "./files/destinations.js";
import type { Site } from "./files/footprint.js";
import type { Command } from "./findings.js";
import { reportHost } from "./host.js";
import { recordSent, recordUrl } from "./secrets/record.js";
import type { Effect, FileEffect, TaskEffect } from "./specs/effects.js";
import { ANYTHING, known, textOf } from "./value.js";

/** The gates stop at a fixed number of names in each piece of code. */
const MOST_STEPS_FOR_CODE = 100_000;

/** The effects that mean the same in every shell. The others start code or change its state. */
type NeutralEffect = Extract<
  Effect,
  {
    kind: "host" | "inline-code" | "alias" | "doubt" | "consequence" | "setting" | "task" | "sends";
  }
>;

export function recordEffect(effect: NeutralEffect, command: Command, site: Site): void {
  const { report } = site.footprint;
  switch (effect.kind) {
    case "host":
      reportHost(effect.word, report);
      recordUrl(effect.word, command, site);
      break;
    case "sends":
      recordSent(effect, command, site);
      break;
    case "inline-code": {
      const { code, dialect } = effect;
      const text = code.kind === "known" ? code.text : `${code.prefix}\n${code.suffix}`;
      // The gates look up every name in it.
      site.footprint.budget.spend(Math.min(text.length * STEPS.word, MOST_STEPS_FOR_CODE));
      if (dialect && Object.keys(command.variables ?? {}).length > 0) {
        const reason = "The variables that the call sets are not followed into another shell.";
        report.doubt({ kind: "environment", reason, span: code.span });
      }
      const delegated = dialect && command.standing === "delegated";
      report.inlineCode({ text, dialect, delegated, cwd: textOf(site.cwd), span: code.span });
      const runner = languageOf(command);
      if (runner && code.kind === "known")
        recordTask({ runner, operands: [code], options: {} }, command, site);
      break;
    }
    case "task":
      recordTask(effect, command, site);
      break;
    case "consequence":
      recordConsequence(effect.declaration, command, site);
      break;
    case "setting":
      recordSetting(effect.name, effect.value, site);
      break;
    case "alias":
      noteAlias(effect, command, site);
      break;
    case "doubt": {
      const { doubt: kind, reason, direction, sideWrite, span } = effect;
      const owner = effect.unlisted && { unlistedIn: command };
      report.doubt({ kind, reason, direction, sideWrite, span, ...owner });
      break;
    }
  }
}

function languageOf({ argv }: Command): "python" | "javascript" | undefined {
  const name = textOf(argv[0]) ?? "";
  if (/\b(?:python|pypy|py)[\d.]*(?:\.exe)?$/i.test(name)) return "python";
  return /\b(?:node|nodejs|tsx|bun|deno)(?:\.exe)?$/i.test(name) ? "javascript" : undefined;
}

function recordTask(
  { runner, operands, options }: Omit<TaskEffect, "kind">,
  command: Command,
  site: Site,
): void {
  const { disk, report, paths } = site.footprint;
  // Runners look for many names in many folders, and most are not there.
  const isAbsent = (file: AccessPath) =>
    !disk.hasChanges() && paths.fileSystem.kindOf(file.value()) === undefined;
  report.task({
    runner,
    operands,
    options,
    cwd: textOf(site.cwd),
    command,
    written: (file) =>
      isAbsent(file)
        ? { contents: [], sources: [] }
        : { contents: disk.contentsOf(file), sources: disk.targetsOf(file) },
    neighbours: () => report.findings().commands,
  });
}

/** These leave a file's text alone, but can make a `cd` fail. */
const CHANGES_RIGHTS = new Set(["chmod", "chown", "chgrp"]);

/** Reports what `program` does to a file. Returns the known paths that it writes. */
export function recordFile(
  effect: FileEffect,
  command: Command,
  program: string,
  site: Site,
): AccessPath[] {
  const { disk } = site.footprint;
  const words = effect.intoFolderAs
    ? placeInFolder(effect.word, effect.intoFolderAs, effect.entering, site)
    : [effect.word];
  const { direction, tree, removes, sideWrite, onlyIfPath, keepsLastLink } = effect;
  const handedOver = effect.handedOver && site.followsOutput;
  const written: AccessPath[] = [];
  for (const word of words) {
    const use = {
      word,
      direction,
      tree,
      removes,
      sideWrite,
      onlyIfPath,
      keepsLastLink,
      handedOver,
      command,
    };
    const path = openPath(use, site);
    if (!path || direction !== "write") continue;
    if (removes || CHANGES_RIGHTS.has(program)) disk.noteRemoval(path);
    else if (!effect.makesFolder)
      disk.noteContent(path, program === "touch" ? known("") : ANYTHING);
    written.push(path);
  }
  return written;
}
