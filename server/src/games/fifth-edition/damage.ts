import { adviceOn, amountsReader, isDealtToo, leftUnsummed, rateAt, termsOf, UNSURE_TOTAL } from "../../kit/damage";
import { averageOf, DICE, diceMeantBy, parseDice } from "../../kit/dice";
import { singleValue, unreadable } from "../../kit/fields";
import type { FieldSpec } from "../../model/field";
import type { Term } from "../../model/figure";
import { excerpt, type Excerpt, matchesIn, type Span } from "../../text/span";
import { quote } from "../../text/words";
import { checkAverage } from "./checks/dice-average";
import { isProse } from "./fields";
import { DAMAGE_TYPES, OTHER_UNITS } from "./tables";

const amountsIn = amountsReader(DAMAGE_TYPES, OTHER_UNITS);
/** The rest of a bracket, where it changes the dice in a way that can't be worked out: `+ Str`, `doubled`. */
const CHANGES_DICE = /^\s*(?:[-+]\s*\p{L}|(?:doubled|tripled|halved|twice|maximi[sz]ed)\b)/iu;
const WORDS_IN_SUM =
  "This average was not checked, because the dice have words in their sum. Write the number, as in “2d6 + 3”.";

/** A term for each amount that is added. The others have their averages checked too. */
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
    const after = ({ end }: Span): string => value.text.slice(end - value.start, end - value.start + 40);
    const isChanged = amounts.some(
      ({ span, average }) => average?.start === span.start && CHANGES_DICE.test(after(span)),
    );
    if (isChanged) return leftUnsummed(value, WORDS_IN_SUM, reader);
    for (const { span, dice, average } of amounts) {
      if (!dice || dice.isAmbiguous || !average) continue;
      const problem = checkAverage(average, diceMeantBy(average.value, dice, after(span).replace(/^ *\)/, "")));
      if (problem) reader.report(problem);
    }
    const advice = adviceOn(value, amounts);
    if (advice) return unreadable(value, advice, reader);
    if (amounts.length === 0)
      return unreadable(
        value,
        `${quote(value.text)} has no dice in it. Write damage as “22 (4d10) fire” or “4d10”.`,
        reader,
      );
    return termsOf(amounts, field) ?? leftUnsummed(value, UNSURE_TOTAL, reader);
  },
};

/** `11 (2d10) poison damage`, `2d6 fire`, or the `1 piercing damage` of "takes 1 piercing damage". Group 1 or 2 is the amount. */
const DAMAGE_IN_PROSE = new RegExp(
  String.raw`(?<![\w.])(?:\d{1,4} {0,4}\( {0,4})?(${DICE})(?=[ )]{0,9}(?:\(\d{1,3}\) {0,4})?(?:\+ [^.\n]{1,40}? )?(?:${DAMAGE_TYPES}|(?:points of |\w{1,14} {1,4})?(?:damage|dmg))\b)|(?<=(?:\b(?:takes?|taking|plus)|\) {0,4}\+) {1,4})(\d{1,3})(?= {1,4}(?:${DAMAGE_TYPES}) {1,4}damage)`,
  "gi",
);
/** Rules out most text far more quickly. */
const DAMAGE_PREFILTER = /d\d|\d {1,4}[a-z]{3,12} {1,4}damage/i;
/** Two amounts are dealt together only if they stand this close, in one clause. */
const CLOSE = /^[^.;]{0,80}$/;
const MOST_IN_OWN_WORDS = 80;
/** The amount after the first of these is what failing costs. */
const ASKS_FOR_SAVE = /\bsav(?:e|ing)\b/i;
const SENTENCE_END = /[.!?](?=\s)/;
const MOST_AMOUNTS = 6;

/** The dice and flat numbers that some prose deals at once. */
function dealtIn(passage: Excerpt, within: "first sentence" | "passage"): Excerpt[] {
  if (!DAMAGE_PREFILTER.test(passage.text)) return [];
  const amounts: Excerpt[] = [];
  let [isAdded, saves] = [true, 0];
  let end = 0;
  for (const { 0: whole, 1: dice, 2: flat, index } of matchesIn(passage.text, DAMAGE_IN_PROSE).slice(0, MOST_AMOUNTS)) {
    const between = passage.text.slice(end, index).replace(/\s+/g, " ");
    const isFirst = amounts.length === 0;
    if (!isFirst && within === "first sentence" && SENTENCE_END.test(between)) break;
    const amount = (dice ?? flat) as string;
    const followsFirstSave: boolean = ASKS_FOR_SAVE.test(between) && saves++ === 0;
    end = index + whole.length;
    const after = passage.text.slice(end, end + MOST_IN_OWN_WORDS).replace(/\s+/g, " ");
    isAdded = isFirst || followsFirstSave || (isAdded && CLOSE.test(between) && isDealtToo(between, after));
    if (isAdded) amounts.push(excerpt(amount, passage.start + end - amount.length));
  }
  return amounts;
}

const isFlat = ({ text }: Excerpt): boolean => !/d/i.test(text);

/** The same as the field would have it. Its span is that of the first amount. */
export function damageIn(passage: Excerpt, within: "first sentence" | "passage"): Excerpt | undefined {
  const amounts = dealtIn(passage, within);
  const text = amounts.map((each) => (isFlat(each) ? `${each.text} damage` : parseDice(each.text).text)).join(" plus ");
  const [first, last] = [amounts[0], amounts.at(-1)];
  const rate = last && rateAt(passage.text, last.end - passage.start);
  return first && { start: first.start, end: first.end, text: rate ? `${text} ${rate}` : text };
}

/** The average of the same. */
export function averageDealtIn(text: string): number {
  return dealtIn(excerpt(text), "passage").reduce(
    (sum, each) => sum + (isFlat(each) ? Number(each.text) : averageOf(parseDice(each.text))),
    0,
  );
}
