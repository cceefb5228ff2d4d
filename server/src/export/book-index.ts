import { escapeHtml } from "../cards/html";
import { groupBy } from "../text/lists";
import { alphabetically } from "../text/paths";

const LISTS = ["Fights", "Traps and secrets", "Handouts"] as const;

export interface IndexEntry {
  list: (typeof LISTS)[number];
  name: string;
  place: string;
  address: string;
}

/** Each list is in the order of the alphabet. Nothing, if there is nothing to list. */
export function indexHtml(entries: readonly IndexEntry[]): string {
  const lists = groupBy(entries, ({ list }) => list);
  const keyOf = ({ name }: IndexEntry): string => name.replace(/^(?:the|an?) /i, "");
  const html = LISTS.flatMap((list) => {
    const items = lists[list]
      ?.map((entry) => ({ entry, key: keyOf(entry) }))
      .sort((a, b) => alphabetically(a.key, b.key))
      .map(
        ({ entry: { name, place, address } }) =>
          `<li><a href="${escapeHtml(address)}">${escapeHtml(name)}</a> <i>${escapeHtml(place)}</i></li>`,
      );
    return items ? `<h2>${list}</h2><ul>${items.join("")}</ul>` : [];
  });
  return html.length > 0 ? `<div class="index" id="index"><h1>Index</h1>${html.join("")}</div>` : "";
}
