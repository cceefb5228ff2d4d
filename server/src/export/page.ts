import { escapeHtml } from "../cards/html";
import { CARD_STYLE } from "../cards/style";
import { capitalise } from "../text/words";
import type { Edition } from "./editions";
import type { Images } from "./images";
import { PAGE_STYLE } from "./page-style";

/** A second lock behind the sanitiser. */
const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'";

/** One self-contained page. Its images are read as it is gone through. */
export function* pageOf(
  title: string,
  edition: Edition,
  sections: readonly (string | Uint8Array)[],
  images: Images,
  style = "",
): Generator<string> {
  yield `<!DOCTYPE html>
<html lang="en" class="for-${edition}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta http-equiv="x-dns-prefetch-control" content="off">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)}</title>
<style>${CARD_STYLE}${PAGE_STYLE}`;
  yield* images.styles();
  yield style;
  yield "</style>\n</head>\n<body>\n";
  const decoder = new TextDecoder();
  for (const section of sections)
    yield* images.embedIn(`${typeof section === "string" ? section : decoder.decode(section)}\n`);
  yield "</body>\n</html>\n";
}

/** A folder's name such as `the-old-mill` is set as words. */
export function titleWords(title: string): string {
  return /^[\p{Ll}\d_-]+$/u.test(title) ? title.split(/[_-]+/).map(asTitleWord).join(" ") : title;
}

/** With an image, it takes a whole page. */
export function coverHtml(title: string, author?: string, src?: string): string {
  const by = author ? `<p class="author">${escapeHtml(author)}</p>` : "";
  const image = src ? `<img src="${src}" alt="">` : "";
  return `<header class="cover"><h1>${escapeHtml(titleWords(title))}</h1>${by}${image}</header>`;
}

function asTitleWord(word: string, index: number): string {
  if (index > 0 && /^(?:an?|and|at|for|in|of|on|the|to)$/.test(word)) return word;
  return /^(?:[gd]m|n?pc|rpg|srd|[ivx]{2,4})$/.test(word) ? word.toUpperCase() : capitalise(word);
}
