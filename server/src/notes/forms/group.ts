import type { Line } from "../../syntax/nodes";
import type { Excerpt, Span } from "../../text/span";
import type { Block, Field, Vocabulary } from "../block";
import { FieldList } from "../field-list";
import { CHARACTER } from "../nouns";
import { ownerUnder } from "../party";
import { readTitle, type Title } from "../titles";
import { nameField } from "./fence";

/** A title as it stands over the text below it. */
export interface GroupTitle extends Title {
  head: Span;
  /** A lead-in heads only what follows closely. A heading or a callout heads all below it. */
  isLeadIn: boolean;
}

export function titleOf({ noun, name }: Title, { start, end }: Span, isLeadIn = false): GroupTitle {
  return { noun, name, head: { start, end }, isLeadIn };
}

/** A heading that only says where we are names the fields this many lines below it, and is part of their block. */
export const TITLE_REACH = 4;

/** A label further into its line stands in prose, which is no part of a list of labels above it. */
const MOST_BEFORE_LABEL = 30;

/** The fields that seem to belong to one title. */
export class Group {
  readonly list: FieldList;
  /** The labels so far that a game reads. */
  readonly keys = new Set<string>();
  first: Line | undefined;
  last: Line | undefined;
  /** Some of its fields stand on neighbouring lines, so a blank line means something. */
  isTight = false;
  afterProse = false;
  /** How many blocks have begun since its last field. */
  idle = 0;

  constructor(
    readonly title: GroupTitle | undefined,
    readonly titleLine: number,
    /** How many asides it stands in. */
    readonly depth: number,
    /** The group that its aside interrupted. */
    readonly outer: Group | undefined,
    vocabulary: Vocabulary,
  ) {
    this.list = new FieldList(title?.noun ? vocabulary.widenedBy(title.noun) : vocabulary);
  }

  get vocabulary(): Vocabulary {
    return this.list.vocabulary;
  }

  /** Its title is a heading or a callout that calls it a spell, a trap or the like. */
  get hasOwnHeading(): boolean {
    return this.title?.noun !== undefined && !this.title.isLeadIn;
  }

  /** Its title is the name that opens one character's line. */
  get isPersonsLine(): boolean {
    return this.title?.noun === CHARACTER && this.title.isLeadIn;
  }

  /** How much further in a line stands than that one. NaN if it has none. */
  stepFromPerson({ indent }: Line): number {
    return this.isPersonsLine && this.first ? indent - this.first.indent : NaN;
  }

  /** Its last line is such as "Their enemies:". */
  get isUnderStrangers(): boolean {
    const last = this.list.fields.at(-1);
    return last !== undefined && last.value.text.trim() === "" && ownerUnder(last.key) === "strangers";
  }

  /** The fields that a game reads. */
  known(fields: readonly Field[]): Field[] {
    return fields.filter(({ key }) => this.vocabulary.shapeOf(key));
  }

  isJustAbove(line: Line): boolean {
    return (this.last?.number ?? (this.title && this.titleLine)) === line.number - 1;
  }

  /** Whether a line's fields plainly start over, and so begin another group. */
  isEndedBy(line: Line, found: readonly Field[]): boolean {
    const repeats = this.known(found).filter(({ key }) => this.keys.has(key)).length;
    const isApart = this.last !== undefined && line.number > this.last.number + 1;
    const isAfterGap = this.isTight && isApart;
    const isUntitledAndOver = this.afterProse && !this.title?.noun && this.keys.size > 0;
    const isInProse = found[0] !== undefined && found[0].label.start - line.start > MOST_BEFORE_LABEL;
    if (isInProse && isApart && !this.title?.noun) return true;
    return repeats > 1 || (repeats > 0 && (this.afterProse || isAfterGap)) || isUntitledAndOver;
  }

  take(line: Line, found: readonly Field[]): void {
    if (this.last?.number === line.number - 1) this.isTight = true;
    this.first ??= line;
    this.last = line;
    this.afterProse = false;
    this.idle = 0;
    for (const { key, value } of found)
      if (key === "system") this.list.vocabulary = this.vocabulary.widenedBy(value.text);
    for (const { key } of this.known(found)) this.keys.add(key);
  }

  /** `heading` is the text of the nearest one. */
  toBlock(heading: Excerpt | undefined): Block | undefined {
    const { title, first, last } = this;
    const { fields, unread, layout } = this.list;
    if (this.keys.size === 0 || !first || !last) return undefined;
    for (const field of fields) if (isOverSentence(field)) field.headsPassage = true;
    const { start, end } = this.headOver(first);
    return {
      noun: title?.noun,
      name: nameField(fields) ?? title?.name ?? (heading && readTitle(heading, this.vocabulary.nouns).name),
      start: Math.min(start, first.start),
      end: last.outer.end,
      head: { start, end },
      fenced: false,
      fields,
      unread,
      layout,
    };
  }

  private headOver(first: Line): Span {
    const { title } = this;
    const isPartOfIt = title && (title.noun || first.number - this.titleLine <= TITLE_REACH);
    return isPartOfIt ? title.head : (this.list.fields[0]?.label ?? first);
  }
}

/** A label by itself, with a sentence that has no number on the lines below it. */
function isOverSentence({ value, lines }: Field): boolean {
  const isSentence = ({ value: words }: Field["lines"][number]): boolean => words.text.split(" ", 4).length > 3;
  return value.text.trim() === "" && lines.some(isSentence) && lines.every((line) => !/\d/.test(line.value.text));
}
