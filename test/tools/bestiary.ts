// npm run bestiary -- <folder of SRD 5.1> <folder of SRD 5.2.1>: writes the table of the books' creatures, with our own reader.
import fs from "node:fs";
import path from "node:path";
import { readNote } from "../../server/src/analysis/note";
import { readConfig } from "../../server/src/analysis/read-config";
import { GAMES } from "../../server/src/games";
import { creatureOf } from "../../server/src/games/fifth-edition/encounters/creature";
import { Worksheet } from "../../server/src/model/worksheet";

const config = readConfig('{ "system": "5e" }', GAMES);

function rowsIn(folder: string): string[] {
  const notes = (fs.readdirSync(folder, { recursive: true }) as string[]).filter((name) => name.endsWith(".md"));
  const blocks = notes.flatMap(
    (name) => readNote(name, fs.readFileSync(path.join(folder, name), "utf8"), config).blocks.all,
  );
  const rows = blocks.flatMap(({ kind, fields, name }) => {
    const creature = creatureOf(new Worksheet(kind, fields, config.ruleset), name?.text ?? "");
    if (creature?.rating === undefined) return [];
    const { rating, armour, hitPoints, speed, initiative, alertness, hiding, xp, lairXp } = creature;
    return [creature.name, rating, armour, hitPoints, speed, initiative, alertness, hiding, xp, lairXp].join(";");
  });
  return [...new Set(rows)].sort();
}

const [older, newer] = process.argv.slice(2).map((folder) => rowsIn(path.resolve(process.env.INIT_CWD ?? ".", folder)));
fs.writeFileSync(
  "server/src/games/fifth-edition/encounters/bestiary.json",
  `${JSON.stringify({ 2014: older, 2024: newer }, null, 2)}\n`,
);
