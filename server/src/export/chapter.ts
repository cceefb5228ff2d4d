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
import { headingAlong } from "../syntax/outline";
import { flatMap } from "../text/lists";
import { lineCounter } from "../text/span";
import { fold } from "../text/words";
import type { Copy } from "./copy";
import type { BookEdition } from "./editions";
import { withinLimits } from "./limits";
import type { Log } from "./log";
import { FIELDS, markdown } from "./markdown";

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
  /** The ids within it that a link may name. */
  ids: Set<string>;
}

/** One note of a book. Its tokens are fifty times its size, and so are not kept. */
export class Chapter {
  readonly edition: BookEdition;
  /** For each named block, by its slug, its id. */
  readonly blockIds: Map<string, string>;
  /** Its note, as the writer knows it. */
  readonly place: string;
  private known: Outline | undefined;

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

  /** The page's address for a place in it, under the headings `within`. Undefined if it has no such place. */
  addressOf(fragment: string, within: readonly string[]): string | undefined {
    const { title, headings, ids } = this.outline;
    const outline =
      within.length > 0
        ? [{ level: 1, text: title, id: "" }, ...headings].map((each) => ({ ...each, words: each.text }))
        : [];
    const idOf = (name: string): string | undefined => (ids.has(name) ? name : this.blockIds.get(name));
    const anchor = headingAlong(outline, [...within, fragment])?.id || (idOf(fragment) ?? idOf(slug(fragment)));
    return anchor ? `#${this.id}-${anchor}` : undefined;
  }

  private parse(isOutline: boolean): Parsed {
    return withinLimits(this.place, () => parsed(this.copy, isOutline));
  }
}

/** `id="door"`, `name="door"`, or the ` ^door` that ends a paragraph. */
const OWN_ID = /\b(?:id|name)=["']([^"'<>\n]{1,100})["']|(\^[\w-]{1,81})[ \t]*\r?$/gm;

function outlineOf({ headings, opening, parts, tokens }: Parsed, { text, names }: Copy): Outline {
  const pages = flatMap(tokens, (token) => metaOf(token).anchor ?? []);
  const ownIds = Array.from(text.matchAll(OWN_ID), ([, attribute, block]) => attribute ?? block ?? "");
  // A piece of the parsed text would keep all of it in memory, so the words are copied.
  return structuredClone({
    title: opening?.text ?? names.title ?? names.file.replaceAll("_", " "),
    showsTitle: opening !== undefined,
    headings: parts,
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
    const id = slugger.slug(text);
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
