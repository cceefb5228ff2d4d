import { doubtsOf, figure, type Figure, type FigureSpec, rowTerm, type Term, termText } from "../../model/figure";
import type { Calculation, Result } from "../../model/game";
import type { Lookups } from "../../model/lookups";
import type { Row, Table } from "../../model/table";
import type { Worksheet } from "../../model/worksheet";
import { formatNumber } from "../../notes/numbers";
import { listOf } from "../../text/words";
import { CASTING_RIVALRY, INSTANTANEOUS } from "../magic/casting";
import { DETECTION_POWER, leastPowerFor } from "../magic/detection";
import { MISSING_DEGREE } from "./checks/missing-field";
import { INVESTED_STASIS } from "./checks/rule-conflict";
import { CONCEALMENT_FIGURE, degreesOf } from "./degrees";
import { CONCEALMENT, DEGREE_FIELDS, DORMANT, DURATION, MANIFEST, SKILL } from "./fields";
import { instantBy } from "./instant";
import { isInvested } from "./invested";
import { onlookerOutcome, skillsThatCount } from "./onlookers";
import {
  FIRED_DETECTION_PHRASING,
  NOTICE_CASTING_PHRASING,
  NOTICE_DORMANT_PHRASING,
  NOTICE_LASTING_PHRASING,
  NOTICE_PHRASING,
} from "./phrases";
import { difficultyName, HIGHEST_DEGREE, NOTICE_CASTING_TABLE, NOTICE_LASTING_TABLE, TALENT_TABLE } from "./tables";
import { adviseDegree } from "./tuning";

const NOTICE_DORMANT: FigureSpec = {
  name: "notice dormant",
  phrasing: NOTICE_DORMANT_PHRASING,
  nameOf: difficultyName,
  synonyms: ["notice when dormant", "notice while dormant", "to notice dormant"],
  title: "Notice it waiting",
  short: "notice",
  help: "The difficulty of noticing it while it waits, from the dormant degree.",
};
const NOTICE_CASTING: FigureSpec = {
  name: "notice casting",
  phrasing: NOTICE_CASTING_PHRASING,
  nameOf: difficultyName,
  synonyms: ["notice when invoked", "notice invoked", "notice when cast", "notice firing"],
  title: "Notice it go off",
  short: "going off",
  help: "The difficulty of noticing the moment that it is cast or fires.",
};
const NOTICE_LASTING: FigureSpec = {
  name: "notice lasting",
  phrasing: NOTICE_LASTING_PHRASING,
  nameOf: difficultyName,
  synonyms: ["notice afterwards", "notice after"],
  title: "Notice it afterwards",
  short: "after",
  help: "The difficulty of noticing it for as long as it lasts.",
};
const NOTICE: FigureSpec = {
  name: "notice",
  phrasing: NOTICE_PHRASING,
  synonyms: ["to notice", "spot difficulty", "notice difficulty", "difficulty to notice"],
  help: "The difficulty of noticing it: while it waits for a trap or an item, and afterwards for a spell.",
};
const MANIFEST_DETECTION_POWER: FigureSpec = {
  name: "manifest detection power",
  phrasing: FIRED_DETECTION_PHRASING,
  title: "Power once fired",
  style: "threshold",
  unit: "power",
  help: "The least Power of detection that registers it once it has fired.",
};

export const MAGICAL_CONCEALMENT: Calculation = {
  kinds: ["spell", "trap"],
  switches: DEGREE_FIELDS,
  inputs: [SKILL],
  figures: [
    CONCEALMENT_FIGURE,
    DETECTION_POWER,
    NOTICE_DORMANT,
    NOTICE_CASTING,
    NOTICE_LASTING,
    MANIFEST_DETECTION_POWER,
    NOTICE,
  ],
  isEvident: ({ hasAtLeast, has, titled, sheet }) =>
    hasAtLeast(2, DEGREE_FIELDS) ||
    (titled &&
      (has(DORMANT) ||
        has(MANIFEST) ||
        (has(CONCEALMENT) && sheet.fieldOf(CONCEALMENT)?.key === "degree of concealment"))),
  resolve: (stated, sheet) => (stated === NOTICE ? usualNotice(sheet) : stated),
  compute,
  checks: [MISSING_DEGREE, INVESTED_STASIS],
};

function usualNotice(sheet: Worksheet): FigureSpec {
  return isInvested(sheet) ? NOTICE_DORMANT : isInstantaneous(sheet) ? NOTICE_CASTING : NOTICE_LASTING;
}

function compute(sheet: Worksheet): Result {
  const { dormant, manifest, concealment } = degreesOf(sheet);
  const invested = isInvested(sheet);
  const lasts = !isInstantaneous(sheet);
  const hasWaitingDegree = invested && dormant !== undefined;
  const waiting = hasWaitingDegree
    ? notice(NOTICE_DORMANT, NOTICE_LASTING_TABLE, dormant, sheet.ruleset, true)
    : undefined;
  const casting = manifest && notice(NOTICE_CASTING, NOTICE_CASTING_TABLE, manifest, sheet.ruleset, !hasWaitingDegree);
  const lasting =
    manifest && lasts ? notice(NOTICE_LASTING, NOTICE_LASTING_TABLE, manifest, sheet.ruleset, !invested) : undefined;
  const figures = [
    waiting,
    casting,
    lasting,
    dormant && threshold(DETECTION_POWER, dormant, true),
    invested && manifest ? threshold(MANIFEST_DETECTION_POWER, manifest, false) : undefined,
    concealment,
  ].filter((each) => each !== undefined);

  const skill = sheet.read(SKILL);
  const skills = skill.isUnknown ? undefined : skillsThatCount(skill.value?.name);
  const note = howOnlookersRoll(skill.value?.name, sheet.ruleset);
  return {
    figures,
    notes: dormant || manifest ? [note] : [],
    isStanding: invested || isPermanent(sheet),
    versus: (member) =>
      onlookerOutcome(member, {
        skills,
        degree: dormant,
        notice: invested ? waiting : (lasting ?? casting),
        isFleeting: !invested && !lasts,
      }),
    advise: (field, party) => {
      const isDegree = DEGREE_FIELDS.some((spec) => sheet.fieldOf(spec) === field);
      const table = invested || lasts ? NOTICE_LASTING_TABLE : NOTICE_CASTING_TABLE;
      return isDegree && skills ? adviseDegree(sheet, party, skills, table) : undefined;
    },
  };
}

/** The difficulty that an onlooker is up against. */
export function noticeOf(sheet: Worksheet): Figure<number> | undefined {
  const spec = usualNotice(sheet);
  return sheet.calculations.includes(MAGICAL_CONCEALMENT)
    ? (compute(sheet).figures.find((each) => each.spec === spec) as Figure<number> | undefined)
    : undefined;
}

/** Avatar's duration has the same label. */
function isPermanent(sheet: Worksheet): boolean {
  return /\bpermanent/i.test(sheet.fieldOf(DURATION)?.value.text ?? "");
}

function howOnlookersRoll(skill: string | undefined, ruleset: Lookups): string {
  const talent = ruleset.table(TALENT_TABLE).find("active")?.value;
  const unnamed = skill === undefined ? ["its skill", "the opposite"] : [];
  return `Onlookers roll PE + best of ${listOf([...unnamed, ...skillsThatCount(skill)], "or")} (talent +${talent}).`;
}

/** An attack is over at once whether or not the block goes on to work out its casting. */
function isInstantaneous(sheet: Worksheet): boolean {
  if (sheet.traits.has(CASTING_RIVALRY.trait)) return sheet.traits.has(INSTANTANEOUS);
  const cause = instantBy(sheet);
  if (cause) sheet.read(cause);
  return cause !== undefined;
}

function notice(spec: FigureSpec, scale: Table, degree: Term, ruleset: Lookups, headline: boolean): Figure<number> {
  const table = ruleset.table(scale);
  const name = `degree ${formatNumber(degree.value)}`;
  const below = table.rows[Math.min(Math.floor(degree.value), HIGHEST_DEGREE)] as Row;
  const row = table.find(name) ?? { ...below, name, origin: "suggested" };
  const term = { ...rowTerm(table, row), field: degree.field };
  return figure(spec, term.value, [term], {
    headline,
    doubts: doubtsOf(degree),
    gloss: `${difficultyName(term.value)}; ${below.help}`,
    because: `${termText(degree)} makes it ${formatNumber(term.value)} to notice`,
  });
}

function threshold(spec: FigureSpec, degree: Term, headline: boolean): Figure<number> {
  const power = leastPowerFor(degree.value);
  const typed = termText(degree);
  return figure(spec, power, [degree], {
    headline,
    because: `a detection must be stronger than ${typed}, so it takes Power ${power}`,
  });
}
