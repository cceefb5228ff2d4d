declare module "markdown-it-mark" {
  export default function marks(markdown: import("markdown-it").MarkdownIt): void;
}
