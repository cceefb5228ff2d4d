import { DAY, HOUR, MINUTE, MONTH, WEEK, YEAR } from "../../kit/measures";
import { published, type Row, Table } from "../../model/table";

// Age of Magic, sections 4.1 and 4.2. Every value here is published.

export const ID = "age-of-magic";

const DIFFICULTY_NAMES: readonly [upTo: number, name: string][] = [
  [0, "Trivial"],
  [2, "Very easy"],
  [5, "Reasonably difficult"],
  [8, "Difficult"],
  [12, "Extremely difficult"],
  [16, "Heroic"],
  [19, "Unbelievably difficult"],
  [24, "Nearly impossible"],
];

export function difficultyName(difficulty: number): string {
  return DIFFICULTY_NAMES.find(([upTo]) => difficulty <= upTo)?.[1] ?? "Impossible";
}

/** In lower case. */
export const ALL_DIFFICULTY_NAMES = [...DIFFICULTY_NAMES.map(([upTo]) => upTo), Infinity].map((difficulty) =>
  difficultyName(difficulty).toLowerCase(),
);

function noticeTable(name: string, difficulties: readonly number[], sensed: (degree: number) => string): Table {
  return new Table(
    ID,
    name,
    difficulties.map((value, degree) => published(`degree ${degree}`, value, { help: sensed(degree) })),
    {
      filler: "degree",
    },
  );
}

export const NOTICE_CASTING_TABLE = noticeTable(
  "notice casting",
  [-1, -1, -1, -1, 1, 4, 7, 11, 15, 19, 24],
  (degree) => (degree <= 3 ? "a flash and a bang" : degree <= 5 ? "a glow or a faint sound" : "nothing to sense"),
);

export const NOTICE_LASTING_TABLE = noticeTable("notice lasting", [0, 2, 5, 8, 12, 16, 20, 25, 25, 25, 25], (degree) =>
  degree === 0 ? "a glow and a faint sound" : degree <= 2 ? "a trace that some senses catch" : "nothing to sense",
);

export const HIGHEST_DEGREE = 10;

const OPPOSED = [
  ["Air", "Earth"],
  ["Fire", "Water"],
  ["Light", "Darkness"],
  ["Life", "Death"],
  ["Truth", "Illusion"],
  ["Countering", "Enhancement"],
  ["Projection", "Stasis"],
];

export function opposingSkill(skill: string): string | undefined {
  return OPPOSED.find((pair) => pair.includes(skill))?.find((other) => other !== skill);
}

export const SKILL_TABLE = new Table(
  ID,
  "skill",
  OPPOSED.flat().map((name) =>
    published(name, undefined, {
      help: `opposed by ${opposingSkill(name)}`,
      also: name === "Countering" ? ["Counter"] : [],
    }),
  ),
  { filler: "magic skill school of" },
);

/** These help an onlooker against any enchantment. */
export const WATCHFUL_SKILLS = ["Truth", "Countering", "Enhancement"];

export const TALENT_TABLE = new Table(
  ID,
  "talent",
  [
    published("none", 0, { also: ["no"], help: "no magical talent" }),
    published("latent", 4, { help: "untrained, but senses magic" }),
    published("active", 4, { also: ["yes"], help: "can work magic" }),
  ],
  { filler: "talent magical" },
);

export const INSTANT_NATURES = ["attack", "healing", "teleportation", "disorientation"];
/** Transformation needs no power. For the others the least is not known, so 0 passes. */
export const POWERLESS_NATURES = ["transformation", "boosting", "change environment", "suppression", "telekinesis"];

export const NATURE_TABLE = new Table(
  ID,
  "nature",
  `attack, barrier, boosting, change environment, concealment, deflection, detection, disorientation, enhancement,
  entangle, healing, illusion, life support, movement, resistance, retrocognition, sight, suggestion, suppression,
  telekinesis, telepathy, teleportation, transformation, transmutation, weapon enhancement`
    .split(/,\s+/)
    .map((name) =>
      published(name, undefined, { help: INSTANT_NATURES.includes(name) ? "always instantaneous" : undefined }),
    ),
  { filler: "spell enchantment" },
);

type Step = readonly [name: string, upTo: number | undefined, ...also: string[]];

/** Rows rated 0, 1, 2… */
function scale(steps: readonly Step[], group?: string): Row[] {
  return steps.map(([name, upTo, ...also], rating) => published(name, rating, { upTo, also, group }));
}

function reducing(name: string, steps: readonly Step[]): Table {
  const ratings = [0, 1, 1.5, 2, 2.5, 3, 3.5, 4, 4.5, 5, 6];
  return new Table(
    ID,
    name,
    scale(steps).map((row, index) => ({ ...row, value: ratings[index] })),
  );
}

/** The group of rule words that add to a row. */
export const ADJUSTMENT = "adjustment";

function adjustment(name: string, value: number, help: string): Row {
  return published(name, value, { group: ADJUSTMENT, help });
}

const PERMANENT: Step = ["permanent", Infinity, "permanently", "forever"];

const DURATIONS: readonly Step[] = [
  ["instantaneous", 0, "instant", "instantly", "instantaneously"],
  ["1 turn", 5],
  ["1 minute", MINUTE],
  ["1 hour", HOUR],
  ["1 day", DAY],
  ["1 week", WEEK],
  ["1 month", MONTH],
  ["1 year", YEAR],
  ["10 years", 10 * YEAR],
  ["100 years", 100 * YEAR],
  PERMANENT,
];

export const DURATION_TABLE = new Table(ID, "duration", [
  ...scale(DURATIONS),
  adjustment("autonomous", 3, "carries on without its caster"),
  adjustment("total concentration", -2, "the caster can do nothing else"),
]);
export const REDUCING_DURATION_TABLE = reducing("reducing duration", DURATIONS);

export const RANGE_TABLE = new Table(
  ID,
  "range",
  [
    ...scale([
      ["self", 0, "caster", "personal"],
      ["touch", undefined, "contact"],
      ["close", 3, "melee", "3 m"],
      ["short", 10, "10 m"],
      ["medium", 30, "30 m"],
      ["long", 100, "100 m"],
      ["extreme", 1e3, "1 km"],
      ["horizon", 1e4, "10 km"],
      ["regional", 1e5, "100 km"],
      ["continental", 1e6, "1,000 km"],
      ["global", 1e7, "10,000 km"],
    ]).map((row) => ({ ...row, help: row.upTo ? `up to ${row.also?.at(-1)}` : undefined })),
    adjustment("unseen", 1, "the caster can't see the target"),
  ],
  { filler: "range" },
);

const AREAS: readonly Step[] = [
  ["single target", 0, "self", "single", "one target", "1 target", "one person", "one creature", "none"],
  ["1 m", 1],
  ["3 m", 3],
  ["7 m", 7],
  ["15 m", 15],
  ["30 m", 30],
  ["100 m", 100],
  ["300 m", 300],
  ["1 km", 1e3],
  ["10 km", 1e4],
  ["100 km", 1e5],
];

export const AREA_TABLE = new Table(ID, "area", [
  ...scale(AREAS).map((row) => ({ ...row, help: row.upTo ? "across" : undefined })),
  adjustment("selective", 1, "affects only some kinds of target"),
  adjustment("individuals", 2, "affects only those picked out"),
]);
export const REDUCING_AREA_TABLE = reducing("reducing area", AREAS);

export const LASTS = "lasts";
export const USES = "uses";

/** A rate of use is measured in uses a year. */
export const INVESTMENT_TABLE = new Table(
  ID,
  "investment",
  [
    ...scale(
      [
        ["1 minute", MINUTE],
        ["10 minutes", 10 * MINUTE],
        ["1 hour", HOUR],
        ["6 hours", 6 * HOUR],
        ...DURATIONS.slice(4),
      ],
      LASTS,
    ),
    ...scale(
      [
        ["once", 0, "once only", "single use", "one use", "1 use", "one shot"],
        ["1 per year", 1, "yearly"],
        ["1 per month", YEAR / MONTH, "monthly"],
        ["1 per week", YEAR / WEEK, "weekly"],
        ...[1, 2, 4, 6, 10, 15, 20].map((uses): Step => [
          `${uses} per day`,
          uses * 365,
          ...(uses === 1 ? ["daily"] : []),
        ]),
      ],
      USES,
    ),
  ],
  { filler: "lasts lasting for uses", isUnsummed: true },
);
