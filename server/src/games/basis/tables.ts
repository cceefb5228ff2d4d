import { published, Table } from "../../model/table";

// BASIS. Its tables are samples: a GM may give any difficulty or modifier.

export const ID = "basis";

export const HIDING_TABLE = new Table(
  ID,
  "hiding",
  [
    published("food cache", 10, { also: ["cache", "food"], help: "takes minutes" }),
    published("self", 10, { also: ["oneself", "yourself", "himself", "herself", "themself", "themselves"] }),
    published("secret door in new wall", 20, {
      also: ["door new wall", "secret door new", "hidden door new wall"],
      help: "takes days",
    }),
    published("aircraft", 30, {
      also: ["aircraft overhead", "aircraft above", "airplane", "airplane overhead", "plane"],
      help: "from overhead",
    }),
    published("secret door in existing wall", 60, {
      also: ["door existing wall", "secret door existing", "secret door old wall", "hidden door existing wall"],
      help: "takes days",
    }),
  ],
  {
    filler:
      "in into to of from adding added add building built putting hiding hide concealing camouflaging stone brick wooden observation view constructing character jet surveillance",
    isUnsummed: true,
  },
);

export const HIDING_MODIFIER_TABLE = new Table(
  ID,
  "hiding modifiers",
  [
    published("proper materials", 20, {
      also: ["proper materials and tools", "proper tools and materials", "proper tools"],
      help: "and tools",
    }),
    published("no materials", -40, {
      also: [
        "no materials or tools",
        "no materials and tools",
        "no tools",
        "without materials",
        "no proper materials",
        "without proper materials",
      ],
    }),
    published("limited time", -20, {
      also: ["rushed", "hurried", "hurry", "short time"],
      help: "80% of the usual time; less is worse",
    }),
  ],
  { filler: "with has have having using in of on is available access to", signed: true, also: ["modifiers"] },
);

export const SEARCH_MODIFIER_TABLE = new Table(
  ID,
  "search modifiers",
  [
    published("shadows", -25, { also: ["shadow", "shadowed", "shadowy"], help: "it lies in shadow" }),
    published("not searching", -50, {
      also: ["not actively searching", "not looking", "passing by", "just passing by"],
      help: "just passing by",
    }),
    published("familiar", 20, { help: "the searcher knows the object" }),
  ],
  { filler: "object it its is in with searcher observer concealed hidden character very", signed: true },
);

/** Within this margin either way, the hider is merely satisfied. */
export const SATISFIED_WITHIN = 25;
/** The percentage of the usual time that "limited time" is for. */
export const HURRIED_SHARE = 80;
export const DIE = 100;
