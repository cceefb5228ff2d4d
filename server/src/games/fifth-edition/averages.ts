import { averageOf, type Dice, DICE, diceMeantBy, parseDice } from "../../kit/dice";
import { type Document, type Passage, PASSAGE_REACH } from "../../notes/document";
import type { TypedNumber } from "../../notes/numbers";
import { blankMarkup } from "../../syntax/inline";
import { matchesIn } from "../../text/span";
import { ABILITIES, DAMAGE_TYPES, modifierOf, OTHER_UNITS } from "./tables";

/** `(4d10)`, `(2d6 fire)` or `(2d8 + 2; bloodied 7)` */
const BRACKETED_DICE = new RegExp(
  String.raw`\( {0,60}\[?(${DICE})\]? {0,200}((?:${DAMAGE_TYPES})(?: damage)?|damage)?(?:;[^()]{0,40})? ?\)`,
  "gi",
);
/** In text that was pasted with its spaces lost, a number may touch one of these. */
const RUNS_INTO_NUMBER = "takes?|taking|deals?|plus|points|hit|hp|regains?";
/** Looks back from a bracket to a whole number: `22 ` or `1,100 `. */
const NUMBER_BEFORE = new RegExp(
  String.raw`(?<=(?:(?<![\p{L}\d]|\d[.,])|(?<=${RUNS_INTO_NUMBER}))(\d{1,3}(?:,\d{3}){1,2}|\d{1,9})( {0,200}))`,
  "iuy",
);

const HIT_POINTS = "hit points?|hitpoints|hp";
const NUMBERED = `dc|ac|cr|levels?|lvl|tier|area|room|floor|round|stage|step|phase|table|page|range|reach|save|${ABILITIES.toLowerCase()}`;
/** Text that ends in `up to `, `rolls of ` or `1-`: the next number is no average. */
const NO_AVERAGE_AFTER = new RegExp(
  String.raw`(?:[^\s\d)][+×#/]|\s[+×#]|^[+#]|\d ?[-–/]|d\d+ ?[+-] ?|[a-z)] [-−–]|\bx|(?<!\b(?:ac|class|dc) \d?)\d (?:or|and|to) |\b(?:${NUMBERED}|at|on an?|rolls? of|up to|max(?:imum)?(?: of)?) )$`,
);
/** The `levels 5 (2d6), 11 (3d6) and ` before `17 (4d6)`. */
const IN_A_LIST_OF_LEVELS = /\blevels? (?:\d+ ?\([^()]*\)[, ]*(?:and |or )?)+$/;
/** Text that starts with ` (max)` or another unit: the number before it is no average. */
const NO_AVERAGE_BEFORE = new RegExp(String.raw`^ ?(?:\(?max(?:imum)?\)|(?:${OTHER_UNITS})\b)`);
/** "fire damage", "temporary hit points", or a bare "fire" that ends its phrase. */
const NAMED_AFTER = new RegExp(
  String.raw`^ ?(?:(?:${DAMAGE_TYPES})damage|(?:(?!(?:and|to|the|at|when|if|for|on|of|with|that|which)\b)[a-z,]+ |points of |and (?=${DAMAGE_TYPES})){0,4}(?:damage|dmg|${HIT_POINTS})\b|(?:${DAMAGE_TYPES}|healing)(?! (?!plus|and|or|on|to|if|each|per)[a-z]))`,
);
const NAMED_BEFORE = new RegExp(
  String.raw`(?<![a-z])(?:(?:${HIT_POINTS})[ :.=¦"'¶-]*|(?:damage|dmg|hit)[ :.=¦"'-]*|damage,? or |(?:takes?|taking|deals?|dealing|regains?|heals?(?: for)?) ?(?:an? )?(?:extra |additional )?|(?:damage|${HIT_POINTS})\b[^.;()]{0,60}\b(?:by|to|of|is|plus|equal to) )$`,
);
/** `takes 3 (1d6), 7 (2d6) fire or `: the next number is one more item of the same list. */
const IN_A_LIST_OF_DAMAGE = new RegExp(
  String.raw`\b(?:takes?|taking|deals?|dealing|hit|damage)\b[^.;()\d]{0,40}(?:\d{1,4} ?\([^()]{1,30}\)(?: ?(?:${DAMAGE_TYPES}))?(?: ?damage)?,? ?(?:(?:or|and|plus) ?)?){1,6}$`,
);
const NAMED_COLUMN = new RegExp(String.raw`\b(?:${HIT_POINTS}|damage|dmg)\b`, "i");

/** A `statblock` fence gives hit points and their dice on two lines. */
const HIT_DICE_FIELD = new RegExp(
  String.raw`(?<!\w)(hp[ ']{0,2}: {0,9}(?:!!int +)?'?)(\d{1,9})[ ']{1,40}hit dice[ ']{0,2}:[ ']{0,9}(${DICE})(?!\w)`,
  "gi",
);

export interface NumberWithDice {
  stated: TypedNumber;
  /** The same with the digit before it, where only a space parts them, as in text from a PDF: `1 1`. */
  joined?: TypedNumber;
  dice: Dice;
  isHitPoints: boolean;
  /** Whether the words round it say that it is damage or hit points. */
  isAverage(): boolean;
}

export function* numbersWithDice(passage: Passage, document: Document): Generator<NumberWithDice> {
  const { text } = passage;
  const numberAt = (digits: string, at: number): TypedNumber => ({
    text: digits,
    start: passage.start + at,
    end: passage.start + at + digits.length,
    value: Number(digits.replace(/[, ]/g, "")),
  });
  for (const { 0: whole, 1: rolled, 2: type, index } of matchesIn(text, BRACKETED_DICE)) {
    NUMBER_BEFORE.lastIndex = index;
    const [, digits, gap = ""] = NUMBER_BEFORE.exec(text) ?? [];
    const bracketed = parseDice(rolled as string);
    if (!digits || bracketed.isAmbiguous) continue;
    const [own, end] = [index - gap.length - digits.length, index + whole.length];
    const start = own - (LONE_DIGIT.test(text.slice(Math.max(0, own - 3), own)) && digits.length < 3 ? "1 ".length : 0);
    const stated = numberAt(digits, own);
    const dice = diceMeantBy(stated.value, bracketed, text.slice(end, end + 40));
    const marks = { namesType: type !== undefined, isCharacters: stated.value === characterHitPoints(dice) };
    yield {
      stated,
      joined: start < own ? numberAt(text.slice(start, own + digits.length), start) : undefined,
      dice,
      isHitPoints: isHitPoints(passage, start, end, document),
      isAverage: () => isNamedAverage(passage, start, end, marks, document),
    };
  }
  if (passage.leaf.kind !== "fence") return;
  for (const { 1: label = "", 2: digits = "", 3: rolled = "", index } of text.matchAll(HIT_DICE_FIELD)) {
    const dice = parseDice(rolled);
    const stated = numberAt(digits, index + label.length);
    if (!leavesBonusOut(stated, dice, text)) yield { stated, dice, isHitPoints: true, isAverage: () => true };
  }
}

/** The Constitution in `stats: [16, 10, 14, …]`. */
const THIRD_SCORE = /\bstats ?:[\s[-]{0,20}(?:\d\d?[\s,'-]{1,20}){2}(\d\d?)/i;

/** Many write `hit_dice` without its bonus, beside hit points that rightly have it. */
function leavesBonusOut({ value }: TypedNumber, dice: Dice, fence: string): boolean {
  if (dice.bonus !== 0) return false;
  const score = THIRD_SCORE.exec(fence)?.[1];
  const count = dice.groups.reduce((total, group) => total + group.count, 0);
  return score === undefined || value === averageOf({ ...dice, bonus: count * modifierOf(Number(score)) });
}

/** Text that ends in one digit and a space. */
const LONE_DIGIT = /(?:^|[^\d.,+\-×/])[1-9] $/;
const AFTER_HIT_POINTS = new RegExp(`(?:${HIT_POINTS})[ :¦=.]*$`, "i");
const OPENS_WITH_HIT_POINTS = new RegExp(String.raw`^ *(?:${HIT_POINTS})\b`, "i");

function isHitPoints({ text, start: offset }: Passage, start: number, end: number, document: Document): boolean {
  const before = text.slice(Math.max(0, start - 30), start);
  if (AFTER_HIT_POINTS.test(before) || OPENS_WITH_HIT_POINTS.test(text.slice(end, end + 20))) return true;
  return /¦ *$/.test(before) && OPENS_WITH_HIT_POINTS.test(blankMarkup(document.cellAt(offset + start)?.column ?? ""));
}

const ENDS_IN_HIT_POINTS = new RegExp(`(?:${HIT_POINTS})[ :¦]*$`);

const CHARACTER_SHEET_WORD = /\b(?:class(?<!armou?r class)|background|player|level\W{1,4}\d)/i;

function isOnCharacterSheet({ start, end }: Passage, { leaves, visible }: Document): boolean {
  const from = leaves.at(leaves.countStartingBy(start) - 1 - PASSAGE_REACH)?.start ?? 0;
  return CHARACTER_SHEET_WORD.test(visible.slice(Math.max(from, start - 5 * REACH), Math.min(end, start + 5 * REACH)));
}

/** A character sheet takes the whole of the first die, and rounds each later one up. That is no average. */
function characterHitPoints({ groups: [first, other], bonus }: Dice): number | undefined {
  return first && !other ? first.sides + (first.count - 1) * (first.sides / 2 + 1) + bonus : undefined;
}

/** How many characters on each side of a number may say what it is. */
const REACH = 200;

function isNamedAverage(
  passage: Passage,
  start: number,
  end: number,
  { namesType, isCharacters }: { namesType: boolean; isCharacters: boolean },
  document: Document,
): boolean {
  const own = passage.text.slice(Math.max(0, start - REACH), start);
  const above = own.trim() === "" ? `${document.passageBefore(passage)?.text.slice(-REACH) ?? ""} ¶ ` : "";
  const before = inWords(above + own);
  const after = inWords(passage.text.slice(end, end + REACH));
  if (isCharacters && ENDS_IN_HIT_POINTS.test(before) && isOnCharacterSheet(passage, document)) return false;
  if (isSomethingElse(before, after)) return false;
  if (namesType || NAMED_AFTER.test(after) || NAMED_BEFORE.test(before) || IN_A_LIST_OF_DAMAGE.test(before))
    return true;
  return /¦ ?$/.test(before) && NAMED_COLUMN.test(document.cellAt(passage.start + start)?.column ?? "");
}

function isSomethingElse(before: string, after: string): boolean {
  return NO_AVERAGE_AFTER.test(before.slice(-20)) || IN_A_LIST_OF_LEVELS.test(before) || NO_AVERAGE_BEFORE.test(after);
}

function inWords(text: string): string {
  return text.toLowerCase().replace(/[\s[\]]+/g, " ");
}
