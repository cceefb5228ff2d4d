// The little English that reading needs, whatever the game. A pattern may use any of these classes.

export const ENGLISH = {
  determiner: "a an the this that these those its his her their my your our each every any another some",
  indefinite: "a an another any some",
  pronoun: `it them itself he she they we you i him me us hes shes hed theyd theyre theyll youre youll its thats theres there anyone anybody someone everyone everybody
    anything something one who what`,
  /** These stand for the thing that is being spoken of. */
  it: "it its them this itself",
  they: "they their",
  be: "is are was were be been being its thats becomes stays remains comes-to came-to comes-out works-out",
  have: "has have had having",
  modal: "will would can could should must may might shall does do did",
  preposition: `of to at in on for by from with as into onto upon via per out up down off over under during through
    before after until till against vs versus while whilst when once`,
  /** Nouns that say when, and so name no other thing. */
  moment: "moment instant act time",
  /** These say when. */
  when: "while whilst when once as during at on upon in for over throughout",
  adverb:
    "just only still even also exactly about around merely now then always already therefore thus again both either alone",
  /** These may stand between a word and its number, and change nothing. */
  link: `is are was were be been being its thats becomes stays remains of at to a an the it just only still also exactly
    now then therefore thus will would must has have comes-to came-to comes-out works-out stands sits set rises drops
        that-is that-is-to-say i-e namely rated value score number figure : = - ≈ ~`,
  need: "need needs needed needing take takes taking require requires required requiring wants calls-for",
  against: "against vs versus",
  /** These end what is said of one number, and start what is said of the next. */
  joint: "and but so or which whereas yet because though although hence giving leaving making meaning plus",
  least: "at-least at-the-least minimum min least lowest weakest threshold ≥",
  orMore:
    "or-more or-higher or-better or-above or-greater or-over or-stronger or-up and-up and-above and-over upwards and-no-less",
  above:
    "greater-than more-than higher-than stronger-than better-than above over exceed exceeds exceeding beat beats >",
  below: "less-than lower-than weaker-than under below short-of <",
  orLess: "or-less or-lower or-below or-under or-weaker and-below and-under",
  negation: `not no never nothing none nobody neither nor without wont cant cannot doesnt dont isnt wasnt didnt wouldnt
    couldnt too fail fails failed miss misses missed`,
  /** A sentence with one of these may speak of what is not so. */
  hedge: "if instead otherwise originally previously formerly used-to rather-than same",
  /** These tell of what happened, or of what the writer did. */
  past: "was were had",
  /** These lead from working to what it comes to. */
  yields: "= so gives giving makes making leaves leaving get comes-to came-to",
  /** These liken one number to another. */
  likeness: "same equal identical than",
  /** After a speaker, these tell of a sum that is being done now. */
  reckons: "make make-it make-that get call add",
  /** After a number that is told as past, these give the one in its place. */
  revises: "make-it make-that made-it",
  speaker: "i we ive id",
  /** After a number, these say that it measures something. */
  unit: `m cm mm km kg g lb lbs ft foot feet inch inches metre metres meter meters yd yds yard yards mile miles league
    leagues pace paces sec secs second seconds mins minute minutes hr hrs hour hours day days night nights week weeks month
    months year years century centuries round rounds turn turns times gp sp cp xp hp gold silver people men damage dmg
    oclock am pm '`,
  /** Just before a number, these say that it names something. */
  counter: `room page pp pg p chapter section table row floor day night week year age aged session part act scene step no
    entry level lvl tier round turn cell area version draft # §`,
  /** These have numbers of their own, which are no part of a trap's or a spell's. */
  owner: `price cost costs worth gold gp weight bulk level tier rank charges uses count quantity hp hit-points health ac
    armour armor hardness xp cr initiative speed width height depth length damage attack reward lock locks unlock pick
    picking disarm disarming defuse disable dispel climb climbing jump swim escape break save dodge resist reset talent`,
} as const;

export type EnglishClass = keyof typeof ENGLISH;

/** As a group for a pattern, which is run on folded text. */
export function anyWordOf(...classes: EnglishClass[]): string {
  const words = classes.flatMap((name) => ENGLISH[name].split(/\s+/));
  return `(?:${words.join("|").replaceAll("-", " ")})`;
}
