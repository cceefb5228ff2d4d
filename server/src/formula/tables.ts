import type { Node } from "jsonc-parser";
import { published, type Row, Table } from "../model/table";
import { fold, quote } from "../text/words";
import { FORMULA_LIMITS } from "./expression";
import type { JsonReader, Setting } from "./json-reader";
import { keysOf, ROW_SETTINGS, TABLE_SETTINGS } from "./schema";
import type { LookupTable } from "./rules";

/** `game` is the id under which house rules may change them. */
export function readTables(node: Node | undefined, game: string, json: JsonReader): Map<string, LookupTable> {
  const tables = new Map<string, LookupTable>();
  for (const entry of json.entries(node, "“tables”"))
    if (tables.has(fold(entry.name))) json.report(entry.key, `There is a table called ${quote(entry.name)} already.`);
    else tables.set(fold(entry.name), readTable(entry, game, json));
  return tables;
}

function readTable({ name, key, value }: Setting, game: string, json: JsonReader): LookupTable {
  const hasSettings = value.children?.some(({ children }) => children?.[0]?.value === "rows" && children[1]?.children);
  const options = hasSettings ? json.options(value, "a table", keysOf(TABLE_SETTINGS)) : { rows: value };
  const entries = json.entries(options.rows, quote(name));
  if (entries.splice(FORMULA_LIMITS.rows).length > 0)
    json.report(key, `A table may have up to ${FORMULA_LIMITS.rows} rows. The rest were left out.`);
  if (entries.length === 0 && options.rows?.type === "object")
    json.report(key, 'This table needs some rows, such as "small": 1.');
  const words = new Map<string, string>();
  const rows = entries.flatMap((entry) => rowOf(entry, words, json) ?? []);
  if (words.size > 0 && words.size < rows.length)
    for (const row of rows) words.set(row.name, words.get(row.name) ?? String(row.value));
  const ranges = rangesOf(entries, json);
  const signed = !ranges && rows.some((row) => (row.value ?? 0) < 0);
  const table = new Table(game, fold(name), rows, {
    filler: json.text(options.filler),
    also: json.names(options.also, "“also” needs names in quotes.").map(fold),
    signed,
    isUnsummed: !signed,
    isSample: json.isOn(options.samples),
  });
  return { table, words, ranges };
}

function rowOf({ name, key, value }: Setting, words: Map<string, string>, json: JsonReader): Row | undefined {
  if (fold(name) === "") return json.report(key, "A row needs a name.");
  const options = value.type === "object" ? json.options(value, "a row", keysOf(ROW_SETTINGS)) : { value };
  const details = { also: json.names(options.also, "“also” needs names in quotes."), help: json.text(options.help) };
  const given: unknown = options.value?.value;
  if (typeof given === "number" && Number.isFinite(given)) return published(name, given, details);
  if (typeof given !== "string" || fold(given) === "")
    return json.report(options.value ?? key, `${quote(name)} needs a number, or a word in quotes.`);
  words.set(name, given.trim());
  return published(name, undefined, { ...details, help: details.help ?? given });
}

const WHOLE = String.raw`([-+]?\d{1,9})`;
const RANGES: readonly [RegExp, (low: number, high: number) => [number, number]][] = [
  [new RegExp(`^${WHOLE}(?: ?(?:-|to|\\.\\.) ?${WHOLE})?$`), (low, high) => [low, Number.isNaN(high) ? low : high]],
  [new RegExp(`^${WHOLE} ?(?:\\+|(?:or|and) (?:more|higher|above|over|up))$`), (low) => [low, Infinity]],
  [new RegExp(`^${WHOLE} (?:or|and) (?:less|fewer|lower|below|under)$`), (high) => [-Infinity, high]],
  [new RegExp(`^up to ${WHOLE}$`), (high) => [-Infinity, high]],
];

function rangeOf({ name, key }: Setting): { name: string; key: Node; least: number; most: number } | undefined {
  const typed = name.trim().toLowerCase().replace(/[−–—]/g, "-");
  for (const [pattern, ends] of RANGES) {
    const found = pattern.exec(typed);
    const [least, most] = found ? ends(Number(found[1]), Number(found[2])) : [];
    if (least !== undefined && most !== undefined) return { name, key, least, most };
  }
  return undefined;
}

/** Undefined for a table of names. */
function rangesOf(entries: readonly Setting[], json: JsonReader): LookupTable["ranges"] {
  const ranges = entries.flatMap((entry) => rangeOf(entry) ?? []).sort((a, b) => a.least - b.least);
  if (ranges.length * 2 <= entries.length) return undefined;
  for (const { key } of entries.filter((entry) => !rangeOf(entry)))
    json.report(key, 'The other rows here are ranges. Write this one as "5", "1-4", "10+" or "0 or less".');
  for (const [index, { name, key, least, most }] of ranges.entries()) {
    const above = ranges[index - 1];
    if (most < least) json.report(key, "A range goes from its lower number to its higher.", [`${most}-${least}`]);
    else if (above && least <= above.most)
      json.report(key, `${quote(above.name)} and ${quote(name)} overlap. Give each number one row.`);
    else if (above && least > above.most + 1) {
      const gap = least - above.most > 2 ? `${above.most + 1} to ${least - 1}` : `${least - 1}`;
      json.report(key, `This table has no row for ${gap}. Add one, or widen ${quote(above.name)} or ${quote(name)}.`);
    }
  }
  return ranges;
}
