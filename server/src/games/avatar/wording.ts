import type { Meaning, Wording } from "../../model/wording";

const [SENSE, ENHANCED, WITH_DURATION] = ["sense", "enhanced senses", "difficulty with duration"];

const end = {
  key: SENSE,
  range: [0, 40],
  joinedBy: " to ",
  repeats: true,
  not: ["result", "difficulty", "working"],
} as const;
const figure = {
  key: ENHANCED,
  isFigure: true,
  range: [10, 120],
  or: [WITH_DURATION, "difficulty"],
  not: ["local"],
} as const;
const after = { keys: ["duration"], means: { ...figure, key: WITH_DURATION, needs: [], or: [] } };

export const WORDING: Wording = {
  words: {
    sight: "line-of-sight los sight",
    local: "local-area local la",
    melee: "melee",
    contact: "contact touch",
    city: "city",
    country: "country",
    continent: "continent",
    world: "world",
    normal: "normal* ordinary natural usual from",
    stretched: "enhanced-range new-range extended boosted stretched",
    enhanced: "enhanced-senses enhanced-sense enh-senses enh es enhancement senses",
    difficulty: "difficulty dif total cost costs",
    result: "comes-to came-to comes-out works-out gives giving makes making totals =",
    unfinished:
      "before-duration plus-duration before-adding without-duration before-the-duration plus-the-duration plus-whatever not-counting duration-not excluding excl before-dur duration-aside duration-extra dur-extra",
    working: "difference gap doubled doubles double twice times multiplied step",
    base: "base",
    duration: "duration",
    topic: "enhanc* enh avatar sense senses",
  },
  quantities: ["difficulty"],
  keywords: [
    "enh(?:\\b|anced[ _*-]{1,3}(?:sen|ran|sig|hea|vis))",
    "local[ _-]area",
    "(?:of sight|\\blos)\\W{1,3}\\+\\d",
  ],
  echoes: ["difficulty"],
  meanings: [
    { ...end, needs: ["sight"], row: "line of sight", isImplied: true, range: [5, 15], tips: ["normal", "stretched"] },
    { ...end, needs: ["local"], row: "local area", isImplied: true, range: [15, 25], tips: ["normal", "stretched"] },
    ...["melee", "contact", "city", "country", "continent", "world"].map((row): Meaning => ({
      ...end,
      needs: [row],
      row,
      tips: ["normal", "stretched"],
    })),
    { ...end, needs: ["normal"], row: "normal", bias: -2 },
    { ...end, needs: ["stretched"], row: "enhanced", bias: -2 },
    { ...end, needs: ["signed"], row: "range", range: [0, 20], not: [...end.not, "duration"], bias: -2 },
    { needs: ["enhanced"], range: [10, 10], bias: 3 },
    { needs: ["working"], range: [0, 20], not: ["difficulty"], bias: 2 },
    { needs: ["base"], range: [3, 3] },
    { key: "duration", needs: ["duration"], range: [0, 19], not: ["difficulty", "result"] },
    { ...figure, needs: ["difficulty"], tips: ["enhanced", "result"], company: [SENSE], after },
    { ...figure, needs: ["unfinished"], tips: ["enhanced", "difficulty", "result"] },
    { ...figure, needs: ["result"], tips: ["enhanced"], bias: -1, after },
    { ...figure, needs: ["enhanced"], range: [11, 120], bias: -2 },
    { ...figure, needs: ["signed"], range: [21, 120], bias: -2 },
  ],
  evidence: [
    {
      keys: [`${ENHANCED}|${WITH_DURATION}|${SENSE}`, `${ENHANCED}|${WITH_DURATION}`, SENSE],
      topic: "topic|enhanced|unfinished|stretched",
    },
  ],
};
