import { tests as examples } from "commonmark-spec";
import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";
import { isCode } from "../../server/src/syntax/nodes";
import { parse } from "../../server/src/syntax/parse";
import { plainSpaces } from "../../server/src/syntax/line-state";
import { lineCounter } from "../../server/src/text/span";
import { analyse, codesOf, fence, md, trap, prefixed } from "../support/notes";

const blocksOf = (text) => analyse(text).blocks.map(({ noun, kind, name }) => `${noun}/${kind}/${name?.text}`);

/** The tree sees markdown inside HTML, where the spec does not. */
const withoutHtml = examples.filter(({ markdown }) => !/^ *<[!a-z]/m.test(markdown));

test("in every example of the CommonMark spec with no block of HTML, code is found exactly where the spec has it", () => {
  const differing = withoutHtml.filter(({ markdown, html }) => {
    const text = markdown.replaceAll("→", "\t");
    const code = parse(plainSpaces(text), 0).leaves.filter(isCode);
    return code.length !== (html.match(/<pre><code/g)?.length ?? 0) - (markdown.match(/<pre><code/g)?.length ?? 0);
  });
  expect(withoutHtml.length).toBeGreaterThan(550);
  expect(differing).toEqual([]);
});

test("and each of its fences, and nothing else, can be a block", () => {
  // The spec's HTML does not say which code was fenced, but markdown-it passes the spec, and does.
  const reference = new MarkdownIt("commonmark");
  let fences = 0;
  for (const { markdown } of withoutHtml) {
    const text = markdown.replaceAll("→", "\t");
    const expected = reference
      .parse(text, {})
      .filter(({ type }) => type === "fence")
      .map(({ map }) => map[0]);
    const named = text
      .split("\n")
      .map((line, index) => (expected.includes(index) ? line.replace(/(`{3,}|~{3,}).*/, "$1trap") : line))
      .join("\n");
    expect(
      analyse(text)
        .document.leaves.all.filter(({ kind }) => kind === "fence")
        .map(({ start }) => lineCounter(text)(start)),
      markdown,
    ).toEqual(expected);
    expect(
      analyse(named).blocks.map(({ start }) => lineCounter(named)(start)),
      markdown,
    ).toEqual(expected);
    fences += expected.length;
  }
  expect(fences).toBeGreaterThan(30);
});

test("kinds and names", () => {
  const text = [
    fence("Enchantment", "name: Glow"),
    fence("item “Ring”", ""),
    "## Trap: 扉の罠\n",
    fence("secret", ""),
    fence("character: Mira", ""),
    fence("trapdoor", ""),
  ];
  expect(blocksOf(text.join("\n"))).toEqual([
    "spell/spell/Glow",
    "item/trap/Ring",
    "secret/trap/扉の罠",
    "character/character/Mira",
  ]);
});

const WRONG = trap`dormant: 7 | manifest: 0 | concealment: 4`;

test.each(
  Object.entries({
    tildes: WRONG.replaceAll("```", "~~~~"),
    "a list in a quote": `> 1. ${WRONG.replaceAll("\n", "\n>    ")}`,
    "a quote with tabs": WRONG.replace(/^/gm, ">\t"),
    "an ad-note round it": `\`\`\`\`ad-note\ntitle: Door\n${WRONG}\`\`\`\`\n`,
    "two ad-notes in a deep list": `- a\n  - ~~~~ad-gm\n${prefixed(`~~~ad-tip\n> ${WRONG.replaceAll("\n", "\n> ")}\n~~~\n~~~~`, "    ")}`,
    "a byte-order mark": `\uFEFF${WRONG}`,
    "old Mac line ends": WRONG.replaceAll("\n", "\r"),
    "no closing fence": WRONG.slice(0, -5),
    "an unclosed ---": `---\ntitle: x\n\n${WRONG}`,
    "two ruled lines": `---\nNote: this is no front matter\n\n${WRONG}\n---\n`,
  }),
)("a block is found with %s", (_, text) => expect(codesOf(text)).toEqual(["mismatch"]));

test.each([`\`\`\`\`markdown\n${WRONG}\`\`\`\`\n`, WRONG.replace(/^/gm, "    "), `<!--\n\n${WRONG}\n-->\n`])(
  "%j is only an example",
  (text) => {
    expect(blocksOf(text)).toEqual([]);
  },
);

test("another tool's fence gets no findings", () => {
  expect(
    codesOf(md`
      '''Spell
      name: Fireball
      level: 3
      school: Evocation
      casting time: 1 action
      range: 150 feet
      duration: Instantaneous
      effect: The ceiling falls
      power level: 3
      role: guard
      difficulty: 12
      '''
    `),
  ).toEqual([]);
});

test("a broken block hides no other", () => {
  expect(codesOf(trap`dormant: ((( | : | ::: | - | manifest` + WRONG)).toEqual([
    "unreadable",
    "unreadable",
    "mismatch",
  ]);
});
