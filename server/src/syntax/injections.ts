// Homebrewery's `{width:200px}`, which styles what stands before it.

import { excerpt, type Excerpt, matchesIn, type Span } from "../text/span";
import { codeSpansIn } from "./inline";
import { linksIn } from "./links";
import { isCode, isMarkdowns } from "./nodes";
import { startsLine } from "./prefixes";
import type { Cursor, Tree } from "./tree";

export const INJECTION = String.raw`\{(?!\{)[\w,#%.:=;/+()"' -]{1,300}\}`;
const ANY_INJECTION = new RegExp(String.raw`(?<!\{)${INJECTION}`, "g");
/** How far back a link or an emphasis may start, and how many spaces may follow it. */
const REACH = 2_000;
/** `**bold**` or `_italic_`, at the end of some text. */
const LAST_EMPHASIS = /(?<![*_])([*_]{1,3})(?![\s*_])(?:(?!\1)[^])+\1$/;

export interface Injection extends Span {
  /** Where that starts which it styles. Undefined if only plain words stand before it. */
  styledFrom: number | undefined;
  /** Where the paragraph or other leaf before it starts. */
  leafFrom: number;
}

/** Rules out most notes before `injectionsIn` needs their trees. */
export function hasInjection(text: string, counts: (style: string) => boolean): boolean {
  return matchesOf(text, counts).length > 0;
}

function matchesOf(text: string, counts: (style: string) => boolean): RegExpExecArray[] {
  return matchesIn(text, ANY_INJECTION).filter(([whole]) => counts(styleOf(whole)));
}

/** Those outside code whose style passes a test. */
export function injectionsIn(tree: Tree, counts: (style: string) => boolean): Injection[] {
  const { text } = tree;
  const elements = new Map(tree.elements.map(({ start, end }) => [end, start]));
  return matchesOf(text, counts).flatMap(({ 0: whole, index: start }): Injection | [] => {
    const from = Math.max(0, start - REACH);
    const before = excerpt(text.slice(from, start).trimEnd(), from);
    const [own, above] = [tree.leafAt(start), tree.leafAt(before.end - 1)];
    if (!own || !above || isCode(own.node) || isInCodeSpan(tree, own, start)) return [];
    const inline = linksIn(before).find(({ end }) => end === before.end)?.start ?? emphasisAtEndOf(before);
    const styledFrom = elements.get(before.end) ?? (startsLine(text, start) ? startOfBlock(above) : inline);
    const isImage = styledFrom !== undefined && text[styledFrom - 1] === "!" && text[styledFrom] === "[";
    return {
      start,
      end: start + whole.length,
      styledFrom: isImage ? styledFrom - 1 : styledFrom,
      leafFrom: above.node.start,
    };
  });
}

/** `{wide,color:"red"}` as CSS would have it. */
function styleOf(injection: string): string {
  return injection
    .slice(1, -1)
    .replace(/,(?![^()]*\))/g, ";")
    .replace(/["']/g, "");
}

function isInCodeSpan({ text }: Tree, { node }: Cursor, offset: number): boolean {
  const from = Math.max(node.start, offset - REACH);
  const near = excerpt(text.slice(from, Math.min(node.end, offset + REACH)), from);
  return codeSpansIn(near).some(({ start, end }) => start < offset && offset < end);
}

function emphasisAtEndOf({ text, start }: Excerpt): number | undefined {
  const index = LAST_EMPHASIS.exec(text)?.index;
  return index === undefined ? undefined : start + index;
}

/** A line by itself styles the whole list or quote above it. */
function startOfBlock({ node, parent }: Cursor): number {
  return parent?.parent && isMarkdowns(parent.node) ? startOfBlock(parent) : node.start;
}
