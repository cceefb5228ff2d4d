import { expect, test } from "vitest";
import { NoteAnalysis } from "../../server/src/analysis/findings";
import { readNote } from "../../server/src/analysis/note";
import { Campaign } from "../../server/src/campaign/campaign";
import { analyse, byName, character, configOf, fence, partyRowsOf, rewritesIn, trap } from "../support/notes";

/** Each form of the same two characters, whose scores are labels with a value for each. */
function formsOf(scores) {
  const names = ["Mira", "Odo"];
  const listed = (index, between) => scores.map(([label, ...values]) => label + between + values[index]);
  return [
    names.map((name, index) => `- ${name}: ${listed(index, " ").join(", ")}`).join("\n"),
    names.map((name, index) => `- **${name}** (${listed(index, " ").join("; ")})`).join("\n"),
    names.map((name, index) => `${name} has ${listed(index, " ").join(" and ")}.`).join("\n\n"),
    names.map((name, index) => `### ${name}\n\n- ${listed(index, ": ").join("\n- ")}\n`).join("\n"),
    names.map((name, index) => `### ${name}\n\n${listed(index, " ").join(", ")}\n`).join("\n"),
    `| | Mira | Odo |\n|-|-|-|\n${scores.map((row) => `| ${row.join(" | ")} |`).join("\n")}`,
  ].map((form) => `## The party\n\n${form}\n`);
}

test.each([
  [
    "Age of Magic",
    [
      ["PE", 6, 2],
      ["Truth", 2, 1],
    ],
    trap`dormant: 3 | manifest: 0`,
    "notice margin",
    [0, -5],
  ],
  ["BASIS", [["INT", 48, 70]], trap`hiding: self | hider skill: 74 | roll: 42`, "search target", [26, 48]],
])("%s's party is read in every form", (_, scores, hidden, figure, values) => {
  for (const party of formsOf(scores)) {
    const rows = partyRowsOf(hidden, { others: [party] });
    expect(
      rows.map(({ name, figures }) => [name, byName(figures)[figure]]),
      party,
    ).toEqual([
      ["Mira", values[0]],
      ["Odo", values[1]],
    ]);
    expect(analyse(party).findings, party).toEqual([]);
  }
});

test.each([
  [
    "5e",
    [
      ["Level", 3, 3],
      ["Passive Perception", 15, 11],
    ],
    trap`system: 5e | notice: DC 15`,
    ["will", "might"],
  ],
  [
    "pf2e",
    [
      ["Level", 3, 3],
      ["Perception", "+9 (expert)", "+6 (trained)"],
    ],
    fence("hazard Blade", "level: 2 | stealth: DC 21 (expert)"),
    ["might", "can't"],
  ],
])("%s's party is read in every form", (system, scores, hidden, finds) => {
  for (const party of formsOf(scores)) {
    expect(
      partyRowsOf(hidden, { others: [party], config: { system } }).map((row) => row.finds),
      party,
    ).toEqual(finds);
  }
});

test("a cell belongs to its own column's character", () => {
  const text = formsOf([["PE", 6, 2]]).at(-1);
  expect(["6", "2"].map((digit) => analyse(text).blockAt(text.indexOf(digit)).name.text)).toEqual(["Mira", "Odo"]);
});

test.each(["## Rival party\n\n- Mira: PE 6\n", "## Villagers\n\n- Mira: PE 6\n", "## The party\n\n- Rope: 50 feet\n"])(
  "%j has no member",
  (text) => expect(analyse(text).view.ofKind("character")).toEqual([]),
);

test("the party's note says so if it gives no member, where that matters", () => {
  const codesBeside = (other) => {
    const campaign = new Campaign("/c", configOf(undefined));
    const notes = [
      ["Party", "Mira is a bard.\n"],
      ["Crypt", other],
    ].map(([name, text]) => readNote(`/c/${name}.md`, text, campaign.config));
    for (const note of notes) campaign.put(note.path, note);
    return new NoteAnalysis(notes[0], campaign).findings.map(({ code, severity }) => `${severity} ${code}`);
  };
  const lid = trap`dormant: 3 | manifest: 0`;
  expect([lid, "Eggs.", lid + character`pe: 3`].map(codesBeside)).toEqual([["info not-checked"], [], []]);
});

test("a linked trap is tuned from its first line, and its spell is left alone", () => {
  const text = fence("trap Gate", "spell: Hush");
  const others = [fence("spell Hush", "dormant: 2 | manifest: 0"), character`name: Mira | pe: 8`];
  expect(rewritesIn(text, 0, { others })).toMatchObject({
    "Set dormant to 4, the least that gets past the party": fence("trap Gate", "spell: Hush | dormant: 4"),
  });
});
