import { parseDocument } from "htmlparser2";
import { escapeHtml } from "../../cards/html";
import { hides, rulesIn, selectorsFor } from "../style-sheets";
import { AS_PNG, colourOf, refuseHidden, type Shape } from "./svg-cover";

// A drawing is built anew from what draws it, so that a layer, a name or a remark that is not listed here can't go along.

type Node = ReturnType<typeof parseDocument>["children"][number];
type Element = Extract<Node, { attribs: object }>;

const DRAWN =
  /^(?:svg|g|a|switch|defs|path|rect|circle|ellipse|line|poly(?:line|gon)|text|tspan|textPath|use|image|stop|fe[A-Z]\w+)$/;
/** These show only where something refers to them. */
const REFERRED = /^(?:symbol|(?:linear|radial)Gradient|pattern|clipPath|mask|marker|filter)$/;
const LETTERED = /^(?:text|tspan|textPath)$/;
const DRAWING =
  /^(?:[cdfr]?[xy][12]?|[dr]|k[1-4]|in2?|width|height|points|viewBox|preserveAspectRatio|(?:gradient|pattern)?[tT]ransform|\w+Units|offset|rotate|startOffset|textLength|spreadMethod|ref[XY]|orient|marker(?:Width|Height|-start|-mid|-end)|opacity|color|mask|filter|mode|type|values|result|operator|stdDeviation|baseFrequency|numOctaves|scale|paint-order|letter-spacing|text-anchor|dominant-baseline|(?:fill|stroke|stop|flood|clip|font)(?:-[a-z]+)?)$/;
const REFERENCE = /(?<=url\(["']?#|^#(?=.*$))[^"')]+/g;
const PLAIN_SELECTOR = /^\w*(?:[.#][\w-]+)?$/;

/** `raster` cleans a picture within it. Throws, with a reason for the writer, if it can't be made safe. */
export function cleanSvg(
  source: string,
  raster: (address: string) => { address: string; words: string },
): { text: string; words: string } {
  const root = parseDocument(source, { xmlMode: true })
    .children.filter(isElement)
    .find(({ name }) => name === "svg");
  const innerWords: string[] = [];
  const addressOf = (typed: string): string => {
    const { address, words } = raster(typed);
    innerWords.push(words);
    return address;
  };
  const shape = root && new SvgReader(sheetsIn(root).join("\n"), addressOf).shapeOf(root, new Map());
  if (!shape) throw new Error("it is no drawing that can be shown");
  const writer = new SvgWriter(shape);
  refuseHidden(shape, writer.byId);
  const text = writer.textOf(shape, false).replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"');
  return { text, words: [...writer.words, ...innerWords].join(" ").replace(/\s+/g, " ").trim() };
}

function isElement(node: Node): node is Element {
  return "attribs" in node;
}

function textIn(node: Node): string {
  return "children" in node ? node.children.map(textIn).join("") : node.type === "text" ? node.data : "";
}

/** One in HTML, with no plain text to stand in for it. */
function isLoneLabel(element: Element): boolean {
  const { name, parent } = element;
  const hasStandIn =
    parent && isElement(parent) && parent.name === "switch" && parent.children.filter(isElement).length > 1;
  return name === "foreignObject" && !hasStandIn && textIn(element).trim() !== "";
}

function sheetsIn(element: Element): string[] {
  return element.name === "style" ? [textIn(element)] : element.children.filter(isElement).flatMap(sheetsIn);
}

class SvgReader {
  private readonly styles = new Map<string, string>();

  constructor(
    sheet: string,
    private readonly raster: (address: string) => string,
  ) {
    for (const { picks, style } of rulesIn(sheet)) {
      if (hides(style) && !picks.every((each) => PLAIN_SELECTOR.test(each)))
        throw new Error(`there is no telling which of its layers are hidden. ${AS_PNG}`);
      for (const each of picks) this.styles.set(each, `${this.styles.get(each) ?? ""};${style}`);
    }
  }

  /** Undefined for what can't be seen. `paint` is what it inherits. */
  shapeOf(element: Element, paint: ReadonlyMap<string, string>): Shape | undefined {
    const { name, attribs, children } = element;
    const isLabel = isLoneLabel(element);
    if (!DRAWN.test(name) && !REFERRED.test(name) && !isLabel) return undefined;
    const all = this.propertiesOf(name, new Map(Object.entries(attribs)));
    if (hides([...all].map((pair) => pair.join(":")).join(";"))) return undefined;
    if (isLabel) throw new Error(`the labels of this drawing would be lost. ${AS_PNG}`);
    const own = new Map([...paint, ...[...all].filter(([key]) => /^(?:fill|stroke)/.test(key))]);
    const showsText = LETTERED.test(name) && (colourOf(own, "fill") ?? colourOf(own, "stroke"));
    const href = [...all].find(([key]) => /^(?:\w+:)?href$/.test(key))?.[1] ?? "";
    const attributes = new Map([...all].filter(([key]) => DRAWING.test(key)));
    if (name === "image") attributes.set("href", this.raster(href));
    else if (href.startsWith("#") && name !== "a") attributes.set("href", href);
    return {
      name: name === "a" || name === "switch" ? "g" : name,
      id: attribs.id,
      attributes,
      children: children.flatMap((child): Shape | string | [] =>
        isElement(child) ? (this.shapeOf(child, own) ?? []) : showsText ? textIn(child) : [],
      ),
    };
  }

  /** Its attributes, with its styles over them. */
  private propertiesOf(name: string, attributes: Map<string, string>): Map<string, string> {
    const styles = [...selectorsFor(name, attributes).map((each) => this.styles.get(each)), attributes.get("style")];
    attributes.delete("style");
    for (const [, key = "", value = ""] of styles.join(";").matchAll(/(?<![\w-])([\w-]+)\s*:([^;!]*)/g))
      attributes.set(key, value.trim());
    return attributes;
  }
}

class SvgWriter {
  readonly words: string[] = [];
  readonly byId = new Map<string | undefined, Shape>();
  /** A number for each id that something shown refers to. */
  private readonly numbers = new Map<string, number>();

  constructor(root: Shape) {
    const { byId } = this;
    const index = (shape: Shape): void => {
      byId.set(shape.id, shape);
      for (const child of shape.children) if (typeof child !== "string") index(child);
    };
    index(root);
    const shown = new Set([root]);
    for (const { name, attributes, children } of shown) {
      for (const child of children)
        if (typeof child !== "string" && name !== "defs" && !REFERRED.test(child.name)) shown.add(child);
      for (const id of [...attributes].flatMap(
        ([key, value]) => (refers(key, value) && value.match(REFERENCE)) || [],
      )) {
        if (!this.numbers.has(id)) this.numbers.set(id, this.numbers.size);
        shown.add(byId.get(id) ?? root);
      }
    }
  }

  textOf({ name, id, attributes, children }: Shape, isOffstage: boolean): string {
    const number = this.numbers.get(id ?? "");
    if (number === undefined && (isOffstage || REFERRED.test(name))) return "";
    const pairs = [...attributes].map(([key, value]) => {
      const renamed = refers(key, value) ? value.replace(REFERENCE, (old) => `i${this.numbers.get(old)}`) : value;
      return ` ${key}="${escapeHtml(renamed)}"`;
    });
    const inner = children.map((child) =>
      typeof child === "string" ? (this.words.push(child), escapeHtml(child)) : this.textOf(child, name === "defs"),
    );
    return `<${name}${number === undefined ? "" : ` id="i${number}"`}${pairs.join("")}>${inner.join("")}</${name}>`;
  }
}

/** A colour starts with `#` too. */
function refers(key: string, value: string): boolean {
  return key === "href" || value.includes("url(");
}
