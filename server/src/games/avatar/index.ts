import type { Game } from "../../model/game";
import { DC_OR_PERCENT } from "../foreign";
import { CASTING } from "./casting";
import { DURATION, EFFECTS, RANGE, SIZE, TARGETS } from "./fields";
import { WORDING } from "./phrases";
import * as tables from "./tables";

export const AVATAR: Game = {
  id: tables.ID,
  title: "Avatar",
  also: [],
  mixes: true,
  wording: WORDING,
  foreignValue: DC_OR_PERCENT,
  numberWords: ["phase"],
  calculations: [CASTING],
  tables: [
    tables.EFFECT_TABLE,
    tables.DURATION_TABLE,
    tables.RANGE_TABLE,
    tables.SIZE_TABLE,
    tables.TARGET_TABLE,
    tables.ASPECT_TABLE,
    tables.CASTING_TABLE,
    tables.BACKLASH_TABLE,
  ],
  templates: [
    {
      title: "trap",
      noun: "trap",
      fields: [
        [EFFECTS, "ward, damaging"],
        ["trigger", "Someone opens it"],
        [RANGE, "melee"],
        [DURATION, "years"],
        [TARGETS, "one"],
      ],
    },
    {
      title: "spell",
      noun: "spell",
      fields: [
        [EFFECTS, "damaging"],
        [RANGE, "melee"],
        [DURATION, "combat"],
        [TARGETS, "one"],
      ],
    },
    {
      title: "secret door",
      noun: "secret",
      fields: [
        [EFFECTS, "illusion, lock"],
        ["opens", "At a word"],
        [SIZE, "man"],
        [RANGE, "contact"],
        [DURATION, "permanent"],
      ],
    },
  ],
};
