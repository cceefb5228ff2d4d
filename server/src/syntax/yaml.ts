import { type Document, isScalar, isSeq, parseDocument } from "yaml";
import { LIMITS } from "../text/limits";
import { cut, type Excerpt } from "../text/span";
import { plainSpaces } from "./line-state";
import type { Line } from "./nodes";

/** Every scalar is a string. */
export type Value = string | null | Value[] | Settings;
export interface Settings {
  [key: string]: Value;
}

const MOST_CHARACTERS = 100_000;

export function isRecord(value: Value | undefined): value is Settings {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function fromYaml<T>(yaml: string, read: (document: Document) => T): T | undefined {
  if (yaml.length > MOST_CHARACTERS) return undefined;
  try {
    const document = parseDocument(plainSpaces(yaml), { schema: "failsafe", uniqueKeys: false, logLevel: "silent" });
    return document.errors.length === 0 ? read(document) : undefined;
  } catch {
    return undefined; // Too deep, or too many aliases.
  }
}

/** Undefined unless it is YAML, with keys at its top. */
export function settingsOf(yaml: string): Settings | undefined {
  const value = fromYaml(yaml, (document) => document.toJS() as Value);
  return isRecord(value) ? value : undefined;
}

/** The lines of a fence, without the marks of any quote or list round it. */
export function yamlOn(lines: readonly Line[]): string {
  return lines.map(({ indent, text }) => " ".repeat(indent) + text).join("\n");
}

const PARENT_KEYS = ["monster", "extends"];

/** The creatures that the lines of a `statblock` fence show, by `monster: Goblin` or `extends: [Goblin, Wolf]`, but for links. */
export function parentsListedIn(lines: readonly Line[]): Excerpt[] {
  const yaml = yamlOn(lines);
  if (!PARENT_KEYS.some((key) => yaml.includes(key))) return [];
  const nodes = fromYaml(yaml, (document) => PARENT_KEYS.map((key) => document.get(key, true))) ?? [];
  return nodes
    .flatMap((node) => (isSeq(node) ? node.items.slice(0, LIMITS.parents) : [node]))
    .flatMap((node) => {
      if (!isScalar(node) || !node.range || !node.source || node.source.startsWith("[")) return [];
      const above = yaml.slice(0, node.range[0]).split("\n");
      const line = lines[above.length - 1] as Line;
      const start = line.text.indexOf(node.source, (above.at(-1) as string).length - line.indent);
      return start < 0 ? [] : cut(line, start, start + node.source.length);
    });
}
