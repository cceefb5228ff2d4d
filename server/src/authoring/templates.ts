import type { Game, Template } from "../model/game";
import type { Ruleset } from "../model/ruleset";
import { capitalise } from "../text/words";

/** A template, ready for one note. */
export interface Draft {
  game: Game;
  template: Template;
  /** "Trap (Avatar)" */
  title: string;
  /** The lines of the block in snippet syntax, and the same as plain text. */
  snippet: string[];
  plain: string[];
  /** The same for each level, where the numbers depend on one. Each is titled by its noun and level: "Hazard 3". */
  levels: Draft[];
}

/** Every template, those of the note's own game first. */
export function draftsFor(system: Game | undefined, ruleset: Ruleset): Draft[] {
  const games = [...ruleset.games].sort((a, b) => Number(b === system) - Number(a === system));
  return games.flatMap((game) =>
    game.templates.map((template) =>
      draftOf(game, template, !ruleset.gamesUnder(ruleset.gameOfNoun(template.noun, system)).includes(game)),
    ),
  );
}

function draftOf(game: Game, template: Template, needsSystem: boolean): Draft {
  const name = template.noun === "character" ? "Someone" : `New ${template.title}`;
  const block = (write: (usual: string, stop: number) => string): string[] => [
    ...(template.isNamedInside
      ? [`\`\`\`${template.noun}`, `name: ${write(name, 1)}`]
      : [`\`\`\`${template.noun} ${write(name, 1)}`]),
    ...(needsSystem && !template.isNamedInside ? [`system: ${game.id}`] : []),
    ...template.fields.map(
      ([field, usual = ""], index) => `${typeof field === "string" ? field : field.name}: ${write(usual, index + 2)}`,
    ),
    "```",
  ];
  return {
    game,
    template,
    title: `${capitalise(template.title)} (${game.title})`,
    snippet: block(placeholder),
    plain: block((usual) => usual),
    levels: [...(template.byLevel ?? [])].map(([level, fields]) => ({
      ...draftOf(game, { ...template, fields, byLevel: undefined }, needsSystem),
      title: `${capitalise(template.title)} ${level}`,
    })),
  };
}

/** Never a list of choices, which would take Tab and put its own value in the place of the writer's. */
function placeholder(usual: string, stop: number): string {
  return `\${${stop}:${usual.replace(/[$}\\]/g, "\\$&")}}`;
}
