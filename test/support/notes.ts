import { expect } from "vitest";
import { NoteAnalysis } from "../../server/src/analysis/findings";
import { NO_FILES } from "../../server/src/analysis/game-files";
import { readNote } from "../../server/src/analysis/note";
import { partyRows } from "../../server/src/analysis/party/rows";
import { namingsAt } from "../../server/src/authoring/last-word";
import { readConfig } from "../../server/src/analysis/read-config";
import { fixesAt, rewritesAt } from "../../server/src/authoring/actions";
import { Campaign } from "../../server/src/campaign/campaign";
import { cardOf } from "../../server/src/cards/card";
import { hoverAt } from "../../server/src/cards/hover";
import { cardHtml } from "../../server/src/cards/html";
import { FIELDS } from "../../server/src/export/markdown";
import { GAMES } from "../../server/src/games";
import { isEstimate } from "../../server/src/model/figure";
import { applyEdits } from "../../server/src/text/span";

function dedent(text) {
  const lines = text.replace(/^\n/, "").trimEnd().split("\n");
  const indent = Math.min(...lines.filter((line) => line.trim()).map((line) => line.search(/\S/)));
  return lines.map((line) => line.slice(indent)).join("\n") + "\n";
}

/** A note. ''' stands for a fence's backticks. */
export const md = (strings, ...values) => dedent(String.raw({ raw: strings }, ...values)).replaceAll("'''", "```");

/** A fenced block. On one line, " | " separates its fields. */
export const fence = (info, body) => `\`\`\`${info}\n${dedent(body.replaceAll(" | ", "\n"))}\`\`\`\n`;
const tag =
  (info) =>
  (strings, ...values) =>
    fence(info, String.raw({ raw: strings }, ...values));
export const [trap, spell, character] = ["trap", "spell", "character"].map(tag);

export const configOf = (text, games = GAMES, files = {}) =>
  readConfig(text, games, (name) =>
    typeof files[name] === "object" ? JSON.stringify(files[name]) : (files[name] ?? NO_FILES(name)),
  );

/** Analyses a note in a campaign that holds it and `others`. */
export function analyse(text, { config = undefined, others = [], games = GAMES, files = {} } = {}) {
  const campaign = new Campaign(
    "/c",
    configOf(typeof config === "object" ? JSON.stringify(config) : config, games, files),
  );
  const notes = [text, ...others].map((each, index) => readNote(`/c/${index}.md`, each, campaign.config));
  for (const note of notes) campaign.put(note.path, note);
  campaign.isIndexed = true;
  return new NoteAnalysis(notes[0], campaign);
}

/** By name, with "≈" in front of an estimate. */
export const byName = (figures) =>
  Object.fromEntries(
    figures.map((figure) => [figure.spec.name, isEstimate(figure) ? `≈${figure.value}` : figure.value]),
  );

export function figuresOf(text, options = {}, index = 0) {
  const note = analyse(text, options);
  return byName(note.of(note.blocks.at(index)).figures);
}

export const codesOf = (text, options = {}) => analyse(text, options).findings.map(({ code }) => code);

/** Each finding as its code and the text that it underlines. */
export const underlined = (text, options = {}) =>
  analyse(text, options).findings.map(({ code, span }) => `${code} ${text.slice(span.start, span.end)}`);

/** How each of the party fares against a note's first block. */
export function partyRowsOf(text, options = {}) {
  const note = analyse(text, options);
  return partyRows(note.of(note.blocks[0]), note.view);
}

/** The same note with CRLF, inside a quote, and after an emoji. */
const REPLAYS = [
  (text) => text,
  (text) => text.replaceAll("\n", "\r\n"),
  (text) => (text.startsWith("---") ? text : text.replace(/^(?=.*\n)/gm, "> ")),
  (text) => (text.startsWith("---") ? text : `🗝️ 𝔇ragons\n\n${text}`),
];

/** Checks a note whose expected findings are marked with carets, a code and the message on the line below. */
export function checkFindings(marked, options = {}) {
  const lines = [];
  const expected = [];
  for (const line of marked.split("\n")) {
    const mark = /^( *)(\^+) ([a-z-]+): (.+)$/.exec(line);
    if (mark)
      expected.push({
        code: mark[3],
        message: mark[4],
        text: lines.at(-1).substr(mark[1].length, mark[2].length),
        rest: lines.at(-1).slice(mark[1].length),
      });
    else lines.push(line);
  }
  for (const replay of REPLAYS) {
    const text = replay(lines.join("\n"));
    const found = analyse(text, options).findings.map(({ code, span, message }) => ({
      code,
      message,
      text: text.slice(span.start, span.end),
      rest: /.*/.exec(text.slice(span.start))[0],
    }));
    expect(found).toEqual(expected);
  }
}

const byTitle = (text, actions) =>
  Object.fromEntries(actions.map(({ title, edits }) => [title, applyEdits(text, edits)]));

/** Each offered fix by its title, with the note that it leaves. */
export function fixesOf(text, options = {}) {
  const note = analyse(text, options);
  return byTitle(
    text,
    note.findings.flatMap(({ span }) => [...fixesAt(note, span), ...namingsAt(note, span)]),
  );
}

/** The same for each rewrite at an offset. Any die shows `roll`. */
export const rewritesIn = (text, offset, options = {}, roll = 1) =>
  byTitle(
    text,
    rewritesAt(analyse(text, options), offset, () => roll),
  );

export function checkFix(before, title, after, options = {}) {
  for (const replay of REPLAYS) expect(fixesOf(replay(before), options)).toMatchObject({ [title]: replay(after) });
}

export const recalculated = (text, options = {}) => applyEdits(text, analyse(text, options).recalculation());

/** Takes the cursor, ‸, out of a note. */
export const cursorIn = (marked) => ({ text: marked.replace("‸", ""), offset: marked.indexOf("‸") });

export function rewritesOf(marked, options = {}, roll = 1) {
  const { text, offset } = cursorIn(marked);
  return rewritesIn(text, offset, options, roll);
}

export function hoverOf(marked, options = {}) {
  const { text, offset } = cursorIn(marked);
  return hoverAt(analyse(text, options), offset)?.markdown;
}

export const LOOK = { fields: FIELDS, hasAsides: true };

export const cardHtmlOf = (note, block = note.blocks[0]) => cardHtml(cardOf(note, block), LOOK)(0);

export const prefixed = (text, first, rest = first) =>
  text
    .split("\n")
    .map((line, index) => (index === 0 ? first : rest) + line)
    .join("\n");
/** Longer than any run of marks inside. */
export const ticksFor = (text) => "`".repeat(Math.max(2, ...(text.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
