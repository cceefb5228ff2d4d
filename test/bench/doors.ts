// Every interface, at a usual size and at ten times that.
import assert from "node:assert/strict";
import { pacingHtml } from "../../server/src/cards/pacing";
import type { Overview } from "../../server/src/lsp/protocol";
import { type Corpus, filed } from "./corpus";
import { WITH_FORMULAS } from "./formulas";
import { creature, inMiddle, MARK, NOTE, opened, TRAP, typist } from "./editing";
import { CLI, costsOf, folderOf, median, millisecondsOf, ms, report, times } from "./measure";

type Times = Record<string, number>;

async function compare(sizes: string, measure: (scale: number) => Promise<Times>): Promise<void> {
  const [usual, tenfold] = [await measure(1), await measure(10)];
  for (const [door, time] of Object.entries(usual)) {
    const ratio = (tenfold[door] as number) / time;
    report(
      `${door}: ${sizes}`,
      `${ms(time)} and ${ms(tenfold[door] as number)}, ${times(ratio)}`,
      "≤ 12 ×",
      ratio <= 12,
    );
  }
}

/** Each request follows an edit. */
export function noteDoors(corpus: Corpus): Promise<void> {
  return compare("notes of 30 KB and 300 KB", async (scale) => {
    const marked = inMiddle(corpus.chapter(30_000 * scale), TRAP);
    const offset = marked.indexOf(MARK);
    const client = await opened(marked.replace(MARK, ""));
    const type = typist(client, offset);
    const { line } = client.document(NOTE).positionAt(offset);
    const screen = { start: { line: line - 50, character: 0 }, end: { line: line + 50, character: 0 } };
    const ask = (method: string, more = {}): Promise<number> =>
      millisecondsOf(200, async () => {
        await type();
        const answer = await client.ask(method, NOTE, offset, more);
        if (!answer || answer.length === 0) throw new Error(`There was no answer to ${method}.`);
      });
    const result = {
      hover: await ask("hover"),
      completion: await ask("completion"),
      "help while typing": await ask("signatureHelp"),
      hints: await ask("inlayHint", { range: screen }),
      actions: await ask("codeAction", { context: { diagnostics: [], triggerKind: 2 } }),
    };
    client.stop();
    return result;
  });
}

const FIGHT = `## Here\n\n**Enemies:** ${MARK}7 ghouls\n\n`;
const FIFTH = '{ "system": "5e", "party size": 4, "party level": 4 }';
const OGRE = `## Ogre\n\n- Might a: ${MARK}7\n- Might: 2\n\n`;

/** What is edited, its campaign's config, and how one of its actions starts. */
const THINGS: Record<string, [marked: string, config: string, action?: string]> = {
  "a fight": [FIGHT, FIFTH, "Make it"],
  "a creature": [creature("Bat", `${MARK}7`), FIFTH, "Scale it"],
  "a formula's input": [OGRE, WITH_FORMULAS],
};

export function thingDoors(corpus: Corpus): Promise<void> {
  return compare("notes of 30 KB and 300 KB", async (scale) => {
    const result: Times = {};
    for (const [name, [thing, config, action]] of Object.entries(THINGS)) {
      const marked = inMiddle(corpus.chapter(30_000 * scale), thing);
      const offset = marked.indexOf(MARK);
      const client = await opened(marked.replace(MARK, ""), folderOf({ "wardwright.json": config }));
      const type = typist(client, offset);
      const at = action === "Scale it" ? offset - thing.indexOf(MARK) + "## ".length : offset;
      result[`hover on ${name}`] = await millisecondsOf(100, async () => {
        await type();
        assert.ok(await client.ask("hover", NOTE, at));
      });
      if (action)
        result[`actions on ${name}`] = await millisecondsOf(40, async () => {
          await type();
          const actions = await client.ask("codeAction", NOTE, at, { context: { diagnostics: [], triggerKind: 1 } });
          assert.ok(actions.some(({ title }) => title.startsWith(action)));
        });
      client.stop();
    }
    return result;
  });
}

/** Every tenth note has a fight, and text to read aloud. */
export function tableDoors(corpus: Corpus): Promise<void> {
  return compare("300 notes and 3,000", async (scale) => {
    const room = (index: number): string =>
      `\n\n${FIGHT.replace(MARK, "")}> [!read-aloud]\n> Dust lies on table ${index}.\n`;
    const notes = corpus.notes(300 * scale).map((note, index) => (index % 10 === 0 ? note + room(index) : note));
    const folder = folderOf({ ...filed(notes), "wardwright.json": FIFTH, [NOTE]: room(-1) });
    const command = (...args: string[]): number => 1000 * (costsOf(1, [folder, CLI, ...args])[0]?.seconds as number);
    const commands = {
      "share --yes": command("share", "--yes"),
      "export for players": command("export", "--out=a.html", "--for=players"),
      "export for readers": command("export", "--out=a.html", "--for=readers"),
    };
    const client = await opened(room(-1), folder);
    const request = (name: string, params: object) => client.connection.sendRequest(`wardwright/${name}`, params);
    const chart = async (): Promise<void> => {
      const [{ notes: listed }] = (await request("overview", { everywhere: true })) as Overview[];
      const fights = listed.flatMap(({ things }) =>
        things.flatMap(({ name, fight }) => (fight ? { ...fight, name, place: "", address: "" } : [])),
      );
      assert.ok(fights.length > 30 * scale && pacingHtml(fights));
    };
    const type = typist(client, room(-1).indexOf("7"));
    const result = {
      ...commands,
      "Show Pacing, at first": await millisecondsOf(1, chart),
      "Show Pacing, after an edit": await millisecondsOf(9, () => type().then(chart)),
      "Share with Players": await millisecondsOf(3, () =>
        request("review", { uri: client.uriOf(NOTE), recipients: "players" }),
      ),
    };
    client.stop();
    return result;
  });
}

const WRONG = "\n\n```trap\nspell: The door\ndetection power: 1\n```\n";

export function campaignDoors(corpus: Corpus): Promise<void> {
  return compare("300 notes and 3,000", async (scale) => {
    const door = TRAP.replace(MARK, "");
    const notes = corpus.notes(300 * scale).map((note, index) => (index % 10 === 0 ? note + WRONG : note));
    const files = { ...filed(notes), [NOTE]: door };
    const folder = folderOf(files);
    const command = (where: () => string, ...args: string[]): number =>
      1000 * median([1, 2, 3].map(() => costsOf(1, [where(), CLI, ...args])[0]?.seconds as number));
    const client = await opened(door, folder);
    const request = (runs: number, name: string, params = {}): Promise<number> =>
      millisecondsOf(runs, () => client.connection.sendRequest(`wardwright/${name}`, params));
    const type = typist(client, TRAP.indexOf(MARK));
    const result = {
      "Check Campaign": await request(1, "checkCampaign"),
      "the view, at first": await request(1, "overview"),
      "the view, after an edit": await millisecondsOf(9, () => type().then(() => request(1, "overview"))),
      "update all that follows": await millisecondsOf(3, async () => {
        await type();
        const actions = await client.ask("codeAction", NOTE, "dormant", { context: { diagnostics: [] } });
        assert.ok(actions.some(({ title }) => title.startsWith("Update all")));
      }),
      rename: await millisecondsOf(3, () => client.ask("rename", NOTE, "The door", { newName: "The gate" })),
      "Export Module": await request(3, "export", { uri: client.uriOf(NOTE), out: client.uriOf("a.html") }),
    };
    client.stop();
    return {
      check: command(() => folder, "check"),
      "check --fix": command(() => folderOf(files), "check", "--fix"),
      export: command(() => folder, "export", "--out=a.html"),
      ...result,
    };
  });
}
