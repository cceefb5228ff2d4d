import type { Node } from "jsonc-parser";
import { tryReading } from "../model/worksheet";
import { fold, quote } from "../text/words";
import { PLAIN_LOOKUPS, textOfNode } from "./examples";
import { FORMULA_LIMITS } from "./expression";
import { fieldOfType } from "./fields";
import { isLabel, shortOf } from "./figures";
import type { JsonReader, Setting } from "./json-reader";
import type { LookupTable, RuleField, Rules, ValueType } from "./rules";
import { FIELD_SETTINGS, FIELD_TYPES, keysOf } from "./schema";
import { fieldWith } from "./workings";

/** Adds a game's fields to `rules`, which has its tables. */
export function readFields(node: Node | undefined, rules: Rules, json: JsonReader): void {
  const entries = json.entries(node, "“fields”");
  const [excess] = entries.splice(FORMULA_LIMITS.formulas);
  if (excess)
    json.report(excess.key, `A game may have up to ${FORMULA_LIMITS.formulas} fields. The rest were left out.`);
  for (const entry of entries)
    if (rules.fields.has(fold(entry.name)))
      json.report(entry.key, `There is a field called ${quote(entry.name)} already.`);
    else if (isLabel(entry.name, entry.key, json)) rules.fields.set(fold(entry.name), readField(entry, rules, json));
}

type Options = Partial<Record<keyof typeof FIELD_SETTINGS, Node>>;

/** Its value may be only its help. */
function readField({ name: typed, value }: Setting, rules: Rules, json: JsonReader): RuleField {
  const options: Options =
    value.type === "string" ? { help: value } : json.options(value, "a field", keysOf(FIELD_SETTINGS));
  const name = fold(typed);
  const table = tableOf(name, options, rules, json);
  const type = typeOfField(options, table, json);
  const declaration = {
    name,
    help: options.help?.value === "" ? "" : (json.text(options.help) ?? ""),
    synonyms: json
      .names(options.also, "“also” needs names in quotes.")
      .filter((each) => isLabel(each, options.also as Node, json)),
    table: type === "dice" || type === "truth" ? undefined : table?.table,
  };
  const bounds = {
    least: json.number(options.least),
    most: json.number(options.most),
    whole: json.isOn(options.whole),
  };
  const spec = fieldOfType(type, declaration, bounds);
  const usual = options.default && textOfNode(options.default);
  const [problem] = usual === undefined ? [] : tryReading(spec, fieldWith(name, usual), PLAIN_LOOKUPS).problems;
  if (problem) json.report(options.default as Node, problem.message);
  return {
    spec,
    type,
    short: json.text(options.short) ?? shortOf(typed),
    usual: problem ? undefined : usual,
    bounds,
    words: table?.words,
  };
}

function tableOf(name: string, options: Options, { tables }: Rules, json: JsonReader): LookupTable | undefined {
  const table = tables.get(options.table ? fold(String(options.table.value)) : name);
  if (options.table && !table) json.unknown(options.table, "one of this file's tables", [...tables.keys()]);
  if (options.table && table?.ranges)
    json.report(
      options.table,
      `A field takes a table of names. Look in this one from a formula: ${table.table.name.replaceAll(" ", "_")}[${name.replaceAll(" ", "_")}].`,
    );
  return table?.ranges ? undefined : table;
}

function typeOfField({ holds }: Options, table: LookupTable | undefined, json: JsonReader): ValueType {
  const chosen = json.choice(holds, "what a field can hold", FIELD_TYPES);
  const hasWords = table !== undefined && table.words.size > 0;
  if (chosen === "list" && hasWords) json.report(holds as Node, "A list is added up, so its table needs numbers.");
  if (chosen === "yes or no") return "truth";
  if (chosen === "dice") return chosen;
  if (hasWords) return "word";
  return table && chosen !== "list" ? "rating" : (chosen ?? "number");
}
