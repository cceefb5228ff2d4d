import type { Block, Field, Noun, Vocabulary } from "../block";
import { FieldList } from "../field-list";
import { fieldsOnLine, unlabelled } from "../line-fields";
import { cut, type Excerpt } from "../span";
import { fenceParts, type Leaf, type Structure } from "../structure";
import { NOUN_WORDS, nounOf, readTitle, unemphasised } from "../titles";

const OPENING = `(${NOUN_WORDS}|character)(?=$|[\\s:])`;
const INFO = new RegExp(`^${OPENING}:?`, "i");

/** Matches somewhere in any note that has one of our fences. */
export const FENCE_CUE = new RegExp(`(?:\`\`\`|~~~)[^\\S\\r\\n]*${OPENING}`, "i");

function fenceNoun(info: string): Noun | undefined {
  return nounOf(INFO.exec(info)?.[1] ?? "");
}

/** Any other fence is code, which is neither checked nor searched for comments. */
export function holdsAdventureText(info: string): boolean {
  return /^(?:statblock\b|ad-)/i.test(info) || INFO.test(info);
}

export function readFence(
  structure: Structure,
  fence: Leaf,
  heading: Excerpt | undefined,
  vocabulary: Vocabulary,
): Block | undefined {
  const { info, bodyEnd } = fenceParts(structure, fence);
  const noun = fenceNoun(info.text);
  if (!noun) return undefined;

  const list = new FieldList(vocabulary);
  for (let number = fence.line + 1; number < bodyEnd; number++) {
    const line = structure.lineAt(number);
    if (line.text === "" || list.refuses(line)) continue;
    const content = cut(line, /^[-*+•](?:\s|$)/.test(line.text) ? 1 : 0, commentStart(line.text));
    if (content.text === "" || content.text === "---") continue;
    const found = fieldsOnLine(content, vocabulary, true);
    if (!list.adopts(line, content, found))
      list.add(line, content, found.length > 0 ? found : [unlabelled(content)], true);
  }

  const opening = structure.lineAt(fence.line);
  const named = unemphasised(cut(info, INFO.exec(info.text)?.[0].length));
  return {
    noun,
    name: named.text ? named : (nameField(list.fields) ?? (heading && readTitle(heading).name)),
    start: opening.start,
    end: fence.end,
    head: { start: opening.start, end: opening.end },
    line: fence.line,
    fenced: true,
    fields: list.fields,
    unread: list.unread,
    layout: list.layout,
  };
}

export function nameField(fields: readonly Field[]): Excerpt | undefined {
  const value = fields.findLast((field) => field.key === "name" && field.value.text.trim() !== "")?.value;
  return value && unemphasised(value);
}

/** A `#` with a space on both sides, outside a quoted value. */
function commentStart(text: string): number | undefined {
  if (!text.includes("#")) return undefined;
  const from = /^[^:]*:\s*["“][^"”]*["”]/.exec(text)?.[0].length ?? 0;
  const at = text.slice(from).search(/(?<=^|\s)#(?:\s|$)/);
  return at < 0 ? undefined : from + at;
}
