import v8 from "node:v8";
import vm from "node:vm";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readNote, rereadNote } from "../../server/src/analysis/note";
import { Campaign } from "../../server/src/campaign/campaign";
import { Document } from "../../server/src/notes/document";
import { Draft } from "../../server/src/text/draft";
import { anyNote, runs, splice } from "../support/arbitrary";
import { configOf, fence } from "../support/notes";

const PIECES = [
  ...[
    "# A",
    "## Room",
    "### Trap: B",
    "#### Below",
    "## The party",
    "### Rivals",
    "## a | b",
    "Set\n---",
    "## Spell: C",
  ],
  "| Name | PE |\n|-|-|\n| Ann | 5 |",
  "Dormant: 7\nManifest: 0",
  "To counter it:",
  "- Lock\n  - Notice: 5",
  "- Mira: PE 6\n- Average: PE 4",
  "#### Stats",
  "Their enemies:",
  "**Enemies:** 3 ghouls",
  "**Enemies:** 3 ghouls\n**Terrain:** mud\n**XP:** 400",
  "**XP:** 600",
  "Two wolves attack (100 XP).",
  "| Door | Guarded by | XP |\n|-|-|-|\n| Front | 3 ghouls | 400 |",
  "- **Save:** DC 12\n- **Damage:** 9 (2d6)",
  "**Bold words**",
  "**Door** (trap)",
  "> [!trap] D\n> Dormant: 1",
  "> Read this aloud.",
  "#### Hit Points",
  "9 (2d6)",
  "It takes 12 (4d6) fire damage, or 7 (2d6) cold damage.",
  "%% aside %%",
  "<!-- wardwright-ignore -->",
  "- It has concealment 5. %% wardwright-ignore unread %%",
  "It has 5<!-- wardwright: dormant --> and manifest 2.",
  "# Hazards",
  ...[
    '<div class="note">',
    "<div>",
    "</div>",
    "{{note",
    "{{wide",
    "}}",
    "<details><summary>Trap: E</summary>",
    "</details>",
    "<style>",
    "</style>",
  ],
  "<h3>Trap: F</h3><ul><li>Dormant: 2</li>\n<li>Manifest: 1</li></ul>",
  "<table>\n<tr><th>d4</th><th>a</th></tr>\n\n<tr><td>1</td><td>b</td></tr><tr><td>3</td><td>c</td></tr></table>",
  "````ad-note\ntitle: G (trap)\nDormant: 3\n\n## Inner\n```spell\npower: 1\n```\n````",
  "> ## Quoted\n> Dormant: 4",
  "[^1]: A footnote.",
  "    Dormant: 5",
  "A DC 12 Wisdom (Perception) check finds the pit.",
  "**Effect.** A DC 13 Dexterity saving throw, or 7 (2d6) fire damage.",
  "*Mechanical trap*",
  "Imp\n\n*Tiny fiend*\n\n**AC** 13\n**HP** 9 (2d6 + 4)",
  "STR 6 (-2) DEX 17 (+3) CON 13 (+2)\n**Challenge** 1 (100 XP)",
  "### Actions",
  "## Vent *Hazard 3*",
  "**Stealth** DC 20 (trained)\n**HP** 42 (BT 20)",
  "*2nd-level evocation*\n\n**Casting Time:** 1 action",
  "It grows for each slot level above 3rd.",
  "| d4 | a |\n|-|-|\n| 1 | b |\n| 2 | c |",
  "| d4 | a |\n|-|-|\n| 3 | b |\n| 4 | c |",
  "The lid has concealment 7 while dormant and 2 as it fires.",
  "Noticing it is difficulty 12.",
  "- Concealment skill 60, difficulty 10\n- Rolled 33, margin 27",
  fence("trap", "dormant: 1 | manifest: 2"),
];
const PROSE = "The lamps are out. ".repeat(30);

const chapter = fc
  .array(
    fc.oneof(
      { arbitrary: fc.constantFrom(...PIECES), weight: 5 },
      { arbitrary: fc.constant(PROSE), weight: 4 },
      anyNote,
    ),
    {
      minLength: 8,
      maxLength: 30,
      size: "max",
    },
  )
  .map((pieces) => pieces.join("\n\n"));

const plain = ({ blocks, problems, passages, document, system }) =>
  JSON.parse(
    JSON.stringify({
      game: system?.id,
      hidden: document.hidden,
      visible: document.visible.toString(),
      frontMatter: document.frontMatter,
      leaves: document.leaves.all,
      checked: passages.all.map(({ start, count }) => [start, count]),
      problems: [...problems, ...passages.all.flatMap((passage) => passage.problems)]
        .map(({ code, span: { start, end }, fixes }) => ({ code, span: { start, end }, fixes }))
        .sort((a, b) => a.span.start - b.span.start),
      blocks: blocks.all.map((block) => ({
        ...block,
        system: block.system?.id,
        layout: block.layout.model ? block.layout : block.layout.row,
      })),
    }),
  );

test("a note that is read again after edits is the same as one read afresh, whenever it is looked at", () => {
  let reused = 0;
  const step = fc.tuple(splice, fc.constantFrom("typed", "read", "read", "read again", "looked at"));
  fc.assert(
    fc.property(
      chapter,
      fc.array(step, { minLength: 1, maxLength: 10 }),
      fc.constantFrom(undefined, '{"system":"5e"}'),
      (start, steps, json) => {
        const config = configOf(json);
        const notes = [rereadNote("/a.md", Draft.of(start), config)];
        let draft = notes[0].document.source;
        for (const [{ at, length, text }, then] of steps) {
          // Twice in one place, as typing goes.
          for (let times = then === "read again" ? 2 : 1; times > 0; times--) {
            const offset = at % (Math.min(start.length, draft.length) + 1);
            draft = draft.edited({ start: offset, end: Math.min(draft.length, offset + length), text });
            if (then !== "typed") notes.push(rereadNote("/a.md", draft, config, notes.at(-1)));
          }
          if (then === "looked at") plain(notes.at(-1));
        }
        for (const [index, note] of [...notes.entries()].reverse()) {
          const { text } = note.document;
          const texts = JSON.stringify([notes[index - 1]?.document.text, text]);
          expect(plain(note), texts).toEqual(plain(readNote("/a.md", text, config)));
          if (note.blocks.at(0) && note.blocks.at(0) === notes[index - 1]?.blocks.at(0)) reused++;
        }
      },
    ),
    runs(100),
  );
  expect(reused).toBeGreaterThan(100);
});

test.each([
  ["fences", fence("trap", "dormant: 7 | manifest: 0")],
  ["callouts", "> [!trap] A\n> Dormant: 7\n> Manifest: 0\n"],
  ["one-line traps", "**A** (trap) Dormant 7, manifest 0.\n"],
  ["lists among prose", `- Dormant: 7\n- Manifest: 0\n\n${PROSE}\n`],
])("with no heading at all, an edit among %s reads and moves few of them", (_, block) => {
  const config = configOf('{"system":"5e"}');
  const text = `%% aside %%\n\n${`${block}\nIt takes 12 (4d6) fire damage.\n\n`.repeat(300)}`;
  const before = rereadNote("/a.md", Draft.of(text), config);
  for (const from of [0, text.length / 2, text.length - 900]) {
    const at = text.indexOf("7", from);
    const draft = before.document.source.edited({ start: at, end: at + 1, text: "10" });
    draft.toString = () => expect.unreachable("The whole text was copied.");
    const after = rereadNote("/a.md", draft, config, before);
    const fresh = (pick) => pick(after).unplaced.filter((each) => !pick(before).unplaced.includes(each)).length;
    expect([after.blocks.length, after.passages.length]).toEqual([300, 300]);
    expect(fresh((note) => note.blocks)).toBeLessThan(60);
    expect(fresh((note) => note.passages) + fresh((note) => note.document.leaves)).toBeLessThan(10);
  }
});

test("after edits in many places, the last block is where its text is", () => {
  const config = configOf();
  let draft = Draft.of(`${fence("trap", "dormant: 7 | manifest: 0")}\n${PROSE}\n\n`.repeat(40));
  let note = rereadNote("/a.md", draft, config);
  for (let count = 0; count < 39; count++) {
    const at = draft.toString().indexOf("7");
    draft = draft.edited({ start: at, end: at + 1, text: "10" });
    note = rereadNote("/a.md", draft, config, note);
    expect(note.blocks.at(39).fields[0].value.start).toBe(draft.toString().lastIndexOf("7"));
  }
});

test("an edited note does not keep its earlier states in memory", async () => {
  v8.setFlagsFromString("--expose-gc");
  const config = configOf('{"system":"5e"}');
  let note = rereadNote("/a.md", Draft.of(`${PIECES.join("\n\n")}\n\n`.repeat(3)), config);
  const earlier = [..."123".repeat(10)].map((text) => {
    const { document } = note;
    const at = document.text.indexOf("Dormant: ") + 9;
    note = rereadNote(
      "/a.md",
      document.source.edited({ start: at, end: at + (text === "1" ? 0 : 1), text }),
      config,
      note,
    );
    return new WeakRef(document);
  });
  await new Promise((resolve) => setTimeout(resolve));
  vm.runInNewContext("gc")();
  // Optimised code may hold on to one or two.
  expect(earlier.filter((each) => each.deref()).length).toBeLessThan(5);
  expect(note.document.text).toContain(`Dormant: ${"3".repeat(10)}7`);
});

test("the comments of an edited note are those of a fresh one", () => {
  const { nouns } = configOf().ruleset;
  const marks = ["%%", "%", "<!--", "<!", "-->", "-", "```", "`", "~~~", "> ", "- ", "\\", "\uFEFF", "\u2003", "\r"];
  const piece = fc.oneof(
    fc.constantFrom(...marks, "---\na: b\n", "\n---\n", "```trap\n", "\n%% a %%\n", "\n<!-- a -->\n", "\n%% open"),
    fc.constantFrom("\n", "\n\n", " ", "d", "7", "", "\nsome words\n", "a %% b c %% d", "<!-- a b -->", "wardwright:"),
  );
  const note = fc.array(piece, { maxLength: 30, size: "max" }).map((pieces) => pieces.join(""));
  fc.assert(
    fc.property(note, fc.nat(2), piece, (text, length, typed) => {
      const earlier = new Document(text, nouns);
      for (let at = 0; at <= text.length; at++) {
        const after = text.slice(0, at) + typed + text.slice(at + length);
        const [edited, fresh] = [earlier.edited(after).document, new Document(after, nouns)].map(
          ({ hidden, frontMatter, visible }) => [hidden, frontMatter, visible.slice(at, at + 9)],
        );
        expect(fresh[2]).toBe(new Document(after, nouns).visible.toString().slice(at, at + 9));
        expect(edited, JSON.stringify([text, after])).toEqual(fresh);
      }
    }),
    runs(500),
  );
});

test("typing among words moves the comments without a scan", () => {
  const nouns = Object.create(configOf().ruleset.nouns);
  const text = `${fence("trap", "dormant: 7")}\n%% aside %%\n\n<!-- open`;
  const earlier = new Document(text, nouns);
  nouns.holdsAdventureText = () => expect.unreachable();
  const { hidden } = earlier.edited(text.replace("7", "10")).document;
  expect(hidden.map(({ start }) => start)).toEqual(earlier.hidden.map(({ start }) => start + 1));
  expect(hidden[1].unclosed.start).toBe(text.indexOf("<!--") + 1);
  const inside = earlier.edited(text.replace("aside", "as in side")).document.hidden;
  expect([inside[0].start, inside[0].end]).toEqual([earlier.hidden[0].start, earlier.hidden[0].end + 5]);
});

test("the index answers from each note's last state, however edits and questions fall", () => {
  const config = configOf();
  const texts = ["", fence("trap A", "dormant: 1"), fence("spell A", "level: 1"), fence("trap B", "spell: A")];
  const questions = [
    (index) => index.named("a"),
    (index) => index.linkingTo("a"),
    (index) => index.ofKind("trap"),
    (index) => index.ofKind("spell"),
    () => [],
  ];
  const step = fc.tuple(fc.constantFrom("/a.md", "/b.md"), fc.constantFrom(...texts), fc.constantFrom(...questions));
  fc.assert(
    fc.property(fc.array(step), (steps) => {
      const campaign = new Campaign("/", config);
      for (const [path, text, ask] of steps) {
        campaign.put(path, readNote(path, text, config));
        const expected = [...campaign.notes.values()].flatMap((note) => {
          const alone = new Campaign("/", config);
          alone.put(note.path, note);
          return [...ask(alone)];
        });
        const found = [...ask(campaign)];
        expect(found.length).toBe(expected.length);
        expect(found.every((block) => expected.includes(block))).toBe(true);
      }
    }),
    runs(200),
  );
});
