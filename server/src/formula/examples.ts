// A game's worked examples are its own tests.

import { getNodeValue, type Node } from "jsonc-parser";
import { answersTo } from "../model/field";
import { type Figure, shown, workingOf } from "../model/figure";
import type { Lookups } from "../model/lookups";
import { Worksheet, tryReading } from "../model/worksheet";
import type { Field } from "../notes/block";
import { loneNumber, numberLead } from "../notes/numbers";
import { excerpt } from "../text/span";
import { capitalise, fold, foldKeepingSigns, quote } from "../text/words";
import { itemsIn, type JsonReader, type Setting } from "./json-reader";
import type { Rules } from "./rules";
import { EXAMPLE_SETTINGS, keysOf } from "./schema";
import { isLack, type Lack, yesOrNo } from "./values";
import { fieldWith, Workings } from "./workings";

/** With no house rules. */
export const PLAIN_LOOKUPS: Lookups = { table: (table) => table, numberLead: numberLead([]), titled: capitalise };

/** As it would be typed in a note. */
export function textOfNode(node: Node): string {
  const items = [getNodeValue(node) as unknown].flat();
  return (
    items
      .map((item) => (typeof item === "boolean" ? yesOrNo(item) : typeof item === "object" ? "?" : String(item)))
      .join(", ") || "none"
  );
}

export function tryExamples(node: Node | undefined, rules: Rules, json: JsonReader): void {
  for (const example of itemsIn(node)) {
    const { given, character, gives } = json.options(example, "an example", keysOf(EXAMPLE_SETTINGS));
    const workingsOf = (fields: Node | undefined, other?: Workings): Workings =>
      new Workings(
        rules,
        new Worksheet(
          "entry",
          json.entries(fields, "This").flatMap((each) => givenField(each, rules, json)),
          PLAIN_LOOKUPS,
        ),
        { character: other },
      );
    const workings = workingsOf(given, workingsOf(character));
    if (!gives && example.type === "object")
      json.report(example, "An example needs “gives”, with what some figures must come to.");
    for (const expected of json.entries(gives, "“gives”")) compare(expected, workings, rules, json);
  }
}

function givenField({ name, key, value }: Setting, { fields, figures }: Rules, json: JsonReader): Field[] {
  const specs = [
    ...[...fields.values()].map(({ spec }) => spec),
    ...[...figures.values()].map(({ standIn }) => standIn),
  ];
  const spec = specs.find((each) => answersTo(each, fold(name)));
  if (!spec) return json.unknown(key, "a field of this game", [...fields.keys()]) ?? [];
  const field = fieldWith(spec.name, textOfNode(value));
  const [problem] = tryReading(spec, field, PLAIN_LOOKUPS).problems;
  if (problem) json.report(value, problem.message);
  return [field];
}

function compare({ name, key, value }: Setting, workings: Workings, { figures }: Rules, json: JsonReader): void {
  const rule = [...figures.values()].find(({ spec }) => answersTo(spec, fold(name)));
  if (!rule) return json.unknown(key, "a figure of this game", [...figures.keys()]);
  const worked = workings.work(rule.spec.name);
  if (isLack(worked))
    return worked.lacks === "unknown"
      ? undefined
      : json.report(key, `In this example, ${name} has no value: ${reasonOf(worked)}.`);
  if (isAsExpected(worked.figure, textOfNode(value))) return;
  const message = `This example says ${textOfNode(value)}, but ${name} comes to ${shown(worked.figure)}: ${workingOf(worked.figure)}. Mend the example or the formula.`;
  json.report(value, message);
}

export function reasonOf({ lacks, why }: Lack): string {
  return lacks === "impossible" ? why : `it needs ${quote(why)}`;
}

/** A fraction is right at the precision typed. */
function isAsExpected({ value }: Figure, expected: string): boolean {
  if (typeof value !== "number") return foldKeepingSigns(String(value)) === foldKeepingSigns(expected);
  const decimals = /\.(\d{1,9})/.exec(expected)?.[1]?.length;
  return loneNumber(excerpt(expected))?.value === (decimals ? Number(value.toFixed(decimals)) : value);
}
