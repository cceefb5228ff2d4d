import type { Excerpt, Span } from "../../text/span";
import type { Block, Field, FoeDetails } from "../block";

const ENCOUNTER = "encounter";

/** Words beside a foe that may name another. */
export interface Mention {
  /** A name may open these, or follow their first. */
  words: string;
  /** With no determiner, the first is no adjective. */
  isBare: boolean;
  /** "Another ghoul" is none of those that were counted. */
  isFurther: boolean;
}

export interface FoeWords extends FoeDetails {
  mentions?: readonly Mention[];
  /** Its list opens with a plus sign, so a roster adds it to the usual foes. */
  isAdded?: boolean;
  /** In a sentence: what follows its words, such as "and", would go on with its list. */
  isListedOn?: boolean;
}

/** Spelt out, so that every foe has one shape. */
export function foeWords(own: FoeWords, shared: FoeWords = own): FoeWords {
  return {
    otherNames: own.otherNames,
    remark: own.remark,
    mentions: own.mentions,
    isChoice: own.isChoice,
    run: own.run,
    hasMoreSaid: own.hasMoreSaid,
    isListedOn: own.isListedOn,
    isAlly: shared.isAlly ?? own.isAlly,
    isAdded: shared.isAdded,
    isOne: shared.isOne,
    xp: shared.xp,
    hitPoints: shared.hitPoints,
    armour: shared.armour,
    wave: shared.wave,
    roster: shared.roster,
  };
}

/** One that no fence or code marks is a guess, until the campaign knows one of its foes. */
export function encounterBlock(
  span: Span,
  head: Span,
  name: Excerpt | undefined,
  fields: Field[],
  details: Partial<Block>,
): Block {
  return {
    noun: ENCOUNTER,
    name,
    start: span.start,
    end: span.end,
    head: { start: head.start, end: head.end },
    fenced: false,
    isQuiet: true,
    isBookLayout: true,
    fields: fields.toSorted((a, b) => a.value.start - b.value.start),
    unread: [],
    layout: { form: "inline", after: span.end, model: undefined },
    ...details,
  };
}
