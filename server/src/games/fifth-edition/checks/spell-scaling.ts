import type { BlockCheck } from "../../../model/check";
import type { FieldSpec } from "../../../model/field";
import { problemOf } from "../../../model/problem";
import { replace } from "../../../text/span";
import { SPELL_LEVEL } from "../fields";

export const GROWS_ABOVE: FieldSpec<number> = {
  name: "grows above level",
  help: "A spell grows with each slot level above its own.",
  read: ({ value }) => Number.parseInt(value.text),
};

export const SPELL_SCALING: BlockCheck = {
  code: "spell-scaling",
  severity: "warning",
  help: "A spell grows “for each slot level above” a level that is not its own. That often happens when a spell is moved to another level, or copied from another.",
  of: "block",
  prefilter: ({ block }) => block.isBookLayout === true,
  run({ sheet }) {
    const level = sheet.peek(SPELL_LEVEL).value?.value;
    const fields = sheet.own.filter(({ key }) => key === GROWS_ABOVE.name);
    // A spell may gain something more from a higher level on, once it has said how it grows from its own.
    if (!level || fields.some(({ value }) => Number.parseInt(value.text) === level)) return [];
    return fields.slice(0, 1).map((field) => {
      const { value } = field;
      const right = value.text.length > 1 ? `${level}${["st", "nd", "rd"][level - 1] ?? "th"}` : String(level);
      const message = `This spell is level ${level}, but it grows for each slot level above ${value.text}.`;
      const fixes = [{ title: `Change to “above ${right}”`, edits: [replace(value, right)] }];
      return problemOf(SPELL_SCALING, value, message, { field, fixes });
    });
  },
};
