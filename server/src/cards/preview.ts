import { slug } from "github-slugger";
import type { MarkdownIt } from "markdown-it";
import { lookup } from "mrmime";
import type { NoteAnalysis } from "../analysis/findings";
import { rulesetOf } from "../analysis/ruleset";
import type { Game } from "../model/game";
import { drawNotes, hideComments } from "../syntax/drawing/notes";
import type { Env } from "../syntax/drawing/tokens";
import type { WikiTargets } from "../syntax/drawing/wiki-links";
import { readFrontMatter } from "../syntax/front-matter";
import { isNoteFile } from "../text/paths";
import { fieldRenderer } from "./field-html";
import { renderCards, withCards } from "./markdown-it-plugin";

const SOURCE = "wardwright_source";

/** The preview can't look for a file, so a wiki link leads beside its note, and only an image is embedded. */
const TARGETS: WikiTargets = {
  addressOf(target) {
    const [file = "", ...fragments] = target.split("#");
    const path = file === "" || isImage(file) || isNoteFile(file) ? file : `${file}.md`;
    const fragment = fragments.at(-1);
    return (
      path.split("/").filter(Boolean).map(encodeURIComponent).join("/") +
      (fragment ? `#${encodeURIComponent(slug(fragment))}` : "")
    );
  },
  isEmbedded: (target) => isImage(target.replace(/#.*/, "")),
};
const LOOK = { fields: fieldRenderer(TARGETS), hasAsides: true };

function isImage(file: string): boolean {
  return file.includes(".") && lookup(file.trim().toLowerCase())?.startsWith("image/") === true;
}

/** Has the preview's markdown-it draw our markup and cards. `analyse` gets a note's text, and the `env` of its render. */
export function extendPreview(
  markdown: MarkdownIt,
  games: readonly Game[],
  analyse: (text: string, env: unknown) => NoteAnalysis,
): MarkdownIt {
  markdown.use(drawNotes, TARGETS).use(renderCards);
  const { nouns } = rulesetOf(games);
  markdown.use(hideComments, (words: string) => nouns.holdsAdventureText(words));
  markdown.core.ruler.before("inline", "wardwright_properties", ({ src, env }) => {
    (env as Env).frontMatter = src.slice(0, readFrontMatter(src).end);
  });
  // Tokens are cached, and only rendering knows the document. So the text rides along in a token of its own.
  markdown.core.ruler.push(SOURCE, (state) => {
    if (!state.inlineMode)
      state.tokens.push(Object.assign(new state.Token(SOURCE, "", 0), { content: state.src, hidden: true }));
  });
  const render = markdown.renderer.render.bind(markdown.renderer);
  markdown.renderer.render = (tokens, options, env) => {
    const source = tokens.findLast(({ type }) => type === SOURCE);
    return render(source ? withCards(tokens, analyse(source.content, env), LOOK) : tokens, options, env);
  };
  return markdown;
}
