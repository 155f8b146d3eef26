import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { compileCached, type CachedScript } from "./code-cache.js";

/** The build wraps each bundle in such a function. */
type Bundle = (
  module: { exports: unknown },
  load: (id: string) => unknown,
  file: string,
  folder: string,
) => void;

// eslint-disable-next-line @typescript-eslint/no-require-imports -- Node's ES module loader is slow to start
const loadNow = (id: string): unknown => require(id);

interface Bundles {
  readonly main: unknown;
  readonly save: (kind: string) => void;
}

/** A hook that does not hold perm itself gets it from hook-kit, whose bundles are named after this. */
const sharedScript = () =>
  require.resolve("@perm/hook-kit/shared").replace(/\.bundle\.cjs$/, ".cjs");

/** Runs the main bundle, which loads tree-sitter's or PowerShell's if a call needs it. `save` caches their code. */
export function loadBundles(script: string, cacheFolder: string | undefined): Bundles {
  const stem = basename(script, "-hook.cjs");
  const folder = dirname(script);
  const compiled: CachedScript[] = [];
  let shared: Bundles | undefined;
  let powershell: unknown;

  function run(part: string, cacheName: string): unknown {
    const file = join(folder, `${stem}-hook.${part}.cjs`);
    const cacheFile =
      cacheFolder && join(cacheFolder, `${stem.replace("perm-", "")}-${cacheName}.cache`);
    const cached = compileCached(file, cacheFile || undefined);
    compiled.push(cached);
    const module = { exports: {} };
    (cached.script.runInThisContext() as Bundle)(module, load, file, folder);
    return module.exports;
  }

  /** A cached script cannot use `import()`, so the build turns each into a `require` that is awaited. */
  function load(id: string): unknown {
    if (id === "@perm/powershell-program") return (powershell ??= run("powershell", "powershell"));
    if (id.startsWith("@perm/")) return (shared ??= loadBundles(sharedScript(), cacheFolder)).main;
    if (id === "web-tree-sitter") return run("parser", "parser");
    // Only tree-sitter uses this spelling, to read the grammar. Node's module would add 8% to such a call.
    if (id === "fs/promises") return { readFile: readFileSync };
    if (!id.startsWith("file:")) return loadNow(id);
    const loading = import(id);
    return { then: loading.then.bind(loading) };
  }

  return {
    main: run("bundle", "hook"),
    save: (kind: string) => {
      shared?.save(kind);
      for (const cached of compiled) cached.save(`${kind},${compiled.length}`);
    },
  };
}
