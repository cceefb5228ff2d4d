// The code of Obsidian's plugins: rolls, properties, action marks and queries.

import type { MarkdownIt, StateCore, Token } from "markdown-it";
import { fileNameOf } from "../../text/paths";
import { settingsOf } from "../yaml";
import { type Env, metaOf } from "./tokens";

export function pluginCode(markdown: MarkdownIt): void {
  markdown.core.ruler.push("wardwright_plugin_code", (state) => {
    const propertyOf = propertiesOf(state);
    const hasSomeInText = MAY_BE_IN_TEXT.test(state.src);
    if (!hasSomeInText && !/`|~~~/.test(state.src)) return;
    for (const token of state.tokens) {
      if (token.type === "fence" && QUERY_FENCE.test(token.info))
        markUnrunnable(token, `this “${token.info.trim()}” block`);
      for (const child of token.children ?? [])
        if (child.type === "code_inline") showCode(child, propertyOf);
        else if (hasSomeInText && child.type === "text") child.content = textAsShown(child.content, propertyOf);
    }
  });
}

const QUERY_FENCE = /^\s*(?:dataview(?:js)?|query|tasks|base|oql|leaflet|button|meta-bind[\w-]*)(?:\s|$)/i;
/** Dice Roller's `dice: 2d6|avg` or `dice: [[Marsh#^weather]]`. The groups are the table's note and its id, or else the dice. */
const ROLL = /^dice(?:[+-]|-mod)?: *(?:[\dd]{0,6}\[\[([^[\]#^|]*)(?:#?\^([\w-]+))?|([^|]*))/;
/** Dataview's `=this.name`, or Meta Bind's `VIEW[{name}]` and `INPUT[text:name]`. */
const PROPERTY =
  /^(?:= ?this\.(file\.name|file\.link|[\p{L}\d_-]+)|VIEW\[\{([^{}#]+)\}\](?:\[\w+\])?|INPUT\[.*:([^:#\]]+)\])$/u;
const QUERY = /^(?:\$?= ?.*(?:this\.|dv\.|\[\[|\w\()|(?:VIEW|INPUT|BUTTON)\[|button-\w)/;
const ACTION_MARKS = new Map(
  Object.entries({
    "◆": "one-action 1 ⬻",
    "◆◆": "two-actions 2 ⬺",
    "◆◆◆": "three-actions 3 ⬽",
    "◇": "free-action 0 ⭓",
    "↺": "reaction r ⬲",
  }).flatMap(([mark, names]) => names.split(" ").map((name) => [name, mark] as const)),
);

/** An action's mark, a site builder's `{{ title }}`, or the `dice: ` in the corner of a table to roll on. */
const IN_TEXT = /\[([a-z-]{8,13})\]|([⬻⬺⬽⬲⭓])|\{\{ ([\w-]{1,40}) \}\}|^dice: ?(?=\d*d[\d%])/g;

const MAY_BE_IN_TEXT = /actions?\\?\]|[⬻⬺⬽⬲⭓]|\{\{ |dice:/;

function textAsShown(text: string, propertyOf: (name: string) => string | undefined): string {
  return text.replace(IN_TEXT, (whole, name?: string, sign?: string, property?: string) => {
    const value = property === undefined ? undefined : propertyOf(property);
    if (property !== undefined) return value === undefined || value === NO_VALUE ? whole : value;
    return whole.startsWith("dice") ? "" : (ACTION_MARKS.get(name ?? sign ?? "") ?? whole);
  });
}

const NO_VALUE = "–";

function markUnrunnable(token: Token, unrunnable: string): void {
  token.meta = { ...metaOf(token), unrunnable };
}

function showCode(code: Token, propertyOf: (name: string) => string | undefined): void {
  const typed = code.content.trim();
  const name = PROPERTY.exec(typed)?.slice(1).find(Boolean);
  const mark = ACTION_MARKS.get(/^(?:pf2: ?(\w)|\[([a-z-]{8,13})\])$/.exec(typed)?.slice(1).find(Boolean) ?? "");
  const content = name === undefined ? (mark ?? rollIn(typed)) : propertyOf(name);
  if (content !== undefined) Object.assign(code, { type: "text", content });
  else if (name === undefined && QUERY.test(typed)) markUnrunnable(code, `the query “${typed.slice(0, 60)}”`);
}

/** A roll on a table shows as that table's name. */
function rollIn(code: string): string | undefined {
  const [whole, note, id, dice] = ROLL.exec(code) ?? [];
  if (whole === undefined || dice !== undefined) return dice;
  return `roll on ${[fileNameOf(note ?? ""), id?.replaceAll("-", " ")].filter(Boolean).join(" › ")}`;
}

/** A property that the note lacks shows as a dash. There is no telling where the caller has given no front matter. */
function propertiesOf({ env }: StateCore): (name: string) => string | undefined {
  const { frontMatter, noteName } = env as Env;
  let properties: Map<string, unknown> | undefined;
  const keyOf = (name: string): string => name.toLowerCase().replaceAll(" ", "-");
  return (name) => {
    if (name.startsWith("file.")) return noteName;
    if (frontMatter === undefined) return undefined;
    const yaml = frontMatter.trim().slice("---".length, -"---".length);
    properties ??= new Map(Object.entries(settingsOf(yaml) ?? {}).map(([key, value]) => [keyOf(key), value]));
    const words = [properties.get(keyOf(name))].flat(3).filter((each) => typeof each === "string" && each !== "");
    return words.join(", ").replace(/\[\[(?:[^[\]|]*\|)?([^[\]]*)\]\]/g, "$1") || NO_VALUE;
  };
}
