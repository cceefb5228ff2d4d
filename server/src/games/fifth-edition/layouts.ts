import type { LayoutMatch, Layouts } from "../../model/layouts";
import type { SectionText } from "../../notes/section-text";
import { ANY_TAG, EMPHASIS, STRESS } from "../../syntax/patterns";
import { FENCE_START, LINE_END, LINE_START } from "../../syntax/prefilters";
import { STAT_BLOCK_KEYS } from "./creatures/keys";
import { readCreatures } from "./creatures/read";
import { readSpells } from "./spells";
import { SCHOOLS } from "./tables";
import { TRAP_PROSE, TRAP_WORDS } from "./trap-prose";

/** `**Armor Class** 15` or `ac: 15` */
const ARMOUR_CLASS = String.raw`(?:armou?r[ _]?class|\bac(?![a-z]))(?<=${LINE_START}(?:armou?r[ _]?class|ac))[^a-z\d]{0,24}(?:\d|${ANY_TAG}|!!int)`;
/** `3rd-level evocation`, `Level 3 Evocation` or `Evocation cantrip` */
const SPELL_SUBTITLE = String.raw`(?:${SCHOOLS})(?:(?<=${LINE_START}(?:\d\w\w[- ]level|level \d|cantrip)[,${STRESS} ]{1,5}(?:${SCHOOLS}))|(?<=${LINE_START}(?:${SCHOOLS}))[,${STRESS} ]{1,5}cantrip)`;
/** `*Mechanical trap*` or `Deadly Trap (Levels 1–4)` */
const TRAP_SUBTITLE = String.raw`(?:trap|hazard)(?<=${LINE_START}(?:mechanical|magic(?:al)?|simple|complex|deadly|nuisance|bane) \w{4,6})(?: ?\(|${LINE_END})`;
/** Such a fence may have no armour class of its own. */
const HEIR = String.raw`(?:monster|extends):(?<=${FENCE_START}statblock[^]{1,2000})`;
const OPENING = `${ARMOUR_CLASS}|${HEIR}|${SPELL_SUBTITLE}|${TRAP_SUBTITLE}`;
const STAT_WORDS = String.raw`hit[ _]?points|\bhp\b|challenge|\bcr\b|\bstr\b|\bstats\b|(?:monster|extends):|casting[ _]time|slot level|wondrous item|attunement|(?:common|rare|legendary|artifact)(?:\)|${EMPHASIS})`;

const PARTS = String.raw`(?:(?:bonus|legendary|lair|mythic|villain|special) )?(?:(?:re)?actions?|traits?|features?|abilities|attacks?)|stat ?block|stat(?:istic)?s|ability scores|attributes|defen[cs]es?|skills|senses|(?:innate )?spellcasting|spells|regional effects|at higher levels|trigger|effects?|counter-?measures?|detect\w*(?: (?:and|&) disarm\w*)?|disarm\w*|(?:active|dynamic|constant) elements?`;

const ITEM_TYPES = "wondrous item|weapon|armou?r|ring|rod|staff|wand|potion|scroll";
/** A stat block has one of the first three, a spell the next, and an item the last. */
const LAID_OUT = [
  ARMOUR_CLASS,
  String.raw`(?:challenge|\bcr\b|passive)(?=[^]{0,100}?[\d½¼⅛])`,
  String.raw`\bstr\b|\bstats\b|(?:monster|extends):`,
  "casting.time",
  String.raw`(?:common|rar[ei]|legendary|artifact|attunement)(?<=${LINE_START}(?:${ITEM_TYPES})[^\n]{0,400})`,
];

export const LAYOUTS: Layouts = {
  prefilter: new RegExp(`${OPENING}|${STAT_WORDS}|${TRAP_WORDS}`, "im"),
  opening: new RegExp(OPENING, "im"),
  partHeading: new RegExp(String.raw`^[^a-z]{0,8}(?:${PARTS})[^a-z]{0,8}(?:\(.*)?$`, "i"),
  keepsLesserHeadings: new RegExp(SPELL_SUBTITLE, "im"),
  layoutPrefilter: new RegExp(LAID_OUT.join("|"), "im"),
  readers: [readCreatures, readSpells, readItems],
  prose: TRAP_PROSE,
  statBlock: STAT_BLOCK_KEYS,
};

/** `Wondrous item, rare` or `Weapon (any sword), very rare` */
const ITEM_SUBTITLE = new RegExp(
  String.raw`^ ?(?:${ITEM_TYPES})\b[^.\n]{0,80}\b(?:(?:un)?common|rare|legendary|artifact|rarity|attunement)\b`,
  "im",
);

/** Rules out most pages far more quickly. */
const RARITY = /common|rar[ei]|legendary|artifact|attunement/i;

/** A magic item's saves and damage are no hazard. */
function readItems(section: SectionText): LayoutMatch[] {
  const found = RARITY.test(section.text) && ITEM_SUBTITLE.exec(section.text);
  return found ? [{ claim: { start: section.offsetOf(found.index), end: section.boxAt(found.index).end } }] : [];
}
