import { numberAt, type TypedNumber } from "../../notes/numbers";
import type { Excerpt } from "../../notes/span";
import { phraseOf } from "../../notes/values";
import { quote } from "../../notes/words";
import { singleValue, unreadable } from "../fields";
import type { Term } from "../figure";
import type { FieldSpec } from "../game";
import { averageOf, checkAverage, DICE, parseDice } from "./dice";
import { isProse } from "./fields";
import { DAMAGE_TYPES, OTHER_UNITS } from "./tables";

const AMOUNT = new RegExp(
  String.raw`(?<![\w.])(?:(\d{1,9})\s{0,4}\(\s{0,4})?(${DICE})|(?<=^\+?|\bplus |\band |[+,] {1,20})(\d{1,7})(?=$|\s{1,3}(?:damage|${DAMAGE_TYPES})\b)`,
  "gi",
);
const NOT_DAMAGE = new RegExp(String.raw`^\)? ?(?:${OTHER_UNITS})\b`, "i");
const MULTIPLIED = /\d ?[x×] ?\d|\d\)? ?[x×] ?\d|^\d+ \p{L}+s\b.{0,40}\beach\b/iu;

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
    const { head } = phraseOf(value);
    const terms: Term[] = [];
    let isAlternative = false;
    let end = 0;
    for (const { 0: whole, 1: stated, 2: rolled, 3: flat, index } of value.text.matchAll(AMOUNT)) {
      isAlternative ||= terms.length > 0 && opensAlternative(value.text.slice(end, index));
      end = index + whole.length;
      if (NOT_DAMAGE.test(value.text.slice(end, end + 20))) continue;
      const dice = rolled ? parseDice(rolled) : undefined;
      const average = stated ? numberAt(value, index) : dice && averageAfter(value, end);
      const problem = dice && average && checkAverage(average, dice);
      if (problem) reader.report(problem);

      const span = { start: value.start + index, end: value.start + end };
      const isRemark = terms.length > 0 && head.text[span.start - head.start] !== whole[0];
      if (isAlternative || isRemark) continue;
      const [label, amount] = dice ? [`(${dice.text})`, averageOf(dice)] : ["flat", Number(flat)];
      terms.push({ label, value: amount, origin: "given", field, span, typed: !dice || average !== undefined });
    }
    if (MULTIPLIED.test(value.text))
      return unreadable(value, "Write the damage of all the hits together, such as “3d10” for three of 1d10.", reader);
    return terms.length > 0
      ? terms
      : unreadable(
          value,
          `${quote(value.text)} has no dice in it. Write damage as “22 (4d10) fire” or “4d10”.`,
          reader,
        );
  },
};

/** "fire or cold plus" names a choice of types, and still adds. */
function opensAlternative(between: string): boolean {
  return /\b(?:or|half|halved|instead|increas\w+|max\w*|up to)\b/i.test(between) && !/\b(?:plus|and) ?$/i.test(between);
}

/** Some write the average second: `4d10 (22)`. */
function averageAfter(value: Excerpt, from: number): TypedNumber | undefined {
  const opening = /^ ?\((?=\d{1,7}\))/.exec(value.text.slice(from, from + 12));
  return opening ? numberAt(value, from + opening[0].length) : undefined;
}
