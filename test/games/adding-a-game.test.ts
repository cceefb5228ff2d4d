import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { completionsAt } from "../../server/src/authoring/completion";
import { hoverAt } from "../../server/src/cards/hover";
import { GAMES } from "../../server/src/games";
import { numberField } from "../../server/src/kit/fields";
import { sum } from "../../server/src/model/figure";
import { cardHtmlOf, analyse, codesOf, cursorIn, fence, figuresOf, hoverOf, trap } from "../support/notes";

const ATTACKS = numberField({ name: "attacks", help: "How many times it strikes." });
const RESET = numberField({ name: "reset", help: "How many nights it rests." });
const MENACE = { name: "menace", help: "Attacks and reset together." };

const OMENS = {
  id: "omens",
  title: "Omens",
  also: [],
  nouns: [{ word: "curse", kind: "trap" }],
  tables: [],
  templates: [
    {
      title: "curse",
      noun: "curse",
      fields: [
        [ATTACKS, "2"],
        [RESET, "1"],
      ],
    },
  ],
  calculations: [
    {
      kinds: ["trap"],
      switches: [ATTACKS, RESET],
      inputs: [],
      figures: [MENACE],
      isEvident: () => false,
      compute(sheet) {
        const terms = [ATTACKS, RESET].map((spec) => sheet.read(spec).value);
        return { figures: terms.every(Boolean) ? [sum(MENACE, terms, { headline: true })] : [] };
      },
    },
  ],
};
const games = [...GAMES, OMENS];

describe("a game that no note uses changes nothing", () => {
  const examples = fs.readdirSync("examples", { recursive: true }).filter((name) => name.endsWith(".md"));
  const notes = [
    ...examples.map((name) => fs.readFileSync(path.join("examples", name), "utf8")),
    trap`attacks: +5 | reset: 3 | damage: 7 (2d6)`,
    trap`dormant: 7 | manifest: 0 | reset: by hand, concealment 4 | attacks 2`,
    "### Trap: Darts\n**Attacks** +5\n**Reset:** 1 hour. It clicks.\n**Save:** DC 12\n\nReset 2, dormant 3, manifest 1\n",
  ];
  const allOf = (text, options) => {
    const note = analyse(text, options);
    return {
      findings: note.findings.map(({ code, span, message }) => [code, span, message]),
      cards: note.blocks.map((block) => cardHtmlOf(note, block)),
      hovers: Array.from(text.matchAll(/\w+/g), ({ index }) => hoverAt(note, index)),
    };
  };

  test.each([undefined, "5e", "avatar"])("under %s", (system) => {
    const config = system && { system };
    for (const text of notes) expect(allOf(text, { config, games })).toEqual(allOf(text, { config }));
  });

  test("so its labels are still slips in another game", () => {
    expect(codesOf(trap`attacks: +5`, { config: { system: "5e" }, games })).toEqual(["misspelled-field"]);
  });
});

describe.each([undefined, "5e", "omens"])("a game with a noun of its own, under %s", (system) => {
  const options = { config: system && { system }, games };

  test.each([
    fence("curse Ill wind", "attacks: 2 | reset: 3 | menace: 9"),
    "### Curse: Ill wind\n- **Attacks:** 2\n- **Reset:** 3\n- **Menace:** 9\n",
    "**Ill wind** (curse) Attacks 2, reset 3, menace 9.\n",
    "| Curse | Attacks | Reset | Menace |\n|-|-|-|-|\n| Ill wind | 2 | 3 | 9 |\n",
  ])("is checked, and has a hover and a card, in %j", (text) => {
    const note = analyse(text, options);
    expect(figuresOf(text, options)).toEqual({ menace: 5 });
    expect(note.findings.map(({ message }) => message)).toEqual([
      "Menace is 9, but it comes to 5: attacks 2 + reset 3.",
    ]);
    expect(hoverOf(text.replace("wind", "‸wind"), options)).toContain("**Ill wind** · curse · Omens");
    expect(cardHtmlOf(note)).toMatch(/curse · Omens.*Menace<\/span> <span class="ww-value">5</);
  });

  test("completes its labels and its template", () => {
    const offered = (marked) => {
      const { text, offset } = cursorIn(marked);
      return completionsAt(analyse(text, options), offset);
    };
    expect(offered(fence("curse", "attacks: 2 | ‸"))[0].label).toBe("reset");
    expect(offered("Cur‸").map(({ text }) => text)).toEqual(["```curse New curse\nattacks: 2\nreset: 1\n```"]);
  });
});

test("no game's word is in the code outside games/", () => {
  const WORDS =
    /\b(?:dormant|manifest|concealment|finesse|invest\w*|casting|hider|backlash|avatar|basis|age.of.magic|fifth|5e|dc|pe|int|power|degree|phase|perception|saving throw|hit points|pathfinder|pf2e|stealth|reflex|thievery)\b/i;
  const files = ["server/src", "client/src"].flatMap((folder) =>
    fs.readdirSync(folder, { recursive: true }).map((name) => path.join(folder, name)),
  );
  const outside = files.filter((file) => file.endsWith(".ts") && !file.split(path.sep).includes("games"));
  const codeOf = (file) => fs.readFileSync(file, "utf8").replace(/\/\*\*[^]*?\*\/|(?<=^|\s)\/\/ .*/gm, "");
  expect(outside.length).toBeGreaterThan(100);
  expect(outside.flatMap((file) => (WORDS.test(codeOf(file)) ? [`${file}: ${WORDS.exec(codeOf(file))}`] : []))).toEqual(
    [],
  );
});
