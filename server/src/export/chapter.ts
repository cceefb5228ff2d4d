import Slugger, { slug } from "github-slugger";
import type { Token } from "markdown-it";
import { withBoxes } from "../cards/boxes";
import { withCards } from "../cards/markdown-it-plugin";
import { isLeftAsItIs } from "../notes/block";
import { isHomebrewery } from "../notes/dialects/homebrewery";
import { type Env, metaOf } from "../notes/dialects/tokens";
import { readFrontMatter } from "../notes/front-matter";
import { flatMap } from "../notes/lists";
import { lineCounter } from "../notes/span";
import { plainSpaces } from "../notes/structure";
import { fold } from "../notes/words";
import type { Copy } from "./copy";
import type { Edition } from "./editions";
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

/** One note, parsed for the page. */
export interface Chapter {
  copy: Copy;
  /** Its own id on the page. Every id inside it starts with this and a hyphen. */
  id: string;
  /** Undefined for the players' boxes from a note that is not theirs. */
  title: string | undefined;
  /** Whether one of its own headings is its title. */
  showsTitle: boolean;
  /** Those of its parts. */
  headings: Heading[];
  /** For each name that a link may use, the id that it leads to. */
  anchors: Map<string, string>;
  /** With the cards. */
  tokens: Token[];
}

/** The `> ## ` of `> ## Door`. */
const LINE_MARKS = /^[\s>#*+\-\d.`~]{1,80}/gm;
/** `id="door"`, `name="door"`, or the ` ^door` that ends a paragraph. */
const OWN_ID = /\b(?:id|name)=["']([^"'<>\n]{1,100})["']|(\^[\w-]{1,81})[ \t]*\r?$/gm;

export function chapterOf(copy: Copy, id: string, edition: Edition): Chapter {
  const { text, analysis, names, saved, readAloud } = copy;
  const { end } = readFrontMatter(text);
  // Front matter is blanked, not cut, so that lines keep their numbers. A no-break space must not undo a heading.
  const body = text.slice(end).replace(LINE_MARKS, (opening) => plainSpaces(opening).replace(/^\uFEFF/, ""));
  const env: Env = { isHomebrewery: isHomebrewery(saved.document.text), shortensLinks: edition === "players" };
  const parsed = markdown.parse(text.slice(0, end).replace(/[^\r\n]/g, "") + body, { ...env });
  const headings = headingsIn(parsed);
  const opening = names && titleAmong(headings, parsed, names);
  const parts = headings.filter((each) => !each.isInner && each !== opening);
  // The title is the only heading of its rank.
  const isLowered = parts.some(({ level }) => level === 1);
  for (const heading of headings)
    setLevel(heading, heading === opening ? 1 : Math.min(6, heading.level + Number(isLowered)), parsed);

  const ownIds = Array.from(text.matchAll(OWN_ID), ([, attribute, block]) => attribute ?? block ?? "");
  const look = { fields: FIELDS, hasAsides: edition === "gm" };
  return {
    copy,
    id,
    title: opening?.text ?? names?.title ?? names?.file,
    showsTitle: opening !== undefined,
    headings: parts,
    anchors: new Map([
      ...blockAnchors(copy),
      ...[...headings.map((each) => each.id), ...ownIds].map((each) => [each, each] as const),
    ]),
    tokens: analysis
      ? withCards(parsed, analysis, look, analysis.document.visible.toString())
      : withBoxes(parsed, readAloud),
  };
}

function headingsIn(tokens: readonly Token[]): Heading[] {
  const slugger = new Slugger();
  let braces = 0;
  return flatMap(tokens, (token, index): Heading[] => {
    braces = Math.max(0, braces + (metaOf(token).braces ?? 0));
    if (token.type !== "heading_open") return [];
    const text = (tokens[index + 1]?.children ?? [])
      .map(({ type, content }) => (type === "html_inline" ? content.replace(/<[^<>]*>/g, "") : content))
      .join("")
      .trim();
    const id = slugger.slug(text);
    token.attrSet("id", id);
    const isInner = token.level > 0 || braces > 0 || text === "";
    return [{ level: Number(token.tag.slice(1)), text, line: token.map?.[0] ?? 0, id, isInner, index }];
  });
}

/** An opening heading is the title if it says what the note is called, or else if it is the note's only `#` one. */
function titleAmong(
  headings: readonly Heading[],
  tokens: readonly Token[],
  names: NonNullable<Copy["names"]>,
): Heading | undefined {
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

function blockAnchors({ analysis }: Copy): [name: string, id: string][] {
  const lineOf = lineCounter(analysis?.document.visible.toString() ?? "");
  return (analysis?.blocks ?? []).flatMap((block): [string, string][] =>
    block.name && !isLeftAsItIs(block) ? [[slug(block.name.text), `block-${lineOf(block.start)}`]] : [],
  );
}

/** The page's address for a place in a chapter. Undefined if it has no such place. */
export function addressIn({ id, anchors }: Chapter, fragment: string): string | undefined {
  const anchor = anchors.get(fragment) ?? anchors.get(slug(fragment));
  return anchor ? `#${id}-${anchor}` : undefined;
}
