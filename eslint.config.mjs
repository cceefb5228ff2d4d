import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import tseslint from "typescript-eslint";

/** Each layer imports only from those before it. The pure ones do no I/O, so that they could run in a browser. */
const PURE = ["notes", "games", "analysis", "campaign", "cards", "authoring"];
const LAYERS = [...PURE, "export", "disk", "cli", "lsp"];

const layerRules = LAYERS.map((layer, index) => ({
  files: [`server/src/${layer}/**`],
  rules: {
    "no-restricted-imports": [
      "error",
      {
        patterns: [
          ...LAYERS.slice(index + 1).map((later) => ({
            regex: `^(\\.\\./)+${later}(/|$)`,
            message: "Imports point one way.",
          })),
          ...(PURE.includes(layer)
            ? [{ regex: "^(node:|vscode)", message: "This layer knows neither Node nor the editor." }]
            : []),
        ],
      },
    ],
    "no-restricted-globals": [
      "error",
      ...(PURE.includes(layer) ? ["process", "Buffer", "require", "fetch"] : ["fetch"]),
    ],
  },
}));

export default defineConfig(
  { ignores: ["dist", ".build", ".vscode-test"] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ["client/**/*.ts", "server/**/*.ts"],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-module-boundary-types": "error",
      "@typescript-eslint/no-floating-promises": "error",
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
      eqeqeq: "error",
    },
  },
  ...layerRules,
  {
    files: ["**/*.js"],
    languageOptions: {
      sourceType: "commonjs",
      globals: { __dirname: "readonly", console: "readonly", process: "readonly" },
    },
    rules: { "@typescript-eslint/no-require-imports": "off" },
  },
);
