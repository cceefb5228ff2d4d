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
  {
    id: "players",
    title: "For players",
    blurb: "the read-aloud text and the handouts that you have shared",
    file: "handouts.html",
  },
] as const;

export type Edition = (typeof EDITIONS)[number]["id"];
/** One with chapters, cards and a run sheet. */
export type BookEdition = Exclude<Edition, "players">;
/** Those for whom the writer reviews the text. */
export type Recipients = Exclude<Edition, "gm">;
