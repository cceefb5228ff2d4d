import { expect, test } from "vitest";
import { folderWith, serverOn, textIn } from "../support/disk";

const NOTE = "> [!recite]\n> Dust.\n\n> [!handout]\n> North.\n";

async function serve(files = {}) {
  const folder = folderWith({ "a.md": NOTE, ...files });
  const client = await serverOn([folder], { isOwnClient: true });
  await client.open("a.md", NOTE);
  const uri = client.uriOf("a.md");
  const ask = (name, params) =>
    client.connection.sendRequest(`wardwright/${name}`, { uri, recipients: "players", ...params });
  const lenses = () => client.connection.sendRequest("textDocument/codeLens", { textDocument: { uri } });
  return { folder, client, ask, lenses };
}

test("a piece that changes after it was shown is not shared", async () => {
  const { folder, client, ask, lenses } = await serve();
  const { offers } = await ask("review");
  await client.replace("a.md", "Dust.", "Dust. Zebra.");
  expect(await ask("share", { pieces: offers, isYes: true })).toEqual([offers[1].hash]);
  expect(
    (await lenses()).map(({ range, command }) => [range.start.line, /Not shared|Shared/.exec(command.title)[0]]),
  ).toEqual([
    [0, "Not shared"],
    [3, "Shared"],
  ]);
  await ask("export", { edition: "players", out: client.uriOf("p.html") });
  expect(textIn(folder, "p.html").match(/Dust|Zebra|North/g)).toEqual(["North"]);
});

test("two answers at once are both kept, and one piece can be exported alone", async () => {
  const { folder, client, ask } = await serve();
  const { offers } = await ask("review");
  await Promise.all(offers.map((offer) => ask("share", { pieces: [offer], isYes: true })));
  expect((await ask("review")).offers.map(({ state }) => state)).toEqual(["shared", "shared"]);
  await ask("export", { edition: "players", piece: offers[0].hash, out: client.uriOf("p.html") });
  expect(textIn(folder, "p.html").match(/Dust|North/g)).toEqual(["Dust"]);
});

test("a record that can't be read is named in the review, and is left as it is", async () => {
  const { folder, client, ask } = await serve({ "wardwright.shared.json": "{" });
  const refusal = /wardwright.shared.json can't be read/;
  await expect(ask("review")).rejects.toThrow(refusal);
  await expect(ask("share", { pieces: [{ uri: client.uriOf("a.md"), hash: "0" }], isYes: true })).rejects.toThrow(
    refusal,
  );
  expect(textIn(folder, "wardwright.shared.json")).toBe("{");
});
