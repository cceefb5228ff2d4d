import { describe, expect, test } from "vitest";
import MarkdownIt from "markdown-it";
import { TextDocument } from "vscode-languageserver-textdocument";
import { completionsAt } from "../../server/src/authoring/completion";
import { hintsIn } from "../../server/src/authoring/hints";
import { rename } from "../../server/src/authoring/rename";
import { renderCards, withCards } from "../../server/src/cards/markdown-it-plugin";
import { applyEdits } from "../../server/src/text/span";
import { exported, folderWith, serverOn } from "../support/disk";
import {
  analyse,
  byName,
  checkFix,
  codesOf,
  configOf,
  cursorIn,
  fence,
  figuresOf,
  fixesOf,
  hoverOf,
  LOOK,
  rewritesIn,
  spell,
  trap,
} from "../support/notes";

const config = { labels: { Veil: "concealment", "seeker power": "detection power" } };
const LID =
  "The lid has concealment 7 while dormant and 2 as it fires, which averages 4.5. Finding it takes Power 8 or more.\n";

describe("a campaign's own labels", () => {
  test.each([
    [trap`veil: 5 | seeker power: N`, "mismatch"],
    ["## Trap: Lid\n\n**Veil:** 5\n**Seeker power:** N\n", "mismatch"],
    ["| Trap | Veil | Seeker power |\n|---|---|---|\n| Lid | 5 | N |\n", "mismatch"],
    ["The lid is warded, and its veil is 5, so it takes Power N to find.\n", "sentence-mismatch"],
  ])("are read in %j", (text, code) => {
    expect(figuresOf(text.replace("N", "6"), { config })).toMatchObject({ "detection power": 6 });
    expect(codesOf(text.replace("N", "6"), { config })).toEqual([]);
    expect(codesOf(text.replace("N", "4"), { config })).toEqual([code]);
  });

  test("may stand for another game's", () => {
    const figures = (label, labels) => figuresOf(trap`system: 5e | ${label}: 2d10`, { config: { labels } });
    expect(figures("hurt", { hurt: "damage" })).toMatchObject({ "average damage": 11 });
  });

  test.each([
    [{ veil: "concealmnet" }, /^“concealmnet” is not a field or a figure of any game. Use “concealment”/],
    [{ veil: 7 }, /needs the label that it stands for/],
    [{ dormant: "manifest" }, /already has a meaning/],
    [{ "!": "manifest" }, /needs to be a word/],
    [["veil"], /curly/],
  ])("%j is refused", (labels, message) => {
    const { problems, ruleset } = configOf(JSON.stringify({ labels }));
    expect(problems.map((problem) => problem.message)).toEqual([expect.stringMatching(message)]);
    expect(ruleset.taught.size).toBe(0);
  });

  test("are taught from the light bulb, which makes the config", async () => {
    const client = await serverOn([folderWith({})]);
    await client.open("a.md", trap`veil: 7 | detection power: 8`);
    const actions = await client.ask("codeAction", "a.md", "7");
    const [create, { edits }] = actions.find(({ title }) => title === "Read “veil” as “concealment” in this campaign")
      .edit.documentChanges;
    expect(create).toMatchObject({ kind: "create", uri: client.uriOf("wardwright.json") });
    expect(JSON.parse(TextDocument.applyEdits(TextDocument.create("", "", 0, ""), edits))).toEqual({
      labels: { veil: "concealment" },
    });
  });
});

describe("a number under a label that no rule reads", () => {
  test.each([trap`concealment: 3 | veil: 7`, trap`veil: 7 | detection power: 8`])("is unread in %j", (text) => {
    expect(codesOf(text)).toEqual(["unread"]);
  });

  test.each([
    trap`concealment: 3 | level: 7 | sale price: 20 | disarm: 12 | smell: 3 dead rats`,
    trap`concealment: 3 | veil: 7 | ignore: unread`,
    trap`veil: 7`,
    spell`name: Bolt | range: 60 | duration: 1 | glow: 3`,
    fence("character", "pe: 6 | veil: 7"),
  ])("is left alone in %j", (text) => {
    expect(codesOf(text)).toEqual([]);
  });

  test("is reported once where it would close a gap", () => {
    expect(codesOf(trap`hiding: 20 | hider skill: 60 | gloom: -10 | effective skill: 30`)).toEqual([
      "estimate-mismatch",
    ]);
  });

  test("can be named in a list or a column of the writer's own", () => {
    const list = "## Lid\n\n- Conc. asleep: 7\n- Conc. firing: 2\n- Shimmer difficulty: 8\n";
    expect(fixesOf(list)["Change to “detection power”"]).toBe(list.replace("Shimmer difficulty", "Detection power"));
    const table =
      "| Trap | Conc. asleep | Conc. firing | Shimmer difficulty |\n|---|---|---|---|\n| Lid | 7 | 2 | 8 |\n";
    expect(fixesOf(table)["Change to “detection power”"]).toBe(table.replace("Shimmer difficulty", "Detection power"));
  });

  test("can be named, likeliest first", () => {
    const text = trap`concealment: 5 | seeker: 6`;
    expect(Object.keys(fixesOf(text))).toEqual(
      expect.arrayContaining(["Change to “dormant”", "Change to “notice casting”", "Change to “hider skill”"]),
    );
    expect(Object.keys(fixesOf(text))[0]).toBe("Change to “detection power”");
    checkFix(text, "Change to “detection power”", text.replace("seeker", "detection power"));
  });
});

const rewrites = (text, offset = text.search(/\d/)) => rewritesIn(text, offset);

describe("Convert to block", () => {
  const FENCE = trap`name: The lid | dormant: 7 | manifest: 2 | concealment: 4.5 | detection power: 8`;

  test("adds a fence below the paragraph or the whole list, once", () => {
    expect(rewrites(LID)).toEqual({ "Convert to block": `${LID}\n${FENCE}` });
    expect(rewrites(`- ${LID}- A rug.\n# Next\n`)["Convert to block"]).toBe(`- ${LID}- A rug.\n\n${FENCE}\n# Next\n`);
    expect(rewrites(`${LID}\n${FENCE}`)).toEqual({});
  });

  test.each([
    "It has concealment 5. A Power 9 spell finds it.\n",
    "The bell is veiled at concealment 6, so catching the spell as it is cast is difficulty 7 and 20 afterwards.\n",
    "Her Concealment skill is 70 and the job is difficulty 20. In a rush (-20), that leaves an effective skill of 30.\n",
    "Her Concealment skill is 70 and the job is difficulty 20, with -5 for gloom and +15 for luck, so the effective skill is 60.\n",
    "He hid himself with no materials, and his Concealment skill is 70. The effective skill is 20.\n",
    "Enhanced senses lift her sight from Line of Sight (+10) to Local Area (+20), which is difficulty +30 plus duration.\n",
    "---\ntitle: Lid\ndormant_concealment: 7\nmanifest_concealment: 2\n---\nText.\n",
  ])("keeps the figures and the words of %j", (text) => {
    const converted = rewrites(text)["Convert to block"];
    const note = analyse(converted);
    expect(converted.replace(/\n\n```[^]*```\n?/, "\n").replaceAll("\n\n", "\n")).toBe(text);
    expect(byName(note.of(note.blocks.find(({ fenced }) => fenced)).figures)).toEqual(figuresOf(text));
    expect(note.findings).toEqual([]);
  });

  test("leaves links to the passage working", () => {
    expect(codesOf(trap`like: The lid | detection power: 4`, { others: [`${LID}\n${FENCE}`] })).toEqual(["mismatch"]);
  });

  test("is the first fix for an unread number in a sentence", () => {
    const fixes = fixesOf("The lid has concealment 7 while dormant and 2 as it fires, with a shimmer of 9.\n");
    expect(Object.keys(fixes)[0]).toBe("Convert to block");
    expect(fixes["Convert to block"]).toMatch(/shimmer.*: 9\n```/);
  });
});

describe("a passage in the writer's own words", () => {
  test("says what each number was read as, and then gives the card", () => {
    expect(hoverOf(LID.replace("7", "‸7"))).toMatch(/^Read as \*\*dormant\*\* 7\n\n---\n\n\*\*The lid\*\* · trap/);
    expect(hoverOf("The lid has concealment 7 while dormant and 2 as it fires, with a shimmer of ‸9.\n")).toMatch(
      /^\*\*9\*\* was not understood/,
    );
  });

  test("has its hints after its title, or else at its end", () => {
    const offsets = (text) => hintsIn(analyse(text), { start: 0, end: text.length }).map(({ offset }) => offset);
    const hiding = "He hid himself with no materials, and his Concealment skill is 70. The effective skill is 20.\n";
    expect(offsets(LID)).toEqual([LID.length - 1]);
    expect(offsets(LID.replace("The lid", "**The lid**"))).toEqual([LID.length + 3]);
    expect(offsets(`## Lid\n\n${LID}`)).toEqual([6]);
    expect(offsets(hiding).filter((offset) => offset < hiding.length - 1)).toEqual([]);
    expect(Object.keys(rewrites(hiding))).toEqual(["Roll d100 and record it", "Convert to block"]);
  });

  test("is renamed by its title, and never by its opening words", () => {
    const renamed = (text) => {
      const { note, view } = analyse(text);
      const manuscript = {
        root: "/c",
        config: view.config,
        notes: new Map([[note.path, note]]),
        drafts: new Set<string>(),
      };
      const result = rename(manuscript, note.path, 4, "Hatch");
      return "refusal" in result ? result.refusal : applyEdits(text, result.edits.get(note.path));
    };
    expect(renamed(LID)).toMatch(/^“The lid” is only how its text begins/);
    expect(renamed(`## Lid\n\n${LID}`)).toBe(`## Hatch\n\n${LID}`);
  });

  test("is offered to a link only if it has a title, and takes no completion itself", () => {
    const labels = (marked, others = []) => {
      const { text, offset } = cursorIn(marked);
      return completionsAt(analyse(text, { others }), offset).map(({ label }) => label);
    };
    expect(labels(trap`spell: ‸`, [LID, `## Hatch\n\n${LID}`])).toEqual(["Hatch"]);
    for (const words of ["The l", "concealment ", "Power 8", "more."])
      expect(labels(LID.replace(words, `${words}‸`))).toEqual([]);
  });

  test("is printed whole with its figures, and without what is hidden", () => {
    const secret = LID.replace("lid", "zebra");
    const hidden = `%% ${secret} %%\n\n<div hidden>\n\n${secret}\n</div>\n\n${LID.replace("lid", "<i hidden>zebra</i> urn")}`;
    const { html } = exported({ "a.md": `${LID}\n${hidden}` });
    expect(html).toContain(`<p>${LID.trim()}</p>\n<div class="ww-strip"`);
    expect(html).not.toMatch(/zebra/i);
  });

  test("is previewed whole, above its figures", () => {
    const markdown = new MarkdownIt().use(renderCards);
    const html = markdown.renderer.render(withCards(markdown.parse(LID, {}), analyse(LID), LOOK), markdown.options, {});
    expect(html).toContain(`<p>${LID.trim()}</p>\n<div class="ww-strip"`);
  });
});
