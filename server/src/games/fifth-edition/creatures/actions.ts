// A creature's traits and actions, from its plain lines.

import { capitalise } from "../../../text/words";
import { averageDealtIn } from "../damage";

export type Listing = "traits" | "actions" | "bonus actions" | "reactions" | "legendary actions" | "other";

export interface Deed {
  listing: Listing;
  name: string;
  /** With its spaces closed up. */
  text: string;
  /** To one target. */
  damage: number;
  attack: number | undefined;
  dc: number | undefined;
  isArea: boolean;
  /** It recharges, or has so many uses. */
  isLimited: boolean;
}

/** Fantasy Statblocks' `actions+` adds to another creature's list, and `actions-` takes from it. */
const HEADING =
  /^(?:(?:special )?(traits)|(actions|attacks)|((?:bonus|legendary|lair|mythic|villain)[ _]?actions)|(reactions)|regional[ _]effects|description|lore|tactics)([+-]?) ?:?$/i;
/** `Bite.`, `Fire Breath (Recharge 5-6):`, `name: Bite` or `[Bite,` */
const NAME =
  /^(?:name ?: ?'?([^\n]{1,80}?)'?$|\[? ?'?([A-ZÀ-Þ][\wÀ-ſ'-]{0,30}(?: [\wÀ-ſ'-]{1,30}){0,5}(?: ?\([^()]{1,60}\))?)'? ?(?:[.:!](?= |$)|,(?<=^\[.*)|(?= (?:Melee|Ranged) (?:Weapon|Spell|Attack))))/;
/** `bite. Melee…`. Only where a sentence has just ended is that no line of the action above. */
const NAME_IN_LOWER_CASE = /^[a-zà-ÿ][^.:]{0,120}\. \S/;
const ENDS_SENTENCE = /(?<!\bft)[.!]$/i;
/** What may start a line within an action. */
const NO_NAME =
  /^(?:hit|miss|(?:first |second )?failure|success|trigger|response|at will|cantrips?|the|it|if|on|each|an?|melee|ranged)\b|saving throw/i;
const ATTACK = /([+-] ?\d\d?) to hit|attack(?: roll)? ?: ?([+-] ?\d\d?)/i;
const SAVE_DC = /(?<!escape )\bDC (\d\d?)/i;
const AREA =
  /\b(?:each|every|all|any) (?:[\w-]+ ){0,2}(?:creatures?|enem(?:y|ies)|targets?)\b|\b(?:cone|sphere|cube|emanation)\b/i;
const LIMITED = /recharge|\/ ?(?:day|(?:short|long) rest)|per day/i;
const MOST_CHOICES = 3;

interface Listed {
  deeds: Deed[];
  /** Those that replace a parent's, and the names that are taken out of one. */
  replaced: Set<Listing>;
  removed: string[];
}

/** `bodies` are a creature's own text, and then that of each that it is based on. */
export function deedsIn(bodies: readonly string[]): Deed[] {
  return bodies.reduceRight((inherited: Deed[], body) => {
    const { deeds, replaced, removed } = listedIn(body);
    const gone = [...removed, ...deeds.map(({ name }) => name)];
    return [...inherited.filter(({ listing, name }) => !replaced.has(listing) && !gone.includes(name)), ...deeds];
  }, []);
}

interface ListedAction {
  listing: Listing;
  sign: string;
  title: string;
  text: string;
}

/** `above` is the last line of the entry that is open. */
function entryOn(line: string, above: string | undefined): Pick<ListedAction, "title" | "text"> | undefined {
  const isLowerCase = NAME_IN_LOWER_CASE.test(line) && (above === undefined || ENDS_SENTENCE.test(above));
  const [whole = "", ofSetting, ofLine = ""] = NAME.exec(isLowerCase ? capitalise(line) : line) ?? [];
  const title = ofSetting ?? (NO_NAME.test(ofLine) ? "" : ofLine);
  return title ? { title, text: line.slice(whole.length) } : undefined;
}

function entriesIn(body: string): { entries: ListedAction[]; replaced: Set<Listing> } {
  const entries: ListedAction[] = [];
  const replaced = new Set<Listing>();
  let [listing, sign]: [Listing, string] = ["traits", ""];
  let above: string | undefined;
  for (const line of body
    .replace(/[^\S\n]{2,}/g, " ")
    .split("\n")
    .map((each) => each.trim())) {
    const heading = line.length < 30 ? HEADING.exec(line) : null;
    const entry = heading ? undefined : entryOn(line, above);
    if (heading) [listing, sign, above] = [listingOf(heading), heading[5] ?? "", undefined];
    else if (entry) entries.push({ listing, sign, title: entry.title, text: entry.text });
    else if (above) (entries.at(-1) as { text: string }).text += ` ${line}`;
    if (heading && !sign) replaced.add(listing);
    if (entry || above) above = line || above;
  }
  return { entries, replaced };
}

function listedIn(body: string): Listed {
  const { entries, replaced } = entriesIn(body);
  // With no heading of actions, they stand among the traits.
  const hasActions = entries.some((each) => each.listing === "actions");
  const deeds = entries.map(({ listing: own, title, text }) =>
    deedOf(own === "traits" && !hasActions ? "actions" : own, title, text),
  );
  // Those that follow "it uses one of the following" share that action's uses.
  let opens: number | undefined;
  for (const [index, deed] of deeds.entries()) {
    const choice = opens !== undefined && index - opens <= MOST_CHOICES ? deeds[opens] : undefined;
    deed.isLimited ||= choice?.isLimited === true && choice.listing === deed.listing && deed.attack === undefined;
    if (/of the following/i.test(deed.text)) opens = index;
  }
  const isRemoved = (_: Deed, index: number): boolean => entries[index]?.sign === "-";
  return {
    deeds: deeds.filter((deed, index) => !isRemoved(deed, index)),
    replaced,
    removed: deeds.filter(isRemoved).map(({ name }) => name),
  };
}

function listingOf([, traits, actions, special = "", reactions]: RegExpExecArray): Listing {
  const word = /^(?:bonus|legendary)/i.exec(special)?.[0].toLowerCase();
  return traits
    ? "traits"
    : actions
      ? "actions"
      : reactions
        ? "reactions"
        : word
          ? (`${word} actions` as Listing)
          : "other";
}

function deedOf(listing: Listing, title: string, text: string): Deed {
  const name = title.replace(/ ?\(.*/, "").trim();
  const isUsed = listing !== "other" && listing !== "traits" && listing !== "reactions";
  const hit = isUsed ? ATTACK.exec(text) : null;
  const damage = isUsed ? damageOf(text) : 0;
  const dc = damage > 0 ? SAVE_DC.exec(text)?.[1] : undefined;
  return {
    listing,
    name,
    text: `${title}. ${text}`,
    damage,
    attack: hit ? Number((hit[1] ?? hit[2])?.replace(" ", "")) : undefined,
    dc: dc === undefined ? undefined : Number(dc),
    isArea: damage > 0 && !hit && AREA.test(text),
    isLimited: LIMITED.test(title),
  };
}

/** What is dealt at once. Any more, as on a later turn, is left out. */
function damageOf(text: string): number {
  const flat = /\bHit ?: ?(\d{1,3}) (?:[a-z]+ )?damage/i.exec(text)?.[1];
  return averageDealtIn(text) + Number(flat ?? 0);
}
