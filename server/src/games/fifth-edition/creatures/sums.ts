import { extremesOf, parseDice } from "../../../kit/dice";
import { BASED_ON } from "../../../model/creature";
import { figure, type Figure, type FigureSpec, sum, type Term, total } from "../../../model/figure";
import type { Worksheet } from "../../../model/worksheet";
import type { Field } from "../../../notes/block";
import { formatSigned } from "../../../notes/numbers";
import { flatMap } from "../../../text/lists";
import { withCommas } from "../../../text/words";
import {
  modifierOf,
  PASSIVE_ADVANTAGE,
  PASSIVE_BASE,
  proficiencyAt,
  SAVE_DC_BASE,
  SKILL_ABILITIES,
  XP_BY_CHALLENGE,
  xpAbove,
} from "../tables";
import {
  type Ability,
  ABILITY_SPECS,
  CHALLENGE,
  HIT_DICE,
  HIT_DICE_BONUS,
  HIT_POINTS,
  LAIR_XP,
  numberIn,
  PASSIVE,
  PROFICIENCY,
  SKILL_SPECS,
  termIn,
  XP,
} from "./fields";

/** One number of a stat block, beside what the rules make it. */
export interface Line {
  /** Absent where the stat block leaves it out. */
  field: Field | undefined;
  figure: Figure<number>;
  /** "follows": it is rightly worked from another number that is wrong. */
  verdict: "right" | "follows" | "wrong";
  /** Its rule has no exceptions. */
  isFirm: boolean;
  /** The ability that it comes from. */
  ability: string | undefined;
}

const known = new WeakMap<Worksheet, Line[]>();

/** Every sum that a stat block's numbers allow. */
export function linesOf(sheet: Worksheet): Line[] {
  if (!known.has(sheet)) known.set(sheet, new StatBlock(sheet).lines());
  return known.get(sheet) as Line[];
}

/** As it is stated, or else by the challenge rating. */
export function proficiencyOf(sheet: Worksheet): Term | undefined {
  const [stated, challenge] = [sheet.read(PROFICIENCY).value, sheet.read(CHALLENGE).value];
  return stated ?? (challenge && { ...challenge, label: "proficiency", value: proficiencyAt(challenge.value) });
}

/** Whether its hit points are the most that its dice give with the bonus that it states. */
export function hasMostHitPoints(sheet: Worksheet): boolean {
  const [dice, bonus] = [sheet.peek(HIT_DICE).value, sheet.ownUnder(HIT_DICE_BONUS.name)];
  const most = dice && bonus && extremesOf(parseDice(dice.value.text)).most + numberIn(bonus);
  return most !== undefined && sheet.peek(HIT_POINTS).value?.value === most;
}

/** A term as the rules have it, and any other value that the stat block gives for it. */
interface Disputed {
  term: Term;
  other: number | undefined;
}

const byRule = (label: string, value: number): Term => ({ label, value, origin: "published" });
/** A list with as many skills as this is a character sheet's, which has the untrained ones too. */
const FULL_LIST = { saves: 6, skills: 10 };

const SAVES = [...ABILITY_SPECS.values()].map(({ save }) => save);
const SKILLS = [...SKILL_SPECS.values()];

const CHALLENGE_BY_XP = new Map([...XP_BY_CHALLENGE].map(([challenge, xp]) => [xp, challenge]));

class StatBlock {
  private readonly proficiency: Disputed | undefined;
  /** The first field with each key. */
  private readonly fields = new Map<string, Field>();
  /** Those that it lists. */
  private readonly skills: FigureSpec[];

  constructor(private readonly sheet: Worksheet) {
    for (const field of sheet.own) if (!this.fields.has(field.key)) this.fields.set(field.key, field);
    this.skills = SKILLS.filter((spec) => this.stated(spec));
    const xp = this.stated(XP);
    const worthIt = xp && CHALLENGE_BY_XP.get(numberIn(xp));
    const term = proficiencyOf(sheet);
    this.proficiency = term && {
      term,
      other: sheet.has(PROFICIENCY) || worthIt === undefined ? undefined : proficiencyAt(worthIt),
    };
  }

  lines(): Line[] {
    const own = flatMap([...ABILITY_SPECS.values()], (ability) => this.ofAbility(ability));
    return [...own, this.passive(own), this.experience(), this.lairExperience()].filter((line) => line !== undefined);
  }

  private stated(spec: FigureSpec): Field | undefined {
    return this.fields.get(spec.name);
  }

  private lists(specs: readonly FigureSpec[]): number {
    return specs.filter(({ name }) => this.fields.has(name)).length;
  }

  private modifier({ name, score, modifier }: Ability): Disputed | undefined {
    const [given, stated] = [this.sheet.read(score).value, this.stated(modifier)];
    const other = stated ? numberIn(stated) : name === "Constitution" ? this.bonusPerDie() : undefined;
    return given && { term: { ...given, label: name, value: modifierOf(given.value) }, other };
  }

  private get diceCount(): number | undefined {
    const dice = this.sheet.read(HIT_DICE).value;
    return dice && parseDice(dice.value.text).groups.reduce((count, group) => count + group.count, 0);
  }

  private bonusPerDie(): number | undefined {
    const bonus = this.stated(HIT_DICE_BONUS);
    return bonus && this.diceCount ? numberIn(bonus) / this.diceCount : undefined;
  }

  private ofAbility(ability: Ability): (Line | undefined)[] {
    const modifier = this.modifier(ability);
    if (!modifier) return [];
    const { name, score, save, spellDc } = ability;
    const given = this.sheet.read(score).value as Term;
    const formula = `(${name} ${given.value} − 10) ÷ 2, rounded down`;
    const own = figure(ability.modifier, modifier.term.value, [given], { formula });
    return [
      lineOf(this.stated(ability.modifier), own, true, name),
      name === "Constitution" ? this.hitDice(modifier, this.stated(ability.modifier) !== undefined) : undefined,
      this.stated(save) &&
        this.bonus(save, this.stated(save), modifier, this.lists(SAVES) >= FULL_LIST.saves ? [1, 0] : [1]),
      ...this.skills
        .filter((spec) => SKILL_ABILITIES.get(spec.title ?? "") === name)
        .map((spec) =>
          this.bonus(spec, this.stated(spec), modifier, this.skills.length >= FULL_LIST.skills ? [1, 2, 0] : [1, 2]),
        ),
      ...this.sheet.own
        .filter(({ key }) => key === spellDc.synonyms?.[0])
        .map((field) => this.bonus(spellDc, field, modifier, [1], [byRule("base", SAVE_DC_BASE)])),
    ];
  }

  private hitDice({ term, other }: Disputed, isStated: boolean): Line | undefined {
    const [field, count] = [this.stated(HIT_DICE_BONUS), this.diceCount];
    if (!field || !count || (field.value.text === "" && term.value !== 0 && hasMostHitPoints(this.sheet)))
      return undefined;
    const formula = `${count} ${count === 1 ? "die" : "dice"} × Constitution ${formatSigned(term.value)}`;
    const line = lineOf(
      field,
      figure(HIT_DICE_BONUS, count * term.value + 0, [term], { formula }),
      true,
      "Constitution",
    );
    return line.verdict === "wrong" && isStated && numberIn(field) === count * (other ?? NaN)
      ? { ...line, verdict: "follows" }
      : line;
  }

  /** A modifier with proficiency some number of `times`. It takes the sum that the stated number fits, or else the nearest. */
  private bonus(
    spec: FigureSpec,
    field: Field | undefined,
    modifier: Disputed,
    times: readonly number[],
    base: Term[] = [],
  ): Line | undefined {
    const { proficiency } = this;
    if (!field || !proficiency) return undefined;
    const termsFor = (count: number): Term[] => [
      ...base,
      modifier.term,
      ...(count > 0
        ? [
            {
              ...proficiency.term,
              label: count > 1 ? "twice proficiency" : "proficiency",
              value: count * proficiency.term.value,
            },
          ]
        : []),
    ];
    const overBase = numberIn(field) - total(base);
    const gap = (count: number): number => Math.abs(modifier.term.value + count * proficiency.term.value - overBase);
    const fitsOthers = (count: number): boolean =>
      valuesOf(modifier).some((each) => valuesOf(proficiency).some((more) => each + count * more === overBase));
    const nearest = times.toSorted((a, b) => gap(a) - gap(b))[0] as number;
    const disputed = times.find((count) => fitsOthers(count) && gap(count) > 0);
    const follows = disputed !== undefined && (gap(nearest) > 0 || modifier.other !== modifier.term.value);
    const line = lineOf(field, sum(spec, termsFor(follows ? disputed : nearest)), false, modifier.term.label);
    return follows ? { ...line, verdict: "follows" } : line;
  }

  private passive(lines: readonly (Line | undefined)[]): Line | undefined {
    const field = this.stated(PASSIVE);
    const listed = this.stated(SKILL_SPECS.get("Perception") as FigureSpec);
    const worked = lines.find((line) => listed && line?.field === listed);
    const bonus = listed ? this.perception(listed, worked) : this.modifier(ABILITY_SPECS.get("Wisdom") as Ability);
    // The creature that it is based on may list Perception.
    if (!bonus || (!listed && this.fields.has(BASED_ON))) return undefined;
    const stated = field ? numberIn(field) : NaN;
    const basis = listed ? numberIn(listed) : bonus.other;
    const extraOver = (value = NaN): number | undefined =>
      [0, PASSIVE_ADVANTAGE, -PASSIVE_ADVANTAGE].find((extra) => PASSIVE_BASE + value + extra === stated);
    const extra = extraOver(basis) ?? extraOver(bonus.term.value);
    const terms = [byRule("base", PASSIVE_BASE), bonus.term, ...advantageTerms(extra)];
    const line = lineOf(field, sum(PASSIVE, terms, { headline: true }), listed !== undefined, "Wisdom");
    return line.verdict === "wrong" && extraOver(basis) !== undefined ? { ...line, verdict: "follows" } : line;
  }

  /** As it is listed, unless that only follows from a wrong modifier. */
  private perception(listed: Field, worked: Line | undefined): Disputed {
    const term = termIn("Perception", listed);
    return { term: worked?.verdict === "follows" ? { ...term, value: worked.figure.value } : term, other: undefined };
  }

  private experience(): Line | undefined {
    const [challenge, field] = [this.sheet.read(CHALLENGE).value, this.stated(XP)];
    const worth = challenge && XP_BY_CHALLENGE.get(challenge.value);
    if (!challenge || worth === undefined) return undefined;
    const value = challenge.value === 0 && field && numberIn(field) === 0 ? 0 : worth;
    const rating = `challenge ${challenge.field?.value.text}`;
    const because = `${rating} is worth ${challenge.value === 0 ? "0 or " : ""}${withCommas(value)}`;
    return lineOf(field, figure(XP, value, [challenge], { headline: true, gloss: rating, because }), true, undefined);
  }

  private lairExperience(): Line | undefined {
    const [challenge, field, usual] = [this.sheet.read(CHALLENGE).value, this.stated(LAIR_XP), this.stated(XP)];
    if (!challenge || !field || !usual) return undefined;
    const value = xpAbove(XP_BY_CHALLENGE.get(challenge.value));
    if (value === undefined) return undefined;
    const because = `a lair raises challenge ${challenge.field?.value.text} by one step, which is worth ${withCommas(value)}`;
    const line = lineOf(field, figure(LAIR_XP, value, [challenge], { because }), true, undefined);
    return line.verdict === "wrong" && numberIn(field) === xpAbove(numberIn(usual))
      ? { ...line, verdict: "follows" }
      : line;
  }
}

function advantageTerms(extra = 0): Term[] {
  return extra === 0 ? [] : [byRule(extra > 0 ? "advantage" : "disadvantage", extra)];
}

function valuesOf({ term, other }: Disputed): number[] {
  return other === undefined ? [term.value] : [term.value, other];
}

function lineOf(field: Field | undefined, worked: Figure<number>, isFirm: boolean, ability: string | undefined): Line {
  return {
    field,
    figure: worked,
    verdict: !field || numberIn(field) === worked.value ? "right" : "wrong",
    isFirm,
    ability,
  };
}
