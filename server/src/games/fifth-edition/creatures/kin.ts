// The others that a stat block names: those that it is based on, and its spells.

import { BASED_ON, CASTS } from "../../../model/creature";
import { layoutField, unseenField } from "../../../model/layouts";
import type { Field } from "../../../notes/block";
import type { SectionText } from "../../../notes/section-text";
import { matchesIn } from "../../../text/span";

/** Fantasy Statblocks takes what a creature does not give from another, or from a list of them. */
const BASED_ON_LINE = /^ ?(?:monster|extends) ?:((?:[^\n:]{0,200})(?:\n[^\n:]{1,80}$){0,9})/dim;
/** `1st level (4 slots): shield, sleep` or `3/day each: fly` */
const SPELL_LIST = /(?:at will|\d\/day(?: each)?|slots?\)|at will\)) ?: ?([^\n]{1,400})/gi;
const SPELL_OR_REMARK = /\([^()]*\)|\p{L}(?:[^,()]*[\p{L}\d])?/gu;
const MOST_SPELLS = 60;

export function parentFields(section: SectionText, from: number, text: string): Field[] {
  const [start, end] = BASED_ON_LINE.exec(text)?.indices?.[1] ?? [0, 0];
  return matchesIn(text.slice(start, end), /[\p{L}\d][^,\n[\]]*(?<![\s'])/gu).map(({ 0: name, index }) =>
    layoutField(BASED_ON, section.excerpt(from + start + index, from + start + index + name.length)),
  );
}

export function spellFields(section: SectionText, from: number, to: number): Field[] {
  const text = section.text.slice(from, to);
  const names = (/spell/i.test(text) ? matchesIn(text, SPELL_LIST) : []).flatMap(({ 0: whole, 1: list = "", index }) =>
    matchesIn(list, SPELL_OR_REMARK)
      .filter(([words]) => !words.startsWith("("))
      .map(({ 0: name, index: at }) => ({ name, start: from + index + whole.length - list.length + at })),
  );
  return names
    .slice(0, MOST_SPELLS)
    .map(({ name, start }) => unseenField(CASTS, section.excerpt(start, start + name.length)));
}
