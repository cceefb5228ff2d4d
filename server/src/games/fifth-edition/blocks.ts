import { averageOf, parseDice } from "../../kit/dice";
import { type Figure, figure, type FigureSpec, sum, type Term, termOf } from "../../model/figure";
import type { Part } from "../../model/game";
import type { Sheet } from "../../model/sheet";
import { formatNumber, formatSigned } from "../../notes/numbers";
import { adventurerOutcome } from "./characters";
import { NEEDLESS_DISPEL_DC } from "./checks/unused-field";
import { DAMAGE } from "./damage";
import {
  ABILITY_MODIFIER,
  abilityIn,
  ATTACK,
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
const SEVERITY = severitySpec("severity", "The highest of the save, attack and damage severities.");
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

export const TRAP: Part = {
  kinds: ["trap"],
  switches: TRAP_SWITCHES,
  inputs: [PARTY_LEVEL],
  figures: [SEVERITY, AVERAGE_DAMAGE, SAVE_SEVERITY, ATTACK_SEVERITY, DAMAGE_SEVERITY],
  isAlwaysOn: true,
  isEvident: () => false,
  compute(sheet) {
    const [notice, disarm, save, attack] = [
      sheet.read(NOTICE),
      sheet.read(DISARM),
      sheet.read(SAVE),
      sheet.read(ATTACK),
    ];
    const [damage, level] = [averageDamage(sheet), sheet.read(PARTY_LEVEL)];
    const severities = [
      save.value && severityOf(SAVE_SEVERITY, save.value.dc, SAVE_DC_FROM, `DC ${formatNumber(save.value.dc.value)}`),
      attack.value && severityOf(ATTACK_SEVERITY, attack.value, ATTACK_BONUS_FROM, formatSigned(attack.value.value)),
      damage && level.value && damageSeverity(damage, level.value),
    ].filter((each) => each !== undefined);

    const isUnknown =
      [save, attack, sheet.read(DAMAGE)].some((input) => input.isUnknown) || (damage && level.isUnknown);
    const lacksLevel = damage && !level.field;
    const worst = SEVERITIES.findLast((word) => severities.some(({ value }) => value === word));
    const doubts = [{ label: "the overall severity", origin: "suggested" as const }];
    const overall =
      worst && !isUnknown
        ? [
            figure(SEVERITY, worst, [], {
              headline: true,
              doubts,
              gloss: "the highest of its parts",
              because: `the worst of its parts is ${worst}`,
            }),
          ]
        : [];
    const checks = [notice, disarm, save].flatMap(({ value }) =>
      value
        ? [
            {
              ...value.dc,
              label: [abilityIn(value === save.value ? value.words : []), value.dc.label].join(" ").trim(),
            },
          ]
        : [],
    );
    return {
      figures: [...overall, ...(damage ? [damage] : []), ...severities],
      thresholds: attack.value ? [...checks, { ...attack.value, label: "attack bonus" }] : checks,
      notes: lacksLevel ? ["Add the party's “level” to see how severe the damage is."] : [],
      versus: (member) => adventurerOutcome(member, notice.value, save.value),
    };
  },
};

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
  return severity && { ...severity, terms: [...severity.terms, level] };
}
