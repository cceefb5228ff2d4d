import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import tseslint from "typescript-eslint";
import { noImportCycles } from "./scripts/no-import-cycles.mjs";
import { noMarkup } from "./scripts/no-markup.mjs";

/** Each layer imports only from those before it. */
const CORE = [
  "text",
  "syntax",
  "notes",
  "model",
  "read",
  "checks",
  "kit",
  "formula",
  "analysis",
  "campaign",
  "cards",
  "authoring",
];
const LAYERS = [...CORE, "export", "games", "hosts", "cli", "lsp"];
/** All else could run in a browser. */
const ON_NODE = ["server/src/hosts/node/**", "server/src/cli/**", "server/src/lsp/process.ts"];

/** These look at a finished page, a hover, a drawing or a pattern for paths, and never at a note. */
const READ_NO_NOTES = [
  "export/{images,sanitise,typesetter}.ts",
  "export/sharing/{pictures,plain-html,players-page,svg}.ts",
  "export/style-sheets.ts",
  "cards/markdown.ts",
  "campaign/gitignores.ts",
].map((path) => `server/src/${path}`);

const later = (layers) =>
  layers.map((layer) => ({ regex: `^(\\.\\./)+${layer}(/|$)`, message: "Imports point one way." }));
const NO_NODE = { regex: "^node:|/node$", message: "Reach the world through the Host." };
const NO_EDITOR = { regex: "^vscode(?!-uri)", message: "Only lsp/ knows the protocol." };

const layerRules = LAYERS.map((layer, index) => ({
  files: [`server/src/${layer}/**`],
  ignores: ON_NODE,
  rules: {
    "no-restricted-imports": [
      "error",
      {
        patterns: [
          ...later(LAYERS.slice(index + 1)),
          // A game knows only what a game is made of.
          ...(layer === "games" ? later(LAYERS.slice(LAYERS.indexOf("analysis"), index)) : []),
          NO_NODE,
          ...(layer === "lsp" ? [] : [NO_EDITOR]),
        ],
      },
    ],
    "no-restricted-globals": ["error", "process", "Buffer", "require", "fetch", "setImmediate", "__dirname"],
  },
}));

export default defineConfig(
  { ignores: ["dist", ".build", ".vscode-test"] },
  js.configs.recommended,
  tseslint.configs.recommended,
  { rules: { complexity: ["error", 15] } },
  {
    files: ["client/**/*.ts", "server/**/*.ts"],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { local: { rules: { "no-import-cycles": noImportCycles, "no-markup": noMarkup } } },
    rules: {
      "@typescript-eslint/explicit-module-boundary-types": "error",
      "@typescript-eslint/no-floating-promises": "error",
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
      eqeqeq: "error",
      "local/no-import-cycles": "error",
      "no-restricted-globals": ["error", "fetch"],
    },
  },
  ...layerRules,
  {
    files: ["server/src/**"],
    ignores: ["server/src/syntax/**", ...READ_NO_NOTES],
    rules: { "local/no-markup": "error" },
  },
  {
    files: ["**/*.js"],
    languageOptions: {
      sourceType: "commonjs",
      globals: { __dirname: "readonly", console: "readonly", process: "readonly" },
    },
    rules: { "@typescript-eslint/no-require-imports": "off" },
  },
);
