// Most of a book is plain markdown, whose HTML is safe as it is drawn. The sanitiser need not parse that again.

import type { Token } from "markdown-it";
import { changedToken } from "../syntax/drawing/tokens";
import { markdown } from "./markdown";
import type { HtmlRun, Rewrite } from "./sanitise";

const CONTAINERS = "paragraph bullet_list ordered_list list_item blockquote table thead tbody tr th td strong em s";
/** Only markdown-it's rules and ours set these on those. */
const LAYOUT = ["class", "style", "start", "colspan", "rowspan"];
/** These have addresses. A heading with any other attribute was typed as HTML. */
const ADDRESSED = { heading: ["id"], link: ["href", "data-line"] };

/** The tokens that markdown-it draws itself, with their text escaped, and the attributes that each may have. */
const PLAIN = new Map<string, string[]>([
  ...["inline", "text", "softbreak", "hardbreak", "code_inline", "hr"].map((type): [string, string[]] => [type, []]),
  ...[...CONTAINERS.split(" ").map((name) => [name, LAYOUT] as const), ...Object.entries(ADDRESSED)].flatMap(
    ([name, attributes]): [string, string[]][] => [
      [`${name}_open`, attributes],
      [`${name}_close`, []],
    ],
  ),
]);

function isPlain({ type, attrs, children }: Token): boolean {
  const allowed = PLAIN.get(type);
  return (
    allowed !== undefined &&
    (attrs?.every(([name]) => allowed.includes(name)) ?? true) &&
    (children?.every(isPlain) ?? true)
  );
}

function isAddressed({ type }: Token): boolean {
  return type === "heading_open" || type === "link_open";
}

function withAddresses(token: Token, rewrite: Rewrite): Token {
  if (token.children?.some(isAddressed))
    return changedToken(token, { children: token.children.map((child) => withAddresses(child, rewrite)) });
  if (!isAddressed(token)) return token;
  const attributes = Object.fromEntries(token.attrs?.map(([name, value]) => [name, String(value)]) ?? []);
  return changedToken(token, { attrs: Object.entries(rewrite(token.tag, attributes)) });
}

/** Cuts tokens, between whole blocks, into the runs that are plain and those that are not. */
export function inRuns(tokens: readonly Token[]): HtmlRun[] {
  const runs: { start: number; isSafe: boolean }[] = [];
  let [start, depth, isSafe] = [0, 0, true];
  tokens.forEach((token, index) => {
    isSafe &&= isPlain(token);
    depth += token.nesting;
    if (depth > 0 && index < tokens.length - 1) return;
    if (runs.at(-1)?.isSafe !== isSafe) runs.push({ start, isSafe });
    [start, depth, isSafe] = [index + 1, 0, true];
  });
  const htmlOf = (own: Token[]): string => markdown.renderer.render(own, markdown.options, {});
  return runs.map((run, index) => {
    const own = tokens.slice(run.start, runs[index + 1]?.start);
    return run.isSafe ? (rewrite) => htmlOf(own.map((token) => withAddresses(token, rewrite))) : htmlOf(own);
  });
}
