import { DAY, HOUR, MONTH, WEEK, YEAR } from "../../kit/measures";
import { published, suggested, Table } from "../../model/table";

// Avatar, 3rd edition, chapter 7. The published values appear in its prose and examples. Its Table 48 was not
// available, so the suggested ones are this project's own, chosen to sit around those.

export const ID = "avatar";

export const EFFECT_TABLE = new Table(
  ID,
  "effects",
  [
    suggested("animal control", 8, { help: "steers beasts", also: ["control animals"] }),
    suggested("animation", 12, {
      help: "gives a lifeless thing a show of life, but no way to move",
      also: ["animate"],
    }),
    published("damaging", 10, { help: "does bodily harm", also: ["damage"] }),
    published("detection", 3, { help: "finds things or sharpens a sense", also: ["detect", "detecting"] }),
    suggested("divination", 15, { help: "foretells" }),
    suggested("healing", 10, { help: "cures wounds, poison or disease", also: ["heal"] }),
    suggested("illumination", 2, { help: "gives light", also: ["illuminate"] }),
    suggested("illusion", 6, { help: "fools any sense", also: ["illusions"] }),
    suggested("levitation", 6, { help: "rises unsupported; with motion, flies", also: ["levitate"] }),
    suggested("lock", 4, { help: "seals what opens", also: ["locking"] }),
    suggested("motion", 5, { help: "pushes; with levitation, flies" }),
    suggested("object creation", 15, { help: "makes a thing", also: ["create object"] }),
    suggested("personality control", 15, { help: "sways a mind or its acts" }),
    suggested("protection", 8, { help: "shields an area", also: ["protect"] }),
    suggested("summoning", 20, { help: "fetches a being from another plane", also: ["summon"] }),
    suggested("telepathy", 8, { help: "speaks silently or reads minds" }),
    suggested("teleportation", 20, { help: "moves without crossing the space", also: ["teleport"] }),
    suggested("transmogrification", 18, { help: "turns one thing into another", also: ["transmogrify"] }),
    suggested("ward", 6, {
      help: "sets off another effect when a well-defined class of intruder comes",
      also: ["warding"],
    }),
    published("weather control", undefined, {
      help: "changes the weather; you give the rating",
      also: ["control weather"],
    }),
  ],
  { filler: "effect", also: ["effect"] },
);

/** A time that reaches the next unit belongs to the next row. */
const under = (seconds: number): number => seconds - 0.001;

export const DURATION_TABLE = new Table(
  ID,
  "duration",
  [
    suggested("instant", 0, { upTo: 0, also: ["instantaneous", "instantly"], help: "over at once" }),
    published("combat", 5, { upTo: under(HOUR), also: ["minutes"], help: "minutes, under an hour" }),
    suggested("hours", 10, { upTo: under(DAY), help: "under a day" }),
    suggested("days", 15, { upTo: under(WEEK), help: "under a week" }),
    suggested("weeks", 20, { upTo: under(MONTH), help: "under a month" }),
    suggested("months", 25, { upTo: under(YEAR), help: "under a year" }),
    suggested("years", 30, { upTo: Infinity, help: "a year or more" }),
    suggested("permanent", 40, { also: ["permanently", "forever"], help: "until a Dead Zone strips it" }),
  ],
  { filler: "duration several few some for" },
);

export const RANGE_TABLE = new Table(
  ID,
  "range",
  [
    suggested("contact", 0, { upTo: 0, also: ["touch", "self"], help: "by touch" }),
    published("melee", 5, { upTo: 10, also: ["combat", "several metres", "several meters"], help: "up to 10 m" }),
    published("line of sight", 10, {
      upTo: 500,
      also: ["sight", "los", "few hundred metres", "few hundred meters"],
      help: "up to 500 m",
    }),
    suggested("city", 15, {
      upTo: 1e4,
      also: ["several km", "several kilometres", "several kilometers"],
      help: "up to 10 km",
    }),
    published("local area", 20, {
      upTo: 5e5,
      also: ["local", "tens of leagues", "several tens of leagues"],
      help: "up to 500 km",
    }),
    suggested("country", 25, {
      upTo: 5e6,
      also: ["hundreds of leagues", "several hundred leagues"],
      help: "up to 5,000 km",
    }),
    suggested("continent", 30, {
      upTo: 2.5e7,
      also: ["continental", "thousands of leagues", "several thousand leagues"],
      help: "up to 25,000 km",
    }),
    suggested("world", 35, { upTo: Infinity, also: ["worldwide", "global"], help: "anywhere" }),
  ],
  { filler: "range wide up to at most away" },
);

export const SIZE_TABLE = new Table(
  ID,
  "size",
  [
    suggested("fist", 0, { help: "fits in the hands" }),
    suggested("carryable", 2, { also: ["carriable"], help: "between a handful and a human" }),
    suggested("man", 5, { also: ["human", "person"], help: "as big as a human" }),
    suggested("cart", 10, { help: "between a human and a house" }),
    suggested("house", 15, { help: "as big as a house" }),
    suggested("ship", 20, { help: "between a house and a city" }),
  ],
  { filler: "sized size of" },
);

export const TARGET_TABLE = new Table(
  ID,
  "targets",
  [
    published("one", 2, { upTo: 1, also: ["single", "self", "one person", "one creature"], help: "a single target" }),
    suggested("few", 5, { upTo: 5, help: "up to 5" }),
    suggested("room", 8, { upTo: 20, also: ["roomful"], help: "up to 20" }),
    suggested("crowd", 12, { upTo: 200, help: "up to 200" }),
    suggested("town", 20, { upTo: Infinity, help: "more than 200" }),
  ],
  { filler: "target targets everyone in", also: ["sphere of influence"] },
);

export const ASPECT_TABLE = new Table(
  ID,
  "detects",
  [
    suggested("distance", 2, { help: "how far off the nearest match is; with number, each" }),
    suggested("size", 2, { help: "how big each match is" }),
    suggested("number", 2, { help: "how many matches are in range" }),
    suggested("direction", 2, { help: "which way the nearest match lies; with number, each" }),
    suggested("intent", 6, {
      help: "whether any creature has a given intent or Demeanour trait; with number, how many",
    }),
    published("enhanced senses", 10, {
      also: ["enhanced sense"],
      help: "stretches a sense; give its ranges in “sense”",
    }),
  ],
  { also: ["detection aspects", "aspects"] },
);

export const CASTING_TABLE = new Table(
  ID,
  "cast as",
  [
    published("spot", 0, { also: ["improvised"], help: "made up on the spot" }),
    published("spell", -4, { also: ["prepared"], help: "a prepared spell" }),
    published("ritual", -6, { help: "from -6 to -10: put yours in brackets" }),
  ],
  { filler: "on as prepared magic", signed: true },
);

export const RITUAL = { least: -10, most: -6 };

export const SIZED_EFFECTS = ["teleportation", "motion", "transmogrification"];
export const SIZELESS_EFFECTS = ["damaging", "healing", "telepathy"];

export const BACKLASH_TABLE = new Table(
  ID,
  "backlash",
  [suggested("skill to spare", -1, { help: "for each full 5 by which the caster's skill is above the difficulty" })],
  { signed: true },
);
