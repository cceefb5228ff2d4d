import { relative, sep } from "node:path";

/** A reason why the command can't run, in one line for the writer. */
export class Refusal extends Error {}

/** A note must not be able to send the terminal instructions. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029]/gu, " ");
}

export function shownPath(path: string): string {
  return relative(".", path).replaceAll(sep, "/") || ".";
}

export function warn(message: string): void {
  warnOfAll([message]);
}

export function warnOfAll(messages: readonly string[]): void {
  process.stderr.write(messages.map((message) => `wardwright: ${printable(message)}\n`).join(""));
}
