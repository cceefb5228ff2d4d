import fc from "fast-check";
import { expect, test } from "vitest";
import { readNote, rereadNote } from "../../server/src/analysis/note";
import { Campaign } from "../../server/src/campaign/campaign";
import { Document } from "../../server/src/notes/document";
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
  "- **Save:** DC 12\n- **Damage:** 9 (2d6)",
  "**Bold words**",
  "**Door** (trap)",
  "> [!trap] D\n> Dormant: 1",
  "> Read this aloud.",
  "#### Hit Points",
  "9 (2d6)",
  "It takes 12 (4d6) fire damage, or 7 (2d6) cold damage.",
  "%% aside %%",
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

const plain = ({ blocks, problems, passages, document }) =>
  JSON.parse(
    JSON.stringify({
      hidden: document.hidden,
      visible: document.visible,
      leaves: document.leaves,
      checked: passages.map(({ start, count }) => [start, count]),
      problems: problems
        .map(({ code, span, fixes }) => ({ code, span, fixes }))
        .sort((a, b) => a.span.start - b.span.start),
      blocks: blocks.map((block) => ({
        ...block,
        system: block.system?.id,
        layout: block.layout.model ? block.layout : block.layout.row,
      })),
    }),
  );

test("a note that is read again after each edit is the same as one read afresh", () => {
  let reused = 0;
  fc.assert(
    fc.property(
      chapter,
      fc.array(splice, { minLength: 1, maxLength: 8 }),
      fc.constantFrom(undefined, '{"system":"5e"}'),
      (start, splices, json) => {
        const config = configOf(json);
        let note = rereadNote("/a.md", start, config);
        for (const { at, length, text } of splices) {
          const earlier = note;
          const before = earlier.document.text;
          const offset = at % (before.length + 1);
          const after = before.slice(0, offset) + text + before.slice(offset + length);
          note = rereadNote("/a.md", after, config, earlier);
          const fresh = readNote("/a.md", after, config);
          const [edited, expected] = [note, fresh].map(plain);
          expect(edited, JSON.stringify([before, after])).toEqual(expected);
          if (note.blocks[0] && note.blocks[0] === earlier.blocks[0]) reused++;
        }
      },
    ),
    runs(300),
  );
  expect(reused).toBeGreaterThan(100);
});

test.each([
  ["fences", fence("trap", "dormant: 7 | manifest: 0")],
  ["callouts", "> [!trap] A\n> Dormant: 7\n> Manifest: 0\n"],
  ["one-line traps", "**A** (trap) Dormant 7, manifest 0.\n"],
  ["lists among prose", `- Dormant: 7\n- Manifest: 0\n\n${PROSE}\n`],
])("with no heading at all, an edit among %s reads few of them again", (_, block) => {
  const config = configOf('{"system":"5e"}');
  const text = `${block}\nIt takes 12 (4d6) fire damage.\n\n`.repeat(300);
  const before = rereadNote("/a.md", text, config);
  for (const from of [0, text.length / 2, text.length - 900]) {
    const at = text.indexOf("7", from);
    const after = rereadNote("/a.md", `${text.slice(0, at)}8${text.slice(at + 1)}`, config, before);
    const fresh = (pick) => pick(after).filter((each) => !pick(before).includes(each)).length;
    expect([after.blocks.length, after.problems.length]).toEqual([300, 300]);
    expect(fresh((note) => note.blocks)).toBeLessThan(60);
    expect(fresh((note) => note.problems) + fresh((note) => note.document.leaves)).toBeLessThan(10);
  }
});

test("the comments of an edited note are those of a fresh one", () => {
  const { nouns } = configOf().ruleset;
  const marks = ["%%", "%", "<!--", "<!", "-->", "-", "```", "`", "~~~", "> ", "- ", "\\", "\uFEFF", "\u2003", "\r"];
  const piece = fc.oneof(
    fc.constantFrom(...marks, "---\na: b\n", "\n---\n", "```trap\n", "\n%% a %%\n", "\n<!-- a -->\n", "\n%% open"),
    fc.constantFrom("\n", "\n\n", " ", "d", "7", "", "\nsome words\n"),
  );
  const note = fc.array(piece, { maxLength: 30, size: "max" }).map((pieces) => pieces.join(""));
  fc.assert(
    fc.property(note, fc.nat(2), piece, (text, length, typed) => {
      const earlier = new Document(text, nouns);
      for (let at = 0; at <= text.length; at++) {
        const after = text.slice(0, at) + typed + text.slice(at + length);
        const [edited, fresh] = [earlier, undefined].map((from) => new Document(after, nouns, from).hidden);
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
