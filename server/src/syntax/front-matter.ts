import { cut, excerpt, type Excerpt, matchesIn } from "../text/span";

export interface FrontMatter {
  /** The offset just past the closing line's text; 0 where there is no front matter. */
  end: number;
  system: Excerpt | undefined;
  /** No edit beyond this offset can change it, or give the note any. */
  settledAt: number;
}

/** As much of an opening line as there is. */
const TOWARDS_OPENING = /^\uFEFF?\s{0,20}-{0,3}[^\S\r\n]*/;
const OPENING = /^\uFEFF?\s{0,20}---[^\S\r\n]*[\r\n]/;
const CLOSING_OR_FENCE = /^(?:(---|\.\.\.)[^\S\r\n]*$|```|~~~)/gm;
/** `title:` or `"system":` */
const SETTING = /^["']?[\p{L}\d_$][^:]{0,60}:/u;

const keyOf = (name: string): string => String.raw`^["']?${name}["']?[^\S\r\n]*:`;
const TO_COMMENT = String.raw`((?:(?!\s#).)*)`;
/** `system: avatar # ours`, with its value as it was typed. */
const SYSTEM = new RegExp(keyOf("system") + TO_COMMENT, "dim");

/** By the setting's name. */
const settingLines = new Map<string, RegExp>();

/** The values that front matter gives a top-level setting, without their quotes or comments. */
export function settingsIn(frontMatter: string, name: string): string[] {
  const line =
    settingLines.get(name) ?? new RegExp(String.raw`${keyOf(name)}[^\S\r\n]*(?:"(.*)"|'(.*)'|${TO_COMMENT})`, "gim");
  settingLines.set(name, line);
  return matchesIn(frontMatter, line).map(([, double, single, bare = ""]) =>
    (double?.replaceAll('\\"', '"') ?? single?.replaceAll("''", "'") ?? bare).trim(),
  );
}

/** A note may as well open with a ruled line, so what follows `---` must look like settings, and be closed. */
export function readFrontMatter(text: string): FrontMatter {
  const from = OPENING.exec(text)?.[0].length;
  if (from === undefined) return { end: 0, system: undefined, settledAt: TOWARDS_OPENING.exec(text)?.[0].length ?? 0 };
  CLOSING_OR_FENCE.lastIndex = from;
  const closing = CLOSING_OR_FENCE.exec(text);
  const settledAt = closing ? CLOSING_OR_FENCE.lastIndex : Infinity;
  const body = closing?.[1] ? text.slice(from, closing.index) : "";
  if (!SETTING.test(/^[^#\s].*/m.exec(body)?.[0] ?? "")) return { end: 0, system: undefined, settledAt };
  const [start, end] = SYSTEM.exec(body)?.indices?.[1] ?? [0, 0];
  const system = cut(excerpt(body, from), start, end);
  return { end: settledAt, system: system.text ? system : undefined, settledAt };
}
