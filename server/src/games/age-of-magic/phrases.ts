import { type NumberWording, type Phrasing, says } from "../../model/phrase";
import { CELL_END } from "../../syntax/prefilters";
import { CONCEALMENT_KEYWORD } from "../concealment";
import { ALL_DIFFICULTY_NAMES } from "./tables";

const [CONCEALMENT, DORMANT, MANIFEST] = ["concealment", "dormant", "manifest"];
const [WAITING, CASTING, LASTING, NOTICE] = ["notice dormant", "notice casting", "notice lasting", "notice"];
const [POWER, FIRED_POWER] = ["detection power", "manifest detection power"];

export const WORDING: NumberWording = {
  words: {
    quantity: "concealment conc degree difficulty diff power pow finesse",
    conceal: "concealment conc concealed",
    degree: "degree degrees",
    dormant: `dormant dormancy dorm asleep sleeps sleeping waits waiting idle inert resting at-rest armed unsprung untriggered
      inactive beforehand`,
    manifest: `manifest manifests manifested manifesting manifestation manif fires fired firing springs sprung triggers triggered
      triggering invoked invocation goes-off going-off go-off wakes waking awake activates activated activation`,
    average: "average averages averaged averaging averages-out avg av mean",
    notice: "notice noticing spot spotting perceive perceiving sense sensing",
    see: "notices noticed spots spotted perceives perceived perception sensed see seeing seen feel felt catch catching caught obviousness",
    pe: "pe",
    difficulty: "difficulty diff dc",
    casting: "casting cast casts initial initially",
    lasting:
      "remainder after afterwards afterward thereafter ongoing since later running runs lasts lasting duration rest",
    detect: `detect detects detected detecting detectable find finds found finding reveal reveals revealed show shows register
      registers picks-it-up pick-it-up`,
    detection: "detection",
    power: "power pow",
    watch: "watch watches watching watched onlooker onlookers witness witnesses bystander bystanders",
    finesse: "finesse",
    thing: "spell spells enchantment enchantments magic ward trap charm effect glamour illusion item part side",
  },
  // With no article, the verb and its object are the name of someone's spell.
  otherNumbers: [says("^ detect thing power = # $", "Detect magic (Power «4»)", "Detect the charm (Power «8»)")],
  keywords: [
    CONCEALMENT_KEYWORD,
    "conc\\b",
    "conc\\d",
    "dorm(?:\\b|an|\\d)",
    "(?:pow(?:er)?|difficulty)(?: of| is)?\\W{1,4}\\d",
    "detection.power",
    `notice${CELL_END}`,
    "finesse",
    "\\bpe\\b",
  ],
  echoes: ["conceal", "notic", "spot", "perceiv", "detect", "averag", "difficulty"],
  verbs: ["notice", "see", "detect"],
  evidence: [
    [["power"], ["finesse"], ["difficulty", "range", "duration", "area", CONCEALMENT]],
    [[DORMANT], [MANIFEST, CONCEALMENT]],
    [[MANIFEST], [CONCEALMENT]],
    [
      [CONCEALMENT, DORMANT, MANIFEST],
      [NOTICE, WAITING, CASTING, LASTING, POWER, FIRED_POWER],
    ],
  ],
  wholes: [[CONCEALMENT], [DORMANT, MANIFEST], ["power", "finesse"]],
};

const DEGREE = { range: [-3, 15], isNoBonus: true, showsGame: true } as const;
const narrowsDegree = { narrows: CONCEALMENT, isEvidence: true } as const;

export const CONCEALMENT_PHRASING: Phrasing = {
  ...DEGREE,
  phrases: [
    says(
      "conceal thing/dormant/manifest/when/it/the/be~ = degree? #",
      "a concealment of «5»",
      "a concealment of «5» bodies",
    ),
    says(
      "conceal of/on/for/to … dormant/manifest/thing = #",
      "the concealment on the old ward is «5»",
      "the concealment of the body is «5»",
    ),
    says("# degree? of? conceal", "«5» degrees of concealment", "«5» concealed doors"),
    says("degree = #", "at degree «5»", "at «5» degrees"),
    says("(#)", "the same concealment as the gate («5»)", "the same concealment as gate «5» has", {
      after: "likeness degree? of? conceal",
    }),
    says("(#)", "Its concealment is the same as the gate's, so «5»", "Its concealment is not the gate's, so «5»", {
      after: "conceal be? the? likeness",
    }),
  ],
};

export const DORMANT_PHRASING: Phrasing = {
  ...DEGREE,
  phrases: [
    says("dormant thing? = degree? #", "Dormant: «7»", "dormant for «7» years"),
    says("# degree? when/to/it/the/be~ dormant", "«7» while dormant", "«7» are lying dormant"),
    says("conceal = #1", "concealment «7»/2", "concealment «7» of 10"),
    says("dormant", "concealment «7» on the dormant spell", "concealment «7» on the spell", narrowsDegree),
    says("before/until … manifest", "concealment «7» until it fires", "concealment «7» until dawn", narrowsDegree),
  ],
};

export const MANIFEST_PHRASING: Phrasing = {
  ...DEGREE,
  phrases: [
    says("manifest thing? = degree? #", "the manifestation is «2»", "Manifest no. «2»"),
    says("# degree? when/to/it/the/be~ manifest", "«2» on the manifestation", "«2» of them manifest"),
    says("conceal = #2", "concealment 7/«2»", "concealment 7 of «2»"),
    says(
      "manifest",
      "concealment «2» in the moment that it fires",
      "concealment 7 until it fires, and «2» after that",
      narrowsDegree,
    ),
  ],
};

export const AVERAGE_PHRASING: Phrasing = {
  range: DEGREE.range,
  isUnmistakable: true,
  phrases: [
    says("average conceal/degree/of~ = # $", "which averages «4.5»", "They average «9» on that roll"),
    says(
      "average conceal/degree/of~ = # for/conceal/degree",
      "It averages «4.5» for the casting",
      "On average «3» goblins pass",
    ),
    says("average of/for … be/: #", "the average of the two is «4»", "an average of «4» minutes"),
    says("# on/in? average", "«4.5» on average", "«4» average men"),
    says("average", "Concealment (average): «4»", "Concealment: «4»", { narrows: CONCEALMENT }),
    says("average … #", "Average them to get «4»", "See page «4» for the average", { isGuess: true }),
  ],
};

const NOTICING = { range: [-5, 40], isNoBonus: true, names: ALL_DIFFICULTY_NAMES } as const;
const narrowsNotice = { narrows: NOTICE };
const PHASE = "it/thing/the/when/of/be/have/itself/dormant/manifest/casting/lasting~";

export const NOTICE_PHRASING: Phrasing = {
  ...NOTICING,
  or: [WAITING, CASTING, LASTING],
  phrases: [
    says("difficulty = #", "Noticing it is difficulty «16»", "Climbing it is difficulty «16»", {
      with: "notice/see/pe/watch",
      isNobodys: true,
    }),
    says(
      "^ = difficulty = #",
      "One may notice it, but at difficulty «16»",
      "One may climb it, but at difficulty «16»",
      {
        after: "notice",
      },
    ),
    says("^ to? notice/see … : = #", "Spot her casting it: «16»", "Stop her casting it: «16»"),
    says(
      "difficulty to/of/for? notice/see … be/: = #",
      "the difficulty of noticing it is «16»",
      "the difficulty of climbing it is «16»",
      { isNobodys: true },
    ),
    says("difficulty to/of/for? notice/see it? = #", "Difficulty to notice «16»", "Difficulty to climb «16»"),
    says(
      "notice/see difficulty … be/: = #",
      "the notice difficulty afterwards is «16»",
      "the climbing difficulty is «16»",
    ),
    says(`notice ${PHASE} = #`, "They spot it at «20»", "Notice «23» of his orders"),
    says(`see it/thing ${PHASE} be/: = #`, "See it later: «25»", "See «25»"),
    says("^ = # difficulty? to notice/see", "so it is «16» to notice", "Petra needs «9» to notice it"),
    says("against = #", "Roll PE + Fire vs «16»", "Roll Strength vs «16»", { with: "notice/see/pe" }),
    says(
      "difficulty = # when/it/be~ dormant/lasting",
      "It is difficulty «16» while dormant",
      "It is difficulty «16» to cast",
    ),
    says("@", "Noticing it is «Heroic»", "Noticing it is «heroic»", { with: "notice" }),
    says("difficulty = #", "the difficulty is «14»", "«14» have difficulty", { isGuess: true }),
    says("notice/see/pe … #", "One notices it with «16»", "It gives notice of «3» days", { isGuess: true }),
  ],
};

export const NOTICE_DORMANT_PHRASING: Phrasing = {
  ...NOTICING,
  isPresumed: true,
  phrases: [
    says("dormant", "Noticing it while it waits is difficulty «16»", "Noticing it is difficulty «16»", narrowsNotice),
    says(
      "before/until … manifest",
      "Spotting it before it fires is difficulty «16»",
      "Spotting it as it fires is difficulty «16»",
      narrowsNotice,
    ),
  ],
};

export const NOTICE_CASTING_PHRASING: Phrasing = {
  ...NOTICING,
  phrases: [
    says(
      "casting",
      "Catching it as it is cast is difficulty «7»",
      "Noticing it after casting is difficulty «7»",
      narrowsNotice,
    ),
    says("manifest", "Noticing it as it fires is difficulty «7»", "Noticing it before it fires is difficulty «7»", {
      ...narrowsNotice,
      or: [LASTING],
    }),
  ],
};

export const NOTICE_LASTING_PHRASING: Phrasing = {
  ...NOTICING,
  or: [WAITING],
  phrases: [
    says(
      "lasting",
      "difficulty 7 to notice as it is cast, and «20» afterwards",
      "It hits for «20» afterwards",
      narrowsNotice,
    ),
    says(
      "after/since/once … casting",
      "Noticing it once cast is difficulty «20»",
      "Noticing it when cast is difficulty «20»",
      narrowsNotice,
    ),
  ],
};

const POWERS = { range: [0, 20], isNoBonus: true } as const;
const DETECTS = "detect/detection";

export const DETECTION_PHRASING: Phrasing = {
  ...POWERS,
  or: [FIRED_POWER],
  phrases: [
    says(
      `^ the/least/dormant/manifest~ ${DETECTS} it? ${PHASE} need/by/with? = power? need? ${PHASE} = #`,
      "Detection while dormant is «8»",
      "Petra has detection Power «4»",
    ),
    says(
      `^ the/least~ power need? to/for ${DETECTS} … = #`,
      "The Power needed to detect it is «8»",
      "The Power needed to counter it is «8»",
    ),
    says(
      "need/must/only/least/unless/above/below … power = #",
      "Finding it takes Power «8»",
      "Countering it takes Power «8»",
      { with: DETECTS },
    ),
    says(
      "power = # detection? thing? +/orMore/least",
      "It shows to Power «8» or more",
      "It can be countered with Power «4» or more",
      {
        with: `${DETECTS}/notice/see`,
      },
    ),
    says(
      `power = # detection? thing? to ${DETECTS}`,
      "Power «8» to detect",
      "A Power «4» spell is too feeble to find it",
    ),

    says(
      "power = # detection? thing? be? need",
      "A detection of Power «8» is needed",
      "A fireball of Power «8» is needed",
      { with: DETECTS },
    ),
    says("^ the? least power need? = #", "Least Power: «8»", "It has the least Power, «8»"),
    says("power … : = #", "Power that detects it: «8»", "Power that counters it: «8»", { with: DETECTS }),
    says("power = #", "A Power «8» spell finds it", "A Power «4» spell is too feeble to find it", {
      with: "detect it/by/with",
      isEnough: true,
    }),
    says("dormant", "Finding it while dormant takes Power «8»", "It is dormant, with Power «8»", {
      narrows: POWER,
      or: [],
    }),
    says("before/until … manifest", "Finding it before it fires takes Power «8»", "It has Power «8» until it fires", {
      narrows: POWER,
      or: [],
    }),
    says("power = #", "The spell has Power «3»", "the power of «2» horses", { isGuess: true }),
    says(`${DETECTS} … #`, "Detection comes in at «8»", "They find «8» coins", { isGuess: true }),
  ],
};

export const FIRED_DETECTION_PHRASING: Phrasing = {
  ...POWERS,
  or: [POWER],
  isPresumed: true,
  phrases: [
    says("manifest", "Finding it once it has fired takes Power «3»", "Finding it takes Power «3»", { narrows: POWER }),
  ],
};
