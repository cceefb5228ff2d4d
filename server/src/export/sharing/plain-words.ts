import { Parser } from "htmlparser2";

const OWN_LINE = /^(?:p|div|h\d|br|tr|pre|summary|caption|d[td]|[ou]l|blockquote)$/;
const LIST = /^[ou]l$/;
const STRUCK_OUT = /^(?:s|del|strike)$/;
const LEVELS = new Map(Object.entries({ sup: "^", sub: "_" }));

interface List {
  /** Undefined for bullets. */
  type: string | undefined;
  last: number;
}

/** All the words of the players' HTML, with a line for each paragraph, item or row. `picture` has words for an image's hash. */
export function wordsOf(html: string, picture: (hash: string) => string): string {
  const [words, closings, lists]: [string[], string[], List[]] = [[], [], []];
  let [inCode, isAfterMarker] = [0, false];
  // An item's first paragraph goes on its marker's line.
  const add = (text: string): void => {
    isAfterMarker &&= text.trim() === "";
    if (!isAfterMarker) words.push(text);
  };
  const parser: Parser = new Parser({
    onopentag(name, attributes) {
      const { src = "", style = "" } = attributes;
      if (name === "pre") inCode++;
      if (LIST.test(name)) lists.push(listOf(name, attributes));
      const isStruck = STRUCK_OUT.test(name) || /line-through/i.test(style);
      const line = OWN_LINE.test(name) ? "\n" : "";
      if (name === "img") add(picture(src.slice("data:,".length)));
      else if (name === "li") add(`\n${nextMarker(lists.at(-1), attributes.value)} `);
      // A footnote's mark has its brackets.
      else if (html[parser.endIndex + 1] !== "[") add(LEVELS.get(name) ?? "");
      isAfterMarker ||= name === "li";
      add(line + (isStruck ? "[struck out: " : ""));
      closings.push((isStruck ? "]" : "") + (/^t[dh]$/.test(name) ? " | " : line));
    },
    ontext: (text) => add(text.replace(inCode > 0 ? /[^\S\n]+/g : /\s+/g, " ")),
    onclosetag(name) {
      if (name === "pre") inCode--;
      if (LIST.test(name)) lists.pop();
      isAfterMarker &&= name !== "li";
      add(closings.pop() ?? "");
    },
  });
  parser.end(html);
  return words
    .join("")
    .replace(/ +/g, " ")
    .replace(/ ?\n\s*/g, "\n")
    .trim();
}

function listOf(name: string, { type = "1", start = "1" }: Record<string, string>): List {
  return { type: name === "ol" ? type : undefined, last: Number(start) - 1 };
}

function nextMarker(list: List | undefined, value: string | undefined): string {
  if (!list?.type) return "-";
  const number = (list.last = value === undefined ? list.last + 1 : Number(value));
  const kind = list.type.toLowerCase();
  const marker = number < 1 || kind === "1" ? String(number) : kind === "a" ? lettered(number) : roman(number);
  return `${kind === list.type ? marker : marker.toUpperCase()}.`;
}

function lettered(number: number): string {
  return number < 1 ? "" : lettered(Math.floor((number - 1) / 26)) + String.fromCharCode(97 + ((number - 1) % 26));
}

const ROMAN_UNITS = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];

/** From 40 on, it is in figures. */
function roman(number: number): string {
  return number < 40 ? "x".repeat(number / 10) + ROMAN_UNITS[number % 10] : String(number);
}
