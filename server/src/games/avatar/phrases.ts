import { type NumberWording, type Phrase, type Phrasing, says } from "../../model/phrase";
import { casting } from "./casting-phrases";

const [SENSE, ENHANCED, WITH_DURATION] = ["sense", "enhanced senses", "difficulty with duration"];

export const WORDING: NumberWording = {
  words: {
    sight: "line-of-sight los",
    local: "local-area",
    melee: "melee",
    contact: "contact",
    city: "city",
    country: "country",
    continent: "continent",
    world: "world",
    range: "range",
    enhanced: "enhanced-senses enhanced-sense enhancement",
    difficulty: "difficulty diff total",
    modifier: "modifier",
    working: "difference gap doubled double twice times multiplied",
    result: "comes-to came-to comes-out works-out",
    base: "base",
    detection: "detection",
    duration: "duration",
  },
  otherNumbers: [
    says("working … #", "The difference is «10»", "The distance is «10»"),
    says("base of/for? detection? difficulty? = #", "the base for detection, «+3»", "the detection, «+3»"),
    says("# for/of? the? detection? base", "the «+3» base", "the «+3» sword"),
  ],
  keywords: [
    "enhanced[ _-]{1,3}(?:sen|ran|sig|hea|vis)",
    "local[ _-]area",
    "(?:of sight|\\blos)\\W{1,3}\\+\\d",
    "of sight\\W{1,3}to local",
  ],
  echoes: ["difficulty"],
  verbs: [],
  evidence: [
    [[SENSE], [ENHANCED, WITH_DURATION, "difficulty"]],
    [["effects"], ["range"], ["duration"], ["difficulty", WITH_DURATION]],
  ],
  wholes: [[SENSE], ["effects"]],
};

function range(row: string, word: string, value: number): Phrase {
  return says(`${word} range? = #`, `from ${row} («+${value}»)`, `the ${row} has «${value}» gates`, { row });
}

export const SENSE_PHRASING: Phrasing = {
  range: [0, 40],
  showsGame: true,
  joinedBy: " to ",
  phrases: [
    says("local range? = #", "enhanced senses, to local area («+20»)", "the local area has «20» gates", {
      row: "local area",
      near: "enhanced",
      isEvidence: true,
    }),
    range("contact", "contact", 0),
    range("melee", "melee", 5),
    range("line of sight", "sight", 10),
    range("city", "city", 15),
    range("local area", "local", 20),
    range("country", "country", 25),
    range("continent", "continent", 30),
    range("world", "world", 35),
    says("sight", "from «line of sight»", "with no «line of sight»", { row: "line of sight" }),
    says("local", "to «local area»", "not the «local area»", { row: "local area" }),
  ],
};

export const DURATION_PHRASING: Phrasing = {
  range: [0, 19],
  phrases: [
    says("duration modifier? = ±", "duration «+5»", "a duration of «5» hours"),
    casting("@ duration", "has «combat» duration", "has «some» duration"),
    casting("duration of? effect? = @", "has a duration of «hours»", "has a duration of «sorts»"),
    says("± for/of? the? duration", "«+5» for the duration", "«5» hours' duration"),
  ],
};

const TOTAL = { range: [11, 120], isOpenSum: "anywhere" } as const;

export const ENHANCED_PHRASING: Phrasing = {
  ...TOTAL,
  or: [WITH_DURATION, "difficulty"],
  phrases: [
    says("enhanced modifier? = #", "Enhanced senses: «+30»", "Enhanced senses modifier: «+10»"),
    says("± for the? enhanced", "It is «+30» for the enhancement", "the «+10» for enhanced senses"),
    says("difficulty? = ± before … duration", "«+30» before duration", "«+30» before dawn"),
  ],
};

/** With no duration, this is the enhanced senses alone. */
export const WITH_DURATION_PHRASING: Phrasing = {
  ...TOTAL,
  or: [ENHANCED, "difficulty"],
  phrases: [
    says("difficulty modifier? = #", "which is difficulty «+30»", "The difficulty lasts «30» days"),
    says("difficulty … be/: #", "Difficulty, before duration: «+30»", "Difficulty is had by «30» of them"),
    says("# to/of? the? difficulty", "«+30» to the difficulty", "«30» have difficulty"),
    says("result = ±", "That comes to «+30»", "That comes to «30»"),
    says("#", "Double the difference and add 10, so «30»", "Double the difference of «30»", {
      after: "yields link~ $",
      near: "working/×/x",
      isLast: true,
    }),

    says("±", "Add the 10, so «+30»", "Add the 10, not «+30»", { after: "yields link~ $", isLast: true }),
    says("±", "We have «+30»", "We have «30»", { isGuess: true }),
  ],
};
