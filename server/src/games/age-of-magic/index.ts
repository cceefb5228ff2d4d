import type { Game } from "../../model/game";
import { DC_OR_PERCENT } from "../foreign";
import { DETECTING, POWER } from "../magic/detection";
import { CASTING } from "./casting";
import { MAGICAL_CONCEALMENT, noticeOf } from "./concealment";
import { AREA, CONCEALMENT, DORMANT, DURATION, FINESSE, MANIFEST, NATURE, RANGE, SKILL } from "./fields";
import { INVESTMENT } from "./investment";
import { namedOnlooker } from "./named-onlooker";
import { ONLOOKER, OWN_POWER, PE, SKILLS, TALENT } from "./onlookers";
import { WORDING } from "./phrases";
import * as tables from "./tables";

export const AGE_OF_MAGIC: Game = {
  id: tables.ID,
  title: "Age of Magic",
  also: ["aom"],
  mixes: true,
  wording: WORDING,
  foreignValue: DC_OR_PERCENT,
  numberWords: ["power", "degree"],
  capitals: ["pe"],
  calculations: [CASTING, MAGICAL_CONCEALMENT, DETECTING, namedOnlooker(noticeOf), ONLOOKER],
  tables: [
    tables.DURATION_TABLE,
    tables.REDUCING_DURATION_TABLE,
    tables.RANGE_TABLE,
    tables.AREA_TABLE,
    tables.REDUCING_AREA_TABLE,
    tables.INVESTMENT_TABLE,
    tables.NOTICE_CASTING_TABLE,
    tables.NOTICE_LASTING_TABLE,
    tables.TALENT_TABLE,
  ],
  templates: [
    {
      title: "trap",
      noun: "trap",
      fields: [
        [SKILL, "Fire"],
        [NATURE, "attack"],
        ["trigger", "Someone opens it"],
        [POWER, "3"],
        [FINESSE, "2"],
        [RANGE, "touch"],
        [INVESTMENT, "1 year, 1 per day"],
        [DORMANT, "5"],
        [MANIFEST, "1"],
      ],
    },
    {
      title: "spell",
      noun: "spell",
      fields: [
        [SKILL, "Air"],
        [NATURE, "barrier"],
        [POWER, "3"],
        [FINESSE, "2"],
        [RANGE, "short"],
        [AREA, "3 m"],
        [DURATION, "1 minute"],
        [CONCEALMENT, "0"],
      ],
    },
    {
      title: "secret door",
      noun: "secret",
      fields: [
        [SKILL, "Illusion"],
        ["opens", "At a word"],
        [DORMANT, "5"],
        [MANIFEST, "3"],
      ],
    },
    {
      title: "character",
      noun: "character",
      fields: [
        [PE, "6"],
        [TALENT, "none"],
        [SKILLS, "Truth 2"],
        [OWN_POWER, "0"],
      ],
    },
  ],
};
