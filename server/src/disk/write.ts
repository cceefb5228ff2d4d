import { readFileSync } from "node:fs";
import { folderOf } from "../campaign/files";
import { isOwnPage } from "../export/own-page";
import { disk, explaining } from "./files";
import { replaceFile } from "./replace";

/** Swaps a note's text for another, keeping its byte-order mark. */
export function rewriteNote(path: string, before: string, after: string): void {
  if (disk.read(path) !== before) throw new Error("it changed while it was being checked");
  const mark = explaining(() => readFileSync(path)).subarray(0, -Buffer.byteLength(before));
  replaceFile(path, Buffer.concat([mark, Buffer.from(after)]));
}

/** Replaces nothing but an earlier export, or an empty web page. */
export function writePage(path: string, html: string): void {
  const type = disk.typeOf(path);
  if (type === "folder") throw new Error("it is a folder");
  if (!isPageName(path)) throw new Error("the module is a web page. Choose a name that ends in .html");
  if (disk.typeOf(folderOf(path) ?? path) === "file") throw new Error("there is no such folder");
  if (disk.has(path) && !(type === "file" && isReplaceable(disk.realPath(path))))
    throw new Error("a file that Wardwright did not export has that name already. Choose another name");
  replaceFile(path, html);
}

function isPageName(path: string): boolean {
  return /\.html?$/i.test(path);
}

function isReplaceable(path: string): boolean {
  if (!isPageName(path)) return false;
  const text = explaining(() => readFileSync(path, "utf8"));
  return text === "" || isOwnPage(text);
}
