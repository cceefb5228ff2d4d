import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { runs, validFields, writing } from "../support/arbitrary";
import { checkJson, folderWith, textIn, wardwright } from "../support/disk";
import {
  cardHtmlOf,
  analyse,
  checkFix,
  codesOf,
  fence,
  figuresOf,
  hoverOf,
  recalculated,
  trap,
} from "../support/notes";

const WRONG = fence("trap Door", "dormant: 7 | manifest: 0 | concealment: 4");
const FIFTH = { config: { system: "5e" } };
const namesIn = (text) => analyse(text).blocks.map(({ name }) => name.text);

describe.each([
  ["%%", "%%"],
  ["<!--", "-->"],
])("between %s and %s", (open, close) => {
  const hide = (text) => `${open}${text}${close}`;

  test.each([
    hide(`\n${WRONG}`),
    `Old: ${hide(`\n\n${WRONG}\n`)}`,
    hide("Dormant 7, manifest 0, concealment 4"),
    hide("\n```character Ed\npe: 5\n```\n"),
    `> ${hide("\n> Dormant: 7\n> Manifest: 0\n> Concealment: 4\n> ")}`,
  ])("%j is neither counted nor rewritten", (text) => {
    expect(analyse(text).blocks).toEqual([]);
    expect(recalculated(text)).toBe(text);
  });

  test("a row that is commented out leaves the rest of its table", () => {
    expect(namesIn(`## Party\n| Name | PE |\n|-|-|\n| Al | 5 |\n${hide("| Ed | 9 |")}\n| Jo | 6 |\n`)).toEqual([
      "Al",
      "Jo",
    ]);
  });

  test("half a fence opens nothing", () => expect(codesOf(`${hide("\n```\n")}\n${WRONG}`)).toEqual(["mismatch"]));

  test("a blank figure is filled beside the comment", () => {
    const door = (notice) => trap`dormant: 7 | manifest: 0 | notice:${notice} ${hide(" ask ")}`;
    checkFix(door(""), "Fill in 25", door(" 25"));
    expect(recalculated(recalculated(door("")))).toBe(door(" 25"));
  });

  test("a fix that removes a field keeps its comment", () => {
    const after = trap`manifest: 0 ${hide("mine")} | dormant: 7`;
    checkFix(trap`manifest: 0 | dormant: 2 ${hide("mine")} | dormant: 7`, "Remove this one", after);
  });

  test("nothing shows on a card or a hover", () => {
    const text = fence(
      `trap Door ${hide("Zq")}`,
      `trigger: a ${hide("Zq")} knock | dormant: 7 ${hide("Zq 9")} | manifest: 0`,
    );
    const note = analyse(text);
    expect(cardHtmlOf(note) + hoverOf(`‸${text}`)).not.toContain("Zq");
    expect(figuresOf(text).concealment).toBe(3.5);
  });

  test("dice are not checked, while those round it are", () => {
    expect(codesOf(`It ${hide("takes 12 (4d6) fire damage")}.\n`, FIFTH)).toEqual([]);
    expect(codesOf(`It takes 12 ${hide("was ten once")} (4d6) fire damage.\n`, FIFTH)).toEqual(["dice-average"]);
  });

  test("marks in code open nothing", () => {
    for (const code of [`\`${open}\``, `\`\`\`text\n${open}\n\`\`\``])
      expect(codesOf(`${code}\n\n${WRONG}\n${code.replace(open, close)}\n`)).toEqual(["mismatch"]);
  });

  test("one that is never closed says so, if it hides a block", () => {
    expect(codesOf(`${open} later\n\n${WRONG}`)).toEqual(["not-checked"]);
    expect(codesOf(`${open} later\n\nOnly words.\n`)).toEqual([]);
  });

  test("the command counts its lines", () => {
    const [{ blocks, findings }] = checkJson(folderWith({ "a.md": `${hide("\na\n")}\n${WRONG}` })).files;
    expect([blocks[0].line, findings[0].line]).toEqual([4, 7]);
  });
});

test("percentile dice and a stray mark swallow no paragraphs", () => {
  expect(codesOf(`Roll d%% here.\n\n${WRONG}\nRoll d%% again.\n`)).toEqual(["mismatch"]);
  expect(codesOf(`An arrow <!-- points.\n\n${WRONG}\n<!-- done -->\n`)).toEqual(["mismatch"]);
});

const comment = fc
  .tuple(
    fc.constantFrom(["%%", "%%"], ["<!--", "-->"]),
    fc.constantFrom("Zq", " Zq 9 ", "Zq, dormant: 1", " **Zq** | x ", " Zq ![Zq](Zq.png) [[Zq]] ", " Zq > it's `Zq` "),
  )
  .map(([[open, close], words]) => open + words + close);

/** Comments at the start or the end of a line, on lines of their own, or in the place of a space. */
const commenting = fc
  .array(fc.tuple(fc.nat(), fc.nat(3), comment), { minLength: 1, maxLength: 5 })
  .map((places) => (text) => {
    const lineEnd = text.includes("\r") ? "\r\n" : "\n";
    const lines = text.split(lineEnd);
    for (const [at, [line, how, words]] of new Map(places.map((place) => [place[0] % lines.length, place]))) {
      const [, prefix, rest] = /^(\uFEFF?[>\s]*)(.*)/.exec(lines[at]);
      const isBare = /^(?:```|\|\s*-)/.test(rest);
      if (how === 0 && !isBare) lines[at] = prefix + rest + " " + words;
      else if (how === 1 && !isBare && rest) lines[at] = `${prefix}${words} ${rest}`;
      else if (how === 2) lines[at] += `${lineEnd}${prefix.replace("\uFEFF", "")}${words}`;
      else if (line % 2 && !isBare) lines[at] = prefix + rest.replace(/(?<=:\**) /, ` ${words} `);
    }
    return lines.join(lineEnd);
  });

test("comments change no figure, and Recalculate keeps every one", () => {
  fc.assert(
    fc.property(validFields, writing, commenting, (fields, write, comment) => {
      const clean = write([...fields, ["detection power", "99"], ["effective skill", "?"]]);
      const text = comment(clean);
      expect(figuresOf(text), text).toEqual(figuresOf(clean));
      expect(codesOf(text), text).toEqual(codesOf(clean));
      expect(recalculated(text), text).toBe(comment(recalculated(clean)));
    }),
    runs(150),
  );
});

test("no word inside a comment reaches an export", () => {
  const around = fc.constantFrom(
    (text) => `# Hall\n\n${text}`,
    (text) => `${text}\n## Room\n\nA note.[^1]\n\n[^1]: Below.\n\n<div class="read-aloud">\nWords: more.\n</div>\n`,
    (text) => `${text}\n\`\`\`ad-note\ntitle: Aside\nWords.\n\`\`\`\n\n    indented: words\n`,
  );
  const long = fc.constantFrom(
    "",
    `\n%%\n# Zq\n\n${fence("trap Zq", "dormant: 1")}%%\n`,
    "\nText <!-- Zq\n\n# Zq\n-->\n",
    "\n%% Zq\n\nZq\n",
  );
  const note = fc.tuple(validFields, writing, around, commenting, long).map(
    ([fields, write, wrap, comment, more]) =>
      comment(
        wrap(
          write([...fields, ["trigger", "a knock"]])
            .replaceAll("\r", "")
            .replace("\uFEFF", ""),
        ),
      ) + more,
  );
  const notes = fc.sample(note, runs(150));
  const folder = folderWith(Object.fromEntries(notes.map((text, index) => [`${index}.md`, text])));
  expect(wardwright(folder, "export", "--out", "out.html").status).toBe(0);
  const html = textIn(folder, "out.html");
  expect(/.{0,200}zq.{0,80}/is.exec(html)?.[0]).toBeUndefined();
  expect(html.match(/class="ww-(?:card|strip)[ "]/g)).toHaveLength(notes.length);
  expect(html.match(/Unrelated/gi)).toHaveLength(notes.length);
});

test("export says when a comment that is never closed has cost it text", () => {
  const { stderr } = wardwright(folderWith({ "a.md": "Hall.\n\n%% Zq\n\nZq\n" }), "export", "--out", "out.html");
  expect(stderr).toContain("a.md: a comment is never closed");
});
