import { answersTo } from "../../model/field";
import { figure, type Figure, type FigureSpec, sum, type Term } from "../../model/figure";
import type { Calculation } from "../../model/game";
import { tryReading, type Worksheet } from "../../model/worksheet";
import { adventurerOutcome, adviseDc } from "./characters";
import { NEEDLESS_DISPEL_DC } from "./checks/unused-field";
import { DAMAGE } from "./damage";
import {
  ABILITY_MODIFIER,
  abilityIn,
  ATTACK,
  type Check,
  DISARM,
  NOTICE,
  PARTY_LEVEL,
  PROFICIENCY,
  SAVE,
  SPELL_LEVEL,
} from "./fields";
import { severitiesOf, SEVERITY_FIGURES } from "./severity";
import { DISPEL_BASE, DISPELLED_OUTRIGHT_UP_TO, SAVE_DC_BASE } from "./tables";

const AVERAGE_DAMAGE: FigureSpec = {
  name: "average damage",
  short: "damage",
  help: "The mean of each dice expression, rounded down, added up.",
};

const SAVE_DC: FigureSpec = {
  name: "save dc",
  synonyms: ["spell save dc", "save", "saving throw"],
  title: "Save DC",
  help: "8 + proficiency + ability modifier.",
};
const SPELL_ATTACK: FigureSpec = {
  name: "spell attack",
  synonyms: ["spell attack bonus", "spell attack modifier", "attack"],
  help: "Proficiency + ability modifier.",
  style: "signed",
};
const DISPEL_DC: FigureSpec = {
  name: "dispel dc",
  title: "Dispel DC",
  help: "10 + the level, for a spell above level 3. Dispel magic ends a lower one outright.",
};

const TRAP_SWITCHES = [NOTICE, DISARM, SAVE, ATTACK, DAMAGE];

const given = (name: string, style?: "signed"): FigureSpec => ({
  name,
  help: "As the trap gives it.",
  style,
  isDetail: true,
});
/** These repeat its inputs, for JSON. */
const GIVEN = [given("notice dc"), given("disarm dc"), given("save dc"), given("attack bonus", "signed")];

export const TRAP: Calculation = {
  kinds: ["trap"],
  switches: TRAP_SWITCHES,
  inputs: [PARTY_LEVEL],
  figures: [...SEVERITY_FIGURES, AVERAGE_DAMAGE],
  isAlwaysOn: true,
  isEvident: () => false,
  compute(sheet) {
    const [notice, disarm, save] = [NOTICE, DISARM, SAVE].map((spec) => sheet.read(spec).value);
    const [attack, damage] = [sheet.read(ATTACK).value, averageDamage(sheet)];
    const { overall, byLevel, parts, notes } = severitiesOf(sheet, { save: save?.dc, attack, damage });
    const thresholds = [notice?.dc, disarm?.dc, save && saveTerm(save), attack && { ...attack, label: "attack bonus" }];
    const repeated = GIVEN.flatMap((spec, index) =>
      thresholds[index] ? figure(spec, thresholds[index].value, []) : [],
    );
    return {
      figures: [overall, damage, byLevel, ...parts, ...repeated].filter((each) => each !== undefined),
      notes,
      thresholds: thresholds.filter((each) => each !== undefined),
      asides: byLevel ? ["Give the trap or the party a “level” to see how severe it is for them."] : [],
      versus: (member) => adventurerOutcome(member, notice, save),
      advise: (field, party) => adviseDc(field, party, notice, save),
    };
  },
};

function saveTerm({ dc, words }: Check): Term {
  return { ...dc, label: [abilityIn(words), dc.label].join(" ").trim() };
}

export const SPELL: Calculation = {
  kinds: ["spell"],
  switches: [DAMAGE],
  inputs: [SPELL_LEVEL, PROFICIENCY, ABILITY_MODIFIER],
  figures: [SAVE_DC, SPELL_ATTACK, DISPEL_DC, AVERAGE_DAMAGE],
  isAlwaysOn: true,
  isEvident: ({ titled, hasAtLeast }) => titled && hasAtLeast(1, [...TRAP_SWITCHES, PROFICIENCY]),
  checks: [NEEDLESS_DISPEL_DC],
  // `save: Dexterity (1/2 damage)` and `attack: 3 rays` state no figure.
  resolve(stated, { ruleset }, field) {
    const lookalike = [SAVE, ATTACK].find((spec) => field.key !== stated.name && answersTo(spec, field.key));
    const isStated =
      !lookalike || field.value.text.includes("?") || tryReading<unknown>(lookalike, field, ruleset).value;
    return isStated ? stated : undefined;
  },
  compute(sheet) {
    const [level, proficiency, modifier] = [SPELL_LEVEL, PROFICIENCY, ABILITY_MODIFIER].map(
      (spec) => sheet.read(spec).value,
    );
    const base = (value: number): Term => ({ label: "base", value, origin: "published" });
    const figures: (Figure | undefined)[] = [];
    if (proficiency && modifier) {
      figures.push(
        sum(SAVE_DC, [base(SAVE_DC_BASE), proficiency, modifier], { headline: true }),
        sum(SPELL_ATTACK, [proficiency, modifier], { headline: true }),
      );
    }
    const isOutright = level !== undefined && level.value <= DISPELLED_OUTRIGHT_UP_TO;
    if (level && !isOutright) figures.push(sum(DISPEL_DC, [base(DISPEL_BASE), level], { headline: true }));
    return {
      figures: [...figures, averageDamage(sheet)].filter((each) => each !== undefined),
      notes: isOutright ? ["Dispel magic ends it outright."] : [],
    };
  },
};

function averageDamage(sheet: Worksheet): Figure<number> | undefined {
  const terms = sheet.read(DAMAGE).value;
  return terms?.length ? sum(AVERAGE_DAMAGE, terms, { headline: true }) : undefined;
}
