import { depthOf, type Leaf, type Line } from "../../syntax/nodes";
import { LIMITS } from "../../text/limits";
import { cut, type Excerpt } from "../../text/span";
import type { Field } from "../block";
import { fieldsOnLine, startsWithLabel, unlabelled } from "../line-fields";
import { CHARACTER } from "../nouns";
import { ownerOfTable } from "../sections";
import { readTitle } from "../titles";
import { guessBeside } from "../words-over";
import { Group, titleOf } from "./group";
import { readBoxTitle, readLeadIn } from "./lead-in";
import { type LeadingLine, roleOf } from "./lead-roles";
import { OpenGroups } from "./open-groups";
import { isAnothersLine, ownScoresOn, personOn } from "./people";
import { namesNobody } from "./table";
import { nounOfRows, readTable } from "./table-forms";

/** `• ` or `[x] ` */
const ITEM_MARK = /^(?:[•◦▪]|\[[ xX]\])\s/;
/** `concealment 7` */
const BARE_LABEL = /^\p{Ll}{1,20} \d/u;
const LAST_WORD = /\s(\p{L}+)$/u;
/**
 * Sorts the text under one heading into groups of fields: labelled lines, bullets, callouts and tables.
 * Most groups are no blocks at all. Which are is the games' call.
 */
export class UnfencedReader extends OpenGroups {
  startSection(heading: Leaf): void {
    this.leaveAsides(heading);
    const [line] = this.lines.linesOf(heading) as [Line];
    const title = titleOf(readTitle(this.document.headingText(heading), this.vocabulary.nouns), line);
    if (ownerOfTable("", this.place) === "inherited") title.noun ??= CHARACTER;
    if (heading.isTop) this.group = new Group(title, line.number, this.place.depth, undefined, this.vocabulary);
    else this.open(title, this.place.depth, line.number);
  }

  /** A fenced block takes the title that it stands under, so the text after it starts afresh. */
  read(leaf: Leaf, isFencedBlock: boolean): void {
    this.leaveAsides(leaf);
    const { group } = this;
    const { previous } = this.lines;
    const { last } = group;
    const { kind } = leaf;
    if (kind === "paragraph") this.readParagraph(this.lines.linesOf(leaf), leaf);
    else if (kind === "table") readTable(leaf, this);
    else if (kind === "title") this.readBoxTitle(leaf);
    else this.readOther(leaf, isFencedBlock);
    const isPassage = kind !== "rule" && kind !== "heading" && this.group === group && group.last === last;
    if (isPassage && last && last === previous) this.markHeadingOf(this.document.firstLineOf(leaf), last);
  }

  private readOther(leaf: Leaf, isFencedBlock: boolean): void {
    const { group } = this;
    this.lines.pass(leaf);
    if (leaf.kind === "heading") this.addLesserTitle(this.document.headingText(leaf), leaf);
    if (isFencedBlock || (leaf.kind === "rule" && group.keys.size > 0)) this.open(undefined, depthOf(leaf));
    else if (leaf.kind !== "markup") group.afterProse = true;
  }

  private addLesserTitle(title: Excerpt | undefined, leaf: Leaf): void {
    const { keys, list } = this.group;
    if (title && keys.size > 0) list.over.addTitle(title, this.document.depthOfTitle(leaf));
  }

  /** It stands just above what the box holds, whatever options come between. */
  private readBoxTitle(leaf: Leaf): void {
    const title = this.document.boxTitleOf(leaf);
    const { line } = title;
    const lead = readBoxTitle(title, this.vocabulary.nouns);
    line.number = this.lines.pass(leaf);
    this.readLead({ lead, line, asFields: [], isBoxTitle: true }, leaf);
  }

  /** `**Notice:**` above a passage is that passage's heading, unless it ends a list that the passage is outside. */
  private markHeadingOf(opening: Line, above: Line): void {
    const { fields, layout } = this.group.list;
    const field = fields.at(-1);
    const isBare = field?.value.text.trim() === "" && field.lines.length === 0 && layout.form !== "cells";
    if (isBare && opening.indent >= above.indent) field.headsPassage = true;
  }

  private readParagraph(lines: readonly Line[], leaf: Leaf): void {
    if (leaf.opensBlock && lines[0]) this.group.list.over.openBlock(lines[0]);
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
    this.group.list.place(line, whole, found);
    return found.length > 0 || lead !== undefined;
  }

  /** Says whether it was a line of one character's scores: under their own heading, or after their name. */
  private readScores(line: Line, whole: Excerpt, leaf: Leaf): boolean {
    if (!/\d/.test(whole.text) || !this.isAmongPeople()) return false;
    const { group } = this;
    const vocabulary = this.vocabulary.widenedBy(CHARACTER);
    const person = personOn(whole, vocabulary);
    const step = group.stepFromPerson(line);
    if (person && !(step > 1) && !(group.hasOwnHeading && group.keys.size > 0) && !namesNobody(person.name)) {
      this.open(titleOf({ noun: CHARACTER, name: person.name }, person.name, true), depthOf(leaf), line.number);
      this.add(line, whole, person.fields, leaf, false);
      return true;
    }
    const isItem = line.outer.start === leaf.start && !leaf.opensBlock;
    if (isAnothersLine(person, step, isItem, group.hasOwnHeading)) {
      // It is still part of their list, which the readers' edition leaves out.
      if (isItem && step >= 0) group.last = line;
      return true;
    }
    const fields = group.title?.noun === CHARACTER ? ownScoresOn(whole, person, vocabulary) : [];
    this.add(line, whole, fields, leaf, false);
    return fields.length > 0;
  }

  /** After a paragraph of prose, one character's line no longer shows that more of them follow. */
  private isAmongPeople(): boolean {
    const { title, isPersonsLine, idle, isUnderStrangers } = this.group;
    const isUnderOne = title?.noun === CHARACTER && !(isPersonsLine && idle > 1) && !isUnderStrangers;
    return isUnderOne || nounOfRows(this) === CHARACTER;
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
    else if (isBoxTitle) this.addLesserTitle(lead.name, leaf);
    else for (const field of after) field.beside ??= guessBeside(lead.head);
    this.add(line, lead.rest, after, leaf, false);
    if (after.length > 0) this.group.list.place(line, line, after);
    return true;
  }

  private add(line: Line, content: Excerpt, found: readonly Field[], leaf: Leaf, startsLine: boolean): void {
    const list = found.length > 0 ? this.enter(line, found, leaf).list : undefined;
    if (list && !list.refuses(line)) list.add(line, content, found, startsLine && !leaf.isTagged);
  }
}
