import type { Game } from "../../model/game";
import { DC_OR_PERCENT } from "../foreign";
import { HIDER_SKILL, HIDING, HIDING_MODIFIERS, INT, SEARCH_MODIFIERS } from "./fields";
import { HIDING_BY_HAND } from "./hiding";
import { SEARCHER } from "./searching";
import { HIDING_MODIFIER_TABLE, HIDING_TABLE, ID, SEARCH_MODIFIER_TABLE } from "./tables";
import { WORDING } from "./phrases";

export const BASIS: Game = {
  id: ID,
  title: "BASIS",
  also: [],
  mixes: true,
  wording: WORDING,
  foreignValue: DC_OR_PERCENT,
  capitals: ["int"],
  parts: [HIDING_BY_HAND, SEARCHER],
  tables: [HIDING_TABLE, HIDING_MODIFIER_TABLE, SEARCH_MODIFIER_TABLE],
  templates: [
    {
      title: "trap",
      noun: "trap",
      fields: [
        ["trigger", "Someone steps on it"],
        [HIDING, "20"],
        [HIDER_SKILL, "60"],
        [HIDING_MODIFIERS, "proper materials"],
        [SEARCH_MODIFIERS, "shadows"],
      ],
    },
    {
      title: "secret door",
      noun: "secret",
      fields: [
        ["opens", "With a hidden catch"],
        [HIDING, "secret door in new wall"],
        [HIDER_SKILL, "60"],
        [HIDING_MODIFIERS, "proper materials"],
      ],
    },
    { title: "character", noun: "character", fields: [[INT, "50"]] },
  ],
};
