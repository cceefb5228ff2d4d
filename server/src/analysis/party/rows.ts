import { type Figure, isEstimate } from "../../model/figure";
import type { Advice, Member } from "../../model/game";
import { type Prospect, PROSPECTS, type Verdict } from "../../model/outcome";
import type { Field } from "../../notes/block";
import { noteNameOf } from "../../text/paths";
import type { BlockAnalysis } from "../block";
import { analyseWithLinks, type CampaignView, partyAnalyses } from "../links";
import type { NoteBlock } from "../recognise";

/** How one character fares against one block. */
export interface PartyRow {
  name: string;
  figures: Figure[];
  verdicts: Verdict[];
  /** Their best by any game. */
  finds: Prospect | undefined;
}

/** One that has only its first number to go by, as in front matter, takes the name of its note. */
export function nameOf(block: NoteBlock): string {
  const { name, fields, path } = block;
  if (
    name &&
    /^[^\p{L}]*$/u.test(name.text) &&
    fields.some(({ ownWords, value }) => ownWords && value.start === name.start)
  )
    return noteNameOf(path);
  return block.name?.text.replace(/\s{2,}/g, " ") ?? `Unnamed ${block.noun ?? block.kind}`;
}

export function partyOf(view: CampaignView): Member[] {
  return partyAnalyses(view).map(({ block, sheet }) => ({ name: nameOf(block), sheet }));
}

/** A row for each character who has the scores for it. */
export function partyRows({ results }: BlockAnalysis, view: CampaignView): PartyRow[] {
  if (!results.some(({ result }) => result.versus)) return [];
  return partyOf(view).flatMap(({ name, sheet }) => {
    const outcomes = results.flatMap(({ result }) => result.versus?.(sheet) ?? []);
    return outcomes.length > 0
      ? [
          {
            name,
            figures: outcomes.flatMap(({ figures }) => figures),
            verdicts: outcomes.flatMap(({ verdicts }) => verdicts),
            finds: PROSPECTS.findLast((prospect) => outcomes.some(({ finds }) => finds === prospect)),
          },
        ]
      : [];
  });
}

/** Works backwards from the party to the value that a field should have. */
export function adviceOn({ results }: BlockAnalysis, field: Field, view: CampaignView): Advice | undefined {
  const advisers = results.filter(({ result }) => result.advise);
  const party = advisers.length > 0 ? partyOf(view) : [];
  return advisers.map(({ result }) => result.advise?.(field, party)).find(Boolean);
}

/** Whether it lies in wait somewhere: a trap, a secret, an item or a standing enchantment. */
export function isHiddenThing(block: NoteBlock, analyse: (block: NoteBlock) => BlockAnalysis): boolean {
  if (block.kind !== "spell" || block.isBookLayout)
    return block.kind === "trap" && !(block.strays && analyse(block).isGuess);
  return analyse(block).results.some(({ result }) => result.isStanding);
}

/** The traps, and then the enchantments. */
function hiddenThingsIn(view: CampaignView): NoteBlock[] {
  return [...view.ofKind("trap"), ...view.ofKind("spell")].filter((block) =>
    isHiddenThing(block, (each) => analyseWithLinks(each, view)),
  );
}

/** The names of the campaign's hidden things that a detection spell would show up, and of those that it would not. */
export interface Sweep {
  revealed: string[];
  missed: string[];
}

export function sweepOf({ block, results }: BlockAnalysis, view: CampaignView): Sweep | undefined {
  const detecting = results.find(({ result }) => result.reveals)?.result;
  if (!detecting) return undefined;
  const sweep: Sweep = { revealed: [], missed: [] };
  for (const trap of hiddenThingsIn(view)) {
    const verdict = trap === block ? undefined : detecting.reveals?.(analyseWithLinks(trap, view).figures);
    if (verdict) sweep[verdict.value ? "revealed" : "missed"].push(nameOf(trap) + (isEstimate(verdict) ? " (≈)" : ""));
  }
  return sweep;
}
