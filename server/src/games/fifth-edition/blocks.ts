import { averageOf, parseDice } from "../../kit/dice";
import { partyLevel } from "../../kit/party";
import type { FieldSpec } from "../../model/field";
import { type Figure, figure, type FigureSpec, namedTerm, sum, type Term, termOf } from "../../model/figure";
import type { Part } from "../../model/game";
import type { Sheet } from "../../model/sheet";
import { formatNumber, formatSigned } from "../../notes/numbers";
import { fold, quote } from "../../notes/words";
import { adventurerOutcome, adviseDc } from "./characters";
import { NEEDLESS_DISPEL_DC } from "./checks/unused-field";
import { DAMAGE } from "./damage";
import {
  ABILITY_MODIFIER,
  abilityIn,
  ATTACK,
  CHARACTER_LEVEL,
  type Check,
  DISARM,
  NOTICE,
  PARTY_LEVEL,
  PROFICIENCY,
  SAVE,
  SPELL_LEVEL,
  tierOf,
} from "./fields";
import {
  ATTACK_BONUS_FROM,
  DISPEL_BASE,
  DISPELLED_OUTRIGHT_UP_TO,
  SAVE_DC_BASE,
  SAVE_DC_FROM,
  SEVERITIES,
  SEVERITY_TABLE,
} from "./tables";

const severitySpec = (name: string, help: string): FigureSpec => ({ name, help, words: SEVERITIES });

const AVERAGE_DAMAGE: FigureSpec = {
  name: "average damage",
  short: "damage",
  help: "The mean of each dice expression, rounded down, added up.",
};
const SAVE_SEVERITY = severitySpec("save severity", "How severe the save DC is.");
const ATTACK_SEVERITY = severitySpec("attack severity", "How severe the attack bonus is.");
const DAMAGE_SEVERITY = severitySpec("damage severity", "How severe the damage is at the party's level.");
const SEVERITY: FigureSpec = {
  ...severitySpec("severity", "The highest of the save, attack and damage severities."),
  isNeverMismatch: true,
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

export const TRAP: Part = {
  kinds: ["trap"],
  switches: TRAP_SWITCHES,
  inputs: [PARTY_LEVEL],
  figures: [SEVERITY, AVERAGE_DAMAGE, SAVE_SEVERITY, ATTACK_SEVERITY, DAMAGE_SEVERITY],
  isAlwaysOn: true,
  isEvident: () => false,
  compute(sheet) {
    const [notice, disarm, save] = [NOTICE, DISARM, SAVE].map((spec) => sheet.read(spec).value);
    const [attack, damage] = [sheet.read(ATTACK).value, averageDamage(sheet)];
    const level = levelFor(sheet, damage !== undefined);
    const severities = [
      save && severityOf(SAVE_SEVERITY, save.dc, SAVE_DC_FROM, `DC ${formatNumber(save.dc.value)}`),
      attack && severityOf(ATTACK_SEVERITY, attack, ATTACK_BONUS_FROM, formatSigned(attack.value)),
      damage && level && damageSeverity(damage, level),
    ].filter((each) => each !== undefined);
    const thresholds = [notice?.dc, disarm?.dc, save && saveTerm(save), attack && { ...attack, label: "attack bonus" }];
    const repeated = GIVEN.flatMap((spec, index) =>
      thresholds[index] ? figure(spec, thresholds[index].value, []) : [],
    );
    return {
      figures: [
        ...overallSeverity(severities, sheet, damage !== undefined),
        ...(damage ? [damage] : []),
        ...severities,
        ...repeated,
      ],
      thresholds: thresholds.filter((each) => each !== undefined),
      asides:
        damage && !level && !sheet.has(PARTY_LEVEL)
          ? ["Give the trap or the party a “level” to see how severe the damage is."]
          : [],
      versus: (member) => adventurerOutcome(member, notice, save),
      advise: (field, party) => adviseDc(field, party, notice, save),
    };
  },
};

/** The trap's own, or else the party's where there is damage to weigh. */
function levelFor(sheet: Sheet, hasDamage: boolean): Term | undefined {
  const { value, field, isUnknown } = sheet.read(PARTY_LEVEL);
  return field || isUnknown || !hasDamage ? value : partyLevel(sheet.party, CHARACTER_LEVEL, tierOf);
}

function saveTerm({ dc, words }: Check): Term {
  return { ...dc, label: [abilityIn(words), dc.label].join(" ").trim() };
}

function overallSeverity(parts: readonly Figure<string>[], sheet: Sheet, hasDamage: boolean): Figure[] {
  const specs: FieldSpec[] = [SAVE, ATTACK, DAMAGE, ...(hasDamage ? [PARTY_LEVEL] : [])];
  const rule = { ...namedTerm(sheet.ruleset, SEVERITY_TABLE, "overall"), label: "the overall severity" };
  const ranked = SEVERITIES.flatMap((word) => parts.flatMap(({ value }) => (value === word ? word : []))).reverse();
  const rank = Math.min(Math.max(1, Math.round(rule.value)), ranked.length);
  const worst = ranked[rank - 1];
  if (!worst || specs.some((spec) => sheet.read(spec).isUnknown)) return [];
  const said = sheet.own.find(({ key, value }) => key === SEVERITY.name && /\p{L}/u.test(value.text))?.value.text;
  return [
    figure(SEVERITY, worst, [rule], {
      headline: true,
      gloss:
        said && fold(said) !== worst
          ? `your text says ${quote(said)}`
          : `the ${["highest", "second highest", "lowest"][rank - 1]} of its parts`,
    }),
  ];
}

export const SPELL: Part = {
  kinds: ["spell"],
  switches: [DAMAGE],
  inputs: [SPELL_LEVEL, PROFICIENCY, ABILITY_MODIFIER],
  figures: [SAVE_DC, SPELL_ATTACK, DISPEL_DC, AVERAGE_DAMAGE],
  isAlwaysOn: true,
  isEvident: ({ titled, hasAtLeast }) => titled && hasAtLeast(1, [...TRAP_SWITCHES, PROFICIENCY]),
  checks: [NEEDLESS_DISPEL_DC],
  // `save: Dexterity` states no figure.
  resolve: (stated, _sheet, field) =>
    field.key === stated.name || /[\d?]/.test(field.value.text) ? stated : undefined,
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

function averageDamage(sheet: Sheet): Figure<number> | undefined {
  const terms = sheet.read(DAMAGE).value;
  return terms?.length ? sum(AVERAGE_DAMAGE, terms, { headline: true }) : undefined;
}

function severityOf(spec: FigureSpec, term: Term, from: readonly number[], said: string): Figure<string> {
  const severity = SEVERITIES[from.filter((least) => term.value >= least).length] as string;
  return figure(spec, severity, [term], {
    gloss: said,
    because: `${said} is ${severity === "setback" ? "a setback" : severity}`,
  });
}

function damageSeverity(damage: Figure<number>, level: Term): Figure<string> | undefined {
  const tier = tierOf(level.value);
  const from = tier?.d10s.slice(1).map((count) => averageOf(parseDice(`${count}d10`))) ?? [];
  const severity =
    tier && severityOf(DAMAGE_SEVERITY, termOf(damage), from, `${damage.value} at levels ${tier.levels}`);
  return severity && figure(DAMAGE_SEVERITY, severity.value, [...severity.terms, level], severity);
}
