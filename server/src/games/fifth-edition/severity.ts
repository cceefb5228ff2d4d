// How severe a trap is, by the table of SRD 5.1.

import { averageOf, parseDice } from "../../kit/dice";
import { levelsIn, meanLevel, partyLevelTerm } from "../../kit/party";
import type { FieldSpec } from "../../model/field";
import { figure, type Figure, type FigureSpec, namedTerm, type Term, termOf } from "../../model/figure";
import type { Worksheet } from "../../model/worksheet";
import { formatNumber, formatSigned } from "../../notes/numbers";
import { fold, quote } from "../../text/words";
import { DAMAGE } from "./damage";
import { ATTACK, CHARACTER_LEVEL, PARTY_LEVEL, SAVE, tierOf } from "./fields";
import { ATTACK_BONUS_FROM, DAMAGE_BY_LEVEL, SAVE_DC_FROM, SEVERITIES, SEVERITY_TABLE } from "./tables";

const severitySpec = (name: string, help: string): FigureSpec => ({ name, help, words: SEVERITIES });

const SAVE_SEVERITY = severitySpec("save severity", "How severe the save DC is.");
const ATTACK_SEVERITY = severitySpec("attack severity", "How severe the attack bonus is.");
const DAMAGE_SEVERITY = severitySpec("damage severity", "How severe the damage is at the party's level.");
const SEVERITY: FigureSpec = {
  ...severitySpec("severity", "The highest of the save, attack and damage severities."),
  isNeverMismatch: true,
};
const SEVERITY_BY_LEVEL: FigureSpec = {
  name: "severity by level",
  title: "Severity",
  help: "The severity for each band of levels, where the party's level is not known.",
};

export const SEVERITY_FIGURES = [SEVERITY, SAVE_SEVERITY, ATTACK_SEVERITY, DAMAGE_SEVERITY];

/** The words of SRD 5.2.1, which has no table to rate a trap by. */
const LATER_WORDS = /^(?:nuisance|bane)\b|^deadly (?:trap|hazard)/;

type Tier = (typeof DAMAGE_BY_LEVEL)[number];

export interface Harm {
  save: Term | undefined;
  attack: Term | undefined;
  damage: Figure<number> | undefined;
}

export interface Severities {
  /** Absent unless all its parts are known, or those that are not could not change it. */
  overall?: Figure<string>;
  byLevel?: Figure<string>;
  parts: Figure<string>[];
  notes: string[];
}

export function severitiesOf(sheet: Worksheet, { save, attack, damage }: Harm): Severities {
  const own = sheet.read(PARTY_LEVEL);
  const said = sheet.own.find(({ key, value }) => key === SEVERITY.name && /\p{L}/u.test(value.text))?.value.text;
  if (said && LATER_WORDS.test(fold(said)))
    return { parts: [], notes: [`Your text says ${quote(said)}. The 2024 rules have no table to set that against.`] };
  const level = own.field || own.isUnknown || !damage ? own.value : partyLevel(sheet.party);
  const fixed = [
    save && severityOf(SAVE_SEVERITY, save, SAVE_DC_FROM, `DC ${formatNumber(save.value)}`),
    attack && severityOf(ATTACK_SEVERITY, attack, ATTACK_BONUS_FROM, formatSigned(attack.value)),
  ].filter((each) => each !== undefined);
  const partsAt = (tier: Tier): Figure<string>[] => (damage ? [...fixed, damageSeverity(damage, tier, level)] : fixed);
  const tier = level && tierOf(level.value);
  const parts = tier ? partsAt(tier) : fixed;
  const specs: FieldSpec[] = [SAVE, ATTACK, DAMAGE, ...(damage ? [PARTY_LEVEL] : [])];
  const isKnown = !specs.some((spec) => sheet.read(spec).isUnknown);
  return { parts, notes: [], ...(isKnown && verdictOf(sheet, tier ? [tier] : DAMAGE_BY_LEVEL, partsAt, said)) };
}

/** `tiers` are the bands of level that the party may be in. */
function verdictOf(
  { ruleset }: Worksheet,
  tiers: readonly Tier[],
  partsAt: (tier: Tier) => Figure<string>[],
  said: string | undefined,
): Pick<Severities, "overall" | "byLevel"> {
  const rule = { ...namedTerm(ruleset, SEVERITY_TABLE, "overall"), label: "the overall severity" };
  const ranked = tiers.map((tier) => {
    const words = partsAt(tier).map(({ value }) => value);
    return SEVERITIES.flatMap((word) => words.filter((each) => each === word)).reverse();
  });
  const rank = Math.min(Math.max(1, Math.round(rule.value)), ranked[0]?.length ?? 0);
  const verdicts = ranked.map((words) => words[rank - 1]);
  const [first] = verdicts;
  if (!first) return {};
  const own = said && verdicts.some((word) => word !== fold(said)) ? `your text says ${quote(said)}` : undefined;
  if (verdicts.every((word) => word === first)) {
    const gloss = own ?? `the ${["highest", "second highest", "lowest"][rank - 1]} of its parts`;
    return { overall: figure(SEVERITY, first, [rule], { headline: true, gloss }) };
  }
  const bands = [...new Set(verdicts)].map((word, index) => {
    const [from, to] = [tiers[verdicts.indexOf(word) - 1]?.upTo ?? 0, tiers[verdicts.lastIndexOf(word)]?.upTo];
    return `${word} at ${index === 0 ? "levels " : ""}${from + 1}-${to}`;
  });
  return { byLevel: figure(SEVERITY_BY_LEVEL, bands.join(", "), [rule], { headline: true, gloss: own }) };
}

/** The mean of the characters' levels, rounded. It is an estimate unless they all lie in one row of the table. */
function partyLevel(party: readonly Worksheet[]): Term | undefined {
  const levels = levelsIn(party, CHARACTER_LEVEL);
  return levels.length > 0 ? partyLevelTerm(meanLevel(levels), new Set(levels.map(tierOf)).size > 1) : undefined;
}

function severityOf(
  spec: FigureSpec,
  term: Term,
  from: readonly number[],
  said: string,
  more: Term[] = [],
): Figure<string> {
  const severity = SEVERITIES[from.filter((least) => term.value >= least).length] as string;
  return figure(spec, severity, [term, ...more], {
    gloss: said,
    because: `${said} is ${severity === "setback" ? "a setback" : severity}`,
  });
}

function damageSeverity(damage: Figure<number>, tier: Tier, level: Term | undefined): Figure<string> {
  const from = tier.d10s.slice(1).map((count) => averageOf(parseDice(`${count}d10`)));
  return severityOf(
    DAMAGE_SEVERITY,
    termOf(damage),
    from,
    `${damage.value} at levels ${tier.levels}`,
    level ? [level] : [],
  );
}
