import fs from "node:fs";
import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";
import { fixesAt, rewritesAt, suggestedRowsAt } from "../../server/src/authoring/actions";
import { completionsAt } from "../../server/src/authoring/completion";
import { hintsIn } from "../../server/src/authoring/hints";
import { nameAt } from "../../server/src/authoring/navigation";
import { analyserFor } from "../../server/src/campaign/snapshot";
import { hoverAt } from "../../server/src/cards/hover";
import { extendPreview } from "../../server/src/cards/preview";
import { GAMES } from "../../server/src/games";
import { applyEdits } from "../../server/src/text/span";
import { anyNote, runs } from "../support/arbitrary";
import { book } from "../support/book";
import { analyse, cardHtmlOf, character } from "../support/notes";

const PARTY = [
  character`pe: 6 | int: 50 | detection power: 4 | perception: 2`,
  character`name: Ann | level: 2 | perception: +9 (expert)`,
];

/** Asks every feature, at every so many characters. */
function expectSound(text, system, stride) {
  const note = analyse(text, { config: system && { system }, others: PARTY });
  const spans = note.findings.map(({ span }) => span);
  const words = [
    ...note.findings.map(({ message }) => message),
    ...note.blocks.map((block) => cardHtmlOf(note, block)),
  ];
  const changes = [note.recalculation()];
  for (let offset = 0; offset <= text.length; offset += stride) {
    const hover = hoverAt(note, offset);
    if (hover) spans.push(hover.span);
    words.push(hover?.markdown ?? "");
    spans.push(
      ...completionsAt(note, offset)
        .slice(0, 1)
        .map(({ span }) => span),
    );
    changes.push(
      ...[...fixesAt(note, { start: offset, end: offset }), ...rewritesAt(note, offset, () => 1)].map(
        ({ edits }) => edits,
      ),
    );
    suggestedRowsAt(note, offset);
    nameAt(note, offset);
  }
  words.push(...hintsIn(note, { start: 0, end: text.length }).map((hint) => hint.text));
  expect(
    [...spans, ...changes.flat()].filter(({ start, end }) => !(0 <= start && start <= end && end <= text.length)),
  ).toEqual([]);
  const overlaps = (edits) =>
    edits
      .toSorted((a, b) => a.start - b.start)
      .some((edit, index, sorted) => index > 0 && edit.start < sorted[index - 1].end);
  expect(changes.filter(overlaps)).toEqual([]);
  expect(words.filter((each) => /NaN|Infinity|undefined|\[object/.test(each))).toEqual([]);
}

test("no text makes any feature throw, point outside the note, overlap its edits or show a non-number", () => {
  fc.assert(
    fc.property(anyNote, fc.constantFrom(undefined, "5e", "avatar"), (text, system) => expectSound(text, system, 1)),
    runs(50),
  );
});

/** One for each reader of a writer's own forms. */
const SECTIONS = [
  ...["the-toll-of-salt", "the-ash-stair"].flatMap((name) =>
    fs.readFileSync(`examples/${name}/${name}.md`, "utf8").split(/^(?=## )/m),
  ),
  "The lid has concealment 7 while dormant and 2 as it fires, which averages 4. Finding it takes Power 6 or more.\n",
  "| Trap | Conc | Notice |\n|-|-|-|\n| Door | 5 | 16 |\n\n- Concealment skill 60, difficulty 10\n- Rolled 33, margin 27\n",
  '```statblock\nname: Rat\nac: 10\nhp: 9\nhit_dice: 2d6+4\nstats: [2, 11, 9, 2, 10, 4]\ncr: 1/2\nactions:\n  - name: Bite\n    desc: "*Hit:* 3 (1d4)"\n```\n',
  "{{monster,frame\n## Imp\n**Armor Class** :: 13\n**Hit Points** :: 9 (2d6 + 4)\n|STR|DEX|\n|-|-|\n|6 (-2)|17 (+2)|\n**Challenge** :: 1 (200 XP)\n}}\n\\page\n",
  "<h2>The party</h2>\n<table><tr><th>Name<th>Level</tr><tr><td>Odo<td>3</table>\n",
  "````ad-note\ntitle: Hall\n```trap Door\ndormant: 7\nmanifest: 0\nconcealment: 4\n```\n> ```character\n> pe: 6\n> ```\n````\n",
  "> [!info] The party\n> | Name | Player |\n> |-|-|\n> | Ann | Sam |\n\n<details><summary>Heroes</summary>\n\n## The party\n\n</details>\n",
  "> [!read-aloud]\n> Dust ==here==.[^1] (GM: no) ![[a#^b]] ^b\n\n````ad-note\n```ad-handout\n- [x] [[a|b]]\n```\n````\n\n[^1]: Grey.\n",
];
const SCRAPS =
  '\n¦\n\n¦\r\n¦ ¦|¦> ¦- ¦# ¦**¦(¦)¦:¦::¦+¦-¦/¦0¦7¦99999¦1/0¦d¦0d0¦2d6¦d100¦DC ¦AC ¦HP ¦CR ¦Hazard ¦Level ¦(BT ¦(trained)¦```¦```ad-gm\n¦%%¦{{¦}}¦<div>¦</div>¦<div class="descriptive">¦<script>¦<img src=x onerror=y>¦![[¦]]¦[^1]¦\u00A0¦🐉'.split(
    "¦",
  );
const slip = fc.record({
  at: fc.nat(),
  length: fc.nat(8),
  text: fc.array(fc.constantFrom(...SCRAPS), { maxLength: 3 }).map((all) => all.join("")),
});
const slipped = (text, { at, length, text: typed }) => {
  const start = at % (text.length + 1);
  return applyEdits(text, [{ start, end: start + length, text: typed }]).toWellFormed();
};
const adventure = fc
  .tuple(fc.array(fc.constantFrom(...SECTIONS), { minLength: 1, maxLength: 3 }), fc.array(slip, { maxLength: 10 }))
  .map(([sections, slips]) => slips.reduce(slipped, sections.join("\n")));

test("nor does an adventure with slips typed into it", () => {
  fc.assert(
    fc.property(adventure, fc.constantFrom(undefined, "5e", "pf2e"), (text, system) => expectSound(text, system, 7)),
    runs(50),
  );
});

test("each edition of it is a page that runs and loads nothing", () => {
  fc.assert(
    fc.property(adventure, fc.constantFrom("gm", "readers", "players"), (text, edition) => {
      const { html } = book({ "a.md": `---\nplayers: true\n---\n${text}`, "b.md": "> [!recite]\n> Dust." }, edition);
      expect(html).not.toMatch(
        /<script|<img(?! (?:src="data:image|data-image))|<\w(?:[^<>"]|"[^"]*")* on\w+=|NaN|undefined|\[object/,
      );
    }),
    runs(100),
  );
});

test("its preview after edits is the same as a fresh one", () => {
  const previewer = () => {
    const analyser = analyserFor([], GAMES);
    return extendPreview(new MarkdownIt({ html: true }), GAMES, (text) => analyser("/a.md", text));
  };
  const party = "## The party\n\n| Name | Level | Perception | PE |\n|-|-|-|-|\n| Odo | 3 | +2 | 7 |\n\n";
  fc.assert(
    fc.property(adventure, fc.array(slip, { minLength: 2, maxLength: 4 }), (start, slips) => {
      const open = previewer();
      let text = `${party}${start}\n\n\`\`\`trap Gate\ndormant: 2\n\`\`\`\n`;
      open.render(text);
      for (const each of slips) expect(open.render((text = slipped(text, each)))).toBe(previewer().render(text));
    }),
    runs(60),
  );
});
