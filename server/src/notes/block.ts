import { BLOCK_SCALAR } from "../syntax/patterns";
import { LIMITS } from "../text/limits";
import { type Excerpt, type Span, touches } from "../text/span";
import type { Certainty } from "./certainty";
import type { LabelPrefilter } from "./label-prefilter";
import type { Kind, Nouns } from "./nouns";

/** One spell, trap or character, in whatever form it was typed. Plain data. */
export interface Block extends Span {
  /** Absent where nothing but the fields says what this is. */
  noun: string | undefined;
  name: Excerpt | undefined;
  /** The text that stands for the whole block: its first line, title or name cell. */
  head: Span;
  fenced: boolean;
  /** It was not written for Wardwright, so only a wrong number is worth a finding. */
  isQuiet?: true;
  /** It is in a fence that is none of ours, so only the writer's own rules can make it a block. */
  isInOtherFence?: true;
  /** For a creature that is not in its note: the other names that the note gave it. */
  aliases?: readonly string[];
  /** It is in one of its game's own layouts, and takes no fields of ours. */
  isBookLayout?: true;
  /** Only a guess makes it a block, so it has no figures to show. */
  isGuess?: true;
  /** It is no thing of its own. It only speaks of the block that its link names, or of people who come upon one. */
  isMention?: true;
  /** A character whom the writer has taken out of reading. The readers' edition still leaves them out. */
  isDismissed?: true;
  fields: Field[];
  /** Other inputs that its text gives. */
  rivals?: readonly Rival[];
  /** The other numbers of its text that have no other owner. Any may be an input that went unread. */
  strays?: readonly number[];
  /** Its text has words that add to a sum, and that were not read. */
  hasLooseTerms?: boolean;
  unread: Unread[];
  layout: Layout;
}

/** Inputs to put in the place of a block's own. */
export interface Rival {
  inputs: readonly { key: string; text: string }[];
  /** They are a variant's or a revision's, and not those of the thing beside it. */
  isOwn: boolean;
}

/** The start of a line that was too long to read, or else the first of too many. */
export interface Unread extends Span {
  isLong: boolean;
}

export function unreadLine({ text, start }: Excerpt): Unread {
  return { start, end: start + Math.min(text.length, 40), isLong: text.length > LIMITS.lineCharacters };
}

export interface Field {
  /** Empty for a line of a fence that has no label. */
  label: Excerpt;
  /** The folded label. */
  key: string;
  /** As typed. An empty value spans the place where one would go. */
  value: Excerpt;
  /** The items or further lines under the label, each with what to delete to remove it. */
  lines: { value: Excerpt; line: Span }[];
  /** What to delete to remove the field, where that can be done cleanly. */
  removal?: Span;
  /** The label that it stands under or within, as a degree may under `concealment`. */
  header?: Excerpt;
  /** Words of the writer's own that it stands under or among, and that may make it another thing's or change its value. */
  beside?: OwnWordsBeside;
  /** Alone on its line with neither colon nor bold, so it may be a sentence after all. */
  loose?: boolean;
  /** An empty cell of a table with a row for each block, which says nothing. */
  vacant?: boolean;
  /** Nothing follows its label but a passage, so it may be that passage's heading. */
  headsPassage?: boolean;
  /** A dash joins it to its label, as in `margin – 25`, and may have been meant for a minus. */
  followsDash?: boolean;
  /** In an encounter: its value is a foe's name, its label their count, and its removal all the words for them. */
  foe?: FoeDetails;
  /** It only carries text for its game's sums. Its value starts where that text does, and has no length. */
  isUnseen?: true;
  /** It was read from the writer's own words. Its key is the field that they mean, and its value as that would have it. */
  ownWords?: OwnWordsReading;
}

export interface OwnWordsBeside {
  words: string;
  /** How sure the field's reading is, unless more of its sum stands beside the same words. */
  certainty: Certainty;
}

export interface FoeDetails {
  /** Those that its link gives, or the one whose numbers it uses. They are tried before its own. */
  otherNames?: readonly string[];
  /** What stands in brackets beside it, which may give its rating. */
  remark?: string;
  xp?: number;
  hitPoints?: number;
  armour?: number;
  isAlly?: boolean;
  /** Its words offer a choice, so there is no telling how many there are. */
  isChoice?: boolean;
  /** With no count, it is one, even if its name looks like a plural. */
  isOne?: boolean;
  /** In a sentence, its name may run on into other words, and it is a foe only if it is known or is listed with one that is. */
  run?: number;
  /** Its line has other numbers, which may be of more foes. */
  hasMoreSaid?: boolean;
  /** Its paragraph states several totals, and there is no telling which is its own. */
  isAmongTotals?: boolean;
  mentions?: readonly Mention[];
  /** Its list opens with a plus sign, so a roster adds it to the usual foes. */
  isAdded?: boolean;
  /** In a sentence: what follows its words, such as "and", would go on with its list. */
  isListedOn?: boolean;
  wave?: string;
  /** The sizes of party that it is for. */
  roster?: readonly [least: number, most: number];
}

/** Words beside a foe that may name another. */
export interface Mention {
  /** A name may open these, or follow their first. */
  words: string;
  /** With no determiner, the first is no adjective. */
  isBare: boolean;
  /** "Another ghoul" is none of those that were counted. */
  isFurther: boolean;
  /** They have a capital in the middle of a sentence, so they may be someone who has no stat block. */
  isProper: boolean;
}

/** What a threshold's number is, where it is not the threshold itself: "above 5" or "9 finds it". */
export type Bound = "above" | "below" | "enough";

export interface OwnWordsReading {
  /** A `rival` gives an input once more. It is in no sum, and nor is an `unknown` number. A `score` is in one person's. */
  role: "input" | "figure" | "score" | "rival" | "unknown";
  /** For one person's figure: each set of their scores that it may be worked from, the likeliest first. */
  scores?: readonly Rival["inputs"][];
  inSentence: boolean;
  bound: Bound | undefined;
  certainty: Certainty;
  /** For the result of a written sum: how many numbers its working has. */
  operands?: number;
  /** The keys of other figures that it may state. A guess has no key of its own, and its likeliest comes first here. */
  or: readonly string[];
  /** For an input: its sentence only supposes it, or tells of the past. */
  isSupposed?: boolean;
  /** For a term of a sum: it may not belong there at all, or its sign was not typed. */
  doubt?: "presence" | "sign";
}

/** Where and how another field would be written. `model` is a field whose style to copy. */
export type Layout =
  | { form: "lines" | "inline" | "cells"; after: number; model: Field | undefined }
  | { form: "row"; row: Span; table: Span };

/** `phrases` is a list in the writer's own words, and `text` is free: neither is searched for further labels. */
export type Shape = "value" | "list" | "phrases" | "text";

/** All that reading needs to know of the games. */
export interface Vocabulary {
  /** Undefined for a label that no game reads. */
  shapeOf(key: string): Shape | undefined;
  /** Whether some label starts with this folded word. */
  opensLabel(word: string): boolean;
  /** Whether the text starts with one of the words that this label takes. */
  opensValue(key: string, text: string): boolean;
  /** Whether the text starts with a number, or with a word that goes before one. */
  opensNumber(text: string): boolean;
  nouns: Nouns;
  /** Is found in any stretch of text that holds an unfenced block of a game that needs no title. */
  prefilter: LabelPrefilter;
  /** The same for the games that do need one, where a title or a `system` field may be there too. */
  titledPrefilter: LabelPrefilter | undefined;
  /** The nouns that bring in a game which is not among these. */
  otherNouns: Nouns | undefined;
  /** With the words of the game that a noun belongs to, or that a `system` field names. */
  widenedBy(name: string): Vocabulary;
  /** The writer has rules of their own, whose fields may stand in any fence, or in a row with only spaces between. */
  hasWritersRules: boolean;
  /** A global pattern, found near any number that is read from a writer's own words. */
  sentencePrefilter: RegExp;
}

/** A mention, or a spell or a creature in its game's own layout, gets no hint, and nothing more in the preview or in print. */
export function isLeftAsItIs({ isBookLayout, isMention, kind }: Block & { kind: Kind }): boolean {
  return isMention ?? (isBookLayout === true && kind !== "trap" && kind !== "encounter");
}

/** Where its first value stands, since its title may be far above. */
export function startOfFields({ fields, start }: Block): number {
  return fields[0]?.value.start ?? start;
}

export function lacksColon({ label, value }: Field): boolean {
  return value.start - label.end === 1;
}

/** From the label to the end of the value's last line. */
export function spanOf(field: Field): Span {
  return {
    start: Math.min(field.label.start, field.value.start),
    end: field.lines.at(-1)?.value.end ?? Math.max(field.label.end, field.value.end),
  };
}

/** The field at an offset, and the text that stands for it there. */
export function fieldAt(block: Block, offset: number): { field: Field; span: Span } | undefined {
  const found = block.fields
    .filter(({ isUnseen }) => !isUnseen)
    .map((field) => ({
      field,
      span:
        block.layout.form === "row" || (field.ownWords && !block.isBookLayout)
          ? field.value
          : field.header && touches(field.header, offset)
            ? field.header
            : spanOf(field),
    }))
    .filter(({ span }) => touches(span, offset));
  // The degrees in `concealment: 3 (dormant 5, manifest 1)` are fields within a field.
  return found.sort((a, b) => a.span.end - a.span.start - (b.span.end - b.span.start))[0];
}

/** The value with its further lines, for showing. */
export function textOf(field: Field): string {
  return [field.value, ...field.lines.map(({ value }) => value)]
    .map(({ text }) => text.trim())
    .filter((text) => text !== "" && !BLOCK_SCALAR.test(text))
    .join("\n");
}
