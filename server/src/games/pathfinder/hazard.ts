import { givenTerm } from "../../kit/fields";
import { assumed, figure, type Figure, type FigureSpec, sum, type Term, termOf, total } from "../../model/figure";
import type { Calculation } from "../../model/game";
import type { Worksheet } from "../../model/worksheet";
import { formatSigned } from "../../notes/numbers";
import { capitalise, listOf } from "../../text/words";
import { breakablesOf, BROKEN_THRESHOLD } from "./breaking";
import { WRONG_THRESHOLD } from "./checks/stat-mismatch";
import { DEGREES } from "./degrees";
import { attemptsInWords, easiestOf, hardestOf, type Way } from "./disabling";
import {
  ATTACK,
  COMPLEXITY,
  complexityOf,
  DAMAGE,
  DISABLE,
  EFFECT,
  HIT_POINTS,
  LEVEL,
  PARTY_LEVEL,
  type Save,
  SAVE,
  type Search,
  type Stealth,
  STEALTH,
  TRAITS,
} from "./fields";
import { outcomeFor } from "./outcomes";
import { partyLevel } from "./party";
import { type Column, columnOf, type Guidelines, guidelinesAt, LEVELS, RANKS, XP_REACH, xpAt } from "./tables";
import { adviseDc } from "./tuning";

/** A DC's figure, and that of its rating. The field that gives it answers to the first too, so no hint repeats it. */
function rated(what: string, help: string): readonly [FigureSpec, FigureSpec] {
  return [
    { name: `${what} dc`, synonyms: [what], title: `${capitalise(what)} DC`, short: what, help },
    {
      name: `${what} rating`,
      help: "The nearest column of the guidelines for its level.",
      words: ["extreme", "high", "low"],
      isDetail: true,
      isNeverMismatch: true,
    },
  ];
}

const STEALTH_DC = rated("stealth", "The DC of the Perception check to find it.");
const DISABLE_DC = rated("disable", "The lowest DC to disable it. A way with several steps counts as its hardest.");
const SAVE_DC = rated("save", "The DC of the save against it.");
const ATTACK_BONUS: FigureSpec = {
  name: "attack bonus",
  synonyms: ["attack", "melee", "ranged"],
  help: "Its attack bonus.",
  style: "signed",
};
const AVERAGE_DAMAGE: FigureSpec = {
  name: "average damage",
  short: "damage",
  help: "The mean of each dice expression, rounded down, added up.",
};
const XP: FigureSpec = {
  name: "xp",
  title: "XP",
  short: "XP",
  help: "What it is worth to this party.",
  isNeverMismatch: true,
};
const DETECTED: FigureSpec = { name: "detect magic", help: "Whether detect magic finds it.", isDetail: true };

const MAGICAL_TRAITS = ["magical", "arcane", "divine", "occult", "primal"];

export const HAZARD: Calculation = {
  kinds: ["trap"],
  // A creature has Stealth too, and a spell a save and damage.
  switches: [DISABLE, COMPLEXITY],
  inputs: [LEVEL, TRAITS, STEALTH, SAVE, ATTACK, DAMAGE, EFFECT, HIT_POINTS, PARTY_LEVEL],
  figures: [AVERAGE_DAMAGE, BROKEN_THRESHOLD, XP, STEALTH_DC[1], DISABLE_DC[1], SAVE_DC[1]],
  isAlwaysOn: true,
  isEvident: () => false,
  checks: [WRONG_THRESHOLD],
  compute(sheet) {
    const hazard = new Hazard(sheet);
    const { stealth, ways, save } = hazard;
    const searches = (stealth ? [stealth, ...stealth.others] : []).map(({ terms, rank }) => ({
      dc: termOf(sum(STEALTH_DC[0], terms)),
      rank,
    }));
    const obstacle = { searches, ways, save };
    return {
      figures: hazard.figures(),
      notes: hazard.notes,
      asides: hazard.asides,
      versus: (member) => outcomeFor(member, obstacle),
      advise: (field, party) => adviseDc(field, party, stealth, save),
    };
  },
};

class Hazard {
  readonly notes: string[] = [];
  readonly asides: string[] = [];
  readonly stealth: Stealth | undefined;
  readonly ways: readonly Way[];
  readonly save: Save | undefined;
  private readonly level: Term | undefined;
  private readonly guidelines: Guidelines | undefined;
  private readonly traits: readonly string[] | undefined;
  private readonly complexity: "simple" | "complex" | undefined;

  constructor(private readonly sheet: Worksheet) {
    this.level = sheet.read(LEVEL).value;
    this.guidelines = this.level && guidelinesAt(this.level.value);
    this.traits = sheet.read(TRAITS).value;
    this.complexity = complexityOf(sheet.read(COMPLEXITY).value, this.traits);
    this.stealth = sheet.read(STEALTH).value;
    this.ways = sheet.read(DISABLE).value ?? [];
    this.save = sheet.read(SAVE).value ?? sheet.read(EFFECT).value?.save;
    sheet.read(HIT_POINTS);
  }

  /** It adds to `notes` and `asides` as it goes. */
  figures(): Figure[] {
    const { level, guidelines, sheet } = this;
    if (!level && !sheet.has(LEVEL)) this.notes.push("It has no level, so its numbers are not rated and it has no XP.");
    else if (level && !guidelines)
      this.notes.push(`The guidelines run from level ${LEVELS.least} to ${LEVELS.most}, so its numbers are not rated.`);
    const broken = breakablesOf(sheet)[0]?.figure;
    return [...this.finding(), ...this.disabling(), ...this.saving(), ...this.harm(), this.experience(), broken].filter(
      (each) => each !== undefined,
    );
  }

  private dc(
    [spec, rating]: typeof SAVE_DC,
    terms: Term[],
    columns: readonly Column[] | undefined,
    remark: string | undefined,
  ): Figure[] {
    const value = sum(spec, terms).value;
    const word = columns && columnOf(value, columns)[0];
    const gloss = [word && `${word} for level ${this.level?.value}`, remark].filter(Boolean).join("; ") || undefined;
    const own =
      terms.length > 1
        ? sum(spec, terms, { headline: true, gloss })
        : figure(spec, value, terms, { headline: true, gloss });
    return word ? [own, figure(rating, word, [])] : [own];
  }

  private finding(): Figure[] {
    const { stealth, traits } = this;
    if (!stealth) {
      if (!this.sheet.peek(STEALTH).isUnknown)
        this.notes.push("It has no Stealth, so there is no telling who finds it.");
      return [];
    }
    const who = ({ rank }: Search): string => (rank > 0 ? `${RANKS[rank]} searchers only` : "everyone gets a check");
    const others = stealth.others.map((other) => `or DC ${total(other.terms)}, ${who(other)}`);
    const figures = this.dc(STEALTH_DC, stealth.terms, this.guidelines?.check, [who(stealth), ...others].join("; "));
    if (!traits && !stealth.namesDetectMagic) return figures;
    const isMagical = traits?.some((trait) => MAGICAL_TRAITS.includes(trait)) === true;
    const isFound = stealth.namesDetectMagic || (isMagical && stealth.rank === 0);
    this.notes.push(
      isFound
        ? "Detect magic finds it."
        : `Detect magic doesn't find it: ${isMagical ? "its Stealth has a rank" : "it isn't magical"}.`,
    );
    return [...figures, figure(DETECTED, isFound, [])];
  }

  private disabling(): Figure[] {
    const { field } = this.sheet.peek(DISABLE);
    if (!field || this.ways.length === 0) return [];
    const lowest = easiestOf(this.ways.map(hardestOf));
    const hasSteps = this.ways.some((way) => way.length > 1 && hardestOf(way) === lowest);
    const how = [attemptsInWords(lowest), hasSteps && "with another check needed too"].filter(Boolean).join(", ");
    return this.dc(DISABLE_DC, [givenTerm("Disable DC", lowest.dc, field)], this.guidelines?.check, how);
  }

  private saving(): Figure[] {
    const { save } = this;
    if (!save) return [];
    const damage = save.isBasic ? ", for none, half, all or double the damage" : "";
    if (save.name) this.asides.push(`A save's chances are of ${listOf([...DEGREES])}${damage}.`);
    return this.dc(
      SAVE_DC,
      [save.dc],
      this.guidelines?.save,
      [save.isBasic && "basic", save.name].filter(Boolean).join(" "),
    );
  }

  private harm(): (Figure | undefined)[] {
    const { sheet, guidelines, complexity = "simple" } = this;
    const effect = sheet.read(EFFECT).value;
    const [attack, damage] = [sheet.read(ATTACK).value ?? effect?.attack, sheet.read(DAMAGE).value ?? effect?.damage];
    const usual = (text: string): string => `usual for a ${complexity} hazard: ${text}`;
    return [
      attack &&
        figure(ATTACK_BONUS, attack.value, [attack], {
          headline: true,
          gloss: guidelines && usual(formatSigned(guidelines.attack[complexity])),
        }),
      damage?.length
        ? sum(AVERAGE_DAMAGE, damage, {
            headline: true,
            gloss: guidelines && usual(String(guidelines.damage[complexity])),
          })
        : undefined,
    ];
  }

  private experience(): Figure | undefined {
    const { sheet, level, complexity } = this;
    const stated = sheet.read(PARTY_LEVEL);
    if (!level || stated.isUnknown) return undefined;
    const party = stated.value ?? partyLevel(sheet.party);
    const value = party && xpAt(level.value - party.value, complexity === "complex");
    if (!party || value === undefined) {
      this.asides.push(
        party
          ? `It is more than ${XP_REACH} levels over the party, so the rules give it no XP.`
          : "Give the party a “level” to see its XP.",
      );
      return undefined;
    }

    const terms = [level, party, ...(complexity ? [] : [assumed("complexity")])];
    return figure(XP, value, terms, {
      headline: true,
      gloss: `${complexity ?? "if simple"}, for a party of level ${party.value}`,
    });
  }
}
