import { BONUS_OUTSIDE, diceMeantBy, parseDice } from "../../../kit/dice";
import { BODY } from "../../../kit/estimates";
import { nameOn } from "../../../kit/naming";
import { layoutField, type LayoutMatch, unseenField } from "../../../model/layouts";
import type { Field } from "../../../notes/block";
import type { SectionText } from "../../../notes/section-text";
import { LIMITS } from "../../../text/limits";
import { flatMap } from "../../../text/lists";
import { matchesIn } from "../../../text/span";
import { ABILITIES, ABILITY_NAMES, SKILLS } from "../tables";
import {
  abilityNamed,
  BARE_HIT_DICE,
  CHALLENGE,
  DEPENDANTS,
  HIT_DICE,
  HIT_DICE_BONUS,
  HIT_POINTS,
  LAIR_XP,
  numberIn,
  PASSIVE,
  PROFICIENCY,
  SPEED,
  spellAttackKey,
  spellDcKey,
  XP,
} from "./fields";
import { parentFields, spellFields } from "./kin";
import { scoreFields, SPLIT_NUMBER } from "./scores";

// These patterns are for plain text, in which `¦` parts two cells. So one reading serves every layout. Each group is a value.

/** A label starts a line or a cell, or follows the value before it. */
const BEFORE_LABEL = String.raw`(?:^|[¦;,(•·\d).]) ?`;
const AFTER_LABEL = String.raw`(?: \([A-Z]{2}\))?[ :=¦.'\n]{0,6}`;
const labelled = (label: string, value: string): RegExp =>
  new RegExp(`(?:${label})(?<=${BEFORE_LABEL}(?:${label}))${AFTER_LABEL}${value}`, "dim");

const ARMOUR_CLASS = new RegExp(String.raw`(?:^|¦) ?(?:armou?r ?class|ac)${AFTER_LABEL}\d`, "gim");
const DICE_AND_BONUS = String.raw`(\d{1,3}d\d{1,3}(?: ?\+ ?\d{1,3}d\d{1,3}){0,3})((?: ?[+-] ?-?\d{1,4})?)`;
const HIT_POINTS_LINE = labelled(
  "hit ?points|hp",
  String.raw`(${SPLIT_NUMBER}|\d\d?,\d{3}(?!\d)|\d{1,4})(?: ?\( ?${DICE_AND_BONUS} ?\)(${BONUS_OUTSIDE})?)?`,
);
/** Many leave the bonus out of a `statblock` fence's dice, so only one that is there is checked. */
const HIT_DICE_LINE = labelled("hit dice", String.raw`${DICE_AND_BONUS}(?<=[+-] ?\d{1,4})'? ?$`);
const CHALLENGE_LINE = labelled(
  "challenge(?: rating)?|cr",
  String.raw`(1/[248]|[½¼⅛]|0?\.(?:5|25|125)|${SPLIT_NUMBER}|\d\d?)(?![\d/%]|\.\d|-\d)`,
);
const AMOUNT = String.raw`(\d{1,3}(?:[,. ]\d{3})|\d{1,6})`;
/** What follows a rating: ` (450 XP)`, ` (XP 450; PB +2)` or `, XP 450`. */
const XP_AFTER = new RegExp(String.raw`[ ,;¦(']{1,4}(?:${AMOUNT} ?xp\b|xp:? ?${AMOUNT}(?![\d,]\d))`, "diy");
const CHALLENGE_WITH_XP = new RegExp(`${CHALLENGE_LINE.source}(?=${XP_AFTER.source})`, CHALLENGE_LINE.flags);
/** What follows the XP: `, or 7,200 in lair`. */
const LAIR_XP_AFTER = new RegExp(String.raw`[ ,;]{1,3}or ${AMOUNT}(?: ?xp)? in (?:its )?lair`, "diy");
const INITIATIVE_LINE = labelled("initiative", String.raw`([+-]\d\d?)(?: ?\((\d\d?)\))?`);
const SPEED_LINE = labelled(
  "speed",
  String.raw`((?:[a-z]{3,6} )?\d{1,3} ?f(?:ee)?t\.?(?:, [a-z]{3,6} \d{1,3} ?f(?:ee)?t\.?){0,4})`,
);
/** Anything in brackets after it is armour of some kind. */
const ARMOUR_LINE = labelled("armou?r ?class|ac", String.raw`(\d\d?)(?!\d)( ?\()?`);
const BARE_HIT_DICE_LINE = labelled("hit dice", String.raw`(\d{1,3}d\d{1,3})'? ?$`);
const PROFICIENCY_LINE = labelled("proficiency(?: bonus)?|pb", String.raw`(\+? ?\d\d?)(?![\d/])`);
const PASSIVE_SCORE = /passive ?(?:wisdom \( ?)?perception[ ):¦]{0,4}(\d(?: ?\d)?)(?!\d| ?(?:\+|plus))/di;
const CASTING = `(${ABILITY_NAMES.join("|")})`;
const CASTING_ABILITY = String.raw`(?:spellcasting\sability\sis\s${CASTING}|${CASTING}\sas\s\w{3,5}\s(?:innate\s)?spellcasting\sability)`;
const SAVE_DC = String.raw`save\sDC\s(\d(?: ?\d)?)(?!\d|\s?(?:\+|plus))`;
/** The ability is named just before the DC, or else in the next sentence. */
const SPELL_DC = new RegExp(
  String.raw`${CASTING_ABILITY}[\s,.(]{1,3}(?:spell\s)?${SAVE_DC}|spell\s${SAVE_DC}[^.\n]{0,80}\.[^.\n]{0,20}${CASTING_ABILITY}(?![\s,.(]{1,3}(?:spell\s)?save)`,
  "dgi",
);
/** The `, +5 to hit with spell attacks` after a spell save DC. */
const SPELL_ATTACK_AFTER = /[\s,;]{1,3}(\+\d\d?)\sto\shit/dy;
/** `skillsaves+` adds to another creature's list. */
const SAVES_LABEL = labelled(String.raw`saving ?throws?|saves\+?`, "");
const SKILLS_LABEL = labelled(String.raw`skill ?saves\+?|skills`, "");
const BONUS = String.raw`(?:[\s,']{1,4}desc)?[ :']{0,4}((?:(?:\+|--?) ?)?\d\d?)(?!\d| ?(?:\+|plus|[×x]) ?(?:pb|\d|your|the))`;
/** One item of a list, which may be a link or a line of YAML. */
const item = (names: string): RegExp =>
  new RegExp(
    String.raw`[\s,;¦{}[\]:'.]{0,12}(?:and |(?:skill|name): '?)?(${names})\.?${BONUS}(?: ?\([^()\n]{1,60}\))?`,
    "diy",
  );
const [SAVE_ITEM, SKILL_ITEM] = [item(ABILITIES), item(`${SKILLS}|[a-z]{3,20}(?: [a-z]{2,20}){0,2}(?= \\+\\d)`)];
const IGNORE_LINE = /^ ?ignore ?: ?([a-z, -]{1,80})/dim;

/** `Medium humanoid (any race), neutral` */
const SUBTITLE = /^[ (]{0,2}(?:tiny|small|medium|large|huge|gargantuan)\b[^\n]{0,100}$/gim;
/** Where its numbers end and its traits begin. */
const END_OF_NUMBERS = /^ ?(?:traits|actions)\b|Attack(?: Roll)? ?:/im;
/** The marks of the other editions' stat blocks, whose sums are not these. */
const OTHER_EDITION = /\b(?:fort(?:itude)?|ref(?:lex)?) ?:? ?[+-]?\d|flat-footed|thac0|base at(?:tac)?k/i;
/** How far above its armour class a stat block may start, and how far below it its numbers may end. */
const REACH = { above: 1_500, below: 2_500 };

/** A section has a creature for each armour class, or just one if it has none. */
export function readCreatures(section: SectionText): LayoutMatch[] {
  const { text, bodyAt } = section;
  const marks = matchesIn(text, ARMOUR_CLASS).flatMap(({ index }) => (index + 1 >= bodyAt ? index : []));
  if (marks.length === 0) {
    const at =
      HIT_POINTS_LINE.exec(text.slice(bodyAt))?.index ??
      /\bSTR\b|^ ?(?:stats|monster|extends) ?:/im.exec(text.slice(bodyAt))?.index;
    if (at !== undefined) marks.push(bodyAt + at);
  }
  const subtitles = marks.map((at, index) => subtitleAbove(text, at, marks[index - 1] ?? 0));
  return flatMap(marks, (at, index): LayoutMatch[] => {
    const box = section.boxAt(at);
    const top =
      index > 0
        ? (subtitles[index] ?? at)
        : Math.max(section.placeOf(box.start), text.lastIndexOf("\n", at - REACH.above));
    const to = Math.min(subtitles[index + 1] ?? marks[index + 1] ?? text.length, section.placeOf(box.end));
    const fields = fieldsOf(section, top, at, to);
    if (!fields) return [];
    const start = Math.min(subtitles[index] ?? at, ...fields.map(({ value }) => section.placeOf(value.start)));
    const claim = { start: section.offsetOf(start), end: Math.min(box.end, section.offsetOf(to)) };
    return [{ claim, block: { kind: "creature", name: nameOn(section, top, at, subtitles[index]), fields } }];
  });
}

function subtitleAbove(text: string, at: number, previous: number): number | undefined {
  const from = text.lastIndexOf("\n", Math.max(previous, at - 200)) + 1;
  const found = at - from < 400 ? matchesIn(text.slice(from, at), SUBTITLE).at(-1) : undefined;
  return found && from + found.index;
}

/** Undefined unless it has enough to be a stat block of this game. */
function fieldsOf(section: SectionText, from: number, mark: number, to: number): Field[] | undefined {
  const near = section.text.slice(mark, Math.min(to, mark + REACH.below));
  const numbers = new Numbers(section, from, mark + (END_OF_NUMBERS.exec(near)?.index ?? near.length));
  if (OTHER_EDITION.test(numbers.text)) return undefined;
  const lists = [
    ...numbers.list(SAVES_LABEL, SAVE_ITEM, saveKey),
    ...numbers.list(SKILLS_LABEL, SKILL_ITEM, (skill) => skill.toLowerCase()),
  ];
  const groups = [
    scoreFields(section, from, numbers.text),
    numbers.hitPoints(),
    numbers.challenge(),
    numbers.find(PASSIVE_SCORE, PASSIVE.name),
  ];
  const hasArmour = /^[ ¦]{0,2}a/i.test(near);
  const kinds = groups.filter(({ length }) => length > 0).length;
  const hasScoresOrDice = groups.slice(0, 2).some(({ length }) => length > 1);
  const parents = section.isInFence(mark) ? parentFields(section, from, numbers.text) : [];
  // With no name of its own, it only shows the other creature.
  const isHeir = parents.length > 0 && /^ ?name ?:/im.test(numbers.text);
  if (kinds < 2 && !(hasArmour && hasScoresOrDice) && !isHeir) return undefined;
  const given = new Set(groups[0]?.map(({ key }) => key));
  return [
    ...flatMap(groups, (group) => group),
    ...lists.filter(({ key }) => !given.has(key)),
    ...numbers.find(PROFICIENCY_LINE, PROFICIENCY.name),
    ...numbers.find(IGNORE_LINE, "ignore"),
    ...parents,
    ...numbers.find(BARE_HIT_DICE_LINE, BARE_HIT_DICE),
    ...numbers.find(ARMOUR_LINE, DEPENDANTS.armourClass, DEPENDANTS.armour),
    ...numbers.find(INITIATIVE_LINE, DEPENDANTS.initiative, DEPENDANTS.initiativeScore),
    ...numbers.find(SPEED_LINE, SPEED),
    ...spellDcs(section, mark, to),
    ...spellFields(section, mark, to),
    unseenField(BODY, section.linedExcerpt(mark, Math.min(to, mark + LIMITS.creatureCharacters))),
  ];
}

function saveKey(ability: string): string {
  return abilityNamed(ability)?.save.name ?? "";
}

function spellDcs(section: SectionText, from: number, to: number): Field[] {
  const text = section.text.slice(from, to);
  const fieldAt = (key: string, [start, end]: readonly [number, number]): Field =>
    layoutField(key, section.excerpt(from + start, from + end));
  return flatMap(matchesIn(text, SPELL_DC), (match) => {
    const [start = 0, end = 0] = match.indices?.[3] ?? match.indices?.[4] ?? [];
    const ability = match[1] ?? match[2] ?? match[5] ?? match[6] ?? "";
    SPELL_ATTACK_AFTER.lastIndex = end;
    const attack = SPELL_ATTACK_AFTER.exec(text)?.indices?.[1];
    return [fieldAt(spellDcKey(ability), [start, end]), ...(attack ? [fieldAt(spellAttackKey(ability), attack)] : [])];
  });
}

/** The top of one stat block, above its traits. */
class Numbers {
  /** A list is blanked once it is read, so that "Dex +5" is not taken for a score. */
  text: string;

  constructor(
    private readonly section: SectionText,
    private readonly from: number,
    to: number,
  ) {
    this.text = section.text.slice(from, to);
  }

  /** A field for each key whose group is found. */
  find(pattern: RegExp, ...keys: string[]): Field[] {
    return this.fieldsIn(pattern.exec(this.text), keys);
  }

  hitPoints(): Field[] {
    const fields = this.find(HIT_POINTS_LINE, HIT_POINTS.name, HIT_DICE.name, HIT_DICE_BONUS.name, HIT_DICE_BONUS.name);
    const [points, dice, bonus, outside] = fields;
    if (!points || !dice || !bonus) return [...fields, ...this.find(HIT_DICE_LINE, HIT_DICE.name, HIT_DICE_BONUS.name)];
    if (!outside || bonus.value.text) return [points, dice, bonus];
    // A bonus outside the bracket is surely the dice's only if the hit points have it in them.
    const bare = parseDice(dice.value.text);
    return diceMeantBy(numberIn(points), bare, outside.value.text) === bare ? [points, dice] : [points, dice, outside];
  }

  challenge(): Field[] {
    // A name may give the rating too: "Brute (CR 2)".
    const rating = CHALLENGE_WITH_XP.exec(this.text) ?? CHALLENGE_LINE.exec(this.text);
    if (!rating) return [];
    XP_AFTER.lastIndex = rating.index + rating[0].length;
    const xp = XP_AFTER.exec(this.text);
    LAIR_XP_AFTER.lastIndex = XP_AFTER.lastIndex;
    return [
      ...this.fieldsIn(rating, [CHALLENGE.name]),
      ...this.fieldsIn(xp, [XP.name, XP.name]),
      ...this.fieldsIn(xp && LAIR_XP_AFTER.exec(this.text), [LAIR_XP.name]),
    ];
  }

  list(label: RegExp, pattern: RegExp, keyOf: (name: string) => string): Field[] {
    const found = label.exec(this.text);
    if (!found) return [];
    const fields: Field[] = [];
    let end = (pattern.lastIndex = found.index + found[0].length);
    for (let match; (match = pattern.exec(this.text)); end = pattern.lastIndex) {
      const key = keyOf(match[1] ?? "");
      if (fields.some((field) => field.key === key)) break;
      fields.push(...this.fieldsIn(match, ["", key]));
    }
    this.text = this.text.slice(0, found.index).padEnd(end, fields.length > 0 ? "~" : found[0]) + this.text.slice(end);
    return fields;
  }

  private fieldsIn(match: RegExpExecArray | null, keys: readonly string[]): Field[] {
    const fields = flatMap(keys, (key, index) => {
      const place = match?.indices?.[index + 1];
      return place && key ? layoutField(key, this.section.excerpt(this.from + place[0], this.from + place[1])) : [];
    });
    // The words before the first value are its label, and have its hover.
    const words = match?.[0].search(/[a-z]/i) ?? -1;
    const [first] = fields;
    const start = match && words >= 0 ? this.section.offsetOf(this.from + match.index + words) : Infinity;
    if (first && start < first.value.start) first.label = { ...first.label, start };
    return fields;
  }
}
