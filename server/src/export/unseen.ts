import type { Token } from "markdown-it";
import type { Note } from "../analysis/note";
import { BRACES_OPENING } from "../syntax/boxes";
import { changedToken, metaOf } from "../syntax/drawing/tokens";
import { elementsIn, escapeTag, RAW } from "../syntax/elements";
import { hasInjection, injectionsIn } from "../syntax/injections";
import { type Branch, isMarkdowns, isTagged } from "../syntax/nodes";
import { MAY_HAVE_TAG, RAW_OR_TEMPLATE } from "../syntax/prefilters";
import { startsLine } from "../syntax/prefixes";
import type { Tree } from "../syntax/tree";
import { flatMap } from "../text/lists";
import { type Edit, merged, replace, type Span } from "../text/span";
import { isElement } from "./sanitise";
import { hides, hidingSelectors, selectorsFor } from "./style-sheets";

/** Rules out most notes before any is parsed. */
const PREFILTER = new RegExp(String.raw`${RAW_OR_TEMPLATE}|hidden|style\s*=`, "i");
const STYLED_BRACES = new RegExp(`${BRACES_OPENING}:`);

/**
 * The edits, in order, that make a note fit to print. They cut out what its HTML or braces hide from a reader, and disarm
 * each tag that would swallow the text after it because it is never closed. `unclosed` gains the place of each tag
 * that hides the text after it for that reason. Only a book has what a style hides on some screens.
 */
export function editsForPrint(
  { document, blocks }: Note,
  readTree: () => Tree,
  unclosed: number[] = [],
  isForBook = false,
): Edit[] {
  const text = document.visible.toString();
  const injected = hasInjection(text, hides) ? injectedCuts(readTree(), isForBook) : [];
  if (!(MAY_HAVE_TAG.test(text) && PREFILTER.test(text)) && !STYLED_BRACES.test(text)) return merged(injected);
  const elements = readTree().elements.filter((element) => !isMarkdowns(element));
  const selectors = hidingSelectors(elements, text, isForBook);
  const edits = elements.flatMap((element) => {
    const isCut = isUnseen(element, selectors, text);
    if (isCut && !element.isClosed && text.slice(element.textStart, element.end).trim() !== "")
      unclosed.push(element.start);
    if (isCut) return [replace(element, "")];
    return RAW.has(element.mark) && !element.isClosed ? [disarmed(element)] : [];
  });

  // A fence is code, but a card shows the name and the values of one of ours as text.
  const values = blocks.all
    .filter(({ fenced }) => fenced)
    .flatMap(({ head, fields }) => [head, ...fields.map(({ value, lines }) => spanOver(value, lines.at(-1)?.value))]);
  for (const { start, end } of values) {
    for (const element of elementsIn(text.slice(start, end)).filter(isTagged))
      if (isUnseen(element, selectors, ""))
        edits.push({ start: start + element.start, end: start + element.end, text: "" });
  }
  return merged([...edits, ...injected]);
}

/** Where there is no telling what an injection hides, a book keeps the words before it, and the players' page does not. */
function injectedCuts(tree: Tree, isForBook: boolean): Edit[] {
  return injectionsIn(tree, hides).map(({ start, end, styledFrom, leafFrom }) =>
    replace({ start: styledFrom ?? (isForBook ? start : leafFrom), end }, ""),
  );
}

function spanOver(first: Span, last = first): Span {
  return { start: first.start, end: Math.max(first.end, last.end) };
}

function isUnseen(
  { mark: name, attributes, isClosed, start }: Branch,
  selectors: ReadonlySet<string>,
  text: string,
): boolean {
  if (name === "script" || name === "style") return isClosed;
  if (name === "template") return isClosed || startsLine(text, start);
  // `<the hidden door>` is a writer's placeholder.
  if (!isClosed && (!isElement(name) || RAW.has(name))) return false;

  return (
    attributes.has("hidden") ||
    hides(attributes.get("style") ?? "") ||
    selectorsFor(name, attributes).some((selector) => selectors.has(selector))
  );
}

/** A bare `<style>` shows as typed. One with attributes is meant as HTML, and is dropped. */
function disarmed({ attributes, start, textStart: end }: Branch): Edit {
  return attributes.size === 0 ? escapeTag({ start, end }) : replace({ start, end }, "");
}

/** Without the code that only another program can run. `tell` gets each such token, and its line. */
export function withoutUnrunnable(tokens: readonly Token[], tell: (token: Token, line: number) => void): Token[] {
  let line = 0;
  const isKept = (token: Token): boolean => {
    const { unrunnable } = metaOf(token);
    if (unrunnable) tell(token, line);
    return !unrunnable;
  };
  return flatMap(tokens, (token) => {
    line = token.map?.[0] ?? line;
    if (!isKept(token)) return [];
    const hasSome = token.children?.some((child) => metaOf(child).unrunnable);
    return hasSome ? changedToken(token, { children: token.children?.filter(isKept) }) : token;
  });
}
