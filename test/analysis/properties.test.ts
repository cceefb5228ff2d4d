import fc from "fast-check";
import { expect, test } from "vitest";
import { fixesAt, rewritesAt } from "../../server/src/authoring/actions";
import { applyEdits } from "../../server/src/text/span";
import { FORMS, runs, validFields, writing } from "../support/arbitrary";
import { analyse, codesOf, figuresOf } from "../support/notes";

test("every form, container, habit and line ending gives the figures of the clean fence", () => {
  fc.assert(
    fc.property(validFields, writing, (fields, write) => {
      const text = write(fields);
      expect(
        analyse(text).blocks.map(({ kind, name }) => [kind, name?.text.toLowerCase()]),
        text,
      ).toEqual([["trap", "врата"]]);
      expect(figuresOf(text), text).toEqual(figuresOf(FORMS.fence(fields).join("\n")));
      expect(codesOf(text), text).toEqual([]);
    }),
    runs(250),
  );
});

const SPOILERS = [
  (fields) => [...fields, ["detection power", "99"]],
  (fields) => [...fields, ["concealment", "6.25"]],
  (fields) => [...fields, ["effective skill", "999"]],
  (fields) => [...fields, ["notice dormant", "?"]],
  (fields) => [...fields, ["difficulty", "999"]],
  (fields) => fields.filter(([label]) => label !== "manifest"),
  (fields) => fields.map(([label, value]) => [label, label === "range" ? "melee (9)" : value]),
  (fields) => fields.map(([label, value]) => [label, label === "effects" ? "ward, damagng" : value]),
];

test("each offered fix removes its finding, and changes no other text", () => {
  let applied = 0;
  fc.assert(
    fc.property(validFields, fc.constantFrom(...SPOILERS), writing, (fields, spoil, write) => {
      const text = write(spoil(fields));
      const note = analyse(text);
      for (const finding of note.findings) {
        for (const { edits } of fixesAt(note, finding.span).filter((fix) => fix.finding === finding)) {
          const fixed = applyEdits(text, edits);
          const count = (source) => codesOf(source).filter((code) => code === finding.code).length;
          expect(count(fixed), `${text}\n${fixed}`).toBeLessThan(count(text));
          // What goes is one word or number, never a mark, a prefix or a line end.
          for (const { start, end } of edits) expect(text.slice(start, end)).toMatch(/^[\p{L}\d.½?]*$/u);
          expect(fixed.replaceAll("\r\n", "").includes("\n")).toBe(!text.includes("\r\n"));
          expect(fixed.slice(-24)).toBe(text.slice(-24));
          applied++;
        }
      }
    }),
    runs(150),
  );
  expect(applied).toBeGreaterThan(60);
});

test("Write figures adds stated figures that check out, in every form", () => {
  fc.assert(
    fc.property(validFields, writing, (fields, write) => {
      const text = write(fields);
      const writeFigures = (source) =>
        rewritesAt(analyse(source), analyse(source).blocks[0].head.start, () => 1).find(({ title }) =>
          title.startsWith("Write"),
        );
      const written = applyEdits(text, writeFigures(text).edits);
      expect(codesOf(written), written).toEqual([]);
      expect(figuresOf(written), written).toEqual(figuresOf(text));
      expect(writeFigures(written), written).toBeUndefined();
    }),
    runs(120),
  );
});
