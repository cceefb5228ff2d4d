import { isNone } from "./values";

/** Undefined unless the text is a way of saying yes or no. */
export function truthIn(text: string): boolean | undefined {
  if (/^(?:yes|true|✓|✔)$/i.test(text)) return true;
  return isNone(text) || /^false$/i.test(text) ? false : undefined;
}
