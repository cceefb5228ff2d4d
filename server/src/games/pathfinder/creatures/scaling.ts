// Moves a creature to another level.

import { BODY, diceTimes, editsIn, PLAIN_DICE } from "../../../kit/estimates";
import type { Worksheet } from "../../../model/worksheet";
import { formatSigned } from "../../../notes/numbers";
import { type Edit, inOrder, replace, withoutOverlaps } from "../../../text/span";
import { HIT_POINTS_NAME, HIT_POINTS_NUMBER } from "../phrases";
import { BEFORE_BONUS } from "./estimate";
import { AFTER_LABEL, CREATURE_KEYS, STARTS_LINE } from "./read";
import { type Measure, usualAt } from "./usual";

/** A bonus, with the roll that repeats it or the later attacks that follow from it. */
const BONUS = String.raw`[-+]\d\d?(?: {1,4}\( ?1d20 ?[-+]\d\d?\)| {0,4}\[? ?(?:\/?[-+]\d\d?\/)+[-+]\d\d?)?`;
const after = (label: string, value: string): RegExp => new RegExp(`${label}${AFTER_LABEL}(${value})`, "dgim");
const SHIFTED: readonly (readonly [Measure, RegExp])[] = [
  ["armour", after(`${STARTS_LINE}AC`, String.raw`\d\d?`)],
  ["perception", after(String.raw`(?:\bPerception|${STARTS_LINE}modifier)`, String.raw`${BONUS}|\d\d?$`)],
  ["save", after(String.raw`\b(?:Fort(?:itude)?|Ref(?:lex)?|Will)`, BONUS)],
  ["attack", new RegExp(String.raw`${BEFORE_BONUS}(${BONUS})`, "dgi")],
  ["attack", after(String.raw`,\s{1,3}attack`, BONUS)],
  ["dc", /\bDC\s{1,4}(\d\d?)\b(?!\s+flat)/dgi],
];
const HIT_POINTS = after(STARTS_LINE + HIT_POINTS_NAME, HIT_POINTS_NUMBER);
/** Dice that last for rounds, or that are rolled for a check, are no damage. */
const DAMAGE_DICE = new RegExp(
  String.raw`\b(?!1d20)(${PLAIN_DICE})(?![\d+])(?:(?<=\bDamage\b[^\n.]{0,120})|(?=[^\n.;]{0,50}\bdamage\b))(?!\)?\s*(?:\([^()]*\)\s*)?(?:rounds?|minutes?|hours?|days?|feet)\b)`,
  "dgi",
);

/** Each number keeps its distance from the usual one. `from` is the level that it fights like. */
export function scaled(sheet: Worksheet, from: number, to: number): Edit[] {
  const [body, level] = [BODY, CREATURE_KEYS.level].map((key) => sheet.ownUnder(key)?.value);
  if (!body || !level) return [];
  const times = (measure: Measure): number => usualAt(to, measure) / usualAt(from, measure);
  const shifted = SHIFTED.flatMap(([measure, pattern]) => {
    const by = usualAt(to, measure) - usualAt(from, measure);
    return editsIn(body, pattern, (typed) =>
      typed.replace(/1d20|[-+]?\d+/g, (each) =>
        each === "1d20" ? each : /^\d/.test(each) ? String(Number(each) + by) : formatSigned(Number(each) + by),
      ),
    );
  });
  const edits = [
    ...(level.text === String(to) ? [] : [replace(level, String(to))]),
    ...shifted,
    ...editsIn(body, HIT_POINTS, (typed) =>
      Math.max(1, Math.round(Number(typed.replace(",", "")) * times("hitPoints"))),
    ),
    ...(from === to ? [] : editsIn(body, DAMAGE_DICE, (typed) => diceTimes(typed, times("damage")))),
  ];
  return withoutOverlaps(edits.sort(inOrder));
}
