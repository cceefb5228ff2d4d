import Slugger, { slug } from "github-slugger";
import type { Token } from "markdown-it";
import type { NoteAnalysis } from "../analysis/findings";
import { withCards } from "../cards/markdown-it-plugin";
import { isLeftAsItIs } from "../notes/block";
import { isHomebrewery } from "../syntax/drawing/homebrewery";
import { withPlainMarks } from "../syntax/drawing/notes";
import { type Env, metaOf } from "../syntax/drawing/tokens";
import { readFrontMatter } from "../syntax/front-matter";
import { withoutTags } from "../syntax/inline";
import { plainSpaces } from "../syntax/line-state";
import { Outline as Headings } from "../syntax/outline";
import { flatMap } from "../text/lists";
import { lineCounter } from "../text/span";
import { fold } from "../text/words";
import type { Copy } from "./copy";
import type { BookEdition } from "./editions";
import { withinLimits } from "./limits";
import type { Log } from "./log";
import { FIELDS, markdown } from "./markdown";
import { type BlockId, blockIdsIn, placeNamed } from "./places";
import type { Target } from "./target";

export interface Heading {
  level: number;
  text: string;
  line: number;
  id: string;
  /** It is in a box, a quote or a list, and so heads no part of the chapter. */
  isInner: boolean;
  /** Where its opening is among the parsed tokens. */
  index: number;
}

/** What other chapters need to know of one. */
interface Outline {
  title: string;
  /** Whether one of its own headings is its title. */
  showsTitle: boolean;
  /** Those of its parts. */
  headings: Heading[];
  /** Those, its title and the ones in its boxes. */
  everyHeading: Heading[];
  /** The ids of its headings, its HTML and its pages. */
  ids: Set<string>;
  carets: Map<string, BlockId>;
}

/** One note of a book. Its tokens are fifty times its size, and so are not kept. */
export class Chapter {
  readonly edition: BookEdition;
  /** For each named block, by its slug, its id. */
  readonly blockIds: Map<string, string>;
  /** Its note, as the writer knows it. */
  readonly place: string;
  private known: Outline | undefined;
  private byWords: Headings | undefined;

  constructor(
    readonly copy: Copy,
    /** Its own id on the page. Every id inside it starts with this and a hyphen. */
    readonly id: string,
    { edition, log }: { edition: BookEdition; log: Log },
  ) {
    this.edition = edition;
    this.place = log.placeOf(copy.saved.path);
    this.blockIds = new Map(blockAnchors(copy));
  }

  /** Setting a chapter finds this too, so it costs a parse of its own only if it is asked for before that. */
  get outline(): Outline {
    return (this.known ??= outlineOf(this.parse(true), this.copy));
  }

  /** With the cards of its `analysis`. */
  tokensWith(analysis: NoteAnalysis): Token[] {
    const whole = this.parse(false);
    this.known ??= outlineOf(whole, this.copy);
    const look = { fields: FIELDS, hasAsides: this.edition === "gm" };
    return withCards(whole.tokens, analysis, look, analysis.document.visible.toString());
  }

  /** The page's address for a place in it. Undefined if it has no such place. */
  addressOf(target: Target): string | undefined {
    const { fragment = "", within } = target;
    const { everyHeading, ids, carets } = this.outline;
    const idOf = (name: string): string | undefined => (ids.has(name) ? name : this.blockIds.get(name));
    const isId = within.length === 0 && ids.has(fragment);
    const place = isId ? undefined : placeNamed(target, () => this.headings(), carets);
    const found = place && ("id" in place ? place : everyHeading[place.start]);
    const anchor = found?.id ?? (fragment.startsWith("^") ? undefined : (idOf(fragment) ?? idOf(slug(fragment))));
    return anchor ? `#${this.id}-${anchor}` : undefined;
  }

  /** Each starts at its index in `everyHeading`. */
  private headings(): Headings {
    const all = this.outline.everyHeading;
    return (this.byWords ??= new Headings(
      all.map(({ level, text }, start) => ({ start, level, typed: text })),
      all.length,
    ));
  }

  private parse(isOutline: boolean): Parsed {
    return withinLimits(this.place, () => parsed(this.copy, isOutline));
  }
}

/** `id="door"` or `name="door"` */
const OWN_ID = /\b(?:id|name)=["']([^"'<>\n]{1,100})["']/g;

function outlineOf({ headings, opening, parts, tokens }: Parsed, { text, names }: Copy): Outline {
  const pages = flatMap(tokens, (token) => metaOf(token).anchor ?? []);
  const ownIds = Array.from(text.matchAll(OWN_ID), ([, id = ""]) => id);
  // A piece of the parsed text would keep all of it in memory, so the words are copied.
  return structuredClone({
    title: opening?.text ?? names.title ?? names.file.replaceAll("_", " "),
    showsTitle: opening !== undefined,
    headings: parts,
    everyHeading: headings,
    carets: blockIdsIn(text),
    ids: new Set([...headings.map(({ id }) => id), ...ownIds, ...pages]),
  });
}

interface Parsed {
  tokens: Token[];
  headings: Heading[];
  /** The heading that is its title. */
  opening: Heading | undefined;
  parts: Heading[];
}

function parsed({ text, names, saved }: Copy, isOutline: boolean): Parsed {
  const { end } = readFrontMatter(text);
  // Front matter is blanked, not cut, so that lines keep their numbers.
  const body = withPlainMarks(text.slice(end));
  const env: Env = {
    isHomebrewery: isHomebrewery(saved.document.text),
    frontMatter: text.slice(0, end),
    noteName: names.file,
    isOutline,
  };
  const tokens = markdown.parse(text.slice(0, end).replace(/[^\r\n]/g, "") + body, { ...env });
  const headings = headingsIn(tokens);
  const opening = titleAmong(headings, tokens, names);
  const parts = headings.filter((each) => !each.isInner && each !== opening);
  // The title is the only heading of its rank.
  const isLowered = parts.some(({ level }) => level === 1);
  for (const heading of headings)
    setLevel(heading, heading === opening ? 1 : Math.min(6, heading.level + Number(isLowered)), tokens);
  return { tokens, headings, opening, parts };
}

function headingsIn(tokens: readonly Token[]): Heading[] {
  const slugger = new Slugger();
  let braces = 0;
  return flatMap(tokens, (token, index): Heading[] => {
    braces = Math.max(0, braces + (metaOf(token).braces ?? 0));
    if (token.type !== "heading_open") return [];
    const text = (tokens[index + 1]?.children ?? [])
      .filter((child) => !metaOf(child).unrunnable)
      .map(({ type, content }) => (type === "html_inline" ? withoutTags(content) : content))
      .join("")
      .trim();
    const id = slugger.slug(plainSpaces(text));
    token.attrSet("id", id);
    const isInner = token.level > 0 || braces > 0 || text === "";
    return [{ level: Number(token.tag.slice(1)), text, line: token.map?.[0] ?? 0, id, isInner, index }];
  });
}

/** An opening heading is the title if it says what the note is called, or else if it is the note's only `#` one. */
function titleAmong(headings: readonly Heading[], tokens: readonly Token[], names: Copy["names"]): Heading | undefined {
  const [first, ...rest] = headings;
  const hasWords = ({ children }: Token): boolean =>
    children?.some(({ type, content }) => type === "text" && content.trim() !== "") ?? false;
  if (!first?.text || first.isInner || tokens.slice(0, first.index).some(hasWords)) return undefined;
  if (fold(first.text) === fold(names.title ?? names.file)) return first;
  const isLone = first.level === 1 && !rest.some(({ level, isInner }) => level === 1 && !isInner);
  return isLone && names.title === undefined ? first : undefined;
}

function setLevel(heading: Heading, level: number, tokens: readonly Token[]): void {
  heading.level = level;
  for (const index of [heading.index, heading.index + 2]) (tokens[index] as Token).tag = `h${level}`;
}

function blockAnchors({ worked }: Copy): [name: string, id: string][] {
  const lineOf = lineCounter(worked.note.document.visible.toString());
  return worked.note.blocks.all.flatMap((block): [string, string][] =>
    block.name && !isLeftAsItIs(block) ? [[slug(block.name.text), `block-${lineOf(block.start)}`]] : [],
  );
}
