import type { Config } from "../analysis/config";
import { creatureKeysOf } from "../analysis/fights/keys";
import type { CampaignView } from "../analysis/links";
import { emptyNote, type Note } from "../analysis/note";
import { isInParty, keepsOut } from "../analysis/party/membership";
import { totalled } from "../analysis/passages";
import type { NoteBlock } from "../analysis/recognise";
import { withOtherArticle } from "../notes/link-names";
import type { Kind } from "../notes/nouns";
import { isInOutline } from "../syntax/outline";
import { naturalOrder } from "../text/paths";
import { fold } from "../text/words";
import { snapshotOf } from "./block-snapshot";
import { Groups } from "./groups";
import { keysAskedBy, namesIn, namesOf } from "./keys";

/** The index of one campaign: its notes that hold something of ours, and their blocks by name and kind. */
export class Campaign implements CampaignView {
  version = 0;
  isIndexed = false;
  withParty: CampaignView | undefined;
  private sharedChanges = 0;
  readonly notes = new Map<string, Note>();
  /** Open notes that the index leaves out: the ignored, and those that are gone from the disk. */
  readonly outsiders = new Map<string, { note: Note; isGone: boolean }>();
  /** The notes that hold nothing of ours, without their text. */
  private readonly plain = new Map<string, Note>();
  private readonly names = new Groups();
  /** Only an editor asks what links where, so this is made when it first does. */
  private knownLinks: Groups | undefined;
  private readonly kinds = new Groups();
  /** The entries that keep a character out of the party, by that character's folded name. */
  private readonly keptOut = new Groups();
  private readonly sorted = new Map<Kind, NoteBlock[]>();
  /** The last note that was put is filed only when the groups are next needed, so a run of edits files it once. */
  private unfiled: { path: string; filed: Note | undefined } | undefined;

  constructor(
    /** Its folder; empty for the notes that are in none. */
    readonly root: string,
    public config: Config,
    /** Called whenever a question needs the whole campaign, so that nothing is indexed before one does. */
    private readonly demand: (campaign: Campaign) => void = () => {},
  ) {}

  /** Unlike `version`, it stays the same while the links, the party and all that is linked to say what they did. */
  get sharedVersion(): number {
    this.catchUp();
    return this.sharedChanges;
  }

  private get links(): Groups {
    if (this.knownLinks) return this.knownLinks;
    const links = (this.knownLinks = new Groups());
    for (const [path, note] of this.notes) if (path !== this.unfiled?.path) fileLinks(note, links, "add");
    fileLinks(this.unfiled?.filed, links, "add");
    return links;
  }

  /** Something has changed that any note may depend on. */
  unsettle(): void {
    this.version++;
    this.sharedChanges++;
  }

  named(key: string): Iterable<NoteBlock> {
    this.demand(this);
    return this.unfiled ? this.namedWith(this.unfiled.path, key) : this.names.get(key);
  }

  /** Asks the unfiled note itself, since filing it costs far more. */
  private *namedWith(path: string, key: string): Iterable<NoteBlock> {
    for (const block of this.names.get(key)) if (block.path !== path) yield block;
    const note = this.notes.get(path);
    for (const index of (note && namesIn(note).get(key)) ?? []) yield note?.blocks.at(index) as NoteBlock;
  }

  /** The blocks whose link may mean this folded name. */
  linkingTo(key: string): Iterable<NoteBlock> {
    this.catchUp();
    return this.links.get(key);
  }

  /** Every folded name that some link may mean. */
  linkedNames(): Iterable<string> {
    this.catchUp();
    return this.links.keys();
  }

  ofKind(kind: Kind): readonly NoteBlock[] {
    this.demand(this);
    const unfiled = this.unfiled ? [this.unfiled.filed, this.notes.get(this.unfiled.path)] : [];
    if (unfiled.some((note) => note && kindsIn(note).has(kind))) this.catchUp();
    const blocks =
      this.sorted.get(kind) ?? [...this.kinds.get(kind)].filter((block) => !this.keepsOut(block)).sort(inReadingOrder);
    this.sorted.set(kind, blocks);
    return blocks;
  }

  /** Whether another entry with a character's name keeps them out of the party. Those that `counts` refuses do not. */
  keepsOut({ kind, name }: NoteBlock, counts: (entry: NoteBlock) => boolean = () => true): boolean {
    if (kind !== "character" || !name) return false;
    for (const entry of this.keptOut.get(fold(name.text))) if (counts(entry)) return true;
    return false;
  }

  /** The entries that keep someone out of the party. */
  absentees(): NoteBlock[] {
    this.catchUp();
    return [...this.keptOut.keys()].flatMap((key) => [...this.keptOut.get(key)]);
  }

  /** The same in no order, which spares sorting them. */
  unsorted(kind: Kind): Iterable<NoteBlock> {
    this.catchUp();
    return this.kinds.get(kind);
  }

  /** The notes that hold something of ours, for a question that needs them all. */
  wholly(): Note[] {
    this.demand(this);
    return [...this.notes.values()];
  }

  /** Every note that was looked at, even one with nothing of ours. */
  everyNote(): Note[] {
    return [...this.notes.values(), ...this.plain.values()];
  }

  paths(): string[] {
    return [...this.notes.keys(), ...this.plain.keys()];
  }

  /** Says whether the index changed. */
  put(path: string, note: Note | undefined): boolean {
    const old = this.notes.get(path);
    const kept = note && holdsSomething(note) ? note : undefined;
    if (note && !kept) this.plain.set(path, { ...emptyNote(path), passages: totalled(note.passages) });
    else this.plain.delete(path);
    if (!old && !kept) return false;
    if (this.unfiled?.path !== path) this.catchUp();
    this.unfiled ??= { path, filed: old };
    if (kept) this.notes.set(path, kept);
    else this.notes.delete(path);
    this.version++;
    return true;
  }

  /** A note that the index skips, or holds in an older state, still sees its own blocks. */
  viewFrom(note: Note, isGone = this.outsiders.get(note.path)?.isGone): CampaignView {
    if (note.blocks.length === 0 || this.notes.get(note.path) === note) return this;
    const own = new Campaign(this.root, this.config);
    own.put(note.path, note);
    // A note that is gone may live on under another name, and its blocks must not count twice.
    const twins = new Set(isGone ? note.blocks.unplaced.map(identityOf) : []);
    const isReplaced = (block: NoteBlock): boolean =>
      block.path === note.path || (twins.size > 0 && twins.has(identityOf(block)));
    return new Overlay(this, own, isReplaced);
  }

  private catchUp(): void {
    if (!this.unfiled) return;
    const [old, note] = [this.unfiled.filed, this.notes.get(this.unfiled.path)];
    const before = old && note && this.sharedBy(old);
    for (const block of old?.blocks.all ?? []) this.file(block, old as Note, "delete");
    for (const block of note?.blocks.all ?? []) this.file(block, note as Note, "add");
    fileLinks(old, this.knownLinks, "delete");
    fileLinks(note, this.knownLinks, "add");
    this.unfiled = undefined;
    if (!before || before !== this.sharedBy(note as Note)) this.sharedChanges++;
  }

  /** What a note gives to others and asks of them. A link may name a heading, so where those stand counts too. */
  private sharedBy(note: Note): string {
    const { blocks, document } = note;
    const isFoe = (block: NoteBlock): boolean =>
      block.kind === "creature" && creatureKeysOf(block, note).some((key) => this.links.has(key));
    const isLinkedTo = ({ name }: NoteBlock): boolean =>
      name !== undefined &&
      (this.links.has(fold(name.text)) ||
        this.names.count(fold(name.text)) > 1 ||
        this.names.has(fold(withOtherArticle(name.text))));
    const shared = blocks.all.flatMap((block): unknown[] =>
      block.kind === "character" || isFoe(block) || (block.kind !== "encounter" && isLinkedTo(block))
        ? [snapshotOf(block, note), block.unread.length, block.isDismissed, isInParty(block, document)]
        : keysAskedBy(block),
    );
    const headings = (blocks.all.some(isLinkedTo) ? document.leaves.all : [])
      .filter(isInOutline)
      .map(({ start, end }) => [document.visible.slice(start, end), blocks.countStartingBy(start - 1)]);
    return JSON.stringify([shared, headings]);
  }

  private file(block: NoteBlock, note: Note, action: "add" | "delete"): void {
    this.sorted.delete(block.kind);
    if (keepsOut(block, note)) this.keptOut[action](fold(block.name?.text ?? ""), block);
    if (block.kind === "character" && (block.isDismissed || !isInParty(block, note.document))) return;
    if (!block.isMention) this.kinds[action](block.kind, block);
    for (const key of namesOf(block, note)) this.names[action](key, block);
  }
}

function fileLinks(note: Note | undefined, links: Groups | undefined, action: "add" | "delete"): void {
  if (!links) return;
  for (const block of note?.blocks.all ?? []) for (const key of keysAskedBy(block)) links[action](key, block);
}

export function holdsSomething({ blocks, problems, passages }: Note): boolean {
  return blocks.length > 0 || problems.length > 0 || passages.unplaced.some((each) => each.problems.length > 0);
}

const kindsByNote = new WeakMap<Note, Set<Kind>>();

/** Remembered, since each block of a note may ask for the party. */
function kindsIn(note: Note): Set<Kind> {
  const kinds = kindsByNote.get(note) ?? new Set(note.blocks.unplaced.map(({ kind }) => kind));
  kindsByNote.set(note, kinds);
  return kinds;
}

function identityOf({ kind, name }: NoteBlock): string {
  return `${kind} ${fold(name?.text ?? "")}`;
}

function inReadingOrder(a: NoteBlock, b: NoteBlock): number {
  return naturalOrder(a.path, b.path) || a.start - b.start;
}

class Overlay implements CampaignView {
  /** By the base's list, which is the same one until it changes. */
  private readonly merged = new WeakMap<readonly NoteBlock[], readonly NoteBlock[]>();

  constructor(
    private readonly base: Campaign,
    private readonly own: Campaign,
    private readonly isReplaced: (block: NoteBlock) => boolean,
  ) {}

  get config(): Config {
    return this.base.config;
  }

  get version(): number {
    return this.base.version;
  }

  get isIndexed(): boolean {
    return this.base.isIndexed;
  }

  get withParty(): CampaignView | undefined {
    return this.base.withParty;
  }

  readonly notes = { get: (path: string): Note | undefined => this.own.notes.get(path) ?? this.base.notes.get(path) };

  *named(key: string): Iterable<NoteBlock> {
    yield* this.own.named(key);
    for (const block of this.base.named(key)) if (!this.isReplaced(block)) yield block;
  }

  ofKind(kind: Kind): readonly NoteBlock[] {
    const theirs = this.base.ofKind(kind);
    const { base, own } = this;
    const isKept = (block: NoteBlock): boolean => !this.isReplaced(block);
    const blocks =
      this.merged.get(theirs) ??
      [
        ...own.ofKind(kind).filter((block) => !base.keepsOut(block, isKept)),
        ...theirs.filter((block) => isKept(block) && !own.keepsOut(block)),
      ].sort(inReadingOrder);
    this.merged.set(theirs, blocks);
    return blocks;
  }
}
