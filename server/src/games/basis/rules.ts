// BASIS's fields, tables and sums are in its file. This gives them the hooks that can't be data.

import { type GameFile, readGameFile } from "../../formula/games";
import type { RuleField, RuleFigure } from "../../formula/rules";
import { modifiersField } from "../../kit/modifiers";
import type { FieldSpec } from "../../model/field";
import type { FigureSpec, Term } from "../../model/figure";
import type { Table } from "../../model/table";
import FILE from "./basis.game.json";
import { type Roll, withCriticals, withShareOfTime } from "./hooks";
import {
  EFFECTIVE_PHRASING,
  HIDING_MODIFIER_PHRASING,
  HIDING_PHRASING,
  MARGIN_PHRASING,
  MOOD_PHRASING,
  ROLL_PHRASING,
  SKILL_PHRASING,
} from "./phrases";
import { INT_PHRASING, SEARCH_MODIFIER_PHRASING, TARGET_PHRASING } from "./searcher-phrases";

export const { rules: RULES, outline: OUTLINE } = readGameFile(
  JSON.stringify({ ...FILE, examples: [] }),
  [],
) as GameFile;

function field<Value = Term>(name: string, hook: (own: RuleField) => Partial<FieldSpec<Value>>): FieldSpec<Value> {
  const own = RULES.fields.get(name) as RuleField;
  return Object.assign(own.spec, hook(own)) as FieldSpec<Value>;
}

function figure(name: string, hooks: Partial<FigureSpec> = {}): FigureSpec {
  return Object.assign((RULES.figures.get(name) as RuleFigure).spec, hooks);
}

export const HIDING = field("hiding", () => ({ phrasing: HIDING_PHRASING, marksTrap: true }));
export const HIDER_SKILL = field("hider skill", () => ({ phrasing: SKILL_PHRASING, marksTrap: true }));
export const HIDING_MODIFIERS = field<Term[]>("hiding modifiers", ({ spec }) =>
  modifiersField({ ...spec, table: spec.table as Table, phrasing: HIDING_MODIFIER_PHRASING }, withShareOfTime),
);
export const ROLL = field<Roll>("roll", ({ bounds = {} }) => ({
  phrasing: ROLL_PHRASING,
  read: withCriticals(bounds),
}));
export const SEARCH_MODIFIERS = field<Term[]>("search modifiers", () => ({ phrasing: SEARCH_MODIFIER_PHRASING }));
export const SEARCHER_INT = field("searcher int", () => ({ phrasing: INT_PHRASING }));
export const INT = field("int", () => ({}));

export const HIDING_DIFFICULTY = figure("hiding difficulty");
export const EFFECTIVE_SKILL = figure("effective skill", { phrasing: EFFECTIVE_PHRASING });
export const MARGIN = figure("margin", { phrasing: MARGIN_PHRASING });
export const MOOD = figure("mood", {
  phrasing: MOOD_PHRASING,
  words: ["very displeased", "not pleased", "satisfied", "pleased", "very pleased"],
});
export const SEARCH_TARGET = figure("search target", { phrasing: TARGET_PHRASING });
export const FIND_CHANCE = figure("find chance");
