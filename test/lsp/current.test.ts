import { expect, test } from "vitest";
import { analyserFor, takeSnapshot } from "../../server/src/campaign/snapshot";
import { GAMES } from "../../server/src/games";
import { serve } from "../support/in-process";
import { analyse, fence, trap } from "../support/notes";

const ROOT = "file:///campaign";
const DOOR = fence("trap Porter's Door", "dormant: 4 | manifest: 0");
const ROW = "| Trap | Dormant | Manifest |\n|-|-|-|\n| Porter's Door | 7 | 0 |\n";

test("a closed note that an update has looked at is still in the campaign after it gets a config", async () => {
  const client = await serve(ROOT, { "door.md": DOOR, "list.md": ROW });
  const symbols = async () => (await client.connection.sendRequest("workspace/symbol", { query: "" })).length;
  await client.open("door.md", DOOR);
  expect(await symbols()).toBe(2);
  expect((await client.ask("codeAction", "door.md", "dormant"))[0].title).toContain("Update all");
  client.write("wardwright.json", "{}");
  await client.changedOnDisk("wardwright.json");
  expect(await symbols()).toBe(2);
});

test("recalculating on save waits for the whole campaign", async () => {
  // The link leads to the fence, which is read last, and not to the list beside it. So Power 5 is right.
  const note = `${trap`like: Porter's Door | detection power: 5`}\n## Trap: Porter's Door\n- Dormant: 7\n- Manifest: 0\n`;
  const filler = Array.from({ length: 300 }, (_, index) => [`${index}.md`, fence(`trap T${index}`, "dormant: 1")]);
  const client = await serve(ROOT, { ...Object.fromEntries(filler), "last/door.md": DOOR });
  await client.open("a.md", note);
  await client.edit("a.md", note.length, note.length, "\n");
  const context = { diagnostics: [], only: ["source.recalculate.wardwright"] };
  expect(await client.ask("codeAction", "a.md", 0, { context })).toEqual([]);
});

test("the lenses are asked for again when the config is edited", async () => {
  let refreshes = 0;
  const client = await serve(
    ROOT,
    { "wardwright.json": "{}", "a.md": "> Hello.\n" },
    {
      initializationOptions: { isOwnClient: true },
      capabilities: { workspace: { codeLens: { refreshSupport: true } } },
      answer: (connection) => connection.onRequest("workspace/codeLens/refresh", () => void refreshes++),
    },
  );
  await client.open("wardwright.json", "{}");
  await client.check();
  const before = refreshes;
  await client.edit("wardwright.json", 1, 1, '"readAloud": ["quotes"]');
  await expect.poll(() => refreshes).toBeGreaterThan(before);
});

test("the preview knows a row for a copy of a trap in another note, as the editor does", () => {
  const { view, path } = analyse(ROW, { others: [DOOR] });
  const previewed = analyserFor([takeSnapshot(view)], GAMES)(path, ROW);
  expect([previewed.things, previewed.findings.map(({ code }) => code)]).toEqual([[], ["mismatch"]]);
});
