import { cut, type Excerpt, excerpt } from "./span";

export interface FrontMatter {
  /** The offset just past the closing line's text; 0 where there is no front matter. */
  end: number;
  system: Excerpt | undefined;
}

const OPENING = /^\uFEFF?\s{0,20}---[^\S\r\n]*[\r\n]/;
/** `system: avatar # ours` */
const SYSTEM = /^["']?system["']?[^\S\r\n]*:((?:(?!\s#).)*)/dim;
const CLOSING_OR_FENCE = /^(?:(---|\.\.\.)[^\S\r\n]*$|```|~~~)/gm;
/** `title:` or `"system":` */
const SETTING = /^["']?[\p{L}\d_$][^:]{0,60}:/u;

/** A note may as well open with a ruled line, so what follows `---` must look like settings, and be closed. */
export function readFrontMatter(text: string): FrontMatter {
  const from = OPENING.exec(text)?.[0].length;
  if (from !== undefined) {
    CLOSING_OR_FENCE.lastIndex = from;
    const closing = CLOSING_OR_FENCE.exec(text);
    const body = closing?.[1] ? text.slice(from, closing.index) : "";
    if (SETTING.test(/^[^#\s].*/m.exec(body)?.[0] ?? "")) {
      const [start, end] = SYSTEM.exec(body)?.indices?.[1] ?? [0, 0];
      const system = cut(excerpt(body, from), start, end);
      return { end: CLOSING_OR_FENCE.lastIndex, system: system.text ? system : undefined };
    }
  }
  return { end: 0, system: undefined };
}
