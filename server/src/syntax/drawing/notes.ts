import { footnote } from "@mdit/plugin-footnote";
import type { MarkdownIt, StateCore } from "markdown-it";
import { linesBefore } from "../../text/change";
import { applyEdits, replace } from "../../text/span";
import { findComments, type HoldsText } from "../comment-scanner";
import { plainSpaces } from "../line-state";
import { SINGLE_TICK_CODE } from "../patterns";
import { homebrewery } from "./homebrewery";
import { obsidian } from "./obsidian";
import { pluginCode } from "./plugin-code";
import { wholeRows } from "./tables";
import { wikiLinks, type WikiTargets } from "./wiki-links";

/** Teaches a markdown-it what notes have beyond markdown. The preview and the printed page both use it. */
export function drawNotes(markdown: MarkdownIt, targets: WikiTargets): void {
  markdown.use(footnote).use(wikiLinks, targets).use(obsidian).use(pluginCode).use(wholeRows).use(homebrewery);
}

/**
 * Leaves out each `%%comment%%` that is closed, for a markdown-it that is given notes as they were saved. Tokens keep
 * those lines, and the text is put back for later rules.
 */
export function hideComments(markdown: MarkdownIt, holdsText: HoldsText): void {
  const cuts = new WeakMap<StateCore, { saved: string; lineOf: (line: number) => number }>();
  markdown.core.ruler.before("block", "wardwright_cut_comments", (state) => {
    const { src: saved, inlineMode } = state;
    if (inlineMode || !saved.includes("%%")) return;
    const edits = findComments(saved, holdsText)
      .filter(({ start, end, unclosed }) => !unclosed && saved.slice(start, end).includes("%%"))
      .map((comment) => replace(comment, comment.kept));
    state.src = applyEdits(saved, edits);
    cuts.set(state, { saved, lineOf: linesBefore(saved, edits, state.src) });
  });
  markdown.core.ruler.before("inline", "wardwright_saved_lines", (state) => {
    const { saved, lineOf } = cuts.get(state) ?? {};
    if (saved === undefined || !lineOf) return;
    state.src = saved;
    for (const token of state.tokens)
      token.map &&= [lineOf(token.map[0]), lineOf(Math.max(token.map[0], token.map[1] - 1)) + 1];
  });
}

/** The line break before `**Range:** touch` or `**Range** touch`. */
const BREAK_BEFORE_LABEL =
  /(?<!<br ?\/?>[ \t]{0,9})\n(?=[*_]{0,2}\p{Lu}[\p{L} ]{1,24}[*_]{0,2}:|\*\*\p{Lu}[\p{L} ]{1,24}\*\* [^a-z])/gu;

/** Lines that each start with a label are a list of fields, and must not run together on paper. */
export function labelledLines(state: StateCore): void {
  for (const token of state.tokens)
    if (token.type === "inline") token.content = token.content.replace(BREAK_BEFORE_LABEL, "  \n");
}

/** The `> ## ` of `> ## Door`. */
const LINE_MARKS = /^[\s>#*+\-\d.`~]{1,80}/gm;

/** So that a no-break space does not undo a heading, a quote or a fence. */
export function withPlainMarks(text: string): string {
  return text.replace(LINE_MARKS, (opening) => plainSpaces(opening).replace(/^\uFEFF/, ""));
}

const CODE_OR_TIMES = new RegExp(String.raw`${SINGLE_TICK_CODE}|(?<=[\d)])\*(?=[\d(])`, "g");

/** In `2*3*4` or `1d6*10` a star is a times sign. */
export function withTimesEscaped(text: string): string {
  return text.replace(CODE_OR_TIMES, (found) => (found === "*" ? "\\*" : found));
}
