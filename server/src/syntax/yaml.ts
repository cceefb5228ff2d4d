import { parseDocument } from "yaml";
import { LIMITS } from "../text/limits";
import { cut, type Excerpt } from "../text/span";
import { plainSpaces } from "./line-state";

/** Every scalar is a string. */
export type Value = string | null | Value[] | Settings;
export interface Settings {
  [key: string]: Value;
}

const MOST_CHARACTERS = 100_000;

export function isRecord(value: Value | undefined): value is Settings {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Undefined unless it is YAML, with keys at its top. */
export function settingsOf(yaml: string): Settings | undefined {
  if (yaml.length > MOST_CHARACTERS) return undefined;
  try {
    const document = parseDocument(plainSpaces(yaml), { schema: "failsafe", uniqueKeys: false, logLevel: "silent" });
    const value = document.errors.length === 0 ? (document.toJS() as Value) : undefined;
    return isRecord(value) ? value : undefined;
  } catch {
    return undefined; // Too deep, or too many aliases.
  }
}

/** `monster: Goblin`, with the name as its second group. */
const SHOWN_CREATURE = /^(?:monster|extends)\s*:\s*(["']?)([^"'[\s].*?)\1\s*$/d;

/** The creatures that the lines of a `statblock` fence show. */
export function parentsListedIn(lines: readonly Excerpt[]): Excerpt[] {
  return lines.flatMap((line) => {
    const place = line.text.length <= LIMITS.lineCharacters ? SHOWN_CREATURE.exec(line.text)?.indices?.[2] : undefined;
    return place ? cut(line, ...place) : [];
  });
}
