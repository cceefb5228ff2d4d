// The little English that reading numbers needs, whatever the game.

function words(list: string): ReadonlySet<string> {
  return new Set(list.trim().split(/\s+/));
}

/** These keep no word from its number, and are no noun after one. */
export const FILLER =
  words(`a an the of to at in on for by from with as is are was were be been being it its itself this
  that these those there theres his her hers their my your our he she they we you i him them me us hes shes thats has have
  had having will would can could should must may might shall does do did wont cant cannot not no just only still even also
  too very quite exactly about around mere merely full flat good all any each both either or and but so if when while
  whilst once until unless before after during than then which who what where here now again out up down off over under
  above below into onto upon because since though although thanks due per via needs need needed takes take requires
  required makes make made gives give gave given means mean puts put leaves left gets got comes came works sits stands goes went
  keeps holds applies versus vs against more better higher greater stronger less lower least minimum min set rated rating
  value score number anyone anything nothing alone throughout otherwise instead respectively`);

/** These end what is said of one number, and start what is said of the next. */
export const JOINTS = words(`and but so which then whereas yet less giving leaving making meaning hence therefore thus
  because though although with or`);

/** These tie the words that follow them to the number before. */
export const PREPOSITIONS = words("for to when while on at as in if once during from");

/** After a number, these say that it measures something else. */
export const UNITS =
  words(`m cm mm km kg g lb lbs ft foot feet inch inches metre metres meter meters yd yds yard yards mile
  miles league leagues pace paces sec secs second seconds mins minute minutes hr hrs hour hours day days night nights week
  weeks month months year years century centuries round rounds turn turns times gp sp cp xp hp gold silver people men
  creatures characters guards  damage dmg oclock am pm per percent`);

/** Before a number, these say that it names or counts something else. */
export const COUNTERS =
  words(`room page pp chapter section table figure row floor day night week year age aged session part
  act scene step number no item entry door level lvl tier round turn cell area version`);

/** Near a number, these say that it is for some other test or tally. */
export const OTHER_BUSINESS =
  words(`disarm disarming defuse disable dispel climb climbing jump swim lockpick picking force
  escape save avoid dodge resist resisting reset repair talent`);

/** The same, but only right beside it. */
export const TALLIES = words("damage attack passive price cost costs weight weighs hp xp charges uses bonus");

/** The same, but only in a label. */
const OTHER_LABELS = words("lock pick open break trigger craft damage attack passive");

/** `disarm difficulty` holds a field's word, but is plainly about something else. */
export function labelsOtherBusiness(key: string): boolean {
  return key.split(" ").some((word) => OTHER_BUSINESS.has(word) || OTHER_LABELS.has(word));
}

// As pieces of a pattern.
export const MORE_THAN = String.raw`(?:greater|more|higher|stronger|better) than|above|over|exceed\w*|beat\w*`;
export const MORE = "more|higher|better|above|greater|over|up|stronger";
export const LESS = "less|lower|below|under|weaker";

export const NEGATIONS =
  words(`not no never wont cant cannot doesnt dont isnt wasnt didnt wouldnt couldnt nothing without
  fail fails failed miss misses missed useless insufficient`);
