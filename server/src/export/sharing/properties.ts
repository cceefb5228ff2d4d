import type { Note } from "../../analysis/note";
import { likePropertiesIn, mayShowProperties } from "../../syntax/code";
import type { Env } from "../../syntax/drawing/tokens";
import type { Tree } from "../../syntax/tree";
import { noteNameOf } from "../../text/paths";
import type { Span } from "../../text/span";
import { markdown } from "../markdown";

/** Where a note shows its front matter or its file's name, as `=this.owner` does, with what the book prints there. */
export function propertiesIn({ document, path }: Note, readTree: () => Tree): (Span & { shown: string })[] {
  const places = mayShowProperties(document.text) ? likePropertiesIn(readTree()) : [];
  if (places.length === 0) return [];
  const typed = [...new Set(places.map(({ text }) => text))];
  const drawn = (env: Env): string[] =>
    markdown
      .parse(typed.join("\n\n"), { ...env, isHomebrewery: false })
      .flatMap(({ children }) => children?.map(({ content }) => content).join("") ?? []);
  const frontMatter = document.visible.slice(0, document.frontMatter.end);
  const [bare, shown] = [drawn({}), drawn({ frontMatter, noteName: noteNameOf(path) })];
  const values = new Map(typed.map((text, index) => [text, shown[index] === bare[index] ? undefined : shown[index]]));
  return places.flatMap(({ text, start, end }) => {
    const value = values.get(text);
    return value === undefined ? [] : { start, end, shown: value };
  });
}
