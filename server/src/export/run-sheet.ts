import { fightSummary } from "../analysis/fights/figures";
import { paceOf } from "../analysis/fights/pace";
import type { NoteAnalysis } from "../analysis/findings";
import { isHiddenThing } from "../analysis/party/rows";
import type { NoteBlock } from "../analysis/recognise";
import { type Fate, FATES, type Finds, surveyOf } from "../analysis/survey";
import { cardAsSeen, cardOf } from "../cards/card";
import { escapeHtml, figureHtml, foesHtml, partyHtml, rowHtml } from "../cards/html";
import { type PacedFight, pacingHtml } from "../cards/pacing";
import { isSerious } from "../model/problem";
import { lineCounter } from "../text/span";
import type { IndexEntry } from "./book-index";
import type { Chapter, Heading } from "./chapter";
import { FIELDS } from "./markdown";

/** A chapter, and the part that it is in. */
interface Located {
  chapter: Chapter;
  part: string;
}

/** One for each trap, secret and fight. */
export function runSheetRows({ chapter, part }: Located, analysis: NoteAnalysis): Row[] {
  return placesIn(chapter, part, analysis).map((placed) => rowOf(chapter, analysis, placed));
}

/** In pieces, over the module's `tally`. Without that, a module with no rows has no run sheet. */
export function runSheetHtml(rows: readonly Row[], tally: string | undefined): string[] {
  if (rows.length === 0 && tally === undefined) return [];
  const table =
    rows.length > 0
      ? [...tableOf(rows), totalsOf(rows.filter(({ fight }) => !fight))]
      : ["<p>This module has no traps, secrets or fights.</p>"];
  const key = tally === undefined ? "" : `<p class="key">This module has ${tally}.</p>`;
  const fights = tally === undefined ? [] : rows.flatMap(({ fight }) => fight ?? []);
  const pacing = fights.length > 0 ? `<h2>Pacing</h2>${pacingHtml(fights)}` : "";
  return ['<div class="run-sheet" id="run-sheet"><h1>Run sheet</h1>', ...table, `${pacing}${key}</div>`];
}

export interface Row {
  what: string;
  thresholds: string;
  party: string;
  /** A fight's, which take a whole line. */
  foes: string;
  entry: IndexEntry;
  results: Finds;
  fight?: PacedFight;
}

/** Nothing, unless someone in the party has the scores to find things. */
function totalsOf(rows: readonly Row[]): string {
  const { totals, shares } = surveyOf(rows.map(({ results }) => results));
  if (shares.length === 0) return "";
  const fates = (Object.keys(FATES) as Fate[]).filter((fate) => fate !== "unknown" || totals[fate] > 0);
  const body = shares.map(({ name, will, might, alone }) =>
    rowHtml("td", [escapeHtml(name), `${will + might} of ${rows.length}`, String(will), String(alone)]),
  );
  return (
    `<div class="totals"><h2>The finds</h2><p class="key">${fates.map((fate) => `${FATES[fate]}: <b>${totals[fate]}</b>`).join(" · ")}</p>` +
    `<table class="ww-sheet">${rowHtml("th", ["Who", "Can find", "Without trying", "That nobody else can"])}${body.join("")}</table></div>`
  );
}

function tableOf(rows: readonly Row[]): string[] {
  const hasParty = rows.some(({ party }) => party !== "");
  const columns = hasParty ? 3 : 2;
  const body = rows.map(
    ({ what, thresholds, party, foes }) =>
      rowHtml("td", [what, thresholds, party].slice(0, columns)) +
      (foes && `<tr class="foes"><td colspan="${columns}">${foes}</td></tr>`),
  );
  const key = body.some((row) => row.includes("≈"))
    ? '<p class="key">≈ marks an estimate: it rests on a suggested value, or on a field that was left out.</p>'
    : "";
  return [
    `<table class="ww-sheet"><thead>${rowHtml("th", ["What and where", "Thresholds", "The party"].slice(0, columns))}</thead><tbody>`,
    ...body,
    `</tbody></table>${key}`,
  ];
}

interface Placed {
  block: NoteBlock;
  line: number;
  place: string;
}

/** A block's place is its part, its chapter and the headings over it, but for those that title a block. */
function placesIn({ outline: { headings, title } }: Chapter, part: string, analysis: NoteAnalysis): Placed[] {
  const lineOf = lineCounter(analysis.document.visible.toString());
  const titles = new Set(analysis.blocks.filter(isTitled).map(({ start }) => lineOf(start)));
  const above: Heading[] = [];
  let next = 0;
  return analysis.things
    .filter((block) => block.kind === "encounter" || isHiddenThing(block, (each) => analysis.of(each)))
    .map((block) => {
      const line = lineOf(block.start);
      for (let heading = headings[next]; heading && heading.line <= line; heading = headings[++next]) {
        while ((above.at(-1)?.level ?? 0) >= heading.level) above.pop();
        above.push(heading);
      }
      const places = above.filter((each) => (each.line === line ? !block.noun : !titles.has(each.line)));
      return {
        block,
        line,
        place: [...new Set([part, title, ...places.map(({ text }) => text)])].filter(Boolean).join(" › "),
      };
    });
}

/** A trap that is told in sentences may take its room's heading for a name. */
function isTitled({ noun, kind, fields }: NoteBlock): boolean {
  return (
    noun !== undefined &&
    kind !== "encounter" &&
    (kind !== "trap" || !fields.some(({ ownWords }) => ownWords?.inSentence))
  );
}

function rowOf(chapter: Chapter, analysis: NoteAnalysis, { block, line, place }: Placed): Row {
  const isOwn = chapter.edition === "gm";
  const card = cardAsSeen(cardOf(analysis, block), { hasAsides: isOwn });
  const trigger = card.descriptions.find(({ label }) => label.toLowerCase() === "trigger")?.text;
  const thresholds = card.sections.flatMap(({ figures, thresholds: given }) => [
    ...figures.filter(({ headline }) => headline).map(figureHtml),
    ...given.map(({ label, value }) => `<span class="ww-figure">${escapeHtml(label)} <b>${value}</b></span>`),
  ]);
  const { fight } = analysis.of(block);
  const address = `#${chapter.id}-block-${line}`;
  return {
    entry: { name: card.name, place, address, list: fight ? "Fights" : "Traps and secrets" },
    fight: fight && { ...paceOf(fight), name: card.name, place, address },
    what: `<a class="ww-name" href="${address}">${escapeHtml(card.name)}</a><p class="ww-gloss">${escapeHtml(place)}</p>${trigger ? `<p class="ww-gloss"><i>${FIELDS.plain(trigger)}</i></p>` : ""}`,
    thresholds:
      (fight && isOwn
        ? `<b>${escapeHtml(fightSummary(fight))}</b>`
        : [...thresholds, card.forWhom].filter(Boolean).join("<br>")) +
      (card.faults.some(isSerious) ? '<p class="ww-fault">⚠ Needs mending: see its card.</p>' : ""),
    party: partyHtml(card.party, true),
    foes: foesHtml(card.foes, true),
    results: card.party.map(({ name, finds }) => ({ name, finds })),
  };
}
