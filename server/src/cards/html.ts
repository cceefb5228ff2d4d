import type { FoeLine } from "../analysis/fights/lineup";
import type { Finding } from "../analysis/findings";
import type { PartyRow } from "../analysis/party/rows";
import { type Figure, shown, workingOf } from "../model/figure";
import { type Card, isLesser, type Section, titleOf } from "./card";
import { markOf } from "./markdown";

/** Renders a writer's emphasis and links. HTML stays text. */
export interface FieldRenderer {
  inline(text: string): string;
  /** With paragraphs and lists too. */
  blocks(text: string): string;
  /** The words alone. */
  plain(text: string): string;
}

/** How cards are drawn on one kind of page. */
export interface Look {
  fields: FieldRenderer;
  /** Whether it is the writer's own, and so has what is said to them. */
  hasAsides: boolean;
}

/** The one escaper for the preview and for print. */
export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&${{ "&": "amp", "<": "lt", ">": "gt", '"': "quot" }[character]};`);
}

function element(tag: string, name: string, html: string): string {
  return html === "" ? "" : `<${tag} class="ww-${name}">${html}</${tag}>`;
}

function text(tag: string, name: string, content: string | undefined): string {
  return element(tag, name, escapeHtml(content ?? ""));
}

/** A table's row. A cell is its HTML, or that with its class. */
export function rowHtml(tag: "th" | "td", cells: readonly (string | readonly [html: string, name: string])[]): string {
  const all = cells.map((cell) =>
    typeof cell === "string" ? `<${tag}>${cell}</${tag}>` : `<${tag} class="ww-${cell[1]}">${cell[0]}</${tag}>`,
  );
  return `<tr>${all.join("")}</tr>`;
}

/** Some HTML that lacks only the line that it stands for. `data-line` keeps the preview's scroll in step with the editor. */
export type Unplaced = (line: number) => string;

/** A fenced block's stat card. */
export function cardHtml(card: Card, { fields }: Look): Unplaced {
  const about = [
    card.noun,
    ...card.sections.map(({ game }) => game),
    ...(card.basedOn ? [`from ${card.basedOn}`] : []),
  ].join(" · ");
  const descriptions = card.descriptions.map(
    ({ label, title, text: words }) => `<p>${label && `<b>${escapeHtml(title)}.</b> `}${fields.inline(words)}</p>`,
  );
  const body = [
    element("div", "title", text("span", "name", card.name) + " " + text("span", "about", about)),
    element("div", "figures", card.sections.map(tiles).join("")),
    faultsHtml(card.faults),
    foesHtml(card.foes),
    element("div", "descriptions", descriptions.join("")),
    element(
      "p",
      "inputs",
      card.inputs
        .map(
          ({ title, text: typed }) =>
            `<span><b>${escapeHtml(title)}</b> ${fields.inline(typed.replaceAll("\n", ", "))}</span>`,
        )
        .join(" "),
    ),
    partyHtml(card.party),
    element(
      "div",
      "working",
      card.sections.map((section) => workingHtml(section, card.sections.length > 1)).join("") +
        text("p", "estimate", card.estimate),
    ),
  ].join("");
  return (line) => `<div class="ww-card code-line" data-line="${line}" id="block-${line}">${body}</div>\n`;
}

/** An unfenced block keeps its own text, and gains this under it. */
export function stripHtml(card: Card): Unplaced {
  const figures = card.sections.flatMap((section) =>
    section.figures.filter(({ headline }) => headline).map(figureHtml),
  );
  // With nothing to show, the run sheet still needs somewhere to link to.
  if (figures.length + card.faults.length + card.party.length + card.foes.length === 0)
    return (line) => `<div id="block-${line}"></div>\n`;
  const row = element(
    "div",
    "row",
    [text("span", "name", card.name), ...figures, text("span", "gloss", card.forWhom)].join(" ").trim(),
  );
  const body = row + faultsHtml(card.faults) + foesHtml(card.foes) + partyHtml(card.party);
  return (line) => `<div class="ww-strip" id="block-${line}">${body}</div>\n`;
}

/** With more foes of one kind than this, the rest get no box. */
const MOST_BOXES = 20;

/** A box is for the damage that one foe has taken. */
export function foesHtml(foes: readonly FoeLine[], hasBoxes = false): string {
  const lines = foes.map(({ who, facts, most, hitPoints }) => {
    const boxes = hasBoxes ? `<span class="ww-box">${hitPoints ?? ""}</span> `.repeat(Math.min(most, MOST_BOXES)) : "";
    return `<p><b>${escapeHtml(who)}</b> ${text("span", "gloss", facts.join(" · "))}</p>${element("p", "boxes", boxes)}`;
  });
  return element("div", "foes", lines.join(""));
}

export function figureHtml(figure: Figure): string {
  return element("span", "figure", `${escapeHtml(titleOf(figure))} <b>${escapeHtml(shown(figure))}</b>`);
}

function tiles({ figures, thresholds }: Section): string {
  const tile = (label: string, value: string, gloss?: string): string =>
    element(
      "div",
      "tile",
      `${text("span", "label", label)} ${text("span", "value", value)} ${text("span", "gloss", gloss)}`,
    );
  return [
    ...figures.filter(({ headline }) => headline).map((figure) => tile(titleOf(figure), shown(figure), figure.gloss)),
    ...thresholds.map(({ label, value }) => tile(label, String(value))),
  ].join("");
}

function workingHtml({ game, figures, notes, asides }: Section, isNamed: boolean): string {
  const lines = figures.flatMap((figure) => {
    const working = workingOf(figure);
    return working ? [`${figureHtml(figure)} = ${escapeHtml(working)}`] : [];
  });
  const lesser = figures
    .filter(isLesser)
    .map((figure) => figureHtml(figure) + (figure.gloss ? ` (${escapeHtml(figure.gloss)})` : ""));
  return [...lines, lesser.join(" · "), escapeHtml([...notes, ...asides].join(" "))]
    .filter(Boolean)
    .map((line, index) => `<p>${isNamed && index === 0 ? `<i>${game}:</i> ` : ""}${line}</p>`)
    .join("");
}

export function faultsHtml(faults: readonly Finding[]): string {
  return faults
    .map(({ severity, message }) => text("p", `fault ww-${severity}`, `${severity === "info" ? "≠" : "⚠"} ${message}`))
    .join("");
}

export function partyHtml(party: readonly PartyRow[], isBrief = false): string {
  const rows = party
    .filter(({ verdicts }) => verdicts.length > 0)
    .map(({ name, verdicts }) => {
      const said = verdicts.map((verdict) =>
        text(
          "span",
          verdict.succeeds ? "verdict ww-succeeds" : "verdict",
          markOf(verdict) + ((isBrief && verdict.brief) || verdict.text),
        ),
      );
      return `${text("span", "who", name)} ${element("span", "verdicts", said.join(" "))}`;
    });
  return element("div", "party", rows.join(" "));
}
