import { configFindings, type NoteAnalysis } from "../analysis/findings";
import { naturalOrder } from "../campaign/files";
import { escapeHtml } from "../cards/html";
import { withCards } from "../cards/markdown-it-plugin";
import { CARD_STYLE } from "../cards/style";
import { counted } from "../notes/words";
import { AddressBook, type Sources } from "./addresses";
import { addressOf, type Chapter, chapterOf } from "./chapter";
import { markdown } from "./markdown";
import { PAGE_STYLE } from "./page-style";
import { runSheetHtml } from "./run-sheet";
import { sanitise } from "./sanitise";

export interface Module {
  html: string;
  /** "1 error and 2 warnings" */
  tally: string;
  /** What was left out, and why. */
  messages: string[];
}

/** A second lock behind the sanitiser. */
const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'";

/** One self-contained page: contents, the notes with their cards, and the run sheet. */
export function buildModule(notes: readonly NoteAnalysis[], sources: Sources): Module {
  const chapters = notes.toSorted((a, b) => naturalOrder(a.note.path, b.note.path)).map(chapterOf);
  const addresses = new AddressBook(chapters, sources);
  const sections = chapters.map((chapter) => {
    const html = markdown.renderer.render(
      withCards(chapter.tokens, chapter.analysis, chapter.analysis.document.visible.toString()),
      markdown.options,
      {},
    );
    const heading = chapter.isUntitled ? `<h1>${escapeHtml(chapter.title)}</h1>` : "";
    return `<div class="chapter" id="${chapter.id}">${heading}${sanitise(html, addresses.for(chapter))}</div>`;
  });

  const findings = [
    ...notes.flatMap((note) => note.findings),
    ...[...new Set(notes.map(({ view }) => view.config))].flatMap(configFindings),
  ];
  const [errors, warnings] = ["error", "warning"].map(
    (level) => findings.filter(({ severity }) => severity === level).length,
  ) as [number, number];
  const tally = counted(errors, "error") + (warnings > 0 ? ` and ${counted(warnings, "warning")}` : "");
  const title = escapeHtml(chapters[0]?.title ?? "");
  const html = `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta http-equiv="x-dns-prefetch-control" content="off">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${CARD_STYLE}${PAGE_STYLE}</style>
</head>
<body>
<nav class="contents"><h2>Contents</h2><ol>${chapters.map(contentsEntry).join("")}<li><a href="#run-sheet">Run sheet</a></li></ol></nav>
${sections.join("\n")}
<div class="run-sheet" id="run-sheet"><h1>Run sheet</h1>${runSheetHtml(chapters)}<p class="key">This module has ${tally}.</p></div>
</body>
</html>
`;
  return { html, tally, messages: addresses.messages };
}

function contentsEntry(chapter: Chapter): string {
  const link = (text: string, fragment?: string): string =>
    `<a href="${escapeHtml(addressOf(chapter, fragment))}">${escapeHtml(text)}</a>`;
  const parts = chapter.headings.slice(chapter.isUntitled ? 0 : 1).filter(({ level }) => level <= 2);
  return `<li>${link(chapter.title)}${parts.length > 0 ? `<ol>${parts.map(({ text, id }) => `<li>${link(text, id)}</li>`).join("")}</ol>` : ""}</li>`;
}
