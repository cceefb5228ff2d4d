import { brokenTagsIn } from "../../syntax/elements";
import { type Branch, isMarkdowns, MARKS } from "../../syntax/nodes";
import { runOnLineIn } from "../../syntax/prefixes";
import type { Tree } from "../../syntax/tree";
import { type Excerpt, type Span, touches, withoutOverlaps } from "../../text/span";
import { type Audience, audienceOf, isGmTitle } from "./words";

/** Some text for the players. It starts at its own mark, past those of any quote or list round it. */
export interface PlayersBox extends Span {
  audience: Exclude<Audience, "gm-only">;
  /** Where what it holds starts, past its mark and its title. */
  textStart: number;
  /** Where what it holds ends. */
  innerEnd: number;
  /** How many quote marks, its own among them, each of its lines has. */
  quoteDepth: number;
  title?: Excerpt;
  /** Where a line runs on under a callout with no quote mark, and so is not taken. */
  runOnAt?: number;
}

/** Any other tag with a class for the players is only styled so. */
const BOX_TAGS = [MARKS.braces, "div", "section", "aside", "blockquote", "p"];
/** `data-visibility="gm"` */
const LABELLING = /^(?:data-(?:visib\w+|audience|role|type|for)|title|aria-label)$/;

/** Its own, or else an attribute that says what it is. Empty if it has neither. */
export function titleOfBox({ title, attributes }: Branch): string {
  return title?.text ?? [...attributes].find(([name]) => LABELLING.test(name))?.[1] ?? "";
}

/** `readAloud` has the campaign's own names, folded. */
export function audienceOfBox(box: Branch, readAloud: readonly string[]): Audience | undefined {
  const { names, mark } = box;
  const title = titleOfBox(box);
  if (isMarkdowns(box)) return names.length > 0 ? audienceOf({ names, title }, readAloud) : undefined;
  if (title !== "" && isGmTitle(title)) return "gm-only";
  const audience = names.length > 0 ? audienceOf({ names, title: undefined }, readAloud) : undefined;
  return audience === "gm-only" || BOX_TAGS.includes(mark) ? audience : undefined;
}

/** In order, and none within another. A mark in code is no mark. */
export function playersBoxesIn(tree: Tree, readAloud: readonly string[]): PlayersBox[] {
  return withoutOverlaps(
    tree.elements.flatMap((box) => {
      const audience = box.isClosed && audienceOfBox(box, readAloud);
      return audience && audience !== "gm-only" ? asPlayersBox(box, audience, tree) : [];
    }),
  );
}

export function asPlayersBox(box: Branch, audience: PlayersBox["audience"], { text }: Tree): PlayersBox {
  const { start, quoteDepth, title } = box;
  const runOnAt = box.mark === MARKS.quote ? runOnLineIn(text, box) : undefined;
  const [innerEnd, end] = [runOnAt ?? box.innerEnd, runOnAt ?? box.end];
  return { audience, start, end, textStart: Math.min(box.textStart, innerEnd), innerEnd, quoteDepth, title, runOnAt };
}

/** Where the first mark for the players or the GM stands whose end can't be told. */
export function unclosedMarkIn({ elements, text, root }: Tree, readAloud: readonly string[]): number | undefined {
  const marked = new Set(elements.filter((box) => audienceOfBox(box, readAloud)));
  const lastOfKind = new Map([...marked].map(({ mark, start }) => [mark, start]));
  // The closing mark that a box seems to have may be meant for one round it.
  const mayHaveLent = (box: Branch): boolean => !isMarkdowns(box) && touches(box, lastOfKind.get(box.mark) ?? -1);
  const starts = [
    elements.find((box) => !box.isClosed && (marked.has(box) || mayHaveLent(box))),
    brokenTagsIn(text, root.start).find(({ names }) => audienceOf({ names, title: undefined }, readAloud)),
  ].flatMap((each) => each?.start ?? []);
  return starts.length > 0 ? Math.min(...starts) : undefined;
}
