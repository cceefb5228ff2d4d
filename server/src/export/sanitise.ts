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

/** `<img class="missing-image" alt="[Image left out: a map]" />` */
const MISSING_IMAGE = /<img class="missing-image" alt="([^"]*)" \/>/g;

export interface Addresses {
  /** Keeps one note's ids apart from another's. */
  idPrefix: string;
  /** Undefined for a link that leads nowhere on the page. */
  link(href: string): string | undefined;
  /** A `data:` address, or undefined for an image that is left out. */
  image(src: string): string | undefined;
}

/** Keeps ordinary HTML, and nothing that runs or loads. */
export function sanitise(html: string, addresses: Addresses): string {
  const clean = sanitizeHtml(html, {
    allowedTags: ALLOWED_TAGS,
    nonTextTags: ["script", "style"],
    allowedAttributes: {
      "*": [
        "class",
        "id",
        "style",
        "title",
        "align",
        "dir",
        "lang",
        "colspan",
        "rowspan",
        "width",
        "height",
        "start",
        "open",
        "color",
      ],
      a: ["href"],
      img: ["src", "alt"],
    },
    allowedStyles: { "*": Object.fromEntries(STYLES.map((style) => [style, [PLAIN_STYLE]])) },
    allowedSchemes: ["http", "https", "mailto"],
    allowedSchemesByTag: { img: ["data"] },
    transformTags: { "*": (tagName, attribs) => transform(tagName, attribs, addresses) },
  });
  // The sanitiser can't turn an image into a tag with words inside, so that is done to its output.
  return clean.replace(MISSING_IMAGE, '<span class="missing-image">$1</span>');
}

function transform(
  tagName: string,
  { href, src, name, id = tagName === "a" ? name : undefined, ...rest }: Attributes,
  addresses: Addresses,
): Tag {
  const attribs: Attributes = { ...rest, ...(id && { id: addresses.idPrefix + id }) };
  const link = tagName === "a" && href !== undefined ? addresses.link(href) : undefined;
  if (link) attribs.href = link;
  if (tagName === "details") attribs.open = "open"; // Paper can't be clicked.
  if (tagName !== "img") return { tagName, attribs };
  const image = addresses.image(src ?? "");
  return image
    ? { tagName, attribs: { ...attribs, src: image } }
    : { tagName, attribs: { class: "missing-image", alt: `[Image left out: ${rest.alt || "no description"}]` } };
}
