import type { Config } from "../analysis/config";
import type { NoteAnalysis } from "../analysis/findings";
import { settingsFilesOf } from "../analysis/settings-files";
import { eachOf, type Progress } from "../campaign/steps";
import { escapeHtml } from "../cards/html";
import type { Game } from "../model/game";
import type { Severity } from "../model/problem";
import { counted } from "../text/words";
import { Appendix } from "./appendix";
import { type Book, endsOf } from "./book-ends";
import { indexHtml } from "./book-index";
import { bookStyle } from "./book-style";
import { Chapter } from "./chapter";
import type { Copy } from "./copy";
import { refuseLongPage, withinLimits } from "./limits";
import { partsOf } from "./order";
import { pageOf, titleWords } from "./page";
import { type Row, runSheetHtml, runSheetRows } from "./run-sheet";
import { type BookContext, Typesetter } from "./typesetter";

export interface Module {
  /** Its images are read as it is gone through. */
  pieces: Iterable<string>;
  /** "1 error and 2 warnings" */
  tally: string;
}

/** A chapter of more characters than this starts a page. */
const LONG_CHAPTER = 5_000;

/** A chapter, and the folders that it is in. */
interface PlacedChapter {
  chapter: Chapter;
  part: string;
  opensPart: boolean;
}

/** All that is kept of a chapter once it is set. */
interface SetChapter {
  /** As UTF-8, which takes half the room, and none of the heap. */
  html: Uint8Array;
  rows: Row[];
  severities: Severity[];
  config: Config;
}

/** One self-contained page: the cover, the contents, the notes with their cards, and what follows them. The copies are in order. */
export function* buildModule(book: Book, copies: readonly Copy[], context: BookContext): Generator<Progress, Module> {
  const { edition } = context;
  const chapters = yield* eachOf(
    copies,
    "finding the blocks",
    (copy, index) => new Chapter(copy, `note-${index + 1}`, context),
  );
  const parts = partsOf(copies.map(({ saved }) => saved.path)).map((names) => names.join(" › "));
  const opened = new Set([""]);
  const entries = chapters.map((chapter, index): PlacedChapter => {
    const part = parts[index] ?? "";
    const opensPart = !opened.has(part);
    opened.add(part);
    return { chapter, part, opensPart };
  });
  yield { doing: "finding the links", done: 0 };
  const typesetter = new Typesetter(chapters, context);
  yield { doing: "finding the links", done: 0 };
  const [appendix, games] = [new Appendix(), new Set<Game>()];
  let length = 0;
  const pages: SetChapter[] = [];
  for (const entry of entries) {
    const { chapter } = entry;
    const progress = { doing: "setting the pages", done: pages.length, of: entries.length };
    const analysis = chapter.copy.worked.analyse();
    // A long chapter is worked out, parsed and set in turns of their own, so that the editor can answer between them.
    for (const block of analysis.keepsAll ? analysis.blocks : []) {
      analysis.of(block);
      yield progress;
    }
    const tokens = chapter.tokensWith(analysis);
    yield progress;
    const html = withinLimits(chapter.place, () => chapterHtml(entry, typesetter.htmlOf(chapter, tokens)));
    const rows = runSheetRows(entry, analysis);
    appendix.add(analysis);
    for (const game of gamesOfFightsAndTraps(analysis)) games.add(game);
    refuseLongPage((length += html.length + lengthOf(rows)));
    pages.push({
      html: new TextEncoder().encode(html),
      rows,
      severities: analysis.findings.map(({ severity }) => severity),
      config: analysis.view.config,
    });
    analysis.release();
    yield progress;
  }
  const tally = tallyOf(pages);
  const rows = pages.flatMap((page) => page.rows);
  const index = indexHtml([...rows.map(({ entry }) => entry), ...typesetter.handouts]);
  yield { doing: "making the index", done: 0 };
  const creatures = appendix.html(typesetter, context);
  yield { doing: "making the appendix", done: 0 };
  const { cover, credits, style } = endsOf(book, games, typesetter, context);
  const last = [
    { title: "Creatures", id: "appendix", pieces: [creatures] },
    { title: "Run sheet", id: "run-sheet", pieces: runSheetHtml(rows, edition === "gm" ? tally : undefined) },
    { title: "Index", id: "index", pieces: [index] },
    { title: "Credits", id: "credits", pieces: [credits] },
  ].filter(({ pieces }) => pieces[0]);
  const contents = yield* contentsHtml(entries, last);
  const sections = [cover, ...contents, ...pages.map(({ html }) => html), ...last.flatMap(({ pieces }) => pieces)];
  const heads = (chapters.length > 1 ? chapters.filter(isLong) : []).map(({ id, outline }) => ({
    id,
    title: outline.title,
  }));
  const styles = bookStyle(titleWords(book.title), book, heads) + style;
  return { pieces: pageOf(book.title, edition, sections, typesetter.images, styles), tally };
}

function gamesOfFightsAndTraps(analysis: NoteAnalysis): Game[] {
  return analysis.things
    .filter(({ kind }) => kind === "trap" || kind === "encounter")
    .flatMap((block) => analysis.of(block).results.map(({ game }) => game));
}

function lengthOf(rows: readonly Row[]): number {
  return rows.reduce(
    (sum, row) => sum + row.what.length + row.thresholds.length + row.party.length + row.foes.length,
    0,
  );
}

function isLong({ copy }: Chapter): boolean {
  return copy.text.length > LONG_CHAPTER;
}

function tallyOf(pages: readonly SetChapter[]): string {
  const ofConfigs = [...new Set(pages.map(({ config }) => config))].flatMap((config) =>
    settingsFilesOf({ root: "", config }).flatMap(({ findings }) => findings),
  );
  const all = [...pages.flatMap(({ severities }) => severities), ...ofConfigs.map(({ severity }) => severity)];
  const count = (level: Severity): number => all.filter((severity) => severity === level).length;
  return (
    counted(count("error"), "error") + (count("warning") > 0 ? ` and ${counted(count("warning"), "warning")}` : "")
  );
}

function chapterHtml({ chapter, part, opensPart }: PlacedChapter, html: string): string {
  const {
    id,
    outline: { title, showsTitle },
  } = chapter;
  const partHeading = opensPart ? `<h1 class="part" id="part-${id}">${escapeHtml(part)}</h1>\n` : "";
  const heading = showsTitle ? "" : `<h1>${escapeHtml(title)}</h1>`;
  const kind = isLong(chapter) ? "chapter long" : "chapter";
  return `${partHeading}<div class="${kind}" id="${id}">${heading}${html}</div>`;
}

function* contentsHtml(
  entries: readonly PlacedChapter[],
  ends: readonly { title: string; id: string }[],
): Generator<Progress, string[]> {
  const link = (text: string, id: string): string => `<a href="#${escapeHtml(id)}">${escapeHtml(text)}</a>`;
  const items = yield* eachOf(
    entries,
    "listing the contents",
    (
      {
        chapter: {
          id,
          outline: { title, headings },
        },
        part,
        opensPart,
      },
      index,
    ) => {
      const top = headings.reduce((least, { level }) => Math.min(least, level), 3);
      const sections = headings
        .filter(({ level }) => level === top)
        .map((each) => `<li>${link(each.text, `${id}-${each.id}`)}</li>`);
      const isAfterPart = !opensPart && part !== (entries[index - 1]?.part ?? "");
      return (
        (opensPart ? `<li class="part">${link(part, `part-${id}`)}</li>` : "") +
        `<li${isAfterPart ? ' class="apart"' : ""}>${link(title, id)}${sections.length > 0 ? `<ol>${sections.join("")}</ol>` : ""}</li>`
      );
    },
  );
  const last = ends.map(({ title, id }) => `<li>${link(title, id)}</li>`).join("");
  return ['<nav class="contents"><h2>Contents</h2><ol>', ...items, `${last}</ol></nav>`];
}
