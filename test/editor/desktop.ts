import { engines } from "../../package.json";

/** The oldest that the manifest claims. On a Mac, @vscode/test-electron 2 can't start the newest. */
export const OLDEST_VSCODE = engines.vscode.replace("^", "");

/** On Windows VS Code is started through a shell, which would split a path at its spaces. */
export function quoted(argument: string): string {
  return process.platform === "win32" ? `"${argument}"` : argument;
}
