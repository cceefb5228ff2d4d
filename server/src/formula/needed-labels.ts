// The few labels that text must have for any formula to apply, so that all other text can go unread.

import { labelsOf } from "../model/field";
import type { Expression } from "./expression";
import type { RuleFigure, Rules } from "./rules";

/** For each figure, those of one input that it can't do without: the longest, which is likely the rarest. */
export function neededLabelsOf(rules: Rules): string[] {
  const labelsFor = (name: string): readonly string[] => {
    const spec = (rules.fields.get(name) ?? rules.figures.get(name))?.spec;
    return spec ? labelsOf(spec) : [];
  };
  const isNeeded = (name: string): boolean => {
    const field = rules.fields.get(name);
    return field !== undefined && field.usual === undefined && field.type !== "list";
  };
  const ofFigure = ({ expression, restsOn }: RuleFigure): readonly string[] => {
    const [rarest] = alwaysReadIn(expression)
      .filter(isNeeded)
      .sort((a, b) => b.length - a.length);
    return (rarest ? [rarest] : [...restsOn]).flatMap(labelsFor);
  };
  return [...new Set([...rules.figures.values()].flatMap(ofFigure))];
}

/** The block's names, but for those in the two sides of a choice. */
function alwaysReadIn(expression: Expression): string[] {
  switch (expression.type) {
    case "name":
      return expression.isCharacters ? [] : [expression.name];
    case "negation":
    case "denial":
      return alwaysReadIn(expression.operand);
    case "operation":
      return [expression.left, expression.right].flatMap(alwaysReadIn);
    case "call":
      return expression.values.slice(0, expression.name.toLowerCase() === "if" ? 1 : undefined).flatMap(alwaysReadIn);
    case "lookup":
      return alwaysReadIn(expression.key);
    default:
      return [];
  }
}
