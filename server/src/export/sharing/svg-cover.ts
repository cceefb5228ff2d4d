import {
  areaOf,
  type Box,
  boxOf,
  cornersOf,
  grown,
  isWithin,
  lengthOf,
  type Matrix,
  numbersIn,
  type Outline,
  outlineOfPath,
  pairsOf,
  type Point,
  sharedArea,
  transformed,
  UNMOVED,
} from "./svg-geometry";
import { colourWith, onPaper, opacityOf, type Paint, PAPER, pictureWith, standsOut } from "./svg-paint";

// Whether a drawing's file has more than can be seen. Each shape is taken for the box round it, which errs towards a yes.

export interface Shape {
  name: string;
  id: string | undefined;
  attributes: Map<string, string>;
  children: (Shape | string)[];
}

/** A shape, a picture or a text, where it is painted. */
interface Mark {
  /** All of it, with its stroke. */
  box: Box;
  /** Where it surely is. */
  core: Box;
  /** Where it may blot out what is under it. */
  blot: Box | undefined;
  strokeWidth: number;
  /** It is a box, a circle or a line, so a part of it tells little that the rest does not. */
  isPlain: boolean;
  /** Its fill, if it has one, and then its stroke. */
  paints: Paint[];
  /** Of a text, half the height of its least letters. Of a shape, its greater side. */
  size: number;
}

type Properties = ReadonlyMap<string, string>;

export const AS_PNG = "Save it as a PNG";
const MAY_HIDE = `some of this drawing may be painted over or out of sight, and the players could still find it in the file. ${AS_PNG}`;
/** Each is compared with every other. */
const MOST_SHAPES = 3_000;
/** A long path counts as one shape more for each so many characters or points. */
const [CHARACTERS_IN_SHAPE, POINTS_IN_SHAPE] = [2_000, 200];
const MOST_DEEP = 100;
const PLAIN = /^(?:rect|circle|ellipse|line)$/;
const INHERITED = /^(?:fill|stroke|color$|opacity$|font-size|text-anchor)/;
/** There is no telling what these leave in sight. */
const VEILS = ["clip-path", "mask", "filter"];
/** A mark is too small to see if a side of the drawing is this many times its size. */
const SMALLEST = 400;
/** The same for the width of a line. */
const THINNEST = 10_000;

/** Throws, with a reason for the writer, if some of a drawing may not be seen. */
export function refuseHidden(root: Shape, byId: ReadonlyMap<string | undefined, Shape>): void {
  const view = viewOf(root.attributes);
  const painter = new Painter(view, byId);
  painter.paint({ ...root, name: "g" }, new Map(), UNMOVED, 0);
  const { marks } = painter;
  const isHidden = (mark: Mark, index: number): boolean =>
    isPastEdge(mark, view) ||
    isTiny(mark, view) ||
    isCovered(mark, marks.slice(index + 1)) ||
    blendsIn(mark, marks.slice(0, index));
  if (marks.some((mark, index) => !isGround(mark, view) && isHidden(mark, index))) throw new Error(MAY_HIDE);
}

function viewOf(attributes: Properties): Box {
  const [x = 0, y = 0, width, height] = numbersIn(attributes.get("viewBox"));
  const size = (name: string, usual: number): number => lengthOf(attributes.get(name), usual) ?? usual;
  return boxOf(cornersOf(x, y, width ?? size("width", 300), height ?? size("height", 150)));
}

/** A background, or a line of a grid. */
function isGround({ isPlain, box }: Mark, view: Box): boolean {
  return (
    isPlain &&
    ((box.left <= view.left && box.right >= view.right) || (box.top <= view.top && box.bottom >= view.bottom))
  );
}

function isPastEdge({ isPlain, box, core }: Mark, view: Box): boolean {
  return isPlain
    ? sharedArea(box, view) < areaOf(box) / 5
    : !isWithin(core, grown(view, (view.right - view.left) / 100));
}

function isCovered({ box, isPlain }: Mark, above: readonly Mark[]): boolean {
  const thickness = Math.min(box.right - box.left, box.bottom - box.top);
  const blotted = above.reduce((sum, { blot }) => sum + (blot ? sharedArea(box, blot) : 0), 0);
  return (
    blotted > (isPlain ? areaOf(box) / 2 : 0) ||
    above.some((other) => other.strokeWidth >= thickness && thickness > 0 && isWithin(box, other.box))
  );
}

function isTiny({ size }: Mark, view: Box): boolean {
  return size * SMALLEST < sizeOf(view);
}

function sizeOf({ left, right, top, bottom }: Box): number {
  return Math.max(right - left, bottom - top);
}

/** It hardly differs from what it lies on, or from the paper. */
function blendsIn({ core, paints }: Mark, below: readonly Mark[]): boolean {
  const under = below.findLast(({ blot }) => blot && isWithin(core, blot));
  const ground = under ? onPaper(under.paints[0]) : PAPER;
  return paints.every((paint) => paint && !standsOut(paint, ground));
}

/** As it was typed. Undefined if nothing is painted. */
export function colourOf(properties: Properties, part: "fill" | "stroke"): string | undefined {
  const typed = properties.get(part) ?? (part === "fill" ? "black" : "none");
  return /^(?:none|transparent)$/i.test(typed) || opacityOf(properties.get(`${part}-opacity`)) === 0
    ? undefined
    : typed;
}

/** Lists a drawing's marks, from the lowest up. */
class Painter {
  readonly marks: Mark[] = [];
  private shapes = 0;
  private readonly width: number;
  private readonly height: number;

  constructor(
    view: Box,
    private readonly byId: ReadonlyMap<string | undefined, Shape>,
  ) {
    [this.width, this.height] = [view.right - view.left, view.bottom - view.top];
  }

  paint(shape: Shape, inherited: Properties, outer: Matrix, depth: number): void {
    const { name, attributes, children } = shape;
    if (++this.shapes > MOST_SHAPES || depth > MOST_DEEP)
      throw new Error(`this drawing has too many shapes to tell whether any is painted over. ${AS_PNG}`);
    const own = new Map([...[...inherited].filter(([key]) => INHERITED.test(key)), ...attributes]);
    own.set("opacity", String(opacityOf(inherited.get("opacity")) * opacityOf(attributes.get("opacity"))));
    for (const [key, { length }] of own) if (key !== "href") this.shapes += Math.floor(length / CHARACTERS_IN_SHAPE);
    const place = name === "use" ? ` translate(${this.pointAt(own, "x", "y").join(" ")})` : "";
    const matrix = transformed(outer, (own.get("transform") ?? "") + place);
    if (!matrix || name === "svg" || this.isVeiled(own)) throw new Error(MAY_HIDE);
    const inner = name === "use" ? [this.usedBy(own)] : name === "g" ? children : [];
    for (const child of inner) if (typeof child === "object") this.paint(child, own, matrix, depth + 1);
    const outline = this.outlineOf(shape, own);
    this.shapes += Math.floor(outline.bounds.length / POINTS_IN_SHAPE);
    if (outline.reached.length > 0) this.add(name, outline, own, matrix);
  }

  /** A pattern's picture is cropped to the shape that it fills. */
  private isVeiled(own: Properties): boolean {
    const pattern = this.referredBy(own.get("fill"));
    return (
      VEILS.some((key) => (own.get(key) ?? "none") !== "none") ||
      (pattern?.name === "pattern" &&
        pattern.children.some((child) => typeof child === "object" && /^(?:image|use|text)$/.test(child.name)))
    );
  }

  private referredBy(value = ""): Shape | undefined {
    return this.byId.get(/(?:^|url\(["']?)#([^"')]+)/.exec(value)?.[1] ?? "");
  }

  private paintsOf(name: string, own: Properties, fill: string | undefined, stroke: string | undefined): Paint[] {
    if (name === "image") return [pictureWith(opacityOf(own.get("opacity")))];
    return [
      ...(fill ? [this.paintOf(own, "fill", fill)] : []),
      ...(stroke ? [this.paintOf(own, "stroke", stroke)] : []),
    ];
  }

  private paintOf(own: Properties, part: "fill" | "stroke", typed: string): Paint {
    const opacity = opacityOf(own.get("opacity")) * opacityOf(own.get(`${part}-opacity`));
    if (!typed.includes("url("))
      return [colourWith(/^currentColor$/i.test(typed) ? (own.get("color") ?? "") : typed, opacity)];
    const server = this.referredBy(typed);
    const stops = [server, this.referredBy(server?.attributes.get("href"))]
      .flatMap((each) => each?.children ?? [])
      .flatMap((child) => (typeof child === "object" && child.name === "stop" ? child.attributes : []));
    this.shapes += stops.length;
    if (stops.length === 0) return pictureWith(opacity);
    return stops.map((stop) => colourWith(stop.get("stop-color") ?? "", opacity * opacityOf(stop.get("stop-opacity"))));
  }

  /** A symbol is cropped as a drawing within the drawing is. */
  private usedBy(own: Properties): Shape | undefined {
    const used = this.byId.get(own.get("href")?.slice(1) ?? "");
    return used?.name === "symbol" ? { ...used, name: "svg" } : used;
  }

  private add(name: string, { reached, bounds, letters }: Outline, own: Properties, matrix: Matrix): void {
    const fill = name === "image" ? own.get("href") : bounds.length > 2 ? colourOf(own, "fill") : undefined;
    const stroke = colourOf(own, "stroke");
    if (!fill && !stroke && PLAIN.test(name)) return;
    const scale = Math.max(Math.hypot(matrix[0], matrix[1]), Math.hypot(matrix[2], matrix[3]));
    const strokeWidth = stroke ? scale * (lengthOf(own.get("stroke-width"), this.width) ?? 1) : 0;
    const inside = boxOf(bounds, matrix);
    const box = grown(inside, strokeWidth / 2);
    const isBrush = strokeWidth > Math.max(this.width, this.height) / 30;
    const blot = isBrush ? box : fill && name !== "text" ? inside : undefined;
    const isLineSeen = strokeWidth * THINNEST >= Math.max(this.width, this.height);
    const paints = this.paintsOf(name, own, fill, isLineSeen ? stroke : undefined);
    const size = letters === undefined ? sizeOf(box) : (scale * letters) / 2;
    this.marks.push({ box, core: boxOf(reached, matrix), blot, strokeWidth, isPlain: PLAIN.test(name), paints, size });
  }

  private pointAt(own: Properties, x: string, y: string, usual = "0"): Point {
    return [lengthOf(own.get(x) ?? usual, this.width) ?? 0, lengthOf(own.get(y) ?? usual, this.height) ?? 0];
  }

  private outlineOf(shape: Shape, own: Properties): Outline {
    const { name } = shape;
    if (name === "path") return outlineOfPath(own.get("d") ?? "");
    if (name === "text") return this.outlineOfText(shape, own);
    const points = this.cornersOf(name, own);
    return { reached: points, bounds: points };
  }

  private cornersOf(name: string, own: Properties): Point[] {
    if (name === "line") return [this.pointAt(own, "x1", "y1"), this.pointAt(own, "x2", "y2")];
    if (name === "rect" || name === "image")
      return cornersOf(
        ...this.pointAt(own, "x", "y"),
        ...this.pointAt(own, "width", "height", name === "image" ? "100%" : "0"),
      );
    if (name !== "circle" && name !== "ellipse") return pairsOf(numbersIn(own.get("points")));
    const [[x, y], [across, down]] = [this.pointAt(own, "cx", "cy"), this.pointAt(own, "rx", "ry", own.get("r"))];
    return cornersOf(x - across, y - down, 2 * across, 2 * down);
  }

  /** With no font to measure, a letter is taken to be wide. */
  private outlineOfText(text: Shape, properties: Properties): Outline {
    const outline: Outline = { reached: [], bounds: [] };
    let [x, y] = [0, 0];
    const write = ({ name, attributes, children }: Shape, inherited: Properties): void => {
      if (name === "textPath") outline.bounds.push(...cornersOf(-1e9, -1e9, 2e9, 2e9));
      const own = new Map([...inherited, ...attributes]);
      const [[ownX, ownY], [right, down]] = [this.pointAt(attributes, "x", "y"), this.pointAt(attributes, "dx", "dy")];
      [x, y] = [(attributes.has("x") ? ownX : x) + right, (attributes.has("y") ? ownY : y) + down];
      const size = lengthOf(own.get("font-size"), 16) ?? 16;
      const behind = ["middle", "end"].indexOf(own.get("text-anchor") ?? "") + 1;
      let length = 0;
      for (const child of children) {
        if (typeof child !== "string") write(child, own);
        else if (child.trim() !== "") {
          length += 0.7 * size * child.trim().length;
          outline.letters = Math.min(outline.letters ?? size, size);
          outline.reached.push([x, y]);
          outline.bounds.push(...cornersOf(x - (behind * length) / 2, y - 0.8 * size, length, size));
        }
      }
    };
    write(text, properties);
    return outline;
  }
}
