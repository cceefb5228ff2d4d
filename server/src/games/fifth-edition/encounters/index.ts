import { lookouts } from "../../../kit/party";
import type { Creature } from "../../../model/creature";
import type { FightRules } from "../../../model/fight";
import { layoutField } from "../../../model/layouts";
import { formatSigned } from "../../../notes/numbers";
import { excerpt } from "../../../text/span";
import { outcomeAgainst } from "../creatures/calculation";
import { numberIn } from "../creatures/fields";
import { ratingText } from "../creatures/usual";
import { CHARACTER_LEVEL } from "../fields";
import { XP_BY_CHALLENGE } from "../tables";
import { BOOKS } from "./books";
import { creatureOf } from "./creature";
import { lairXpAt, rate, VERDICTS } from "./rate";

const RATED = /\b(?:cr|challenge(?: rating)?):? ?(1\/[248]|[½¼⅛]|0?\.(?:5|25|125)|\d\d?)(?![\d/-]|\.\d)/i;
const IN_LAIR = /(?:^|, )in (?:\w+ )?lair(?:,|$)/i;

export const FIGHTS: FightRules = {
  verdicts: VERDICTS,
  fair: ["medium", "hard", "moderate"],
  ratingText: (rating) => `CR ${rating === "?" ? rating : ratingText(rating)}`,
  factsOf: ({ armour, hitPoints, speed, initiative, alertness, hiding }) => [
    armour !== undefined && `AC ${armour}`,
    hitPoints !== undefined && `HP ${hitPoints}`,
    initiative !== undefined && `initiative ${formatSigned(initiative)}`,
    alertness !== undefined && `passive Perception ${alertness}`,
    hiding !== undefined && `Stealth ${formatSigned(hiding)}`,
    speed !== undefined && `speed ${speed}`,
  ],
  creatureOf,
  remarked(remark, name, known) {
    const creature = ratedBy(remark, name, known);
    if (!creature || !IN_LAIR.test(remark)) return creature;
    // Of one that has only a rating, we can't tell whether its lair adds anything.
    if (creature.rating !== known?.rating) return { name, rating: creature.rating, lairXp: lairXpAt(creature.rating) };
    return { ...creature, xp: creature.lairXp ?? creature.xp };
  },
  books: BOOKS,
  levelOf: (member) => member.peek(CHARACTER_LEVEL).value?.value,
  rate,
  versus: (member, foes) => outcomeAgainst(member, lookouts(foes)),
};

function ratedBy(remark: string, name: string, known: Creature | undefined): Creature | undefined {
  const typed = RATED.exec(remark)?.[1];
  const rating = typed === undefined ? NaN : numberIn(layoutField("", excerpt(typed)));
  if (!XP_BY_CHALLENGE.has(rating)) return known;
  // With another rating it is another creature, whose other numbers we don't know.
  return known?.rating === rating ? { ...known, source: undefined } : { name, rating };
}
