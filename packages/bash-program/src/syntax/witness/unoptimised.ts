/**
 * Keeps V8's optimiser off the WASM functions that first run in `work`. The grammar's lexer is one
 * huge function: to optimise it takes up to 500 MB, and holds a finished process for a second.
 */
export async function unoptimised<T>(work: () => Promise<T>): Promise<T> {
  if ("bun" in process.versions) return work();
  const { setFlagsFromString } = await import("node:v8");
  const flags = ["wasm-tier-up", "wasm-dynamic-tiering"].filter(
    (flag) => !process.execArgv.includes(`--no-${flag}`),
  );
  for (const flag of flags) setFlagsFromString(`--no-${flag}`);
  try {
    return await work();
  } finally {
    // The process is the host's, and cached code counts only under the flags that it was made with.
    for (const flag of flags) setFlagsFromString(`--${flag}`);
  }
}
