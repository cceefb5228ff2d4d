// The handouts of a chapter, for the index.

import type { Token } from "markdown-it";
import { classNames } from "../syntax/boxes";
import { metaOf } from "../syntax/drawing/tokens";
import { blankMarkup } from "../syntax/inline";
import { tagsIn } from "../syntax/tags";
import { flatMap } from "../text/lists";
import { applyEdits, type Edit, insert } from "../text/span";

const HANDOUT = "handout";

/** Gives an id to each that has none, numbered on from `before`. One in HTML is named by the heading that opens it. */
export function markHandouts(tokens: readonly Token[], before: number): { id: string; name: string }[] {
  let count = before;
  const isHandout = (classes: unknown): boolean => classNames(String(classes)).includes(HANDOUT);
  const named = (title = ""): string => blankMarkup(title).replace(/\s+/g, " ").trim() || "Handout";
  return flatMap(tokens, (token, index) => {
    if (token.attrs && isHandout(token.attrGet("class"))) {
      const id = `${HANDOUT}-${++count}`;
      token.attrSet("id", id);
      return [{ id, name: named(metaOf(token).box?.title) }];
    }
    if (token.type !== "html_block" || !token.content.includes(HANDOUT)) return [];
    const edits: Edit[] = [];
    const { length } = token.content.trimEnd();
    const found = [...tagsIn(token.content)]
      .filter(({ attributes }) => isHandout(attributes.get("class")))
      .map(({ start, end, name, attributes }) => {
        const id = attributes.get("id") || `${HANDOUT}-${count + 1}`;
        count++;
        if (!attributes.get("id")) edits.push(insert(start + 1 + name.length, ` id="${id}"`));
        const isHeaded = end >= length && tokens[index + 1]?.type === "heading_open";
        return { id, name: named(isHeaded ? tokens[index + 2]?.content : "") };
      });
    token.content = applyEdits(token.content, edits);
    return found;
  });
}
