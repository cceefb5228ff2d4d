import { says, type Subject, type SubjectWording } from "../../model/phrase";
import { BETWEEN_WORDS } from "../../syntax/prefilters";
import { cut, type Excerpt } from "../../text/span";
import { DAMAGE, damageIn } from "./damage";
import { ATTACK, DISARM, NOTICE, PARTY_LEVEL, SAVE } from "./fields";
import { ABILITY_NAMES } from "./tables";

/** The `Deadly Trap` of `Deadly Trap (Levels 1–4)`, or the `dangerous` of `Simple trap (level 1–4, dangerous threat)`. */
const SEVERITY =
  /\b(?:setback|nuisance|moderate|dangerous|deadly|bane)(?:(?= {1,3}threat\b)| {1,3}(?:trap|hazard)(?= {0,3}\( {0,3}level))/i;
/** The `1-4` of `(Levels 1–4)`, in a subtitle. */
const LEVELS = /(?<=\b(?:trap|hazard)[ (,]{1,6}levels? {1,3})\d\d?(?: ?- ?\d\d?)?/i;

const MARKS = String.raw`\bdc(?![a-z])|passive`;
const SUBJECTS = String.raw`trap|hazard|snare|\bpit(?:s?\b|fall)|trip.?wire|pressure|glyph|deadfall|(?:secret|hidden|concealed|false) (?:\w+ )?(?:door|comp|pass|tunn|entr|pan|draw|hatch|bot)`;
const SOMEONE = "creature creatures character characters player players pc pcs anyone someone whoever anybody";
const MOVES = String.raw`(?:step|enter|cross|walk|open|touch)p?(?:e?s|ing)\b|(?:pass|mov)(?:es|ing) through`;
const TURN_THERE = String.raw`turn (?:in|there)\b`;
/** Doors open and stairs enter in every room, so it counts only a few words after someone. */
const TRIGGERS = String.raw`(?:${MOVES})(?<=\b(?:${SOMEONE.replaceAll(" ", "|")})(?:${BETWEEN_WORDS}[a-z]{1,30}){1,5})|${TURN_THERE}`;
/** As alternatives for a pattern: every trap has one of these before its damage. */
export const TRAP_WORDS = `${MARKS}|${SUBJECTS}`;

function subject(
  noun: string,
  pattern: string,
  reads: string,
  leaves: string,
  details: Partial<Subject> = {},
): Subject {
  return { ...says(pattern, reads, leaves), noun, ...details };
}

const ANY = [NOTICE.name, DISARM.name, SAVE.name, ATTACK.name];
const HARM = [SAVE.name, ATTACK.name];

export const TRAP_PROSE: SubjectWording = {
  prefilter: new RegExp(String.raw`${TRAP_WORDS}|${MOVES}|${TURN_THERE}|\dd\d|to hit`, "i"),
  needs: [
    [String.raw`${MARKS}|\+\d`, SUBJECTS],
    [MARKS, "sav(?:e|ing)", TRIGGERS],
    [MARKS, "disa[rb]|deactiv|defus|jam|wedg|thieves|sleight"],
  ].map((all) => all.map((source) => new RegExp(source, "i"))),
  words: {
    quantity: "dc",
    dc: "dc difficulty-class",
    passive: "passive",
    ability: ABILITY_NAMES.map((name) => `${name} ${name.slice(0, 3)}`.toLowerCase()).join(" "),
    senses: "perception investigation",
    lore: "arcana nature religion survival",
    check: "check checks make makes succeed succeeds successful",
    save: "save saves saving-throw saving-throws",
    attack: "attack attacks attack-roll",
    bonus: "bonus modifier",
    toHit: "to-hit",
    notice: `notice notices noticed noticing spot spots spotted spotting detect detects detected detecting detection find finds
      found finding reveal reveals discover discovers discovered`,
    disarm: `disarm disarms disarmed disarming disable disables disabled disabling deactivate deactivates deactivated
      deactivating defuse defuses defused jam jams jammed jamming wedge wedges wedged wedging`,
    countermeasures: "countermeasure countermeasures counter-measures",
    tools: "thieves-tools thiefs-tools tinkers-tools sleight-of-hand",
    stop: "stops cuts breaks prevents",
    someone: SOMEONE,
    passes: "passes passing moves moving",
    moves: "steps stepping enters entering crosses crossing walks walking opens opening touches touching",
    trap: "trap traps booby-trap booby-traps",
    device:
      "snare snares pitfall deadfall tripwire tripwires trip-wire trip-wires pressure-plate pressure-plates pressure-pad glyph-of-warding",
    trapped: "trapped booby-trapped",
    pit: "pit pits",
    glyph: "glyph glyphs",
    hazard: "hazard hazards",
    several: "traps hazards",
    hidden: "secret hidden concealed covered camouflaged spiked false",
    way: "door doors doorway compartment compartments passage passageway tunnel entrance drawer bottom",
    fitting: "chest chests box lock floor corridor hallway stairs room",
    hatch: "trapdoor trap-door hatch panel",
    kind: "mechanical magical magic simple complex deadly dangerous nuisance setback bane",
    part: `trigger effect effects countermeasure countermeasures counter-measures detect detection disarm disable spot notice
      damage duration reset initiative elements failure success bypass description`,
    aside: "higher-levels higher-level scaling",
    foreign: "reflex fortitude counteract hardness",
  },
  otherNumbers: [],
  subjects: [
    subject("trap", "pit/device/glyph? trap", "a «pit trap» lies ahead", "there are no «traps» here"),
    subject(
      "trap",
      "be/and adverb~ trapped and/with/by/so/./,/;/:/(/-",
      "The pantry door «is trapped.»",
      "The miners «are trapped» under it.",
      { isPredicate: true },
    ),
    subject("trap", "trapped way/hatch/fitting", "a «trapped chest»", "the «trapped» miners"),
    subject("trap", "device", "a «tripwire» crosses the path", "there is no «tripwire»"),
    subject("trap", "hidden pit", "a «hidden pit» lies ahead", "a «pit» of coals"),
    subject("trap", "pit/glyph", "a «glyph» is carved here", "there is no «glyph»", { isWeak: true }),
    subject("hazard", "hazard", "a «hazard» of the marsh", "it is no «hazard»"),
    subject("secret", "hidden way", "a «secret door» is behind it", "an oak «door» is behind it"),
    subject("secret", "secret hatch", "a «secret panel»", "a loose «panel»"),
  ],
  triggers: [
    says(
      "someone who/that? adverb? moves preposition?",
      "A «creature that steps on» the tile",
      "A «creature» that fails",
    ),
    says("someone who/that? passes through", "«Anyone who passes through» the arch", "«Anyone who passes» the test"),
    says("turn in/there", "It starts its «turn in» the pool", "It starts its «turn within» 5 feet of the ghast"),
  ],
  evidence: [
    { noun: "trap", told: "named", fields: [ANY] },
    { noun: "secret", told: "named", fields: [[NOTICE.name]], isAll: true },
    { noun: "hazard", told: "named", fields: [[...HARM, DISARM.name]] },
    {
      noun: "trap",
      told: "weakly named",
      fields: [
        [...HARM, DISARM.name],
        [NOTICE.name, DISARM.name, DAMAGE.name],
      ],
    },
    { noun: "trap", told: "weakly named", fields: [[NOTICE.name], [DAMAGE.name]] },
    { noun: "trap", fields: [[DISARM.name], HARM] },
    { noun: "hazard", told: "triggered", fields: [HARM] },
  ],
  noticedBy: NOTICE.name,
  valuesIn(passage) {
    const isSubtitled = /threat|level/i.test(passage.text);
    const values = [
      { key: DAMAGE.name, value: damageIn(passage, "passage") },
      { key: PARTY_LEVEL.name, value: isSubtitled ? found(LEVELS, passage) : undefined },
      { key: "severity", value: isSubtitled ? found(SEVERITY, passage) : undefined },
    ];
    return values.filter((each): each is { key: string; value: Excerpt } => each.value !== undefined);
  },
};

function found(pattern: RegExp, passage: Excerpt): Excerpt | undefined {
  const match = pattern.exec(passage.text);
  return match ? cut(passage, match.index, match.index + match[0].length) : undefined;
}
