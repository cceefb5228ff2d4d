// Foundry's rolls, checks and links.

import { capitalise } from "../text/words";

const OPTIONS = String.raw`(?:[^[\]\n]|\[[^[\]\n]{0,60}\]){1,200}`;
/** `[[/r 2d6]]` or `@Check[reflex|dc:20]`, perhaps with its own words in braces. The groups are its kind, its options and those words. */
export const FOUNDRY = String.raw`(?:\[\[/([a-z]{1,12}) (${OPTIONS})\]\]|@([A-Z]\w{1,20})\[(${OPTIONS})\])(?:\{([^{}\n]{1,200})\})?`;

/** Those that have numbers, with no group. */
export const FOUNDRY_NUMBERS = String.raw`\[\[/[a-z]{1,12} ${OPTIONS}\]\]|@(?:Check|Damage)\[${OPTIONS}\]`;
/** All but the numbers and their words: `type:`, `|traits:damaging-effect`, `#a remark`. */
const NO_WORDS =
  /^\[\[\/(?!save|check)[a-z]+|^@\w+|#[^\]]*|\|(?:traits|options|name|show\w+|against|defense):[^|\]]*|\b(?:type|ability|skill|format|average)[:=]|[:=](?:true|long)\b|[[\]|()/,]/gi;

/** The two letters that name an option's number. */
const INITIALS = /\b[a-z]{2}[:=](?=\d)/gi;

/** The same with spaces for its markup, so that its numbers stay in their places. */
export function foundryAsRead(code: string): string {
  return code
    .replace(NO_WORDS, (found) => " ".repeat(found.length))
    .replace(INITIALS, (found) => `${found.slice(0, -1).toUpperCase()} `)
    .replace(/\b(?:save|check)\b(?<=^ +\w+)/, (found) => " ".repeat(found.length));
}

/** Its number, and then what is rolled. A command such as `/save` says which kind of roll it is. */
function checkAsWords(read: string, command: string | undefined): string {
  const words = read.split(" ").filter((word) => /^[a-z-]+$/.test(word));
  const number = /\b[A-Z]{2} \d+/.exec(read)?.[0] ?? /\d+/.exec(read)?.[0].replace(/^/, "difficulty ");
  const name = capitalise(words.find((word) => word !== "basic") ?? "");
  return [number, words.includes("basic") && "basic", name, command?.replace("skill", "check")]
    .filter(Boolean)
    .join(" ");
}

/** As it was typed, since reading blanks the brackets and slashes that it needs. */
function productIn(options: string): string | undefined {
  const formula = options.replace(/#.*/, "").trim();
  return /[*/]/.test(formula) ? formula : undefined;
}

function nameIn(address: string): string | undefined {
  const name = address.split(".").at(-1) ?? "";
  return /^[a-z\d]{16}$/i.test(name) ? undefined : name;
}

/** As a reader would say it. Undefined where it names only something in Foundry's own data. */
export function foundryAsWords([, roll, rolled, tag, tagged, own]: RegExpExecArray): string | undefined {
  if (own) return own;
  const [kind, options] = [roll ?? tag ?? "", rolled ?? tagged ?? ""];
  const read = foundryAsRead(options).replace(/\s+/g, " ").trim();
  if (kind === "Template") return `${/\d+/.exec(read)?.[0]}-foot ${/[a-z]+(?= |$)/.exec(read)?.[0] ?? "area"}`;
  if (/^(?:check|save|skill)$/i.test(kind)) return checkAsWords(read, roll);
  if (roll) return productIn(options) ?? read;
  return kind === "Damage" ? read : nameIn(options);
}
