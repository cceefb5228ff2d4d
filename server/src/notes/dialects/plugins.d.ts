declare module "markdown-it-footnote" {
  export default function footnotes(markdown: import("markdown-it").MarkdownIt): void;
}

declare module "markdown-it-mark" {
  export default function marks(markdown: import("markdown-it").MarkdownIt): void;
}
