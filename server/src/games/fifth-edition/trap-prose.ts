import type { Prose } from "../../model/layouts";
import type { Meaning } from "../../model/wording";
import { cut, type Excerpt } from "../../text/span";
import { DAMAGE, damageIn } from "./damage";
import { ATTACK, DISARM, NOTICE, PARTY_LEVEL, SAVE } from "./fields";
import { ABILITY_NAMES } from "./tables";

const dc = { range: [5, 35], writtenAs: "DC #" } as const;
/** Rooms are full of things to notice, so one more is never what ties a paragraph to the trap above. */
const notice = { ...dc, key: NOTICE.name, keeps: "least", repeats: true } as const;
const disarm = { ...dc, key: DISARM.name, keeps: "least" } as const;
const save = { ...dc, key: SAVE.name, keeps: "most", bias: 4 } as const;
const LORE = ["Arcana", "Nature", "Religion", "Survival"];

/** The `Deadly Trap` of `Deadly Trap (Levels 1–4)`, or the `dangerous` of `Simple trap (level 1–4, dangerous threat)`. */
const SEVERITY =
  /\b(?:setback|nuisance|moderate|dangerous|deadly|bane)(?:(?= {1,3}threat\b)| {1,3}(?:trap|hazard)(?= {0,3}\( {0,3}level))/i;
/** The `1-4` of `(Levels 1–4)`, in a subtitle. */
const LEVELS = /(?<=\b(?:trap|hazard)[ (,]{1,6}levels? {1,3})\d\d?(?: ?- ?\d\d?)?/i;

const MARKS = String.raw`\bdc(?![a-z])|passive`;
const SUBJECTS = String.raw`trap|hazard|snare|\bpit(?:s?\b|fall)|trip.?wire|pressure|glyph|deadfall`;
/** As alternatives for a pattern: every trap has one of these before its damage. */
export const TRAP_WORDS = `${MARKS}|${SUBJECTS}`;

export const TRAP_PROSE: Prose = {
  prefilter: new RegExp(String.raw`${TRAP_WORDS}|\dd\d|to hit`, "i"),
  needs: [
    [MARKS, SUBJECTS],
    [MARKS, "sav(?:e|ing)", String.raw`\dd\d|damage`],
    [MARKS, "disa[rb]|deactiv|defus|jam|wedg|thieves|sleight"],
  ].map((all) => all.map((source) => new RegExp(source, "i"))),
  words: {
    mark: "dc passive",
    trap: `trap traps is-trapped are-trapped been-trapped trapped-chest trapped-door booby-trap* snare snares pit pits pitfall
      tripwire tripwires trip-wire pressure-plate pressure-plates pressure-pad glyph glyphs deadfall`,
    hazard: "hazard hazards",
    several: "traps hazards",
    idiom: `pit-fiend fire-pit fighting-pit cooking-pit refuse-pit trap-door trap-doors no-traps not-trapped for-traps find-traps
      sand-pit pit-fighter`,
    kind: "mechanical magical magic simple complex deadly dangerous nuisance setback bane",
    part: `trigger effect effects countermeasure countermeasures counter-measures detect detection detecting disarm disarming
      disable disabling spot spotting notice noticing save saving damage duration reset initiative elements failure success bypass`,
    aside: "higher-levels higher-level scaling treasure",
    foreign: "reflex fortitude counteract hardness",
    creature: "recharge hit-points weapon-attack hit",
    perception: "perception",
    investigation: "investigation",
    notice:
      "notic* spot spots spotted spotting detect* discern* reveal* find finds found see sees discover* deduc* search recogni* give-it-away gives-it-away",
    disarm: "disarm* disabl* deactivat* defus* jam jams jammed jamming wedg*",
    tools: "thieves sleight tinkers",
    save: "save saves saving",
    attack: "attack attacks to-hit",
    other:
      "dispel lock locked unlock* pick picks picking escape climb* athletics acrobatics initiative history insight medicine secret",
    ...Object.fromEntries(LORE.map((skill) => [skill, skill.toLowerCase()])),
    ...Object.fromEntries(ABILITY_NAMES.map((name) => [name, `${name} ${name.slice(0, 3)}`.toLowerCase()])),
  },
  quantities: ["mark"],
  keywords: [],
  echoes: [],
  meanings: [
    { ...save, needs: ["save", "mark"] },
    ...ABILITY_NAMES.map((name): Meaning => ({
      ...save,
      needs: ["save", "mark", name],
      writtenAs: `DC # ${name}`,
      not: ["perception", "investigation", "tools"],
    })),
    { ...notice, needs: ["perception", "mark"], tips: ["notice"], writtenAs: "DC # Perception", bias: 1 },
    { ...notice, needs: ["investigation", "mark"], tips: ["notice"], writtenAs: "DC # Investigation", bias: 1 },
    ...LORE.map((skill): Meaning => ({
      ...notice,
      needs: ["notice", "mark", skill],
      writtenAs: `DC # ${skill}`,
      not: ["disarm"],
    })),
    { ...notice, needs: ["notice", "mark"], not: ["disarm", "tools", "other", "Strength", "Dexterity"] },
    { ...disarm, needs: ["disarm", "mark"], tips: ["tools"], bias: 5 },
    { ...disarm, needs: ["tools", "mark"] },
    { needs: ["other", "mark"], tips: ["tools"], bias: -1 },
    { key: ATTACK.name, needs: ["attack", "signed"], not: ["other", "save"], range: [2, 20], keeps: "most" },
  ],
  evidence: [
    { keys: [`${NOTICE.name}|${DISARM.name}|${SAVE.name}`], topic: "trap", noun: "trap", unless: ["foreign"] },
    { keys: [`${NOTICE.name}|${DISARM.name}|${SAVE.name}`], topic: "hazard", noun: "hazard", unless: ["foreign"] },
    { keys: [DISARM.name, `${SAVE.name}|${ATTACK.name}`], noun: "trap", unless: ["foreign"] },
    { keys: [SAVE.name, DAMAGE.name], noun: "hazard", unless: ["foreign", "creature"] },
  ],
  phrasesIn(passage) {
    const isSubtitled = /threat|level/i.test(passage.text);
    const phrases = [
      { key: DAMAGE.name, value: damageIn(passage, "passage") },
      { key: PARTY_LEVEL.name, value: isSubtitled ? found(LEVELS, passage) : undefined },
      { key: "severity", value: isSubtitled ? found(SEVERITY, passage) : undefined },
    ];
    return phrases.filter((each): each is { key: string; value: Excerpt } => each.value !== undefined);
  },
};

function found(pattern: RegExp, passage: Excerpt): Excerpt | undefined {
  const match = pattern.exec(passage.text);
  return match ? cut(passage, match.index, match.index + match[0].length) : undefined;
}
