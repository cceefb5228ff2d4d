import type { NoteAnalysis } from "../analysis/findings";
import { GAMES, gamesUnder } from "../games";
import type { FieldSpec, Game, Template } from "../games/game";
import type { Rules } from "../games/table";
import { type Excerpt, lineAt, lineEndOf, type Span } from "../notes/span";
import { capitalise } from "../notes/words";
import { continuation } from "../notes/write-fields";

/** A template, ready for one note. */
export interface Draft {
  game: Game;
  template: Template;
  /** "Trap (Avatar)" */
  title: string;
  /** The lines of the block in snippet syntax, and the same with each first choice taken. */
  snippet: string[];
  plain: string[];
}

/** Every template, those of the note's own game first. */
export function draftsFor(system: Game | undefined, rules: Rules): Draft[] {
  const games = [...GAMES].sort((a, b) => Number(b === system) - Number(a === system));
  return games.flatMap((game) =>
    game.templates.map((template) => draftOf(game, template, !gamesUnder(system).includes(game), rules)),
  );
}

/** Quote marks, indentation and a list's marker. */
export function prefixOf(line: Excerpt): string {
  return /^[>\s]*(?:(?:[-*+]|\d{1,9}[.)])\s+(?:>[>\s]*)?)?/.exec(line.text)?.[0] ?? "";
}

/**
 * Each template as a snippet for the cursor's line, or for below it if that has text or is in a block.
 * It replaces from the start of the line, where an editor adds no indentation of its own.
 */
export function insertionsAt(analysis: NoteAnalysis, offset: number): { title: string; span: Span; snippet: string }[] {
  const { text, system } = analysis.note;
  const line = lineAt(text, analysis.blockAt(offset)?.end ?? offset);
  const prefix = prefixOf(line);
  const lineBreak = lineEndOf(text) + continuation(prefix);
  const opening =
    line.text.replace(/[$}\\]/g, "\\$&") + (line.text === prefix ? "" : lineBreak.replace(/ +$/, "") + lineBreak);
  return draftsFor(system, analysis.view.config.rules).map(({ title, snippet }) => ({
    title,
    span: line,
    snippet: opening + snippet.join(lineBreak),
  }));
}

function draftOf(game: Game, template: Template, needsSystem: boolean, rules: Rules): Draft {
  const fields = template.fields.map(([field, ...usual]) => {
    const choices = [
      ...new Set([...usual, ...(typeof field === "string" ? [] : choicesOf(field, rules, usual.length > 1))]),
    ];
    return { label: typeof field === "string" ? field : field.name, choices };
  });
  const name = template.noun === "character" ? "Someone" : `New ${template.title}`;
  const block = (title: string, value: (choices: string[], stop: number) => string): string[] => [
    `\`\`\`${template.noun} ${title}`,
    ...(needsSystem ? [`system: ${game.id}`] : []),
    ...fields.map(({ label, choices }, index) => `${label}: ${value(choices, index + 2)}`),
    "```",
  ];
  return {
    game,
    template,
    title: `${capitalise(template.title)} (${game.title})`,
    snippet: block(`\${1:${name}}`, tabStop),
    plain: block(name, (choices) => choices[0] ?? ""),
  };
}

function choicesOf(field: FieldSpec, rules: Rules, isListed: boolean): readonly string[] {
  if (isListed || field.shape === "phrases") return [];
  if (!field.table) return field.examples ?? [];
  const { rows } = rules.table(field.table);
  const hasValues = rows.some(({ value }) => value !== undefined);
  return rows.filter(({ group, value }) => !group && (!hasValues || value !== undefined)).map(({ name }) => name);
}

function tabStop(choices: readonly string[], stop: number): string {
  if (choices.length === 1) return `\${${stop}:${choices[0]?.replace(/[$}\\]/g, "\\$&")}}`;
  return `\${${stop}|${choices.map((choice) => choice.replace(/[,|\\]/g, "\\$&")).join(",")}|}`;
}
