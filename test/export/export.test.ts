import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { analyserFor, takeSnapshot } from "../../server/src/campaign/snapshot";
import { GAMES } from "../../server/src/games";
import { checkJson, exported, folderWith, textIn, wardwright } from "../support/disk";
import { cardHtmlOf, analyse, character, fence, hoverOf } from "../support/notes";

const wordsIn = (html) => html.replace(/<[^>]*>/g, " ").replace(/\s+/g, " ");

test("hover, the preview's card, the printed card, the run sheet and JSON give the same figures", () => {
  const door = fence("trap Door", "spell: Blast | dormant: 7 | manifest: 0");
  const others = [
    fence("spell Blast", "effects: ward, damaging | range: contact | duration: permanent"),
    character`name: Mira | pe: 6 | skills: truth 4 | talent: active`,
  ];
  const { html, folder } = exported({ "0.md": door, "1.md": others[0], "2.md": others[1] });
  const previewed = analyserFor(JSON.parse(JSON.stringify([takeSnapshot(analyse(door, { others }).view)])), GAMES)(
    "/c/0.md",
    door,
  );
  const views = [
    hoverOf(`‸${door}`, { others }).replaceAll("*", ""),
    cardHtmlOf(previewed),
    ...html.split('id="run-sheet"'),
  ].map(wordsIn);
  for (const view of views)
    for (const said of ["Difficulty ≈56", "Notice it waiting 25", "Detection Power 8", "Mira", "short by 11"])
      expect(view).toContain(said);
  expect(checkJson(folder).files[0].blocks[0]).toMatchObject({
    figures: {
      difficulty: { value: 56, estimate: true },
      "notice dormant": { value: 25 },
      "detection power": { value: 8 },
    },
    party: [{ figures: { "notice total": { value: 14 }, "notice margin": { value: -11 } } }],
  });
});

test("notes come in natural order, with contents, callouts, strips and working links", () => {
  const { html, stdout } = exported({
    "10 end.md":
      "\uFEFF---\r\ntags: secret-tag\r\n---\r\n# The End\r\n\r\n## Last Room\r\n\r\n> [!tip] Listen\r\n> Quiet.\r\n\r\n### Trap: Pit\r\n- Dormant: 1\r\n- Manifest: 1\r\n- Concealment: 9\r\n",
    "2 start.md":
      "[a](10%20end.md#last-room) [[10 end#Last Room|b]] [c](#here) [d](gone.md) [e](https://example.org/)\n\n## Here\n",
  });
  expect(html).toMatch(
    /Contents[^]*<h1>2 start<\/h1>[^]*>The End<\/h1>[^]*callout-title">Listen[^]*<\/ul>\s*<div class="ww-strip"[^]*Run sheet<\/h1>[^]*The End › Last Room/,
  );
  expect(html).toContain(
    '<a href="#note-2-last-room">a</a> <a href="#note-2-last-room">b</a> <a href="#note-1-here">c</a> <a>d</a> <a href="https://example.org/">e</a>',
  );
  for (const [, id] of html.matchAll(/href="#([^"]+)"/g)) expect(html).toContain(`id="${id}"`);
  expect(html).not.toContain("secret-tag");
  expect(stdout).toContain("The module has 1 error.");
});

test("nothing in a note runs or loads, while ordinary HTML stays", () => {
  const name = "<img src=x onerror=alert(1)>";
  const hostile = `<script>alert(1)</script><link rel=stylesheet href=//a.example><style>@import "//a.example"</style><iframe src=//a.example></iframe>
<meta http-equiv=refresh content="0;url=//a.example"><svg onload=alert(1)><image href=//a.example /></svg><video poster=//a.example></video><form action=//a.example></form>
<p style="background:url(//a.example);color:red" onclick=alert(1)><a href="JaVa&#x0A;script:alert(1)" ping=//a.example>x</a><img srcset=//a.example><table background=//a.example></table>

![far](https://a.example/x.png) and <textarea> stays.

<div class="read-aloud"><table><tr><td>Cell</td></tr></table>
`;
  const { html } = exported({ "a.md": `${hostile}\n${fence(`trap ${name}`, `concealment: 1 | trigger: ${name}`)}` });
  const body = html.slice(html.indexOf("<body>"));
  expect(body).not.toMatch(
    /a\.example|<(?:script|link|style|iframe|meta|svg|video|form|textarea)|<[^>]*\son\w+=|script:/i,
  );
  expect(body.split("&lt;img src=x onerror=alert(1)&gt;")).toHaveLength(6);
  expect(body).toContain('<div class="read-aloud"><table><tr><td>Cell</td>');
  expect(body).toContain('style="color:red"');
  expect(body).toContain('<span class="missing-image">[Image left out: far]</span>');
  expect(body.split("<div").length).toBe(body.split("</div>").length);
});

test("no words are lost: not in angle brackets, footnotes or a fence's fields", () => {
  const text =
    '<div class="read-aloud">\nThe <Captain> waits. If HP <half he flees.\n</div>\n\nA <Guard> drinks.[^1]\n\n[^1]: Poisoned.\n\n';
  const { html } = exported({ "a.md": text + fence("trap", "system: 5e | damage: 7 (2d6) necrotic") });
  for (const words of [
    "The &lt;Captain&gt; waits. If HP &lt;half he flees.\n</div>",
    "A &lt;Guard&gt; drinks.",
    "Poisoned.",
    "necrotic",
  ])
    expect(html).toContain(words);
  for (const [, id] of html.matchAll(/href="#([^"]+)"/g)) expect(html).toContain(`id="${id}"`);
});

test("only images from inside the campaign are embedded, and a missing one is a message", () => {
  const folder = folderWith({
    "camp/a.md": "![](art/my%20map.png) ![[my map.png|200]] ![](../private.png) ![](sly.png) ![](gone.png) ![](b.txt)",
    "camp/art/my map.png": "MAP",
    "camp/b.txt": "SECRET",
    "private.png": "SECRET",
  });
  fs.symlinkSync("../private.png", path.join(folder, "camp/sly.png"));
  const { status, stderr } = wardwright(path.join(folder, "camp"), "export", "--out", "out.html");
  expect(textIn(folder, "camp/out.html").match(/data:[^"; ]+;base64,[^"]*/g)).toEqual([
    `data:image/png;base64,${btoa("MAP")}`,
  ]);
  expect(stderr).toMatch(
    /private.png.*outside.*\n.*sly.png.*outside.*\n.*gone.png.*no such file.*\n.*b.txt.*not an image/,
  );
  expect(status).toBe(0);
});

test.each(["a.md", "NEW.MD", "link.html", "wardwright.json", "map.png", "."])(
  "export refuses to write to %s",
  (out) => {
    const folder = folderWith({ "a.md": "mine", "map.png": "mine" });
    fs.symlinkSync("a.md", path.join(folder, "link.html"));
    expect(wardwright(folder, "export", "--out", out).status).toBe(2);
    expect([textIn(folder, "a.md"), textIn(folder, "map.png"), fs.readdirSync(folder).length]).toEqual([
      "mine",
      "mine",
      3,
    ]);
  },
);

test("the run sheet's link to an unfenced block with no figures to show leads to it", () => {
  const { html } = exported({ "a.md": "---\nsystem: 5e\n---\n# Hall\n\n### Secret Door: Panel\n- Notice: DC 15\n" });
  expect(html).toContain('href="#note-1-block-5"');
  expect(html).toContain('id="note-1-block-5"');
});

test("the preview does not read a linked block's two lines, 7 and 5, as 7,5", () => {
  const door = fence("trap Door", "spell: Rune | manifest: 0");
  const edited = analyse(door, { others: ["```trap Rune\nmanifest: 0\ndormant:\n  - 7\n  - 5\n```\n"] });
  const previewed = analyserFor(JSON.parse(JSON.stringify([takeSnapshot(edited.view)])), GAMES)("/c/0.md", door);
  const [inEditor, inPreview] = [edited, previewed].map((note) => wordsIn(cardHtmlOf(note)));
  expect(inPreview).not.toContain("7.5");
  expect(inPreview).toBe(inEditor);
});
