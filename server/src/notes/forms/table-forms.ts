// Which form a table has: a row for each block, a column for each character, or a row for each field.

import { unemphasised } from "../../syntax/lead-in";
import type { Leaf } from "../../syntax/nodes";
import type { Row } from "../../syntax/tables";
import { LIMITS } from "../../text/limits";
import { cut } from "../../text/span";
import type { Field } from "../block";
import { ownerOfTable } from "../sections";
import { readTitle, type Title } from "../titles";
import { titleOf } from "./group";
import type { OpenGroups } from "./open-groups";
import { CHARACTER, readColumns } from "./people";
import { cellField, hasLabelColumn, hasRowForEach, readRows } from "./table";

/** The second cell of `| Trap | Details |`, which names nothing. */
const NO_NAME = /^(?:|value|details?|description)$/i;

export function readTable(leaf: Leaf, groups: OpenGroups): void {
  const { document, lines, group } = groups;
  const first = lines.numberOf(leaf);
  const header = document.firstRowsOf(leaf, 1)[0]?.cells.map((cell) => cut(cell, 0, LIMITS.lineCharacters)) ?? [];
  const plural = nounOfRows(groups);
  const vocabulary = group.vocabulary.widenedBy(groups.vocabulary.nouns.in(header[0]?.text ?? "") ?? plural ?? "");
  lines.pass(leaf);
  const mayHaveColumns = plural === CHARACTER && !group.hasOwnHeading;
  const blocks = hasRowForEach(header, vocabulary)
    ? readRows(leaf, document.firstRowsOf(leaf, LIMITS.blocksPerNote + 2), plural, vocabulary)
    : mayHaveColumns
      ? readColumns(leaf, document.firstRowsOf(leaf, LIMITS.blocksPerNote), vocabulary)
      : undefined;
  for (const block of blocks ?? []) groups.rows.push(block);
  if (blocks || !hasLabelColumn(header)) return void (group.afterProse = true);
  const rows = document.firstRowsOf(leaf, Infinity, first);
  for (const row of rows) readLabelledRow(row, row === rows[0], leaf, groups);
  lines.previous = rows.at(-1);
}

/** What the titles above a table call its rows. */
export function nounOfRows({ group, place, vocabulary }: OpenGroups): string | undefined {
  const owner = ownerOfTable(group.title?.name?.text ?? "", place);
  const noun = vocabulary.nouns.in(place.heading?.text ?? "");
  return owner === "party" || (owner === "inherited" && !noun) ? CHARACTER : noun;
}

function readLabelledRow(line: Row, isHeader: boolean, leaf: Leaf, groups: OpenGroups): void {
  const [label, value = cut(line, line.text.length)] = line.cells;
  if (!label?.text || groups.group.list.refuses(line)) return;
  const field = cellField(label, value);
  const isKnown = groups.group.known([field]).length > 0;
  const title = titleInRow(field, isHeader, isKnown, groups);
  if (title) return groups.entitle(titleOf(title, line), line, leaf);
  if (isHeader && !isKnown) return;
  const { list } = groups.enter(line, [field], leaf);
  if (!isHeader) field.removal = { start: line.previousEnd, end: line.outer.end };
  list.fields.push(field);
  if (isKnown) list.layout = { form: "cells", after: leaf.end, model: field };
}

/** `| Trap | The door |`, or a header that is just `| The door | |`. */
function titleInRow(
  { label, key, value }: Field,
  isHeader: boolean,
  isKnown: boolean,
  { group, vocabulary: { nouns } }: OpenGroups,
): Title | undefined {
  const noun = nouns.named(key);
  const isUnclaimed = !group.title?.noun && group.keys.size === 0;
  if (noun && noun !== CHARACTER && (isHeader || isUnclaimed))
    return { noun, name: NO_NAME.test(value.text) ? undefined : unemphasised(value) };
  return isHeader && !isKnown && value.text === "" ? readTitle(label, nouns) : undefined;
}
