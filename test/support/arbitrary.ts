import fc from "fast-check";

/** `FUZZ_RUNS=20000 npm test` makes the run a long one, and `FUZZ_SEED` a different one. */
export const runs = (quick) => ({
  seed: Number(process.env.FUZZ_SEED ?? 1),
  numRuns: Number(process.env.FUZZ_RUNS ?? quick),
});

export const pick = (...values) => fc.constantFrom(...values);
const upTo = (max) => fc.integer({ min: 0, max }).map(String);

const DEGREES = { dormant: upTo(10), manifest: upTo(10) };
const AGE_OF_MAGIC = {
  power: pick("1", "4", "2½"),
  finesse: upTo(9),
  skill: pick("Fire", "Truth", "Counter"),
  range: pick("touch", "30 m", "1,000 km", "long, unseen", "4"),
  "area of effect": pick("15 m (radius)", "3 m reducing", "single target"),
  duration: pick("1 day (autonomous)", "10 minutes", "permanent"),
  investment: pick("1 year, 10 per day", "1 day, once"),
};
const AVATAR = {
  effects: pick("ward, damaging", "motion and levitation", "illusion + lock", "weather control (30)"),
  range: pick("line of sight", "city (12)", "3 km"),
  duration: pick("combat", "2 weeks", "permanent"),
  size: pick("man-sized (5)", "cart (10)"),
  "caster skill": upTo(60),
};
const BASIS = {
  hiding: pick("food cache", "secret door in existing wall", "25"),
  "hider skill": upTo(99),
  "hiding modifiers": pick("proper materials, limited time (-30)", "-10", "no materials"),
  roll: pick("1", "42", "100", "2 critical"),
  "searcher int": upTo(99),
};

/** A valid trap, as its labels and values. */
export const validFields = fc
  .oneof(
    ...[
      DEGREES,
      { ...AGE_OF_MAGIC, ...DEGREES },
      AVATAR,
      { ...AVATAR, ...DEGREES },
      BASIS,
      { ...BASIS, ...DEGREES },
    ].map((game) => fc.record(game)),
  )
  .map(Object.entries)
  .chain((fields) => fc.shuffledSubarray(fields, { minLength: fields.length }));

const title = (label) => label[0].toUpperCase() + label.slice(1);
const row = (cells) => `| ${cells.join(" | ")} |`;
const lines = (fields, write) => fields.map(([label, value]) => write(title(label), value));

export const FORMS = {
  fence: (fields) => ["```trap Врата", ...fields.map(([label, value]) => `${label}: ${value}`), "```"],
  bullets: (fields) => ["### Trap: Врата", ...lines(fields, (label, value) => `- **${label}:** ${value}`)],
  "spaced lines": (fields) => [
    "## Врата (trap)",
    ...lines(fields, (label, value) => `**${label}**: ${value}`).flatMap((line) => ["", line]),
  ],
  callout: (fields) => ["> [!trap] Врата", ...lines(fields, (label, value) => `>${label}: ${value}`)],
  "two columns": (fields) => ["| Trap | Врата |", "|---|---|", ...lines(fields, (label, value) => row([label, value]))],
  row: (fields) => [
    row(["Trap", ...lines(fields, (label) => label)]),
    row(["", ...fields].map(() => "---")),
    row(["Врата", ...fields.map(([, value]) => value)]),
  ],
  "one line": (fields) => [`**Trap: Врата.** ${lines(fields, (label, value) => `${label} ${value}`).join(", ")}`],
  "shared line": (fields) => ["**Врата** (trap)", lines(fields, (label, value) => `**${label}:** ${value}.`).join(" ")],
};

const CONTAINERS = [
  (text) => text,
  (text) => text.map((line) => `> ${line}`),
  (text) => ["> [!note] Aside", ">", ...text.map((line) => `> ${line}`)],
  (text) => ["1. Step", "", ...text.map((line) => `   ${line}`)],
];

const DRESSES = [
  (value) => value,
  (value) => `\`${value}\``,
  (value) => `“${value}”`,
  (value) => `[[${value}]]`,
  (value) => value.replace(/-(?=\d)/, "−"),
  (value) => value.replace(/-(?=\d)/, "–"),
];

const HABITS = [
  (text) => text,
  (text) => text.toUpperCase(),
  (text) => text.toLowerCase(),
  (text) => text.replaceAll(" ", "\u00A0"),
  (text) => text.replace(/(:\**) /g, "$1\t"),
  (text) => text.replace(/$/gm, "  "),
  (text) => text.replaceAll("ff", "ﬀ").replaceAll("fi", "ﬁ"),
  (text) => `\uFEFF${text}`,
];

/** A way of writing some fields as a note: any form, container, habit of typing and line ending. */
export const writing = fc
  .record({
    form: pick(...Object.keys(FORMS)),
    container: pick(...CONTAINERS),
    dress: pick(...DRESSES),
    habit: pick(...HABITS),
    lineEnd: pick("\n", "\r\n"),
  })
  .map(({ form, container, dress, habit, lineEnd }) => (fields) => {
    const written = container(FORMS[form](fields.map(([label, value]) => [label, dress(value)])));
    return habit([...written, "", "🐉 Unrelated: 7 text.", ""].join("\n")).replaceAll("\n", lineEnd);
  });

const SCRAPS =
  `\`\`\`trap A¦\`\`\`spell B¦\`\`\`character¦\`\`\`¦~~~¦### Trap: A¦## The party¦> [!trap]¦> ¦- ¦1. ¦  ¦\t¦|¦|---|---|¦**¦__¦\`¦"¦(¦)¦[[¦]]¦<!--¦-->¦<div>¦</div>¦<li>¦<h2>¦<table>¦<td>¦{{a¦}}¦ad-a¦---¦: ¦:¦, ¦. ¦ = ¦ # ¦?¦dormant¦manifest¦concealment¦power¦finesse¦range¦area¦duration¦investment¦effects¦sense¦detects¦extra¦targets¦cast as¦difficulty¦hiding¦hider skill¦modifiers¦roll¦mood¦spell¦like¦A¦B¦name¦system¦5e¦ignore¦pe¦skills¦int¦save¦damage¦level¦notice¦ward¦city¦ to ¦1 day¦radius¦reducing¦fire 3¦DC 15¦4d6¦12 (4d6) damage¦0¦7¦-1¦3½¦30¦%¦🐉¦\u00A0¦\uFEFF¦ ¦ ¦\n¦\n¦\n¦\n¦\r\n¦\n\n¦\r`.split(
    "¦",
  );

const scraps = (maxLength) => fc.array(pick(...SCRAPS), { maxLength, size: "max" }).map((parts) => parts.join(""));

export const splice = fc.record({ at: fc.nat(), length: fc.nat(12), text: scraps(4) });

/** A note that is nonsense, or a good one with nonsense typed into it. */
export const anyNote = fc.oneof(
  scraps(60),
  fc
    .tuple(validFields, writing, fc.array(splice, { maxLength: 5 }))
    .map(([fields, write, splices]) =>
      splices
        .reduce(
          (note, { at, length, text }) =>
            note.slice(0, at % (note.length + 1)) + text + note.slice((at % (note.length + 1)) + length),
          write(fields),
        )
        .toWellFormed(),
    ),
);
