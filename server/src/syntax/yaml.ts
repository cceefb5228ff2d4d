import { parseDocument } from "yaml";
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
