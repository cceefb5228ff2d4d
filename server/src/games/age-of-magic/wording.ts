import type { Meaning, Wording } from "../../model/wording";
import { CONCEALMENT_KEYWORD } from "../concealment";

const [CONCEALMENT, DORMANT, MANIFEST] = ["concealment", "dormant", "manifest"];
const [WAITING, CASTING, LASTING, NOTICE] = ["notice dormant", "notice casting", "notice lasting", "notice"];
const [POWER, FIRED_POWER] = ["detection power", "manifest detection power"];
const NOTICES = [WAITING, CASTING, LASTING, NOTICE];
const DEGREES = [CONCEALMENT, DORMANT, MANIFEST].join("|");

const degree = {
  range: [0, 15],
  not: ["notice", "detect", "power", "difficulty", "other"],
  tips: ["conceal"],
  leads: true,
} as const;
const notice = { isFigure: true, range: [-5, 40], not: ["power", "conceal", "other"], tips: ["difficulty"] } as const;
const power = { isFigure: true, range: [0, 20], not: ["difficulty", "conceal", "other"] } as const;

const AVERAGE: Meaning = {
  ...degree,
  key: CONCEALMENT,
  needs: ["average"],
  isFigure: true,
  bias: 4,
  company: [DORMANT],
  not: ["notice", "detect", "power", "other"],
};
const FIRED: Meaning = { ...degree, key: MANIFEST, needs: ["manifest"], then: () => AVERAGE };
const AFTERWARDS: Meaning = {
  ...notice,
  key: LASTING,
  needs: ["notice", "lasting"],
  tips: ["difficulty", "manifest"],
  or: [WAITING],
};
const SECOND_NOTICE: Meaning = { ...AFTERWARDS, or: [WAITING, CASTING] };

export const WORDING: Wording = {
  words: {
    conceal: "concealment conceal* degree degrees cnc conc c hidden",
    dormant: `dormant dormancy asleep sleeps sleeping slumber* wait* idle idling inert resting at-rest armed unsprung untriggered
      unfired inactive beforehand stored quiescent lying-in-wait lies-in-wait before-it until-it undisturbed unused untouched d`,
    manifest: `manifestation manifest* fires firing fired on-fire sprung it-springs trap-springs triggers triggered triggering on-trigger invok* invocation goes-off kicks-in going-off
      go-off set-off sets-off wakes waking woken awake* active activat* live released discharg* tripped trips in-use
      shows-itself when-used erupts strikes m`,
    average: "average averag* avg mean counts-as costs-as costed-as counting-as overall between-them midpoint middle",
    notice: `notice notic* spot* see sees seen seeing perceiv* percept* sense sensed senses sensing catch* caught feel* felt
      onlooker* obvious* observ* eye eyes glimpse* clock pick-up-on`,
    watcher: "anyone anybody someone passer* bystander* watch* look* aware tell",
    detect:
      "detection detect* find* found reveal* show* register* picks-it-up pick-it-up picked-up scry* scan* magically",
    power: "power pwr p",
    difficulty: "difficulty difficulties target tn vs versus against",
    casting: "casting cast* initial* goes-up going-up laid at-first first outset onset start moment",
    lasting: `remainder remain* after afterward* thereafter ongoing since later now running runs run lasts lasting last
      duration dur rest subsequent* sustain* persist* continu* maintain* linger* holds standing stands in-force in-place
      in-effect already ago past earlier yesterday been-cast settled then-on is-up its-up once-up once-cast after-casting after-the-casting established`,
    enchanted: "enchant*",
    other: "finesse range area radius investment invested-for skill-of rolled",
  },
  quantities: ["conceal", "average", "power", "difficulty", "dormant", "manifest"],
  keywords: [CONCEALMENT_KEYWORD, "conc\\b", "conc\\d", "cnc", "dmt", "drm", "dorm(?:\\b|an|\\d)"],
  echoes: ["conceal", "notic", "spot", "perceiv", "detect", "averag", "difficulty"],
  meanings: [
    {
      ...degree,
      key: CONCEALMENT,
      needs: ["conceal"],
      tips: [],
      slot: DORMANT,
      standsFor: [DORMANT, MANIFEST],
      then: () => FIRED,
    },
    { ...degree, key: DORMANT, needs: ["dormant"], then: () => FIRED },
    FIRED,
    AVERAGE,
    { ...notice, key: NOTICE, needs: ["notice"], or: [WAITING, CASTING, LASTING], then: () => SECOND_NOTICE },
    {
      ...notice,
      key: NOTICE,
      needs: ["difficulty"],
      tips: [],
      or: [WAITING, CASTING, LASTING],
      company: [POWER, NOTICE, "watcher"],
      bias: -1,
      then: () => SECOND_NOTICE,
    },
    {
      ...notice,
      key: NOTICE,
      needs: ["detect", "difficulty"],
      tips: [],
      or: [WAITING, CASTING, LASTING],
      bias: -3,
      company: [],
    },
    { ...notice, key: WAITING, needs: ["notice", "dormant"], marksTrap: true },
    { ...notice, key: WAITING, needs: ["difficulty", "dormant"], tips: [], marksTrap: true, company: [DORMANT] },
    {
      ...notice,
      key: CASTING,
      needs: ["notice", "casting"],
      tips: ["difficulty", "manifest"],
      then: () => SECOND_NOTICE,
    },
    { ...notice, key: CASTING, needs: ["notice", "manifest"], or: [LASTING] },
    { ...notice, key: CASTING, needs: ["difficulty", "manifest"], tips: [], or: [LASTING], company: [MANIFEST] },
    { ...notice, key: CASTING, needs: ["casting"], company: [LASTING, "watcher"], bias: -1, then: () => SECOND_NOTICE },
    AFTERWARDS,
    { ...AFTERWARDS, needs: ["lasting"], tips: ["difficulty"], company: [CASTING, POWER], bias: -1 },
    { ...power, key: POWER, needs: ["detect"], tips: ["power", "open"], or: [FIRED_POWER] },
    { ...power, key: POWER, needs: ["power", "open"], tips: ["notice"], or: [FIRED_POWER] },
    { ...power, key: POWER, needs: ["power"], tips: ["notice"], or: [FIRED_POWER], company: [...NOTICES, "detect"] },
    { ...power, key: POWER, needs: ["detect", "dormant"], tips: ["power", "open"], bias: 1 },
    { ...power, key: POWER, needs: ["power", "dormant"], tips: ["open"], company: [DORMANT, "detect"] },
    { ...power, key: FIRED_POWER, needs: ["detect", "manifest"], tips: ["power", "open"], or: [POWER] },
    {
      ...power,
      key: FIRED_POWER,
      needs: ["power", "manifest"],
      tips: ["open"],
      or: [POWER],
      company: [MANIFEST, "detect"],
    },
  ],
  evidence: [
    { keys: [`${DORMANT}|${MANIFEST}`], topic: "conceal" },
    { keys: [POWER, NOTICES.join("|")], topic: "conceal" },
    { keys: [DEGREES, [...NOTICES, POWER, FIRED_POWER].join("|")] },
    { keys: [DORMANT, MANIFEST] },
    { keys: [CONCEALMENT], topic: "enchanted" },
  ],
};
