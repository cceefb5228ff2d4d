import { settingsIn } from "../syntax/front-matter";
import { BLOCK_SCALAR } from "../syntax/patterns";
import type { Document } from "./document";

/** What a note's front matter says of a setting. Undefined if it says nothing, or neither yes nor no. No wins. */
export function switchIn({ visible, frontMatter }: Document, name: string): boolean | undefined {
  const said = frontMatter.end > 0 ? settingsIn(visible.slice(0, frontMatter.end), name) : [];
  if (said.some((value) => /^(?:false|no)$/i.test(value))) return false;
  return said.some((value) => /^(?:true|yes)$/i.test(value)) || undefined;
}

/** No edition but the GM's has such a note. */
export function isPrivate(document: Document): boolean {
  return switchIn(document, "private") === true || switchIn(document, "publish") === false;
}

/** The one that its front matter gives. */
export function titleIn({ visible, frontMatter }: Document): string | undefined {
  return settingsIn(visible.slice(0, frontMatter.end), "title").findLast(
    (each) => each !== "" && !BLOCK_SCALAR.test(each),
  );
}
