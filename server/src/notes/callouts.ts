/** `[!tip|wide]-`, with the type as its group. The arguments say how long the type and the options may be. */
function marker(typeLength: string, optionsLength: string): string {
  return String.raw`^\[!([\w-]${typeLength})(?:\|[^\]\n]${optionsLength})?\][+-]?`;
}

/** The `[!trap]` of `[!trap] Door`, where it may be a block's title. */
export const CALLOUT_MARKER = new RegExp(marker("{1,30}", "{0,40}"));
/** `[!tip] Title` and its line break, with the type and the title as groups. */
export const CALLOUT_LINE = new RegExp(String.raw`${marker("+", "*")}[ \t]*(.*)\n?`);
