// Where the shapes of a drawing lie.

export type Point = readonly [x: number, y: number];
export type Matrix = readonly [number, number, number, number, number, number];

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const UNMOVED: Matrix = [1, 0, 0, 1, 0, 0];

const NUMBER = /[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?/gi;
const PIXELS = new Map(Object.entries({ in: 96, cm: 96 / 2.54, mm: 96 / 25.4, pt: 4 / 3, pc: 16, em: 16 }));

export function numbersIn(text = ""): number[] {
  return (text.match(NUMBER) ?? []).map(Number);
}

/** In the drawing's own units. `whole` is what 100% would be. Undefined if it has no number. */
export function lengthOf(text: string | undefined, whole: number): number | undefined {
  const [number] = numbersIn(text);
  const unit = text?.trim().slice(-2) ?? "";
  return number === undefined ? undefined : number * (unit.endsWith("%") ? whole / 100 : (PIXELS.get(unit) ?? 1));
}

export function pairsOf(numbers: readonly number[]): Point[] {
  return numbers.flatMap((y, index) => (index % 2 === 1 ? [[numbers[index - 1] as number, y] as const] : []));
}

/** The least that holds some points, once they are moved. */
export function boxOf(points: readonly Point[], [a, b, c, d, e, f]: Matrix = UNMOVED): Box {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const [ownX, ownY] of points) {
    const [x, y] = [a * ownX + c * ownY + e, b * ownX + d * ownY + f];
    [box.left, box.right] = [Math.min(box.left, x), Math.max(box.right, x)];
    [box.top, box.bottom] = [Math.min(box.top, y), Math.max(box.bottom, y)];
  }
  return box;
}

export function cornersOf(x: number, y: number, width: number, height: number): Point[] {
  return pairsOf([x, y, x + width, y, x + width, y + height, x, y + height]);
}

export function grown({ left, top, right, bottom }: Box, by: number): Box {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}

export function areaOf(box: Box): number {
  return sharedArea(box, box);
}

export function sharedArea(a: Box, b: Box): number {
  const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  return Math.max(0, width) * Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
}

export function isWithin(inner: Box, outer: Box): boolean {
  return (
    outer.left <= inner.left && inner.right <= outer.right && outer.top <= inner.top && inner.bottom <= outer.bottom
  );
}

function times([a, b, c, d, e, f]: Matrix, [g, h, i, j, k, l]: Matrix): Matrix {
  return [a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, a * k + c * l + e, b * k + d * l + f];
}

const radians = (degrees: number): number => (degrees * Math.PI) / 180;

const STEPS = new Map<string, (numbers: number[]) => Matrix>([
  ["matrix", ([a = 1, b = 0, c = 0, d = 1, e = 0, f = 0]) => [a, b, c, d, e, f]],
  ["translate", ([x = 0, y = 0]) => [1, 0, 0, 1, x, y]],
  ["scale", ([x = 1, y = x]) => [x, 0, 0, y, 0, 0]],
  ["skewX", ([angle = 0]) => [1, 0, Math.tan(radians(angle)), 1, 0, 0]],
  ["skewY", ([angle = 0]) => [1, Math.tan(radians(angle)), 0, 1, 0, 0]],
  [
    "rotate",
    ([angle = 0, x = 0, y = 0]) => {
      const [cos, sin] = [Math.cos(radians(angle)), Math.sin(radians(angle))];
      return times([cos, sin, -sin, cos, x, y], [1, 0, 0, 1, -x, -y]);
    },
  ],
]);

/** Undefined for a `transform` that can't be read. */
export function transformed(outer: Matrix, transform: string): Matrix | undefined {
  let matrix = outer;
  for (const [, name = "", numbers] of transform.matchAll(/(\w{1,12})\s{0,9}\(([^()]*)\)/g)) {
    const step = STEPS.get(name);
    if (!step) return undefined;
    matrix = times(matrix, step(numbersIn(numbers)));
  }
  return matrix;
}

/** The points that a shape surely reaches, and more that it stays within. */
export interface Outline {
  reached: Point[];
  bounds: Point[];
  /** Of a text, the size of its least letters. */
  letters?: number;
}

/** How many numbers each step of a path has. */
const COUNTS = new Map(Object.entries({ m: 2, l: 2, t: 2, h: 1, v: 1, s: 4, q: 4, c: 6, a: 7 }));
/** An arc's two flags are one digit each, and may have no space after them. */
const ARC_PARTS = [NUMBER, NUMBER, NUMBER, /[01]/g, /[01]/g, NUMBER, NUMBER];

export function outlineOfPath(path: string): Outline {
  const outline: Outline = { reached: [], bounds: [] };
  let at: Point = [0, 0];
  let opening = at;
  for (const [, letter = "", typed = ""] of path.matchAll(/([a-df-z])([^a-df-z]*)/gi)) {
    const kind = letter.toLowerCase();
    const [numbers, count = Infinity] = [kind === "a" ? arcsIn(typed) : numbersIn(typed), COUNTS.get(kind)];
    if (kind === "z") at = opening;
    for (let from = 0; from + count <= numbers.length; from += count) {
      const points = pointsOfStep(kind, numbers.slice(from, from + count), at, letter === kind ? at : [0, 0]);
      at = points.at(-1) as Point;
      if (kind === "m" && from === 0) opening = at;
      outline.reached.push(at);
      outline.bounds.push(...points);
    }
  }
  return outline;
}

function arcsIn(typed: string): number[] {
  const numbers: number[] = [];
  for (let at = 0; ;) {
    const part = ARC_PARTS[numbers.length % ARC_PARTS.length] as RegExp;
    part.lastIndex = at;
    const found = part.exec(typed);
    if (!found) return numbers;
    numbers.push(Number(found[0]));
    at = part.lastIndex;
  }
}

/** The last is where it ends. Its numbers count from `origin`. */
function pointsOfStep(kind: string, numbers: readonly number[], [x, y]: Point, [left, top]: Point): Point[] {
  const [first = 0, second = 0] = numbers;
  if (kind === "h") return [[left + first, y]];
  if (kind === "v") return [[x, top + first]];
  const points = pairsOf(kind === "a" ? numbers.slice(-2) : numbers).map(([a, b]): Point => [left + a, top + b]);
  if (kind !== "a") return points;
  const [endX, endY] = points[0] as Point;
  const half = Math.hypot(endX - x, endY - y) / 2;
  // The lesser arc stays within the circle that has its ends opposite each other.
  const reach = numbers[3] ? 2 * Math.max(first, second, half) : half;
  return [...cornersOf((x + endX) / 2 - reach, (y + endY) / 2 - reach, 2 * reach, 2 * reach), ...points];
}
