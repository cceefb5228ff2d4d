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

/** One note, with what other chapters need to know of it. Its tokens are fifty times its size, and so are not kept. */
export interface Chapter {
  copy: Copy;
  edition: BookEdition;
  /** Its own id on the page. Every id inside it starts with this and a hyphen. */
  id: string;
  title: string;
  /** Whether one of its own headings is its title. */
  showsTitle: boolean;
  /** Those of its parts. */
  headings: Heading[];
  /** For each name that a link may use, the id that it leads to. */
  anchors: Map<string, string>;
}

/** `id="door"`, `name="door"`, or the ` ^door` that ends a paragraph. */
const OWN_ID = /\b(?:id|name)=["']([^"'<>\n]{1,100})["']|(\^[\w-]{1,81})[ \t]*\r?$/gm;

export function chapterOf(copy: Copy, id: string, edition: BookEdition): Chapter {
  const { headings, opening, parts, tokens } = parsed(copy, true);
  const pages = flatMap(tokens, (token) => metaOf(token).anchor ?? []);
  const ownIds = Array.from(copy.text.matchAll(OWN_ID), ([, attribute, block]) => attribute ?? block ?? "");
  return {
    copy,
    edition,
    id,
    title: opening?.text ?? copy.names.title ?? copy.names.file,
    showsTitle: opening !== undefined,
    headings: parts,
    anchors: new Map([
      ...blockAnchors(copy),
      ...[...headings.map((each) => each.id), ...ownIds, ...pages].map((each) => [each, each] as const),
    ]),
  };
}

/** With the cards of its `analysis`. */
export function tokensOf({ copy, edition }: Chapter, analysis: NoteAnalysis): Token[] {
  const look = { fields: FIELDS, hasAsides: edition === "gm" };
  return withCards(parsed(copy, false).tokens, analysis, look, analysis.document.visible.toString());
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

/** The page's address for a place in a chapter. Undefined if it has no such place. */
export function addressIn(
  { id, anchors, headings, title }: Chapter,
  fragment: string,
  within: readonly string[],
): string | undefined {
  const outline =
    within.length > 0
      ? [{ level: 1, text: title, id: "" }, ...headings].map((each) => ({ ...each, words: each.text }))
      : [];
  const anchor =
    headingAlong(outline, [...within, fragment])?.id || (anchors.get(fragment) ?? anchors.get(slug(fragment)));
  return anchor ? `#${id}-${anchor}` : undefined;
}
