import { layoutField } from "../../../model/layouts";
import type { Field } from "../../../notes/block";
import type { SectionText } from "../../../notes/section-text";
import { flatMap } from "../../../text/lists";
import { ABILITY_NAMES } from "../tables";
import { type Ability, abilityNamed } from "./fields";

// Reads the six scores, with their modifiers and saves, whichever way round they are set out.

interface Piece {
  type: "ability" | "number" | "column" | "other";
  text: string;
  at: number;
  isSigned: boolean;
  isBracketed: boolean;
}

/** In pasted text the six may run together, so the short forms in capitals need no spaces. */
const ABILITY = String.raw`\b(?:${ABILITY_NAMES.join("|")}|${ABILITY_NAMES.map((name) => name.slice(0, 3)).join("|")})(?![a-z])`;
const RUN_TOGETHER = /(?:STR|DEX|CON|INT|WIS|CHA)(?=DEX|CON|INT|WIS|CHA|[^A-Za-z]|$)/y;
/** The `1 8` of `1 8 (+4)`, as text from a PDF may have it. */
export const SPLIT_NUMBER = String.raw`(?<![+-] ?)[1-9] \d(?= ?\()`;
const PIECE = new RegExp(
  String.raw`(${ABILITY})|(\(? ?)((?:(?:\+|--?) ?)?(?:${SPLIT_NUMBER}|\d{1,3}))(?![\d/]|d\d)|(\b(?:scores?|mod(?:ifier)?s?|saves?|saving throws?|bonus)\b)|[\w/\u00C0-\u024F]+`,
  "gi",
);
/** Fantasy Statblocks' `stats: [16, 10, 14, 3, 12, 6]`, or the same as a list. */
const SIX_SCORES = /^ ?stats ?:[\s[]{0,4}((?:\d\d?[\s,']{1,4}){5}\d\d?)(?![\d,])/dim;
const MOST_SCORE = 40;

/** `text` is the section's from `from` on, with the lists of saves and skills blanked. */
export function scoreFields(section: SectionText, from: number, text: string): Field[] {
  const found = new Map<Ability, Field[]>();
  const take = (name: string, pieces: readonly (Piece | undefined)[]): void => {
    const ability = abilityNamed(name);
    if (!ability || found.has(ability)) return;
    const keys = [ability.score.name, ability.modifier.name, ability.save.name];
    const fieldOf = ({ at, text: typed }: Piece, index: number): Field =>
      layoutField(keys[index] ?? "", section.excerpt(from + at, from + at + typed.length));
    const fields = flatMap(pieces, (piece, index) => (piece ? fieldOf(piece, index) : []));
    if (fields.length > 0) found.set(ability, fields);
  };

  const [listAt, listEnd] = SIX_SCORES.exec(text)?.indices?.[1] ?? [];
  if (listAt !== undefined)
    piecesOf(text.slice(0, listEnd), listAt).forEach((piece, index) => take(ABILITY_NAMES[index] ?? "", [piece]));
  const pieces = piecesOf(text, 0);
  const columns = columnsOf(pieces);
  for (let at = 0; at < pieces.length && found.size < ABILITY_NAMES.length; at++) {
    const names = runOf(pieces, at, ({ type }) => type === "ability");
    const values = runOf(
      pieces,
      at + names.length,
      ({ type }) => type === "number" || (names.length > 1 && type === "column"),
    );
    if (names.length === 1) take((names[0] as Piece).text, inRow(values, columns));
    else if (names.length > 1)
      underHeader(names.length, values).forEach((each, index) => take(names[index]?.text ?? "", each));
    at += Math.max(0, names.length + values.length - 1);
  }
  return found.size >= 2 ? flatMap([...found.values()], (fields) => fields) : [];
}

function piecesOf(text: string, from: number): Piece[] {
  const pieces: Piece[] = [];
  PIECE.lastIndex = from;
  for (let match; (match = PIECE.exec(text));) {
    const [whole, ability, lead = "", number, column] = match;
    RUN_TOGETHER.lastIndex = match.index;
    const short = ability ?? (number ? undefined : RUN_TOGETHER.exec(text)?.[0]);
    if (short) PIECE.lastIndex = match.index + short.length;
    const type = short ? "ability" : number ? "number" : column ? "column" : "other";
    const typed = short ?? number ?? whole;
    pieces.push({
      type,
      text: typed,
      at: match.index + lead.length,
      isSigned: /^[+-]/.test(typed),
      isBracketed: lead.startsWith("("),
    });
  }
  return pieces;
}

function runOf(pieces: readonly Piece[], from: number, belongs: (piece: Piece) => boolean): Piece[] {
  let to = from;
  while (to < pieces.length && belongs(pieces[to] as Piece)) to++;
  return pieces.slice(from, to);
}

/** How many numbers a row has after its score, where headings say so: `MOD SAVE`. */
function columnsOf(pieces: readonly Piece[]): number {
  const at = pieces.findIndex(({ type, text }) => type === "column" && /^mod/i.test(text));
  return at < 0 ? 0 : /^sav/i.test(pieces[at + 1]?.text ?? "") ? 2 : 1;
}

function isScore(piece: Piece | undefined): boolean {
  const value = piece?.isSigned === false ? Number(piece.text.replace(" ", "")) : NaN;
  return value >= 1 && value <= MOST_SCORE;
}

/** `14 (+2)`, `+2 (14)`, `15 +2 +4` or a lone `+2`, as a score, a modifier and a save. */
function inRow([first, second, third]: readonly Piece[], columns: number): (Piece | undefined)[] {
  if (first?.isSigned) return second?.isBracketed && isScore(second) ? [second, first] : [];
  if (!isScore(first)) return [];
  const isBonus = (piece: Piece | undefined, column: number): boolean =>
    piece !== undefined && (piece.isSigned || piece.text === "0" || column <= columns);
  if (!isBonus(second, 1) && !second?.isBracketed) return [first];
  return [first, second, isBonus(third, 2) && !third?.isBracketed && columns !== 1 ? third : undefined];
}

/** The values under some names in a row: a cell for each, and then perhaps a row of modifiers and one of saves. */
function underHeader(count: number, values: readonly Piece[]): (Piece | undefined)[][] {
  const cells: Piece[][] = [];
  let savesFrom = Infinity;
  for (const piece of values) {
    const last = cells.at(-1);
    const isSecond = piece.isBracketed && last?.length === 1 && !last[0]?.isBracketed;
    if (piece.type === "column") savesFrom = /^sav/i.test(piece.text) ? cells.length : savesFrom;
    else if (isSecond || (piece.isSigned && cells.length <= count && last?.length === 1 && pairsUp(values, count)))
      last.push(piece);
    else cells.push([piece]);
  }
  if (cells.length < count) return [];
  return cells.slice(0, count).map((cell, index) => {
    const [score, modifier] = inRow(cell, 0);
    const below = (row: number): Piece | undefined =>
      cells.length >= row + count ? cells[row + index]?.[0] : undefined;
    const isRowOfModifiers = savesFrom > count && cells[count + index]?.[0]?.isSigned === true;
    return score ? [score, modifier ?? (isRowOfModifiers ? below(count) : undefined), below(savesFrom)] : [];
  });
}

/** `14 +2 | 10 +0`, with no brackets. */
function pairsUp(values: readonly Piece[], count: number): boolean {
  return values
    .slice(0, 2 * count)
    .every(({ isSigned, text }, index) => (index % 2 === 1 ? isSigned || text === "0" : !isSigned));
}
