import type { Game } from "../../model/game";
import { DC_OR_PERCENT } from "../foreign";
import { HIDING_BY_HAND } from "./hiding";
import { WORDING } from "./phrases";
import { OUTLINE } from "./rules";
import { SEARCHER } from "./searching";

export const BASIS: Game = {
  ...OUTLINE,
  wording: WORDING,
  foreignValue: DC_OR_PERCENT,
  capitals: ["int"],
  calculations: [HIDING_BY_HAND, SEARCHER],
};
