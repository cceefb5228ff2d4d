import { UNREADABLE } from "../../checks/unreadable";
import { averageOf, DICE, type Dice, parseDice } from "../../kit/dice";
import { singleValue, unreadable } from "../../kit/fields";
import type { FieldSpec } from "../../model/field";
import type { Term } from "../../model/figure";
import { problemOf } from "../../model/problem";
import type { Field } from "../../notes/block";
import { numberAt, type TypedNumber } from "../../notes/numbers";
import { phraseOf } from "../../notes/values";
import { type Excerpt, excerpt, matchesIn, type Span } from "../../text/span";
import { quote } from "../../text/words";
import { checkAverage } from "./checks/dice-average";
import { isProse } from "./fields";
import { DAMAGE_TYPES, OTHER_UNITS } from "./tables";

const AMOUNT = new RegExp(
  String.raw`(?<![\w.])(?:(\d{1,9})\s{0,4}\(\s{0,4})?(${DICE})|(?<=^\+?|\bplus |\band |[+,] {1,20})(\d{1,7})(?=$|\s{1,3}(?:damage|${DAMAGE_TYPES})\b)`,
  "gi",
);
const NOT_DAMAGE = new RegExp(String.raw`^\)? ?(?:${OTHER_UNITS})\b`, "i");
/** `7 (2d6) × 3` and "3 darts, 1d4 each", once the dice themselves are taken out. */
const SEVERAL_HITS = /[\d¤]\)? ?[x×/÷] ?\d(?!\d* ?(?:ft|feet|foot))|\d ?[x×] ?[\d¤]|^\d+ \p{L}+s\b.{0,40}\beach\b/iu;
/** The rest of a bracket, where it changes the dice in a way that can't be worked out: `+ Str`, `doubled`. */
const CHANGES_DICE = /^\s*(?:[-+]\s*\p{L}|(?:doubled|tripled|halved|twice|maximi[sz]ed)\b)/iu;

/** A term for each amount. Alternatives and remarks in brackets have their averages checked, but are not added. */
export const DAMAGE: FieldSpec<Term[]> = {
  name: "damage",
  help: "The damage, as dice. An average in front of the dice is checked: “22 (4d10) fire”.",
  shape: "list",
  examples: ["5 (1d10)", "11 (2d10)", "22 (4d10)", "55 (10d10)", "99 (18d10)", "132 (24d10)"],
  isDescription: isProse,
  read(field, reader) {
    const value = singleValue(field, reader);
    if (!value) return undefined;
    const amounts = amountsIn(value);
    if (amounts.some(({ dice }) => dice?.isAmbiguous))
      return unreadable(
        value,
        "Use brackets to show how much is multiplied or divided, as in “(2d6 + 1) × 3”.",
        reader,
      );
    if (amounts.some(({ isChanged }) => isChanged)) {
      const message =
        "This average was not checked, because the dice have words in their sum. Write the number, as in “2d6 + 3”.";
      reader.report(problemOf(UNREADABLE, value, message, { severity: "info" }));
      return undefined;
    }
    for (const { dice, average } of amounts) {
      const problem = dice && average && checkAverage(average, dice);
      if (problem) reader.report(problem);
    }
    if (SEVERAL_HITS.test(value.text.replace(AMOUNT, (amount) => (/d/i.test(amount) ? "¤" : amount))))
      return unreadable(value, "Write the damage of all the hits together, such as “3d10” for three of 1d10.", reader);
    if (amounts.length === 0)
      return unreadable(
        value,
        `${quote(value.text)} has no dice in it. Write damage as “22 (4d10) fire” or “4d10”.`,
        reader,
      );
    return amounts.filter(({ isAdded }) => isAdded).map((amount) => termFor(amount, field));
  },
};

interface Amount {
  span: Excerpt;
  /** Absent for a flat number. */
  dice: Dice | undefined;
  /** The average that the writer gives. */
  average: TypedNumber | undefined;
  isAdded: boolean;
  /** Its stated average rests on words that follow the dice. */
  isChanged: boolean;
}

function amountsIn(value: Excerpt): Amount[] {
  const { head } = phraseOf(value);
  const amounts: Amount[] = [];
  let isAlternative = false;
  let end = 0;
  for (const { 0: whole, 1: stated, 2: rolled, index } of value.text.matchAll(AMOUNT)) {
    isAlternative ||= amounts.length > 0 && opensAlternative(value.text.slice(end, index));
    end = index + whole.length;
    const after = value.text.slice(end, end + 20);
    if (NOT_DAMAGE.test(after)) continue;
    const span = excerpt(whole, value.start + index);
    const dice = rolled ? parseDice(rolled) : undefined;
    const isRemark = amounts.length > 0 && head.text[span.start - head.start] !== whole[0];
    amounts.push({
      span,
      dice,
      average: stated ? numberAt(value, index) : dice && averageAfter(value, end),
      isAdded: !isAlternative && !isRemark,
      isChanged: stated !== undefined && CHANGES_DICE.test(after),
    });
  }
  return amounts;
}

function termFor({ span, dice, average }: Amount, field: Field): Term {
  const [label, value] = dice ? [`(${dice.text})`, averageOf(dice)] : ["flat", Number(span.text)];
  return { label, value, origin: "given", field, span, typed: !dice || average !== undefined };
}

/** `or`, `half as much`, `increases to`, `up to` */
const ALTERNATIVE_WORD = /\b(?:or|half|halved|instead|increas\w+|max\w*|up to)\b/i;

/** `fire or cold plus ` */
const ENDS_IN_PLUS = /\b(?:plus|and) ?$/i;

/** "fire or cold plus" names a choice of types, and still adds. */
function opensAlternative(between: string): boolean {
  return ALTERNATIVE_WORD.test(between) && !ENDS_IN_PLUS.test(between);
}

/** Some write the average second: `4d10 (22)`. */
function averageAfter(value: Excerpt, from: number): TypedNumber | undefined {
  const opening = /^ ?\((?=\d{1,7}\))/.exec(value.text.slice(from, from + 12));
  return opening ? numberAt(value, from + opening[0].length) : undefined;
}

/** `11 (2d10) poison damage`, `2d6 fire`, or the `1 piercing damage` of "takes 1 piercing damage". Group 1 or 2 is the amount. */
const DAMAGE_IN_PROSE = new RegExp(
  String.raw`(?<![\w.])(?:\d{1,4} {0,4}\( {0,4})?(${DICE})(?=[ )]{0,9}(?:\(\d{1,3}\) {0,4})?(?:\+ [^.\n]{1,40}? )?(?:${DAMAGE_TYPES}|(?:points of |\w{1,14} {1,4})?(?:damage|dmg))\b)|(?<=\b(?:takes?|taking|plus) {1,4})(\d{1,3})(?= {1,4}(?:${DAMAGE_TYPES}) {1,4}damage)`,
  "gi",
);
/** Rules out most text far more quickly. */
const DAMAGE_PREFILTER = /d\d|\d {1,4}[a-z]{3,12} {1,4}damage/i;
/** All that stands between two amounts that are dealt together: `) piercing damage plus `. */
const JOINS_AMOUNTS = /^[^.;]{0,60}?(?:\bplus|\band|\+) (?:an? )?(?:(?:extra|additional|further|another) )?$/i;
/** The amount after the first of these is what failing costs. */
const ASKS_FOR_SAVE = /\bsav(?:e|ing)\b/i;
const SENTENCE_END = /[.!?](?=\s)/;
const MOST_AMOUNTS = 6;

/** The damage that some prose deals at once, as the field would have it. Its span is that of the first amount. */
export function damageIn(passage: Excerpt, within: "first sentence" | "passage"): Excerpt | undefined {
  if (!DAMAGE_PREFILTER.test(passage.text)) return undefined;
  const amounts: string[] = [];
  let first: Span | undefined;
  let [isAdded, saves] = [true, 0];
  let end = 0;
  for (const { 0: whole, 1: dice, 2: flat, index } of matchesIn(passage.text, DAMAGE_IN_PROSE).slice(0, MOST_AMOUNTS)) {
    const between = passage.text.slice(end, index).replace(/\s+/g, " ");
    if (first && within === "first sentence" && SENTENCE_END.test(between)) break;
    const amount = (dice ?? flat) as string;
    const followsFirstSave: boolean = ASKS_FOR_SAVE.test(between) && saves++ === 0;
    isAdded = !first || followsFirstSave || (isAdded && JOINS_AMOUNTS.test(between));
    if (isAdded) amounts.push(dice ? parseDice(dice).text : `${amount} damage`);
    end = index + whole.length;
    first ??= excerpt(amount, passage.start + end - amount.length);
  }
  return first && { start: first.start, end: first.end, text: amounts.join(" plus ") };
}
