import { excerpt } from "../text/span";
import { fold } from "../text/words";
import { numberAt, tidy } from "./numbers";

/** Unit names, each with its size in the scale's smallest unit. */
export type Units = ReadonlyMap<string, number>;

export function units(sizes: Record<string, number>): Units {
  return new Map(Object.entries(sizes).flatMap(([names, size]) => names.split(" ").map((name) => [name, size])));
}

/** The `up to ` of `up to 30 metres`. */
const LEADING_WORDS = /^\s*(?:(?:up to|about|within|for)\s+)?/i;

/** Reads `30 metres`, `15-foot`, `an hour` or a bare `day`. */
export function quantityOf(text: string, scale: Units): number | undefined {
  const amount = text
    .replace(LEADING_WORDS, "")
    .replace(/^half an?\b/i, "0.5")
    .replace(/^a hundred\b/i, "100");
  const number = numberAt(excerpt(amount));
  const rest = amount.slice(number?.end ?? 0).trim();
  const unit = rest === "'" ? "ft" : fold(rest).replace(/^an? /, "");
  const size = scale.get(unit) ?? (number && unit.length > 2 ? scale.get(unit.replace(/s$/, "")) : undefined);
  // Only a unit's singular stands for one of it: "days" and "m" say no amount.
  if (size === undefined || (!number && (unit.length < 3 || unit === "feet"))) return undefined;
  return tidy((number?.value ?? 1) * size);
}
