import type { Note } from "../analysis/note";
import { Members } from "../analysis/party/members";
import type { Campaign } from "../campaign/campaign";
import { eachOf, type Progress } from "../campaign/steps";
import type { Document } from "../notes/document";
import { titleIn } from "../notes/note-settings";
import { withoutComments } from "../syntax/comments";
import { linesBefore } from "../text/change";
import { noteNameOf } from "../text/paths";
import { lineCounter } from "../text/span";
import type { Copy } from "./copy";
import type { BookEdition } from "./editions";
import { withinLimits } from "./limits";
import type { Log } from "./log";
import type { Absent, PartyText } from "./party/text";
import { PrintedCampaign } from "./printed";
import type { Scope } from "./scope";
import type { Piece } from "./sharing/piece";
import { recordsOf, type SharedRecord } from "./sharing/record";

function hasOnlyTitle({ leaves }: Document): boolean {
  return leaves.length === 0 || (leaves.length === 1 && leaves.at(0)?.kind === "heading");
}

/** Makes each note's copy for one edition. */
export class Copyist {
  /** For the readers' edition: whether any note names the party, or lost text of theirs. */
  hasFoundParty = false;
  /** For the readers' edition: how many passages the writer has yet to say yes or no to. */
  unanswered = 0;
  private readonly campaigns = new Map<Campaign, PrintedCampaign>();
  private readonly recordOf: (notePath: string) => SharedRecord;

  constructor(
    private readonly edition: BookEdition,
    private readonly scope: Scope,
    private readonly log: Log,
  ) {
    this.recordOf = recordsOf(scope);
  }

  /** Must come first. The readers' edition goes through all of each campaign to learn who the party is. */
  *prepare(): Generator<Progress> {
    for (const source of this.scope.campaigns) {
      const { absent } = this.printedOf(source);
      if (absent)
        yield* eachOf(this.allNotesOf(source), "looking for the party", (note) =>
          withinLimits(this.log.placeOf(note.path), () => absent.members.learnFrom(note)),
        );
      if (source.isIndexed) yield* this.printedOf(source).fill();
    }
  }

  /** Undefined if the edition has nothing of it. */
  copy(saved: Note): Copy | undefined {
    const campaign = this.printedOf(this.scope.workspace.campaignOf(saved.path));
    const printed = campaign.printed(saved);
    const { document } = printed.note;
    const text = withoutComments(document);
    const lineOf = printed.unclosed.length > 0 ? lineCounter(saved.document.text) : undefined;
    for (const offset of printed.unclosed)
      this.log.add(
        saved.path,
        lineOf?.(offset),
        "a tag that hides its text is never closed, so what follows it was left out",
      );
    if (campaign.absent) this.tellOfParty(saved, printed.party, campaign.absent.members);
    if (printed.party.cuts.length > 0 && hasOnlyTitle(document)) return undefined;
    return {
      saved,
      text,
      worked: { note: printed.note, analyse: () => campaign.analyse(printed) },
      names: { title: titleIn(document), file: noteNameOf(saved.path) },
      lineInNote: linesBefore(saved.document.text, printed.edits, document.visible.toString()),
    };
  }

  /** Those that the writer is asked about. */
  passagesIn(saved: Note): Piece[] {
    return this.printedOf(this.scope.workspace.campaignOf(saved.path)).printed(saved).party.passages;
  }

  /** Its party may be named in a note that is not exported. */
  private *allNotesOf(campaign: Campaign): Generator<Note> {
    const { notes, workspace } = this.scope;
    yield* notes.filter(({ path }) => workspace.campaignOf(path) === campaign);
    yield* workspace.currentNotes(campaign, new Set(notes.map(({ path }) => path)));
  }

  private tellOfParty({ path, document }: Note, { notices, unanswered, hasParty }: PartyText, members: Members): void {
    this.hasFoundParty ||= hasParty || !members.isEmpty;
    this.unanswered += unanswered;
    const lineOf = lineCounter(document.text);
    for (const { start, end, words, why } of notices) {
      const [first, last] = [lineOf(start), lineOf(Math.max(start, end - 1))];
      this.log.add(path, first, words + (last > first ? `, down to line ${last + 1}` : "") + (why ? `. ${why}` : ""));
    }
  }

  private printedOf(source: Campaign): PrintedCampaign {
    const known = this.campaigns.get(source);
    if (known) return known;
    const absent: Absent | undefined =
      this.edition === "readers"
        ? {
            members: new Members(source.config.ruleset),
            homeOf: this.scope.homeOf,
            answerTo: ({ path, hash }) => this.recordOf(path).entries.readers.get(hash)?.print,
          }
        : undefined;
    const campaign = new PrintedCampaign(source, absent, this.scope.isOutside);
    this.campaigns.set(source, campaign);
    return campaign;
  }
}
