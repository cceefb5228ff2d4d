import type { BlockAnalysis } from "../analysis/block";
import type { Finding, NoteAnalysis } from "../analysis/findings";
import { destinationOf, linkableFrom } from "../analysis/links";
import { adviceOn } from "../analysis/party/rows";
import { withAllThatFollows } from "../analysis/restating";
import { UNKNOWN_SPELL } from "../checks/unknown-spell";
import { UNREAD } from "../checks/unread";
import { isEstimate } from "../model/figure";
import type { Fix } from "../model/problem";
import type { Row, Table } from "../model/table";
import { writerFor, written } from "../model/writing";
import { type Block, type Field, fieldAt } from "../notes/block";
import type { Document } from "../notes/document";
import { readTitle } from "../notes/titles";
import { type NewField, setValue } from "../notes/write-fields";
import { sparingComments } from "../syntax/comments";
import { type Edit, insert, lastStartingBy, lineAt, lineEndOf, replace, type Span, touches } from "../text/span";
import { lineIn } from "../text/text";
import { nearest } from "../text/words";
import { fenceActions } from "./fence";
import { fightActionsAt } from "./fights";
import { withFiguresFollowing } from "./following";
import { unstatedHeadlines } from "./hints";
import { linesAt, placeAt } from "./insertion";
import { draftsFor } from "./templates";

export interface Action {
  title: string;
  edits: Edit[];
  /** The text of its one edit with Tab stops, for an editor that takes them. */
  snippet?: string;
  preferred?: boolean;
  isShownFirst?: true;
  /** What it mends, if it is a fix. */
  finding?: Finding;
}

const MOST_FIXED = 50;

/** The fixes of the findings under the cursor, or else of those on its line. */
export function fixesAt(note: NoteAnalysis, span: Span): Action[] {
  const findings = findingsAt(note, span);
  const unread = new Map(findings.filter(({ rule }) => rule === UNREAD).map((finding) => [finding.block, finding]));
  const conversions = [...unread].flatMap(([block, finding]) =>
    (block ? fenceActions(note, block) : []).map((action) => ({ ...action, finding })),
  );
  return findings
    .flatMap((finding): Action[] => {
      const fixes = fixesOf(note, finding);
      return fixes.map((fix) => ({
        title: fix.title,
        edits: note.editsOf(fix, finding.block),
        preferred: fix.preferred,
        finding,
      }));
    })
    .concat(conversions);
}

export function findingsAt(note: NoteAnalysis, span: Span): Finding[] {
  const under = note.findings.filter((finding) => touches(finding.span, span));
  const line = lineIn(note.document.source, span.start);
  return (under.length > 0 ? under : note.findings.filter((finding) => touches(finding.span, line))).slice(
    0,
    MOST_FIXED,
  );
}

function fixesOf(note: NoteAnalysis, finding: Finding): Fix[] {
  if (finding.rule === UNKNOWN_SPELL) return linkFixes(note, finding);
  return finding.fixes ?? [];
}

/** Comparing every name in the campaign waits until someone asks for a fix. */
function linkFixes({ view }: NoteAnalysis, { block }: Finding): Fix[] {
  if (!block) return [];
  const { name, matches } = destinationOf(block, view);
  if (!name || matches.length > 0) return [];
  const names = new Set(linkableFrom(block, view).flatMap((other) => other.name?.text ?? []));
  return nearest(name.text, names, (each) => [each]).map((meant) => ({
    title: `Change to “${meant}”`,
    edits: [replace(name, meant)],
  }));
}

/** What else can be done here. `roll` throws a die with so many sides. */
export function rewritesAt(note: NoteAnalysis, offset: number, roll: (sides: number) => number): Action[] {
  const block = note.blockAt(offset);
  if (!block || block.kind === "encounter") return [...templatesUnder(note, offset), ...fightActionsAt(note, offset)];
  const analysis = note.of(block);
  const field = fieldAt(block, offset)?.field;
  if (block.isMention) return [];
  const isOnFirstLine = touches(lineIn(note.document.source, block.head.start), offset);
  const isSafe = (fix: Fix | undefined): fix is Fix => fix !== undefined && sparesWords(fix, block, note.document);
  const changes = [
    ...tuningsOf(
      analysis,
      field && field !== block.link ? [field] : isOnFirstLine || field ? [...analysis.sheet.used.keys()] : [],
      note,
    ),
    recordRoll(analysis, note.document, roll),
  ].flatMap((fix) =>
    isSafe(fix)
      ? [
          {
            title: fix.title,
            edits: withFiguresFollowing(note, block, note.editsOf(withAllThatFollows(fix, note.document), block)),
          },
        ]
      : [],
  );
  if (block.isBookLayout) return [...changes, ...ratingRewrites(analysis, offset, note.document)];
  const writing = writeFigures(analysis);
  return [
    ...changes,
    ...(isSafe(writing) ? [{ title: writing.title, edits: note.editsOf(writing, block) }] : []),
    ...fenceActions(note, block),
  ].filter(({ edits }) => edits.length > 0);
}

/** On the line of a creature's name or of its rating. */
function ratingRewrites({ block, results }: BlockAnalysis, offset: number, document: Document): Action[] {
  const rating = results.find(({ result }) => result.rating)?.result.rating;
  const line = lineIn(document.source, offset);
  if (!rating || ![block.head, rating.field?.value].some((span) => span && touches(line, span))) return [];
  return rating
    .rewrites((at) => lineAt(document.text, at))
    .map(({ edits, ...rewrite }) => ({
      ...rewrite,
      edits: sparingComments(
        document,
        edits.map((edit) => ({ ...edit, text: edit.text.replace("\n", lineEndOf(document.text)) })),
      ),
    }));
}

/** Several fields may give the same advice. */
function tuningsOf(analysis: BlockAnalysis, fields: readonly Field[], { view }: NoteAnalysis): Fix[] {
  const fixes = fields.flatMap((field) => adviceOn(analysis, field, view)?.fixes ?? []);
  return [...new Map(fixes.map((fix) => [fix.title, fix])).values()];
}

/** A sentence takes no further fields, and only its digits may be changed. */
function sparesWords({ edits = [], additions = [] }: Fix, { fields, layout }: Block, { text }: Document): boolean {
  const own = fields.filter(({ ownWords }) => ownWords);
  const isRunningText = layout.form === "inline" && (!layout.model || own.some(({ ownWords }) => ownWords?.inSentence));
  // Where a value was put in other words, offsets hold only as far as it is as typed, or if it is just a number.
  const isReworded = ({ value }: Field, { start, end }: Edit): boolean =>
    !value.text.startsWith(text.slice(value.start, Math.min(end, value.end))) &&
    !(start === value.start && end === value.end && /^\d+$/.test(text.slice(start, end)));
  return (
    !(isRunningText && additions.length > 0) &&
    !edits.some((edit) => own.some((field) => touches(field.value, edit) && isReworded(field, edit)))
  );
}

function recordRoll(
  { results, sheet, block }: BlockAnalysis,
  { visible }: Document,
  roll: (sides: number) => number,
): Fix | undefined {
  const die = results.find(({ result }) => result.awaitsRoll)?.result.awaitsRoll;
  if (!die) return undefined;
  const title = `Roll d${die.sides} and record it`;
  const endsSentence =
    block.fields.some(({ ownWords }) => ownWords?.inSentence) && /[.!]/.test(visible.slice(block.end - 1, block.end));
  if (endsSentence) return { title, edits: [insert(block.end, ` The ${die.spec.name} is ${roll(die.sides)}.`)] };
  const blank = sheet.owns(die.spec) ? sheet.fieldOf(die.spec) : undefined;
  return setOrAdd(title, [{ blank, label: die.spec.name, value: String(roll(die.sides)) }]);
}

function writeFigures(analysis: BlockAnalysis): Fix | undefined {
  if (analysis.block.kind === "character") return undefined;
  const write = writerFor(analysis.sheet);
  const fields = unstatedHeadlines(analysis).map((figure) => ({
    blank: [...analysis.stated].find(([, stated]) => stated.figure === figure)?.[0],
    label: figure.spec.name,
    value: (isEstimate(figure) ? "≈" : "") + written(figure, write) + (figure.spec.style === "chance" ? "%" : ""),
  }));
  return setOrAdd("Write figures into the block", fields);
}

function setOrAdd(title: string, fields: readonly (NewField & { blank: Field | undefined })[]): Fix {
  return {
    title,
    edits: fields.flatMap(({ blank, value }) =>
      blank ? [setValue(blank, blank.value.text.includes("%") ? value.replace("%", "") : value)] : [],
    ),
    additions: fields.filter(({ blank }) => !blank),
  };
}

/** The suggested rows that the cursor's field uses, or on a block's first line all of them. */
export function suggestedRowsAt(note: NoteAnalysis, offset: number): { table: Table; row: Row }[] {
  const block = note.blockAt(offset);
  const field = block && fieldAt(block, offset)?.field;
  const terms = block ? note.of(block).figures.flatMap((figure) => figure.terms) : [];
  const rows = terms.flatMap(({ table, row, origin, field: source }) =>
    table && row && origin === "suggested" && (field ? source === field : block && touches(block.head, offset))
      ? [{ table, row }]
      : [],
  );
  return rows.filter(
    ({ table, row }, index) =>
      rows.findIndex((other) => other.table === table && other.row.name === row.name) === index,
  );
}

/** On a heading that calls itself a trap or a spell but has no block: a template under it, which takes its name. */
function templatesUnder(note: NoteAnalysis, offset: number): Action[] {
  const { document, ruleset } = note;
  const heading = ruleset.nouns.in(lineIn(document.visible, offset).text) ? document.leafAt(offset) : undefined;
  const noun = heading?.kind === "heading" ? readTitle(document.headingText(heading), ruleset.nouns).noun : undefined;
  if (!heading || !noun) return [];
  const end = lastStartingBy(document.outline.headings, heading.start)?.end ?? Infinity;
  if (note.blocks.some(({ start }) => start >= heading.start && start < end)) return [];

  const all = draftsFor(note.system, ruleset);
  const wanted = all.some(({ template }) => template.noun === noun) ? noun : ruleset.nouns.kindOf(noun);
  const drafts = all.filter(({ template }) => template.noun === wanted);
  const offered = drafts.some(({ game }) => game === note.system)
    ? drafts.filter(({ game }) => game === note.system)
    : drafts;
  const place = offered.length > 0 ? placeAt(note, heading.end) : undefined;
  if (!place) return [];
  const below = (lines: readonly string[]): string =>
    place.room.text + linesAt(place, [`\`\`\`${noun}`, ...lines.slice(1)], document);
  return offered.map(({ game, plain, snippet }) => ({
    title: `Insert a template to fill in (${game.title})`,
    edits: [replace(place.room, below(plain))],
    snippet: below(snippet),
  }));
}
