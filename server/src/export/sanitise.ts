import sanitizeHtml, { type Attributes, type Tag } from "sanitize-html";

const ALLOWED_TAGS = [
  ...sanitizeHtml.defaults.allowedTags,
  "img",
  "del",
  "ins",
  "details",
  "summary",
  "center",
  "font",
  "big",
  "strike",
];

/** The rest of HTML. A name in neither list is the writer's own text. */
const DROPPED_TAGS =
  `applet area audio base body button canvas embed fieldset form frame frameset head html iframe image
  input label legend link map marquee math meta noembed noframes noscript object option path picture plaintext script
  select source style svg template textarea title track use video xmp`.split(/\s+/);

export function isElement(name: string): boolean {
  return ALLOWED_TAGS.includes(name.toLowerCase()) || isDropped(name);
}

export function isDropped(name: string): boolean {
  return DROPPED_TAGS.includes(name.toLowerCase());
}

/** Words, numbers and colours only: nothing that can name a file or an address. `1px solid rgb(0, 0, 0)` */
const PLAIN_STYLE = /^(?:[\w#%.,'" -]|(?:rgb|hsl)a?\([\d%.,/ ]{1,40}\)){1,200}$/;
const STYLES = `color background background-color border border-top border-right border-bottom border-left border-color
  border-style border-width border-radius border-collapse margin margin-top margin-right margin-bottom margin-left
  padding padding-top padding-right padding-bottom padding-left font-family font-size font-style font-variant
  font-weight line-height text-align text-decoration text-indent text-transform vertical-align width max-width height
  float clear page-break-before page-break-after break-before break-after`.split(/\s+/);

const ALLOWED_STYLES = { "*": Object.fromEntries(STYLES.map((style) => [style, [PLAIN_STYLE]])) };
const ATTRIBUTES = "class id style title align dir lang colspan rowspan width height start open color".split(" ");

/** Stands for some HTML, since the sanitiser can't turn an image into a tag with words inside. */
const STAND_IN = /<p><img src="data:,html(\d+)" \/><\/p>|<img src="data:,html(\d+)" \/>/g;

export interface Addresses {
  /** Keeps one note's ids apart from another's. */
  idPrefix: string;
  /** Undefined for a link that leads nowhere on the page. */
  link(href: string, line: number): string | undefined;
  /** A `data:` address, or else safe HTML to go in the image's place. */
  image(src: string, alt: string, line: number): { src: string } | { html: string };
  /** Those of a tag's other attributes that may stay, where that is fewer than usual. */
  keeps?(attributes: Attributes): Attributes;
}

/** Keeps ordinary HTML, and nothing that runs or loads. An image's `src` is its first attribute. */
export function sanitise(html: string, addresses: Addresses): string {
  const standIns: string[] = [];
  let line = 0;
  const transform = (tagName: string, attributes: Attributes): Tag => {
    const { href, src = "", name, "data-line": own, id = tagName === "a" ? name : undefined, ...rest } = attributes;
    line = own === undefined ? line : Number(own) || 0;
    const all: Attributes = { ...rest, ...(id && { id: addresses.idPrefix + id }) };
    const attribs = addresses.keeps?.(all) ?? all;
    if (tagName === "img") {
      const image = addresses.image(src.trim(), rest.alt ?? "", line);
      return {
        tagName,
        attribs: "src" in image ? { ...image, ...attribs } : { src: `data:,html${standIns.push(image.html) - 1}` },
      };
    }
    return { tagName, attribs: { ...attribs, ...additions(tagName, href) } };
  };
  const additions = (tagName: string, href: string | undefined): Attributes => {
    const link = tagName === "a" && href !== undefined ? addresses.link(href.trim(), line) : undefined;
    // Paper can't be clicked.
    return link ? { href: link } : tagName === "details" ? { open: "open" } : {};
  };
  const clean = sanitizeHtml(html, {
    allowedTags: ALLOWED_TAGS,
    nonTextTags: ["script", "style"],
    allowedAttributes: { "*": ATTRIBUTES, a: ["href"], img: ["src", "alt"], li: ["value"] },
    allowedStyles: ALLOWED_STYLES,
    allowedSchemes: ["http", "https", "mailto"],
    allowedSchemesByTag: { img: ["data"] },
    transformTags: { "*": transform },
  });
  return clean.replace(STAND_IN, (_, alone?: string, inLine?: string) => standIns[Number(alone ?? inLine)] ?? "");
}
