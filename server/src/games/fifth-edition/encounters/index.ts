import { lookouts } from "../../../kit/party";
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
import { rate, VERDICTS } from "./rate";

const RATED = /\b(?:cr|challenge(?: rating)?):? ?(1\/[248]|[½¼⅛]|0?\.(?:5|25|125)|\d\d?)(?![\d/-]|\.\d)/i;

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
    const typed = RATED.exec(remark)?.[1];
    const rating = typed === undefined ? NaN : numberIn(layoutField("", excerpt(typed)));
    if (!XP_BY_CHALLENGE.has(rating)) return known;
    // With another rating it is another creature, whose other numbers we don't know.
    return known?.rating === rating ? { ...known, source: undefined } : { name, rating };
  },
  books: BOOKS,
  levelOf: (member) => member.peek(CHARACTER_LEVEL).value?.value,
  rate,
  versus: (member, foes) => outcomeAgainst(member, lookouts(foes)),
};
