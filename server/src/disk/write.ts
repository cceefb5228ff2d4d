import { accessSync, constants, readFileSync } from "node:fs";
import { writeFileSync } from "atomically";
import { fileNameOf, folderOf, isNoteFile } from "../campaign/files";
import { isConfigFile } from "../campaign/workspace";
import { disk, explaining } from "./files";

/** Swaps a note's text for another in one step, keeping its byte-order mark, its permissions and any link to it. */
export function rewriteNote(path: string, before: string, after: string): void {
  explaining(() => {
    accessSync(path, constants.W_OK);
    if (disk.read(path) !== before) throw new Error("it changed while it was being checked");
    const mark = readFileSync(path).subarray(0, -Buffer.byteLength(before));
    writeFileSync(path, Buffer.concat([mark, Buffer.from(after)]));
  });
}

/** Replaces nothing but an earlier page. */
export function writePage(path: string, html: string, notes: readonly string[]): void {
  const type = disk.typeOf(path);
  const real = type ? disk.realPath(path) : path;
  if (
    [path, real].some((each) => isNoteFile(each) || isConfigFile(each)) ||
    notes.some((note) => note === path || (disk.typeOf(note) && disk.realPath(note) === real))
  ) {
    throw new Error("export never writes over a note. Choose a name that ends in .html");
  }
  if (type === "folder") throw new Error("it is a folder");
  if (type && !/\.html?$/i.test(real)) throw new Error(`${fileNameOf(real)} is there already and is not a web page`);
  if (disk.typeOf(folderOf(path) ?? path) === "file") throw new Error("there is no such folder");
  explaining(() => writeFileSync(path, html));
}
