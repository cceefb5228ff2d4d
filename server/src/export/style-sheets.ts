import type { Branch } from "../syntax/nodes";

// What a note's styles hide.

/** `display: none`, `visibility : hidden !important`, `opacity: 0` or `color: transparent` */
const HIDING_STYLE =
  /(?:^|;)\s*(?:display\s*:\s*none|(?:content-)?visibility\s*:\s*(?:hidden|collapse)|color\s*:\s*(?:transparent|#[\da-f]{3}0|#[\da-f]{6}00|rgba?\((?:[\d.%]+[\s,/]+){3}0(?:\.0+)?%?\s*\))|(?:opacity|font-size)\s*:\s*0(?:\.0+)?(?:[a-z]+|%)?)\s*(?:!\s*important\s*)?(?:;|$)/i;
const STYLE_COMMENT = /\/\*[^*]{0,500}\*\//g;
/** Some words, and the brace after them. */
const UP_TO_BRACE = /([^{}]*)([{}])/gy;
const CONDITION = /^@(?:media|supports|container)\b/i;
/** `@media print` or `@media screen, print` */
const FOR_PAPER = /(?:^@media|,)\s*(?:only\s+)?(?:print|all|not\s+screen)\s*(?:,|$)/i;

export function hides(style: string): boolean {
  return HIDING_STYLE.test(style.replace(STYLE_COMMENT, ""));
}

/** The plain selectors that would pick an element. */
export function selectorsFor(name: string, attributes: ReadonlyMap<string, string>): string[] {
  const classes = (attributes.get("class") ?? "").split(/\s+/).map((each) => `.${each}`);
  return [name, ...[...classes, `#${attributes.get("id") ?? ""}`].flatMap((each) => [each, name + each])];
}

/**
 * Those that the note's own style sheets hide: on paper for a book, and otherwise under any condition at all. The sheets
 * are dropped, so nothing else would.
 */
export function hidingSelectors(elements: readonly Branch[], text: string, isForBook: boolean): Set<string> {
  const selectors = new Set<string>();
  const sometimes: string[][] = [];
  for (const { textStart, end } of elements.filter(({ mark, isClosed }) => mark === "style" && isClosed)) {
    for (const { picks, style, isAlways, isOnPaper } of rulesIn(text.slice(textStart, end))) {
      const action = hides(style) ? "add" : /\bdisplay\s*:/i.test(style) ? "delete" : undefined;
      if (action && (isForBook ? isOnPaper : isAlways)) for (const selector of picks) selectors[action](selector);
      else if (action === "add" && !isForBook) sometimes.push(picks);
    }
  }
  return new Set([...selectors, ...sometimes.flat()]);
}

interface StyleRule {
  picks: string[];
  style: string;
  /** It stands under no condition. */
  isAlways: boolean;
  /** Any that it stands under is sure to hold in print. */
  isOnPaper: boolean;
}

/** Those of a style sheet, each with its selectors. */
export function rulesIn(sheet: string): StyleRule[] {
  const rules: StyleRule[] = [];
  const open: Omit<StyleRule, "style">[] = [];
  let isInnermost = false;
  for (const [, words = "", brace] of sheet.replace(STYLE_COMMENT, "").matchAll(UP_TO_BRACE)) {
    if (brace === "{") {
      const head = words.slice(words.lastIndexOf(";") + 1).trim();
      const { isAlways = true, isOnPaper = true } = open.at(-1) ?? {};
      open.push({
        picks: head.split(",").map((each) => each.trim()),
        isAlways: isAlways && !CONDITION.test(head),
        isOnPaper: isOnPaper && (!CONDITION.test(head) || FOR_PAPER.test(head)),
      });
    } else {
      const rule = open.pop();
      if (rule && isInnermost) rules.push({ ...rule, style: words });
    }
    isInnermost = brace === "{";
  }
  return rules;
}
