// The settings that shape the printed book.

import type { Node } from "jsonc-parser";
import type { JsonReader } from "../formula/json-reader";
import { listOf } from "../text/words";

const PAPERS = ["A4", "A5", "Letter"] as const;
const COLUMNS = [1, 2] as const;

export interface BookSettings {
  title?: string;
  author?: string;
  /** These two are paths from the config's folder. */
  cover?: string;
  css?: string;
  /** Paragraphs of markdown. */
  credits?: string[];
  columns?: (typeof COLUMNS)[number];
  paper?: (typeof PAPERS)[number];
}

/** What each is, and an example or else its choices. */
export const BOOK_SETTINGS: Record<keyof BookSettings, readonly [what: string, ...values: (string | number)[]]> = {
  title: ["the name of your book", "The Drowned Bell"],
  author: ["the name of its writer", "Your name"],
  cover: ["the image for its first page", "art/cover.jpg"],
  css: ["a style sheet of your own", "book.css"],
  credits: ["the words for its last page", "Maps by the author."],
  columns: ["the number of its columns", ...COLUMNS],
  paper: ["the size of its pages", ...PAPERS],
};

export function readBookSetting(name: keyof BookSettings, node: Node, book: BookSettings, json: JsonReader): void {
  const [what, ...values] = BOOK_SETTINGS[name];
  const needs = `“${name}” needs ${what} in quotes, such as "${values[0]}".`;
  if (name === "credits") return void (book.credits = json.names(node, needs));
  const typed = typeof node.value === "string" ? node.value.trim() : "";
  const value =
    values.length > 1 ? values.find((each) => String(each).toLowerCase() === String(node.value).toLowerCase()) : typed;
  if (value) Object.assign(book, { [name]: value });
  else
    json.report(
      node,
      values.length > 1
        ? `“${name}” needs ${listOf(
            values.map((each) => JSON.stringify(each)),
            "or",
          )}.`
        : needs,
    );
}
