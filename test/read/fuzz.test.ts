import fc from "fast-check";
import { expect, test } from "vitest";
import { dismissalsAt, namingsAt } from "../../server/src/authoring/last-word";
import { marksIn } from "../../server/src/authoring/marks";
import { GAMES } from "../../server/src/games";
import { ENGLISH } from "../../server/src/text/english";
import { applyEdits } from "../../server/src/text/span";
import { runs } from "../support/arbitrary";
import { analyse, recalculated } from "../support/notes";

const wordsOf = (classes) =>
  Object.values<string>(classes).flatMap((list) =>
    list
      .trim()
      .replace(/\b-\b/g, "_")
      .split(/\s+/)
      .map((word) => word.replaceAll("_", " ")),
  );
const examplesOf = ({ calculations }) =>
  calculations
    .flatMap(({ switches, inputs, figures }) => [...switches, ...inputs, ...figures])
    .flatMap(({ phrasing }) => phrasing?.phrases.flatMap(({ examples }) => examples) ?? [])
    .map((example) => example.replace(/[«»]/g, ""));

const textOf = (games, more) =>
  fc
    .array(
      fc.oneof(
        { weight: 5, arbitrary: fc.constantFrom(...games.flatMap(examplesOf), ...more) },
        {
          weight: 2,
          arbitrary: fc.constantFrom(...games.flatMap((game) => wordsOf((game.wording ?? game.layouts.prose).words))),
        },
        fc.constantFrom(...wordsOf(ENGLISH)),
        fc.constantFrom(..."0 3 4.5 12 60 +20 -20 3½ seven , . ; : / ( ) = -> ** | Mira".split(" ")),
        {
          weight: 2,
          arbitrary: fc.constantFrom(".", ",", "\n", "\n\n", "\n- ", "\n> ", "\n# ", "\n|-|-|\n", "\n\n**Lid.**"),
        },
      ),
      { maxLength: 40, size: "max" },
    )
    .map((words) => words.join(" "));

test.each([
  [
    "the games that mix",
    textOf(
      GAMES.filter(({ wording }) => wording),
      [],
    ),
    undefined,
  ],
  [
    "fifth edition",
    textOf(
      GAMES.filter(({ layouts }) => layouts?.prose),
      ["a pit trap", "a secret door", "7 (2d6) fire damage"],
    ),
    { system: "5e" },
  ],
])("any run of the phrases of %s is read within the rules of certainty", (_, texts, config) => {
  let blocks = 0;
  fc.assert(
    fc.property(texts, (text) => {
      const note = analyse(text, { config });
      const isInside = ({ start, end }) => 0 <= start && start <= end && end <= text.length;
      blocks += note.blocks.length;
      expect([...note.blocks, ...marksIn(note, { start: 0, end: text.length })].every(isInside)).toBe(true);
      for (const block of note.blocks) {
        const findings = note.findingsOf(block);
        expect(findings.filter(({ code }) => code === "unread").length).toBeLessThan(2);
        for (const { span, message, severity, field, fixes = [] } of findings) {
          expect([isInside(span), /undefined|NaN/.test(message)], message).toEqual([true, false]);
          if (field?.ownWords?.certainty === "guess") expect(severity, message).toBe("info");
          if (field?.ownWords && field.ownWords.certainty !== "exact")
            expect([severity === "error", fixes.some((fix) => fix.preferred)]).toEqual([false, false]);
        }
      }
      expect(recalculated(recalculated(text, { config }), { config })).toBe(recalculated(text, { config }));
      for (const { span } of note.findings.slice(0, 1))
        for (const { edits } of [...dismissalsAt(note, span), ...namingsAt(note, span)].filter(
          ({ title }) => !title.startsWith("Change"),
        ))
          expect(applyEdits(text, edits).replace(/<!--.*?-->|[\s>]/g, "")).toBe(text.replace(/[\s>]/g, ""));
    }),
    runs(120),
  );
  expect(blocks).toBeGreaterThan(20);
});
