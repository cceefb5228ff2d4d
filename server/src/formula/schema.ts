// The settings of a game's file, each with what the editor says of it. The readers take their keys from here.

interface Schema {
  description: string;
  default?: unknown;
  [more: string]: unknown;
}

export function keysOf<Key extends string>(settings: Record<Key, Schema>): Key[] {
  return Object.keys(settings) as Key[];
}

const words = (description: string): Schema => ({ description, default: "" });
const list = (description: string): Schema => ({ description, default: [] });
const on = (description: string): Schema => ({ description, default: true });
const amount = (description: string): Schema => ({ description, default: 0 });
/** It offers and forbids nothing: `bad-config` findings say what is wrong, in a writer's words. */
const oneOf = (description: string, choices: readonly string[]): Schema => ({
  description,
  anyOf: [{ enum: choices }, {}],
});
const named = (description: string, each: object, body: object): Schema => ({
  description,
  default: {},
  additionalProperties: each,
  defaultSnippets: [{ label: "A new one", body }],
});

const ALSO = list("Other names that it goes by in your notes.");
const HELP = words("What hover and completion say of it.");
const SHORT = words("What the working calls it, where its name is long.");

export const ROW_SETTINGS = { value: amount("Its number, or its word in quotes."), also: ALSO, help: HELP };

export const TABLE_SETTINGS = {
  rows: named(
    'Names, or ranges such as "1-4" and "5+", each with a number or a word.',
    { properties: ROW_SETTINGS },
    { "${1:name}": 1 },
  ),
  also: list("Other names for the table under “values” in wardwright.json."),
  filler: words("Words that say nothing about which row is meant, with spaces between."),
  samples: on("The values are only samples, so a note may give a row another in brackets."),
};

export const FIELD_TYPES = ["number", "word", "list", "dice", "yes or no"] as const;

export const FIELD_SETTINGS = {
  help: HELP,
  also: ALSO,
  holds: oneOf("What its value is. By default it is a number, or a row of its table.", FIELD_TYPES),
  table: words("The table whose rows it takes. By default it is the one with the same name."),
  default: amount("What it is taken for where a block leaves it out."),
  least: amount("The lowest number that it may be."),
  most: amount("The highest number that it may be."),
  whole: on("It may not be a fraction."),
  short: SHORT,
};

export const FIGURE_SETTINGS = {
  formula: words("How it is worked out, such as 2 * might + armour."),
  help: HELP,
  also: ALSO,
  title: words("What a card calls it, where that is not its name."),
  short: SHORT,
  style: oneOf("A chance is shown with %, and a signed number with + or -.", ["chance", "signed"]),
  allows: oneOf("For a starting value: what else a note may state.", ["higher", "lower", "anything"]),
  finds: on("Under “party”: it says whether a character finds the thing, as a chance or as a yes or a no."),
};

export const BLOCK_KINDS = ["trap", "spell", "entry"] as const;

export const TEMPLATE_SETTINGS = {
  fence: words("The one word after its fence's marks, where that is not the template's name."),
  kind: oneOf("A trap is listed under Traps and secrets. By default it is a plain “entry”.", BLOCK_KINDS),
  fields: { description: "The fields that a new block starts with, each with its value.", default: {} },
};

export const EXAMPLE_SETTINGS = {
  given: { description: "The fields of a block.", default: {} },
  character: { description: "The fields of a character, for the figures under “party”.", default: {} },
  gives: { description: "What each figure must come to.", default: {} },
};

const FORMULA = { properties: FIGURE_SETTINGS };

export const FORMULAS_SCHEMA = named("Each figure's name, with the formula that works it out.", FORMULA, {
  "${1:guard}": "${2:2 * might + armour}",
});
export const TABLES_SCHEMA = named(
  "Tables that a formula looks in, as in cost[size]. Each row is a name or a range, with a number or a word.",
  { properties: TABLE_SETTINGS },
  { "${1:size}": { small: 1, large: 2 } },
);

export const GAME_SETTINGS = {
  name: words("The game's name, which is also its “system”."),
  also: list("Other ways of writing its “system”."),
  tables: TABLES_SCHEMA,
  fields: named(
    "The numbers and words that you write in a block.",
    { properties: FIELD_SETTINGS },
    { "${1:might}": { help: "$2" } },
  ),
  figures: FORMULAS_SCHEMA,
  party: named("Figures for each character against a block. Write a character's field as character.wits.", FORMULA, {
    "${1:spots it}": "${2:character.wits >= veil}",
  }),
  templates: named(
    "The blocks that Insert Block offers. Each one's name may head a fence.",
    { properties: TEMPLATE_SETTINGS },
    { "${1:snare}": { kind: "trap", fields: {} } },
  ),
  examples: {
    description: "Worked examples from the rules. Each is tried whenever the file changes.",
    default: [{ given: {}, gives: {} }],
    items: { properties: EXAMPLE_SETTINGS },
  },
};

export const GAME_SCHEMA = {
  $schema: "http://json-schema.org/draft-07/schema#",
  allowComments: true,
  allowTrailingCommas: true,
  description: "A game for Wardwright.",
  properties: GAME_SETTINGS,
};
