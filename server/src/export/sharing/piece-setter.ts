import type { Env, Token } from "markdown-it";
import { type Note, readNote } from "../../analysis/note";
import { escapeHtml } from "../../cards/html";
import type { PlayersBox } from "../../notes/audience/boxes";
import { isGmWork, speechStartIn } from "../../notes/audience/words";
import { isPrivate, switchIn, titleIn, unreadPrivacyIn } from "../../notes/note-settings";
import { withShortLinesKept } from "../../syntax/drawing/obsidian";
import { noteNameOf } from "../../text/paths";
import { applyEdits, lineAt, overlapping, type Span } from "../../text/span";
import { quote, shorten } from "../../text/words";
import { targetOf } from "../addresses";
import { isEmbed, Trail } from "../embeds";
import { Finder } from "../finder";
import { footnotesNamedIn, looseFootnotes } from "../footnotes";
import type { Log } from "../log";
import { markdown } from "../markdown";
import { Places } from "../places";
import type { Addresses } from "../sanitise";
import { isInCampaigns, reasonToLeaveOut, type Scope, sourcesOf } from "../scope";
import type { Target } from "../target";
import { hashOf } from "./hash";
import { bytesAt, type Picture, pictureOf } from "./pictures";
import { type Piece, placer } from "./piece";
import { asBoxTitle, hasContent, plainHtml, withHeading, withPlainSpacing } from "./plain-html";
import { wordsOf } from "./plain-words";
import { Source } from "./source";
import { cutOfTitle, forPlayers } from "./tokens";

/** What a piece gathers while it is set. */
type Gathered = Pick<Piece, "cuts" | "doubts"> & { pictures: Map<string, Picture & { name: string }> };

/** Makes the players' pieces of notes. */
export class PieceSetter {
  private readonly finder: Finder;
  private readonly trail = new Trail();
  private readonly embedded = new Map<string, { source: Source; places: Places } | undefined>();
  private readonly references = new WeakMap<Source, Env["references"]>();

  constructor(
    private readonly scope: Scope,
    /** By path and size. */
    private readonly pictures = new Map<string, Picture>(),
  ) {
    this.finder = new Finder(sourcesOf(scope), true);
  }

  /** In order. One with nothing to print is none, and the log says why. */
  *piecesOf(source: Source, log: Log): Generator<Piece> {
    const { whole, note, unclosed } = source;
    const placeOf = placer(note);

    for (const box of whole ? [undefined] : source.boxes) {
      const span = box ?? (whole as Span);
      const gathered: Gathered = { cuts: [], doubts: [], pictures: new Map() };
      const html = this.trail.start(note.path, () =>
        box ? this.boxHtml(source, box, gathered) : this.noteHtml(source, gathered),
      );
      if (!hasContent(html)) {
        for (const { reason, words } of gathered.cuts.slice(0, 1))
          log.add(
            note.path,
            placeOf(span).lines[0],
            `nothing is left of this for the players. Left out (${reason}): ${quote(words)}`,
          );
        continue;
      }
      if (unclosed && unclosed.start < span.end)
        gathered.doubts.push({
          reason: "a mark that is never closed, so there is no telling where the GM's text ends",
          words: unclosed.text,
        });
      const kind = box?.audience ?? "note";
      const { cuts, doubts, pictures } = gathered;
      yield {
        ...placeOf(box ?? { start: 0, end: span.end }),
        ...(!box && { under: "" }),
        hash: hashOf(`${kind}\n${withPlainSpacing(html)}`),
        kind,
        html,
        words: wordsOf(html, (hash) => describe(pictures.get(hash))),
        pictures: [...pictures.values()],
        cuts,
        doubts,
      };
    }
  }

  private noteHtml(source: Source, gathered: Gathered): string {
    const html = this.htmlOf(source, source.whole as Span, 0, gathered);
    if (source.doubtfulTitle)
      gathered.doubts.push({ reason: "a title that may be a mark for the GM", words: source.doubtfulTitle.words });
    return withHeading(html, () => escapeHtml(this.titleOf(source.note, gathered)));
  }

  /** What is left of the title in its front matter, once that is read as a note of its own. */
  private titleOf({ path, document }: Note, { cuts, doubts }: Gathered): string {
    const title = titleIn(document);
    if (title === undefined) return "";
    const { config } = this.scope.workspace.campaignOf(path);
    const [source, whole] = [new Source(readNote(path, title, config), config), { start: 0, end: title.length }];
    for (const cut of source.cutsIn(whole)) cuts.push(cut);
    for (const { reason, words } of source.doubtsIn(whole)) doubts.push({ reason, words });
    return source.textOf(whole, 0).trim();
  }

  private boxHtml(source: Source, box: PlayersBox, gathered: Gathered): string {
    const { audience, title, textStart, innerEnd, quoteDepth: depth, runOnAt } = box;
    const body = this.htmlOf(source, { start: textStart, end: innerEnd }, depth, gathered, withShortLinesKept);
    const start =
      title && audience === "read-aloud" ? title.start + speechStartIn(title.text, body !== "") : title?.start;
    const lead = title && start !== undefined ? this.htmlOf(source, { start, end: title.end }, 0, gathered) : "";
    if (title && start === title.end) gathered.cuts.unshift(...cutOfTitle(title.text));
    if (runOnAt !== undefined)
      gathered.cuts.push({
        reason: "a line that runs on under the box with no “>”",
        words: source.wordsAt(lineAt(source.tree.text, runOnAt)),
      });
    const opening = audience === "handout" ? asBoxTitle(lead) : lead;
    return `<div class="${audience}">${opening}${body}</div>`;
  }

  private htmlOf(
    source: Source,
    span: Span,
    depth: number,
    gathered: Gathered,
    prepare = (text: string): string => text,
  ): string {
    const { readAloud } = source;
    for (const cut of source.cutsIn(span)) gathered.cuts.push(cut);
    for (const doubt of source.doubtsIn(span)) gathered.doubts.push(doubt);
    const text = withFootnotes(prepare(source.textOf(span, depth)), source, span, gathered);
    if (text.trim() === "") return "";
    const env = {
      isHomebrewery: source.isHomebrewery,
      shortensLinks: true,
      // Any name has it set as for print. The note's own is not for the players.
      noteName: "",
      references: Object.create(this.referencesOf(source) ?? null) as Env["references"],
    };
    const inline = (typed: string): Token[] => markdown.parseInline(typed, { ...env });
    const tokens = forPlayers(markdown.parse(text, env), readAloud, inline, gathered.cuts);
    const html = markdown.renderer.render(tokens, markdown.options, {});
    return plainHtml(html, readAloud, (src) => this.image(src, source, gathered)).trim();
  }

  private referencesOf(source: Source): Env["references"] {
    if (!this.references.has(source)) {
      const env: Env = {};
      markdown.parse(source.definitions.references.join("\n\n"), env);
      this.references.set(source, env.references);
    }
    return this.references.get(source);
  }

  private image(src: string, from: Source, gathered: Gathered): ReturnType<Addresses["image"]> {
    const target = targetOf(src);
    if (target && isEmbed(target)) return { html: this.embed(target, from, gathered) };
    const isInline = /^data:/i.test(src);
    const name = isInline ? "pasted in" : shorten(target?.file ?? src, 120);
    try {
      const path = isInline ? undefined : this.finder.image(target, from.note.path).path;
      const picture = path === undefined ? pictureOf(name, () => bytesAt(src)) : this.pictureAt(path);
      gathered.pictures.set(picture.hash, { ...picture, name: path === undefined ? name : this.scope.nameOf(path) });
      return { src: `data:,${picture.hash}` };
    } catch (error) {
      gathered.cuts.push({ reason: `an image, since ${(error as Error).message}`, words: name });
      return { html: "" };
    }
  }

  private pictureAt(path: string): Picture {
    const { files, nameOf } = this.scope;
    const key = `${path}:${files.sizeOf(path)}`;
    const picture = this.pictures.get(key) ?? pictureOf(nameOf(path), () => files.readBytes(path));
    this.pictures.set(key, picture);
    return picture;
  }

  /** Where what it names has boxes for the players, it brings only those. */
  private embed(target: Target, from: Source, gathered: Gathered): string {
    const path = this.finder.note(target, from.note.path);
    const { source, places } = (path !== undefined && this.embeddedAt(path)) || {};
    const span = places?.named(target);
    const set = (source: Source, span: Span): string => {
      const boxes = source.whole ? [] : overlapping(source.boxes, span);
      return boxes.length > 0
        ? boxes.map((box) => this.boxHtml(source, box, gathered)).join("")
        : this.htmlOf(source, span, 0, gathered);
    };
    const outcome =
      source && span
        ? this.trail.embed(source.note.path, target, () => set(source, span))
        : { reason: "there is no such note or place that they may have" };
    if ("html" in outcome) return outcome.html;
    gathered.cuts.push({ reason: `an embed, since ${outcome.reason}`, words: shorten(target.typed, 120) });
    return "";
  }

  private embeddedAt(path: string): { source: Source; places: Places } | undefined {
    const { scope, embedded } = this;
    if (!embedded.has(path)) {
      const note = isInCampaigns(path, scope) ? scope.workspace.noteAt(path) : undefined;
      const source =
        note &&
        !reasonToLeaveOut(note, scope) &&
        !isOnlyForGm(note) &&
        new Source(note, scope.workspace.campaignOf(path).config);
      embedded.set(path, source ? { source, places: new Places(source.note.document) } : undefined);
    }
    return embedded.get(path);
  }
}

/** By its front matter or its name. */
export function isOnlyForGm({ document, path }: Note): boolean {
  const said = switchIn(document, "players");
  const isUnread = unreadPrivacyIn(document, "players") !== undefined;
  return isUnread || isPrivate(document) || said === false || (!said && isGmWork(noteNameOf(path)));
}

function describe({ name, words }: Pick<Picture, "words"> & { name: string } = { name: "", words: "" }): string {
  return `[Image ${name}${words && `, with the words: ${words}`}]`;
}

/** With those that are written elsewhere in its note, and without the marks of any that the players can't have. */
function withFootnotes(text: string, source: Source, { start, end }: Span, { cuts, doubts }: Gathered): string {
  if (!text.includes("[^")) return text;
  const [texts, names] = [[text], footnotesNamedIn(text)];
  for (const name of names) {
    const footnote = source.definitions.footnotes.get(name);
    if (!footnote || (footnote.start >= start && footnote.start < end)) continue;
    doubts.push({ reason: "a footnote that is written outside it", words: source.wordsAt(footnote) });
    for (const cut of source.cutsIn(footnote)) cuts.push(cut);
    texts.push(source.textOf(footnote, footnote.quoteDepth));
    for (const inner of footnotesNamedIn(texts.at(-1) as string)) names.add(inner);
  }
  const whole = texts.join("\n\n");
  return applyEdits(whole, looseFootnotes(whole));
}
