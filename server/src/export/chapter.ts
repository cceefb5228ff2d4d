import Slugger, { slug } from "github-slugger";
import type { Token } from "markdown-it";
import type { NoteAnalysis } from "../analysis/findings";
import { fileNameOf } from "../campaign/files";
import { withoutComments } from "../notes/comments";
import { readFrontMatter } from "../notes/front-matter";
import { plainSpaces } from "../notes/structure";
import { markdown } from "./markdown";

export interface Heading {
  level: number;
  text: string;
  line: number;
  id: string;
}

/** One note, parsed for the page. */
export interface Chapter {
  analysis: NoteAnalysis;
  /** Its own id on the page. Every id inside it starts with this and a hyphen. */
  id: string;
  title: string;
  /** It opens with no heading, so its file's name stands in for one. */
  isUntitled: boolean;
  headings: Heading[];
  /** The ids that a link may name. */
  anchors: Set<string>;
  tokens: Token[];
}

/** The `> ## ` of `> ## Door`. */
const LINE_MARKS = /^[\s>#*+\-\d.`~]{1,80}/gm;
/** `id="door"` or `name="door"` */
const ID_ATTRIBUTE = /\b(?:id|name)=["']([^"'<>\n]{1,100})["']/g;

export function chapterOf(analysis: NoteAnalysis, index: number): Chapter {
  const { path } = analysis.note;
  const text = withoutComments(analysis.document);
  const { end } = readFrontMatter(text);
  // Front matter is blanked, not cut, so that lines keep their numbers. A no-break space must not undo a heading.
  const body = text.slice(end).replace(LINE_MARKS, (opening) => plainSpaces(opening).replace(/^\uFEFF/, ""));
  const tokens = markdown.parse(text.slice(0, end).replace(/[^\r\n]/g, "") + body, {});
  const slugger = new Slugger();
  const headings = tokens.flatMap((token, at): Heading[] => {
    if (token.type !== "heading_open") return [];
    const words = (tokens[at + 1]?.children ?? [])
      .map(({ type, content }) => (type === "html_inline" ? content.replace(/<[^<>]*>/g, "") : content))
      .join("")
      .trim();
    const id = slugger.slug(words);
    token.attrSet("id", id);
    return [{ level: Number(token.tag.slice(1)), text: words, line: token.map?.[0] ?? 0, id }];
  });
  const ownIds = Array.from(text.matchAll(ID_ATTRIBUTE), (match) => match[1] as string);
  const isUntitled = headings[0]?.level !== 1 || !headings[0].text;
  const title = isUntitled ? fileNameOf(path).replace(/\.\w+$/, "") : (headings[0]?.text ?? "");
  return {
    analysis,
    id: `note-${index + 1}`,
    title,
    isUntitled,
    headings,
    anchors: new Set([...headings.map(({ id }) => id), ...ownIds]),
    tokens,
  };
}

/** `fn1` or `fnref1:2` */
const FOOTNOTE_ID = /^fn(?:ref)?\d+(?::\d+)?$/;

/** The page's address for a chapter, or for a place in it if that can be found. */
export function addressOf(chapter: Chapter, fragment = ""): string {
  const anchor = [fragment, slug(fragment)].find((each) => chapter.anchors.has(each) || FOOTNOTE_ID.test(each));
  return `#${chapter.id}${anchor ? `-${anchor}` : ""}`;
}
