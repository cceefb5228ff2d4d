/** Who a page is for. The first is the usual one. */
export const EDITIONS = [
  {
    id: "gm",
    title: "For the GM",
    blurb: "everything, with your party's results and the run sheet",
    file: "module.html",
  },
  {
    id: "readers",
    title: "For readers",
    blurb: "a module to share or sell, without your party",
    file: "module-for-readers.html",
  },
  { id: "players", title: "For players", blurb: "only the read-aloud text and the handouts", file: "handouts.html" },
] as const;

export type Edition = (typeof EDITIONS)[number]["id"];
