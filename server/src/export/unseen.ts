import type { Note } from "../analysis/note";
import { type Element, elementsOf, RAW } from "../notes/html/elements";
import { attributesOf, type Tag, tagsIn, tagsInNote } from "../notes/html/tags";
import { type Edit, merged, replace, type Span } from "../text/span";
import { isElement } from "./sanitise";

/** Rules out most notes before any is parsed. */
const CUE = new RegExp(`<(?:template|${[...RAW].join("|")})|hidden|style\\s*=`, "i");
/** `display: none`, `visibility : hidden !important`, `opacity: 0` or `color: transparent` */
const HIDING_STYLE =
  /(?:^|;)\s*(?:display\s*:\s*none|(?:content-)?visibility\s*:\s*(?:hidden|collapse)|color\s*:\s*(?:transparent|#[\da-f]{3}0|#[\da-f]{6}00|rgba?\((?:[\d.%]+[\s,/]+){3}0(?:\.0+)?%?\s*\))|(?:opacity|font-size)\s*:\s*0(?:\.0+)?(?:[a-z]+|%)?)\s*(?:!\s*important\s*)?(?:;|$)/i;
const STYLE_COMMENT = /\/\*[^*]{0,500}\*\//g;
/** `.secret, #plot { display: none }` */
const STYLE_RULE = /(?<=^|[{}])([^{}]*)\{([^{}]*)(?=\})/g;
/** `@media screen { .print-only { display: none } }` */
const SCREEN_RULES = /@media\s+(?:only\s+)?screen[^{}@]*\{(?:[^{}]*\{[^{}]*\})*/gi;

/**
 * The edits, in order, that make a note fit to print. They cut out what its HTML hides from a reader, and disarm
 * each tag that would swallow the text after it because it is never closed.
 */
export function editsForPrint({ document, blocks }: Note): Edit[] {
  const text = document.visible.toString();
  if (!text.includes("<") || !CUE.test(text)) return [];
  const elements = elementsOf(tagsInNote(text), text.length);
  const selectors = hidingSelectors(elements, text);
  const edits = elements.flatMap((element) => {
    if (isUnseen(element, selectors)) return [replace(element, "")];
    return RAW.has(element.tag.name) && !element.isClosed ? [disarmed(element.tag)] : [];
  });

  // A fence is code, but a card shows the name and the values of one of ours as text.
  const values = blocks.all
    .filter(({ fenced }) => fenced)
    .flatMap(({ head, fields }) => [head, ...fields.map(({ value, lines }) => spanOver(value, lines.at(-1)?.value))]);
  for (const { start, end } of values) {
    for (const element of elementsOf(tagsIn(text.slice(start, end)), end - start))
      if (isUnseen(element, selectors))
        edits.push({ start: start + element.start, end: start + element.end, text: "" });
  }
  return merged(edits);
}

function spanOver(first: Span, last = first): Span {
  return { start: first.start, end: Math.max(first.end, last.end) };
}

function isUnseen({ tag, isClosed }: Element, selectors: ReadonlySet<string>): boolean {
  const { name, startsLine } = tag;
  if (name === "script" || name === "style") return isClosed;
  if (name === "template") return isClosed || startsLine;
  // `<the hidden door>` is a writer's placeholder.
  if (!isClosed && (!isElement(name) || RAW.has(name))) return false;
  const attributes = attributesOf(tag);
  return (
    attributes.has("hidden") ||
    hides(attributes.get("style") ?? "") ||
    selectorsFor(name, attributes).some((selector) => selectors.has(selector))
  );
}

export function hides(style: string): boolean {
  return HIDING_STYLE.test(style.replace(STYLE_COMMENT, ""));
}

/** The plain selectors that would pick an element. */
export function selectorsFor(name: string, attributes: ReadonlyMap<string, string>): string[] {
  const classes = (attributes.get("class") ?? "").split(/\s+/).map((each) => `.${each}`);
  return [name, ...[...classes, `#${attributes.get("id") ?? ""}`].flatMap((each) => [each, name + each])];
}

/** Those that the note's own style sheets hide on paper. The sheets are dropped, so nothing else would. */
function hidingSelectors(elements: readonly Element[], text: string): Set<string> {
  const selectors = new Set<string>();
  for (const { tag, end } of elements.filter(({ tag, isClosed }) => tag.name === "style" && isClosed)) {
    for (const { picks, style } of rulesIn(text.slice(tag.end, end).replace(SCREEN_RULES, ""))) {
      const action = hides(style) ? "add" : /\bdisplay\s*:/i.test(style) ? "delete" : undefined;
      if (action) for (const selector of picks) selectors[action](selector);
    }
  }
  return selectors;
}

/** Those of a style sheet, each with its selectors. */
export function rulesIn(sheet: string): { picks: string[]; style: string }[] {
  return Array.from(sheet.replace(STYLE_COMMENT, "").matchAll(STYLE_RULE), ([, picks = "", style = ""]) => ({
    picks: picks.split(",").map((each) => each.trim()),
    style,
  }));
}

/** A bare `<style>` shows as typed. One with attributes is meant as HTML, and is dropped. */
function disarmed(tag: Tag): Edit {
  return tag.attributes.trim() === "" ? { start: tag.start, end: tag.start + 1, text: "&lt;" } : replace(tag, "");
}
