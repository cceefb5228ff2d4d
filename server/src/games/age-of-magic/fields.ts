import type { Field } from "../../notes/block";
import { formatNumber, loneNumber, numberAt } from "../../notes/numbers";
import { cut, type Excerpt, excerpt, insert } from "../../notes/span";
import { isNone, itemsOf, phraseOf, soleValue, split } from "../../notes/values";
import { capitalise, fold, quote } from "../../notes/words";
import { leastPowerFor } from "../detection";
import { type Declaration, numberField, readItems, singleValue, unreadable, wordField } from "../fields";
import { rowTerm, type Term } from "../figure";
import type { FieldSpec, Reader } from "../game";
import { metresIn, secondsIn, YEAR } from "../measures";
import {
  baseTerm,
  type Rated,
  readRating,
  rowFor,
  type RuleWords,
  type Scale,
  takeApart,
  withOwnRating,
} from "../ratings";
import type { Row, Table } from "../table";
import {
  ADJUSTMENT,
  AREA_TABLE,
  DURATION_TABLE,
  INVESTMENT_TABLE,
  LASTS,
  NATURE_TABLE,
  NOTICE_LASTING_TABLE,
  RANGE_TABLE,
  REDUCING_AREA_TABLE,
  REDUCING_DURATION_TABLE,
  SKILL_TABLE,
  USES,
} from "./tables";

const DEGREES: Partial<Declaration> = {
  examples: NOTICE_LASTING_TABLE.rows.map((_, degree) => String(degree)),
  describe(degree, rules) {
    const { value, help } = rules.table(NOTICE_LASTING_TABLE).rows[Number(degree)] as Row;
    return `notice ${value}, Power ${leastPowerFor(Number(degree))} detects it; ${help}`;
  },
};

export const DORMANT = numberField(
  {
    name: "dormant",
    invests: true,
    synonyms: ["dormant concealment", "concealment dormant", "dormant degree"],
    help: "The degree of concealment while it waits. It sets how hard it is to notice and to detect before it fires.",
    ...DEGREES,
  },
  { least: 0 },
);

export const MANIFEST = numberField(
  {
    name: "manifest",
    invests: true,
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
      synonyms: ["degree of concealment", "average concealment", "concealment degree", "concealment average"],
      help: "How well the magic is hidden, from 0 up. In a trap or an item it is the average of dormant and manifest.",
      ...DEGREES,
    },
    { least: 0 },
  ),
  expand: expandDegrees,
};

/** `3 1/2 (dormant 7, manifest 0)` and `5 dormant / 2 manifest (average 4)` are three fields each. */
function expandDegrees(field: Field): Field[] | undefined {
  const values = field.lines.length > 0 ? itemsOf(field) : [soleValue(field)];
  if (!values.some(({ text }) => /dormant|manifest|average/i.test(text))) return undefined;
  const fields: Field[] = [];
  for (const { head, asides } of values.map(phraseOf)) {
    const piecesOf = (part: Excerpt): Excerpt[] => split(part, /[,;/=]|(?<= )and(?= (?!a half))/iy);
    for (const piece of piecesOf(head))
      fields.push(degreeField(piece, field) ?? { ...field, value: piece, lines: [], removal: undefined });
    for (const piece of asides.flatMap(piecesOf)) fields.push(...[degreeField(piece, field) ?? []].flat());
  }
  return fields.some(({ label }) => label !== field.label) ? fields : undefined;
}

function degreeField(piece: Excerpt, parent: Field): Field | undefined {
  const word = /\b(?:(dormant)|(manifest(?:ation)?)|average|avg)\b/i.exec(piece.text);
  if (!word) return undefined;
  const label = excerpt(word[0], piece.start + word.index);
  const before = cut(piece, 0, /\b(?:when|while)\s$/i.exec(piece.text.slice(0, word.index))?.index ?? word.index);
  const after = cut(piece, word.index + word[0].length);
  const value = before.text ? before : cut(after, /^[:.]?/.exec(after.text)?.[0].length);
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
  { name: "finesse", help: "How precisely the enchantment is worked. An attack's to-hit value is twice this." },
  { least: 0 },
);

const REDUCING = /\breducing\b/i;

export const DURATION = ratedField(
  {
    name: "duration",
    help: "How long it lasts. Add “reducing”, “autonomous” or “total concentration” where they apply.",
    table: DURATION_TABLE,
    examples: ["reducing"],
  },
  {
    ruleWords: {
      reducing: REDUCING,
      autonomous: /\bautonomous(?:ly)?\b/i,
      "total concentration": /\btotal[\s_-]{1,3}concentration\b/i,
    },
    reducing: REDUCING_DURATION_TABLE,
    measure: secondsIn,
  },
);

export const RANGE = ratedField(
  {
    name: "range",
    help: "How far away the target may be. Add “unseen” if the caster can't see it.",
    table: RANGE_TABLE,
  },
  { ruleWords: { unseen: /\bunseen\b/i }, measure: metresIn },
);

export const AREA = ratedField(
  {
    name: "area",
    synonyms: ["area of effect"],
    help: "The diameter that it covers; a radius is doubled. Add “reducing”, “selective” or “individuals” where they apply.",
    table: AREA_TABLE,
    examples: ["reducing"],
  },
  {
    ruleWords: {
      reducing: REDUCING,
      selective: /\bselective\b/i,
      individuals: /\bindividuals\b/i,
      radius: /-?\b(?:in )?radius\b/i,
      diameter: /-?\b(?:(?:in )?diameter|across|wide)\b/i,
    },
    reducing: REDUCING_AREA_TABLE,
    measure: metresIn,
  },
);

interface Column {
  ruleWords: RuleWords;
  reducing?: Table;
  measure(text: string): number | undefined;
}

/** Duration, range and area: a row, then what the rule words add. */
function ratedField(declaration: Declaration & { table: Table }, column: Column): FieldSpec<Term[]> {
  return {
    ...declaration,
    read(field, reader) {
      const value = singleValue(field, reader);
      if (!value) return undefined;
      const rated = takeApart(value, column.ruleWords);
      const scale: Scale = { name: declaration.name, table: declaration.table, measure: column.measure };
      const bare = loneNumber(rated.words);
      if (
        bare &&
        column.measure === metresIn &&
        (bare.value > 10 || rated.flags.has("radius") || rated.flags.has("diameter"))
      ) {
        const fixes = ["m", "ft"].map((unit) => ({
          title: `Change to ${bare.text} ${unit}`,
          edits: [insert(bare.end, ` ${unit}`)],
          preferred: unit === "m",
        }));
        return unreadable(
          bare,
          `${capitalise(scale.name)} ratings run from 0 to 10. If ${bare.text} is a distance, it needs its unit.`,
          reader,
          fixes,
        );
      }
      // In `7 (1 day, autonomous)` the brackets explain a rating that is already complete.
      if (bare && rated.remarks.some((remark) => rowFor(remark, scale, reader.rules.table(scale.table))))
        rated.flags.clear();
      const terms = ratedTerms(rated, scale, column, field, reader);
      return terms && withOwnRating(rated, terms, scale, field, reader);
    },
  };
}

function ratedTerms(rated: Rated, scale: Scale, column: Column, field: Field, reader: Reader): Term[] | undefined {
  const metres = rated.flags.has("radius") ? column.measure(rated.words.text) : undefined;
  const measured = metres === undefined ? undefined : { ...rated.words, text: `${formatNumber(2 * metres)} m` };
  let base = baseTerm(measured ? { ...rated, words: measured } : rated, scale, field, reader);
  if (!base) return undefined;
  const table = reader.rules.table(scale.table);
  if (rated.flags.has("reducing") && column.reducing) {
    const reducing = reader.rules.table(column.reducing);
    const row = base.row ? reducing.find(base.row.name) : loneNumber(rated.words) && reducing.rows[base.value];
    if (row) base = { ...base, ...rowTerm(reducing, row, `${row.name} reducing`), typed: false };
    else if (!rated.rating)
      return unreadable(
        rated.whole,
        `The rules have no “reducing” rating for ${quote(rated.words.text)}. Put your own in brackets.`,
        reader,
      );
  }
  const terms = [
    base.row
      ? { ...base, label: /^\d/.test(base.label) ? `${scale.name} (${base.label})` : `${base.label} ${scale.name}` }
      : base,
  ];
  for (const row of table.rows.filter(({ name, group }) => group === ADJUSTMENT && rated.flags.has(name))) {
    // Our reading: concentration takes a duration down to 0 and no further.
    const floor = -terms.reduce((subtotal, term) => subtotal + term.value, 0);
    terms.push({ ...rowTerm(table, row), value: Math.max(row.value ?? 0, floor) + 0, field, span: rated.whole });
  }
  return terms;
}

const LASTS_SCALE: Scale = {
  name: "investment",
  table: INVESTMENT_TABLE,
  group: LASTS,
  measure: (text) => secondsIn(text.replace(/^(?:lasts|lasting):?\s*/i, "")),
};
const USES_SCALE: Scale = { name: "uses", table: INVESTMENT_TABLE, group: USES, measure: usesAYear };

/** One term for a bare rating; else how long it lasts, then how often it can be used. */
export const INVESTMENT: FieldSpec<Term[]> = {
  name: "investment",
  invests: true,
  help: "For an item or a trap: how long the investment lasts and how often it works. It adds the average of the two ratings.",
  shape: "list",
  table: INVESTMENT_TABLE,
  read(field, reader) {
    const table = reader.rules.table(INVESTMENT_TABLE);
    const terms = readItems(field, reader, undefined, (item) => {
      const isUses =
        rowFor(phraseOf(item).head, USES_SCALE, table) !== undefined &&
        !rowFor(phraseOf(item).head, LASTS_SCALE, table);
      const isRate = isUses || /\b(?:per|uses?|once)\b|\/\s?[a-z]/i.test(phraseOf(item).head.text);
      const { rating, words } = takeApart(item);
      // A half in brackets can only be the average of both ratings.
      const own = rating && !Number.isInteger(rating.value) && !loneNumber(words) ? words : item;
      return readRating(own, isRate ? USES_SCALE : LASTS_SCALE, field, reader);
    });
    const value = soleValue(field);
    if (!terms || isNone(value.text)) return terms;
    const [first, second, third] = terms;
    if (first && !second && !first.row) return terms;
    if (first && second && !third && !(first.row?.group && first.row.group === second.row?.group)) {
      const rated = takeApart(value);
      if (!rated.rating || Number.isInteger(rated.rating.value)) return terms;
      const average = { ...first, label: "investment", value: (first.value + second.value) / 2 };
      return withOwnRating(rated, [average], LASTS_SCALE, field, reader);
    }
    const fixes =
      !second && first?.row?.group === LASTS ? [{ title: "Add “once”", edits: [insert(value.end, ", once")] }] : [];
    return unreadable(
      value,
      "Investment needs how long it lasts and how often it works, such as “1 year, 10 per day”.",
      reader,
      fixes,
    );
  },
};

/** `10 per day`, `twice a week`, `3/day` */
function usesAYear(text: string): number | undefined {
  const rate = excerpt(
    text
      .replace(/^uses:?\s*/i, "")
      .replace(/^once\b/i, "1")
      .replace(/^twice\b/i, "2")
      .replace("/", " per "),
  );
  const uses = numberAt(rate);
  const period = /^(?:(?:x|uses?|times?|charges?) )?(?:(?:per|an?|each|every) (.+)|(daily))$/.exec(
    fold(rate.text.slice(uses?.end)),
  );
  const seconds = period ? secondsIn(period[1] ?? "day") : undefined;
  return uses && seconds ? uses.value * (YEAR / seconds) : undefined;
}
