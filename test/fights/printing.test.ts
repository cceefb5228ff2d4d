import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";
import { analyserFor } from "../../server/src/campaign/snapshot";
import { extendPreview } from "../../server/src/cards/preview";
import { GAMES } from "../../server/src/games";
import { book } from "../support/book";
import { md } from "../support/notes";

const analyser = analyserFor([], GAMES);
const preview = extendPreview(new MarkdownIt({ html: true }), GAMES, (text) => analyser("/a.md", text));
const NOTE = md`
  ---
  system: 5e 2014
  party size: 4
  party level: 4
  ---

  ## The gate

  They wait: ${"`encounter: 2: Ghoul`"}

  ## The crypt

  '''encounter
  name: <b>First</b>
  creatures:
    - 3: Ghoul
    - Ghast
  ---
  name: Second
  creatures:
    - Ogre
  '''
`;

test("the preview and the page print encounters as cards, and never as code", () => {
  for (const html of [preview.render(NOTE), book({ "a.md": NOTE }).body]) {
    expect(html).not.toMatch(/<code|creatures:|<b>First/);
    expect(html).toMatch(/They wait: 2 × Ghoul[^]*3 × Ghoul[^]*1 × Ghast[^]*Second[^]*1 × Ogre/);
  }
});

test("a fence that can't be read keeps its words", () => {
  expect(preview.render("```encounter\ncreatures:\n  - 3: Goblin\n - [Wolf\n```\n")).toContain("[Wolf");
});

test("the run sheet has a box for each foe, and the GM's pacing has the running totals", () => {
  const { body } = book({ "a.md": NOTE });
  expect(body.match(/ww-box">22</g)).toHaveLength(5);
  // 600, 2,100 and 450 adjusted, of a day's 6,800.
  expect(body.split("<h2>Pacing</h2>")[1]).toMatch(/600 · 9%[^]*2,700 · 40%[^]*3,150 · 46%[^]*>1,900</);
});

test("the running XP is an estimate from the first fight that is one", () => {
  const fights = ["a wolf (Creature 3)", "a pit (Hazard 3)", "a wolf (Creature 3)"].map(
    (foes, index) => `## Room ${index}\n\n**Enemies:** ${foes}\n`,
  );
  const { body } = book({ "a.md": `---\nsystem: pf2e\nparty size: 4\nparty level: 3\n---\n${fights.join("\n")}` });
  // 40 for a creature of the party's level, and a fifth of that for a hazard that is taken to be simple.
  expect(body.split("<h2>Pacing</h2>")[1]).toMatch(/>40<[^]*>≈48<[^]*>≈88</);
});

test("the readers get neither the pacing nor the party", () => {
  const party = "## The party\n\n| Name | Level | Stealth | Perception |\n|-|-|-|-|\n| Zebulon | 4 | +3 | +2 |\n";
  const files = { "a.md": NOTE, "b.md": `---\nsystem: 5e\n---\n${party}` };
  expect(book(files).body).toMatch(/Zebulon[^]{0,200}sneak past them/);
  expect(book(files, "readers").body).not.toMatch(/Zebulon|Pacing|sneak past/);
});
