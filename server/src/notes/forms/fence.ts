import { CODE_FENCE, fenceMarksOn } from "../../syntax/fences";
import { unemphasised } from "../../syntax/lead-in";
import type { Leaf, Line } from "../../syntax/nodes";
import { BULLET_MARK, STRESS } from "../../syntax/patterns";
import { cut, type Excerpt } from "../../text/span";
import type { Block, Field, Vocabulary } from "../block";
import type { Document } from "../document";
import { FieldList } from "../field-list";
import { fieldsOnLine, unlabelled } from "../line-fields";
import { readTitle } from "../titles";

const BULLET = new RegExp(String.raw`^${BULLET_MARK}(?:\s|$)`);
/** `system: avatar` */
const SYSTEM_LINE = new RegExp(String.raw`^[-+•${STRESS}\s]*system[${STRESS}]*\s*[:=]?(.*)`, "i");
/** `name: "Ward #3"` */
const UP_TO_QUOTED_VALUE = /^[^:]*:\s*["“][^"”]*["”]/;
const LONE_HASH = /(?<=^|\s)#(?:\s|$)/;

/** `heading` is the text of the one above it. */
export function readFence(
  document: Document,
  fence: Leaf,
  heading: Excerpt | undefined,
  words: Vocabulary,
): Block | undefined {
  const { nouns } = words;
  const info = document.fenceWords(fence);
  const [opening = "", word] = nouns.fenceWord.exec(info.text) ?? [];
  const noun = nouns.named(word);
  if (!noun) return words.hasWritersRules ? readOtherFence(document, fence, heading, words) : undefined;

  const lines = document.fenceBody(fence);
  const system = lines.findLast(({ text }) => SYSTEM_LINE.test(text));
  const vocabulary = words.widenedBy(noun).widenedBy(SYSTEM_LINE.exec(system?.text ?? "")?.[1] ?? "");
  const { fields, unread, layout } = fieldsOf(lines, vocabulary);
  const { start, end } = document.firstLineOf(fence);
  const named = unemphasised(cut(info, opening.length));
  const name = named.text ? named : (nameField(fields) ?? (heading && readTitle(heading, nouns).name));
  return { noun, name, start, end: fence.end, head: { start, end }, fenced: true, fields, unread, layout };
}

function readOtherFence(
  document: Document,
  fence: Leaf,
  heading: Excerpt | undefined,
  vocabulary: Vocabulary,
): Block | undefined {
  if (CODE_FENCE.test(fence.words) || document.isProse(fence)) return undefined;
  const lines = document.fenceBody(fence);
  if (lines.some(({ text }) => fenceMarksOn(text))) return undefined;
  const { fields, unread, layout } = fieldsOf(lines, vocabulary);
  const { start, end } = document.firstLineOf(fence);
  const name = nameField(fields) ?? (heading && readTitle(heading, vocabulary.nouns).name);
  const block = {
    noun: undefined,
    name,
    start,
    end: fence.end,
    head: { start, end },
    fenced: false,
    fields,
    unread,
    layout,
  };
  return fields.some(({ key }) => vocabulary.shapeOf(key)) ? { ...block, isInOtherFence: true } : undefined;
}

function fieldsOf(lines: readonly Line[], vocabulary: Vocabulary): FieldList {
  const list = new FieldList(vocabulary);
  for (const line of lines) {
    if (line.text === "" || list.refuses(line)) continue;
    const content = cut(line, BULLET.test(line.text) ? 1 : 0, remarkStart(line.text));
    if (content.text === "" || content.text === "---") continue;
    const found = fieldsOnLine(content, vocabulary, true);
    if (list.adopts(line, content, found)) continue;
    list.add(line, content, found.length > 0 ? found : [unlabelled(content)], true);
    list.place(line, content, found);
  }
  return list;
}

export function nameField(fields: readonly Field[]): Excerpt | undefined {
  const value = fields.findLast((field) => field.key === "name" && field.value.text.trim() !== "")?.value;
  return value && unemphasised(value);
}

/** A `#` with a space on both sides, outside a quoted value. */
function remarkStart(text: string): number | undefined {
  if (!text.includes("#")) return undefined;
  const from = UP_TO_QUOTED_VALUE.exec(text)?.[0].length ?? 0;
  const at = text.slice(from).search(LONE_HASH);
  return at < 0 ? undefined : from + at;
}
