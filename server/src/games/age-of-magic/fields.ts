import { type Declaration, numberField, singleValue, unreadable, wordField } from "../../kit/fields";
import { metresIn } from "../../kit/measures";
import { baseTerm, rowFor, type Scale, withOwnRating } from "../../kit/ratings";
import { type RuleWords, takeValueApart, type ValueParts } from "../../kit/value-parts";
import type { FieldSpec, Reader } from "../../model/field";
import { assumed, rowTerm, type Term, total } from "../../model/figure";
import type { Row, Table } from "../../model/table";
import type { Field } from "../../notes/block";
import { formatNumber, loneNumber } from "../../notes/numbers";
import { itemsOf, phraseOf, soleValue, split } from "../../notes/values";
import { cut, excerpt, type Excerpt, insert } from "../../text/span";
import { capitalise, quote } from "../../text/words";
import { castingSecondsIn } from "../magic/casting";
import { leastPowerFor } from "../magic/detection";
import { AREA_PHRASING, DURATION_PHRASING, FINESSE_PHRASING, RANGE_PHRASING } from "./casting-phrases";
import { CONCEALMENT_PHRASING, DORMANT_PHRASING, MANIFEST_PHRASING } from "./phrases";
import {
  ADJUSTMENT,
  AREA_TABLE,
  DURATION_TABLE,
  NATURE_TABLE,
  NOTICE_LASTING_TABLE,
  RANGE_TABLE,
  REDUCING_AREA_TABLE,
  REDUCING_DURATION_TABLE,
  SKILL_TABLE,
} from "./tables";

const DEGREES: Partial<Declaration> = {
  examples: NOTICE_LASTING_TABLE.rows.map((_, degree) => String(degree)),
  describe(degree, ruleset) {
    const { value, help } = ruleset.table(NOTICE_LASTING_TABLE).rows[Number(degree)] as Row;
    return `notice ${value}, Power ${leastPowerFor(Number(degree))} detects it; ${help}`;
  },
};

export const DORMANT = numberField(
  {
    name: "dormant",
    phrasing: DORMANT_PHRASING,
    marksTrap: true,
    synonyms: ["dormant concealment", "concealment dormant", "dormant degree"],
    help: "The degree of concealment while it waits. It sets how hard it is to notice and to detect before it fires.",
    ...DEGREES,
  },
  { least: 0 },
);

export const MANIFEST = numberField(
  {
    name: "manifest",
    phrasing: MANIFEST_PHRASING,
    synonyms: [
      "manifestation",
      "manifest concealment",
      "manifestation concealment",
      "concealment manifest",
      "manifest degree",
    ],
    help: "The degree of concealment once it fires.",
    ...DEGREES,
  },
  { least: 0 },
);

export const CONCEALMENT: FieldSpec<Term> = {
  ...numberField(
    {
      name: "concealment",
      phrasing: CONCEALMENT_PHRASING,
      synonyms: ["degree of concealment", "average concealment", "concealment degree", "concealment average"],
      help: "How well the magic is hidden, from 0 up. In a trap or an item it is the average of dormant and manifest.",
      ...DEGREES,
    },
    { least: 0 },
  ),
  expand: expandDegrees,
};

export const DEGREE_FIELDS = [CONCEALMENT, DORMANT, MANIFEST];

/** `dormant 7`, `manifest 0`, `average 4` */
const MENTIONS_DEGREE = /dormant|manifest|average/i;

/** The `/` of `5 dormant / 2 manifest`, or an `and`, but not that of `3 and a half`. */
const BETWEEN_DEGREES = /[,;/=]|(?<= )and(?= (?!a half))/iy;

/** `3 1/2 (dormant 7, manifest 0)` and `5 dormant / 2 manifest (average 4)` are three fields each. */
function expandDegrees(field: Field): Field[] | undefined {
  const values = field.lines.length > 0 ? itemsOf(field) : [soleValue(field)];
  if (!values.some(({ text }) => MENTIONS_DEGREE.test(text))) return undefined;
  const piecesOf = (part: Excerpt): Excerpt[] => split(part, BETWEEN_DEGREES);
  const fields = values.flatMap(piecesOf).flatMap((piece): Field[] => {
    const { head, asides } = phraseOf(piece);
    const [only, another] = asides;
    // In `7 (dormant)` the brackets say which degree it is.
    const named = only && !another && /^\p{L}+$/u.test(only.text) ? degreeField(only, field, head) : undefined;
    const own = named ?? degreeField(head, field) ?? { ...field, value: head, lines: [], removal: undefined };
    return [
      ...(head.text ? [own] : []),
      ...asides.flatMap(piecesOf).flatMap((aside) => degreeField(aside, field) ?? []),
    ];
  });
  if (fields.every(({ label }) => label === field.label)) return undefined;
  if (fields[0] && fields.every(({ label }) => label !== field.label)) fields[0].header = field.label;
  return fields;
}

/** `dormant` (group 1), `manifestation` (group 2) or `avg`. */
const DEGREE_WORD = /\b(?:(dormant)|(manifest(?:ation)?)|average|avg)\b/i;

/** The `when ` of `7 when dormant`. */
const TRAILING_WHEN = /\b(?:when|while)\s$/i;

function degreeField(piece: Excerpt, parent: Field, outside?: Excerpt): Field | undefined {
  const word = DEGREE_WORD.exec(piece.text);
  if (!word) return undefined;
  const label = excerpt(word[0], piece.start + word.index);
  const before = cut(piece, 0, TRAILING_WHEN.exec(piece.text.slice(0, word.index))?.index ?? word.index);
  const after = cut(piece, word.index + word[0].length);
  const value = outside ?? (before.text ? before : cut(after, /^[:.]?/.exec(after.text)?.[0].length));
  if ((before.text && after.text) || !/[\d½?]/.test(value.text + (loneNumber(value) ? "0" : ""))) return undefined;
  return { label, key: word[1] ? "dormant" : word[2] ? "manifest" : parent.key, value, lines: [] };
}

export const SKILL = wordField({
  name: "skill",
  synonyms: ["school", "magic"],
  help: "The skill of magic that it is cast with. That skill and its opposite help an onlooker to notice it.",
  table: SKILL_TABLE,
});

export const NATURE = wordField({
  name: "nature",
  help: "What the enchantment does. It adds nothing to the difficulty.",
  table: NATURE_TABLE,
});

export const FINESSE = numberField(
  {
    name: "finesse",
    phrasing: FINESSE_PHRASING,
    help: "How precisely the enchantment is worked. An attack's to-hit value is twice this.",
  },
  { least: 0 },
);

const REDUCING = /\breducing\b/i;

export const DURATION = columnField(
  {
    name: "duration",
    phrasing: DURATION_PHRASING,
    help: "How long it lasts. Add “reducing”, “autonomous” or “total concentration” where they apply.",
    table: DURATION_TABLE,
    examples: ["reducing"],
  },
  {
    ruleWords: {
      reducing: REDUCING,
      // `1 day, autonomously`
      autonomous: /\bautonomous(?:ly)?\b/i,
      // `1 hour, total-concentration`
      "total concentration": /\btotal[\s_-]{1,3}concentration\b/i,
    },
    reducing: REDUCING_DURATION_TABLE,
    measure: castingSecondsIn,
  },
);

export const RANGE = columnField(
  {
    name: "range",
    phrasing: RANGE_PHRASING,
    help: "How far away the target may be. Add “unseen” if the caster can't see it.",
    table: RANGE_TABLE,
  },
  { ruleWords: { unseen: /\bunseen\b/i }, measure: metresIn },
);

export const AREA = columnField(
  {
    name: "area",
    phrasing: AREA_PHRASING,
    synonyms: ["area of effect", "aoe", "diameter", "radius"],
    help: "The diameter that it covers; a radius is doubled. Add “reducing”, “selective” or “individuals” where they apply.",
    table: AREA_TABLE,
    examples: ["reducing", "radius"],
  },
  {
    ruleWords: {
      reducing: REDUCING,
      selective: /\bselective\b/i,
      individuals: /\bindividuals\b/i,
      // `5 m in radius`, `5-metre-radius`
      radius: /-?\b(?:in )?radius\b/i,
    },
    plainWords: {
      // `10 m in diameter`, `10 m across`
      diameter: /-?\b(?:(?:in )?diameter|across|wide)\b/i,
      // `10 m sphere`
      shape: /\b(?:sphere|circle)\b/i,
    },
    reducing: REDUCING_AREA_TABLE,
    measure: metresIn,
  },
);

interface Column {
  ruleWords: RuleWords;
  /** These are taken out of a value as rule words are, but change no rating. */
  plainWords?: RuleWords;
  reducing?: Table;
  measure(text: string): number | undefined;
}

/** Duration, range and area: a row, then what the rule words add. */
function columnField(declaration: Declaration & { table: Table }, column: Column): FieldSpec<Term[]> {
  const words = { ...column.ruleWords, ...column.plainWords };
  return {
    ...declaration,
    read(field, reader) {
      const value = singleValue(field, reader);
      if (!value) return undefined;
      const parts = takeValueApart(value, words);
      if (field.key in words) parts.flags.add(field.key);
      const scale: Scale = { name: declaration.name, table: declaration.table, measure: column.measure };
      const bare = loneNumber(parts.words);
      if (
        bare &&
        column.measure === metresIn &&
        (bare.value > 10 || parts.flags.has("radius") || parts.flags.has("diameter"))
      ) {
        const fixes = ["m", "ft"].map((unit) => ({
          title: `Change to ${bare.text} ${unit}`,
          edits: [insert(bare.end, ` ${unit}`)],
        }));
        return unreadable(
          bare,
          `${capitalise(scale.name)} ratings run from 0 to 10. If ${bare.text} is a distance, it needs its unit.`,
          reader,
          fixes,
        );
      }
      // In `7 (1 day, autonomous)` the brackets explain a rating that is already complete.
      const namesRow = (remark: Excerpt): boolean =>
        rowFor(takeValueApart(remark, words).words, scale, reader.ruleset.table(scale.table)) !== undefined;
      const isComplete = bare && parts.remarks.some(namesRow);
      if (isComplete) parts.flags.clear();
      const terms = ratedTerms(parts, scale, column, field, reader);
      const doubts = isComplete ? [] : unsureTerms(parts, column, field);
      return terms && withOwnRating(parts, [...terms, ...doubts], scale, field, reader);
    },
  };
}

/** `30 m (target unseen)` adds nothing for its remark, but the writer may well have. */
function unsureTerms({ mentions, flags, whole }: ValueParts, { ruleWords }: Column, field: Field): Term[] {
  const remarks = [...mentions].flatMap(([word, remark]) => (word in ruleWords && !flags.has(word) ? remark : []));
  return [...new Set(remarks)].map(({ text }) => ({
    ...assumed(text),
    doubts: [{ label: `the rating for ${quote(text)}`, origin: "assumed" }],
    field,
    span: whole,
  }));
}

function ratedTerms(parts: ValueParts, scale: Scale, column: Column, field: Field, reader: Reader): Term[] | undefined {
  const metres = parts.flags.has("radius") ? column.measure(parts.words.text.replace(/^an? (?=\d)/i, "")) : undefined;
  const measured = metres === undefined ? undefined : { ...parts.words, text: `${formatNumber(2 * metres)} m` };
  let base = baseTerm(measured ? { ...parts, words: measured } : parts, scale, field, reader);
  if (!base) return undefined;
  const table = reader.ruleset.table(scale.table);
  if (parts.flags.has("reducing") && column.reducing) {
    const reducing = reader.ruleset.table(column.reducing);
    const row = base.row ? reducing.find(base.row.name) : loneNumber(parts.words) && reducing.rows[base.value];
    if (row) base = { ...base, ...rowTerm(reducing, row, `${row.name} reducing`), typed: false };
    else if (!parts.rating)
      return unreadable(
        parts.whole,
        `The rules have no “reducing” rating for ${quote(parts.words.text)}. Put your own in brackets.`,
        reader,
      );
  }
  const terms = [base.row ? { ...base, label: `${base.label} ${scale.name}` } : base];
  for (const row of table.rows.filter(({ name, group }) => group === ADJUSTMENT && parts.flags.has(name))) {
    // Our reading: concentration takes a duration down to 0 and no further.
    const floor = -total(terms);
    terms.push({ ...rowTerm(table, row), value: Math.max(row.value ?? 0, floor) + 0, field, span: parts.whole });
  }
  return terms;
}
