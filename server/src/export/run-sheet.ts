import { withoutConverted } from "../analysis/links";
import type { NoteBlock } from "../analysis/recognise";
import { cardOf } from "../cards/card";
import { escapeHtml, figureHtml, partyHtml } from "../cards/html";
import { isSerious } from "../model/problem";
import { lineCounter } from "../notes/span";
import type { Chapter, Heading } from "./chapter";

/** A row for each trap and secret: where it is, its thresholds, and who would notice, detect or find it. */
export function runSheetHtml(chapters: readonly Chapter[]): string {
  const rows = chapters.flatMap((chapter) => placesIn(chapter).map((placed) => rowOf(chapter, placed)));
  if (rows.length === 0) return "<p>This module has no traps or secrets.</p>";
  const hasParty = rows.some(({ party }) => party !== "");
  const cells = (tag: string, contents: readonly string[]): string =>
    `<tr>${contents
      .slice(0, hasParty ? 3 : 2)
      .map((html) => `<${tag}>${html}</${tag}>`)
      .join("")}</tr>`;
  const body = rows.map(({ what, thresholds, party }) => cells("td", [what, thresholds, party])).join("\n");
  const key = body.includes("≈")
    ? '<p class="key">≈ marks an estimate: it rests on a suggested value, or on a field that was left out.</p>'
    : "";
  return `<table class="ww-sheet"><thead>${cells("th", ["What and where", "Thresholds", "The party"])}</thead><tbody>${body}</tbody></table>${key}`;
}

interface Placed {
  block: NoteBlock;
  line: number;
  place: string;
}

/** A block's place is the nearest heading above it that is not its own title. */
function placesIn({ analysis, headings, title }: Chapter): Placed[] {
  const lineOf = lineCounter(analysis.document.visible.toString());
  const above: Heading[] = [];
  let next = 0;
  return withoutConverted(analysis.blocks)
    .filter(({ kind }) => kind === "trap")
    .map((block) => {
      const line = lineOf(block.start);
      for (let heading = headings[next]; heading && heading.line <= line; heading = headings[++next]) {
        while ((above.at(-1)?.level ?? 0) >= heading.level) above.pop();
        above.push(heading);
      }
      const nearest = above.findLast((heading) => heading.line !== line || !block.noun)?.text;
      return { block, line, place: [...new Set([title, nearest ?? title])].join(" › ") };
    });
}

function rowOf(chapter: Chapter, { block, line, place }: Placed): { what: string; thresholds: string; party: string } {
  const card = cardOf(chapter.analysis, block);
  const trigger = card.descriptions.find(({ label }) => label.toLowerCase() === "trigger")?.text;
  const thresholds = card.sections.flatMap(({ figures, thresholds: given }) => [
    ...figures.filter(({ headline }) => headline).map(figureHtml),
    ...given.map(({ label, value }) => `<span class="ww-figure">${escapeHtml(label)} <b>${value}</b></span>`),
  ]);
  return {
    what: `<a class="ww-name" href="#${chapter.id}-block-${line}">${escapeHtml(card.name)}</a><p class="ww-gloss">${escapeHtml(place)}</p>${trigger ? `<p class="ww-gloss"><i>${escapeHtml(trigger)}</i></p>` : ""}`,
    thresholds:
      thresholds.join("<br>") +
      (card.faults.some(isSerious) ? '<p class="ww-fault">⚠ Needs mending: see its card.</p>' : ""),
    party: partyHtml(card.party, true),
  };
}
