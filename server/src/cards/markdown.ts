import type { PartyRow, Sweep } from "../analysis/party/rows";
import { type Figure, shown, workingOf } from "../model/figure";
import type { Explanation } from "../model/game";
import type { Verdict } from "../model/outcome";
import { shorten } from "../text/words";
import { type Card, isLesser, type Section, titleOf } from "./card";

/** A mark such as `*` or `[`, or what would make a link of `https://` or `www.`. */
const MEANINGFUL_MARK = /[\\`*_[\]<>&|~#@]|:(?=\/\/)|(?<=www)\./gi;

/** The one escaper for hover. It also breaks up what would become a link by itself. */
export function escapeMarkdown(text: string): string {
  return text.replace(/\s+/g, " ").replace(MEANINGFUL_MARK, "\\$&");
}

export function bold(text: string): string {
  return `**${escapeMarkdown(text.trim())}**`;
}

/** Groups of lines, with a rule between groups. */
export function layOut(groups: readonly (readonly (string | undefined)[])[]): string {
  return groups
    .map((lines) => lines.filter(Boolean).join("  \n"))
    .filter(Boolean)
    .join("\n\n---\n\n");
}

export function table(rows: readonly (readonly string[])[], align: (column: number) => string): string {
  const [header = [], ...body] = rows;
  return [header, header.map((_, column) => align(column)), ...body]
    .map((cells) => `| ${cells.join(" | ")} |`)
    .join("\n");
}

const MOST_LISTED = 12;

function some(names: readonly string[]): string {
  const rest = names.length - MOST_LISTED;
  return escapeMarkdown(
    [...names.slice(0, MOST_LISTED).map((name) => shorten(name)), ...(rest > 0 ? [`and ${rest} more`] : [])].join(", "),
  );
}

/** What VS Code shows of a hover without scrolling, at its smallest. */
const HOVER = { lines: 11, characters: 100 };

/** The headline figures, then the party, then the working. The first two are packed as far as they must be to fit. */
export function cardMarkdown(card: Card, sweep?: Sweep): string {
  const { sections } = card;
  const about = [
    card.noun,
    ...(sections.length === 1 ? [sections[0]?.game] : []),
    ...(card.basedOn ? [`from ${shorten(card.basedOn)}`] : []),
  ];
  const title = `${bold(shorten(card.name, 120))} · ${escapeMarkdown(about.join(" · "))}`;
  const underGames = (itemsOf: (section: Section) => string[]): string[] =>
    sections.flatMap((section) =>
      itemsOf(section).map((item, index) => (index === 0 && sections.length > 1 ? `*${section.game}:* ${item}` : item)),
    );
  const top = (line: (figure: Figure) => string): string[] => [
    ...underGames((section) => headlines(section, line)),
    ...waitingLines(card),
  ];
  const party = partyTable(card.party);
  // The title, and the table with its margins.
  const room = HOVER.lines - 1 - (party ? party.split("\n").length : 0);
  const glossed = [top(glossedLine), packed(top(glossedLine))].find((lines) => heightOf(lines) <= room);
  const glosses = glossed
    ? []
    : sections.flatMap(({ figures }) => figures.filter(({ headline, gloss }) => headline && gloss));
  const head = [title, ...(glossed ?? packed(top(valueLine)))].join("  \n");
  return layOut([
    [[head, party].filter(Boolean).join("\n\n")],
    sweepLines(sweep),
    [...packed(glosses.map(glossedLine)), ...underGames(working), ...packed(partyWorking(card)), ...footnotes(card)],
  ]);
}

function heightOf(lines: readonly string[]): number {
  return lines.reduce((sum, line) => sum + Math.ceil(widthOf(line) / HOVER.characters), 0);
}

function widthOf(markdown: string): number {
  return markdown.replace(/[*\\]/g, "").length;
}

/** Joins neighbours that fit on one line. */
function packed(items: readonly string[]): string[] {
  const lines: string[] = [];
  for (const item of items) {
    const last = lines.at(-1);
    const joined = `${last} · ${item}`;
    if (last && widthOf(joined) <= HOVER.characters) lines[lines.length - 1] = joined;
    else lines.push(item);
  }
  return lines;
}

function headlines({ figures, thresholds }: Section, line: (figure: Figure) => string): string[] {
  const given = thresholds.map(({ label, value }) => `${label} **${value}**`).join(" · ");
  return [...figures.filter(({ headline }) => headline).map(line), given].filter(Boolean);
}

function waitingLines({ starters, faults, sections }: Card): string[] {
  if (starters) return [escapeMarkdown(starters)];
  const isBlocked = faults.some(({ code }) => code !== "mismatch" && code !== "estimate-mismatch");
  const hasHeadline = sections.some(({ figures }) => figures.some(({ headline }) => headline));
  return isBlocked && !hasHeadline ? ["Its figures will show once the underlined lines are mended."] : [];
}

/** A row for each character, and a column for each thing that they might do. */
export function partyTable(party: readonly Pick<PartyRow, "name" | "verdicts">[]): string | undefined {
  const all = party.filter(({ verdicts }) => verdicts.length > 0);
  if (all.length === 0) return undefined;
  const headingOf = ({ cell }: Verdict): string => cell?.[0] ?? "";
  const headings = [...new Set(all.flatMap(({ verdicts }) => verdicts.map(headingOf)))];
  const rows = all.slice(0, MOST_LISTED).map(({ name, verdicts }) => [
    bold(shorten(name, 30)),
    ...headings.map((heading) =>
      verdicts
        .filter((each) => headingOf(each) === heading)
        .map((each) => markOf(each) + escapeMarkdown(each.cell?.[1] ?? each.text))
        .join(" · "),
    ),
  ]);
  const more = all.length > MOST_LISTED ? `\n\nand ${all.length - MOST_LISTED} more in the party` : "";
  // VS Code leaves no room between a hover's columns.
  const spaced = [["", ...headings.map(escapeMarkdown)], ...rows].map((cells) =>
    cells.map((cell) => cell && `${cell}&emsp;`),
  );
  return table(spaced, () => ":--") + more;
}

function sweepLines(sweep: Sweep | undefined): string[] {
  return [
    sweep?.revealed.length ? `**Reveals** ${some(sweep.revealed)}` : "",
    sweep?.missed.length ? `**Misses** ${some(sweep.missed)}` : "",
  ];
}

function working({ figures, notes, asides }: Section): string[] {
  return [
    ...figures.flatMap((figure) => sumLine(figure) ?? []),
    ...packed(figures.filter(isLesser).map(glossedLine)),
    ...[...notes, ...asides].map(escapeMarkdown),
  ];
}

function partyWorking({ party }: Card): string[] {
  return party
    .slice(0, MOST_LISTED)
    .flatMap(({ name, verdicts }) =>
      verdicts.flatMap((each) => (each.working ? escapeMarkdown(`${shorten(name, 30)} ${each.working}`) : [])),
    );
}

function footnotes({ estimate, unchecked }: Card): string[] {
  return [
    estimate && escapeMarkdown(shorten(estimate, 400)),
    unchecked.length > 0 && `${some(unchecked)}: stated, but not checked.`,
  ].flatMap((note) => (note ? [`*${note}*`] : []));
}

export function valueLine(figure: Figure): string {
  return `${titleOf(figure)} ${bold(shown(figure))}`;
}

function glossedLine(figure: Figure): string {
  return valueLine(figure) + (figure.gloss ? ` (${escapeMarkdown(figure.gloss)})` : "");
}

export function sumLine(figure: Figure): string | undefined {
  const sum = workingOf(figure);
  return sum && `${valueLine(figure)} = ${escapeMarkdown(shorten(sum, 600))}`;
}

export function markOf({ succeeds }: Verdict): string {
  return succeeds === undefined ? "" : succeeds ? "✓\u00A0" : "✗\u00A0";
}

export function explanationMarkdown({ title, summary, picture, table: rows }: Explanation): string {
  const cells = rows?.slice(0, MOST_LISTED + 1).map((row) => row.map((cell) => escapeMarkdown(shorten(cell))));
  return [
    `${bold(title)} · ${escapeMarkdown(summary)}`,
    picture && ["```text", ...picture, "```"].join("\n"),
    cells && table(cells, (column) => (column === 0 ? ":--" : "--:")),
  ]
    .filter(Boolean)
    .join("\n\n");
}
