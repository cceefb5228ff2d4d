import { RULE_CONFLICT } from "../../checks/rule-conflict";
import {
  type Declaration,
  givenTerm,
  isWithin,
  notANumber,
  numberField,
  readItems,
  singleValue,
  unreadable,
} from "../../kit/fields";
import { baseTerm, ratedField, type Scale, withoutRepeats, withOwnRating } from "../../kit/ratings";
import { type RuleWords, takeValueApart, type ValueParts, withLooseRating } from "../../kit/value-parts";
import type { FieldSpec, Reader } from "../../model/field";
import type { Term } from "../../model/figure";
import { problemOf } from "../../model/problem";
import type { Table } from "../../model/table";
import type { Field } from "../../notes/block";
import { formatSigned, loneNumber } from "../../notes/numbers";
import { isBlank, isNone, soleValue } from "../../notes/values";
import { replace } from "../../text/span";
import { HIDING_MODIFIER_PHRASING, HIDING_PHRASING, OWN_MODIFIER, ROLL_PHRASING, SKILL_PHRASING } from "./phrases";
import { INT_PHRASING, SEARCH_MODIFIER_PHRASING } from "./searcher-phrases";
import { DIE, HIDING_MODIFIER_TABLE, HIDING_TABLE, HURRIED_SHARE, SEARCH_MODIFIER_TABLE } from "./tables";

export const HIDING = ratedField(
  {
    name: "hiding",
    phrasing: HIDING_PHRASING,
    marksTrap: true,
    help: "What is hidden by hand, or a difficulty of your own. It comes off the hider's skill.",
    table: HIDING_TABLE,
  },
  { isSample: true },
);

export const HIDER_SKILL = numberField(
  {
    name: "hider skill",
    phrasing: SKILL_PHRASING,
    marksTrap: true,
    synonyms: ["concealment skill", "hiders skill", "hiding skill"],
    help: "The Concealment skill of whoever hid it.",
  },
  { least: 0 },
);

function modifiersField(declaration: Declaration & { table: Table }): FieldSpec<Term[]> {
  const scale = { name: "a modifier", table: declaration.table, isSample: true };
  return {
    ...declaration,
    shape: "list",
    read(field, reader) {
      const terms = readItems(field, reader, declaration.table, (item) =>
        readModifier(withLooseRating(takeValueApart(item), true), scale, field, reader),
      );
      return terms && withoutRepeats(terms.flat(), reader);
    },
    items: {
      read(field, reader) {
        const isOwn = field.key === OWN_MODIFIER && declaration.table === HIDING_MODIFIER_TABLE;
        const parts = isOwn
          ? takeValueApart(soleValue(field))
          : modifierNamedBy(field, reader.ruleset.table(declaration.table));
        return parts && readModifier(parts, scale, field, reader);
      },
      join: (lists, reader) => withoutRepeats(lists.flat(), reader),
    },
  };
}

function readModifier(parts: ValueParts, scale: Scale, field: Field, reader: Reader): Term[] | undefined {
  const percent = parts.remarks.find(({ text }) => /^[+-]\d+ ?%$/.test(text));
  if (percent && !parts.rating) {
    const fixes = [{ title: "Remove the %", edits: [replace(percent, percent.text.replace(/ ?%/, ""))] }];
    const message = "A percentage here is only a remark. If this is the modifier, write it without the %.";
    return unreadable(percent, message, reader, fixes);
  }
  const term = baseTerm(parts, scale, field, reader);
  const named = term?.label === scale.name ? { ...term, label: "modifier" } : term;
  return (
    named && withOwnRating(parts, [named], scale, field, reader)?.map((each) => withShareOfTime(each, parts, reader))
  );
}

/** The game's −20 is for 80% of the usual time. With less, how much worse it is is the GM's to say. */
function withShareOfTime(term: Term, { remarks, rating }: ValueParts, reader: Reader): Term {
  const share = remarks.find(({ text }) => /^\d+ ?%/.test(text));
  const usual = term.row?.name === "limited time" ? term.row.value : undefined;
  if (!share || usual === undefined || parseInt(share.text) >= HURRIED_SHARE || term.value < usual) return term;
  const message = `Less than ${HURRIED_SHARE}% of the usual time calls for worse than ${formatSigned(usual)}. How much worse is up to you: put that in brackets.`;
  reader.report(problemOf(RULE_CONFLICT, share, message, { severity: "info" }));
  return rating ? term : { ...term, origin: "assumed" };
}

/** `materials: none`, `time: limited (-30)`, `proper materials: +20` and `shadows: yes` each name a row. */
function modifierNamedBy(field: Field, table: Table): ValueParts | undefined {
  const parts = withLooseRating(takeValueApart(soleValue(field)), true);
  const { words } = parts;
  const rating = loneNumber(words);
  const isTicked = rating ? rating.value !== 0 && !words.text.includes("%") : /^(?:yes|true|✓|✔)$/i.test(words.text);
  const row = table.find(isTicked ? field.key : `${isNone(words.text) ? "no" : words.text} ${field.key}`);
  if (!row || words.text === "") return undefined;
  return { ...parts, words: { ...words, text: row.name }, rating: rating ?? parts.rating };
}

export const HIDING_MODIFIERS = modifiersField({
  name: "hiding modifiers",
  phrasing: HIDING_MODIFIER_PHRASING,
  synonyms: ["modifiers", "modifier", "hiding modifier", "hider modifiers"],
  help: "What helped or hindered the hider. Give one of your own with its sign: “bad light (-10)”.",
  table: HIDING_MODIFIER_TABLE,
});

export const SEARCH_MODIFIERS = modifiersField({
  name: "search modifiers",
  phrasing: SEARCH_MODIFIER_PHRASING,
  synonyms: ["search modifier", "searcher modifiers"],
  help: "What helps or hinders a searcher. Give one of your own with its sign: “a draught (+10)”.",
  table: SEARCH_MODIFIER_TABLE,
});

export interface Roll {
  /** Absent while the field is blank. */
  term?: Term;
  critical?: "success" | "failure" | "either";
}

/** `98 critical failure` or `98 fumble`, `2 crit success`, and `2 critical`, which the margin decides. */
const CRITICALS: RuleWords = {
  failure: /\b(?:crit(?:ical)? fail(?:ure)?|fumble)\b/i,
  success: /\bcrit(?:ical)? success\b/i,
  either: /\b(?:a )?crit(?:ical)?\b/i,
};

export const ROLL: FieldSpec<Roll> = {
  name: "roll",
  phrasing: ROLL_PHRASING,
  synonyms: ["rolled", "hider roll", "hiders roll"],
  help: "The d100 that the GM rolled for the hider. Mark a critical as “2 critical”.",
  read(field, reader) {
    if (isBlank(field)) return {};
    const value = singleValue(field, reader);
    if (!value) return undefined;
    const { words, flags } = takeValueApart(value, CRITICALS);
    const typed = loneNumber(words) ?? notANumber("roll", value, reader);
    const number = typed?.text === "00" ? { ...typed, value: DIE } : typed;
    if (!number || !isWithin("the roll", number, { least: 1, most: DIE, whole: true }, reader)) return undefined;
    return { term: givenTerm("roll", number, field), critical: [...flags][0] as Roll["critical"] };
  },
};

export const SEARCHER_INT = numberField(
  {
    name: "searcher int",
    phrasing: INT_PHRASING,
    synonyms: ["searchers int", "int"],
    help: "The INT of whoever looks for it.",
  },
  { least: 0 },
);

export const INT = numberField(
  {
    name: "int",
    synonyms: ["intelligence"],
    help: "The character's INT, which they roll against to find hidden things.",
  },
  { least: 0 },
);
