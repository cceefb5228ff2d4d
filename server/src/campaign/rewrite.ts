import { type Files, writeFile } from "./files";
import { atOnce } from "./steps";

/** Swaps a note's text for another, keeping its byte-order mark. */
export function rewriteNote(files: Files, path: string, before: string, after: string): void {
  if (files.read(path) !== before) throw new Error("it changed while it was being checked");
  const withMark = new TextDecoder("utf-8", { ignoreBOM: true }).decode(files.readBytes(path));
  atOnce(writeFile(files, path, [withMark.slice(0, withMark.length - before.length) + after]));
}
