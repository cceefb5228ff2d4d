#!/usr/bin/env node
import { parseArgs } from "node:util";
import { check } from "./check";
import { printable, Refusal } from "./output";

declare const VERSION: string;

const USAGE = `Wardwright checks the spells, traps and dice in adventures written in markdown.

  wardwright check [paths…] [--fix] [--figures] [--format text|json]
  wardwright share [paths…] [--yes | --no] [--for players|readers]
  wardwright export [paths…] --out FILE [--for gm|readers|players]

  --fix       recalculate stated figures that are wrong or left as "?"
  --figures   list each block's figures too
  --format    text (the default) or json
  --yes       share what waits. Without it, share only prints what the players would get
  --no        take it back, or keep it from readers
  --out       the HTML page to write
  --for       gm (export's default); readers, without your party; or players, with only what you have shared

With no paths, it reads the folder that you are in. One piece for the players is named by its
line, as in crypt.md:12. check exits with 0 when there is no error or warning, 1 when there is,
and 2 when it could not run.`;

const OPTIONS = {
  fix: { type: "boolean" },
  figures: { type: "boolean" },
  format: { type: "string" },
  yes: { type: "boolean" },
  no: { type: "boolean" },
  out: { type: "string" },
  for: { type: "string" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean" },
} as const;

const COMMANDS = new Map([
  ["check", ["fix", "figures", "format"]],
  ["share", ["yes", "no", "for"]],
  ["export", ["out", "for"]],
]);

async function run(args: string[]): Promise<number> {
  const { values, positionals } = parse(args);
  const [command, ...paths] = positionals;
  if (values.help || values.version || command === "help") {
    console.log(values.version ? VERSION : USAGE);
    return 0;
  }
  refuseMisuse(command, Object.keys(values));

  if (command === "share") return (await import("./share")).shareCommand(paths, values.for, answerIn(values));
  if (command === "export") {
    if (!values.out) throw new Refusal("Say where to write the page, such as --out module.html.");
    return (await import("./export")).exportCommand(paths, values.out, values.for);
  }
  const { format = "text" } = values;
  if (format !== "text" && format !== "json") throw new Refusal(`--format takes text or json, not “${format}”.`);
  return check(paths, { format, fix: values.fix ?? false, figures: values.figures ?? false });
}

function answerIn({ yes, no }: { yes?: boolean; no?: boolean }): boolean | undefined {
  if (yes && no) throw new Refusal("Give --yes or --no, not both.");
  return no ? false : yes;
}

function refuseMisuse(command: string | undefined, options: readonly string[]): void {
  const allowed = COMMANDS.get(command ?? "");
  if (!allowed)
    throw new Refusal(
      `${command ? `“${command}” is not a command. ` : ""}Use “wardwright check”, “wardwright share” or “wardwright export”; “wardwright --help” says more.`,
    );
  const stray = options.find((name) => !allowed.includes(name));
  if (stray) throw new Refusal(`--${stray} is not an option of ${command}.`);
}

function parse(args: string[]) {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    throw new Refusal(`${(error as Error).message.split(/\.\s/)[0]}. “wardwright --help” lists the options.`);
  }
}

// A reader such as `head` may leave early.
process.stdout.on("error", () => {});

run(process.argv.slice(2)).then(
  (code) => (process.exitCode = code),
  (error: Error) => {
    console.error(`wardwright: ${error instanceof Refusal ? printable(error.message) : error.stack}`);
    process.exitCode = 2;
  },
);
