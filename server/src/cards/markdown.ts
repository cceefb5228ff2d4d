import type { Sweep } from "../analysis/party";
import { type Figure, shown, workingOf } from "../model/figure";
import type { Explanation, Verdict } from "../model/game";
import { shorten } from "../notes/words";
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

/** Each figure and each sum has a line of its own, as long as they fit. Then the working shares lines, then all of it. */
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
  const top = [...underGames(headlines), ...waitingLines(card)];
  const party = partyLines(card, sweep);
  const roomy = [...underGames((section) => working(section, packed)), ...footnotes(card)];
  const tight = packed([...sections.flatMap((section) => working(section, (items) => items)), ...footnotes(card)]);

  const layouts = [
    [[title, ...top], party, roomy],
    [[title, ...top], party, tight],
    [[title, ...packed(top)], party, tight],
  ];
  const height = (groups: string[][]): number =>
    groups.flat().reduce((sum, line) => sum + Math.ceil(widthOf(line) / HOVER.characters), 0);
  return layOut(layouts.find((groups) => height(groups) <= HOVER.lines) ?? [[title, ...packed(top), ...party], tight]);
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

function headlines({ figures, thresholds }: Section): string[] {
  const given = thresholds.map(({ label, value }) => `${label} **${value}**`).join(" · ");
  return [...figures.filter(({ headline }) => headline).map(glossedLine), given].filter(Boolean);
}

function waitingLines({ starters, faults, sections }: Card): string[] {
  if (starters) return [escapeMarkdown(starters)];
  const isBlocked = faults.some(({ code }) => code !== "mismatch" && code !== "estimate-mismatch");
  const hasHeadline = sections.some(({ figures }) => figures.some(({ headline }) => headline));
  return isBlocked && !hasHeadline ? ["Its figures will show once the underlined lines are mended."] : [];
}

export function partyLines({ party }: Pick<Card, "party">, sweep?: Sweep): string[] {
  const rows = party.filter(({ verdicts }) => verdicts.length > 0);
  return [
    ...rows
      .slice(0, MOST_LISTED)
      .map(({ name, verdicts }) => `${bold(shorten(name))}: ${verdicts.map(verdict).join(" · ")}`),
    rows.length > MOST_LISTED ? `and ${rows.length - MOST_LISTED} more in the party` : "",
    sweep?.revealed.length ? `**Reveals** ${some(sweep.revealed)}` : "",
    sweep?.missed.length ? `**Misses** ${some(sweep.missed)}` : "",
  ].filter(Boolean);
}

function working({ figures, notes, asides }: Section, arrange: (items: string[]) => string[]): string[] {
  return [
    ...figures.flatMap((figure) => sumLine(figure) ?? []),
    ...arrange(figures.filter(isLesser).map(glossedLine)),
    ...[...notes, ...asides].map(escapeMarkdown),
  ];
}

function footnotes({ estimate, descriptions, unchecked }: Card): string[] {
  const labels = descriptions.map(({ label }) => label).filter(Boolean);
  return [
    estimate && escapeMarkdown(shorten(estimate, 400)),
    labels.length > 0 && `${some(labels)}: not used in the sums.`,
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

function verdict(each: Verdict): string {
  return markOf(each) + escapeMarkdown(each.text);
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
