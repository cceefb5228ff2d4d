import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { completionsAt } from "../../server/src/authoring/completion";
import { fieldHelpAt } from "../../server/src/authoring/field-help";
import { insertionAt } from "../../server/src/authoring/insertion";
import { recalculationOf } from "../../server/src/authoring/recalculation";
import { applyEdits, replace } from "../../server/src/text/span";
import { runs } from "../support/arbitrary";
import { analyse, cursorIn, fence, spell, trap } from "../support/notes";

describe("a chosen value replaces the whole old one", () => {
  const others = [fence("spell Fire lance", ""), fence("spell Frost, again", "")];
  const magic = (line) => fence("spell", `power: 1 | ${line}`);
  const avatar = (line) => fence("spell", `effects: ${line}`);
  const basis = (line) => fence("trap", `hiding: 20 | hiding modifiers: ${line}`);
  const fifth = (line) => fence("trap", `system: 5e | ${line}`);
  const bullet = (line) => `### Trap: A\n- **Dormant:** 7\n- **Power:** 1\n- **Duration:** ${line}\n`;
  const row = (cell) => `| Trap | Dormant | Duration | Manifest |\n|-|-|-|-|\n| A | 1 | ${cell} | 2 |\n`;

  // The cursor is put at every place between ‹ and ›.
  test.each([
    [magic, "duration:‹ 1 minute›", "1 day", "duration: 1 day"],
    [magic, "duration: ‹1 minute›, autonomous", "1 day", "duration: 1 day, autonomous"],
    [magic, "duration: ‹1 minute› autonomous", "1 day", "duration: 1 day autonomous"],
    [magic, "duration: ‹1 minute› and autonomous", "1 day", "duration: 1 day and autonomous"],
    [magic, "duration: reducing ‹1 minute›", "1 day", "duration: reducing 1 day"],
    [magic, "duration: 1 day, ‹reducing›", "autonomous", "duration: 1 day, autonomous"],
    [magic, "duration: 1 day (auto‹›)", "autonomous", "duration: 1 day (autonomous)"],
    [magic, "duration: ‹1 hour and 30 minutes›", "1 day", "duration: 1 day"],
    [magic, "duration: ‹1 minute (2)›", "1 day", "duration: 1 day"],
    [magic, "duration: ‹1 minute› (until the bell, or so)", "1 day", "duration: 1 day (until the bell, or so)"],
    [magic, "duration: ‹1 minute ›# ask, Sam", "1 day", "duration: 1 day # ask, Sam"],
    [magic, "duration: ‹1 minute› %%ask, Sam%%", "1 day", "duration: 1 day %%ask, Sam%%"],
    [magic, "duration: ‹1 minute›<!-- ask, Sam -->", "1 day", "duration: 1 day<!-- ask, Sam -->"],
    [magic, "duration: ‹1 ›%%or 2%% minute", "1 day", "duration: 1 day %%or 2%%"],
    [magic, "duration: ~~1 week~~ ‹1 minute›", "1 day", "duration: ~~1 week~~ 1 day"],
    [magic, "area: ‹10 m› radius", "100 m", "area: 100 m radius"],
    [magic, "duration: ‹1 minute›, finesse: 2", "1 day", "duration: 1 day, finesse: 2"],
    [magic, "investment: 1 year, ‹10 per day›", "once", "investment: 1 year, once"],
    [magic, "concealment: 3 | detection power: ‹12.5›", "4", "concealment: 3 | detection power: 4"],
    [magic, "spell: ‹Frost, again›", "Fire lance", "spell: Fire lance"],
    [magic, "spell: ‹[[Frost, again]]›", "Fire lance", "spell: [[Fire lance]]"],
    [bullet, "‹*1 minute*.›", "1 day", "*1 day*."],
    [bullet, "‹**1** minute›", "1 day", "**1 day**"],
    [bullet, "‹1 **minute**›", "1 day", "**1 day**"],
    [row, "‹1 minute›", "1 day", "1 day"],
    [avatar, "ward, ‹personality control›, lock", "illusion", "ward, illusion, lock"],
    [avatar, "‹ward› and lock", "illusion", "illusion and lock"],
    [avatar, "ward and ‹›", "illusion", "ward and illusion"],
    [avatar, "ward, ‹›, lock", "illusion", "ward, illusion, lock"],
    [avatar, "| - ward | - ‹personality control›", "illusion", "| - ward | - illusion"],
    [basis, "‹proper materials and tools›", "no materials", "no materials"],
    [fifth, "damage: ‹11 (2d10)› fire", "22 (4d10)", "damage: 22 (4d10) fire"],
    [fifth, "save: ‹DC 11 Wisdom›, half damage", "DC 13 Dexterity", "save: DC 13 Dexterity, half damage"],
    [(line) => fence("character", line), "skills: air 3, ‹fire 4›", "Water", "skills: air 3, Water 4"],
  ])("%#: $1", (wrap, marked, label, after) => {
    const note = (line) => wrap(line).replace("effects: | ", "effects:\n  ").replace("ward\n- ", "ward\n  - ");
    const text = note(marked).replace(/[‹›]/g, "");
    for (let offset = note(marked).indexOf("‹"); offset < note(marked).indexOf("›"); offset++) {
      const chosen = completionsAt(analyse(text, { others }), offset).find((each) => each.label === label);
      expect(chosen && applyEdits(text, [replace(chosen.span, chosen.text)]), `at ${offset}`).toBe(note(after));
      // An editor drops an item whose range lacks the cursor, or that does not match what stands before the cursor.
      expect(chosen.span.start <= offset && offset <= chosen.span.end).toBe(true);
      expect((chosen.filter ?? label).startsWith(text.slice(chosen.span.start, offset))).toBe(true);
    }
  });

  test("a half-typed value narrows the list, and a whole one starts at itself", () => {
    const offered = (line) => {
      const { text, offset } = cursorIn(magic(line));
      return completionsAt(analyse(text), offset);
    };
    expect(offered("duration: 1 we‸")[0]).toMatchObject({ label: "instantaneous", filter: undefined });
    expect(offered("duration: 1 week‸").filter(({ isCurrent }) => isCurrent)).toMatchObject([{ label: "1 week" }]);
    for (const comment of ["# a‸sk", "%%a‸sk%%", "<!-- a‸sk -->"])
      expect(offered(`duration: 1 day ${comment}`)).toEqual([]);
  });
});

describe("help while a value is typed", () => {
  const help = (marked, options = {}) => {
    const { text, offset } = cursorIn(marked);
    return fieldHelpAt(analyse(text, options), offset);
  };

  test("it gives the meaning and the table, with the row that counts in bold", () => {
    const { title, markdown } = help(spell`power: 1 | duration: 5 hours‸`);
    expect(title).toBe("duration");
    expect(markdown).toMatch(/^How long it lasts\..* {2}\ninstantaneous\s`\+0` · .* · \*\*1 day\*\*\s`\+4` · 1 week/);
    expect(help(spell`effects: lock | range: ‸`).markdown).toMatch(/city\s`≈\+15`/);
    expect(help(trap`dormant: 7 | manifest: 0 | concealment: ‸`).markdown).toContain("It comes to **3.5**.");
    expect(help("### Trap: A\n- **Dormant:** 7\n- **Manifest:** ‸\n").title).toBe("manifest");
    expect(help("```trap\ndormant: ‸").title).toBe("dormant");
  });

  test("a writer's own row is escaped", () => {
    const config = { values: { avatar: { range: { "[x](y) <b>": 7 } } } };
    expect(help(spell`effects: lock | range: ‸`, { config }).markdown).toContain(String.raw`\[x\](y) \<b\>`);
  });

  test.each([
    "Range: ‸",
    "The spell's duration: 1‸",
    trap`dormant: 7 | trigger: a knock‸`,
    trap`dormant: 7 | ‸`,
    trap`dormant: 7 | mani‸fest: 0`,
    trap`dormant: 7 # why‸`,
    "### Trap: A\nDormant: 7\nManifest: 0. The door is of oak‸\n",
    "### Trap: A\nDormant: 7\nThe door is of oak‸\nManifest: 0\n",
    "### Trap: A\nDormant: 7\nManifest: 0\nDisarm: jam it with a spike‸\n",
  ])("there is none in %j", (marked) => expect(help(marked)).toBeUndefined());
});

describe("Insert Block", () => {
  const BLOCK = "```character Someone\nint: 50\n```";
  const insert = (text, offset) => {
    const { room, templates, refusal } = insertionAt(analyse(text), offset);
    if (refusal) return refusal;
    const { snippet } = templates.find(({ title }) => title === "Character (BASIS)");
    return applyEdits(text, [replace(room, room.text + snippet.replace(/\$\{\d+:(.*?)\}/g, "$1"))]);
  };

  test.each([
    "```text\none\n\ntwo\n```",
    "~~~~\n```\n~~~~",
    "---\ntitle: x\n\ntags: y\n---",
    "| a | b |\n|-|-|\n| 1 | 2 |\n| 3 | 4 |",
    "| Trap | Dormant | Manifest |\n|-|-|-|\n| A | 1 | 2 |\n| B | 3 | 4 |",
    "<!--\none\n\ntwo\n-->",
    "%%\none\n\ntwo\n%%",
    "A %%one\n\ntwo%% b\nc",
    "<div>\none\n</div>",
    "Title\n=====",
    "A *long\nline*",
    "    code\n\n    more",
    "### Trap: A\n\nDormant: 7\n\nManifest: 0",
  ])("from anywhere in %j, it goes below", (thing) => {
    for (let offset = 0; offset <= thing.length; offset++)
      expect(insert(`${thing}\n\nAfter.\n`, offset), `at ${offset}`).toBe(`${thing}\n\n${BLOCK}\n\nAfter.\n`);
  });

  test.each([
    ["‸", BLOCK],
    ["A\n\n‸\n", `A\n\n${BLOCK}\n`],
    ["</div>\n‸\n", `</div>\n\n${BLOCK}\n`],
    ["> A\r\n> ‸\r\n", `> A\r\n${BLOCK.replace(/^/gm, "> ").replaceAll("\n", "\r\n")}\r\n`],
    ["- A‸\n- B\n", `- A\n\n${BLOCK.replace(/^/gm, "  ")}\n- B\n`],
    ["- A\n‸\n    B\n", `- A\n${BLOCK.replace(/^/gm, "    ")}\n    B\n`],
    ["> ```\n> ‸\n> ```\n", `> \`\`\`\n> \n> \`\`\`\n>\n${BLOCK.replace(/^/gm, "> ")}\n`],
  ])("at %j it keeps the quote or list", (marked, after) => {
    const { text, offset } = cursorIn(marked);
    expect(insert(text, offset)).toBe(after);
  });

  test.each([
    "```text\none‸",
    "```text\none\n‸",
    "```trap\n‸\n",
    "> ```\n> ‸\n",
    "<!--\n\n‸\n",
    "%%\n\n‸",
    "<pre>\n\n‸",
  ])("in %j it says why not", (marked) => {
    const { text, offset } = cursorIn(marked);
    expect(insert(text, offset)).toContain("never closed");
  });

  test("whatever the note, all that was there reads as it did", () => {
    const lines = [
      "",
      "",
      "a",
      "```",
      "~~~",
      "> a",
      "> ```",
      "- a",
      "  a",
      "    a",
      "<div>",
      "<!--",
      "-->",
      "a|b",
      "-|-",
      "===",
    ];
    const leavesOf = (text) =>
      analyse(text).document.leaves.all.map(({ kind, start, end }) => [kind, text.slice(start, end).trim()]);
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...lines), { maxLength: 7 }), fc.nat(), (picked, at) => {
        const text = picked.join("\n");
        // Markdown takes fence marks inside HTML for text, while comments take them for a fence.
        fc.pre(!/<div>\n(?:.+\n)*.*(?:```|~~~)/.test(text));
        const after = insert(text, at % (text.length + 1));
        fc.pre(!after.includes("never closed"));
        expect(leavesOf(after).filter(([, source]) => !source.includes("Someone"))).toEqual(leavesOf(text));
      }),
      runs(1000),
    );
  });
});

describe("Recalculate says what it mended and what it left", () => {
  const door = (concealment) => trap`dormant: 7 | manifest: 0 | concealment: ${concealment}`;
  const dice = "It deals 12 (4d6) fire damage, then 9 (2d6) cold damage.\n";

  test.each([
    [door(4), undefined, 1, /^Recalculated 1 number\.$/],
    [door("?"), undefined, 1, /^Recalculated 1 number\.$/],
    [door(3.5), undefined, 0, /^Checked 1 block, and found nothing to recalculate\.$/],
    ["Prose.\n", undefined, 0, /^No spell or trap was found/],
    [dice, { system: "5e" }, 0, /^Nothing was changed\. 2 dice averages are left for you: .*Ctrl\+\. mends each\.$/],
    [door(4) + door("4 | skill: Fier"), undefined, 1, /1 number\. 1 figure is left .* 1 other finding is left/],
    [door(4), '{ "value": {} }', 0, /^Nothing was recalculated: wardwright\.json has a problem/],
  ])("%j", (text, config, count, summary) => {
    const result = recalculationOf(analyse(text, { config }));
    expect(result.edits).toHaveLength(count);
    expect(result.summary).toMatch(summary);
  });
});
