// Which form a table has: a row for each block, a column for each character, or a row for each field.

import { unemphasised } from "../../syntax/lead-in";
import type { Leaf } from "../../syntax/nodes";
import { type Row, tablesAmong } from "../../syntax/tables";
import { LIMITS } from "../../text/limits";
import { cut } from "../../text/span";
import type { Field, OwnWordsBeside, Vocabulary } from "../block";
import { CHARACTER } from "../nouns";
import { ownerOfTable } from "../sections";
import { readTitle, type Title } from "../titles";
import { isStruckOut } from "../values";
import { guessBeside, LEAST_STEP } from "../words-over";
import { type Group, titleOf } from "./group";
import type { OpenGroups } from "./open-groups";
import { readColumns } from "./people";
import { cellField, hasLabelColumn, hasRowForEach, readRows, wordsOfCell } from "./table";

/** The second cell of `| Trap | Details |`, which names nothing. */
const NO_NAME = /^(?:|value|details?|description)$/i;

export function readTable(leaf: Leaf, groups: OpenGroups): void {
  const { document, lines } = groups;
  const first = lines.numberOf(leaf);
  lines.pass(leaf);
  // Most tables are none of ours, and their header is enough to show it.
  const [header] = document.firstRowsOf(leaf, 1);
  if (!header || !formOf(header, groups).form) return void (groups.group.afterProse = true);
  for (const rows of tablesAmong(document.firstRowsOf(leaf, LIMITS.blocksPerNote + 2, first)))
    readRowsOf(rows, leaf, groups);
}

interface Form {
  form: "rows" | "columns" | "labels" | undefined;
  plural: string | undefined;
  vocabulary: Vocabulary;
}

function formOf({ cells }: Row, groups: OpenGroups): Form {
  const header = cells.map((cell) => cut(cell, 0, LIMITS.lineCharacters));
  const plural = nounOfRows(groups);
  const vocabulary = groups.group.vocabulary.widenedBy(
    groups.vocabulary.nouns.in(header[0]?.text ?? "") ?? plural ?? "",
  );
  if (hasRowForEach(header, vocabulary)) return { form: "rows", plural, vocabulary };
  if (plural === CHARACTER && !groups.group.hasOwnHeading) return { form: "columns", plural, vocabulary };
  return { form: hasLabelColumn(header) ? "labels" : undefined, plural, vocabulary };
}

function readRowsOf(rows: readonly Row[], leaf: Leaf, groups: OpenGroups): void {
  const header = rows[0] as Row;
  const { form, plural, vocabulary } = formOf(header, groups);
  const blocks =
    form === "rows"
      ? readRows(leaf, rows, plural, vocabulary)
      : form === "columns"
        ? readColumns(leaf, rows, vocabulary)
        : undefined;
  for (const block of blocks ?? []) groups.rows.push(block);
  if (blocks || !hasLabelColumn(header.cells)) return void (groups.group.afterProse = true);
  const { group } = groups;
  const [isLater, count] = [group.keys.size > 0, group.list.fields.length];
  for (const row of rows) readLabelledRow(row, leaf, groups);
  // After a block's other fields, a table of its own may be about something else.
  if (isLater) for (const field of group.list.fields.slice(count)) field.beside ??= besideHeader(header, group);
  groups.lines.previous = rows.at(-1);
}

/** `| Lock | Iron |` tells of another thing, where `| Field | Value |` or a field of the block only may. */
function besideHeader({ text, cells: [label, value] }: Row, group: Group): OwnWordsBeside {
  const isPlain = NO_NAME.test(value?.text ?? "") || (label && group.vocabulary.shapeOf(wordsOfCell(label)));
  return { ...guessBeside({ text }), certainty: isPlain ? "phrase" : "guess" };
}

/** What the titles above a table, or above a line for each character, call those. */
export function nounOfRows({ group, place, vocabulary }: OpenGroups): string | undefined {
  const owner = group.isUnderStrangers ? "strangers" : ownerOfTable(group.title?.name?.text ?? "", place);
  const noun = vocabulary.nouns.in(place.heading?.text ?? "");
  return owner === "party" || (owner === "inherited" && !noun) ? CHARACTER : noun;
}

function readLabelledRow(line: Row, leaf: Leaf, groups: OpenGroups): void {
  const [label, value = cut(line, line.text.length)] = line.cells;
  if (!label?.text || isStruckOut(label) || groups.group.list.refuses(line)) return;
  const field = cellField(label, value);
  const isKnown = groups.group.known([field]).length > 0;
  const title = titleInRow(field, line, isKnown, groups);
  if (title) return groups.entitle(titleOf(title, line), line, leaf);
  if (line.isHeader && !isKnown) return;
  const { list } = groups.enter(line, [field], leaf);
  if (!line.isHeader) field.removal = { start: line.previousEnd, end: line.outer.end };
  list.fields.push(field);
  list.over.openBlock(line);
  list.place({ ...line, indent: line.indent + LEAST_STEP }, line, [field]);
  if (isKnown) list.layout = { form: "cells", after: leaf.end, model: field };
}

/** `| Trap | The door |`, or a header that is just `| The door | |`. */
function titleInRow(
  { label, key, value }: Field,
  { isHeader }: Row,
  isKnown: boolean,
  { group, vocabulary: { nouns } }: OpenGroups,
): Title | undefined {
  const noun = nouns.named(key);
  const isUnclaimed = !group.title?.noun && group.keys.size === 0;
  // A spell's row may link to another, but a second trap's can only start it.
  const isNext = noun === group.title?.noun && !isKnown;
  if (noun && noun !== CHARACTER && (isHeader || isUnclaimed || isNext))
    return { noun, name: NO_NAME.test(value.text) ? undefined : unemphasised(value) };
  return isHeader && !isKnown && value.text === "" ? readTitle(label, nouns) : undefined;
}
