import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import tseslint from "typescript-eslint";

const CORE = [
  "path-flavor",
  "command-effects",
  "bash-program",
  "powershell-program",
  "rules",
  "gates",
];
const ADAPTERS = ["pi-adapter", "mcp-adapter"];
/** Hosts that may start Claude Code's hook, which then serves them. */
const GUESTS = ["codex-adapter", "gemini-adapter", "copilot-adapter", "cursor-adapter"];
const HOOK_ADAPTERS = ["claude-hooks-adapter", "opencode-adapter", ...GUESTS];

/** The arrows in docs/architecture.md: what each package may import. */
const MAY_IMPORT = {
  "path-flavor": [],
  "command-effects": ["path-flavor"],
  "bash-program": ["path-flavor", "command-effects"],
  "powershell-program": ["path-flavor", "command-effects"],
  rules: ["path-flavor"],
  gates: ["path-flavor", "command-effects", "bash-program", "powershell-program", "rules"],
  sandbox: [],
  "host-kit": [...CORE, "sandbox"],
  "hook-kit": [...CORE, "host-kit"],
  ...Object.fromEntries(ADAPTERS.map((name) => [name, [...CORE, "host-kit"]])),
  ...Object.fromEntries(HOOK_ADAPTERS.map((name) => [name, [...CORE, "host-kit", "hook-kit"]])),
  "claude-hooks-adapter": [...CORE, "host-kit", "hook-kit", ...GUESTS],
  cli: [...CORE, "host-kit", ...ADAPTERS, ...HOOK_ADAPTERS],
};

const COMPOSITION_ROOTS = [
  "cli",
  "hook-kit",
  "claude-hooks-adapter",
  "opencode-adapter",
  ...ADAPTERS,
].map((name) => `packages/${name}/src/root.ts`);
const REAL_FILE_SYSTEM = "packages/path-flavor/src/node.ts";
const ENGINE_FLAGS = "packages/bash-program/src/syntax/witness/unoptimised.ts";
const SHELL_READERS = "packages/gates/src/shells/read-shell.ts";
const PLATFORM_TO_FLAVOR = "packages/path-flavor/src/flavor/for-platform.ts";

const noMachine = {
  regex: "^((node:)?(fs|os|child_process|process|net|https?)(/.*)?|@perm/path-flavor/node)$",
  message: "The core is pure: take the file system, home folder and clock as arguments.",
};
const noPlatformImport = {
  regex: "^(node:)?(os|process)$",
  importNames: ["platform"],
  message: "Only a composition root reads the platform.",
};
const noReachingAcross = {
  regex: `^(\\.\\./)+(packages/)?(${Object.keys(MAY_IMPORT).join("|")})/(src|dist)/`,
  message: "Import another package by its name.",
};

const noGrammar = {
  regex: "^@perm/(bash|powershell)-program$",
  message: "Only the table of shell readers imports a grammar.",
};

function importRules(name, allowed) {
  const againstArrows = {
    regex: `^@perm/(?!(${[name, ...allowed].join("|")})(/|$))`,
    message: `@perm/${name} may import only: ${allowed.join(", ") || "no other package"}.`,
  };
  const patterns = [againstArrows, noReachingAcross, noPlatformImport];
  if (CORE.includes(name)) patterns.push(noMachine);
  if (name === "gates") patterns.push(noGrammar);
  return {
    files: [`packages/${name}/src/**`],
    ignores: [REAL_FILE_SYSTEM, SHELL_READERS],
    rules: { "no-restricted-imports": ["error", { patterns }] },
  };
}

export default defineConfig(
  { ignores: ["**/dist", "**/.turbo", "coverage"] },
  js.configs.recommended,
  tseslint.configs.strictTypeChecked,
  {
    languageOptions: {
      globals: globals.node,
      parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname },
    },
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/switch-exhaustiveness-check": [
        "error",
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  Object.entries(MAY_IMPORT).map(([name, allowed]) => importRules(name, allowed)),
  {
    files: ["packages/*/src/**"],
    ignores: COMPOSITION_ROOTS,
    rules: {
      "no-restricted-properties": [
        "error",
        { object: "process", property: "platform", message: noPlatformImport.message },
        { object: "os", property: "platform", message: noPlatformImport.message },
      ],
    },
  },
  {
    files: CORE.map((name) => `packages/${name}/src/**`),
    ignores: [REAL_FILE_SYSTEM, ENGINE_FLAGS],
    rules: { "no-restricted-globals": ["error", { name: "process", message: noMachine.message }] },
  },
  {
    files: ["packages/*/src/**"],
    ignores: [PLATFORM_TO_FLAVOR],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: ":matches(BinaryExpression, SwitchCase) > Literal[value='win32']",
          message: "Ask the PathFlavor instead of comparing platforms.",
        },
      ],
    },
  },
  {
    // Tests and plain JavaScript carry no annotations, so their values are often untyped.
    files: ["**/test/**", "**/*.{js,mjs,cjs}"],
    rules: {
      "@typescript-eslint/no-unsafe-argument": "off",
      "@typescript-eslint/no-unsafe-assignment": "off",
      "@typescript-eslint/no-unsafe-call": "off",
      "@typescript-eslint/no-unsafe-member-access": "off",
      "@typescript-eslint/no-unsafe-return": "off",
      "@typescript-eslint/restrict-plus-operands": "off",
      "@typescript-eslint/restrict-template-expressions": "off",
    },
  },
);
