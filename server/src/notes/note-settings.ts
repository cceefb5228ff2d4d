import { settingsIn } from "../syntax/front-matter";
import { BLOCK_SCALAR } from "../syntax/patterns";
import { fold, isNear, quote } from "../text/words";
import type { Document } from "./document";

const [YES, NO] = [/^(?:true|yes|on)$/i, /^(?:false|no|off)$/i];

/** Without the quote marks that a word processor types. */
function valuesIn({ visible, frontMatter }: Document, name: string): string[] {
  const said = frontMatter.end > 0 ? settingsIn(visible.slice(0, frontMatter.end), name) : [];
  return said.map((value) => value.replace(/^[“”„‘’«]|[“”‘’»]$/g, "").trim());
}

/** What a note's front matter says of a setting. Undefined if it says nothing, or neither yes nor no. No wins. */
export function switchIn(document: Document, name: string): boolean | undefined {
  const said = valuesIn(document, name);
  return said.some((value) => NO.test(value)) ? false : said.some((value) => YES.test(value)) || undefined;
}

/** No edition but the GM's has such a note. */
export function isPrivate(document: Document): boolean {
  return (
    switchIn(document, "private") === true ||
    switchIn(document, "publish") === false ||
    unreadPrivacyIn(document, "readers") !== undefined
  );
}

/** Says which setting may be meant to keep a note from some people, and can't be read. Such a note is kept from them. */
export function unreadPrivacyIn(document: Document, people: "players" | "readers"): string | undefined {
  const [setting] = ["private", "publish", ...(people === "players" ? [people] : [])].flatMap((name) =>
    valuesIn(document, name)
      .filter((value) => value !== "" && !YES.test(value) && !NO.test(value))
      .filter((value) => name !== "players" || isLikeSwitch(value))
      .map((value) => `${name}: ${value}`),
  );
  return setting && `${quote(setting)} is neither true nor false`;
}

/** `players` is also where many notes say who played, or how many may. */
function isLikeSwitch(value: string): boolean {
  const [word = ""] = fold(value).split(" ");
  return /^(?:no|not|none|never|yes)$/.test(word) || isNear(word, "false") || isNear(word, "true");
}

/** The one that its front matter gives. */
export function titleIn({ visible, frontMatter }: Document): string | undefined {
  return settingsIn(visible.slice(0, frontMatter.end), "title").findLast(
    (each) => each !== "" && !BLOCK_SCALAR.test(each),
  );
}
