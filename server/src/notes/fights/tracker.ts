// The fences and the inline code of Obsidian's Initiative Tracker.

import { isMap, isScalar, isSeq, type Node, type Pair, parseDocument } from "yaml";
import { codeSpansIn } from "../../syntax/inline";
import { linksIn, wikiLinkIn } from "../../syntax/links";
import type { Leaf, Line } from "../../syntax/nodes";
import { LIMITS } from "../../text/limits";
import { countStartingBy, cut, excerpt, type Excerpt, lastStartingBy, type Span } from "../../text/span";
import type { Block, Field, FoeDetails } from "../block";
import type { Document } from "../document";
import { split } from "../values";
import { encounterBlock } from "./block";
import { foesIn, isFriend, soleFoeIn } from "./foes";
import { STATED, statedField } from "./stated";

export const TRACKER_FENCE = /^encounter(?:-table)?(?=\s|$)/i;
/** The key of a field that says why its fence could not be read. */
export const NOT_YAML = "not yaml";
const RAW_LINE = "raw line";
const CODE = /^\W{1,3}\s?encounter:.*\W$/i;

/** What some inline code says as words: "2 × Mire Hound". Undefined if it is no encounter. */
export function codeAsWords(code: string): string | undefined {
  const list = /^\s*encounter:\s*(\S.*)$/i.exec(code)?.[1];
  return list?.replace(/(?<=\d):\s*/g, " × ");
}

/** `typed` is a line or a cell. */
export function inlineEncounters(typed: Excerpt, name: Excerpt | undefined): Block[] {
  if (!/encounter:/i.test(typed.text)) return [];
  return codeSpansIn(typed).flatMap((span) => {
    const code = cut(typed, span.start - typed.start, span.end - typed.start);
    const marks = code.text.search(/[\sa-z]/i);
    const list = CODE.test(code.text) ? cut(code, code.text.indexOf(":") + 1, code.text.length - marks) : undefined;
    const foes = list ? foesIn(list, { isOne: true }) : [];
    return foes.length > 0 ? encounterBlock(span, span, name, foes, {}) : [];
  });
}

export function fencedEncounters(document: Document, fence: Leaf, heading: Excerpt | undefined): Block[] {
  const parts: Line[][] = [[]];
  for (const line of document.fenceBody(fence))
    if (line.text === "---") parts.push([]);
    else if (line.text !== "") parts.at(-1)?.push(line);
  const info = document.fenceWords(fence);
  const titled = cut(info, TRACKER_FENCE.exec(info.text)?.[0].length);
  const filled = parts.filter(({ length }) => length > 0);
  return filled.map((lines, index) => {
    const head = index === 0 ? document.firstLineOf(fence) : (lines[0] as Line);
    const fields = new Settings(lines).fields();
    const name = fields.find(({ key }) => key === "name")?.value ?? (titled.text ? titled : heading);
    const end = index === filled.length - 1 ? fence.end : (lines.at(-1) as Line).end;
    return encounterBlock({ start: head.start, end }, head, name, fields, { fenced: true });
  });
}

/** One encounter's YAML. */
class Settings {
  private readonly text: string;
  /** Where each line starts in that. */
  private readonly places: (Span & { line: Line })[] = [];

  constructor(private readonly lines: readonly Line[]) {
    let text = "";
    for (const line of lines.slice(0, LIMITS.linesPerBlock)) {
      text += " ".repeat(line.indent);
      this.places.push({ start: text.length, end: text.length + line.text.length, line });
      // A link is no list, whatever YAML makes of its brackets. With a comma, those are a creature and what it is called.
      const links = linksIn(line).filter((link) => !wikiLinkIn(link)?.file.text.includes(","));
      text += `${links.reduce((all, link) => all.replace(link.text, "w".repeat(link.text.length)), line.text.slice(0, LIMITS.lineCharacters))}\n`;
    }
    this.text = text;
  }

  fields(): Field[] {
    const isShallow = !/(?:[[{][^\]}]*){30}|(?:- ){30}/.test(this.text) && this.lines.length <= LIMITS.linesPerBlock;
    const { contents, errors } = parseDocument(isShallow ? this.text : "", { uniqueKeys: false });
    if (errors.length === 0 && isMap(contents))
      return contents.items.flatMap((pair) => this.setting(pair as Pair<Node, Node>));
    const { line } = lastStartingBy(this.places, errors[0]?.pos[0] ?? 0) ?? (this.places[0] as (typeof this.places)[0]);
    return this.lines.map((each) => ({
      ...statedField(each === line ? NOT_YAML : RAW_LINE, cut(each)),
      label: excerpt("", each.start),
    }));
  }

  /** As it was typed, as far as the end of its line, and without its quotes. */
  private typed(node: Node | null): Excerpt | undefined {
    const place = node?.range && lastStartingBy(this.places, node.range[0]);
    if (!node?.range || !place) return undefined;
    const quotes = Number(isScalar(node) && node.type?.startsWith("QUOTE") === true);
    return cut(place.line, node.range[0] - place.start + quotes, node.range[1] - place.start - quotes);
  }

  private setting({ key, value }: Pair<Node, Node>): Field[] {
    const name = String(key).toLowerCase().replace(/[_-]/g, " ");
    const typed = this.typed(value);
    if (!typed || !value) return [];
    if (name === "creatures")
      return isSeq(value) ? value.items.flatMap((item) => this.foes(item as Node)) : this.foes(value);
    if (name === "players") {
      const size = isSeq(value) ? String(value.items.length) : typed.text;
      return /^[1-9]\d?$/.test(size) ? [statedField(STATED.size, { ...typed, text: size })] : [];
    }
    const [start = 0, end = 0] = value.range ?? [];
    // A list, or a text of several lines, goes on below.
    const lines = this.places
      .slice(countStartingBy(this.places, start), countStartingBy(this.places, end - 1))
      .map(({ line }) => ({ value: cut(line), line }));
    return typed.text ? [{ ...statedField(name === "threat" ? STATED.verdict : name, typed), lines }] : [];
  }

  private foes(item: Node | null, count?: Excerpt): Field[] {
    if (isMap(item)) {
      if (item.has("creature") || item.has("name")) return this.described(item, count);
      return (item.items as Pair<Node, Node>[]).flatMap(({ key, value }) => this.foes(value, this.typed(key)));
    }
    // `[Goblin, Jim]` is a goblin called Jim, and `[[Goblin, Jim], 12, 13]` has numbers too.
    if (isSeq(item)) {
      const [named, ...rest] = item.items as Node[];
      const details = isSeq(named) ? detailsIn(rest.map((each) => this.typed(each)?.text ?? "")) : {};
      return this.foes(named ?? null, count).map((field) => ({ ...field, foe: { ...field.foe, ...details } }));
    }
    const typed = this.typed(item);
    return typed ? listed(typed, count) : [];
  }

  private described(item: Node & { get(key: string, keep?: true): unknown }, count: Excerpt | undefined): Field[] {
    const numberAt = (key: string): number | undefined =>
      typeof item.get(key) === "number" ? (item.get(key) as number) : undefined;
    const typed = this.typed((item.get("creature", true) ?? item.get("name", true)) as Node);
    const isAlly = ["friend", "friendly", "ally"].some((key) => item.get(key) === true);
    return typed
      ? counted(typed, count, { hitPoints: numberAt("hp"), armour: numberAt("ac"), xp: numberAt("xp"), isAlly })
      : [];
  }
}

/** `32, 11, 0, 100, ally` gives hit points, armour, initiative and XP, in that order. Dice keep their place. */
function detailsIn(items: readonly string[]): FoeDetails {
  const [hitPoints, armour, , xp] = items
    .filter((text) => NUMBER_OR_DICE.test(text))
    .map((text) => (text.includes("d") ? undefined : Number(text)));
  return { hitPoints, armour, xp, isAlly: items.some(isFriend) };
}

const NUMBER_OR_DICE = /^(?:[-+]?\d+$|\d*d\d)/;

/** `Thug, 32, 11` */
function listed(typed: Excerpt, count: Excerpt | undefined): Field[] {
  const [name, ...others] = split(typed, /,/y);
  const rest = others.flatMap(({ text }) => text.split(","));
  const details = detailsIn(rest);
  const fields = name ? counted(name, count, details) : [];
  // A name may have a comma of its own, as "Spider, Giant" has.
  const isOneName =
    !details.isAlly && !rest.some((text) => NUMBER_OR_DICE.test(text)) && rest.some((text) => text !== "hidden");
  return isOneName ? fields.map((field) => ({ ...field, foe: { ...field.foe, otherNames: [typed.text] } })) : fields;
}

function counted(typed: Excerpt, count: Excerpt | undefined, details: FoeDetails): Field[] {
  const foe = soleFoeIn(typed, { ...details, isOne: true });
  return foe ? [count ? { ...foe, label: count } : foe] : [];
}
