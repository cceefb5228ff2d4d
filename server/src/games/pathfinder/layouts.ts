import { nameOn } from "../../kit/naming";
import { layoutField, type LayoutMatch, type Layouts } from "../../model/layouts";
import type { Field } from "../../notes/block";

import type { SectionText } from "../../notes/section-text";
import { STRESS } from "../../syntax/patterns";
import { INLINE_MARK, LINE_END } from "../../syntax/prefilters";
import { cut, type Excerpt, matchesIn } from "../../text/span";
import { POINTS_AND_THRESHOLD } from "./breaking";
import { STAT_BLOCK_KEYS } from "./creatures/keys";
import { creatureFields } from "./creatures/read";
import { COMPLEXITY, DISABLE, HIT_POINTS, LEVEL, STEALTH, TRAITS } from "./fields";
import { effectPlaces, HIT_POINTS_NAME, RANK } from "./phrases";

const TITLE_END = `(?:[)"']|${INLINE_MARK}){0,6}?${LINE_END}`;
/** The end of a title, in raw text: `Hazard 3*`, `(Hazard −1)` or `Hazard 3</span>`. */
const levelOf = (nouns: string): string => String.raw`\b(?:${nouns})[ \u00A0${STRESS}:]{1,4}[-−–]?\d\d?${TITLE_END}`;
/** `(Hazard 3, haunt)` or `Level 3 Complex Hazard`, which any game might write. */
const LOOSE_TITLE = String.raw`\b(?:Hazard [-−–]?\d\d?,[ ,a-z]{1,40}\)|Level [-−–]?\d\d? (?:\w{1,20} ){0,2}Hazard)${TITLE_END}`;

export const CLUES = new RegExp(
  String.raw`${levelOf("Hazard|Creature")}(?<=[a-z]{2}[^\n]{1,30}(?:Hazard|Creature)[^\n]{2,40})|DC[ \u00A0]\d\d?[ \u00A0](?:\((?:${RANK})\)|(?:${RANK})\b(?<=Stealth[^\n]{1,30}))`,
  "gim",
);

const TITLE_PREFILTER = new RegExp(`${levelOf("Hazard|Creature")}|${LOOSE_TITLE}`, "im");

export const LAYOUTS: Layouts = {
  prefilter: new RegExp(String.raw`${TITLE_PREFILTER.source}|\bDC\b`, "im"),
  opening: new RegExp(`${levelOf("Hazard|Creature")}|${LOOSE_TITLE}`, "im"),
  partHeading:
    /^\W{0,4}(?:routine|reset|(?:re)?actions?|effects?|abilities|attacks?|description|defen[cs]es?|disable|stealth|(?:hazard|creature) [-−–]?\d\d?$)\b/i,
  layoutPrefilter: TITLE_PREFILTER,
  readers: [readTitled],
  statBlock: STAT_BLOCK_KEYS,
};

// The patterns below are for plain text, in which `¦` parts two cells.

const BEFORE_TITLE = String.raw`^[ ¦]{0,3}(?:(?:title|level) ?:)?(?<name>[^\n]{0,100}?)[ ,:(¦-]{0,4}`;
const NUMBER = String.raw`- ?\d|\d\d?`;
/** `Ash Vent Hazard 3`, `Ash Vent (Hazard 3, haunt)` or `Ash Vent: Level 3 Complex Hazard`. */
const TITLE = new RegExp(
  String.raw`${BEFORE_TITLE}\b(?:(?:Hazard|(?<creature>Creature))[ :]{1,2}(?<level>${NUMBER})(?:,(?<traits>[ ,a-z]{1,40})\))?|Level (?<levelFirst>${NUMBER}) (?<traitsBetween>(?:\w{1,20} ){1,2})?Hazard)[ )¦'\]]{0,4}$`,
  "dgim",
);
const LABELS =
  "Complexity|Stealth|Description|Disable|AC|Immunities|Weaknesses|Resistances|Trigger|Effect|Routine|Reset|Speed|Melee|Ranged|Source|title";
/** A line that starts with a label or a `statblock` fence's key, or holds a part's scores or a reaction. */
const NEW_ENTRY = String.raw`[ ¦]{0,3}(?:${LABELS}|name(?=:)|\w{1,30}(?=: ?$))\b|[^\n]{0,80}\b(?:Hardness|HP|Hit Points(?=[ :¦]{1,3}\d)|Trigger)\b`;
/** A label's value runs to the next label, or to the end of its paragraph. A `statblock` has it under `desc`. */
const labelled = (label: string): RegExp =>
  new RegExp(
    String.raw`(?:^[ ¦]{0,3}(?:name: ?'?)?|[;¦] ?)${label}(?:'? ?\ndesc: ?'?|[ :¦]{1,4})((?:(?![;¦] ?(?:${LABELS})\b)[^\n]){1,2000}(?:\n(?!${NEW_ENTRY})[^\n]{1,300}){0,9})`,
    "dim",
  );
const VALUES = [COMPLEXITY, STEALTH, DISABLE].map(({ name }) => [name, labelled(name)] as const);
/** `HP 42 (BT 21)` */
const POINTS = new RegExp(String.raw`\b${HIT_POINTS_NAME}[ :¦]{1,3}(${POINTS_AND_THRESHOLD})`, "dgi");
const KNOWN_TRAIT = /\b(?:complex|environmental|haunt|magical|mechanical|trap)\b/i;
const MOST_IN_TRAIT_LINE = 120;

/** A hazard or a creature is a title that ends in its level, over its own labels. */
function readTitled(section: SectionText): LayoutMatch[] {
  const titles = matchesIn(section.text, TITLE).filter(({ index, 0: whole }) => index + whole.length > section.bodyAt);
  return titles.flatMap((title, index): LayoutMatch[] => {
    const from = title.index + title[0].length;
    const box = section.boxAt(from - 1);
    const to = Math.min(titles[index + 1]?.index ?? section.text.length, section.placeOf(box.end));
    const { name: named, creature, level: levelLast, levelFirst, traits, traitsBetween } = title.indices?.groups ?? {};
    const fields = creature ? creatureFields(section, from, to) : fieldsOf(section, from, to, traits ?? traitsBetween);
    // A foe in a list may have a level and traits too, but has nothing of its own below them.
    const isBelow = ({ value }: Field): boolean => section.placeOf(value.start) >= from;
    const isTelling = ({ key }: Field): boolean => VALUES.some(([name]) => name === key);
    if (creature ? fields.length === 0 : !fields.some(isTelling) || !fields.some(isBelow)) return [];
    const level = layoutField(LEVEL.name, section.excerpt(...((levelLast ?? levelFirst) as Place)));
    const [start, end] = named as Place;
    const typed = cut({ text: section.text.slice(start, end), start, end });
    const name = typed.text
      ? section.excerpt(typed.start, typed.end)
      : nameOn(section, section.placeOf(box.start), from, title.index);
    const claim = { start: section.offsetOf(title.index), end: Math.min(box.end, section.offsetOf(to)) };
    return [{ claim, block: { ...(creature ? CREATURE : HAZARD), name, fields: [level, ...fields] } }];
  });
}

const [CREATURE, HAZARD] = [{ kind: "creature" }, { kind: "trap", noun: "hazard" }] as const;

type Place = readonly [start: number, end: number];

function fieldsOf(section: SectionText, from: number, to: number, traitsInTitle: Place | undefined): Field[] {
  const text = section.text.slice(from, to);
  const at = ([start, end]: Place): Excerpt => section.spacedExcerpt(from + start, from + end);
  const values = VALUES.flatMap(([key, pattern]) => {
    const match = pattern.exec(text);
    const place = match?.indices?.[1];
    return place ? { key, label: match.index, place: withinParagraph(section, from, place) } : [];
  });
  const above = traitsAbove(text, Math.min(...values.map(({ label }) => label)));
  const traits = above
    ? section.excerpt(from + above[0], from + above[1])
    : traitsInTitle && section.excerpt(...traitsInTitle);
  const isComplex =
    traitsInTitle &&
    !values.some(({ key }) => key === COMPLEXITY.name) &&
    /^\s*complex/i.test(section.text.slice(...traitsInTitle));
  // A save or dice in the way to find it or to disable it are not its effect.
  const rest = values.reduce(
    (left, { place: [start, end] }) => left.slice(0, start).padEnd(end, "~") + left.slice(end),
    text,
  );
  return [
    ...values.map(({ key, place }) => layoutField(key, section.excerpt(from + place[0], from + place[1]))),
    ...(traits ? [layoutField(TRAITS.name, traits)] : []),
    ...(isComplex ? [layoutField(COMPLEXITY.name, section.excerpt(...traitsInTitle))] : []),
    ...matchesIn(text, POINTS).map(({ indices }) => layoutField(HIT_POINTS.name, at(indices?.[1] ?? [0, 0]))),
    ...Object.entries(effectPlaces(rest)).flatMap(([key, place]) =>
      place ? layoutField(key, section.excerpt(from + place[0], from + place[1])) : [],
    ),
  ];
}

/** A value may wrap, but not into the paragraph below. */
function withinParagraph(section: SectionText, from: number, [start, end]: Place): Place {
  return [start, Math.min(end, Math.max(section.endOfLeafAt(from + start) - from, start + 1))];
}

/** The lines of traits between the title and the first label. */
function traitsAbove(text: string, end: number): Place | undefined {
  const lines = matchesIn(text.slice(0, end), /[^\n]+/g).filter(
    ([words]) => words.length <= MOST_IN_TRAIT_LINE && KNOWN_TRAIT.test(words) && !/[.!?](?:\s|$)/.test(words),
  );
  const [first, last] = [lines[0], lines.at(-1)];
  return first && last && [first.index, last.index + last[0].length];
}
