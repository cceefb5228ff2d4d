import type { Block, Field, Noun, Vocabulary } from "../block";
import { FieldList } from "../field-list";
import { LIMITS } from "../limits";
import { fieldsOnLine, unlabelled } from "../line-fields";
import { ownerUnder } from "../party";
import type { Section } from "../sections";
import { cut, type Excerpt, type Span } from "../span";
import { headingText, type Leaf, type Line, linesOf, type Structure } from "../structure";
import { nounOf, readTitle, type Title, unemphasised } from "../titles";
import { fold } from "../words";
import { nameField } from "./fence";
import { type LeadIn, readCallout, readLeadIn } from "./lead-in";
import { cellField, cellsOf, hasLabelColumn, hasRowForEach, nounIn, readRows } from "./table";

interface Heading extends Title {
  head: Span;
  line: number;
  /** A lead-in heads only what follows closely. A heading or a callout heads all below it. */
  isLeadIn: boolean;
}

function headingOf({ noun, name }: Title, head: Span, line: Line, isLeadIn = false): Heading {
  return { noun, name, head, line: line.number, isLeadIn };
}

/** A label by itself, with a sentence that has no number on the lines below it. */
function isOverSentence({ value, lines }: Field): boolean {
  const isSentence = ({ value: words }: Field["lines"][number]): boolean => words.text.split(" ", 4).length > 3;
  return value.text.trim() === "" && lines.some(isSentence) && lines.every((line) => !/\d/.test(line.value.text));
}

/** The fields that seem to belong to one title. */
interface Group {
  title: Heading | undefined;
  list: FieldList;
  /** The labels so far that a game reads. */
  keys: Set<string>;
  first: Line | undefined;
  last: Line | undefined;
  quoteDepth: number;
  /** Some of its fields stand on neighbouring lines, so a blank line means something. */
  isTight: boolean;
  afterProse: boolean;
  /** The group that a callout interrupted. */
  outer: Group | undefined;
}

/**
 * Sorts the text under one heading into groups of fields: labelled lines, bullets, callouts and tables.
 * Most groups are no blocks at all. Which are is the games' call.
 */
export class SectionReader {
  private readonly groups: Group[] = [];
  private readonly rows: Block[] = [];
  private group: Group;
  private previous: Leaf | undefined;

  /** The nearest heading's text. */
  private heading: Excerpt | undefined;

  constructor(
    private readonly structure: Structure,
    private readonly vocabulary: Vocabulary,
    private readonly section: Section,
  ) {
    const first = section.leaves[0] as Leaf;
    const line = structure.lineAt(first.line);
    const title =
      first.type === "heading" ? headingOf(readTitle(headingText(structure, first)), line, line) : undefined;
    this.group = this.open(title, title ? first.quoteDepth : 0);
  }

  /** A fenced block takes the title that it stands under, so the text after it starts afresh. */
  read(leaf: Leaf, isFencedBlock: boolean): void {
    while (leaf.quoteDepth < this.group.quoteDepth)
      this.group = this.group.outer ?? this.open(undefined, leaf.quoteDepth);
    const { group } = this;
    const { last } = group;
    if (leaf.type === "heading") this.heading = headingText(this.structure, leaf);
    if (leaf.type === "paragraph") this.readParagraph(leaf);
    else if (leaf.type === "table") this.readTable(leaf);
    else if (isFencedBlock || (leaf.type === "rule" && this.group.keys.size > 0)) this.open(undefined, leaf.quoteDepth);
    else if (leaf.type !== "html") this.group.afterProse = true;
    if (this.group === group && group.last === last && last) this.markHeadingOf(leaf, last);
    this.previous = leaf;
  }

  /** `**Notice:**` above a passage is that passage's heading, unless it ends a list that the passage is outside. */
  private markHeadingOf(passage: Leaf, above: Line): void {
    const field = this.group.list.fields.at(-1);
    if (!field || field.value.text.trim() !== "" || field.lines.length > 0 || this.group.list.layout.form === "cells")
      return;
    const opening = this.structure.lineAt(passage.line);
    const isOutside = opening.start - opening.outer.start < above.start - above.outer.start;
    if (
      !isOutside &&
      passage.type !== "rule" &&
      passage.type !== "heading" &&
      this.previous?.endLine === above.number + 1
    )
      field.headsPassage = true;
  }

  get count(): number {
    return this.groups.length - (this.group.keys.size === 0 ? 1 : 0) + this.rows.length;
  }

  finish(): Block[] {
    return [...this.groups.flatMap((group) => this.blockOf(group) ?? []), ...this.rows];
  }

  private open(title: Heading | undefined, quoteDepth: number): Group {
    const previous = this.groups.length > 0 ? this.group : undefined;
    const outer = previous && previous.quoteDepth < quoteDepth ? previous : previous?.outer;
    const list = new FieldList(this.vocabulary);
    this.group = {
      title,
      list,
      keys: new Set(),
      first: undefined,
      last: undefined,
      quoteDepth,
      isTight: false,
      afterProse: false,
      outer,
    };
    if (this.groups.at(-1)?.keys.size === 0 && this.groups.at(-1) !== outer) this.groups.pop();
    this.groups.push(this.group);
    return this.group;
  }

  private readParagraph(leaf: Leaf): void {
    for (let number = leaf.line; number < leaf.endLine && this.count <= LIMITS.blocksPerNote; number++) {
      // Later lines without a field may only be a value that wraps.
      if (!this.readLine(this.structure.lineAt(number), leaf) && number === leaf.line) this.group.afterProse = true;
    }
  }

  /** Says whether the line was more than prose. */
  private readLine(line: Line, leaf: Leaf): boolean {
    if (line.text.length > LIMITS.lineCharacters) {
      const opening = fieldsOnLine(cut(line, 0, 80), this.vocabulary, false)[0];
      const isField = opening !== undefined && this.vocabulary.shapeOf(opening.key) !== undefined;
      if (isField) this.enter(line, [opening], leaf).list.refuses(line);
      return isField;
    }
    const whole = cut(line, /^(?:[•◦▪]|\[[ xX]\])\s/.exec(line.text)?.[0].length);
    let content = whole;
    let found = fieldsOnLine(content, this.vocabulary, false);
    const callout = leaf.quoteDepth > 0 ? readCallout(whole) : undefined;
    const lead = callout ?? readLeadIn(whole, this.vocabulary);
    if (lead) {
      const after = fieldsOnLine(lead.rest, this.vocabulary, false);
      const isAside = this.isAside(lead, after, callout !== undefined);
      if (isAside || callout || this.isTitle(lead, line, found, after)) {
        if (!isAside) this.entitle(headingOf(lead, lead.head, line, !callout), leaf);
        [content, found] = [lead.rest, after];
        if (found.length === 0) return true;
      }
    }
    if (!lead && found.length === 0 && this.group.list.followsField(line))
      found = [unlabelled(whole)].filter(({ key }) => key);
    if (content === whole && this.group.list.adopts(line, content, found)) {
      this.group.last = line;
      return true;
    }
    const list = found.length > 0 ? this.enter(line, found, leaf).list : undefined;
    if (list && !list.refuses(line)) list.add(line, content, found, content === whole);
    return found.length > 0 || lead !== undefined;
  }

  /** Under a trap's own heading, a `[!gm]` callout or a line of `Stats:` holds more of that trap's fields. */
  private isAside({ noun, name }: LeadIn, after: readonly Field[], isCallout: boolean): boolean {
    const { title, keys } = this.group;
    const known = after.filter(({ key }) => this.vocabulary.shapeOf(key));
    if (!title?.noun || title.isLeadIn || known.some(({ key }) => keys.has(key))) return false;
    return isCallout ? !noun || (noun === "secret" && fold(name?.text ?? noun) === noun) : !noun && known.length > 1;
  }

  /** Bold words may open a new block, or be one more label of the block above. */
  private isTitle(lead: LeadIn, line: Line, asFields: readonly Field[], after: readonly Field[]): boolean {
    const { title, keys, isTight } = this.group;
    const followsClosely = (this.group.last?.number ?? title?.line) === line.number - 1;
    if (lead.mayBeLink) {
      const isUnderTrap = title?.noun !== undefined && title.noun !== "spell";
      if (
        isUnderTrap
          ? followsClosely || !title.isLeadIn || !isTight
          : followsClosely && keys.size > 0 && !title?.isLeadIn
      )
        return false;
    }
    const isLabel = asFields[0] !== undefined && asFields[0].label.start < lead.head.end;
    if (isLabel && this.vocabulary.shapeOf(asFields[0]?.key ?? "") && !lead.noun) return false;
    if (
      after.filter((field) => this.vocabulary.shapeOf(field.key)).length > 1 &&
      (!isLabel || after[0]?.label.start === lead.rest.start)
    )
      return true;
    // "**Secret:** it opens at dusk" among a trap's fields is one of them.
    if (lead.noun)
      return !(isLabel && (lead.noun === "secret" || lead.noun === "item") && title?.noun && !title.isLeadIn);
    return !isLabel && (lead.rest.text === "" || (!title?.noun && !followsClosely));
  }

  /** A title that says less than the unused one above it, such as **Statistics**, leaves that one in force. */
  private entitle(title: Heading, leaf: Leaf): void {
    const above = this.group.keys.size === 0 ? this.group.title : undefined;
    if (above?.noun && !title.noun && !above.isLeadIn) return;
    title.name ??= above?.name;
    this.open(title, leaf.quoteDepth);
  }

  /** The group that a line's fields belong to: a new one, where they plainly start over. */
  private enter(line: Line, found: readonly Field[], leaf: Leaf): Group {
    const keys = found.map((field) => field.key).filter((key) => this.vocabulary.shapeOf(key));
    const { title, last, afterProse, isTight } = this.group;
    const repeats = keys.filter((key) => this.group.keys.has(key)).length;
    const hasGap = last !== undefined && line.number > last.number + 1;
    const startsOver = repeats > 1 || (repeats > 0 && (afterProse || (hasGap && isTight)));
    if (startsOver || (afterProse && !title?.noun && this.group.keys.size > 0)) this.open(undefined, leaf.quoteDepth);

    const { group } = this;
    if (group.last?.number === line.number - 1) group.isTight = true;
    group.first ??= line;
    group.last = line;
    group.afterProse = false;
    for (const key of keys) group.keys.add(key);
    return group;
  }

  private readTable(leaf: Leaf): void {
    const lines = linesOf(this.structure, leaf, LIMITS.blocksPerNote + 3);
    const top = lines[0] as Line;
    const header = cellsOf(cut(top, 0, LIMITS.lineCharacters));
    if (hasRowForEach(header, this.vocabulary)) {
      for (const row of readRows(lines, this.nounOfRows(), this.vocabulary)) this.rows.push(row);
    } else if (hasLabelColumn(header)) {
      for (const line of lines) if (line !== lines[1]) this.readTableRow(line, line === top, leaf);
      return;
    }
    this.group.afterProse = true;
  }

  /** What the titles above a table call its rows. A callout's title or bold words count before the heading. */
  private nounOfRows(): Noun | undefined {
    const heading = this.heading?.text ?? "";
    const owner = ownerUnder(this.group.title?.name?.text ?? "") ?? ownerUnder(heading);
    if (owner) return owner === "strangers" ? nounIn(heading) : "character";
    return nounIn(heading) ?? (this.section.isParty ? "character" : undefined);
  }

  private readTableRow(line: Line, isHeader: boolean, leaf: Leaf): void {
    const [label, value = cut(line, line.text.length)] = cellsOf(line);
    if (!label?.text || this.group.list.refuses(line)) return;
    const field = cellField(label, value);
    const noun = nounOf(fold(label.text));
    const isTitle =
      noun && noun !== "character" && (isHeader || (!this.group.title?.noun && this.group.keys.size === 0));
    if (isTitle) {
      const name = /^(?:|value|details?|description)$/i.test(value.text) ? undefined : unemphasised(value);
      this.entitle(headingOf({ noun, name }, line, line), leaf);
    } else if (isHeader && !this.vocabulary.shapeOf(field.key)) {
      if (value.text === "") this.entitle(headingOf(readTitle(label), line, line), leaf);
    } else {
      const { list } = this.enter(line, [field], leaf);
      list.fields.push(isHeader ? field : { ...field, removal: { start: line.previousEnd, end: line.outer.end } });
      if (this.vocabulary.shapeOf(field.key)) list.layout = { form: "cells", after: leaf.end, model: field };
    }
  }

  private blockOf({ title, list, keys, first, last }: Group): Block | undefined {
    if (keys.size === 0 || !first || !last) return undefined;
    for (const field of list.fields) if (isOverSentence(field)) field.headsPassage = true;
    // A heading that only says where we are names the block, but is no part of it.
    const own = title && (title.noun || first.number - title.line <= 4) ? title : undefined;
    const head = own?.head ?? list.fields[0]?.label ?? first;
    return {
      noun: title?.noun,
      name: nameField(list.fields) ?? title?.name ?? (this.heading && readTitle(this.heading).name),
      start: Math.min(head.start, first.start),
      end: last.outer.end,
      head: { start: head.start, end: head.end },
      line: own?.line ?? first.number,
      fenced: false,
      fields: list.fields,
      unread: list.unread,
      layout: list.layout,
    };
  }
}
