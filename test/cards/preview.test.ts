import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";
import { analyserFor, takeSnapshot } from "../../server/src/campaign/snapshot";
import { extendPreview } from "../../server/src/cards/preview";
import { GAMES } from "../../server/src/games";
import { book, campaignOf } from "../support/book";
import { fence } from "../support/notes";

const analyser = analyserFor([], GAMES);
const preview = extendPreview(new MarkdownIt({ html: true }), GAMES, (text) => analyser("/a.md", text));
const wordsIn = (html) =>
  html
    .replace(/<[^>]*>/g, "")
    .replace(/\s+/g, " ")
    .trim();
/** In the preview, and on the GM's page below its title. */
const drawn = (text) => [
  preview.render(text),
  book({ "a.md": text }).body.replace(/^[^]*?<\/h1>|<div class="run-sheet"[^]*/g, ""),
];

test.each([
  ["Dust %%ask Sam%% lies.\n\n%%\n# Old\n%%\n\nRain.", "Dust lies. Rain."],
  ["```ad-note\nColor: red, like blood\n```", "Note Color: red, like blood"],
  ["```ad-note\ntitle: Wine\ncolor: 200, 0, 0\nRed.\ncolor: deep\n```", "Wine Red. color: deep"],
  ["Write use std:: before it.\n\nspeed:: 30", "Write use std:: before it. speed: 30"],
  ["> [!GM only] Twist\n> He lies.", "Twist He lies."],
])("the preview and the page both draw %j", (text, words) => expect(drawn(text).map(wordsIn)).toEqual([words, words]));

test("both draw a footnote", () => {
  for (const html of drawn("Dust.[^a]\n\n[^a]: It is old.")) expect(wordsIn(html)).toMatch(/^Dust\.\[1\] It is old\./);
});

test.each(["class=description", "class='description'", "id=a CLASS = “wide description”"])(
  "both draw a box for <div %s>",
  (attributes) => {
    for (const html of drawn(`<div ${attributes}>\n\nDust.\n\n</div>`))
      expect(html).toMatch(/<div class="[^"]*read-aloud"/);
  },
);

test("both show the figures of a fence that HTML has run on over", () => {
  for (const html of drawn(`<div>\n${fence("trap Door", "dormant: 7 | manifest: 0")}</div>`))
    expect(html).toContain("ww-strip");
});

test("a card keeps its line below a comment", () =>
  expect(preview.render(`%%\none\n%%\n\n${fence("trap Door", "dormant: 7 | manifest: 0")}`)).toMatch(
    /class="ww-card[^>]*data-line="4"/,
  ));

test("a statblock that is based on a creature of another note gives that one's numbers, and not the SRD's", () => {
  const heir = "```statblock\nname: Old Ghoul\nextends: Ghoul\n```";
  const [campaign] = campaignOf({
    "wardwright.json": '{ "system": "5e" }',
    "a.md": heir,
    "b.md": "```statblock\nname: Ghoul\nac: 17\nhp: 45\ncr: 3\n```",
  }).scope().campaigns;
  campaign.wholly();
  const analyse = analyserFor([takeSnapshot(campaign)], GAMES);
  const markdown = extendPreview(new MarkdownIt(), GAMES, (text) => analyse(`${campaign.root}/a.md`, text));
  expect(wordsIn(markdown.render(heir))).toContain("Based on Ghoul (CR 3, AC 17, HP 45");
});

test.each([
  "use std:: before\nstd::vec::Vec",
  "3*4 and 5*6, <a friend>",
  "%%timeit\n\nA cell.",
  "<!-- toc -->\n\nNote: one\nTip: two",
  "```bat\nfor %%a in (*) do echo %%a\n```",
  '<div class="intro" id=top>\n\nHello {{ name }}\n\n</div>',
])("the preview leaves %j as markdown has it", (text) =>
  expect(preview.render(text)).toBe(new MarkdownIt({ html: true }).render(text)),
);
