import { aliasesIn } from "../analysis/fights/keys";
import type { Note } from "../analysis/note";
import { IN_PARTY } from "../analysis/party/membership";
import { asNoteBlock, type NoteBlock } from "../analysis/recognise";
import type { Ruleset } from "../model/ruleset";
import type { Field, OwnWordsReading } from "../notes/block";
import type { Kind } from "../notes/nouns";
import { excerpt, type Excerpt } from "../text/span";

/** All of a block that another's figures may rest on, with no positions. */
export interface BlockSnapshot {
  path: string;
  kind: Kind;
  name?: string;
  system?: string;
  isQuiet?: true;
  aliases?: readonly string[];
  fields: { key: string; ownWords?: OwnWordsReading; texts: [label: string, value: string, ...lines: string[]] }[];
}

/** `note` is the block's own, whose names a creature may go by. */
export function snapshotOf(
  { path, kind, name, system, isQuiet, fields, aliases }: NoteBlock,
  note?: Note,
): BlockSnapshot {
  return {
    aliases: kind === "creature" ? (aliases ?? (note && aliasesIn(note))) : undefined,
    isQuiet,
    path,
    kind,
    name: name?.text,
    system: system?.id,
    fields: fields
      .filter(({ vacant }) => !vacant)
      .map(({ key, ownWords, label, value, lines }) => ({
        key,
        ownWords,
        texts: [label.text, value.text, ...lines.map((line) => line.value.text)],
      })),
  };
}

/** Says only that a character is kept out of the party, as their note's front matter may have. */
export function absenceOf({ path, kind, name }: NoteBlock): BlockSnapshot {
  return { path, kind, name: name?.text, fields: [{ key: IN_PARTY.name, texts: [IN_PARTY.name, "false"] }] };
}

export function restoreBlock(
  { path, kind, name, system, isQuiet, fields, aliases }: BlockSnapshot,
  order: number,
  ruleset: Ruleset,
): NoteBlock {
  const span = { start: order, end: order };
  // A value's lines stand apart, as in a note: side by side, 7 and 5 would join as the decimal 7,5.
  let offset = 0;
  const next = (text: string): Excerpt => {
    const laid = excerpt(text, offset);
    offset = laid.end + ", ".length;
    return laid;
  };
  const restored = fields.map(({ key, ownWords, texts: [label, value, ...lines] }): Field => ({
    key,
    ownWords,
    label: next(label),
    value: next(value),
    lines: lines.map((line) => ({ value: next(line), line: span })),
  }));
  const layout = { form: "lines", after: 0, model: undefined } as const;
  const block = {
    ...span,
    noun: kind,
    name: name === undefined ? undefined : excerpt(name),
    head: span,
    fenced: true,
    aliases,
    isQuiet,
    fields: restored,
    unread: [],
    layout,
  };
  return asNoteBlock(block, kind, path, ruleset.gameNamed(system ?? ""));
}
