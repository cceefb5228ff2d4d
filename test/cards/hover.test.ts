import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";
import { character, fence, hoverOf, spell, trap } from "../support/notes";

test("a card gives the headline figures, then the working, and the onlookers' roll", () => {
  expect(
    hoverOf(
      fence("trap Charles's ‸door", "skill: Fire | nature: attack | trigger: A touch | dormant: 7 | manifest: 0"),
    ).split(/ *\n+/),
  ).toEqual([
    "**Charles's door** · trap · Age of Magic",
    "Notice it waiting **25** (Impossible; nothing to sense)",
    "Detection Power **8**",
    "---",
    "Concealment **3.5** = (dormant 7 + manifest 0) ÷ 2",
    "Notice it go off **-1** (Trivial; a flash and a bang) · Power once fired **1**",
    "Onlookers roll PE + best of Fire, Water, Truth, Countering or Enhancement (talent +4).",
  ]);
});

test("an estimate is marked, with what makes it one", () => {
  const hover = hoverOf(`‸${spell`effects: ward, damaging | range: melee`}`);
  expect(hover).toContain("Difficulty **≈21** = ward 6† + damaging 10 + duration ≈0 + melee 5");
  expect(hover).toContain("† marks a suggested value; duration had to be assumed");
});

test("a block with several parts shows each under its game", () => {
  expect(hoverOf(`‸${trap`effects: lock | concealment: 3 | hiding: self | hider skill: 50 | roll: 10`}`)).toMatch(
    /Age of Magic:.*\*\*8\*\*[^]*Avatar:.*≈4[^]*BASIS:.*\*\*30\*\*/,
  );
});

test("a field shows its meaning, what it adds and the rows around it", () => {
  const hover = hoverOf(spell`effects: lock | range: 3 ‸km`);
  expect(hover).toContain("How far the magic reaches");
  expect(hover).toContain("Adds **≈+15** to difficulty");
  expect(hover).toMatch(/line of sight \| 10 .*\n\| ▶ \| \*\*city\*\* \| \*\*15†\*\* .*\n.*local area \| 20/);
  expect(hoverOf(trap`dor‸mant: 5 | manifest: 1`)).toContain("| ▶ | **degree 5** | **16** |");
});

test("a concealment field works backwards from the party", () => {
  const others = [character`pe: 6 | skills: truth 4 | talent: active | detection power: 6`];
  expect(hoverOf(trap`dor‸mant: 3 | manifest: 1`, { others })).toContain("from dormant 6 up. That adds 1.5 to");
  for (const value of [" 3 dormant / 1 manifest", "\n  dormant: 3\n  manifest: 1"])
    expect(hoverOf(trap`conceal‸ment:${value}`, { others })).toContain("from dormant 6 up");
  expect(hoverOf(spell`conceal‸ment: 2`, { others: [character`pe: 16`] })).toContain(
    "from concealment 6 up. That adds 4 to",
  );
  expect(hoverOf(spell`conceal‸ment: 2`, { others: [character`pe: 25`] })).toContain("No degree gets past the party");
});

test("another tool's fence says which fields start a sum, and prose says nothing", () => {
  expect(hoverOf(`‸${spell`level: 3`}`)).toMatch(/finesse.*effects.*hiding/);
  expect(hoverOf(`## A ‸heading\n\n${spell`power: 1`}`)).toBeUndefined();
  expect(hoverOf(`${spell`power: 1`}\nThe ‸range is 3.`)).toBeUndefined();
});

test.each([
  "<img src=x onerror=alert(1)>",
  "![a](http://b.example/c.png) 2*3*4 [[a|b]] \\",
  "http://a.example www.b.example &amp; ~~x~~",
])("the name %s stays text", (name) => {
  const markdown = new MarkdownIt({ html: true, linkify: true });
  const html = markdown.render(
    hoverOf(`‸${fence(`spell ${name}`, `effects: lock | extra: ${name.replace(/[()[\]\d]/g, "")} (+1)`)}`),
  );
  expect(html).toContain(`<strong>${markdown.utils.escapeHtml(name)}</strong>`);
  expect(html).not.toMatch(/<(?:img|a|s)\b/);
});
