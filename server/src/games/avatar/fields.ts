import { OUT_OF_RANGE } from "../../checks/out-of-range";
import { readItems, singleValue, unreadable } from "../../kit/fields";
import { metresIn } from "../../kit/measures";
import {
  baseTerm,
  ratedField,
  readRating,
  type Scale,
  strayNumber,
  withoutRepeats,
  withOwnRating,
} from "../../kit/ratings";
import { takeValueApart, withLooseRating } from "../../kit/value-parts";
import { answersTo, type FieldSpec } from "../../model/field";
import { assumed, namedTerm, type Term } from "../../model/figure";
import type { Lookups } from "../../model/lookups";
import { problemOf } from "../../model/problem";
import type { Table } from "../../model/table";
import { tryReading } from "../../model/worksheet";
import type { Block, Field } from "../../notes/block";
import { loneNumber } from "../../notes/numbers";
import { isNone, itemsOf, phraseOf, soleValue } from "../../notes/values";
import { cut, excerpt } from "../../text/span";
import { fold, isNear, quote } from "../../text/words";
import { castingSecondsIn } from "../magic/casting";
import { DETECTS_PHRASING, EFFECTS_PHRASING, RANGE_PHRASING, SIZE_PHRASING, TARGETS_PHRASING } from "./casting-phrases";
import { DURATION_PHRASING, SENSE_PHRASING } from "./phrases";
import { ASPECT_TABLE, DURATION_TABLE, EFFECT_TABLE, RANGE_TABLE, SIZE_TABLE, TARGET_TABLE } from "./tables";

export const EFFECTS: FieldSpec<Term[]> = {
  name: "effects",
  phrasing: EFFECTS_PHRASING,
  synonyms: ["effect"],
  help: "What the magic does. Each effect adds its rating to the difficulty.",
  shape: "list",
  table: EFFECT_TABLE,
  isCommonWord: true,
  // With no other such field, prose simply switches nothing on.
  isDescription: (field, block, ruleset) =>
    !namesAnEffect(field, ruleset) && block.fields.some((other) => other !== field && answersTo(EFFECTS, other.key)),
  read(field, reader) {
    const table = reader.ruleset.table(EFFECT_TABLE);
    const terms = readItems(field, reader, EFFECT_TABLE, (item) => {
      const { words, rating } = takeValueApart(item);
      if (fold(words.text) === "flight" && !rating && !table.find(words.text) && !table.find(item.text)) {
        return ["motion", "levitation"].map((name): Term => ({
          ...namedTerm(reader.ruleset, EFFECT_TABLE, name),
          field,
          span: item,
        }));
      }
      return readRating(item, { name: "an effect", table: EFFECT_TABLE }, field, reader);
    });
    return terms && withoutRepeats(terms.flat(), reader);
  },
};

/** Several parts ask of each field, and it may be a long sentence. */
const namingEffects = new WeakMap<Field, boolean>();

/** Whether `effects` is Avatar's at all, and no description: a whole item names an effect, or nearly does. */
export function namesAnEffect(field: Field | undefined, ruleset: Lookups): boolean {
  if (field && !namingEffects.has(field)) namingEffects.set(field, holdsEffect(field, ruleset.table(EFFECT_TABLE)));
  return field !== undefined && namingEffects.get(field) === true;
}

function holdsEffect(field: Field, table: Table): boolean {
  const names = table.rows.map(({ name }) => fold(name));
  const isName = (key: string): boolean =>
    key === "flight" || table.find(key) !== undefined || names.some((name) => isNear(key, name));
  // `ward/damaging` and `damaging 10` are slips of punctuation.
  const isRunTogether = (key: string): boolean =>
    /\p{L}/u.test(key) &&
    key.split(" ").every((word) => /^(?:\d+|plus)$/.test(word) || table.rows.some(({ name }) => name === word));
  return itemsOf(field)
    .map((item) => fold(phraseOf(item).head.text))
    .some((key) => isName(key) || isRunTogether(key));
}

export const DETECTS: FieldSpec<Term[]> = {
  name: "detects",
  phrasing: DETECTS_PHRASING,
  synonyms: ["reveals", "detection aspects"],
  help: "What a detection tells of the one sense or kind of target that it is tuned to. Each aspect adds its rating.",
  shape: "list",
  table: ASPECT_TABLE,
  isCommonWord: true,
  read(field, reader) {
    const terms = readItems(field, reader, ASPECT_TABLE, (item) =>
      readRating(item, { name: "a detection aspect", table: ASPECT_TABLE }, field, reader),
    );
    return terms && withoutRepeats(terms, reader);
  },
};

export const RANGE = ratedField(
  {
    name: "range",
    phrasing: RANGE_PHRASING,
    synonyms: ["range of effect"],
    help: "How far the magic reaches. A distance takes the first bracket that covers it.",
    table: RANGE_TABLE,
    expand: asSense,
  },
  { measure: metresIn },
);
export const DURATION = ratedField(
  {
    name: "duration",
    phrasing: DURATION_PHRASING,
    synonyms: ["duration of effect"],
    help: "How long the magic lasts. A time takes the first bracket that covers it.",
    table: DURATION_TABLE,
  },
  { measure: castingSecondsIn },
);
export const SIZE = ratedField({
  name: "size",
  phrasing: SIZE_PHRASING,
  synonyms: ["size of target", "target size"],
  help: "How big a thing it works on. It always counts for teleportation, motion and transmogrification.",
  table: SIZE_TABLE,
});

export interface Targets {
  terms: Term[];
  aroundCaster: boolean;
}

/** `area around the caster`, `around-caster` */
const AROUND_CASTER = /\b(?:area )?around[\s_-](?:the )?caster\b/i;

export const TARGETS: FieldSpec<Targets> = {
  name: "targets",
  phrasing: TARGETS_PHRASING,
  synonyms: ["sphere of influence"],
  help: "How many it affects: a word or a count. Add “around caster” for an area that starts at the caster.",
  table: TARGET_TABLE,
  examples: ["around caster"],
  read(field, reader) {
    const value = singleValue(field, reader);
    if (!value) return undefined;
    const parts = takeValueApart(value, { around: AROUND_CASTER });
    const aroundCaster = parts.flags.size > 0;
    if (aroundCaster && !parts.words.text && !parts.rating)
      return { terms: [{ ...assumed("how many targets"), field }], aroundCaster };
    if (!parts.rating && (isNone(parts.words.text) || countIn(parts.words.text) === 0))
      return { terms: [], aroundCaster };
    const scale: Scale = { name: "targets", table: TARGET_TABLE, measure: countIn, counts: true };
    const base = baseTerm(parts, scale, field, reader);
    const named = base?.row?.upTo === 1 ? { ...base, label: "one target" } : base;
    const terms = named && withOwnRating(parts, [named], scale, field, reader);
    return terms && { terms, aroundCaster };
  },
};

/** The game counts who is in an area, and not how wide it is. Only a count or a rating here makes an exact term. */
export const AREA: FieldSpec<Term> = {
  name: "area",
  synonyms: ["area of effect", "aoe", "diameter", "radius"],
  help: "Avatar charges for how many are in an area, and not for its width. Give that as “targets”, or put a rating in brackets.",
  read(field, { ruleset }) {
    const value = soleValue(field);
    const { value: targets } = loneNumber(phraseOf(value).head) ? {} : tryReading(TARGETS, field, ruleset);
    return targets?.terms[0] ?? { ...assumed("how many targets the area holds"), field, span: value };
  },
};

/** The ` people` of `3 people`. */
const COUNTED_NOUN = / (?:targets?|people|persons?|creatures?)$/i;

function countIn(text: string): number | undefined {
  return loneNumber(excerpt(text.replace(/^up to /i, "").replace(COUNTED_NOUN, "")))?.value;
}

const ARROW = / to |-{1,2}>|=>|→/i;

/** `range: line of sight → local area` gives a sense's two ranges. */
function asSense(field: Field): Field[] | undefined {
  const ends = phraseOf(soleValue(field)).head.text.split(ARROW);
  return ends.length === 2 && ends.every((end) => RANGE_TABLE.find(end)) ? [{ ...field, key: SENSE.name }] : undefined;
}

const [NORMAL, ENHANCED] = ["normal range", "enhanced range"];

/** `normal range` and the `enhanced range` after it are one sense. Offsets hold in its value. */
function fromTwoFields(field: Field, { fields }: Block): Field[] | undefined {
  const [normal, enhanced] = [NORMAL, ENHANCED].map((label) => fields.find(({ key }) => key === label));
  const [from, to] = [normal, enhanced].map((each) => each && soleValue(each));
  if (!from || !to || to.start < from.end + " to ".length || (field !== normal && field !== enhanced)) return undefined;
  const value = excerpt(`${from.text} to`.padEnd(to.start - from.start) + to.text, from.start);
  return field === normal ? [{ label: field.label, key: SENSE.name, value, lines: [] }] : [];
}

/** The `sight: from ` of `sight: from melee to city`. */
const LEADING_FROM = /^(?:\p{L}{1,12}[,:] )?from /iu;

/** The sense's normal range, and its new one. */
export const SENSE: FieldSpec<[Term, Term]> = {
  name: "sense",
  phrasing: { ...SENSE_PHRASING, rows: RANGE_TABLE },
  synonyms: [NORMAL, ENHANCED],
  expand: fromTwoFields,
  isDescription: ({ key }) => key === NORMAL || key === ENHANCED,
  help: "A sense stretched from its normal range to a longer one. It takes the place of the range.",
  examples: ["line of sight to local area", "line of sight to city", "melee to line of sight", "contact to melee"],
  isCommonWord: true,
  read(field, reader) {
    const value = singleValue(field, reader);
    if (!value) return undefined;
    const arrow = ARROW.exec(phraseOf(value).head.text);
    const at = arrow ? phraseOf(value).head.start - value.start + arrow.index : 0;
    const opening = LEADING_FROM.exec(value.text)?.[0].length;
    const ends = arrow ? [cut(value, opening, at), cut(value, at + arrow[0].length)] : [];
    if (ends.length === 0 || ends.some((end) => end.text === "" || loneNumber(end))) {
      return unreadable(
        value,
        `A sense needs its normal range and its new one, such as “line of sight to local area”.`,
        reader,
      );
    }
    const [from, to] = ends.map((end) =>
      readRating(end, { name: "range", table: RANGE_TABLE, measure: metresIn }, field, reader),
    );
    if (!from || !to) return undefined;
    if (to.value >= from.value) return [from, to];
    reader.report(
      problemOf(
        OUT_OF_RANGE,
        value,
        `This makes the sense shorter: ${to.label} is less than ${from.label}. Put its normal range first.`,
      ),
    );
    return undefined;
  },
};

export const EXTRA: FieldSpec<Term[]> = {
  name: "extra",
  synonyms: ["extras"],
  help: "Anything else that the GM charges for, each with its rating in brackets.",
  shape: "phrases",
  examples: ["damage bonus (+15)"],
  read: (field, reader) =>
    readItems(field, reader, undefined, (item): Term | undefined => {
      const { words, rating, hasStray } = withLooseRating(takeValueApart(item), false);
      if (hasStray) return strayNumber(item, reader);
      const bare = loneNumber(words);
      const number = bare && rating ? undefined : (bare ?? rating);
      if (!number)
        return unreadable(
          item,
          `${quote(item.text)} needs one rating, in brackets: “sets things alight (+5)”.`,
          reader,
        );
      return {
        label: bare || !words.text ? "extra" : words.text,
        value: number.value,
        origin: "house",
        typed: true,
        field,
        span: item,
      };
    }),
};
