import { unemphasised } from "../../syntax/lead-in";
import { depthOf, type Leaf, type Line, sharedDepthOf } from "../../syntax/nodes";
import type { Row } from "../../syntax/tables";
import { LIMITS } from "../../text/limits";
import { cut, type Excerpt, type Span } from "../../text/span";
import type { Block, Field, Vocabulary } from "../block";
import type { Document } from "../document";
import { fieldsOnLine, startsWithLabel, unlabelled } from "../line-fields";
import { ownerOfTable, type Place } from "../sections";
import { readTitle, type Title } from "../titles";
import { Group, type GroupTitle, TITLE_REACH } from "./group";
import { readBoxTitle, readLeadIn } from "./lead-in";
import { type LeadingLine, roleOf } from "./lead-roles";
import { personOn, readColumns, scoresIn } from "./people";
import { cellField, hasLabelColumn, hasRowForEach, readRows } from "./table";

/** A group that has no field yet: any title of its, how many lines back that stands, and in how many asides. */
export interface Waiting {
  title: GroupTitle | undefined;
  linesAbove: number;
  depth: number;
}

const CHARACTER = "character";
/** `• ` or `[x] ` */
const ITEM_MARK = /^(?:[•◦▪]|\[[ xX]\])\s/;
/** The second cell of `| Trap | Details |`, which names nothing. */
const NO_NAME = /^(?:|value|details?|description)$/i;
/** `concealment 7` */
const BARE_LABEL = /^\p{Ll}{1,20} \d/u;
const LAST_WORD = /\s(\p{L}+)$/u;
/** After so many blocks with no field, a group is over. One whose title calls it a block waits longer. */
const MOST_IDLE = { untitled: 3, titled: 30 };

/**
 * Sorts the text under one heading into groups of fields: labelled lines, bullets, callouts and tables.
 * Most groups are no blocks at all. Which are is the games' call.
 */
export class UnfencedReader {
  private group: Group;
  /** The groups with a label that a game reads, each with the heading that it stood under. */
  private readonly groups = new Map<Group, Excerpt | undefined>();
  private readonly rows: Block[] = [];
  /** The last line so far. */
  private previous: Pick<Line, "number" | "outer"> | undefined;

  constructor(
    private readonly document: Document,
    private readonly vocabulary: Vocabulary,
    public place: Place,
    waiting: Waiting | undefined,
  ) {
    this.group = new Group(waiting?.title, -(waiting?.linesAbove ?? 0), waiting?.depth ?? 0, undefined, vocabulary);
  }

  get count(): number {
    return this.groups.size + this.rows.length;
  }

  /** Ends what can't go on into a new block. Says whether nothing but a title then bears on the text below. */
  settleBefore(leaf: Leaf): boolean {
    this.leaveAsides(leaf);
    if (this.document.isBlockFence(leaf)) return !this.open(undefined, depthOf(leaf)).outer;
    const { title, first, keys, depth, titleLine, list } = this.group;
    if (!first) return list.fields.length === 0 && !this.group.outer;
    const isDisplaced = keys.size > 0 && this.opensTitledBlock(leaf);
    if (!this.isOver(isDisplaced) && !this.idlesOut()) return false;
    return !this.open(keys.size === 0 ? title : undefined, depth, titleLine).outer;
  }

  /** Another block ends a group that has fields. So does prose, unless the group's title calls it a block. */
  private isOver(isDisplaced: boolean): boolean {
    const { title, keys, afterProse } = this.group;
    const isEndedByProse = afterProse && !title?.noun;
    return keys.size > 0 && (isEndedByProse || isDisplaced);
  }

  /** Counts one more block with no field, and says whether that is too many. */
  private idlesOut(): boolean {
    return ++this.group.idle > MOST_IDLE[this.group.title?.noun ? "titled" : "untitled"];
  }

  waitingAt(leaf: Leaf): Waiting {
    const { title, titleLine, depth } = this.group;
    return { title, linesAbove: title ? Math.min(this.numberOf(leaf) - titleLine, TITLE_REACH + 1) : 0, depth };
  }

  startSection(heading: Leaf): void {
    this.leaveAsides(heading);
    const [line] = this.linesOf(heading) as [Line];
    const title = titleOf(readTitle(this.document.headingText(heading), this.vocabulary.nouns), line);
    if (ownerOfTable("", this.place) === "inherited") title.noun ??= CHARACTER;
    if (heading.isTop) this.group = new Group(title, line.number, this.place.depth, undefined, this.vocabulary);
    else this.open(title, this.place.depth, line.number);
  }

  /** A fenced block takes the title that it stands under, so the text after it starts afresh. */
  read(leaf: Leaf, isFencedBlock: boolean): void {
    this.leaveAsides(leaf);
    const { group, previous } = this;
    const { last } = group;
    const { kind } = leaf;
    if (kind === "paragraph") this.readParagraph(this.linesOf(leaf), leaf);
    else if (kind === "table") this.readTable(leaf);
    else if (kind === "title") this.readBoxTitle(leaf);
    else this.readOther(leaf, isFencedBlock);
    const isPassage = kind !== "rule" && kind !== "heading" && this.group === group && group.last === last;
    if (isPassage && last && last === previous) this.markHeadingOf(this.document.firstLineOf(leaf), last);
  }

  private readOther(leaf: Leaf, isFencedBlock: boolean): void {
    const { group } = this;
    this.pass(leaf);
    if (isFencedBlock || (leaf.kind === "rule" && group.keys.size > 0)) this.open(undefined, depthOf(leaf));
    else if (leaf.kind !== "markup") group.afterProse = true;
  }

  /** It stands just above what the box holds, whatever options come between. */
  private readBoxTitle(leaf: Leaf): void {
    const title = this.document.boxTitleOf(leaf);
    const { line } = title;
    const lead = readBoxTitle(title, this.vocabulary.nouns);
    line.number = this.pass(leaf);
    this.readLead({ lead, line, asFields: [], isBoxTitle: true }, leaf);
  }

  finish(): Block[] {
    return [...[...this.groups].flatMap(([group, heading]) => group.toBlock(heading) ?? []), ...this.rows];
  }

  private numberOf(leaf: Leaf): number {
    const { previous } = this;
    if (!previous) return 0;
    return previous.number + Math.max(1, this.lineEndsIn(previous.outer.end, leaf.start));
  }

  private lineEndsIn(start: number, end: number): number {
    const text = this.document.sourceOf({ start, end });
    let count = 0;
    for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
    return count;
  }

  /** Counts a leaf's lines, and gives the number of its last. */
  private pass(leaf: Leaf): number {
    this.previous = { number: this.numberOf(leaf) + this.lineEndsIn(leaf.start, leaf.end), outer: leaf };
    return this.previous.number;
  }

  private linesOf(leaf: Leaf): Line[] {
    const lines = this.document.linesOf(leaf, this.numberOf(leaf));
    this.previous = lines.at(-1);
    return lines;
  }

  private leaveAsides(leaf: Leaf): void {
    const depth = sharedDepthOf(leaf);
    while (depth < this.group.depth) this.group = this.group.outer ?? this.open(undefined, depth);
  }

  /** Its first line is a title that can be no part of the group above. */
  private opensTitledBlock(leaf: Leaf): boolean {
    if (leaf.kind !== "paragraph" || depthOf(leaf) > this.group.depth) return false;
    const lead = readLeadIn(cut(this.document.firstLineOf(leaf), 0, LIMITS.lineCharacters), this.vocabulary);
    return lead?.noun !== undefined && !lead.mayBeLink && lead.noun !== "secret" && lead.noun !== "item";
  }

  /** `**Notice:**` above a passage is that passage's heading, unless it ends a list that the passage is outside. */
  private markHeadingOf(opening: Line, above: Line): void {
    const { fields, layout } = this.group.list;
    const field = fields.at(-1);
    const isBare = field?.value.text.trim() === "" && field.lines.length === 0 && layout.form !== "cells";
    if (isBare && opening.indent >= above.indent) field.headsPassage = true;
  }

  private open(title: GroupTitle | undefined, depth: number, titleLine = 0): Group {
    let outer: Group | undefined = this.group;
    while (outer && (outer.depth >= depth || (!outer.title && !outer.first))) outer = outer.outer;
    return (this.group = new Group(title, titleLine, depth, outer, this.vocabulary));
  }

  private readParagraph(lines: readonly Line[], leaf: Leaf): void {
    for (const [index, line] of lines.entries()) {
      if (this.count > LIMITS.blocksPerNote) return;
      if (this.finishesLabelAbove(line, lines[index - 1])) continue;
      const holdsFields =
        line.text.length > LIMITS.lineCharacters ? this.readLongLine(line, leaf) : this.readLine(line, leaf);
      // Later lines without a field may only be a value that wraps.
      if (!holdsFields && line === lines[0]) this.group.afterProse = true;
    }
  }

  /** Prose may wrap in the middle of "dormant concealment 7", and half a label is none. */
  private finishesLabelAbove(line: Line, above: Line | undefined): boolean {
    if (!above || above === this.group.last || !BARE_LABEL.test(line.text)) return false;
    return this.group.vocabulary.opensLabel(LAST_WORD.exec(above.text.slice(-30))?.[1]?.toLowerCase() ?? "");
  }

  private readLongLine(line: Line, leaf: Leaf): boolean {
    const opening = this.group.known(fieldsOnLine(cut(line, 0, 80), this.group.vocabulary, false).slice(0, 1));
    return opening.length > 0 && this.enter(line, opening, leaf).list.refuses(line);
  }

  /** Says whether the line was more than prose. */
  private readLine(line: Line, leaf: Leaf): boolean {
    const { vocabulary, list } = this.group;
    const whole = cut(line, ITEM_MARK.exec(line.text)?.[0].length);
    if (this.readScores(line, whole, leaf)) return true;
    const asFields = fieldsOnLine(whole, vocabulary, false);
    const lead = readLeadIn(whole, vocabulary);
    if (lead && this.readLead({ lead, line, asFields, isBoxTitle: false }, leaf)) return true;

    const mayLackColon = !lead && asFields.length === 0 && list.followsField(line);
    const found = mayLackColon ? [unlabelled(whole)].filter(({ key }) => key) : asFields;
    if (list.adopts(line, whole, found)) {
      this.group.last = line;
      return true;
    }
    this.add(line, whole, found, leaf, true);
    return found.length > 0 || lead !== undefined;
  }

  /** Says whether it was a line of one character's scores: under their own heading, or after their name. */
  private readScores(line: Line, whole: Excerpt, leaf: Leaf): boolean {
    const { title, hasOwnHeading } = this.group;
    const isAmongPeople = title?.noun === CHARACTER;
    if (!/\d/.test(whole.text) || (!isAmongPeople && this.nounOfRows() !== CHARACTER)) return false;
    const vocabulary = this.vocabulary.widenedBy(CHARACTER);
    const person = personOn(whole, vocabulary);
    const isOwn = isAmongPeople && hasOwnHeading && this.group.keys.size > 0;
    if (person && !isOwn)
      this.open(titleOf({ noun: CHARACTER, name: person.name }, person.name, true), depthOf(leaf), line.number);
    const fields =
      person && !isOwn ? person.fields : isAmongPeople && !whole.text.includes(":") ? scoresIn(whole, vocabulary) : [];
    this.add(line, whole, fields, leaf, false);
    return fields.length > 0;
  }

  /** Says whether the leading words were a title or an aside, and so the line is dealt with. */
  private readLead(leading: Omit<LeadingLine, "after">, leaf: Leaf): boolean {
    const { lead, line, isBoxTitle } = leading;
    const vocabulary = this.group.vocabulary.widenedBy(lead.noun ?? "");
    // The rest of the line has been searched already, but for its very start.
    const isProse = !lead.noun && leading.asFields.length === 0 && !startsWithLabel(lead.rest, vocabulary);
    const after = isProse ? [] : fieldsOnLine(lead.rest, vocabulary, false);
    const role = roleOf({ lead, line, isBoxTitle, asFields: leading.asFields, after }, this.group);
    if (role === "label") return false;
    if (role === "title") this.entitle(titleOf(lead, lead.head, !isBoxTitle), line, leaf);
    this.add(line, lead.rest, after, leaf, false);
    return true;
  }

  private add(line: Line, content: Excerpt, found: readonly Field[], leaf: Leaf, startsLine: boolean): void {
    const list = found.length > 0 ? this.enter(line, found, leaf).list : undefined;
    if (list && !list.refuses(line)) list.add(line, content, found, startsLine && !leaf.isTagged);
  }

  /** A title that says less than the unused one above it, such as **Statistics**, leaves that one in force. */
  private entitle(title: GroupTitle, line: Line, leaf: Leaf): void {
    const isUnused = this.group.keys.size === 0;
    if (isUnused && this.group.hasOwnHeading && !title.noun) return;
    if (isUnused) title.name ??= this.group.title?.name;
    this.open(title, depthOf(leaf), line.number);
  }

  /** The group that a line's fields belong to. */
  private enter(line: Line, found: readonly Field[], leaf: Leaf): Group {
    if (this.group.isEndedBy(line, found)) this.open(undefined, depthOf(leaf));
    const { group } = this;
    group.take(line, found);
    if (group.keys.size > 0 && !this.groups.has(group)) this.groups.set(group, this.place.heading);
    return group;
  }

  private readTable(leaf: Leaf): void {
    const { document } = this;
    const first = this.numberOf(leaf);
    const header = document.firstRowsOf(leaf, 1)[0]?.cells.map((cell) => cut(cell, 0, LIMITS.lineCharacters)) ?? [];
    const plural = this.nounOfRows();
    const vocabulary = this.group.vocabulary.widenedBy(this.vocabulary.nouns.in(header[0]?.text ?? "") ?? plural ?? "");
    this.pass(leaf);
    if (hasRowForEach(header, vocabulary)) {
      const rows = document.firstRowsOf(leaf, LIMITS.blocksPerNote + 2);
      for (const block of readRows(leaf, rows, plural, vocabulary)) this.rows.push(block);
    } else if (plural === CHARACTER && !this.group.hasOwnHeading && this.readColumns(leaf, vocabulary)) {
      return;
    } else if (hasLabelColumn(header)) {
      const rows = document.firstRowsOf(leaf, Infinity, first);
      for (const row of rows) this.readTableRow(row, row === rows[0], leaf);
      this.previous = rows.at(-1);
      return;
    }
    this.group.afterProse = true;
  }

  private readColumns(leaf: Leaf, vocabulary: Vocabulary): boolean {
    const people = readColumns(leaf, this.document.firstRowsOf(leaf, LIMITS.blocksPerNote), vocabulary);
    this.rows.push(...people);
    return (this.group.afterProse = people.length > 0);
  }

  /** What the titles above a table call its rows. */
  private nounOfRows(): string | undefined {
    const owner = ownerOfTable(this.group.title?.name?.text ?? "", this.place);
    const noun = this.vocabulary.nouns.in(this.place.heading?.text ?? "");
    return owner === "party" || (owner === "inherited" && !noun) ? CHARACTER : noun;
  }

  private readTableRow(line: Row, isHeader: boolean, leaf: Leaf): void {
    const [label, value = cut(line, line.text.length)] = line.cells;
    if (!label?.text || this.group.list.refuses(line)) return;
    const field = cellField(label, value);
    const isKnown = this.group.known([field]).length > 0;
    const title = this.titleInRow(field, isHeader, isKnown);
    if (title) return this.entitle(titleOf(title, line), line, leaf);
    if (isHeader && !isKnown) return;
    const { list } = this.enter(line, [field], leaf);
    if (!isHeader) field.removal = { start: line.previousEnd, end: line.outer.end };
    list.fields.push(field);
    if (isKnown) list.layout = { form: "cells", after: leaf.end, model: field };
  }

  /** `| Trap | The door |`, or a header that is just `| The door | |`. */
  private titleInRow({ label, key, value }: Field, isHeader: boolean, isKnown: boolean): Title | undefined {
    const { nouns } = this.vocabulary;
    const noun = nouns.named(key);
    const isUnclaimed = !this.group.title?.noun && this.group.keys.size === 0;
    if (noun && noun !== CHARACTER && (isHeader || isUnclaimed))
      return { noun, name: NO_NAME.test(value.text) ? undefined : unemphasised(value) };
    return isHeader && !isKnown && value.text === "" ? readTitle(label, nouns) : undefined;
  }
}

function titleOf({ noun, name }: Title, { start, end }: Span, isLeadIn = false): GroupTitle {
  return { noun, name, head: { start, end }, isLeadIn };
}
