import { slug } from "github-slugger";
import type { Foe } from "../analysis/fights/foes";
import { creatureKey } from "../analysis/fights/keys";
import { NoteAnalysis } from "../analysis/findings";
import { firstNamed, partyIn } from "../analysis/links";
import type { Note } from "../analysis/note";
import { isNamedByOpening } from "../analysis/own-words";
import type { NoteBlock } from "../analysis/recognise";
import { NoteFinder } from "../campaign/note-finder";
import type { Field } from "../notes/block";
import {
  type Anchor,
  anchorsIn,
  fragmentLike,
  headingOf,
  linkedNamesIn,
  type LinkTarget,
  namesPlace,
} from "../syntax/anchors";
import { isInComment, sparingComments } from "../syntax/comments";
import { HOLDS_LINK, linksIn, type WikiLink, wikiLinkIn } from "../syntax/links";
import type { Heading } from "../syntax/outline";
import { BREAKS_MARKDOWN, BREAKS_WIKI_LINK, COMMENT_MARK } from "../syntax/patterns";
import { fileNameOf } from "../text/paths";
import {
  applyEdits,
  type Edit,
  type Excerpt,
  insert,
  lastStartingBy,
  lineAt,
  lineCounter,
  replace,
  touches,
} from "../text/span";
import { fold, quote } from "../text/words";
import { namesBorrowing } from "./borrowers";
import { foeCalled, foeRenamed, foesThatAre, nameLike } from "./foe-names";
import { IndexedManuscript, type Manuscript } from "./manuscript";
import { nameAt } from "./navigation";
import { offsetMover } from "./trial";

/** The edits by path, or why there can be none. */
export type Renaming = { edits: Map<string, Edit[]> } | { refusal: string };

/** Renames the block that is named at an offset. The edits are tried on copies, and given only if every link holds. */
export function rename(manuscript: Manuscript, path: string, offset: number, newName: string): Renaming | undefined {
  const before = new IndexedManuscript(manuscript);
  const note = before.noteAt(path);
  const [target, rival] = nameAt(new NoteAnalysis(note, before.viewFrom(note)), offset)?.blocks ?? [];
  if (!target?.name || rival) return undefined;
  const renamers = entriesOf(target, before).map((each) => new Renamer(before, each, each.name as Excerpt, newName));
  const objection = renamers.map((renamer) => renamer.objection()).find(Boolean);
  if (objection) return { refusal: objection };
  const edits = new Map<string, Edit[]>();
  for (const each of manuscript.notes.values()) {
    // A block's name and its link may be the same words, as in `**Spell:** Fire lance`.
    const distinct = new Map(renamers.flatMap((renamer) => renamer.editsIn(each)).map((edit) => [edit.start, edit]));
    if (distinct.size > 0) edits.set(each.path, sparingComments(each.document, [...distinct.values()]));
  }
  const after = before.edited(edits);
  const refusal = renamers.map((renamer) => renamer.harmOf(edits, after)).find(Boolean);
  return refusal ? { refusal } : { edits };
}

/** A character may have several, which only their name holds together. */
function entriesOf(target: NoteBlock, manuscript: IndexedManuscript): NoteBlock[] {
  const people = partyIn(manuscript.viewFrom(manuscript.noteAt(target.path)));
  return people.find(({ blocks }) => blocks.includes(target))?.blocks ?? [target];
}

class Renamer {
  private readonly home: Note;
  private readonly finder: NoteFinder;
  /** No other block has its name, so a link with that name is to this one. */
  private readonly isOnlyOne: boolean;
  /** What each heading of the block's note becomes. A heading of the same words further down may get another anchor. */
  private readonly successors: Map<Heading, Heading | undefined>;

  constructor(
    private readonly before: IndexedManuscript,
    private readonly target: NoteBlock,
    private readonly name: Excerpt,
    private readonly newName: string,
  ) {
    this.home = before.noteAt(target.path);
    this.isOnlyOne = firstNamed(this.keyOf(name.text), before.viewFrom(this.home)).every((other) => other === target);
    this.finder = new NoteFinder(before.manuscript.notes.keys(), () => before.manuscript.root);
    const { headings } = this.home.document.edited(applyEdits(this.home.document.text, [replace(name, newName)]))
      .document.outline;
    this.successors = new Map(this.home.document.outline.headings.map((heading, index) => [heading, headings[index]]));
  }

  objection(): string | undefined {
    const { name, newName, target, home } = this;
    if (target.kind !== "creature" && isNamedByOpening(target, home.document))
      return `${quote(name.text)} is only how its text begins, and renaming would rewrite your words. Give it a heading or a bold title first.`;
    if (fold(newName) === "") return "A name needs at least one letter or digit.";
    if (BREAKS_MARKDOWN.test(newName))
      return "A name can't hold a backtick, a |, square brackets, a # by itself or a line break.";
    if (COMMENT_MARK.test(newName)) return "A name can't hold %%, <!-- or -->, which mark a comment.";
    if (HOLDS_LINK.test(home.document.text.slice(Math.max(0, name.start - 2), name.end)))
      return "This name holds a link, which renaming would break. Move the link out of the name first.";
    const isNew = target.kind !== "character" && fold(newName) !== fold(name.text);
    const namesakes = isNew ? [...this.before.viewFrom(home).named(this.keyOf(newName))] : [];
    return namesakes.some((other) => other !== target)
      ? `Another block is already called ${quote(newName)}, so links could not tell them apart.`
      : undefined;
  }

  private keyOf(name: string): string {
    return this.target.kind === "creature" ? creatureKey(name) : fold(name);
  }

  editsIn(note: Note): Edit[] {
    const { before, target, name, newName } = this;
    const ofAnchors = this.anchorsHome(note).flatMap((anchor) => this.anchorEdits(anchor));
    const isEdited = (words: Excerpt): boolean => {
      const nearest = lastStartingBy(ofAnchors, words.start);
      return nearest !== undefined && touches(nearest, words);
    };
    const ofFields = before
      .linksIn(note)
      .flatMap((link, index) =>
        link?.to === target && !isEdited(link.name)
          ? this.linkEdit((note.blocks.at(index)?.link as Field).value, link.name, note)
          : [],
      );
    return [
      ...(note === this.home ? [replace(name, newName)] : []),
      ...ofAnchors,
      ...this.nameEdits(note),
      ...ofFields,
      ...foesIn(note, target, before).flatMap((foe) => foeRenamed(foe, name.text, newName)),
      ...namesBorrowing(target, note, before.viewFrom(note)).flatMap((typed) =>
        isEdited(typed) ? [] : this.borrowerEdit(typed, note),
      ),
    ];
  }

  /** A list of spells keeps its small letters, and its links. */
  private borrowerEdit(typed: Excerpt, note: Note): Edit {
    if (this.target.kind !== "spell") return replace(typed, this.newName);
    const link = linksIn(lineAt(note.document.text, typed.start)).find((each) => touches(each, typed));
    return link ? this.linkEdit(link, typed, note) : replace(typed, nameLike(typed.text, this.newName));
  }

  /** What the edits would spoil, and what the writer can do about it. */
  harmOf(edits: ReadonlyMap<string, Edit[]>, after: IndexedManuscript): string | undefined {
    const [home, newName] = [after.noteAt(this.home.path), quote(this.newName)];
    if (shapeOf(home) !== shapeOf(this.home))
      return `With the name ${newName}, this would no longer be read as the same ${this.target.kind}. Choose another name, or put the block in a fence first.`;
    const read = home.blocks.all[this.home.blocks.all.indexOf(this.target)]?.name?.text ?? "";
    if (read !== this.newName)
      return `${newName} would be read as ${quote(read)} here. Choose a name without the other words or marks.`;
    for (const old of this.before.manuscript.notes.values()) {
      const lost =
        this.lostFieldLink(old, after) ??
        this.lostFoe(old, after) ??
        this.lostAnchor(old, after, edits.get(old.path) ?? []);
      if (lost === undefined) continue;
      const line = lineCounter(old.document.text)(lost) + 1;
      return `With the name ${newName}, the link on line ${line} of ${fileNameOf(old.path)} would no longer lead where it does now. Choose a name of plain words, or change that link first.`;
    }
    return undefined;
  }

  /** The links of a note that lead into the block's note. */
  private anchorsHome(note: Note): Anchor[] {
    return anchorsIn(note.document).filter(
      (anchor) =>
        !isInComment(note.document, anchor.fragment.start) && this.finder.find(anchor, note.path) === this.home.path,
    );
  }

  /** A link whose words are no heading's may name the block itself. */
  private anchorEdits(anchor: Anchor): Edit[] {
    const heading = headingOf(anchor, this.home.document.outline);
    const [own, renamed] = [this.name.text, this.newName].map((words) => ({ words, anchor: slug(words) })) as [
      LinkTarget,
      LinkTarget,
    ];
    const [old, next] = heading
      ? [heading, this.successors.get(heading)]
      : [own, this.isOnlyOne && namesPlace(anchor, own) ? renamed : undefined];
    if (!next || (old.words === next.words && old.anchor === next.anchor)) return [];
    const fragment = fragmentLike(anchor, old, next);
    return fragment === anchor.fragment.text ? [] : [replace(anchor.fragment, fragment)];
  }

  /** The links that give just the block's name, where no note has that name. */
  private nameEdits(note: Note): Edit[] {
    return (this.isOnlyOne ? linkedNamesIn(note.document) : [])
      .filter(
        ({ text }) => fold(text) === fold(this.name.text) && !this.finder.find({ file: text, isWiki: true }, note.path),
      )
      .flatMap((name) => (isInComment(note.document, name.start) ? [] : replace(name, this.newName)));
  }

  /**
   * Words that also name a file or a heading must stay, so the new name becomes the link's alias. Where the writer gave
   * it another alias, that stays too, and the name goes after a `#`.
   */
  private linkEdit(link: Excerpt, name: Excerpt, { document, path }: Note): Edit {
    const wiki = wikiLinkIn(link);
    if (!wiki || !this.namesPlace(wiki, name, path))
      return replace(name, withArticleAsIn(document.visible.slice(name.start, name.end), this.name.text, this.newName));
    if (wiki.alias)
      return fold(wiki.alias.text) === fold(this.name.text)
        ? replace(wiki.alias, this.newName)
        : insert(wiki.addressEnd, `#${this.newName}`);
    const table = document.leafAt(name.start);
    return insert(wiki.addressEnd, `${table?.kind === "table" && !table.isTagged ? "\\|" : "|"}${this.newName}`);
  }

  private namesPlace({ address, file, heading }: WikiLink, name: Excerpt, from: string): boolean {
    const path = this.finder.find({ file: address, isWiki: true }, from);
    if (path === undefined) return false;
    const isHeading = heading !== undefined && touches(heading, name);
    return isHeading
      ? this.before.noteAt(path).document.outline.withWords(heading.text) !== undefined
      : touches(file, name);
  }

  /** The offset of the first `spell` or `like` field that would lead elsewhere. */
  private lostFieldLink(old: Note, after: IndexedManuscript): number | undefined {
    const note = after.noteAt(old.path);
    const links = after.linksIn(note);
    const isReshaped = note !== old && shapeOf(note) !== shapeOf(old);
    return this.before.linksIn(old).find((link, index) => {
      // No figures rest on a mention, and its link holds even where its sentence is no longer read.
      if (!link || old.blocks.at(index)?.isMention) return false;
      const isSpoilt = link.to === this.target && isReshaped;
      return isSpoilt || links[index]?.to !== this.counterpartOf(link.to, after);
    })?.name.start;
  }

  /** The offset of a foe, if some would no longer be this block, or one that is another creature would become it. */
  private lostFoe(old: Note, after: IndexedManuscript): number | undefined {
    const was = foesIn(old, this.target, this.before);
    const now = foesIn(after.noteAt(old.path), this.counterpartOf(this.target, after) as NoteBlock, after);
    if (was.length < now.length) return foeCalled(this.newName, old.blocks.all, this.before.viewFrom(old))?.name.start;
    const unchanged = was.find((foe) => foeRenamed(foe, this.name.text, this.newName).length === 0);
    return was.length > now.length ? (unchanged ?? was[0])?.name.start : undefined;
  }

  private counterpartOf(block: NoteBlock, after: IndexedManuscript): NoteBlock | undefined {
    return after.noteAt(block.path).blocks.all[indexOf(block, this.before.noteAt(block.path))];
  }

  /** The offset of the first link to a heading or to the block that would lead elsewhere. */
  private lostAnchor(old: Note, after: IndexedManuscript, edits: readonly Edit[]): number | undefined {
    const anchors = new Map(this.anchorsHome(after.noteAt(old.path)).map((each) => [each.fragment.start, each]));
    const moved = offsetMover(edits);
    const outline = after.noteAt(this.home.path).document.outline;
    const breaksWikiLinks = BREAKS_WIKI_LINK.test(this.newName);
    const spoilt = breaksWikiLinks ? this.nameEdits(old)[0]?.start : undefined;
    return (
      spoilt ??
      this.anchorsHome(old).find((was) => {
        const heading = headingOf(was, this.home.document.outline);
        if (was.isWiki && this.anchorEdits(was).some(({ text }) => BREAKS_WIKI_LINK.test(text))) return true;
        if (!heading) return false;
        const now = anchors.get(moved(was.fragment.start));
        const reached = now && headingOf(now, outline);
        return !reached || reached.anchor !== this.successors.get(heading)?.anchor;
      })?.fragment.start
    );
  }
}

function foesIn(note: Note, target: NoteBlock, manuscript: IndexedManuscript): Foe[] {
  return foesThatAre(target, note.blocks.all, manuscript.viewFrom(note));
}

/** A sentence may give a name with a "the" that it lacks, or leave its own outside the link. */
function withArticleAsIn(typed: string, oldName: string, newName: string): string {
  const [own = "", had, has] = [typed, oldName, newName].map((words) => /^the\s+/i.exec(words)?.[0]);
  if (!own === !had) return newName;
  return own && has ? newName : own + newName.slice(has?.length);
}

const places = new WeakMap<Note, Map<NoteBlock, number>>();

function indexOf(block: NoteBlock, note: Note): number {
  const indexes = places.get(note) ?? new Map(note.blocks.all.map((each, index) => [each, index]));
  places.set(note, indexes);
  return indexes.get(block) ?? -1;
}

/** All that a rename must leave as it is: the kinds of a note's blocks, and their labels. */
function shapeOf({ blocks }: Note): string {
  return JSON.stringify(blocks.all.map(({ kind, fields }) => [kind, fields.map(({ key }) => key)]));
}
