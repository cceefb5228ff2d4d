// Whether one paint of a drawing can be told from another.

import { type Colord, colord, extend } from "colord";
import names from "colord/plugins/names";

extend([names]);

/** The colours that a fill or a stroke may show: one, or those of a gradient. Undefined for a picture or a pattern. */
export type Paint = readonly Colord[] | undefined;

const WHITE = colord("white");
export const PAPER: Paint = [WHITE];
/** So many of a gradient's are compared with what lies on it. */
const MOST_COLOURS = 8;
/** Of 255, in the red, the green or the blue. */
const LEAST_DIFFERENCE = 12;

/** `0.5` or `50%`. It is whole where none is given. */
export function opacityOf(typed = ""): number {
  const value = parseFloat(typed) / (typed.includes("%") ? 100 : 1);
  return Number.isNaN(value) ? 1 : Math.min(1, Math.max(0, value));
}

/** What is no colour is drawn in black. */
export function colourWith(typed: string, opacity: number): Colord {
  const colour = colord(typed.trim());
  return colour.alpha(colour.alpha() * opacity);
}

/** A picture or a pattern has colours that are not known, so only its faintness can hide it. */
export function pictureWith(opacity: number): Paint {
  return opacity * 255 < 2 * LEAST_DIFFERENCE ? [] : undefined;
}

/** What shows where it is laid on the paper. */
export function onPaper(paint: Paint): Paint {
  return paint?.slice(0, MOST_COLOURS).map((colour) => mixed(colour, WHITE));
}

function mixed(top: Colord, under: Colord): Colord {
  const [own, other] = [top.toRgb(), under.toRgb()];
  const part = (key: "r" | "g" | "b"): number => own[key] * own.a + other[key] * (1 - own.a);
  return colord({ r: part("r"), g: part("g"), b: part("b") });
}

/** On a picture, any colour may be the one that is furthest from it. */
export function standsOut(paint: readonly Colord[], ground: Paint): boolean {
  return paint.some((colour) => {
    const own = colour.toRgb();
    const gaps = ground?.map((under) => {
      const other = under.toRgb();
      return Math.max(Math.abs(own.r - other.r), Math.abs(own.g - other.g), Math.abs(own.b - other.b));
    });
    return own.a * Math.max(...(gaps ?? [255])) >= LEAST_DIFFERENCE;
  });
}
