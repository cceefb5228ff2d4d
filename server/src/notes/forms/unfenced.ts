import { LIMITS } from "../../text/limits";
import { cut, type Excerpt, type Span } from "../../text/span";
import type { Block, Field, Vocabulary } from "../block";
import { cellsOf } from "../cells";
import type { Document, Line } from "../document";
import { fieldsOnLine, unlabelled } from "../line-fields";
import { ownerUnder } from "../party";
import type { Place } from "../sections";
import type { Leaf } from "../structure";
import { readTitle, type Title, unemphasised } from "../titles";
import { Group, type GroupTitle, TITLE_REACH } from "./group";
import { readCallout, readLeadIn } from "./lead-in";
import { type LeadingLine, roleOf } from "./lead-roles";
import { cellField, hasLabelColumn, hasRowForEach, readRows } from "./table";

/** A title that nothing has come under yet, and how many lines back it stands. */
export interface WaitingTitle {
  title: GroupTitle;
  linesAbove: number;
}

/** `• ` or `[x] ` */
const ITEM_MARK = /^(?:[•◦▪]|\[[ xX]\])\s/;
/** The second cell of `| Trap | Details |`, which names nothing. */
const NO_NAME = /^(?:|value|details?|description)$/i;
/** `concealment 7` */
const BARE_LABEL = /^\p{Ll}{1,20} \d/u;
const LAST_WORD = /\s(\p{L}+)$/u;
/** After so many top-level blocks with no field, a group is over. One whose title calls it a block waits longer. */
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
    waiting: WaitingTitle | undefined,
  ) {
    this.group = new Group(waiting?.title, -(waiting?.linesAbove ?? 0), 0, undefined, vocabulary);
  }

  get count(): number {
    return this.groups.size + this.rows.length;
  }

  /** Ends what can't go on into a new top-level block. Says whether nothing but a title then bears on the text below. */
  settleBefore(leaf: Leaf): boolean {
    const isNewBlock = this.group.keys.size > 0 && this.opensTitledBlock(leaf);
    this.leaveQuotes(isNewBlock && this.group.outer?.hasOwnHeading !== true ? 0 : leaf.quoteDepth);
    const { title, first, keys, quoteDepth, titleLine } = this.group;
    if (quoteDepth > 0) return false;
    if (!first) return this.group.list.fields.length === 0;
    const isDisplaced = isNewBlock && leaf.quoteDepth === 0;
    if (!this.isOver(isDisplaced) && !this.idlesOut()) return false;
    this.open(keys.size === 0 ? title : undefined, 0, titleLine);
    return true;
  }

  /** Another block ends a group that has fields. So does prose, unless the group's title calls it a block. */
  private isOver(isDisplaced: boolean): boolean {
    const { title, keys, afterProse } = this.group;
    const isEndedByProse = afterProse && !title?.noun;
    return keys.size > 0 && (isEndedByProse || isDisplaced);
  }

  /** Counts one more top-level block with no field, and says whether that is too many. */
  private idlesOut(): boolean {
    return ++this.group.idle > MOST_IDLE[this.group.title?.noun ? "titled" : "untitled"];
  }

  waitingAt(leaf: Leaf): WaitingTitle | undefined {
    const { title, titleLine } = this.group;
    return title && { title, linesAbove: Math.min(this.numberOf(leaf) - titleLine, TITLE_REACH + 1) };
  }

  startSection(heading: Leaf): void {
    const [line] = this.linesOf(heading) as [Line];
    const title = titleOf(readTitle(this.document.headingText(heading), this.vocabulary.nouns), line);
    this.group = new Group(title, line.number, heading.quoteDepth, undefined, this.vocabulary);
  }

  /** A fenced block takes the title that it stands under, so the text after it starts afresh. */
  read(leaf: Leaf, isFencedBlock: boolean): void {
    this.leaveQuotes(leaf.quoteDepth);
    const { group, previous } = this;
    const { last } = group;
    const lines = this.linesOf(leaf);
    if (leaf.type === "paragraph") this.readParagraph(lines, leaf);
    else if (leaf.type === "table") this.readTable(lines, leaf);
    else if (isFencedBlock || (leaf.type === "rule" && group.keys.size > 0)) this.open(undefined, leaf.quoteDepth);
    else if (leaf.type !== "html") group.afterProse = true;
    const isPassage = leaf.type !== "rule" && leaf.type !== "heading" && this.group === group && group.last === last;
    if (isPassage && last && last === previous) this.markHeadingOf(lines[0] as Line, last);
  }

  finish(): Block[] {
    return [...[...this.groups].flatMap(([group, heading]) => group.toBlock(heading) ?? []), ...this.rows];
  }

  private numberOf(leaf: Leaf): number {
    const { previous } = this;
    if (!previous) return 0;
    return (
      previous.number + (this.document.visible.slice(previous.outer.end, leaf.start).match(/\r\n?|\n/g)?.length ?? 0)
    );
  }

  private linesOf(leaf: Leaf): Line[] {
    const lines = this.document.linesOf(leaf, this.numberOf(leaf));
    this.previous = lines.at(-1);
    return lines;
  }

  private leaveQuotes(depth: number): void {
    while (depth < this.group.quoteDepth) this.group = this.group.outer ?? this.open(undefined, depth);
  }

  /** Its first line is a title that can be no part of the group above. */
  private opensTitledBlock(leaf: Leaf): boolean {
    const line = leaf.type === "paragraph" && cut(this.document.firstLineOf(leaf), 0, LIMITS.lineCharacters);
    if (!line) return false;
    const lead = leaf.quoteDepth > 0 ? readCallout(line, this.vocabulary.nouns) : readLeadIn(line, this.vocabulary);
    return lead?.noun !== undefined && !lead.mayBeLink && lead.noun !== "secret" && lead.noun !== "item";
  }

  /** `**Notice:**` above a passage is that passage's heading, unless it ends a list that the passage is outside. */
  private markHeadingOf(opening: Line, above: Line): void {
    const { fields, layout } = this.group.list;
    const field = fields.at(-1);
    const isBare = field?.value.text.trim() === "" && field.lines.length === 0 && layout.form !== "cells";
    if (isBare && opening.start - opening.outer.start >= above.start - above.outer.start) field.headsPassage = true;
  }

  private open(title: GroupTitle | undefined, quoteDepth: number, titleLine = 0): Group {
    const outer = this.group.quoteDepth < quoteDepth ? this.group : this.group.outer;
    this.group = new Group(title, titleLine, quoteDepth, quoteDepth > 0 ? outer : undefined, this.vocabulary);
    return this.group;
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
    const asFields = fieldsOnLine(whole, vocabulary, false);
    const callout = leaf.quoteDepth > 0 ? readCallout(whole, vocabulary.nouns) : undefined;
    const lead = callout ?? readLeadIn(whole, vocabulary);
    if (lead && this.readLead({ lead, line, asFields, isCallout: callout !== undefined }, leaf)) return true;

    const mayLackColon = !lead && asFields.length === 0 && list.followsField(line);
    const found = mayLackColon ? [unlabelled(whole)].filter(({ key }) => key) : asFields;
    if (list.adopts(line, whole, found)) {
      this.group.last = line;
      return true;
    }
    this.add(line, whole, found, leaf, true);
    return found.length > 0 || lead !== undefined;
  }

  /** Says whether the leading words were a title or an aside, and so the line is dealt with. */
  private readLead(leading: Omit<LeadingLine, "after">, leaf: Leaf): boolean {
    const { lead, line, isCallout } = leading;
    const after = fieldsOnLine(lead.rest, this.group.vocabulary.widenedBy(lead.noun ?? ""), false);
    const role = roleOf({ ...leading, after }, this.group);
    if (role === "label") return false;
    if (role === "title") this.entitle(titleOf(lead, lead.head, !isCallout), line, leaf);
    this.add(line, lead.rest, after, leaf, false);
    return true;
  }

  private add(line: Line, content: Excerpt, found: readonly Field[], leaf: Leaf, startsLine: boolean): void {
    const list = found.length > 0 ? this.enter(line, found, leaf).list : undefined;
    if (list && !list.refuses(line)) list.add(line, content, found, startsLine);
  }

  /** A title that says less than the unused one above it, such as **Statistics**, leaves that one in force. */
  private entitle(title: GroupTitle, line: Line, leaf: Leaf): void {
    const isUnused = this.group.keys.size === 0;
    if (isUnused && this.group.hasOwnHeading && !title.noun) return;
    if (isUnused) title.name ??= this.group.title?.name;
    this.open(title, leaf.quoteDepth, line.number);
  }

  /** The group that a line's fields belong to. */
  private enter(line: Line, found: readonly Field[], leaf: Leaf): Group {
    if (this.group.isEndedBy(line, found)) this.open(undefined, leaf.quoteDepth);
    const { group } = this;
    group.take(line, found);
    if (group.keys.size > 0 && !this.groups.has(group)) this.groups.set(group, this.place.heading);
    return group;
  }

  private readTable(lines: readonly Line[], leaf: Leaf): void {
    const top = lines[0] as Line;
    const header = cellsOf(cut(top, 0, LIMITS.lineCharacters));
    const plural = this.nounOfRows();
    const vocabulary = this.group.vocabulary.widenedBy(this.vocabulary.nouns.in(header[0]?.text ?? "") ?? plural ?? "");
    if (hasRowForEach(header, vocabulary)) {
      for (const row of readRows(lines.slice(0, LIMITS.blocksPerNote + 3), plural, vocabulary)) this.rows.push(row);
    } else if (hasLabelColumn(header)) {
      for (const line of lines) if (line !== lines[1]) this.readTableRow(line, line === top, leaf);
      return;
    }
    this.group.afterProse = true;
  }

  /** What the titles above a table call its rows. A callout's title or bold words count before the heading. */
  private nounOfRows(): string | undefined {
    const heading = this.place.heading?.text ?? "";
    const owner = ownerUnder(this.group.title?.name?.text ?? "") ?? ownerUnder(heading);
    const noun = this.vocabulary.nouns.in(heading);
    if (owner) return owner === "strangers" ? noun : "character";
    return noun ?? (this.place.isParty ? "character" : undefined);
  }

  private readTableRow(line: Line, isHeader: boolean, leaf: Leaf): void {
    const [label, value = cut(line, line.text.length)] = cellsOf(line);
    if (!label?.text || this.group.list.refuses(line)) return;
    const field = cellField(label, value);
    const isKnown = this.group.known([field]).length > 0;
    const title = this.titleInRow(field, isHeader, isKnown);
    if (title) return this.entitle(titleOf(title, line), line, leaf);
    if (isHeader && !isKnown) return;
    const { list } = this.enter(line, [field], leaf);
    list.fields.push(isHeader ? field : { ...field, removal: { start: line.previousEnd, end: line.outer.end } });
    if (isKnown) list.layout = { form: "cells", after: leaf.end, model: field };
  }

  /** `| Trap | The door |`, or a header that is just `| The door | |`. */
  private titleInRow({ label, key, value }: Field, isHeader: boolean, isKnown: boolean): Title | undefined {
    const { nouns } = this.vocabulary;
    const noun = nouns.named(key);
    const isUnclaimed = !this.group.title?.noun && this.group.keys.size === 0;
    if (noun && noun !== "character" && (isHeader || isUnclaimed))
      return { noun, name: NO_NAME.test(value.text) ? undefined : unemphasised(value) };
    return isHeader && !isKnown && value.text === "" ? readTitle(label, nouns) : undefined;
  }
}

function titleOf({ noun, name }: Title, { start, end }: Span, isLeadIn = false): GroupTitle {
  return { noun, name, head: { start, end }, isLeadIn };
}
