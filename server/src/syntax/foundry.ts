// Foundry's rolls, checks and links.

import { capitalise } from "../text/words";

const OPTIONS = String.raw`(?:[^[\]\n]|\[[^[\]\n]{0,60}\]){1,200}`;
/** `[[/r 2d6]]` or `@Check[reflex|dc:20]`, perhaps with its own words in braces. The groups are its kind, its options and those words. */
export const FOUNDRY = String.raw`(?:\[\[/([a-z]{1,12})[^\S\n](${OPTIONS})\]\]|@([A-Z]\w{1,20})\[(${OPTIONS})\])(?:\{([^{}\n]{1,200})\})?`;

/** Those that have numbers, with no group. */
export const FOUNDRY_NUMBERS = String.raw`\[\[/[a-z]{1,12} ${OPTIONS}\]\]|@(?:Check|Damage)\[${OPTIONS}\]`;
/** All but the numbers and their words: `type:`, `|traits:damaging-effect`, `#a remark`. */
const NO_WORDS =
  /^\[\[\/(?!save|check)[a-z]+|^@\w+|#[^\]]*|\|(?:traits|options|name|show\w+|against|defense):[^|\]]*|\b(?:type|ability|skill|format|average)[:=]|[:=](?:true|long)\b|[[\]|()/,]/gi;

/** The two letters that name an option's number. */
const INITIALS = /\b[a-z]{2}[:=](?=\d)/gi;

/** The same with spaces for its markup, so that its numbers stay in their places. */
export function foundryAsRead(code: string): string {
  return code
    .replace(NO_WORDS, (found) => " ".repeat(found.length))
    .replace(INITIALS, (found) => `${found.slice(0, -1).toUpperCase()} `)
    .replace(/\b(?:save|check)\b(?<=^ +\w+)/, (found) => " ".repeat(found.length));
}

/** What some code says under a key, such as `type:cone` or `type=fire`, and what it says under none. */
interface Options {
  named: Map<string, string>;
  bare: string[];
}

function optionsOf(items: readonly string[]): Options {
  const options: Options = { named: new Map(), bare: [] };
  for (const item of items) {
    const [, key, value = ""] = /^([a-z]+)[:=]\s*"?([^"]*)/i.exec(item.trim()) ?? [];
    if (key) options.named.set(key.toLowerCase(), value.trim());
    else options.bare.push(item.trim());
  }
  return options;
}

/** One of a command's options, which may have spaces between quotes. */
const ITEM = /(?:"[^"]*"|\S)+/g;
const SWITCH = /^(?:basic|passive|average|extended|long|short)$/i;

/** `str/dex` or `str,dex` */
function choicesIn(values: readonly (string | undefined)[]): string[] {
  return values.flatMap((value) => value?.split(/\s*[,/|]\s*/) ?? []).filter(Boolean);
}

/** Its number, and then what is rolled. A command such as `/save` says which kind of roll it is. */
function checkAsWords({ named, bare }: Options, command: string | undefined): string {
  const isNumber = (text: string): boolean => /^\d+$/.test(text);
  const [initials = "difficulty", number] = [...named]
    .map(([key, value]) => [key.toUpperCase(), value])
    .find(([key = "", value = ""]) => key.length === 2 && isNumber(value)) ?? [undefined, bare.find(isNumber)];
  const namesOf = (values: readonly (string | undefined)[], joint = " or "): string =>
    choicesIn(values).map(capitalise).join(joint);
  // In `/check`, two bare names may be a choice, or one may go with the other.
  const loose = namesOf(
    bare.filter((each) => /^\p{L}/u.test(each) && !SWITCH.test(each)),
    command && command !== "save" ? "/" : " or ",
  );
  const [first, ...others] = [
    namesOf([named.get("type"), named.get("ability")]),
    loose,
    namesOf([named.get("skill"), named.get("tool")]),
  ].filter(Boolean);
  return [
    number && `${initials} ${number}`,
    ...["basic", "passive"].filter((name) => bare.includes(name) || named.get(name) === "true"),
    first,
    ...others.map((each) => `(${each})`),
    command?.replace(/skill|tool/, "check"),
  ]
    .filter(Boolean)
    .join(" ");
}

function areaAsWords({ named, bare }: Options): string {
  const [distance, width] = [named.get("distance"), named.get("width")];
  return [distance && `${distance}-foot`, named.get("type") ?? bare[0] ?? "area", width && `(${width} feet wide)`]
    .filter(Boolean)
    .join(" ");
}

/** Parts a text at each mark that is in no brackets. */
function partsOf(text: string, marks: string): string[] {
  const parts = [""];
  let depth = 0;
  for (const character of text) {
    depth += Number("([{".includes(character)) - Number(")]}".includes(character));
    if (depth === 0 && marks.includes(character)) parts.push("");
    else parts[parts.length - 1] += character;
  }
  return parts;
}

/** As it was typed, but with `(2d6+4)[fire]` as "2d6+4 fire". */
function formulaAsWords(formula: string): string {
  const [, inner, kinds] = /^\((.*)\)(\[[^[\]]*\])?$/.exec(formula) ?? [];
  // In `(1+2)*(3+4)` the first bracket closes before the last.
  const isWrapped = inner !== undefined && partsOf(`(${inner})`, ")").length === 2;
  return (isWrapped ? inner + (kinds ?? "") : formula).replace(/\[[^[\]]*\]/g, (words) =>
    words.replace(/[[\],]/g, " "),
  );
}

/** A command's formula, and then its other options, without those that only tell Foundry how to show it. */
function rollAsWords({ named, bare }: Options): string {
  const others = [...named].filter(
    ([key, value]) => !/^(?:formula|type|format)$/.test(key) && !/^(?:true|false)$/.test(value),
  );
  const formula = [named.get("formula") ?? "", ...bare.filter((each) => !SWITCH.test(each))].join(" ").trim();
  return [formulaAsWords(formula), choicesIn([named.get("type")]).join(" or "), ...others.flat()].join(" ");
}

function nameIn(address: string): string | undefined {
  const name = address.split(".").at(-1) ?? "";
  return /^[a-z\d]{16}$/i.test(name) ? undefined : name;
}

function commandAsWords(command: string, typed: string): string {
  const optionsIn = (text: string): Options => optionsOf(text.match(ITEM) ?? []);
  const options = typed.replace(/#.*/, "");
  if (/^(?:check|save|skill|tool)$/.test(command)) return checkAsWords(optionsIn(options), command);
  return partsOf(options, "&").map(optionsIn).map(rollAsWords).join(" plus ");
}

function tagAsWords(tag: string, typed: string): string | undefined {
  const items = partsOf(typed, "|");
  if (tag === "Template") return areaAsWords(optionsOf(items));
  if (/^(?:Check|Save|Skill)$/.test(tag)) return checkAsWords(optionsOf(items), undefined);
  if (tag !== "Damage") return nameIn(typed);
  return partsOf(items[0] ?? "", ",")
    .map((each) => formulaAsWords(each.trim()))
    .join(" plus ");
}

/** As a reader would say it. Undefined where it names only something in Foundry's own data. */
export function foundryAsWords([, command, options = "", tag = "", tagged = "", own]: RegExpExecArray):
  string | undefined {
  if (own) return own;
  return (command ? commandAsWords(command, options) : tagAsWords(tag, tagged))?.replace(/\s+/g, " ").trim();
}
