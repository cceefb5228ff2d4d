// A creature's numbers, from the plain lines under its title.

import { layoutField } from "../../model/layouts";
import type { Field } from "../../notes/block";
import type { SectionText } from "../../notes/section-text";

export const CREATURE_KEYS = {
  level: "level",
  perception: "perception",
  stealth: "stealth",
  armour: "ac",
  hitPoints: "hp",
} as const;

/** In a `statblock` fence, a value may stand under `desc` on the line after its name. */
const labelled = (label: string, value: string): RegExp =>
  new RegExp(String.raw`\b(?:${label})(?:'? ?\ndesc)?[ :¦']{1,5}(${value})(?![\d/]|d\d)`, "di");
const BONUS = String.raw`[-+] ?\d\d?`;
const PATTERNS = [
  [CREATURE_KEYS.perception, /^ ?modifier: ?'?([-+]?\d\d?)/dim],
  [CREATURE_KEYS.perception, labelled("Perception", BONUS)],
  [CREATURE_KEYS.stealth, labelled("Stealth", BONUS)],
  [CREATURE_KEYS.armour, labelled("AC", String.raw`\d\d?`)],
  [CREATURE_KEYS.hitPoints, labelled("HP", String.raw`\d{1,4}`)],
] as const;

/** None unless it has an AC and hit points. */
export function creatureFields(section: SectionText, from: number, to: number): Field[] {
  const text = section.text.slice(from, to);
  const fields = new Map<string, Field>();
  for (const [key, pattern] of PATTERNS) {
    const place = fields.has(key) ? undefined : pattern.exec(text)?.indices?.[1];
    if (place) fields.set(key, layoutField(key, section.excerpt(from + place[0], from + place[1])));
  }
  return fields.has(CREATURE_KEYS.armour) && fields.has(CREATURE_KEYS.hitPoints) ? [...fields.values()] : [];
}
