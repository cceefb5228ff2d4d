// A creature's numbers, from the plain lines under its title.

import { BODY } from "../../../kit/estimates";
import { layoutField, unseenField } from "../../../model/layouts";
import type { Field } from "../../../notes/block";
import type { SectionText } from "../../../notes/section-text";
import { LIMITS } from "../../../text/limits";
import { HIT_POINTS_NAME, HIT_POINTS_NUMBER } from "../phrases";

export const CREATURE_KEYS = {
  level: "level",
  perception: "perception",
  stealth: "stealth",
  armour: "ac",
  hitPoints: "hp",
  fortitude: "fort",
  reflex: "ref",
  will: "will",
} as const;

/** In a `statblock` fence, a value may stand under `desc` on the line after its name. */
export const AFTER_LABEL = String.raw`(?:'?\s+desc)?[ :¦']{1,12}`;
const labelled = (label: string, value: string): RegExp =>
  new RegExp(String.raw`${label}${AFTER_LABEL}(${value})(?![\d/]|d\d)`, "dim");
const BONUS = String.raw`[-+] ?\d\d?`;
/** An AC within a line may be that of its web or its shield. */
export const STARTS_LINE = String.raw`(?:^|¦)\s{0,12}(?:name:\s{0,2}'?)?`;
const PATTERNS = [
  [CREATURE_KEYS.perception, labelled(`${STARTS_LINE}modifier`, String.raw`[-+]?\d\d?`)],
  [CREATURE_KEYS.perception, labelled(String.raw`\bPerception`, BONUS)],
  [CREATURE_KEYS.stealth, labelled(String.raw`\bStealth`, BONUS)],
  [CREATURE_KEYS.armour, labelled(`${STARTS_LINE}AC`, String.raw`\d\d?`)],
  [CREATURE_KEYS.armour, labelled(String.raw`\bAC`, String.raw`\d\d?`)],
  [CREATURE_KEYS.hitPoints, labelled(STARTS_LINE + HIT_POINTS_NAME, HIT_POINTS_NUMBER)],
  [CREATURE_KEYS.hitPoints, labelled(String.raw`\bHP`, HIT_POINTS_NUMBER)],
  [CREATURE_KEYS.fortitude, labelled(String.raw`\bFort(?:itude)?`, BONUS)],
  [CREATURE_KEYS.reflex, labelled(String.raw`\bRef(?:lex)?`, BONUS)],
  [CREATURE_KEYS.will, labelled(String.raw`\bWill`, BONUS)],
] as const;

/** None unless it has an AC and hit points. */
export function creatureFields(section: SectionText, from: number, to: number): Field[] {
  const end = Math.min(to, from + LIMITS.creatureCharacters);
  const text = section.text.slice(from, end);
  const fields = new Map<string, Field>();
  for (const [key, pattern] of PATTERNS) {
    const place = fields.has(key) ? undefined : pattern.exec(text)?.indices?.[1];
    if (place) fields.set(key, layoutField(key, section.excerpt(from + place[0], from + place[1])));
  }
  if (!fields.has(CREATURE_KEYS.armour) || !fields.has(CREATURE_KEYS.hitPoints)) return [];
  return [...fields.values(), unseenField(BODY, section.linedExcerpt(from, end))];
}
