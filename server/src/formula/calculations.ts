// A writer's rules as the calculations of a game, so that every view follows.

import { OUT_OF_RANGE } from "../checks/out-of-range";
import { labelsOf } from "../model/field";
import { type Figure, shown, workingOf } from "../model/figure";
import type { Calculation, Result } from "../model/game";
import type { Outcome, Prospect } from "../model/outcome";
import { problemOf } from "../model/problem";
import type { Worksheet } from "../model/worksheet";
import { soleValue } from "../notes/values";
import { reasonOf } from "./examples";
import { neededLabelsOf } from "./needed-labels";
import type { RuleFigure, Rules } from "./rules";
import { isLack, type Lack } from "./values";
import { Workings } from "./workings";

/** One for characters, whose scores the party's figures need, and one for all other blocks. */
export function calculationsOf(rules: Rules, writers: NonNullable<Calculation["writers"]>): Calculation[] {
  const sums = new Sums(rules, writers === "formulas");
  const figures = [...rules.figures.values()];
  const fieldsIn = (names: Iterable<string>): Calculation["switches"] =>
    [...new Set(names)].flatMap((name) => rules.fields.get(name)?.spec ?? []);
  const all = fieldsIn(rules.fields.keys());
  const scores = fieldsIn(figures.flatMap(({ restsOnCharacters }) => [...restsOnCharacters]));
  const common = {
    writers,
    figures: figures.filter(({ isPartys }) => !isPartys).map(({ spec }) => spec),
    compute: (sheet: Worksheet) => sums.compute(sheet),
  };
  const hasScore = (sheet: Worksheet): boolean => scores.some((spec) => sheet.peek(spec).value !== undefined);
  return [
    {
      ...common,
      kinds: ["spell", "trap", "entry"],
      switches: all,
      neededLabels: writers === "formulas" ? neededLabelsOf(rules) : undefined,
      inputs: [],
      claim: (sheet) => (sums.claimIn(sheet) ? "firm" : undefined),
      isEvident: ({ sheet }) => sums.claimIn(sheet) === "whole",
      kindOf: (sheet) => (sums.partysIn(sheet).some(({ finds }) => finds) ? "trap" : "entry"),
    },
    {
      ...common,
      kinds: ["character"],
      switches: scores,
      inputs: all.filter((spec) => !scores.includes(spec)),
      claim: (sheet) => (sums.claimIn(sheet) || hasScore(sheet) ? "firm" : undefined),
      isEvident: ({ sheet }) => sums.claimIn(sheet) === "whole" || hasScore(sheet),
    },
  ];
}

/** `whole`: a figure has all its inputs. `stated`: one is stated beside inputs that can't all be read. */
type Claim = "whole" | "stated" | undefined;

class Sums {
  /** The figures that rest on a label, so that a block costs the same however many there are. */
  private readonly byLabel = new Map<string, RuleFigure[]>();
  private readonly order: Map<RuleFigure, number>;
  private readonly claims = new WeakMap<Worksheet, Claim>();

  constructor(
    private readonly rules: Rules,
    private readonly isExact: boolean,
  ) {
    this.order = new Map([...rules.figures.values()].map((figure, index) => [figure, index]));
    for (const figure of rules.figures.values())
      for (const name of figure.restsOn) {
        const spec = (rules.fields.get(name) ?? rules.figures.get(name))?.spec;
        for (const label of spec ? labelsOf(spec) : [])
          if (!this.byLabel.get(label)?.push(figure)) this.byLabel.set(label, [figure]);
      }
  }

  claimIn(sheet: Worksheet): Claim {
    if (!this.claims.has(sheet)) {
      const workings = this.workingsOf(sheet);
      const claims = this.candidatesIn(sheet).map((figure) => this.claimOf(figure, sheet, workings));
      this.claims.set(sheet, claims.includes("whole") ? "whole" : claims.find(Boolean));
    }
    return this.claims.get(sheet);
  }

  /** The party's figures that have all that they need of this block. */
  partysIn(sheet: Worksheet, workings = this.workingsOf(sheet)): RuleFigure[] {
    const has = (name: string): boolean =>
      !isLack(workings.valueOf({ type: "name", name, typed: name, isCharacters: false }));
    const hasAll = ({ names }: RuleFigure): boolean =>
      [...names].every((name) =>
        this.rules.figures.get(name)?.isPartys ? hasAll(this.rules.figures.get(name) as RuleFigure) : has(name),
      );
    return sheet.kind === "character" ? [] : this.candidatesIn(sheet).filter((each) => each.isPartys && hasAll(each));
  }

  compute(sheet: Worksheet): Result {
    const workings = this.workingsOf(sheet);
    const result = { figures: [] as Figure[], asides: [] as string[] };
    if (!this.isExact) for (const { spec } of this.rules.fields.values()) sheet.read(spec);
    for (const rule of this.candidatesIn(sheet).filter(({ isPartys }) => !isPartys)) {
      const worked = workings.work(rule.spec.name);
      if (isLack(worked)) result.asides.push(...this.reported(rule, worked, sheet));
      if (!this.claimOf(rule, sheet, workings)) continue;
      const figure = workings.read(rule.spec.name);
      if (figure) result.figures.push({ ...figure, headline: true });
    }
    const partys = this.partysIn(sheet, workings);
    for (const name of partys.flatMap(({ names }) => [...names]))
      if (this.rules.figures.get(name)?.isPartys === false) workings.read(name);
    return partys.length > 0 ? { ...result, versus: (member) => this.outcomeOf(partys, sheet, member) } : result;
  }

  private workingsOf(sheet: Worksheet, character?: Workings): Workings {
    return new Workings(this.rules, sheet, { isExact: this.isExact, character });
  }

  private candidatesIn(sheet: Worksheet): RuleFigure[] {
    const found = new Set(sheet.all.flatMap(({ key }) => this.byLabel.get(key) ?? []));
    return [...found].sort((a, b) => (this.order.get(a) as number) - (this.order.get(b) as number));
  }

  private claimOf(rule: RuleFigure, sheet: Worksheet, workings: Workings): Claim {
    if (rule.isPartys) return this.partysIn(sheet, workings).includes(rule) ? "whole" : undefined;
    const worked = workings.work(rule.spec.name);
    if (!isLack(worked)) return worked.value.isGiven && !worked.isStated ? "whole" : undefined;
    if (worked.lacks === "impossible") return "whole";
    return worked.lacks === "unknown" && sheet.has(rule.standIn) ? "stated" : undefined;
  }

  /** Says why a sum can't be done, on the figure if that is stated, and gives the same for the card. */
  private reported({ spec, standIn }: RuleFigure, lack: Lack, sheet: Worksheet): string[] {
    if (lack.lacks !== "impossible") return [];
    const message = `${sheet.ruleset.titled(spec.name)} has no value: ${reasonOf(lack)}.`;
    const stated = sheet.owns(standIn) ? sheet.fieldOf(standIn) : undefined;
    const field = stated ?? lack.terms?.find((term) => term.field)?.field;
    const severity = stated ? "warning" : "info";
    if (field) sheet.report(field, problemOf(OUT_OF_RANGE, soleValue(field), message, { severity }));
    return [message];
  }

  private outcomeOf(partys: readonly RuleFigure[], sheet: Worksheet, member: Worksheet): Outcome | undefined {
    const workings = this.workingsOf(sheet, this.workingsOf(member));
    const worked = partys.flatMap((rule) => {
      const figure = workings.peek(rule.spec.name);
      return figure ? { rule, figure } : [];
    });
    if (worked.length === 0) return undefined;
    const finding = worked.find(({ rule }) => rule.finds);
    return {
      figures: worked.map(({ figure }) => figure),
      verdicts: worked.map(({ rule, figure }) => {
        const title = figure.spec.title ?? sheet.ruleset.titled(figure.spec.name);
        return {
          text: `${title.toLowerCase()} ${shown(figure)}`,
          cell: [title, shown(figure)],
          working: `${figure.spec.name}: ${workingOf(figure)}`,
          succeeds: rule.type === "truth" ? figure.value === "yes" : undefined,
        };
      }),
      finds: finding && prospectOf(finding.figure),
    };
  }
}

const CERTAIN = 100;

function prospectOf({ value }: Figure): Prospect {
  const chance = typeof value === "number" ? value : value === "yes" ? CERTAIN : 0;
  return chance >= CERTAIN ? "will" : chance > 0 ? "might" : "can't";
}
