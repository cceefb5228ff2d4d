import { gameNamed, GAMES } from "../games";
import { readItems, singleValue, unknownWord } from "../kit/fields";
import type { FieldSpec, Game } from "../model/game";
import { type Code, CODES } from "../model/problem";
import { published, Table } from "../model/table";
import type { Field } from "../notes/block";
import { cut, type Excerpt } from "../notes/span";
import { unemphasised } from "../notes/titles";
import { phraseOf } from "../notes/values";

// The fields that any block may have, whatever its game.

export const NAME: FieldSpec = {
  name: "name",
  help: "What it is called, on its card and in links to it.",
  shape: "text",
  read: () => true,
};

export const LINK: FieldSpec = {
  name: "spell",
  synonyms: ["like"],
  help: "Takes the inputs of the spell or trap with this name, from any note of the campaign. This block's own fields win.",
  shape: "text",
  read: () => true,
};

const SYSTEM_TABLE = new Table(
  "",
  "system",
  GAMES.map(({ id, title }) => published(id, undefined, { help: title })),
);

export const SYSTEM: FieldSpec<Game> = {
  name: "system",
  help: "The game that this block is for. It is needed only for fifth edition, or to choose between two ways of casting.",
  table: SYSTEM_TABLE,
  isCommonWord: true,
  read(field, reader) {
    const value = singleValue(field, reader);
    return value && (gameNamed(phraseOf(value).head.text) ?? unknownWord("a game", value, SYSTEM_TABLE, reader));
  },
};

const CODE_TABLE = new Table(
  "",
  "ignore",
  Object.keys(CODES).map((code) => published(code)),
);

export const IGNORE: FieldSpec<Code[]> = {
  name: "ignore",
  help: "Kinds of finding to keep quiet about in this block.",
  shape: "list",
  table: CODE_TABLE,
  read(field, reader) {
    const codes: Code[] = [];
    readItems(field, reader, undefined, (item) => {
      const row =
        CODE_TABLE.find(phraseOf(item).head.text) ?? unknownWord("a kind of finding", item, CODE_TABLE, reader);
      return row && codes.push(row.name as Code);
    });
    return codes;
  },
};

export const COMMON_FIELDS: readonly FieldSpec[] = [LINK, NAME, SYSTEM, IGNORE];

/** The parts of `[[lore/Magic#Fire lance|the lance]]`. */
export interface WikiLink {
  /** `lore/Magic` */
  address: string;
  /** `Magic` */
  file: Excerpt;
  /** Absent too in `[[Magic#^a1]]`, which names a paragraph. */
  heading: Excerpt | undefined;
  alias: Excerpt | undefined;
  /** The offset of its `]]`. */
  close: number;
}

/** `[[lore/Magic#Fire lance|the lance]]`, with `\|` in a table. */
const WIKI_LINK = /\[\[((?:[^[\]|#]*\/)?([^[\]|#/\\]*))(?:#([^[\]|\\]*))?(?:\\?\|([^[\]]*))?\]\]/d;
/** `[Fire lance](magic.md)` */
const MARKDOWN_LINK = /^\[([^[\]]+)\]\(/d;
/** The ` (page 3)` of `Fire lance (page 3)`, or else the end. */
const CLOSING_ASIDE = /\s\([^()]*\)\.?$|$/;

export function wikiLinkIn({ value }: Field): WikiLink | undefined {
  const match = WIKI_LINK.exec(value.text);
  if (!match) return undefined;
  const [file, heading, alias] = [2, 3, 4].map((group) => {
    const place = match.indices?.[group];
    return place && cut(value, ...place);
  });
  return {
    address: (match[1] as string).trim(),
    file: file as Excerpt,
    heading: heading?.text && !heading.text.startsWith("^") ? heading : undefined,
    alias,
    close: value.start + match.index + match[0].length - "]]".length,
  };
}

/** The names that a link may mean, likeliest first: `[[Spells#Fire lance|the lance]]` holds three. */
export function namesInLink(field: Field): Excerpt[] {
  return wordingsOf(field)
    .flatMap((name) => (name ? [unemphasised(name)] : []))
    .filter(({ text }) => text !== "");
}

function wordingsOf(field: Field): (Excerpt | undefined)[] {
  const wiki = wikiLinkIn(field);
  if (wiki) return wiki.heading ? [wiki.heading, wiki.alias, wiki.file] : [wiki.file, wiki.alias];
  const value = cut(field.value);
  const shown = MARKDOWN_LINK.exec(value.text)?.indices?.[1];
  return shown ? [cut(value, ...shown)] : [value, cut(value, 0, value.text.search(CLOSING_ASIDE))];
}
