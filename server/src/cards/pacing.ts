// An adventure's pacing: a bar for each fight, with the running totals.

import type { Paced } from "../analysis/fights/pace";
import { withCommas } from "../text/words";
import { escapeHtml, rowHtml } from "./html";

export interface PacedFight extends Paced {
  name: string;
  place: string;
  /** Where a click goes. */
  address: string;
}

/** The share of a bar's room that the highest threshold takes. */
const TOP = 0.75;

/** The fights are in the order of the adventure. */
export function pacingHtml(fights: readonly PacedFight[]): string {
  const hasDays = fights.some(({ bar }) => bar?.day);
  const sums = { xp: 0, spent: 0, days: 0, isLeast: false, isEstimate: false };
  const rows = fights.map(({ name, place, address, summary, xp, isLeast, isEstimate, bar }) => {
    sums.xp += xp;
    sums.spent += bar?.day?.amount ?? 0;
    sums.days += bar?.day ? bar.day.amount / bar.day.budget : 0;
    sums.isLeast ||= isLeast;
    sums.isEstimate ||= isEstimate;
    const least = (sums.isLeast ? "at least " : "") + (sums.isEstimate ? "≈" : "");
    const day = bar?.day && `${least}${withCommas(sums.spent)} · ${Math.round(sums.days * 100)}%`;
    return rowHtml("td", [
      [
        `<a class="ww-name" href="${escapeHtml(address)}">${escapeHtml(name)}</a><p class="ww-gloss">${escapeHtml(place)}</p>`,
        "words",
      ],
      [bar ? barSvg(bar) : "", "plot"],
      [escapeHtml(summary), "words"],
      ...(hasDays ? [[day ? day + daySvg(sums.days) : "", "amount"] as const] : []),
      [least + withCommas(sums.xp), "amount"],
    ]);
  });
  const head = rowHtml("th", [
    ...["Fight", "Against the party's thresholds", "Verdict"].map((each) => [each, "words"] as const),
    ...(hasDays ? [["Of a day's budget", "amount"] as const] : []),
    ["XP so far", "amount"],
  ]);
  return `<table class="ww-sheet ww-pacing"><thead>${head}</thead><tbody>${rows.join("")}</tbody></table>`;
}

function percent(share: number): string {
  return `${(Math.min(1, share) * 100).toFixed(1)}%`;
}

function barSvg({ least, most, thresholds, weight }: NonNullable<Paced["bar"]>): string {
  const at = (amount: number): string => percent((TOP * amount) / (thresholds.at(-1)?.[1] || 1));
  const bar = (amount: number, kind: string): string =>
    `<rect class="ww-bar ww-${weight}${kind}" y="2" height="14" width="${at(amount)}"/>`;
  const lines = thresholds.map(
    ([verdict, amount]) =>
      `<line x1="${at(amount)}" x2="${at(amount)}" y2="18"/><text x="${at(amount)}" y="28" text-anchor="middle">${escapeHtml(verdict)}</text>`,
  );
  const track = '<rect class="ww-track" y="2" height="14" width="100%"/>';
  return `<svg height="30" aria-hidden="true">${track}${most > least ? bar(most, " ww-maybe") : ""}${bar(least, "")}${lines.join("")}</svg>`;
}

function daySvg(days: number): string {
  const bar = `<rect class="ww-bar${days > 1 ? " ww-grave" : ""}" height="4" width="${percent(days)}"/>`;
  return `<svg height="4" width="80" aria-hidden="true"><rect class="ww-track" height="4" width="100%"/>${bar}</svg>`;
}
