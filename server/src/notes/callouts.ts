/** `[!tip|wide]-`, with the type and the options as its groups. The arguments say how long the type and the options may be. */
function marker(typeLength: string, optionsLength: string): string {
  return String.raw`^\[!([\w-]${typeLength})(?:\|([^\]\n]${optionsLength}))?\][+-]?`;
}

/** The `[!trap]` of `[!trap] Door`, where it may be a block's title. */
export const CALLOUT_MARKER = new RegExp(marker("{1,30}", "{0,40}"));
/** `[!tip] Title` and its line break, with the type, the options and the title as groups. */
export const CALLOUT_LINE = new RegExp(String.raw`${marker("+", "*")}[ \t]*(.*)\n?`);
/** The words after the marks of Obsidian's other kind of box, `ad-note`, with the type and any title as groups. */
export const ADMONITION = /^ad-([\w-]+)\s*(.*)/i;
/** One of the lines that such a fence opens with. Its group is the title, if it is that one. */
export const ADMONITION_OPTION = /^\s*(?:title\s*:\s*(.*)|(?:collapse|icon|color|metadata)\s*:)/i;
/** Any deeper `ad-…` fence is code. */
export const MOST_NESTED_ADMONITIONS = 10;
