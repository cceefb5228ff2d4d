import type { Edit } from "../text/span";
import type { Text } from "../text/text";
import { ENTITY } from "./inline";
import { EMPHASIS } from "./patterns";

const ENDS_WITH_ENTITY = new RegExp(`${ENTITY}$`, "i");
const MOST_IN_ENTITY = 12;
/** The `3** ½` of `**3** ½`, with the marks as its group. */
const PARTED_NUMBER = new RegExp(String.raw`^\d{1,12} ?(${EMPHASIS}) ?(?:[½¼¾]|\d/\d)$`);

/** The same edit, made so that it cuts no markup in two. A number that is typed `&minus;2` is read from the `;` on. */
export function keepingMarkupWhole(edit: Edit, visible: Text): Edit {
  const { start, end, text } = edit;
  if (start === end) return edit;
  const entity = ENDS_WITH_ENTITY.exec(visible.slice(Math.max(0, start - MOST_IN_ENTITY), start + 1))?.[0] ?? ";";
  const marks = PARTED_NUMBER.exec(visible.slice(start, Math.min(end, start + 40)))?.[1] ?? "";
  return { ...edit, start: start + 1 - entity.length, text: text + marks };
}
