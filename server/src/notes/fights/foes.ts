// The foes in some words: how many, of what, and with what remark.

import { blankMarkup } from "../../syntax/inline";
import { linksIn, wikiLinkIn } from "../../syntax/links";
import { cut, excerpt, type Excerpt, matchesIn, touches } from "../../text/span";
import type { Field, FoeDetails } from "../block";
import { NUMBER_WORDS } from "../numbers";
import { phraseOf, split } from "../values";
import { foeWords } from "./block";
import { addMentions } from "./mentions";

const FOE = "foe";

type FoeField = Field & { foe: FoeDetails };

const WORDS = [...NUMBER_WORDS].join("|");
const NUMBER = String.raw`(?:\d{1,12}|(?:${WORDS})(?:-(?:${WORDS}))?)`;
const DICE = String.raw`\d{0,4}d\d{1,4}(?: ?[-+] ?\d{1,3}(?![\dd]))?`;
/** `3`, `three`, `2-4`, `2 or 3`, `1d4 + 1`, `a pair of` or `a` */
export const COUNT = String.raw`(?:${DICE}|${NUMBER}(?:(?: ?- ?| to | or )${NUMBER})?|an? (?:pair|couple|trio) of|an? dozen|half a dozen|an?(?: single| lone)?)`;
const COUNT_FIRST = new RegExp(String.raw`^(${COUNT})(?: *[×x:](?=\s)|×| ?:|(?=\s))\s*`, "di");
/** The `x3` or `(3)` after a name. */
const COUNT_LAST = new RegExp(
  String.raw`\s(?:[×x] ?(${DICE}|\d{1,12})|\( ?[×x]? ?(${DICE}|\d{1,12}) ?\))(?=\s*(?:\(|$))`,
  "di",
);
const BETWEEN_FOES = /[,;]|(?<=\s)(?:and|plus|&)(?=\s)|(?<!d\d{1,4} ?)\+/iy;
/** What follows one of these is description. */
const END_OF_NAME = /\s-\s|(?<=\p{L})-\s|(?<=[\p{L})]\s*)[:.!](?:\s|$)/u;
const USES_OTHER =
  /^(?:use|uses|using|as) (?:the |an? )?(.{2,60}?)(?: stat(?:s|istics| ?blocks?))?$|^(.{2,60}?) stat(?:s|istics| ?block)$/i;
const FRIEND = /^(?:ally|allies|allied|friend|friendly)$/i;
const MOST_IN_NAME = 80;
const JUST_ONE = /^(?:|1|one|an?)$/i;
/** The `a` of `Gruk (an orc)` or `Gruk: an orc`, which only says what that one is. */
const APPOSITION = /(?<=^\s*[-:(]\s*)(?:an?|the)\s/i;

/** As a reader sees it, but with a link's commas and brackets kept from parting it. */
function shownOf(typed: Excerpt, links: readonly Excerpt[]): { plain: Excerpt; masked: Excerpt } {
  const plain = blankMarkup(typed.text);
  const masked = links.reduce((text, { start, end }) => {
    const [from, to] = [start - typed.start, end - typed.start];
    return (
      text.slice(0, from) +
      text.slice(from, to).replace(/\S(?:.*\S)?/, (words) => "w".repeat(words.length)) +
      text.slice(to)
    );
  }, plain);
  return { plain: excerpt(plain, typed.start), masked: excerpt(masked, typed.start) };
}

/** A line or a cell that lists foes. `shared` holds for them all. */
export function foesIn(typed: Excerpt, shared: FoeDetails = {}): FoeField[] {
  const links = linksIn(typed);
  const { plain, masked } = shownOf(typed, links);
  const bare = phraseOf(masked).head;
  const end = END_OF_NAME.exec(bare.text.replace(COUNT_FIRST, (count) => " ".repeat(count.length)))?.index;
  const listed = cut(masked, 0, end === undefined ? undefined : bare.start - masked.start + end);
  const foes = split(listed, BETWEEN_FOES).flatMap((piece) => foeIn(piece, plain, links, shared) ?? []);
  if (/^\s*\+/.test(masked.text)) for (const { foe } of foes) foe.isAdded = true;
  describe(foes.at(-1), plain.text.slice(listed.end - plain.start));
  return foes;
}

/** A foe's label is its count. */
export function hasCount({ label }: Field): boolean {
  return label.text !== "";
}

/** Keeps the words of a foe's remark or description that may name another. */
export function describe(field: Field | undefined, text: string): void {
  if (field) addMentions(field.foe, JUST_ONE.test(field.label.text) ? text.replace(APPOSITION, "") : text);
}

/** Some words that are one foe, whatever commas they have. */
export function soleFoeIn(typed: Excerpt, shared: FoeDetails): FoeField | undefined {
  const links = linksIn(typed);
  const { plain, masked } = shownOf(typed, links);
  return foeIn(cut(masked), plain, links, shared);
}

function foeIn(piece: Excerpt, plain: Excerpt, links: readonly Excerpt[], shared: FoeDetails): FoeField | undefined {
  const shown = ({ start, end }: Excerpt): Excerpt => cut(plain, start - plain.start, end - plain.start);
  const first = COUNT_FIRST.exec(piece.text);
  const last = first ? null : COUNT_LAST.exec(piece.text);
  const place = (first ?? last)?.indices?.slice(1).find(Boolean);
  const rest = cut(piece, first?.[0].length, last?.index);
  const name = shown(cut(rest, 0, rest.text.search(/[([]|$/)));
  if (!/\p{L}/u.test(name.text) || name.text.length > MOST_IN_NAME) return undefined;
  const remarks = phraseOf(piece).asides.map((aside) => shown(aside).text.replace(/\s+/g, " "));
  const link = links.find((each) => touches(each, name));
  const used = remarks.map((remark) => USES_OTHER.exec(remark)?.slice(1).find(Boolean));
  const foe = foeWords(
    {
      otherNames: [...used.filter((other) => other !== undefined), ...namesInLink(link)],
      remark: [...remarks, shared.remark].filter(Boolean).join(", "),
      isAlly: remarks.some(isFriend),
      isChoice: /\s(?:or|per)\s/i.test(phraseOf(rest).head.text),
    },
    shared,
  );
  const around = link ?? piece;
  const whole = { start: Math.min(piece.start, around.start), end: Math.max(piece.end, around.end) };
  const label = place ? cut(piece, ...place) : excerpt("", whole.start);
  const field = { key: FOE, label, value: name, lines: [], removal: whole, foe };
  for (const [index, remark] of remarks.entries()) if (!used[index]) describe(field, `(${remark})`);
  return field;
}

function namesInLink(link: Excerpt | undefined): string[] {
  const wiki = link && wikiLinkIn(link);
  const file = link && !wiki ? /([^/(]+)\.md/i.exec(link.text)?.[1]?.replaceAll("%20", " ") : undefined;
  return [wiki?.heading?.text, wiki?.file.text, file].filter((name): name is string => Boolean(name));
}

export function isFriend(word: string): boolean {
  return FRIEND.test(word);
}

const IN_SENTENCE = new RegExp(
  String.raw`(?<![\p{L}\d,.-])(${COUNT})\s+((?:(?!(?:and|plus|with|${COUNT})\s)\p{L}[\p{L}'-]{0,30}\s*){1,5})(?:\(([^()]{1,80})\))?`,
  "dgiu",
);
const JOINED = String.raw`,?\s*(?:and|plus|with|\+|&|\p{L}+ed\s+by)`;
const LISTED_WITH = new RegExp(String.raw`^\s*(?:,|${JOINED})?\s*$`, "iu");
const LISTED_ON = new RegExp(String.raw`^\s*${JOINED}\s`, "iu");
const LIST_REACH = 40;
/** Whether words stand before a sentence's first count, past any label. They may bring in another foe, or tell of a change to some other fight. */
function hasOpening(before: string): boolean {
  return /\p{L}/u.test(before.slice(before.lastIndexOf(":") + 1));
}

/** Whether the words between two foes only join them. */
export function onlyJoins(words: string): boolean {
  return LISTED_WITH.test(words);
}

/** Each count in a sentence, with the words after it. The campaign's names then say which are foes. */
export function foesInSentence(plain: Excerpt): FoeField[] {
  const { text } = plain;
  let [run, end] = [0, 0];
  return matchesIn(text, IN_SENTENCE).map(({ 0: whole, 3: remark, index, indices }) => {
    const [label, value] = [1, 2].map((group) => cut(plain, ...(indices?.[group] ?? []))) as [Excerpt, Excerpt];
    if (!onlyJoins(text.slice(end, index))) run++;
    const hasMoreSaid = end === 0 && hasOpening(text.slice(0, index));
    end = index + whole.length;
    const isListedOn = LISTED_ON.test(text.slice(end, end + LIST_REACH));
    const foe = foeWords({ remark, run, hasMoreSaid, isListedOn, isChoice: /\bor\s*$/i.test(value.text) });
    const removal = { start: label.start, end: cut(plain, index, end).end };
    return { key: FOE, label, value, lines: [], removal, foe };
  });
}
