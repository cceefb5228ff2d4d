import { footnote } from "@mdit/plugin-footnote";
import type { MarkdownIt, StateCore, StateInline } from "markdown-it";
import { linesBefore } from "../../text/change";
import { applyEdits, replace } from "../../text/span";
import { findComments, type HoldsText } from "../comment-scanner";
import { plainSpaces } from "../line-state";
import { homebrewery } from "./homebrewery";
import { obsidian, SOFT_BREAK } from "./obsidian";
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
const BREAK_BEFORE_LABEL = new RegExp(
  String.raw`${SOFT_BREAK}(?=[*_]{0,2}\p{Lu}[\p{L} ]{1,24}[*_]{0,2}:|\*\*\p{Lu}[\p{L} ]{1,24}\*\* [^a-z])(?<!<br ?\/?>[ \t]{0,9}\n)`,
  "gu",
);

/** Lines that each start with a label are a list of fields, and must not run together on paper. */
export function labelledLines(state: StateCore): void {
  for (const token of state.tokens)
    if (token.type === "inline") token.content = token.content.replace(BREAK_BEFORE_LABEL, "  \n");
}

/** The `> ## ` of `> ## Door`, or an unusual space beside some markup. */
const MARKS_AND_SPACES = /^[\s>#*+\-\d.`~]{1,80}|[^\S \t\r\n](?:(?<=[:=#>*_|[\]{}`-].)|(?=::|[\^|[\]{}]))/gm;

/** So that a no-break space undoes no markup. One between words stays. */
export function withPlainMarks(text: string): string {
  return text.replace(MARKS_AND_SPACES, (found) => plainSpaces(found).replace(/^\uFEFF/, ""));
}

const TIMES = /(?<=[\d)])\*(?=[\d(])/y;

/** In `2*3*4` or `1d6*10` a star is a times sign. */
export function timesSigns(markdown: MarkdownIt): void {
  markdown.inline.ruler.before("emphasis", "wardwright_times", (state: StateInline, silent: boolean): boolean => {
    if (state.src[state.pos] !== "*") return false;
    TIMES.lastIndex = state.pos;
    if (!TIMES.test(state.src)) return false;
    if (!silent) state.pending += "*";
    state.pos++;
    return true;
  });
}
