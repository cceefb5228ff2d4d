import fc from "fast-check";
import { expect, test } from "vitest";
import { TextDocument } from "vscode-languageserver-textdocument";
import { OpenDocument } from "../../server/src/lsp/open-document";
import { runs } from "../support/arbitrary";

const text = fc
  .array(fc.constantFrom("a", "door", " ", "\n", "\r\n", "🐉"), { maxLength: 12 })
  .map((each) => each.join(""));
const position = fc.record({ line: fc.nat(6), character: fc.nat(8) });
const change = fc.oneof(
  { arbitrary: fc.record({ range: fc.record({ start: position, end: position }), text }), weight: 6 },
  fc.record({ text }),
);

test("an open note has the text and the positions that the protocol's own library gives it", () => {
  fc.assert(
    fc.property(text, fc.array(change, { maxLength: 6 }), position, (start, changes, place) => {
      const ours = new OpenDocument("file:///a.md", 1, start);
      ours.update(changes, 2);
      // Made afresh after each change, since one past the last line spoils the library's count of lines.
      const documentOf = (whole) => TextDocument.create("file:///a.md", "markdown", 1, whole);
      const theirs = changes.reduce(
        (old, each) => documentOf(TextDocument.update(old, [each], 2).getText()),
        documentOf(start),
      );
      expect(ours.draft.toString()).toBe(theirs.getText());
      expect(ours.offsetAt(place)).toBe(theirs.offsetAt(place));
      for (let at = 0; at <= ours.draft.length + 1; at++) expect(ours.positionAt(at)).toEqual(theirs.positionAt(at));
    }),
    runs(500),
  );
});

test("a lone CR ends a line", () => {
  expect(new OpenDocument("file:///a.md", 1, "a\rb").positionAt(2)).toEqual({ line: 1, character: 0 });
});
