import { describe, expect, test } from "vitest";
import { book, campaignOf } from "../support/book";

const WHOLE = "---\nplayers: true\n---\n";
const piecesOf = (text) => campaignOf({ "a.md": text }).review().pieces;

describe("however a mark for the GM is typed", () => {
  const between = (opening, closing) => `${WHOLE}Horse.\n\n${opening}\n\nZebra\n\nZebra\n\n${closing}\n\nMule.`;

  test.each([
    ["— GM only —", "— end of GM only —"],
    ["– GM only –", "– end of GM only –"],
    ["- GM only -", "- end of GM only -"],
    ["*** GM only ***", "*** end of GM only ***"],
    ["**--- GM only ---**", "**--- end of GM only ---**"],
    ["--- GM only: the cellar ---", "--- end of GM only ---"],
    ["═══ Secrets, part 2 ═══", "═══ end of secrets ═══"],
    ["GM’S NOTES", "END OF GM’S NOTES"],
    ["GM Notes", "End of GM notes"],
    ["<!-- GM's notes -->", "<!-- /GM’s notes -->"],
    ["<!-- GM ONLY! -->", "<!-- /GM ONLY -->"],
    ["<!--\u00A0gm\u00A0only\u00A0-->", "<!-- /gm\u00A0only -->"],
    ["<!-- GM only: room 2 -->", "<!-- /GM only -->"],
    ["<!-- GM notes -->", "<!-- end -->"],
    ["%% gm-only %%", "%% end %%"],
    ["<!-- gm-only -->\n\nZebra <!-- end -->", "<!-- /gm-only -->"],
  ])("the text from %j to %j is cut", (opening, closing) =>
    expect(piecesOf(between(opening, closing))).toMatchObject([{ words: "Horse.\nMule.", doubts: [] }]),
  );

  test.each(["<!-- GM's notes -->", "<!-- GM ONLY! -->"])("%s with no end is a doubt", (opening) =>
    expect(piecesOf(between(opening, ""))[0].doubts).toMatchObject([{ words: opening }]),
  );

  test.each(["(gm)", "[dm]", "(GM: a vampire)", "(for the GM)"])("a heading with %s takes its section", (mark) =>
    expect(piecesOf(between(`## The well ${mark}`, "## Gate"))[0].words).toBe("Horse.\nGate\nMule."),
  );

  test.each([
    "if they knock: zebra",
    "IF THEY KNOCK: zebra",
    "(if they knock, zebra)",
    "||zebra\n> zebra||",
    "|| zebra ||",
    "|| zebra\n> zebra ||",
    "**zebra and zebra**{display:none}",
    "[zebra](a.md){wide,display:none}",
    '{{note zebra}}{color:"transparent"}',
    "{{display:none zebra}}",
    '{{wide,color:"transparent" zebra}}',
    "{{color:rgba(0,0,0,0),wide zebra}}",
  ])("%j is cut from a read-aloud box", (text) =>
    expect(piecesOf(`> [!recite]\n> Horse.\n> ${text}`)).toMatchObject([{ words: "Horse.", cuts: [{}] }]),
  );

  test.each(["Zebra", "- Zebra\n- Zebra", "#### Zebra", "{{note\nZebra\n}}", "| Zebra |\n|-|\n| zebra |"])(
    "an injection on its own line hides %j",
    (block) => {
      const text = `${WHOLE}Horse.\n\n${block}\n{display:none}\n\nMule.`;
      expect(piecesOf(text)[0].words).toBe("Horse.\nMule.");
      expect(book({ "a.md": text }).words).not.toMatch(/zebra|display/i);
    },
  );

  test("an injection after plain words takes them from the players, and leaves them in the book", () => {
    const text = `${WHOLE}Horse.\n\nA zebra{display:none}\n\nType \`*a*{display:none}\`.`;
    expect(piecesOf(text)[0].words).toBe("Horse.\nType *a*{display:none}.");
    expect(book({ "a.md": text }).words).toContain("A zebra Type");
  });

  test("a spoiler is cut after a bracket", () =>
    expect(piecesOf("> [!recite]\n> Horse (||zebra||).")[0].words).not.toContain("zebra"));

  test.each(["— Secrets are safe with me.", "If a || b then c.", "{{color:red Horse}}"])("%j is no mark", (text) =>
    expect(piecesOf(`> [!handout]\n> ${text}`)[0].cuts).toEqual([]),
  );

  test("what braces hide is left out of the book too", () =>
    expect(book({ "a.md": "{{display:none\nZebra\n}}\n\nA {{color:transparent zebra}} horse." }).words).toMatch(
      /^a A horse\. Run sheet/,
    ));
});

describe("a mark in a list", () => {
  test.each([
    ["- **GM:** zebra\n  - zebra\n- Horse.", "- Horse."],
    ["- GM notes:\n  - zebra\n- Horse.", "- Horse."],
    ["- Horse.\n- GM notes:\n- zebra\n- zebra\n", "- Horse."],
  ])("reaches the next item only if it introduces it: %j", (list, words) =>
    expect(piecesOf(WHOLE + list)[0].words).toBe(words),
  );

  test.each([
    "1. One\n2. GM: zebra\n3. Three\n4. GM: zebra\n5. Five\n6. Six",
    "1. One\n1. GM: zebra\n\n1. Three\n1. GM: zebra\n1. Five\n1. Six",
    '<ol><li>One</li><li class="gm">zebra</li><li>Three</li><li hidden>zebra</li><li>Five</li><li>Six</li></ol>',
  ])("leaves the other items their numbers: %j", (list) => {
    for (const text of [WHOLE + list, `> [!handout]\n>\n${list.replace(/^/gm, "> ")}`])
      expect(piecesOf(text)[0].words).toBe("1. One\n3. Three\n5. Five\n6. Six");
  });
});

test("a row with a cell too many loses all that may belong to a column for the GM", () =>
  expect(piecesOf(`${WHOLE}| Rumour | True? |\n|-|-|\n| Horse || zebra |`)[0].words).toBe("Rumour | |\nHorse | |"));

describe("front matter", () => {
  const filesWith = (setting) => ({
    "a.md": "> [!recite]\n> Horse.",
    "b.md": `---\n${setting}\n---\n> [!recite]\n> Zebra`,
  });

  test.each(["players: “false”", "publish: ‘false’", "private: “true”", "publish: off"])(
    "%s keeps it back",
    (setting) => expect(book(filesWith(setting), "players").words).toBe("Horse."),
  );

  test.each([
    ["players: flase", "players"],
    ["private: very", "players"],
    ["publish: not yet", "readers"],
  ])("%s keeps it from %s, and the writer is told why", (setting, edition) => {
    const { words, messages } = book(filesWith(setting), edition);
    expect(words).not.toContain("Zebra");
    expect(messages).toEqual([expect.stringContaining(`“${setting}” is neither true nor false`)]);
  });

  test.each(["players: 3-5", "players: [Sam, Jo]", "players: Sam and Jo", "private:"])("%s does not", (setting) =>
    expect(book(filesWith(setting), "players").words).toBe("Horse. Zebra"),
  );

  test("a title has the cuts and doubts of any other text", () => {
    const titled = (title) => piecesOf(`---\nplayers: true\ntitle: "${title}"\n---\nHorse.`)[0];
    expect(titled("Town guide (GM: zebra)")).toMatchObject({
      html: "<h1>Town guide</h1><p>Horse.</p>",
      cuts: [{ words: "(GM: zebra)" }],
    });
    expect(titled("Town guide (he lies)").doubts).toEqual([{ reason: "a remark in brackets", words: "(he lies)" }]);
  });
});

test("a whole note that is headed “Secrets of …” is offered as doubtful, and such a section is cut", () => {
  expect(piecesOf(`${WHOLE}# Secrets of the Deep\n\nHorse.\n\n## Secrets of the mill\n\nZebra`)).toMatchObject([
    { words: "Secrets of the Deep\nHorse.", doubts: [{ words: "Secrets of the Deep" }] },
  ]);
  expect(piecesOf(`${WHOLE}# Secrets of the mill\n\nZebra\n\n# Town\n\nHorse.`)[0].words).toBe("Town\nHorse.");
  expect(piecesOf(`${WHOLE}# Secrets for the GM\n\nZebra`)).toEqual([]);
});
