import type { SectionText } from "../notes/section-text";
import { unemphasised } from "../syntax/lead-in";
import { cut, type Excerpt } from "../text/span";

/** `name: Goblin`, in YAML, with the name as its group. */
const NAME_SETTING = /^ ?(?:name|title) ?: ?'?([^\n]{1,80}?)'? ?$/dim;

/** A picture, a source or an empty row, which may stand between a name and its subtitle. */
const NO_NAME = /^ ?(?:!|source\b|[^\p{L}]*$)/iu;
const MOST_IN_NAME = 80;
const MOST_LINES_UP = 4;

/**
 * The name of what is laid out from `from` to `to` in a section: its setting, or the line over its subtitle, or else the
 * heading above.
 */
export function nameOn(
  section: SectionText,
  from: number,
  to: number,
  subtitleAt: number | undefined,
): Excerpt | undefined {
  const [start, end] = NAME_SETTING.exec(section.text.slice(from, to))?.indices?.[1] ?? [];
  if (start !== undefined && end !== undefined) return trimmed(section, from + start, from + end);
  const title = section.titleAt(to);
  return (subtitleAt === undefined ? undefined : lineAbove(section, subtitleAt)) ?? (title && unemphasised(title));
}

function lineAbove(section: SectionText, place: number): Excerpt | undefined {
  let end = section.text.lastIndexOf("\n", place);
  for (let count = 0; end > 0 && count < MOST_LINES_UP; count++) {
    const top = section.text.lastIndexOf("\n", end - 1) + 1;
    const line = section.text.slice(top, end);
    if (!NO_NAME.test(line))
      return line.length <= MOST_IN_NAME && !/[.:] ?$/.test(line) ? trimmed(section, top, end) : undefined;
    end = top - 1;
  }
  return undefined;
}

function trimmed(section: SectionText, from: number, to: number): Excerpt {
  const { start, end } = cut({ text: section.text.slice(from, to), start: from, end: to });
  return section.excerpt(start, end);
}
