// Reads formulas into figures: each after those that it names, so that a circle is found and every type is known.

import type { Node } from "jsonc-parser";
import { BAD_CONFIG } from "../checks/bad-config";
import { COMMON_FIELDS } from "../kit/common-fields";
import { answersTo } from "../model/field";
import { problemOf } from "../model/problem";
import { replace, type Span } from "../text/span";
import { capitalise, fold, listOf, nearest, quote } from "../text/words";
import { FORMULA_LIMITS, FormulaSlip, type Name, type Operator, parseFormula } from "./expression";
import { fieldOfType } from "./fields";
import { type JsonReader, type Setting, spanOfNode } from "./json-reader";
import type { LookupTable, RuleField, RuleFigure, Rules, ValueType } from "./rules";
import { FIGURE_SETTINGS, keysOf } from "./schema";
import { type Names, type Typed, typeOf } from "./types";
import { SIGNS } from "./values";

export interface Declared extends Setting {
  isPartys: boolean;
}

const MOST_IN_NAME = 40;
const NAME = /^\p{L}[\p{L}\p{M}\d]*(?: [\p{L}\p{M}\d]+){0,3}$/u;

/** Whether some words can be a label. It says why not. */
export function isLabel(name: string, node: Node, json: JsonReader): boolean {
  if (!NAME.test(fold(name)) || name.length > MOST_IN_NAME)
    json.report(node, 'A name needs to be up to four words, such as "last stand", and to start with a letter.');
  else if (COMMON_FIELDS.some((spec) => answersTo(spec, fold(name))))
    json.report(node, `Every block may have a ${quote(name)} already. Choose another name.`);
  else return true;
  return false;
}

/** A name that is all capitals keeps them. */
export function shortOf(typed: string): string {
  return /\p{Ll}/u.test(typed) ? fold(typed) : fold(typed).toUpperCase();
}

/** A figure that rests on a faulty one is left out too, with no finding of its own. */
class RestsOnSlip extends Error {}

/** Adds to `rules`. With `declaresFields`, any other name in a formula becomes a field. */
export function readFigures(all: readonly Declared[], rules: Rules, json: JsonReader, declaresFields: boolean): void {
  const declared = new Map<string, Declared>();
  for (const each of all.slice(0, FORMULA_LIMITS.formulas)) {
    const name = fold(each.name);
    if (declared.has(name) || rules.fields.has(name))
      json.report(each.key, `There is a ${declared.has(name) ? "formula" : "field"} called ${quote(name)} already.`);
    else if (isLabel(each.name, each.key, json)) declared.set(name, each);
  }
  const excess = all[FORMULA_LIMITS.formulas];
  if (excess)
    json.report(excess.key, `A file may have up to ${FORMULA_LIMITS.formulas} formulas. The rest were left out.`);
  const reader = new FigureReader(declared, rules, json, declaresFields);
  for (const name of declared.keys()) {
    const figure = reader.figureNamed(name);
    if (figure) rules.figures.set(name, figure);
  }
}

class FigureReader {
  private readonly read = new Map<string, RuleFigure | undefined>();
  /** How many formulas stand in a row behind each. */
  private readonly depths = new Map<string, number>();
  /** Those that are being read, each for the one before it. */
  private readonly chain: string[] = [];

  constructor(
    private readonly declared: ReadonlyMap<string, Declared>,
    private readonly rules: Rules,
    private readonly json: JsonReader,
    private readonly declaresFields: boolean,
  ) {}

  figureNamed(name: string): RuleFigure | undefined {
    if (this.read.has(name)) return this.read.get(name);
    const { key, value, isPartys } = this.declared.get(name) as Declared;
    const options =
      value.type === "object" ? this.json.options(value, "a figure", keysOf(FIGURE_SETTINGS)) : { formula: value };
    const { formula = key } = options;
    this.chain.push(name);
    try {
      if (!options.formula || !["string", "number"].includes(formula.type))
        throw new FormulaSlip('This needs a formula in double quotes, such as "2 * might + armour".');
      this.read.set(name, this.figureOf(name, options, isPartys));
    } catch (error) {
      if (error instanceof FormulaSlip) this.report(error, formula);
      else if (!(error instanceof RestsOnSlip)) throw error;
      this.read.set(name, undefined);
    }
    this.chain.pop();
    return this.read.get(name);
  }

  private figureOf(
    name: string,
    options: Partial<Record<keyof typeof FIGURE_SETTINGS, Node>>,
    isPartys: boolean,
  ): RuleFigure {
    const { json } = this;
    const text = String(options.formula?.value);
    const expression = parseFormula(text);
    const figure = {
      names: new Set<string>(),
      restsOn: new Set<string>(),
      restsOnCharacters: new Set<string>(),
      isPartys,
    };
    const typed = typeOf(expression, this.namesFor(name, figure));
    if (typed.type === "dice")
      throw new FormulaSlip("A figure can't be dice. Put them inside mean( ), or in single quotes.");
    if (figure.restsOn.size + figure.restsOnCharacters.size === 0)
      throw new FormulaSlip(
        "This formula names no field, so it would apply to no block. Write its number into the formulas that need it.",
      );
    const type = typed.type === "word" || typed.type === "truth" ? typed.type : "number";
    const synonyms = json
      .names(options.also, "“also” needs names in quotes.")
      .filter((each) => isLabel(each, options.also as Node, json));
    const help = json.text(options.help) ?? `${capitalise(inWords(text))}.`;
    const words = type === "truth" ? ["yes", "no"] : type === "word" ? [...new Set(typed.words?.map(fold))] : undefined;
    const style = json.choice(options.style, "a style of figure", ["chance", "signed"] as const);
    const allows = json.choice(options.allows, "what a note may state", ["higher", "lower", "anything"] as const);
    const leeway = allows === "anything" ? ({ isNeverMismatch: true } as const) : { allows };
    const short = shortOf((this.declared.get(name) as Declared).name);
    const title = json.text(options.title) ?? (short === name ? undefined : short);
    return {
      ...figure,
      spec: { name, synonyms, help, title, style, words, allowsUnit: true, ...leeway },
      expression,
      type,
      short: json.text(options.short) ?? short,
      standIn: fieldOfType(type, { name, synonyms, help }),
      finds: json.isOn(options.finds),
    };
  }

  private namesFor(
    owner: string,
    figure: Record<"names" | "restsOn" | "restsOnCharacters", Set<string>> & { isPartys: boolean },
  ): Names {
    return {
      tableNamed: (name) => this.rules.tables.get(name.name) ?? unknownName(name, "table", this.rules.tables.keys()),
      typeOf: (name, wanted, table) => {
        if (name.isCharacters && !figure.isPartys)
          throw new FormulaSlip(
            "Only a figure under “party”, in a game's file, can speak of a character.",
            "character",
          );
        const own = name.isCharacters ? figure.restsOnCharacters : figure.restsOn;
        own.add(name.name);
        if (!name.isCharacters) figure.names.add(name.name);
        if (!this.declared.has(name.name)) return this.typeOfField(name, wanted, table);
        const source = this.sourceOf(name, owner);
        if (source.isPartys && (!figure.isPartys || name.isCharacters))
          throw new FormulaSlip(
            `${quote(name.typed)} is under “party”, so only another figure there can use it, by its name alone.`,
            name.typed,
          );
        for (const each of source.restsOn) own.add(each);
        for (const each of source.restsOnCharacters) figure.restsOnCharacters.add(each);
        return { type: source.type, words: source.spec.words };
      },
    };
  }

  private sourceOf({ name, typed }: Name, owner: string): RuleFigure {
    const { chain, depths } = this;
    if (chain.includes(name)) {
      const circle = chain.slice(chain.indexOf(name)).map(quote);
      const fault = circle.length > 1 ? `${listOf(circle)} each need another of them` : `${circle[0]} needs itself`;
      throw new FormulaSlip(
        `This goes round in a circle: ${fault}. Give one of them another name, or another formula.`,
        typed,
      );
    }
    const source = chain.length <= FORMULA_LIMITS.chain ? this.figureNamed(name) : undefined;
    depths.set(owner, Math.max(depths.get(owner) ?? 1, (depths.get(name) ?? 1) + 1));
    if (Math.max(chain.length, depths.get(owner) as number) > FORMULA_LIMITS.chain)
      throw new FormulaSlip(
        `Up to ${FORMULA_LIMITS.chain} formulas may each rest on the one before. Join some of them.`,
        typed,
      );
    if (!source) throw new RestsOnSlip();
    return source;
  }

  private typeOfField(typed: Name, wanted: ValueType = "number", table?: LookupTable): Typed {
    const { fields } = this.rules;
    const { name } = typed;
    if (!fields.has(name)) {
      if (!this.declaresFields) unknownName(typed, "field or figure", [...fields.keys(), ...this.declared.keys()]);
      if (!NAME.test(name) || COMMON_FIELDS.some((spec) => answersTo(spec, name)))
        throw new FormulaSlip(`${quote(typed.typed)} can't be a field's name. Choose another.`, typed.typed);
      const spec = fieldOfType(wanted, { name, help: "Your own formulas use it.", table: table?.table });
      fields.set(name, { spec, type: wanted, short: name });
    }
    const { type, spec } = fields.get(name) as RuleField;
    return { type, words: spec.table?.rows.map((row) => row.name) };
  }

  private report({ message, place, meant }: FormulaSlip, node: Node): void {
    const span = placeIn(node, place);
    const fixes = (span ? meant : []).map((word) => ({
      title: `Change to “${word}”`,
      edits: [replace(span as Span, word)],
    }));
    this.json.add(problemOf(BAD_CONFIG, span ?? spanOfNode(node), message, { fixes }));
  }
}

function inWords(formula: string): string {
  return formula.trim().replace(/[\W_]/g, (mark) => (mark === "_" ? " " : (SIGNS[mark as Operator]?.[0] ?? mark)));
}

function unknownName({ name, typed }: Name, what: string, known: Iterable<string>): never {
  const meant = nearest(name, known, (each) => [each]).map((each) => each.replaceAll(" ", "_"));
  const cure =
    meant.length > 0 ? `Did you mean ${listOf(meant.map(quote), "or")}?` : `Add it under “${what.split(" ")[0]}s”.`;
  throw new FormulaSlip(`There is no ${what} called ${quote(typed)}. ${cure}`, typed, meant);
}

/** Undefined where escapes have moved the formula's characters, or the words are not found. */
function placeIn({ offset, length, value }: Node, place: FormulaSlip["place"]): Span | undefined {
  const text = String(value);
  if (place === undefined || text.length !== length - 2) return undefined;
  const isWhole = (at: number): boolean =>
    !/^\w/.test(String(place)) || !/\w/.test((text[at - 1] ?? "") + (text[at + String(place).length] ?? ""));
  let at = typeof place === "number" ? place : text.indexOf(place);
  while (typeof place === "string" && at >= 0 && !isWhole(at)) at = text.indexOf(place, at + 1);
  return at < 0
    ? undefined
    : { start: offset + 1 + at, end: offset + 1 + at + (typeof place === "number" ? 1 : place.length) };
}
