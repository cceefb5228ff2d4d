// Builds dist/. With --tools, builds the editor suite and the benchmark into .build/ instead.
const fs = require("node:fs");
const path = require("node:path");
const esbuild = require("esbuild");
const { version } = require("./package.json");

const common = {
  absWorkingDir: __dirname,
  bundle: true,
  platform: "node",
  target: "node20",
  mainFields: ["module", "main"], // jsonc-parser's other build can't be bundled
  define: {
    VERSION: JSON.stringify(version),
    EXAMPLE_FILES: JSON.stringify(fs.readdirSync(path.join(__dirname, "examples/the-drowned-bell"))),
  },
  alias: { htmlparser2: require.resolve("htmlparser2") }, // the build that sanitize-html has, so that it is bundled once
  logLevel: "warning",
};

const browser = { platform: "browser", format: "cjs", target: "es2022", mainFields: ["browser", "module", "main"] };

function write(name, text) {
  fs.writeFileSync(path.join(__dirname, "dist", name), text);
}

/** The script and the style of Share with Players, which the extension puts into its web view. */
function reviewPage() {
  const entryPoints = ["client/review/main.ts", "client/review/style.css"];
  const options = { ...common, ...browser, format: "iife", entryPoints, outdir: "dist", minify: true, write: false };
  const [script, style] = esbuild.buildSync(options).outputFiles.map(({ text }) => text);
  return { script, style };
}

function buildProduct() {
  const define = { ...common.define, REVIEW_PAGE: JSON.stringify(reviewPage()) };
  const product = { ...common, define, outdir: "dist", external: ["vscode"], minify: true, metafile: true };
  const onNode = esbuild.buildSync({
    ...product,
    entryPoints: {
      extension: "client/src/desktop.ts",
      cli: "server/src/cli/main.ts",
    },
  });
  const inBrowser = esbuild.buildSync({ ...product, ...browser, entryPoints: ["client/src/web.ts"] });
  write("server.js", 'void require("./extension.js").serve();\n');
  fs.chmodSync(path.join(__dirname, "dist/cli.js"), 0o755);
  write(
    "third-party-licences.txt",
    licencesOf(Object.keys({ ...onNode.metafile.inputs, ...inBrowser.metafile.inputs })),
  );

  // The schema, the highlighting and the preview's styles come from the same declarations as the code.
  const contents = `
    export { rulesetOf } from "./server/src/analysis/ruleset";
    export { configSchema } from "./server/src/campaign/house-rules";
    export { GAME_SCHEMA } from "./server/src/formula/schema";
    export { GAMES } from "./server/src/games";
    export { CARD_STYLE } from "./server/src/cards/style";`;
  const outfile = path.join(__dirname, ".build/declarations.js");
  esbuild.buildSync({ ...common, stdin: { contents, resolveDir: __dirname }, outfile });
  const { rulesetOf, configSchema, GAME_SCHEMA, GAMES, CARD_STYLE } = require(outfile);
  write("game.schema.json", JSON.stringify(GAME_SCHEMA));
  write("wardwright.schema.json", JSON.stringify(configSchema(rulesetOf(GAMES))));
  const grammar = fs.readFileSync(path.join(__dirname, "syntaxes/wardwright.tmLanguage.json"), "utf8");
  const nouns = GAMES.flatMap((game) => game.nouns ?? []).flatMap(({ word, also = [] }) => [word, ...also]);
  write("wardwright.tmLanguage.json", grammar.replace("|character", ["|character", ...nouns].join("|")));
  write("cards.css", CARD_STYLE);
}

/** The bundled libraries' licences must travel with them. */
function licencesOf(inputs) {
  const folders = new Set(
    inputs.map((input) => /^(?!\(disabled).*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input)?.[0]).filter(Boolean),
  );
  const notices = [...folders].sort().map((relative) => {
    const folder = path.join(__dirname, relative);
    const { name, license } = require(path.join(folder, "package.json"));
    const file = fs.readdirSync(folder).find((each) => /^licen[sc]e/i.test(each));
    return `${name} (${license})\n\n${file ? fs.readFileSync(path.join(folder, file), "utf8") : ""}`;
  });
  return [...new Set(notices)].join("\n\n--------\n\n");
}

function buildTools() {
  esbuild.buildSync({
    ...common,
    entryPoints: [
      "editor/run",
      "editor/suite-node",
      "editor/screenshots",
      "bench/run",
      "bench/floor",
      "tools/bestiary",
    ].map((name) => `test/${name}.ts`),
    outdir: ".build",
    outbase: "test",
    external: ["vscode", "playwright-core", "@vscode/test-electron"],
  });
  esbuild.buildSync({
    ...common,
    ...browser,
    entryPoints: ["test/editor/suite-web.ts"],
    outdir: ".build/editor",
    external: ["vscode"],
  });
}

if (process.argv.includes("--tools")) buildTools();
else buildProduct();
