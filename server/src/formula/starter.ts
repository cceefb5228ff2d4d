/** The file that New Game starts from. */
export function starterGame(name: string): string {
  return `{
  // The manual's page "Your own game" explains each part. Change anything: open notes follow as you type.
  "name": ${JSON.stringify(name)},

  // A table has names, or ranges of numbers.
  "tables": {
    "size": { "small": 2, "medium": 0, "large": -2 },
    "danger": { "5 or less": "mild", "6-9": "grim", "10+": "deadly" }
  },

  // What you write in a block. A field with a table's name takes that table's rows.
  "fields": {
    "cunning": { "help": "How skilled its maker was.", "least": 0 },
    "size": { "help": "Small things are harder to see.", "default": "medium" },
    "harm": { "help": "The dice that it deals.", "holds": "dice" },
    "wits": { "help": "How sharp a character's eyes are." }
  },

  // What Wardwright works out, shows and checks.
  "figures": {
    "veil": "2 * cunning + size",
    "threat": "danger[mean(harm)]"
  },

  // Worked out for each character in the party.
  "party": {
    "spots it": { "formula": "character.wits >= veil", "finds": true }
  },

  // What Insert Block offers.
  "templates": {
    "snare": { "kind": "trap", "fields": { "cunning": 3, "size": "small", "harm": "2d6", "veil": "?" } },
    "character": { "fields": { "wits": 7 } }
  },

  // Each of these is tried whenever this file changes.
  "examples": [
    { "given": { "cunning": 3, "size": "small", "harm": "2d6" }, "gives": { "veil": 8, "threat": "grim" } },
    { "given": { "cunning": 3 }, "character": { "wits": 7 }, "gives": { "spots it": "yes" } }
  ]
}
`;
}
