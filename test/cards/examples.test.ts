import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { hoverAt } from "../../server/src/cards/hover";
import { folderWith, textIn, wardwright } from "../support/disk";
import { analyse } from "../support/notes";

// All that a GM reads of the examples. After a change, read the new snapshot against the rules before you accept it.
describe.each(fs.readdirSync("examples"))("%s", (example) => {
  const folder = path.resolve("examples", example);
  const names = fs.readdirSync(folder);
  const notes = names.filter((name) => name.endsWith(".md"));
  const config = names.includes("wardwright.json") ? textIn(folder, "wardwright.json") : undefined;

  const files = Object.fromEntries(
    names.filter((name) => name.endsWith(".game.json")).map((name) => [name, textIn(folder, name)]),
  );

  test("hovers", async () => {
    const hovers = notes.flatMap((name) => {
      const text = textIn(folder, name);
      const others = notes.filter((other) => other !== name).map((other) => textIn(folder, other));
      const note = analyse(text, { config, others, files });
      const found = Array.from(text.matchAll(/\w+/g), ({ index }) => hoverAt(note, index)).filter(Boolean);
      return found.map(({ span, markdown }) => `=== ${text.slice(span.start, span.end)}\n${markdown}\n`);
    });
    await expect([...new Set(hovers)].join("\n")).toMatchFileSnapshot(`snapshots/${example}.hovers.txt`);
  });

  test("cards and run sheet", async () => {
    const out = folderWith({});
    expect(wardwright(folder, "export", "--out", path.join(out, "module.html")).status).toBe(0);
    const [chapters, runSheet] = textIn(out, "module.html").split('<div class="run-sheet" id="run-sheet">');
    const words = [...chapters.match(/<div class="ww-(?:card|strip).*/g), runSheet].map((html) =>
      html
        .replace(/<\/(?:div|p|td|tr|h1)>|<br ?\/?>|(?=<span class="ww-who)/g, "\n")
        .replace(/<[^>]*>/g, "")
        .replace(/\s*\n\s*/g, "\n")
        .trim(),
    );
    await expect(`${words.join("\n\n")}\n`).toMatchFileSnapshot(`snapshots/${example}.printed.txt`);
  });
});
