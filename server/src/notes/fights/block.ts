import type { Excerpt, Span } from "../../text/span";
import type { Block, Field, FoeDetails } from "../block";

const ENCOUNTER = "encounter";

/** Spelt out, so that every foe has one shape. */
export function foeWords(own: FoeDetails, shared: FoeDetails = own): FoeDetails {
  return {
    otherNames: own.otherNames,
    remark: own.remark,
    mentions: own.mentions,
    isChoice: own.isChoice,
    run: own.run,
    hasMoreSaid: own.hasMoreSaid,
    isAmongTotals: own.isAmongTotals,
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
