import MarkdownIt, { type Token } from "markdown-it";

const markdown = new MarkdownIt();
const { Token: TokenClass } = new markdown.core.State("", markdown, {});

export function newToken(type: string, tag: string, nesting: -1 | 0 | 1, rest: Partial<Token> = {}): Token {
  return Object.assign(new TokenClass(type, tag, nesting), rest);
}

/** The preview keeps its tokens for the next time, so a late change is made to a copy. */
export function changedToken(token: Token, change: Partial<Token>): Token {
  return Object.assign(newToken(token.type, token.tag, token.nesting, token), change);
}

/** What a rule of ours has learnt about a token. */
export interface Meta {
  /** On the opening of a callout or an `ad-…` fence. */
  box?: { names: string[]; title: string };
  /** 1 on Homebrewery's `{{`, and -1 on its `}}`. */
  braces?: number;
  /** On code that only another program can run: what a message calls it. A printed page leaves it out. */
  unrunnable?: string;
  /** On a page break: the id that links to the next page use. */
  anchor?: string;
}

const NO_META: Meta = {};

export function metaOf(token: Token): Meta {
  return (token.meta as Meta | null) ?? NO_META;
}

/** What a caller may tell the rules about the text, through markdown-it's `env`. */
export interface Env {
  isHomebrewery?: boolean;
  /** A note's front matter and its file's name, for the code that shows its properties. */
  frontMatter?: string;
  noteName?: string;
  /** A wiki link shows only the first of its names. */
  shortensLinks?: boolean;
  /** Only its headings are wanted, and any words before the first. */
  isOutline?: boolean;
}
