// Foes under a label: on its line, in a list below it, or in a line for each wave or size of party.

import { blankMarkup } from "../../syntax/inline";
import { withCellBreaks } from "../../syntax/leaf-reader";
import type { Line } from "../../syntax/nodes";
import { LIST_MARKER } from "../../syntax/patterns";
import { blanked, cut, excerpt, type Excerpt, type Span } from "../../text/span";
import type { Block, Field, FoeDetails } from "../block";
import type { Document } from "../document";
import { encounterBlock } from "./block";
import { describe, foesIn, hasCount } from "./foes";
import { addMentions } from "./mentions";
import { FIGURE_NAMES, hasUnreadNumber, isFigure, qualified, statedIn, statedOnLine } from "./stated";

export const FOES_LABEL = "enem(?:y|ies)|creatures?|combatants|monsters?|foes?|opponents";
const SIZES = String.raw`(\d\d?)(?: ?(?:-|to|or) ?(\d\d?)|(\+))?\s*(?:players?|PCs?|characters)`;
const LABEL_END = String.raw`\s*(?::+|$)`;
const OPENS = String.raw`^\P{L}{0,12}`;
const LABEL = new RegExp(`${OPENS}(?:${FOES_LABEL})${LABEL_END}`, "iu");
const ALLIES = new RegExp(`${OPENS}(?:allies|ally|friends)${LABEL_END}`, "iu");
const WAVE = new RegExp(
  String.raw`${OPENS}(wave (?:\d\d?|one|two|three|four)|(?:first|second|third|fourth|final) wave|reinforcements)(?:\s*\([^()]{0,40}\))?${LABEL_END}`,
  "iu",
);
const ROSTER = new RegExp(String.raw`^\s*(?:for )?${SIZES}${LABEL_END}`, "i");
const STATED_LABEL = new RegExp(
  String.raw`${OPENS}(?:(?:total|adjusted|base|encounter) )?(?:${FIGURE_NAMES}|(party)(?: size| level)?)(?: total)?\s*:`,
  "iu",
);
/** Where the foes of a line end, and what is said of them all begins. */
const TAIL =
  /¦|,(?=\s+[\d,]{2,9}\s*XP\b(?![^()]*\)))|(?:[:.;=]|\s-\s|\((?=\s*(?:total\s*)?[\d,]{2,9}\s*XP\b[^()]*\)\s*\.?\s*$))(?=[^()]*\bXP\b|\s*(?:difficulty|threat)\s*:|\s*\p{L}+\s*\(\d\d?L\d)/iu;
const ITEM_PREFIX = new RegExp(String.raw`${LIST_MARKER}\s*$`);

export function rosterOf(words: string): FoeDetails["roster"] {
  const [, least, most = least, orMore] = ROSTER.exec(words) ?? [];
  return least === undefined ? undefined : [Number(least), orMore ? Infinity : Number(most)];
}

export function isFoesLabel(words: string): boolean {
  return LABEL.exec(words)?.[0] === words;
}

/** Whether some words are a label over foes, as "Wave 2" is. */
export function opensFoes(words: string): boolean {
  return openingOf(words) !== undefined;
}

/** What a label makes of the foes under it. */
interface Opening {
  length: number;
  shared: FoeDetails;
  startsFight: boolean;
}

function openingOf(plain: string): Opening | undefined {
  const label = LABEL.exec(plain);
  if (label) return { length: label[0].length, startsFight: true, shared: {} };
  const allies = ALLIES.exec(plain);
  const wave = WAVE.exec(plain);
  const length = (allies ?? wave ?? ROSTER.exec(plain))?.[0].length;
  if (length === undefined) return undefined;
  return {
    length,
    startsFight: false,
    shared: { isAlly: allies ? true : undefined, wave: wave?.[1], roster: rosterOf(plain) },
  };
}

interface Open extends Span {
  head: Span;
  name: Excerpt | undefined;
  fields: Field[];
  /** The keys of what is stated above its label. */
  above: ReadonlySet<string>;
  /** Its label is a heading, as that of an index of creatures is. So it takes a count or a figure to show a fight. */
  needsNumber?: boolean;
  /** Other text has come after its foes. It then takes no more of them, and a figure may be for that text instead. */
  isInterrupted?: boolean;
  /** The last foe that it has. */
  last?: Field;
  /** A label with items below it. Those that are further in than `indent` only describe its foes. */
  listing?: { shared: FoeDetails; deeperThan: number; indent?: number };
}

interface Statement extends Span {
  fields: Field[];
  /** A blank line stands above it. */
  isParted: boolean;
}

/**
 * How many of the statements below a fight are its own, and not the next one's. They part at a blank line if there is
 * one: the first before a figure that the fight has above its label, or else the last.
 */
function ownAmong(below: readonly Statement[], above: Open["above"], isEndParted: boolean): number {
  const isTight = !isEndParted && !below.some(({ isParted }) => isParted);
  const again = below.findIndex(
    ({ fields, isParted }) => (isParted || isTight) && fields.some(({ key }) => above.has(key)),
  );
  if (again >= 0) return again;
  return isTight || isEndParted ? below.length : below.findLastIndex(({ isParted }) => isParted);
}

/** Is given a section's lines in order. */
export class LabelledFights {
  private readonly fights = new Set<Open>();
  /** The last fight to be closed. A figure that it lacks may still come further down. */
  private previous: Open | undefined;
  private lastEnd: number | undefined;
  private open: Open | undefined;
  /** What was stated since the last foes, which may be of a fight whose foes are still to come. */
  private waiting: Statement[] = [];

  /** A section that `isTitled` opens with a heading. Any other may go on from a fight above it. */
  constructor(
    private readonly visible: Document["visible"],
    private readonly isTitled: boolean,
  ) {}

  get blocks(): Block[] {
    return [...this.fights].map((each) => encounterBlock(each, each.head, each.name, each.fields, { isGuess: true }));
  }

  get isWaitingForFoes(): boolean {
    return this.open?.listing !== undefined && !this.open.last;
  }

  /** Says whether the line is part of a fight. */
  read(line: Line, name: Excerpt | undefined): boolean {
    const plain = excerpt(withCellBreaks(blankMarkup(line.text)), line.start);
    const opening = openingOf(plain.text);
    const stated = STATED_LABEL.exec(plain.text);
    if (opening && this.open?.isInterrupted) this.close(line);
    if (opening && (this.open || !opening.shared.isAlly)) this.takeLabel(line, plain, opening, name);
    else if (stated) this.takeStatement(line, statedOnLine(plain, stated[1] !== undefined));
    else if (!this.takeItem(line, plain)) this.close();
    this.lastEnd = line.end;
    return this.open !== undefined;
  }

  /** A heading is a label too. */
  openUnder(heading: Span, name: Excerpt | undefined): void {
    this.close();
    this.lastEnd = heading.end;
    this.open = {
      ...heading,
      head: heading,
      name,
      fields: [],
      above: new Set(),
      needsNumber: true,
      listing: { shared: {}, deeperThan: -1 },
    };
  }

  /** For the table below a label. */
  add(fields: readonly Field[], span: Span, name: Excerpt | undefined): void {
    if (!this.isWaitingForFoes) this.openUnder({ start: span.start, end: span.start + 1 }, name);
    this.keep(this.waiting.splice(0));
    this.lastEnd = span.end;
    Object.assign(this.open as Open, {
      end: span.end,
      listing: undefined,
      needsNumber: false,
      last: fields.at(-1),
    }).fields.push(...fields);
  }

  /** `next` is the label that follows at once. It gets those of the statements above it that are not this fight's. */
  close(next?: Line): void {
    const { open, waiting } = this;
    if (open) this.keep(waiting.splice(0, ownAmong(waiting, open.above, !next || this.isParted(next))));
    if (open?.last && (!open.needsNumber || open.fields.some((field) => !field.foe || hasCount(field))))
      this.fights.add((this.previous = open));
    this.open = undefined;
    if (!next) this.waiting = [];
  }

  private keep(statements: readonly Statement[]): void {
    const open = this.open as Open;
    for (const { fields, end } of statements) {
      open.fields.push(...fields);
      if (!open.isInterrupted) open.end = end;
    }
  }

  private takeStatement(line: Line, fields: Field[]): void {
    const { previous } = this;
    const isLacked = (field: Field): boolean =>
      isFigure(field) && !previous?.fields.some(({ key }) => key === field.key);
    if (!this.open && previous && fields.some(isLacked))
      this.open = Object.assign(previous, { isInterrupted: true, listing: undefined });
    const { start, end } = line;
    const said = this.open?.isInterrupted ? qualified(fields) : fields;
    this.waiting.push({ start, end, fields: said, isParted: this.isParted(line) });
  }

  private isParted({ start }: Line): boolean {
    return this.lastEnd !== undefined && /\n[^\n]*\n/.test(this.visible.slice(this.lastEnd, start));
  }

  private isItem({ outer, start }: Line): boolean {
    return ITEM_PREFIX.test(this.visible.slice(outer.start, start));
  }

  private takeLabel(
    line: Line,
    plain: Excerpt,
    { length, shared, startsFight }: Opening,
    name: Excerpt | undefined,
  ): void {
    const isAgain = (field: Field): boolean =>
      shared.roster !== undefined && field.foe?.roster?.[0] === shared.roster[0];
    if (this.open && (startsFight || this.open.fields.some(isAgain))) this.close(line);
    if (!this.open && !this.isTitled && !this.previous && this.isParted(line))
      for (const each of this.waiting) each.fields = qualified(each.fields);
    const open = (this.open ??= this.openAt(cut(plain, 0, length), line, name));
    this.keep(this.waiting.splice(0));
    open.end = line.end;
    const hasFoes = /\p{L}/u.test(plain.text.slice(length));
    const deeperThan = this.isItem(line) ? line.indent : -1;
    if (hasFoes) open.listing = deeperThan < 0 ? undefined : { shared, deeperThan, indent: deeperThan };
    else open.listing = { shared, deeperThan };
    if (hasFoes) takeFoes(open, line, plain, length, shared);
  }

  private openAt(head: Span, { start, end }: Line, name: Excerpt | undefined): Open {
    const above = this.waiting.flatMap(({ fields }) => fields);
    return {
      start: above[0]?.value.start ?? start,
      end,
      head,
      name,
      fields: [],
      above: new Set(above.map(({ key }) => key)),
    };
  }

  private takeItem(line: Line, plain: Excerpt): boolean {
    const { open } = this;
    const listing = open?.listing;
    if (!listing || !this.isItem(line) || line.indent <= listing.deeperThan) return false;
    this.keep(this.waiting.splice(0));
    open.end = line.end;
    listing.indent ??= line.indent;
    if (line.indent <= listing.indent) takeFoes(open, line, plain, 0, listing.shared, true);
    else addMentions(open.last?.foe, plain.text);
    return true;
  }
}

function takeFoes(open: Open, line: Line, plain: Excerpt, from: number, shared: FoeDetails, isItem = false): void {
  const tail = TAIL.exec(plain.text.slice(from))?.index;
  const to = tail === undefined ? undefined : from + tail;
  const foes = foesIn(excerpt(line.text.slice(from, to), line.start + from), shared);
  const isOfAll = !isItem && !shared.wave && !shared.roster && !shared.isAlly;
  const rest = blanked(
    cut(plain, from),
    foes.flatMap(({ removal }) => removal ?? []),
  );
  const stated = /\S/.test(rest.text) ? statedIn(rest) : [];
  const read = stated.map(({ value }) => value);
  const hasMoreSaid = hasUnreadNumber(rest, read);
  for (const { foe } of foes) foe.hasMoreSaid = hasMoreSaid;
  if (to !== undefined) describe(foes.at(-1), plain.text.slice(to));
  open.last = foes.at(-1) ?? open.last;
  open.fields.push(...foes, ...(isOfAll ? stated : []));
}
