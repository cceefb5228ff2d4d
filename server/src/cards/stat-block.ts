import { parseDocument } from "yaml";
import type { StatBlockKeys } from "../model/layouts";
import { capitalise } from "../text/words";
import { escapeHtml, type FieldRenderer, type Unplaced } from "./html";

/** Every scalar is a string. */
type Value = string | null | Value[] | { [key: string]: Value };

/** These are for the tool that usually draws it. */
const OPTIONS =
  /^(?:layout|statblock|bestiary|columns?|column(?:Width|Height)|forceColumns|dice|render|export|image|ignore)$/i;
const MOST_CHARACTERS = 100_000;

export interface Drawing {
  keys: StatBlockKeys | undefined;
  fields: FieldRenderer;
  /** Front matter has settings that are not the creature's, so only known ones are drawn. */
  isFrontMatter: boolean;
}

/** Draws a creature that is given as YAML. What isn't YAML is shown line by line, so that no word is lost. */
export function statBlockHtml(yaml: string, { keys, fields, isFrontMatter }: Drawing): Unplaced {
  const settings = settingsOf(yaml);
  const asTyped = isFrontMatter ? "" : `<p>${fields.inline(yaml.trim())}</p>`;
  const html = settings ? new StatBlock(settings, keys, fields).html(!isFrontMatter) : asTyped;
  return (line) => html && `<div class="stat-block code-line" data-line="${line}">${html}</div>\n`;
}

function settingsOf(yaml: string): Map<string, Value> | undefined {
  if (yaml.length > MOST_CHARACTERS) return undefined;
  try {
    const document = parseDocument(yaml, { schema: "failsafe", uniqueKeys: false, logLevel: "silent" });
    const value = document.errors.length === 0 && (document.toJS() as Value);
    return value && isRecord(value) ? new Map(Object.entries(value)) : undefined;
  } catch {
    return undefined; // Too deep, or too many aliases.
  }
}

function isRecord(value: Value): value is { [key: string]: Value } {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A list of named paragraphs, such as its actions. */
function isSection(value: Value): value is Value[] {
  return Array.isArray(value) && value.some((each) => isRecord(each) && "desc" in each);
}

function titleOf(key: string): string {
  return capitalise(key.replaceAll("_", " "));
}

/** A lone number under a name is a bonus. An alias may lead back to itself, hence the depth. */
function wordsOf(value: Value | undefined, depth = 0): string {
  if (!value || depth > 4) return "";
  if (typeof value === "string") return value;
  const parts = Array.isArray(value)
    ? value.map((each) => wordsOf(each, depth + 1))
    : Object.entries(value).map(([key, each]) => {
        const words = wordsOf(each, depth + 1);
        return key === "name" || key === "desc" ? words : `${titleOf(key)} ${/^\d+$/.test(words) ? "+" : ""}${words}`;
      });
  return parts.filter(Boolean).join(", ");
}

class StatBlock {
  constructor(
    private readonly left: Map<string, Value>,
    private readonly keys: StatBlockKeys | undefined,
    private readonly fields: FieldRenderer,
  ) {}

  html(hasUnknown: boolean): string {
    const { keys, left } = this;
    const name = this.take("name");
    const subtitle = keys?.subtitle((key) => this.take(key));
    const head = this.tagged("h3", name) + this.tagged("p", subtitle && `*${subtitle}*`);
    const known = [this.lines(keys?.above), this.scores(), this.lines(keys?.below)];
    const rest = [...left].filter(([key]) => !OPTIONS.test(key));
    const others = rest.filter(([, value]) => hasUnknown && !isSection(value));
    return [
      head,
      ...known,
      ...others.map(([key, value]) => this.line(titleOf(key), wordsOf(value))),
      ...rest.map(([key, value]) => (isSection(value) ? this.section(key, value) : "")),
    ].join("");
  }

  private take(key: string): string {
    const words = wordsOf(this.left.get(key)).trim();
    this.left.delete(key);
    return words;
  }

  private tagged(tag: string, text: string | undefined): string {
    return text ? `<${tag}>${this.fields.inline(text)}</${tag}>` : "";
  }

  private line(label: string, words: string): string {
    return words && `<p class="ww-stat"><b>${escapeHtml(label)}</b> ${this.fields.inline(words)}</p>`;
  }

  private lines(lines: StatBlockKeys["above"] = []): string {
    return lines
      .map(([label, key, inBrackets]) => {
        const [words, more] = [this.take(key), inBrackets && this.take(inBrackets)];
        return this.line(label, words && more ? `${words} (${more})` : words || (more ?? ""));
      })
      .join("");
  }

  private scores(): string {
    const scores = this.keys?.scores;
    const values = scores && this.left.get(scores.key);
    if (!scores || !Array.isArray(values) || values.length !== scores.names.length) return "";
    this.left.delete(scores.key);
    const row = (tag: string, cells: readonly string[]): string =>
      `<tr>${cells.map((cell) => `<${tag}>${escapeHtml(cell)}</${tag}>`).join("")}</tr>`;
    const shown = values
      .map((value) => wordsOf(value))
      .map((each) => (/^\d+$/.test(each) ? scores.show(Number(each)) : each));
    return `<table>${row("th", scores.names)}${row("td", shown)}</table>`;
  }

  private section(key: string, entries: readonly Value[]): string {
    const paragraphs = entries.map((entry) => {
      const [name, words] = isRecord(entry) ? [wordsOf(entry.name).trim(), wordsOf(entry.desc)] : ["", wordsOf(entry)];
      return this.fields.blocks(name ? `***${name.replace(/[.:]?$/, ".")}*** ${words}` : words);
    });
    return `<h4>${escapeHtml(titleOf(key))}</h4>${paragraphs.join("")}`;
  }
}
