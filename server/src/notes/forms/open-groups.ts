import { depthOf, type Leaf, type Line, sharedDepthOf } from "../../syntax/nodes";
import { LIMITS } from "../../text/limits";
import { cut, type Excerpt } from "../../text/span";
import type { Block, Field, Vocabulary } from "../block";
import type { Document } from "../document";
import type { Place } from "../sections";
import { Group, type GroupTitle, TITLE_REACH } from "./group";
import { readLeadIn } from "./lead-in";
import { LineCounter } from "./line-counter";

/** A group that has no field yet: any title of its, how many lines back that stands, and in how many asides. */
export interface Waiting {
  title: GroupTitle | undefined;
  linesAbove: number;
  depth: number;
}

/** After so many blocks with no field, a group is over. One whose title calls it a block waits longer. */
const MOST_IDLE = { untitled: 3, titled: 30 };

/** Which group of fields is open, where each ends, and the blocks that have been found so far. */
export class OpenGroups {
  group: Group;
  readonly lines: LineCounter;
  /** The blocks that are a table's row or column. */
  readonly rows: Block[] = [];
  /** The groups with a label that a game reads, each with the heading that it stood under. */
  private readonly groups = new Map<Group, Excerpt | undefined>();

  constructor(
    readonly document: Document,
    readonly vocabulary: Vocabulary,
    public place: Place,
    waiting: Waiting | undefined,
  ) {
    this.lines = new LineCounter(document);
    this.group = new Group(waiting?.title, -(waiting?.linesAbove ?? 0), waiting?.depth ?? 0, undefined, vocabulary);
  }

  get count(): number {
    return this.groups.size + this.rows.length;
  }

  finish(): Block[] {
    return [...[...this.groups].flatMap(([group, heading]) => group.toBlock(heading) ?? []), ...this.rows];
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
    return { title, linesAbove: title ? Math.min(this.lines.numberOf(leaf) - titleLine, TITLE_REACH + 1) : 0, depth };
  }

  leaveAsides(leaf: Leaf): void {
    const depth = sharedDepthOf(leaf);
    while (depth < this.group.depth) this.group = this.group.outer ?? this.open(undefined, depth);
    this.group.list.over.leaveAsides(depth);
  }

  /** Its first line is a title that can be no part of the group above. */
  private opensTitledBlock(leaf: Leaf): boolean {
    if (leaf.kind !== "paragraph" || depthOf(leaf) > this.group.depth) return false;
    const lead = readLeadIn(cut(this.document.firstLineOf(leaf), 0, LIMITS.lineCharacters), this.vocabulary);
    return lead?.noun !== undefined && !lead.mayBeLink && lead.noun !== "secret" && lead.noun !== "item";
  }

  open(title: GroupTitle | undefined, depth: number, titleLine = 0): Group {
    let outer: Group | undefined = this.group;
    while (outer && (outer.depth >= depth || (!outer.title && !outer.first))) outer = outer.outer;
    return (this.group = new Group(title, titleLine, depth, outer, this.vocabulary));
  }

  /** A title that says less than the unused one above it, such as **Statistics**, leaves that one in force. */
  entitle(title: GroupTitle, line: Line, leaf: Leaf): void {
    const isUnused = this.group.keys.size === 0;
    if (isUnused && this.group.hasOwnHeading && !title.noun) return;
    if (isUnused) title.name ??= this.group.title?.name;
    this.open(title, depthOf(leaf), line.number);
  }

  /** The group that a line's fields belong to. */
  enter(line: Line, found: readonly Field[], leaf: Leaf): Group {
    if (this.group.isEndedBy(line, found)) this.open(undefined, depthOf(leaf));
    const { group } = this;
    group.take(line, found);
    if (group.keys.size > 0 && !this.groups.has(group)) this.groups.set(group, this.place.heading);
    return group;
  }
}
