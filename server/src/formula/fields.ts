// How each type of value is read from a block.

import { DICE, type Dice, meanOf, parseDice } from "../kit/dice";
import {
  type Bounds,
  type Declaration,
  givenTerm,
  numberField,
  readItems,
  singleValue,
  unreadable,
  wordField,
} from "../kit/fields";
import { modifiersField } from "../kit/modifiers";
import { ratedField } from "../kit/ratings";
import type { FieldSpec } from "../model/field";
import type { Term } from "../model/figure";
import { loneNumber, numbersIn } from "../notes/numbers";
import { truthIn } from "../notes/truth";
import { phraseOf } from "../notes/values";
import { quote } from "../text/words";
import type { ValueType } from "./rules";

/** What a field of each type gives. A word is a table's row, or has just a name. */
export type FieldValue = Term | Term[] | { name: string } | { dice: Dice } | boolean;

export function fieldOfType(type: ValueType, declaration: Declaration, bounds: Bounds = {}): FieldSpec<FieldValue> {
  const { table } = declaration;
  if (table && type === "list") return modifiersField({ ...declaration, table }) as FieldSpec<FieldValue>;
  if (table) return (type === "word" ? wordField : ratedField)({ ...declaration, table }) as FieldSpec<FieldValue>;
  if (type === "number" || type === "rating")
    return numberField({ allowsUnit: true, ...declaration }, bounds) as FieldSpec<FieldValue>;
  return { list: numbersField, word: freeWordField, dice: diceField, truth: truthField }[type](declaration);
}

/** `2, 3, 1` or `mail 4, shield 1` */
function numbersField(declaration: Declaration): FieldSpec<FieldValue> {
  return {
    ...declaration,
    shape: "list",
    read: (field, reader) =>
      readItems(field, reader, undefined, (item) => {
        const [number, another] = numbersIn(item);
        if (!number || another)
          return unreadable(item, `${quote(item.text)} needs one number, as in “shield 2”.`, reader);
        const words = item.text.replace(number.text, "").replace(/[():]/g, "").trim();
        return givenTerm(words || declaration.name, number, field);
      }),
  };
}

function freeWordField(declaration: Declaration): FieldSpec<FieldValue> {
  return {
    ...declaration,
    read(field, reader) {
      const value = singleValue(field, reader);
      return value && { name: phraseOf(value).head.text };
    },
  };
}

const ALL_DICE = new RegExp(`^${DICE}$`);

/** Undefined unless all of the text is dice that have one meaning. */
export function diceIn(text: string): Dice | undefined {
  const dice = text.length < 200 && ALL_DICE.test(text) ? parseDice(text) : undefined;
  return dice && !dice.isAmbiguous && Number.isFinite(meanOf(dice)) ? dice : undefined;
}

/** `2d6 + 1`, `8 (2d6 + 1)`, or a plain number. */
function diceField(declaration: Declaration): FieldSpec<FieldValue> {
  return {
    ...declaration,
    examples: ["1d6", "2d6 + 1"],
    read(field, reader) {
      const value = singleValue(field, reader);
      if (!value) return undefined;
      const { head, asides } = phraseOf(value);
      const dice = [head, ...asides]
        .map(({ text }) => diceIn(text.replace(/(?<=\d)(?: \p{L}{3,20}){1,3}$/u, "")))
        .find(Boolean);
      const number = loneNumber(head);
      if (dice) return { dice };
      return number
        ? givenTerm(declaration.name, number, field)
        : unreadable(value, `${reader.ruleset.titled(declaration.name)} needs dice, such as “2d6 + 1”.`, reader);
    },
  };
}

function truthField(declaration: Declaration): FieldSpec<FieldValue> {
  return {
    ...declaration,
    examples: ["yes", "no"],
    read(field, reader) {
      const value = singleValue(field, reader);
      if (!value) return undefined;
      return (
        truthIn(phraseOf(value).head.text) ??
        unreadable(value, `${reader.ruleset.titled(declaration.name)} needs “yes” or “no”.`, reader)
      );
    },
  };
}
