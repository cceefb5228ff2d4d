import type { Attributes } from "sanitize-html";
import { audienceOf } from "../../notes/audience/words";
import { classNames } from "../../syntax/boxes";
import { type Addresses, sanitise } from "../sanitise";

// The players' HTML has no word of the writer's in any attribute, and no style that could put text out of sight.

const OWN_CLASS = /^(?:callout|callout-title|footnotes|ww-(?:task|left|right|center|token))$/;
const STYLE =
  /^\s*(?:text-align\s*:\s*(?:left|right|center|justify)|font-style\s*:\s*italic|font-weight\s*:\s*bold|font-variant\s*:\s*small-caps|text-decoration\s*:\s*(?:underline|line-through))\s*$/i;
const NUMBER = /^\d{1,4}$/;
/** An image of less than 20 pixels, or 10%, can't be made out. */
const SIZE = /^(?:[2-9]\d|[1-9]\d{2,3}|[1-9]\d%|100%)$/;
const VALUES = Object.entries({
  align: /^(?:left|right|center|justify)$/i,
  dir: /^(?:ltr|rtl)$/i,
  colspan: NUMBER,
  rowspan: NUMBER,
  start: NUMBER,
  value: NUMBER,
  type: /^[1aAiI]$/,
  width: SIZE,
  height: SIZE,
});
/** A link is plain words, and a browser would not show an `<rp>`. */
const EMPTY_MARKUP = /<\/?(?:a|rp)(?: [^<>]*)?>|<span><\/span>/g;

export function plainHtml(html: string, readAloud: readonly string[], image: Addresses["image"]): string {
  const keeps = (attributes: Attributes): Attributes => {
    const names = classNames(attributes.class ?? "");
    const classes = [
      ...names.filter((name) => OWN_CLASS.test(name)),
      audienceOf({ names, title: undefined }, readAloud),
    ];
    const pairs = [
      ["class", classes.filter(Boolean).join(" ")],
      [
        "style",
        (attributes.style ?? "")
          .split(";")
          .filter((each) => STYLE.test(each))
          .join(";"),
      ],
      ...VALUES.map(([name, pattern]) => [name, pattern.exec(attributes[name] ?? "")?.[0]]),
    ];
    return Object.fromEntries(pairs.filter(([, value]) => value)) as Attributes;
  };
  return sanitise([html], { idPrefix: "", link: () => undefined, image, keeps }).replace(EMPTY_MARKUP, "");
}

/** Whether it has a word or an image. */
export function hasContent(html: string): boolean {
  return /<img |(?:^|>)\s*[^\s<]/.test(html);
}

/** Without the differences in white space that a page would not show. */
export function withPlainSpacing(html: string): string {
  return html.includes("<pre") ? html.replace(/(?<! ) +$/gm, "") : html.replace(/\s+/g, " ");
}

/** Unless it opens with a heading of its own that has something left in it. An empty `title` is none. */
export function withHeading(html: string, title: () => string): string {
  const rest = html.replace(/^<h1><\/h1>/, "");
  const heading = rest.startsWith("<h1") ? "" : title();
  return heading === "" ? html : `<h1>${heading}</h1>${rest}`;
}

export function asBoxTitle(paragraph: string): string {
  return paragraph.replace(/^<p>/, '<p class="callout-title">');
}
