import type { BlockAnalysis } from "../analysis/block";
import { possibleCalculations } from "../analysis/calculations";
import { partyText } from "../analysis/fights/figures";
import { type FoeLine, lineupOf } from "../analysis/fights/lineup";
import type { Finding, NoteAnalysis } from "../analysis/findings";
import { nameOf, type PartyRow, partyRows } from "../analysis/party/rows";
import type { NoteBlock } from "../analysis/recognise";
import { ESTIMATE_MISMATCH } from "../checks/estimate-mismatch";
import { fieldsOf } from "../model/field";
import { type Figure, isEstimate, type Term, workingOf } from "../model/figure";
import type { Game } from "../model/game";
import { isSerious } from "../model/problem";
import { explainDoubts } from "../model/writing";
import { type Field, textOf } from "../notes/block";
import { capitalise, listOf } from "../text/words";
import { entriesOf } from "./entries";

/** All that is shown of a block, in no particular format. */
export interface Card {
  name: string;
  noun: string;
  sections: Section[];
  /** Why some figures are estimates. */
  estimate: string | undefined;
  party: PartyRow[];
  /** The name of the block whose inputs it takes. */
  basedOn: string | undefined;
  /** The inputs as typed, its link's too, and stated figures that nothing else shows, so that a card can stand in for the text. */
  inputs: CardEntry[];
  /** The stated figures that only an estimate or a fault shows. A reader gets these instead. */
  forReaders: CardEntry[];
  /** The party that an encounter's verdict is for: "for 4 of level 3". */
  forWhom: string | undefined;
  /** An encounter's. */
  foes: FoeLine[];
  /** The fields that no sum uses. */
  descriptions: CardEntry[];
  /** Stated figures that could not be worked out, and so were not checked. */
  unchecked: string[];
  /** Its errors and warnings, and stated figures that differ from an estimate. */
  faults: Finding[];
  /** For a block with no sums: how to start one. */
  starters: string | undefined;
}

export interface CardEntry {
  label: string;
  /** The label as it starts a line. */
  title: string;
  text: string;
}

/** One game's share of a card. */
export interface Section {
  game: string;
  figures: Figure[];
  thresholds: Term[];
  notes: string[];
  asides: string[];
}

export function cardOf(note: NoteAnalysis, block: NoteBlock): Card {
  const analysis = note.of(block);
  const { figures, stated, linked } = analysis;
  const faults = note
    .findingsOf(block)
    .filter((finding) => isSerious(finding) || finding.rule === ESTIMATE_MISMATCH)
    .sort((a, b) => a.span.start - b.span.start);
  const sections = sectionsOf(analysis);
  const { inputs, forReaders, descriptions } = entriesOf(
    analysis,
    sections.flatMap((section) => section.figures),
    faults,
  );
  const entryOf = (field: Field): CardEntry => ({
    label: field.label.text,
    title: note.ruleset.titled(field.label.text),
    text: textOf(field),
  });
  return {
    name: nameOf(block),
    noun: block.noun ?? block.kind,
    sections,
    estimate: legendOf(figures),
    party: partyRows(analysis, note.view),
    basedOn: linked && nameOf(linked.block),
    inputs: inputs.map(entryOf),
    forReaders: forReaders.map(entryOf),
    forWhom: analysis.fight?.party && !analysis.fight.party.isAssumed ? `for ${partyText(analysis.fight)}` : undefined,
    foes: analysis.fight ? lineupOf(analysis.fight) : [],
    descriptions: descriptions.map(entryOf),
    unchecked: [...(block.isBookLayout ? [] : stated)]
      .filter(([field, { spec, figure }]) => !figure && !field.vacant && !spec.isNeverMismatch)
      .map(([field]) => field.label.text),
    faults,
    starters: sections.length === 0 && faults.length === 0 && !block.isBookLayout ? startersOf(analysis) : undefined,
  };
}

/** Only the writer sees what is wrong, and what is estimated. */
export function cardAsSeen(card: Card, { hasAsides }: { hasAsides: boolean }): Card {
  if (hasAsides) return card;
  const sections = card.sections.map((section) => ({
    ...section,
    figures: section.figures.filter((figure) => !isEstimate(figure)),
    notes: section.figures.some(isEstimate) ? [] : section.notes,
    asides: [],
  }));
  return { ...card, sections, inputs: [...card.inputs, ...card.forReaders], estimate: undefined, faults: [] };
}

/** Neither a headline nor a sum, so it is only mentioned. */
export function isLesser(figure: Figure): boolean {
  return !figure.headline && workingOf(figure) === undefined;
}

export function titleOf({ spec }: Figure): string {
  return spec.title ?? capitalise(spec.name);
}

/** A suggested value that stands in some working has a † there, so it need not be named again. */
function legendOf(figures: readonly Figure[]): string | undefined {
  const doubts = [...new Map(figures.flatMap((figure) => figure.doubts).map((doubt) => [doubt.label, doubt])).values()];
  const marked = new Set(
    figures
      .filter(workingOf)
      .flatMap(({ terms }) => terms.filter(({ origin }) => origin === "suggested").map(({ label }) => label)),
  );
  const unmarked = doubts.filter(({ label }) => !marked.has(label));
  if (doubts.length === 0) return undefined;
  const reasons = [unmarked.length < doubts.length ? "† marks a suggested value" : "", explainDoubts(unmarked)];
  return `≈ is an estimate: ${reasons.filter(Boolean).join("; ")}.`;
}

function sectionsOf({ results, ruleset }: BlockAnalysis): Section[] {
  const sections = new Map<Game, Section>();
  for (const { game, result } of results) {
    const section = sections.get(game) ?? { game: game.title, figures: [], thresholds: [], notes: [], asides: [] };
    section.figures.push(...result.figures.filter(({ spec }) => !spec.isDetail));
    section.thresholds.push(
      ...(result.thresholds ?? []).map((term) => ({ ...term, label: ruleset.titled(term.label) })),
    );
    section.notes.push(...(result.notes ?? []));
    section.asides.push(...(result.asides ?? []));
    sections.set(game, section);
  }
  return [...sections.values()].filter(
    ({ figures, thresholds, notes, asides }) => figures.length + thresholds.length + notes.length + asides.length > 0,
  );
}

function startersOf({ sheet, system, ruleset }: BlockAnalysis): string {
  const byGame = new Map<Game, string[]>();
  for (const { game, calculation } of possibleCalculations(sheet.kind, system, ruleset).filter(
    ({ calculation }) => !calculation.hasNoLabels,
  )) {
    const specs = calculation.isAlwaysOn ? fieldsOf(calculation) : calculation.switches;
    byGame.set(game, [...(byGame.get(game) ?? []), ...specs.map(({ name }) => name)]);
  }
  return `Nothing here starts a sum. These fields do: ${[...byGame].map(([game, names]) => `${listOf(names, "or")} (${game.title})`).join("; ")}.`;
}
