import { type Files, writeFile } from "../campaign/files";
import { folderOf } from "../text/paths";

/** Every page that any version has exported has all of these in its head. */
const MARKS = [
  '<meta http-equiv="Content-Security-Policy" content="default-src \'none\';',
  ".ww-card, .ww-strip, .ww-sheet {",
];

const HEAD_BYTES = 65_536;

function isOwnPage(html: string): boolean {
  return MARKS.every((mark) => html.includes(mark));
}

/** Throws, with a reason for the writer, unless a page there would replace nothing but an earlier export or an empty web page. */
export function refuseToOverwrite(files: Files, path: string): void {
  const type = files.typeOf(path);
  if (type === "folder") throw new Error("it is a folder");
  if (!isPageName(path)) throw new Error("the module is a web page. Choose a name that ends in .html");
  if (files.typeOf(folderOf(path) ?? path) === "file") throw new Error("there is no such folder");
  if (files.has(path) && !(type === "file" && isReplaceable(files, files.realPath(path))))
    throw new Error("a file that Wardwright did not export has that name already. Choose another name");
}

function isPageName(path: string): boolean {
  return /\.html?$/i.test(path);
}

function isReplaceable(files: Files, path: string): boolean {
  if (!isPageName(path)) return false;
  const bytes = files.readBytes(path, HEAD_BYTES);
  return bytes.length === 0 || isOwnPage(new TextDecoder().decode(bytes));
}

/** A step for each piece. Another file may have taken the name since the export began. */
export function writePage(files: Files, path: string, pieces: Iterable<string>): Generator<void> {
  function* thenLookAgain(): Generator<string> {
    yield* pieces;
    refuseToOverwrite(files, path);
  }
  return writeFile(files, path, thenLookAgain());
}
