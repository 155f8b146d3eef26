import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";

const SCRIPT = `
import { cachedDataVersionTag } from "node:v8";
import { createPathNormalizer, emptyFileSystem, posixPathFlavor } from "@perm/path-flavor";
import { BashProgram } from "./dist/index.js";
const place = { flavor: posixPathFlavor, projectDirectory: "/p", homeDirectory: "/h" };
const paths = createPathNormalizer({ ...place, fileSystem: emptyFileSystem });
const flags = cachedDataVersionTag();
for (let n = 0; n < 500; n++) await BashProgram.parse("for a in b; do if c; then d; fi; done", paths);
console.log("same flags:", flags === cachedDataVersionTag());`;

test("V8 never optimises the grammar's lexer, and its flags are put back", () => {
  const printed = execFileSync(
    process.execPath,
    ["--trace-wasm-compilation-times", "--wasm-sync-tier-up", "--input-type=module", "-e", SCRIPT],
    { cwd: new URL("../..", import.meta.url), encoding: "utf8" },
  );
  const compilersOfHuge = [...printed.matchAll(/using (\w+),.*bodysize \d{6}/g)];
  expect(compilersOfHuge.map(([, compiler]) => compiler)).toEqual(["Liftoff"]);
  expect(printed).toContain("same flags: true");
});
