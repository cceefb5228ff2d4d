import sanitizeHtml, { type Attributes } from "sanitize-html";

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

/** Gives the attributes that a tag has on the page. */
export type Rewrite = (tagName: string, attributes: Attributes) => Attributes;

/** Whole blocks: any HTML, or else what draws some that is safe once its ids and links are rewritten. */
export type HtmlRun = string | ((rewrite: Rewrite) => string);

/** The address of an image that keeps a safe run's place starts with this. markdown-it lets no writer type it. */
const SAFE_RUN = "\0";

/** Keeps ordinary HTML, and nothing that runs or loads. An image's `src` is its first attribute. */
export function sanitise(runs: readonly HtmlRun[], addresses: Addresses): string {
  const standIns: string[] = [];
  const standInFor = (html: string): Attributes => ({ src: `data:,html${standIns.push(html) - 1}` });
  const waiting = [...runs];
  let line = 0;
  const rewrite: Rewrite = (tagName, attributes) => {
    const { href, src = "", name, "data-line": own, id = tagName === "a" ? name : undefined, ...rest } = attributes;
    const run = src.startsWith(SAFE_RUN) && waiting[Number(src.slice(SAFE_RUN.length))];
    if (typeof run === "function") return standInFor(run(rewrite));
    line = own === undefined ? line : Number(own) || 0;
    const all: Attributes = { ...rest, ...(id && { id: addresses.idPrefix + id }) };
    const kept = addresses.keeps?.(all) ?? all;
    if (tagName !== "img") return { ...kept, ...additions(tagName, href) };
    const image = addresses.image(src.trim(), rest.alt ?? "", line);
    return "src" in image ? { ...image, ...kept } : standInFor(image.html);
  };
  const additions = (tagName: string, href: string | undefined): Attributes => {
    const link = tagName === "a" && href !== undefined ? addresses.link(href.trim(), line) : undefined;
    // Paper can't be clicked.
    return link ? { href: link } : tagName === "details" ? { open: "open" } : {};
  };
  const html = runs.map((run, index) => (typeof run === "string" ? run : `<p><img src="${SAFE_RUN}${index}"></p>`));
  const clean = sanitizeHtml(html.join(""), {
    allowedTags: ALLOWED_TAGS,
    nonTextTags: ["script", "style"],
    allowedAttributes: { "*": ATTRIBUTES, a: ["href"], img: ["src", "alt"], li: ["value"], ol: ["type"] },
    allowedStyles: ALLOWED_STYLES,
    allowedSchemes: ["http", "https", "mailto"],
    allowedSchemesByTag: { img: ["data"] },
    transformTags: { "*": (tagName, attributes) => ({ tagName, attribs: rewrite(tagName, attributes) }) },
  });
  // sanitize-html's options outlive quick collections of garbage, and must not take a chapter's tokens with them.
  waiting.length = 0;
  // Joining makes one flat string. Replacing would keep each of markdown-it's small pieces to the end of the export.
  return clean
    .split(STAND_IN)
    .map((piece, index) => (index % 3 === 0 ? piece : piece && standIns[Number(piece)]))
    .join("");
}
