// A creature's name in the plural, and back.

const IRREGULAR = Object.entries({
  man: "men",
  mouse: "mice",
  louse: "lice",
  goose: "geese",
  ox: "oxen",
  tooth: "teeth",
  foot: "feet",
  child: "children",
  person: "people",
  ops: "opes",
});
/** The ending of a plural, and what it may stand for. */
const ENDINGS = [
  ["s", ""],
  ["es", ""],
  ["ies", "y"],
  ["ves", "f"],
  ["ves", "fe"],
  ["i", "us"],
  ["ae", "a"],
  ...IRREGULAR.map(([one, many]) => [many, one] as const),
] as const;
/** The word that takes the plural is the last, or the one before "of": "swarms of rats". */
const HEAD = /^(.*?)((?: of .*| at arms)?)$/i;

/** All that a folded name may be the plural of. */
export function singularsOf(name: string): string[] {
  const [, head = "", tail = ""] = HEAD.exec(name) ?? [];
  return ENDINGS.filter((ending) => head.endsWith(ending[0])).map(
    ([many, one]) => head.slice(0, -many.length) + one + tail,
  );
}

export function pluralOf(name: string): string {
  const [, head = "", tail = ""] = HEAD.exec(name) ?? [];
  const irregular = IRREGULAR.find(([one]) => new RegExp(`(?<!hu|sha|f|b|mon|cai|talis)${one}$`, "i").test(head));
  if (irregular) return head.slice(0, 1 - irregular[0].length) + irregular[1].slice(1) + tail;
  const many = head
    .replace(/(?<=[^aeiou])y$/, "ie")
    .replace(/(?<=l|ar|[Tt]hie)f$/, "ve")
    .replace(/(?<=s|x|ch|sh)$/, "e");
  return `${many}s${tail}`;
}
