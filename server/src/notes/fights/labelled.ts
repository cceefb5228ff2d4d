// Foes under a label: on its line, in a list below it, or in a line for each wave or size of party.

import { blankMarkup } from "../../syntax/inline";
import { withCellBreaks } from "../../syntax/leaf-reader";
import type { Line } from "../../syntax/nodes";
import { LIST_MARKER } from "../../syntax/patterns";
import { blanked, cut, excerpt, type Excerpt, type Span } from "../../text/span";
import type { Block, Field, FoeDetails } from "../block";
import { numbersIn } from "../numbers";
import { encounterBlock } from "./block";
import { foesIn } from "./foes";
import { statedIn } from "./stated";

export const FOES_LABEL = "enem(?:y|ies)|creatures?|combatants|monsters?|foes?|opponents";
const SIZES = String.raw`(\d\d?)(?: ?(?:-|to|or) ?(\d\d?)|(\+))?\s*(?:players?|PCs?|characters)`;
const LABEL_END = String.raw`\s*(?::|$)`;
const OPENS = String.raw`^\P{L}{0,12}`;
const LABEL = new RegExp(`${OPENS}(?:${FOES_LABEL})${LABEL_END}`, "iu");
const ALLIES = new RegExp(`${OPENS}(?:allies|ally|friends)${LABEL_END}`, "iu");
const WAVE = new RegExp(
  String.raw`${OPENS}(wave (?:\d\d?|one|two|three|four)|(?:first|second|third|fourth|final) wave|reinforcements)(?:\s*\([^()]{0,40}\))?${LABEL_END}`,
  "iu",
);
const ROSTER = new RegExp(String.raw`^\s*(?:for )?${SIZES}${LABEL_END}`, "i");
const STATED_LABEL = new RegExp(
  String.raw`${OPENS}(?:(?:total|adjusted|base|encounter) )?(?:xp|difficulty|threat|party(?: size| level)?)(?: total)?\s*:`,
  "iu",
);
/** Where the foes of a line end, and what is said of them all begins. */
const TAIL =
  /¦|(?:[:.;=]|\s-\s|\((?=\s*(?:total\s*)?[\d,]{2,9}\s*XP\b[^()]*\)\s*\.?\s*$))(?=[^()]*\bXP\b|\s*(?:difficulty|threat)\s*:|\s*\p{L}+\s*\(\d\d?L\d)/iu;
const ITEM_PREFIX = new RegExp(String.raw`${LIST_MARKER}\s*$`);

export function rosterOf(words: string): FoeDetails["roster"] {
  const [, least, most = least, orMore] = ROSTER.exec(words) ?? [];
  return least === undefined ? undefined : [Number(least), orMore ? Infinity : Number(most)];
}

export function isFoesLabel(words: string): boolean {
  return LABEL.exec(words)?.[0] === words;
}

/** What a label makes of the foes under it. */
interface Opening {
  length: number;
  shared: FoeDetails;
  startsFight: boolean;
}

function openingOf(plain: string): Opening | undefined {
  const [label, allies, wave, roster] = [LABEL, ALLIES, WAVE, ROSTER].map((pattern) => pattern.exec(plain));
  const length = (label ?? allies ?? wave ?? roster)?.[0].length;
  if (length === undefined) return undefined;
  return {
    length,
    startsFight: Boolean(label),
    shared: { isAlly: allies ? true : undefined, wave: wave?.[1], roster: rosterOf(plain) },
  };
}

interface Open extends Span {
  head: Span;
  name: Excerpt | undefined;
  fields: Field[];
  /** A label whose foes are in the items below it. */
  listing?: { shared: FoeDetails; deeperThan: number; indent?: number };
}

/** Is given a section's lines in order. */
export class LabelledFights {
  readonly blocks: Block[] = [];
  private open: Open | undefined;
  /** What was stated just above, which may be of a fight whose foes are still to come. */
  private waiting: Field[] = [];

  get isWaitingForFoes(): boolean {
    return this.open?.listing !== undefined && !this.open.fields.some(({ foe }) => foe);
  }

  /** Says whether the line is part of a fight. `prefix` is what stands before it. */
  read(line: Line, prefix: string, name: Excerpt | undefined): boolean {
    const plain = excerpt(withCellBreaks(blankMarkup(line.text)), line.start);
    const opening = openingOf(plain.text);
    const isItem = ITEM_PREFIX.test(prefix);
    if (opening && (this.open || !opening.shared.isAlly)) this.takeLabel(line, plain, opening, isItem, name);
    else if (STATED_LABEL.test(plain.text)) (this.open?.fields ?? this.waiting).push(...statedIn(plain));
    else if (!this.takeItem(line, plain, isItem)) {
      this.close();
      return false;
    }
    if (this.open) this.open.end = line.end;
    return this.open !== undefined;
  }

  /** A heading is a label too. */
  openUnder(heading: Span, name: Excerpt | undefined): void {
    this.close();
    this.open = { ...heading, head: heading, name, fields: [], listing: { shared: {}, deeperThan: -1 } };
  }

  /** For the table below a label. */
  add(fields: readonly Field[], span: Span, name: Excerpt | undefined): void {
    if (!this.isWaitingForFoes) this.openUnder({ start: span.start, end: span.start + 1 }, name);
    Object.assign(this.open as Open, { end: span.end, listing: undefined }).fields.push(...fields);
  }

  close(): void {
    const { open } = this;
    if (open?.fields.some(({ foe }) => foe))
      this.blocks.push(encounterBlock(open, open.head, open.name, open.fields, { isGuess: true }));
    [this.open, this.waiting] = [undefined, []];
  }

  private takeLabel(
    line: Line,
    plain: Excerpt,
    { length, shared, startsFight }: Opening,
    isItem: boolean,
    name: Excerpt | undefined,
  ): void {
    const isAgain = (field: Field): boolean =>
      shared.roster !== undefined && field.foe?.roster?.[0] === shared.roster[0];
    if (this.open && (startsFight || this.open.fields.some(isAgain))) this.close();
    const head = cut(plain, 0, length);
    this.open ??= {
      start: Math.min(line.start, this.waiting[0]?.value.start ?? Infinity),
      end: line.end,
      head,
      name,
      fields: this.waiting.splice(0),
    };
    const hasFoes = /\p{L}/u.test(plain.text.slice(length));
    this.open.listing = hasFoes ? undefined : { shared, deeperThan: isItem ? line.indent : -1 };
    if (hasFoes) this.takeFoes(line, plain, length, shared);
  }

  /** An item under an item only describes it. */
  private takeItem(line: Line, plain: Excerpt, isItem: boolean): boolean {
    const listing = this.open?.listing;
    if (!listing || !isItem || line.indent <= listing.deeperThan) return false;
    listing.indent ??= line.indent;
    if (line.indent <= listing.indent) this.takeFoes(line, plain, 0, listing.shared, true);
    return true;
  }

  private takeFoes(line: Line, plain: Excerpt, from: number, shared: FoeDetails, isItem = false): void {
    const tail = TAIL.exec(plain.text.slice(from))?.index;
    const to = tail === undefined ? undefined : from + tail;
    const foes = foesIn(excerpt(line.text.slice(from, to), line.start + from), shared);
    const isOfAll = !isItem && !shared.wave && !shared.roster && !shared.isAlly;
    const rest = blanked(
      cut(plain, from),
      foes.flatMap(({ removal }) => removal ?? []),
    );
    const stated = statedIn(rest);
    const hasMoreSaid =
      numbersIn(
        blanked(
          rest,
          stated.map(({ value }) => value),
        ),
      ).length > 0;
    this.open?.fields.push(
      ...foes.map((field) => ({ ...field, foe: { ...field.foe, hasMoreSaid } })),
      ...(isOfAll ? stated : []),
    );
  }
}
