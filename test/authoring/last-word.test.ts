import { describe, expect, test } from "vitest";
import { dismissalsAt, lessonsAt, namingsAt } from "../../server/src/authoring/last-word";
import { marksIn } from "../../server/src/authoring/marks";
import { applyEdits } from "../../server/src/text/span";
import { exported, folderWith, textIn, wardwright } from "../support/disk";
import {
  analyse,
  character,
  codesOf,
  cursorIn,
  fence,
  figuresOf,
  prefixed,
  recalculated,
  trap,
} from "../support/notes";

const WRONG = "The lid has concealment 7, so finding it takes Power 6.";
const PIT = "A hidden pit takes a DC 15 Wisdom (Perception) check to spot.";
const names = (text) => analyse(text).blocks.map(({ name }) => name.text);

function actions(find, marked) {
  const { text, offset } = cursorIn(marked);
  const found = find(analyse(text), { start: offset, end: offset });
  return Object.fromEntries(found.map(({ title, edits }) => [title, applyEdits(text, edits)]));
}

describe.each(["<!-- wardwright-ignore N-->", "%% wardwright-ignore N%%"])("%s", (form) => {
  const ignore = (codes = "") => form.replace("N", codes);
  const other = WRONG.replace("lid", "urn");

  test.each([
    ["a paragraph", `${ignore()}\n${WRONG}\n\n${other}`],
    ["a paragraph, past a blank line", `Dust.\n\n${ignore()}\n\n${WRONG}\n\n${other}`],
    ["an item and those under it", `- Dust\n${ignore()}\n- Chest\n  - ${WRONG}\n- ${other}`],
    ["the item that it stands in", `- ${WRONG} ${ignore()}\n- ${other}`],
    [
      "a section and its lesser headings",
      `${ignore()}\n## A\n\n${WRONG}\n\n### B\n\n${trap`dormant: x`}\n## The urn\n\n${other}`,
    ],
    ["a box", `${ignore()}\n> [!note] A\n> Dust.\n>\n> ${WRONG}\n\n${other}`],
    ["a table", `${ignore()}\n| d4 | Trap | Dormant | Manifest |\n|-|-|-|-|\n| 1 | Lid | 7 | x |\n\n${other}`],
    ["a fence", `${ignore()}\n${trap`dormant: x`}\n${other}`],
    [
      "a stat block",
      `${ignore()}\n## Imp\n**AC** 13\n**HP** 9 (3d4 + 3)\n**Challenge** 1 (100 XP)\n\n## The urn\n\n${trap`dormant: 7 | manifest: 1 | notice: 6`}`,
    ],
  ])("takes out of reading %s, and no more", (_, text) => {
    for (const each of [text, text.replaceAll("\n", "\r\n")]) {
      expect(names(each)).toEqual(["The urn"]);
      expect(codesOf(each)).toEqual([expect.stringMatching(/mismatch$/)]);
    }
  });

  test("with codes, it silences only those", () => {
    const text = (codes) => `${ignore(codes)}\n${WRONG}\n`;
    expect([names(text("sentence-mismatch")), codesOf(text("unread, sentence-mismatch"))]).toEqual([["The lid"], []]);
    expect(codesOf(text("unread"))).toEqual(["sentence-mismatch"]);
  });

  test("what it silences is not recalculated", () => {
    const text = `${ignore("mismatch")}\n${trap`dormant: 7 | manifest: 1 | concealment: 3`}`;
    expect(recalculated(text)).toBe(text);
  });

  test("a dismissed trap is printed, but not on the run sheet", () => {
    const { html } = exported({ "a.md": `${ignore()}\n${PIT}\n\n${PIT.replace("hidden pit", "dart trap")}\n` });
    expect(html).toContain(PIT);
    expect(
      html.slice(html.indexOf('id="run-sheet"'), html.indexOf('id="index"')).match(/Hidden pit|Dart trap/g),
    ).toEqual(["Dart trap"]);
  });

  test("a dismissed character is out of the party, and still kept from readers", () => {
    const files = { "a.md": `${ignore()}\n${fence("character Zebedee", "pe: 6")}\n${trap`dormant: 7 | manifest: 1`}` };
    const { html } = exported(files);
    expect(html.slice(html.indexOf('id="run-sheet"'))).not.toContain("Zebedee");
    const folder = folderWith(files);
    expect(wardwright(folder, "export", "--for", "readers", "--out", "out.html").status).toBe(0);
    expect(textIn(folder, "out.html")).not.toContain("Zebedee");
  });
});

describe("dismissing from the light bulb", () => {
  const WRAPPERS = [
    (text) => text,
    (text) => prefixed(text, "> "),
    (text) => `> [!note]\n${prefixed(text, "> ")}`,
    (text) => `- Dust\n${prefixed(text, "- ", "  ")}`,
    (text) => `<div class="note">\n\n${text}\n\n</div>`,
  ];
  const FORMS = [
    WRONG.replace("6", "‸6"),
    `## Lid\n\n- Conc. 7\n- Power to find it: ‸6`,
    `| Ward | Conc. | Power to find it |\n|-|-|-|\n| Lid | 7 | ‸6 |\n| Bin | 2 | 3 |`,
    `<table><tr><th>Ward</th><th>Conc.</th><th>Power to find it</th></tr>\n<tr><td>Lid</td><td>7</td><td>‸6</td></tr><tr><td>Bin</td><td>2</td><td>3</td></tr></table>`,
    `> [!tip] Lid\n> ${WRONG.replace("6", "‸6")}`,
  ];

  test.each(FORMS)("%j loses its warning, or its block, and nothing else does", (form) => {
    for (const wrap of WRAPPERS) {
      const marked = `${wrap(form)}\n\n# Urn\n\n${WRONG}\n`;
      const before = names(cursorIn(marked).text);
      const { "Dismiss this warning": quiet, "Stop reading this as a spell": gone } = actions(dismissalsAt, marked);
      expect([names(quiet), codesOf(quiet).length], quiet).toEqual([before, 1]);
      expect([names(gone), codesOf(gone).length], gone).toEqual([before.slice(1), 1]);
    }
  });

  test("an exact reading has no such action", () =>
    expect(actions(dismissalsAt, trap`dormant: 7 | manifest: 1 | concealment: ‸3`)).toEqual({}));

  test("a trap with no finding has", () =>
    expect(actions(dismissalsAt, `Dust.\r\n\r\n${PIT.replace("15", "‸15")}`)).toEqual({
      "Stop reading this as a trap": `Dust.\r\n\r\n<!-- wardwright-ignore -->\r\n${PIT}`,
    }));
});

describe("saying which field a number is", () => {
  const LID = "The lid has concealment 7 while dormant and 2 as it fires, and a seeker must have a knack of ‸8.";

  test("offers each that would read it, likeliest first, and leaves the words alone", () => {
    const offered = actions(namingsAt, LID);
    expect(Object.keys(offered)[0]).toBe("Say that 8 is the detection power");
    expect(Object.keys(offered)).toContain("Say that 8 is the notice dormant");
    const named = offered["Say that 8 is the detection power"];
    expect(named).toBe(LID.replace("‸8", "8<!-- wardwright: detection power -->"));
    expect([codesOf(named), codesOf(named.replace("7", "5"))]).toEqual([[], ["sentence-mismatch"]]);
  });

  test("a number that was misread can be disowned", () => {
    const text = `${PIT.slice(0, -1)}, and the trap forces a DC ‸13 Dexterity saving throw.`;
    expect(figuresOf(actions(namingsAt, text)["Say that 13 is no number of this trap"])).toEqual({ "notice dc": 15 });
  });

  test("a label that was read by its words can be taught as any field", () => {
    const { text, offset } = cursorIn("## Lid\n\n- Conc. asleep: 7\n- Conc. firing: 2\n- Power to find it: ‸8\n");
    const meant = lessonsAt(analyse(text), { start: offset, end: offset }).map((lesson) => lesson.meant);
    expect(meant[0]).toBe("detection power");
    expect(meant.length).toBeGreaterThan(6);
  });
});

describe("marks", () => {
  const marks = (text) =>
    marksIn(analyse(text), { start: 0, end: text.length }).map(
      ({ kind, start, end }) => `${kind} ${text.slice(start, end)}`,
    );

  test("show what was an input, what is right and what was not read, and leave what is wrong to its underline", () => {
    expect(
      marks(
        "It has concealment 7, so finding it takes Power 8, noticing it is difficulty 16, and it has a shimmer of 3.",
      ),
    ).toEqual(["input 7", "right 8", "unread 3"]);
    expect(
      marks(trap`dormant: 5 -> 7 | manifest: 1 | concealment: (7 + 1) / 2 = 4 | veil: 2 | trigger: 3 steps`),
    ).toEqual(["input 7", "input 1", "right 4", "unread 2"]);
  });

  test("take in a fifth-edition trap's other DCs, and averages", () =>
    expect(marks(`${PIT} It is DC 12 to climb, and its fall is a DC 11 Dexterity save or 7 (2d6) damage.`)).toEqual([
      "input 15",
      "unread 12",
      "input 11",
      "right 7",
      "input 2d6",
    ]));

  test("leave other text alone", () => expect(marks(`It costs 7 crowns.\n\n${character`name: Ann`}`)).toEqual([]));
});
