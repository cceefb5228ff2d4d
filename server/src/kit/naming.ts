import type { Page } from "../notes/page";
import { unemphasised } from "../notes/titles";
import { cut, type Excerpt } from "../text/span";

/** `name: Goblin`, in YAML, with the name as its group. */
const NAME_SETTING = /^ ?(?:name|title) ?: ?'?([^\n]{1,80}?)'? ?$/dim;
const CALLOUT_TYPE = /^ ?\[![^\]]{1,60}\][+-]?/;
/** A picture, a source or an empty row, which may stand between a name and its subtitle. */
const NO_NAME = /^ ?(?:!|source\b|[^\p{L}]*$)/iu;
const MOST_IN_NAME = 80;
const MOST_LINES_UP = 4;

/**
 * The name of what is laid out from `from` to `to` on a page: its setting, or the line over its subtitle, or else the
 * heading above.
 */
export function nameOn(page: Page, from: number, to: number, subtitleAt: number | undefined): Excerpt | undefined {
  const [start, end] = NAME_SETTING.exec(page.text.slice(from, to))?.indices?.[1] ?? [];
  if (start !== undefined && end !== undefined) return trimmed(page, from + start, from + end);
  return (
    (subtitleAt === undefined ? undefined : lineAbove(page, subtitleAt)) ?? (page.heading && unemphasised(page.heading))
  );
}

function lineAbove(page: Page, place: number): Excerpt | undefined {
  let end = page.text.lastIndexOf("\n", place);
  for (let count = 0; end > 0 && count < MOST_LINES_UP; count++) {
    const top = page.text.lastIndexOf("\n", end - 1) + 1;
    const start = top + (CALLOUT_TYPE.exec(page.text.slice(top, end))?.[0].length ?? 0);
    const line = page.text.slice(start, end);
    if (!NO_NAME.test(line))
      return line.length <= MOST_IN_NAME && !/[.:] ?$/.test(line) ? trimmed(page, start, end) : undefined;
    end = top - 1;
  }
  return undefined;
}

function trimmed(page: Page, from: number, to: number): Excerpt {
  const { start, end } = cut({ text: page.text.slice(from, to), start: from, end: to });
  return page.excerpt(start, end);
}
