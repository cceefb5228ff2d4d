import fs from "node:fs";
import { expect, test } from "vitest";
import oniguruma from "vscode-oniguruma";
import textmate from "vscode-textmate";
import { fence } from "../support/notes";

const { scopeName, path } = JSON.parse(fs.readFileSync("package.json", "utf8")).contributes.grammars[0];
const FILES = { "text.html.markdown": "node_modules/tm-grammars/grammars/markdown.json", [scopeName]: path };
await oniguruma.loadWASM(fs.readFileSync("node_modules/vscode-oniguruma/release/onig.wasm"));

/** Each line's tokens, as text and scopes. */
async function tokenise(text, isInjected = true) {
  const registry = new textmate.Registry({
    onigLib: Promise.resolve(oniguruma),
    loadGrammar: async (scope) => FILES[scope] && JSON.parse(fs.readFileSync(FILES[scope], "utf8")),
    getInjections: () => (isInjected ? [scopeName] : []),
  });
  const grammar = await registry.loadGrammar("text.html.markdown");
  let state = textmate.INITIAL;
  return text.split("\n").map((line) => {
    const { tokens, ruleStack } = grammar.tokenizeLine(line, state);
    state = ruleStack;
    return tokens.map(({ startIndex, endIndex, scopes }) => [line.slice(startIndex, endIndex), scopes]);
  });
}

const ours = async (text) =>
  (await tokenise(text))
    .flat()
    .filter(([, scopes]) => /^(?!meta|punct).*wardwright$/.test(scopes.at(-1)))
    .map(([word, scopes]) => `${word}=${scopes.at(-1).split(".")[0]}`);

const BLOCK = fence("Trap Ward #3", "dormant: 3½ # why | trigger: Hit: 2d6");
const PLACES = [
  BLOCK,
  BLOCK.replaceAll("```", "~~~~"),
  BLOCK.replace(/^(?=.)/gm, "> "),
  `- item\n\n${BLOCK.replace(/^(?=.)/gm, "  ")}`,
  `Some text\n${BLOCK}`,
];

test.each(PLACES)("the kind, name, labels, numbers and comments of %j are coloured", async (text) => {
  expect(await ours(text)).toEqual([
    "Trap=keyword",
    "Ward #3=entity",
    "dormant=entity",
    "3½=constant",
    "# why=comment",
    "trigger=entity",
    "2d6=constant",
  ]);
});

test.each(["%% old: 3 %%", "<!-- was: 4 -->"])("%s is a comment, wherever it stands in a block", async (comment) => {
  const colours = (line) => ours(fence("trap", line)).then((all) => all.slice(1));
  const grey = `${comment}=comment`;
  expect(await colours(comment)).toEqual([grey]);
  expect(await colours(`dormant: ${comment} 7 ${comment}`)).toEqual(["dormant=entity", grey, "7=constant", grey]);
  expect(await colours(`dormant: 7${comment}`)).toEqual(["dormant=entity", "7=constant", grey]);
  expect(await colours(`dormant 7 ${comment}`)).toEqual(["7=constant", grey]);
});

test.each([...PLACES, "> ```trap\n> dormant: 3\n"])(
  "the rest of the note colours as before, after %j",
  async (block) => {
    const text = `${block}\n# Heading\n\n**bold** dormant: 7\n\n\`\`\`js\nlet a\n\`\`\`\n`;
    expect((await tokenise(text)).slice(-8)).toEqual((await tokenise(text, false)).slice(-8));
  },
);

test.each([
  `\`\`\`\`markdown\n${BLOCK}\`\`\`\`\n`,
  `\`\`\`\`\n${BLOCK}\`\`\`\`\n`,
  BLOCK.replace(/^/gm, "    "),
  `<!--\n${BLOCK}-->\n`,
  "```trapdoor\na: 1\n```\n",
  "Inline ```trap a: 1\n",
  "**~~~trap a** is bold.\n\ndormant: 1\n",
  "*~~~trap a* is in italics.\n\ndormant: 1\n",
  "|~~~trap a|\n|---|\n\ndormant: 1\n",
])("%j is left alone", async (text) => {
  expect(await tokenise(text)).toEqual(await tokenise(text, false));
});
