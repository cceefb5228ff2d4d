import { type Edit, excerpt, isInAny, replace, type Span } from "../text/span";
import { type Branch, isMarkdowns } from "./nodes";
import type { Tree } from "./tree";

const NUMBERED = /^(\d{1,9})([.)])/;

/** The edits, in order, that keep the numbers of the items which some cuts, in order and apart, leave in their lists. */
export function numbersKept({ branches, text }: Tree, cuts: readonly Span[]): Edit[] {
  const lists = cuts.length > 0 ? branches.map(({ node }) => node).filter(({ kind }) => kind === "list") : [];
  const isCut = ({ start }: Span): boolean => isInAny(cuts, start);
  return lists
    .flatMap((list) => {
      const items = list.children.filter(({ kind }) => kind === "item") as Branch[];
      if (!items.some(isCut)) return [];
      return isMarkdowns(list) ? inMarkdown(items, isCut, text) : inHtml(list, items, isCut);
    })
    .sort((a, b) => a.start - b.start);
}

/** Markdown heeds only a list's first number, and starts another list where `.` turns to `)`. */
function inMarkdown(items: readonly Branch[], isCut: (item: Span) => boolean, text: string): Edit[] {
  const markers = items.map(({ start }) => NUMBERED.exec(text.slice(start, start + 10)));
  let stop = ".";
  return items.flatMap((item, index) => {
    const [marker, typed] = markers[index] ?? [];
    if (!marker || isCut(item)) return [];
    const followsCut = index > 0 && isCut(items[index - 1] as Span);
    if (followsCut) stop = stop === "." ? ")" : ".";
    const kept = `${followsCut ? Number(markers[0]?.[1]) + index : typed}${stop}`;
    return kept === marker ? [] : replace(excerpt(marker, item.start), kept);
  });
}

function inHtml({ mark, attributes }: Branch, items: readonly Branch[], isCut: (item: Span) => boolean): Edit[] {
  let number = (Number(attributes.get("start")) || 1) - 1;
  return (mark === "ol" ? items : []).flatMap((item, index) => {
    number = Number(item.attributes.get("value")) || number + 1;
    const followsCut = index > 0 && isCut(items[index - 1] as Span) && !isCut(item);
    return followsCut && item.mark === "li" ? replace(excerpt("<li", item.start), `<li value="${number}"`) : [];
  });
}
