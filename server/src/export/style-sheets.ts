import type { Branch } from "../syntax/nodes";

// What a note's styles hide.

/** `display: none`, `visibility : hidden !important`, `opacity: 0` or `color: transparent` */
const HIDING_STYLE =
  /(?:^|;)\s*(?:display\s*:\s*none|(?:content-)?visibility\s*:\s*(?:hidden|collapse)|color\s*:\s*(?:transparent|#[\da-f]{3}0|#[\da-f]{6}00|rgba?\((?:[\d.%]+[\s,/]+){3}0(?:\.0+)?%?\s*\))|(?:opacity|font-size)\s*:\s*0(?:\.0+)?(?:[a-z]+|%)?)\s*(?:!\s*important\s*)?(?:;|$)/i;
const STYLE_COMMENT = /\/\*[^*]{0,500}\*\//g;
/** `.secret, #plot { display: none }` */
const STYLE_RULE = /(?<=^|[{}])([^{}]*)\{([^{}]*)(?=\})/g;
/** `@media screen { .print-only { display: none } }` */
const SCREEN_RULES = /@media\s+(?:only\s+)?screen[^{}@]*\{(?:[^{}]*\{[^{}]*\})*/gi;

export function hides(style: string): boolean {
  return HIDING_STYLE.test(style.replace(STYLE_COMMENT, ""));
}

/** The plain selectors that would pick an element. */
export function selectorsFor(name: string, attributes: ReadonlyMap<string, string>): string[] {
  const classes = (attributes.get("class") ?? "").split(/\s+/).map((each) => `.${each}`);
  return [name, ...[...classes, `#${attributes.get("id") ?? ""}`].flatMap((each) => [each, name + each])];
}

/** Those that the note's own style sheets hide on paper. The sheets are dropped, so nothing else would. */
export function hidingSelectors(elements: readonly Branch[], text: string): Set<string> {
  const selectors = new Set<string>();
  for (const { textStart, end } of elements.filter(({ mark, isClosed }) => mark === "style" && isClosed)) {
    for (const { picks, style } of rulesIn(text.slice(textStart, end).replace(SCREEN_RULES, ""))) {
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
