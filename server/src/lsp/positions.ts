import type { Range, TextEdit } from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import type { Edit, Span } from "../text/span";
import { uriOf } from "./paths";

/** A file, open or not, that can turn its offsets into positions and back. */
export type Positions = Pick<TextDocument, "uri" | "version" | "offsetAt" | "positionAt">;

export function closedDocument(path: string, text: string): Positions {
  return TextDocument.create(uriOf(path), "markdown", 0, text);
}

export function rangeOf(document: Positions, span: Span): Range {
  return { start: document.positionAt(span.start), end: document.positionAt(span.end) };
}

export function spanOf(document: Positions, range: Range): Span {
  return { start: document.offsetAt(range.start), end: document.offsetAt(range.end) };
}

export function textEditsOf(document: Positions, edits: readonly Edit[]): TextEdit[] {
  return edits.map((edit) => ({ range: rangeOf(document, edit), newText: edit.text }));
}
