import type { Node } from "jsonc-parser";
import type { Template } from "../model/game";
import { COMMON_NOUNS, type Noun } from "../notes/nouns";
import { fold, quote } from "../text/words";
import { textOfNode } from "./examples";
import type { JsonReader } from "./json-reader";
import type { Rules } from "./rules";
import { BLOCK_KINDS, keysOf, TEMPLATE_SETTINGS } from "./schema";

/** Fences that other tools, or Wardwright itself, have a use for. */
const TAKEN = /^(?:statblock|encounter|markdown|md|json|yaml|html|text|mermaid|dataview)$/;

/** Each template's fence that no game has in common is a noun of this one. */
export function readTemplates(
  node: Node | undefined,
  { fields }: Rules,
  json: JsonReader,
): { templates: Template[]; nouns: Noun[] } {
  const [templates, nouns]: [Template[], Noun[]] = [[], []];
  for (const { name, key, value } of json.entries(node, "“templates”")) {
    const options = json.options(value, "a template", keysOf(TEMPLATE_SETTINGS));
    const noun = (json.text(options.fence) ?? name).toLowerCase();
    if (!/^[a-z]{2,20}$/.test(noun) || TAKEN.test(noun)) {
      json.report(
        options.fence ?? key,
        `${quote(noun)} can't head a fence. Give “fence” one plain word of your own, such as "snare".`,
      );
      continue;
    }
    const kind = json.choice(options.kind, "a kind of block", BLOCK_KINDS) ?? "entry";
    const common = COMMON_NOUNS.find(({ word, also = [] }) => word === noun || also.includes(noun));
    if (!common && !nouns.some(({ word }) => word === noun)) nouns.push({ word: noun, kind });
    const lines = json
      .entries(options.fields, "“fields”")
      .map(
        (each) => [fields.get(fold(each.name))?.spec ?? oneLine(each.name), oneLine(textOfNode(each.value))] as const,
      );
    templates.push({ title: oneLine(name), noun: common?.word ?? noun, fields: lines });
  }
  return { templates, nouns };
}

function oneLine(text: string): string {
  return text.replace(/\s+/g, " ");
}
