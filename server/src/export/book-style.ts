// The style rules that a campaign's settings add to the page's own.

import type { BookSettings } from "../analysis/book-settings";
import type { Files } from "../campaign/files";
import { isInside } from "../text/paths";
import { resolvedIn } from "./finder";

const MOST_KILOBYTES = 500;
/** Wide tables and maps go across both. So does a title that starts a page or a part: any other might be left at the foot of one. */
const TWO_COLUMNS = `
@media print { html { font-size: 9pt; } }
@media print, (min-width: 50em) {
.chapter { columns: 2; column-gap: 7mm; }
.chapter .wide, :is(.chapter.long, .appendix, .part + .chapter) > h1, .chapter > p:has(> img:only-child:not([width], [class])),
:is(.chapter, .chapter > div:not(.stat-block, .embed)) > :is(.wordy, table:has(tr > :nth-child(4)), :is(h2, h3, h4, h5):has(+ .wordy, + table tr > :nth-child(4))) { column-span: all; }
.chapter :is(blockquote, li, .stat-block, .embed) :is(td, th) { overflow-wrap: anywhere; }
}
`;

function quoted(text: string): string {
  return `"${text.replace(/[^\p{L}\d ]/gu, (character) => `\\${character.codePointAt(0)?.toString(16)} `)}"`;
}

/** Each of `heads` is a chapter that has pages of its own, and so its title at their top. */
export function bookStyle(
  title: string,
  { columns, paper }: BookSettings,
  heads: readonly { id: string; title: string }[],
): string {
  const head = (side: string, text: string): string =>
    `@top-${side} { content: ${quoted(text)}; font: small-caps 8.5pt Georgia, serif; color: #777; }`;
  return [
    `@page { ${paper ? `size: ${paper}; ` : ""}${head("left", title)} }`,
    "@page :first { @top-left { content: none; } @top-right { content: none; } @bottom-center { content: none; } }",
    ...heads.map(({ id, title: own }) => `#${id}, #part-${id} { page: ${id}; } @page ${id} { ${head("right", own)} }`),
    columns === 2 ? TWO_COLUMNS : "",
  ].join("\n");
}

/** What could fetch something. The page's policy would stop that too. */
const LOADS =
  /@import\b(?:"[^"\n]{0,2000}"|'[^'\n]{0,2000}'|\([^()\n]{0,2000}\)|[^;])*;?|\b(?:url|src|image|image-set)\((?!\s*["']?data:image\/)[^)]*\)?/gi;

/** Throws, with a reason for the writer, if it can't be read. `say` is told of what was taken out. */
export function writersStyle(files: Files, home: string, name: string, say: (words: string) => void): string {
  const named = resolvedIn(home, name);
  if (files.typeOf(named) !== "file") throw new Error("there is no such file");
  const path = files.realPath(named);
  if (!isInside(path, files.realPath(home))) throw new Error("it is outside the campaign's folder");
  if (!/\.css$/i.test(path)) throw new Error("its name does not end in .css");
  if (files.sizeOf(path) > MOST_KILOBYTES * 1e3) throw new Error(`it is larger than ${MOST_KILOBYTES} KB`);
  // A letter that is written as an escape is the same letter.
  const plain = (files.read(path) ?? "").replace(
    /\\(?:0{0,4}([4-7][\da-f])(?![\da-f])\s?|([g-z]))/gi,
    (whole, code?: string, letter?: string) => {
      const character = letter ?? String.fromCharCode(parseInt(code ?? "", 16));
      return /[a-z]/i.test(character) ? character : whole;
    },
  );
  const safe = plain.replace(LOADS, " ");
  if (safe !== plain) say(`what the style sheet ${name} would load was left out, since the page loads nothing`);
  return safe.replace(/<(?!\s)/g, "\\3c ");
}
