import { lineupOf } from "../analysis/fights/lineup";
import { type Paced, paceOf } from "../analysis/fights/pace";
import type { NoteAnalysis } from "../analysis/findings";
import { isHiddenThing, nameOf, type PartyRow, partyRows } from "../analysis/party/rows";
import type { NoteBlock } from "../analysis/recognise";
import { tally } from "../analysis/summary";
import { UNREAD } from "../checks/unread";
import { shown } from "../model/figure";
import { countStartingBy, type Span } from "../text/span";
import { counted } from "../text/words";

/** One hidden thing or fight, as a list of them shows it. */
export interface Listed {
  name: string;
  head: Span;
  /** The nearest above that is not its own title. */
  heading: string | undefined;
  thresholds: string[];
  party: Pick<PartyRow, "name" | "finds">[];
  fight?: Paced & { foes: string[] };
  /** The message of its first finding. */
  finding: string | undefined;
}

/** Lists a note's hidden things and fights. It yields after each block, so that a long note can be listed in turns. */
export function* listHiddenThings(note: NoteAnalysis): Generator<undefined, Listed[]> {
  const things: { block: NoteBlock; party: Listed["party"] }[] = [];
  for (const block of note.things) {
    if (block.kind === "encounter") things.push({ block, party: [] });
    else if (isHiddenThing(block, (each) => note.of(each)))
      things.push({ block, party: partyRows(note.of(block), note.view).map(({ name, finds }) => ({ name, finds })) });
    yield;
  }
  if (things.length === 0) return [];
  const findings = note.findings
    .filter(({ severity }) => severity !== "hint")
    .map(({ span, message }) => ({ ...span, message }));
  const { headings } = note.document.outline;
  return things.map(({ block, party }) => {
    const own = countStartingBy(headings, block.start + "###### ".length) - 1;
    const isTitle = !block.fenced && (headings[own]?.start ?? -Infinity) >= block.start - "###### ".length;
    const level = isTitle ? (headings[own]?.level ?? 0) : Infinity;
    let above = own;
    while (above >= 0 && (headings[above]?.level ?? 0) >= level) above--;
    const finding = findings[countStartingBy(findings, block.start - 1)];
    const { fight } = note.of(block);
    return {
      ...(fight && { fight: { ...paceOf(fight), foes: lineupOf(fight).map(({ who }) => who) } }),
      name: nameOf(block),
      head: block.head,
      heading: headings[above]?.words,
      thresholds: thresholdsOf(note, block),
      party,
      finding: finding && finding.start <= block.end ? finding.message : undefined,
    };
  });
}

function thresholdsOf(note: NoteAnalysis, block: NoteBlock): string[] {
  const { results } = note.of(block);
  // What the party is up against comes first.
  return results
    .toSorted((a, b) => Number(b.result.versus !== undefined) - Number(a.result.versus !== undefined))
    .flatMap(({ result: { figures, thresholds = [] } }) => [
      ...thresholds.map(({ label, value }) => `${note.ruleset.titled(label)} ${value}`),
      ...figures
        .filter(({ headline }) => headline)
        .map((each) => `${each.spec.short ?? each.spec.name} ${shown(each)}`),
    ]);
}

/** How a note was read: its games, and how many of each thing. Undefined if it has nothing of ours. */
export function readingOf(note: NoteAnalysis): string | undefined {
  const counts = new Map<string, number>();
  const games = new Set(note.system ? [note.system.title] : []);
  for (const block of note.things) {
    tally(counts, block.noun ?? block.kind, 1);
    for (const { game } of note.of(block).results) games.add(game.title);
  }
  if (counts.size === 0) for (const { check, count } of note.note.passages.unplaced) tally(counts, check.counts, count);
  if (counts.size === 0) return undefined;
  const unread = note.findings.filter(({ code }) => code === UNREAD.code).length;
  const things = [...counts].map(([noun, count]) => counted(count, noun)).join(", ");
  return [[...games].join(", "), things, unread > 0 && `${unread} unread`].filter(Boolean).join(" · ");
}
