import { BASED_ON } from "../model/creature";
import type { StatBlockKeys } from "../model/layouts";
import { isRecord, settingsOf, type Value } from "../syntax/yaml";
import { LIMITS } from "../text/limits";
import { capitalise, fold, holdsWords } from "../text/words";
import { escapeHtml, type FieldRenderer, rowHtml, type Unplaced } from "./html";

/** These are for the tool that usually draws it. */
const OPTIONS = /^(?:layout|statblock|columns?|column(?:Width|Height)|forceColumns|image|ignore)$/i;
/** So are these, when they are `true` or `false`. */
const SWITCHES = /^(?:bestiary|dice|render|export)$/i;

function isOption(key: string, value: Value): boolean {
  return OPTIONS.test(key) || (SWITCHES.test(key) && /^(?:true|false|yes|no)$/i.test(wordsOf(value)));
}

/** Gives the YAML of the creature that another is based on, with the way to its own parents, or else what can be said of it. */
export type ParentFinder = (name: string) => { yaml: string; parentNamed: ParentFinder } | { facts: string };

export interface Drawing {
  keys: StatBlockKeys | undefined;
  fields: FieldRenderer;
  /** Front matter has settings that are not the creature's, so only known ones are drawn. */
  isFrontMatter: boolean;
  parentNamed: ParentFinder;
}

/** Draws a creature that is given as YAML. What isn't YAML is shown line by line, so that no word is lost. */
export function statBlockHtml(yaml: string, drawing: Drawing): Unplaced {
  const { keys, fields, isFrontMatter } = drawing;
  const settings = inherited(yaml, drawing.parentNamed, new Set());
  const asTyped = isFrontMatter ? "" : `<p>${fields.inline(yaml.trim())}</p>`;
  const html = settings ? new StatBlock(settings, keys, fields).html(!isFrontMatter) : asTyped;
  return (line) => html && `<div class="stat-block code-line" data-line="${line}">${html}</div>\n`;
}

/** With what it takes from those that it is based on. `actions+` adds to a list, and `actions-` takes from it. */
function inherited(yaml: string, parentNamed: ParentFinder, seen: Set<string>): Map<string, Value> | undefined {
  const settings = seen.size < LIMITS.parents && !seen.has(yaml) ? settingsOf(yaml) : undefined;
  if (!settings) return undefined;
  seen.add(yaml);
  const { monster, extends: others, ...own } = settings;
  const all = new Map<string, Value>();
  for (const name of [monster, others]
    .flat(3)
    .map((each) => wordsOf(each))
    .filter(Boolean)) {
    const parent = parentNamed(name);
    const theirs = "yaml" in parent ? inherited(parent.yaml, parent.parentNamed, seen) : undefined;
    const facts = "facts" in parent && parent.facts ? ` (${parent.facts})` : "";
    for (const [key, value] of theirs ?? Object.entries({ name, [BASED_ON]: name + facts })) all.set(key, value);
  }
  for (const [key, value] of Object.entries(own)) {
    const [, list = key, sign] = /^(.*?)([+-])$/.exec(key) ?? [];
    all.set(list, sign ? changedList(all.get(list), [value].flat(), sign) : value);
  }
  return all;
}

function changedList(old: Value | undefined, changes: readonly Value[], sign: string): Value[] {
  const nameOf = (entry: Value): string => wordsOf(isRecord(entry) ? (entry.name ?? entry) : entry);
  const kept = [old ?? []].flat().filter((entry) => !changes.some((each) => nameOf(each) === nameOf(entry)));
  return sign === "+" ? [...kept, ...changes] : kept;
}

/** The keys that repeat a description's numbers for a dice roller, or have 0 where it has none. */
const FOR_ROLLER = /^(?:attack_bonus|damage_dice|damage_bonus)$/;

/** `[Bite, It bites.]` is a name and its words too. */
function entryOf(entry: Value): [name: string, words: string] {
  if (Array.isArray(entry)) return [wordsOf(entry[0]), wordsOf(entry.slice(1))];
  if (!isRecord(entry)) return ["", wordsOf(entry)];
  const { name, desc, ...rest } = entry;
  const words = wordsOf(desc);
  const isSaid = (value: string): boolean => value === "0" || holdsWords(fold(words), fold(value));
  const more = Object.entries(rest).filter(([key, value]) => !FOR_ROLLER.test(key) || !isSaid(wordsOf(value)));
  const others = wordsOf(Object.fromEntries(more));
  return [wordsOf(name).trim(), words && others ? `${words.trimEnd()} · ${others}` : words || others];
}

/** The `(1d20+5)` of `+5 (1d20+5)` or the second `(2d6)` of `2d6 (2d6)`, which are there for a dice roller. */
const REPEATED_ROLL = /(?<=\d) \(1d20[-+]\d+\)|(?<=(\b\d+d\d+(?: ?[-+] ?\d+)?)) \(\1\)/g;

/** A list of named paragraphs, such as its actions. */
function isSection(value: Value): value is Value[] {
  return (
    Array.isArray(value) &&
    value.some((each) => (isRecord(each) && "desc" in each) || (Array.isArray(each) && each.length > 1))
  );
}

function titleOf(key: string): string {
  return capitalise(key.replaceAll("_", " "));
}

/** Among saves and skills, a lone number under a name is a bonus. */
function signUnder(key: string): string {
  return /save|skill/i.test(key) ? "+" : "";
}

/** An alias may lead back to itself, hence the depth. */
function wordsOf(value: Value | undefined, sign = "", depth = 0): string {
  if (!value || depth > 4) return "";
  if (typeof value === "string") return value.replace(REPEATED_ROLL, "");
  const parts = Array.isArray(value)
    ? value.map((each) => wordsOf(each, sign, depth + 1))
    : Object.entries(value).map(([key, each]) => {
        const words = wordsOf(each, sign, depth + 1);
        return key === "name" || key === "desc" ? words : `${titleOf(key)} ${/^\d+$/.test(words) ? sign : ""}${words}`;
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
    for (const [key, fuller] of keys?.repeats ?? []) if (isSection(left.get(fuller) ?? null)) left.delete(key);
    const known = [
      this.line("Based on", this.take(BASED_ON)),
      this.lines(keys?.above),
      this.scores(),
      this.lines(keys?.below),
    ];
    const rest = [...left].filter(([key, value]) => !isOption(key, value));
    const others = rest.filter(([, value]) => hasUnknown && !isSection(value));
    return [
      head,
      ...known,
      ...others.map(([key, value]) => this.line(titleOf(key), wordsOf(value, signUnder(key)))),
      ...rest.map(([key, value]) => (isSection(value) ? this.section(key, value) : "")),
    ].join("");
  }

  private take(key: string): string {
    const words = wordsOf(this.left.get(key), signUnder(key)).trim();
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
    const shown = values
      .map((value) => wordsOf(value))
      .map((each) => (/^\d+$/.test(each) ? scores.show(Number(each)) : each));
    return `<table>${rowHtml("th", scores.names)}${rowHtml("td", shown.map(escapeHtml))}</table>`;
  }

  private section(key: string, entries: readonly Value[]): string {
    const paragraphs = entries.map((entry) => {
      const [name, words] = entryOf(entry);
      const leadIn = /[!?…]["'”’]?$/.test(name) ? name : name.replace(/[.:]?$/, ".");
      return this.fields.blocks(name ? `***${leadIn}*** ${words}` : words);
    });
    return (this.keys?.hasNoHeadings ? "" : `<h4>${escapeHtml(titleOf(key))}</h4>`) + paragraphs.join("");
  }
}
