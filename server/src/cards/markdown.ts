import { type Figure, shown, workingOf } from "../games/figure";
import type { Explanation, Verdict } from "../games/game";
import { capitalise, shorten } from "../notes/words";
import { type Card, type Section, titleOf } from "./card";

/** The one escaper for hover. It also breaks up what would become a link by itself. */
export function escapeMarkdown(text: string): string {
  return text.replace(/\s+/g, " ").replace(/[\\`*_[\]<>&|~#@]|:(?=\/\/)|(?<=www)\./gi, "\\$&");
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

/** A hover has room for about a dozen lines, so each figure and each sum takes one. */
export function cardMarkdown(card: Card, sweep?: { revealed: string[]; missed: string[] }): string {
  const { sections } = card;
  const underGames = (linesOf: (section: Section) => string[]): string[] =>
    sections.flatMap((section) =>
      linesOf(section).map((line, index) => (index === 0 && sections.length > 1 ? `*${section.game}:* ${line}` : line)),
    );
  const about = [
    card.noun,
    ...(sections.length === 1 ? [sections[0]?.game] : []),
    ...(card.basedOn ? [`from ${shorten(card.basedOn)}`] : []),
  ];
  const labels = card.descriptions.map(({ label }) => label).filter(Boolean);
  const blocked = card.faults.some(({ code }) => code !== "mismatch" && code !== "estimate-mismatch");

  return layOut([
    [
      `${bold(shorten(card.name, 120))} · ${escapeMarkdown(about.join(" · "))}`,
      ...underGames(headlines),
      card.starters && escapeMarkdown(card.starters),
      blocked && !sections.some(({ figures }) => figures.some(({ headline }) => headline))
        ? "Its figures will show once the underlined lines are mended."
        : undefined,
    ],
    [
      ...card.party
        .slice(0, MOST_LISTED)
        .filter(({ verdicts }) => verdicts.length > 0)
        .map(({ name, verdicts }) => `${bold(shorten(name))}: ${verdicts.map(verdict).join(" · ")}`),
      card.party.length > MOST_LISTED ? `and ${card.party.length - MOST_LISTED} more in the party` : undefined,
      sweep?.revealed.length ? `**Reveals** ${some(sweep.revealed)}` : undefined,
      sweep?.missed.length ? `**Misses** ${some(sweep.missed)}` : undefined,
    ],
    [
      ...underGames(working),
      card.estimate && `*${escapeMarkdown(shorten(card.estimate, 400))}*`,
      labels.length > 0 ? `*Fields not used in the sums: ${some(labels)}.*` : undefined,
      card.unchecked.length > 0 ? `*Stated but not checked: ${some(card.unchecked)}.*` : undefined,
    ],
  ]);
}

function headlines({ figures, thresholds }: Section): string[] {
  const lines = figures
    .filter(({ headline }) => headline)
    .map((figure) => valueLine(figure) + (figure.gloss ? ` · ${escapeMarkdown(figure.gloss)}` : ""));
  return thresholds.length > 0
    ? [...lines, thresholds.map(({ label, value }) => `${capitalise(label)} **${value}**`).join(" · ")]
    : lines;
}

function working({ figures, notes }: Section): string[] {
  const lesser = figures.filter((figure) => !figure.headline && workingOf(figure) === undefined);
  return [
    ...figures.flatMap((figure) => sumLine(figure) ?? []),
    lesser.map((figure) => valueLine(figure) + (figure.gloss ? ` (${escapeMarkdown(figure.gloss)})` : "")).join(" · "),
    escapeMarkdown(notes.join(" ")),
  ].filter(Boolean);
}

export function valueLine(figure: Figure): string {
  return `${titleOf(figure)} ${bold(shown(figure))}`;
}

export function sumLine(figure: Figure): string | undefined {
  const sum = workingOf(figure);
  return sum && `${valueLine(figure)} = ${escapeMarkdown(shorten(sum, 600))}`;
}

export function markOf({ succeeds }: Verdict): string {
  return succeeds === undefined ? "" : succeeds ? "✓ " : "✗ ";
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
