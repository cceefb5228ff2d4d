import { nameOn } from "../../kit/naming";
import type { FieldSpec } from "../../model/field";
import type { Calculation } from "../../model/game";
import { layoutField, type LayoutMatch, unseenField } from "../../model/layouts";
import type { Field } from "../../notes/block";
import type { SectionText } from "../../notes/section-text";
import { matchesIn } from "../../text/span";
import { GROWS_ABOVE, SPELL_SCALING } from "./checks/spell-scaling";
import { DAMAGE, damageIn } from "./damage";
import { SPELL_LEVEL } from "./fields";
import { SCHOOLS } from "./tables";

const CASTING_TIME = /(?:^|¦) ?casting time\b/gim;
const SCHOOL = `(?:${SCHOOLS})`;
/** Each has the level as a group, and starts its line. */
const LEVELS = [
  // 3rd-level evocation, in any school of the writer's own
  String.raw`(\d)(?:st|nd|rd|th)[- ]level\b(?! *\()`,
  // Level 3 Evocation, Level: 3rd, or a cell beside "Level"
  String.raw`(?:spell )?level[ :¦'\n]{1,4}(\d|cantrip)(?=st|nd|rd|th|\b(?![.,]\d))`,
  String.raw`${SCHOOL},? (?:(cantrip)|(\d)(?:st|nd|rd|th)[- ]level|level (\d))`,
  String.raw`(?:[a-z]{1,20} )?(cantrip)\b(?:,? ${SCHOOL}| ?$| ?\()`,
];
const LEVEL = new RegExp(String.raw`(?:^|¦) ?(?:${LEVELS.join("|")})`, "dgim");
/** `for each slot level above 3rd`, with `3rd` as its group. */
const SCALING =
  /\b(?:each|every|per)(?:\s\w{3,5})?\s(?:spell\s)?(?:slot\s)?(?<=(?:spell|slot)\s)levels?\s(?:above|beyond)\s(?:the\s|level\s)?(\d(?:st|nd|rd|th)?)\b/dgi;
const HIGHER_LEVELS = /^ ?(?:at higher levels|using a higher.level|cantrip upgrade)/im;
/** How far from its casting time a spell's level may stand. */
const LEVEL_REACH = 400;

/** The key of a field that a spell with an area has. */
export const HITS_MANY = "hits many";

/** A spell is a casting time with a level near it. */
export function readSpells(section: SectionText): LayoutMatch[] {
  if (!/casting time/i.test(section.text)) return [];
  const times = matchesIn(section.text, CASTING_TIME).map(({ index }) => index);
  const levels = times.map((at, index) => levelNear(section, at, times[index - 1] ?? -1));
  return times.flatMap((at, index): LayoutMatch[] => {
    const level = levels[index];
    if (!level || at < section.bodyAt) return [];
    const from = Math.min(level.line, at);
    const next = Math.min(levels[index + 1]?.line ?? Infinity, times[index + 1] ?? Infinity);
    const box = section.boxAt(at);
    const to = Math.min(next, section.placeOf(box.end), section.text.length);
    const name = nameOn(
      section,
      index === 0 ? section.placeOf(box.start) : from,
      at,
      level.line < at ? level.line : undefined,
    );
    const claim = { start: section.offsetOf(from), end: Math.min(box.end, section.offsetOf(to)) };
    return [{ claim, block: { kind: "spell", name, fields: [level.field, ...bodyFields(section, at, to)] } }];
  });
}

/** The last level above a casting time and below the one before, or else the first just below. */
function levelNear(section: SectionText, at: number, previous: number): { line: number; field: Field } | undefined {
  const from = section.text.lastIndexOf("\n", Math.max(previous + 1, at - LEVEL_REACH)) + 1;
  const found = matchesIn(section.text.slice(Math.max(from, at - 2 * LEVEL_REACH), at + LEVEL_REACH), LEVEL);
  const shift = Math.max(from, at - 2 * LEVEL_REACH);
  const match = found.findLast(({ index }) => shift + index < at) ?? found[0];
  const [start, end] = match?.indices?.slice(1).find(Boolean) ?? [];
  if (!match || start === undefined || end === undefined) return undefined;
  return {
    line: shift + match.index,
    field: layoutField(SPELL_LEVEL.name, section.excerpt(shift + start, shift + end)),
  };
}

function bodyFields(section: SectionText, from: number, to: number): Field[] {
  const text = section.text.slice(from, to);
  const scalings = matchesIn(text, SCALING).map(({ indices }) => {
    const [start = 0, end = 0] = indices?.[1] ?? [];
    return layoutField(GROWS_ABOVE.name, section.excerpt(from + start, from + end));
  });
  const plain = text.slice(0, HIGHER_LEVELS.exec(text)?.index).replaceAll("\n", " ");
  const damage = damageIn({ text: plain, start: from, end: from + plain.length }, "first sentence");
  if (!damage) return scalings;
  const dealt = { ...section.excerpt(damage.start, damage.end), text: damage.text };
  const area = /\beach creature/i.test(plain) ? [unseenField(HITS_MANY, { ...dealt, text: "" })] : [];
  return [layoutField(DAMAGE.name, dealt), ...area, ...scalings];
}

export const SCALING_SPELL: Calculation = {
  kinds: ["spell"],
  hasNoLabels: true,
  switches: [GROWS_ABOVE as FieldSpec],
  inputs: [],
  figures: [],
  isEvident: () => false,
  checks: [SPELL_SCALING],
  compute(sheet) {
    sheet.read(GROWS_ABOVE);
    return { figures: [] };
  },
};
