import type { Note } from "../analysis/note";
import type { Campaign } from "../campaign/campaign";
import { eachOf, type Progress } from "../campaign/steps";
import { withoutComments } from "../notes/comments";
import { settingsIn } from "../notes/front-matter";
import { noteNameOf } from "../notes/paths";
import { lineCounter } from "../notes/span";
import { counted, listOf, quote, withCommas } from "../notes/words";
import { type Copy, linesBefore } from "./copy";
import type { Edition } from "./editions";
import { withinLimits } from "./limits";
import type { Log } from "./log";
import { Members } from "./party/members";
import { selectForPlayers, type Selection } from "./players";
import { type Printed, PrintedCampaign } from "./printed";

const MAY_BE_PARTY =
  "this table of people was printed. If they are your party, head it “The party”, and it will be left out. If not, head it “NPCs”";

/** Makes each note's copy for one edition. */
export class Copyist {
  /** For the players' edition: what it has of each note. */
  readonly included: string[] = [];
  /** For the readers' edition: whether any note names the party, or lost text of theirs. */
  hasFoundParty = false;
  private readonly counts = { "read-aloud": 0, handout: 0, whole: 0 };
  private readonly campaigns = new Map<Campaign, PrintedCampaign>();

  constructor(
    private readonly edition: Edition,
    private readonly campaignOf: (path: string) => Campaign,
    private readonly isOutside: (path: string) => boolean,
    private readonly log: Log,
  ) {}

  /** "2 read-aloud boxes and 1 whole note" */
  get summary(): string {
    const { "read-aloud": boxes, handout, whole } = this.counts;
    const parts = [
      boxes > 0 && `${withCommas(boxes)} read-aloud ${boxes === 1 ? "box" : "boxes"}`,
      handout > 0 && counted(handout, "handout"),
      whole > 0 && counted(whole, "whole note"),
    ];
    return listOf(parts.filter((part) => part !== false));
  }

  /** Must come before any copy of a campaign's notes. The readers' edition goes through `notes` to learn who the party is. */
  *prepare(source: Campaign, notes: Iterable<Note>): Generator<Progress> {
    const { absent } = this.printedOf(source);
    if (absent)
      yield* eachOf(notes, "looking for the party", (note) =>
        withinLimits(this.log.placeOf(note.path), () => absent.learnFrom(note)),
      );
    if (source.isIndexed && this.edition !== "players") yield* this.printedOf(source).fill();
  }

  /** Undefined if the edition has nothing of it. Throws, with a reason for the writer, if that can't be told. */
  copy(saved: Note): Copy | undefined {
    const source = this.campaignOf(saved.path);
    const campaign = this.printedOf(source);
    const printed = campaign.printed(saved);
    const { visible, frontMatter } = printed.note.document;
    const title = settingsIn(visible.slice(0, frontMatter.end), "title").findLast((each) => !/^[|>]?[+-]?$/.test(each));
    const copy: Copy = {
      saved,
      text: withoutComments(printed.note.document),
      worked: undefined,
      names: { title, file: noteNameOf(saved.path) },
      readAloud: source.config.readAloud,
      lineInNote: linesBefore(saved.document.text, printed.edits, visible.toString()),
    };
    if (this.edition === "players") {
      const selection = selectForPlayers(saved.path, copy.text, source.config);
      if ("text" in selection) return this.forPlayers(copy, selection);
      const place = this.log.placeOf(saved.path, copy.lineInNote(selection.line));
      throw new Error(`${place}: ${selection.reason}, so there is no telling which text is for the players`);
    }
    if (campaign.absent) this.tellOfParty(copy, printed, campaign.absent);
    return printed.party.cuts.length > 0 && copy.text.slice(frontMatter.end).replace(/^#.*/m, "").trim() === ""
      ? undefined
      : { ...copy, worked: { note: printed.note, analyse: () => campaign.analyse(printed) } };
  }

  private tellOfParty({ saved, text, lineInNote }: Copy, { party, note }: Printed, members: Members): void {
    this.hasFoundParty ||= party.cuts.length > 0 || !members.isEmpty;
    const [lineOf, lineInCopy] = [lineCounter(saved.document.text), lineCounter(text)];
    const told = [
      ...party.cuts.map(({ start, end }) => ({
        line: lineOf(start),
        words: downTo("your party was left out", lineOf(start), lineOf(end - 1)),
      })),
      ...party.doubts.map(({ start }) => ({ line: lineOf(start), words: MAY_BE_PARTY })),
      ...members
        .namedIn(text)
        .filter(({ start }) => start >= note.document.frontMatter.end)
        .map((name) => ({
          line: lineInNote(lineInCopy(name.start)),
          words: `${quote(name.text)} was printed, though one of your party has that name`,
        })),
    ];
    for (const { line, words } of told.sort((a, b) => a.line - b.line)) this.log.add(saved.path, line, words);
  }

  private printedOf(source: Campaign): PrintedCampaign {
    const known = this.campaigns.get(source);
    if (known) return known;
    const absent = this.edition === "readers" ? new Members(source.config.ruleset) : undefined;
    const campaign = new PrintedCampaign(source, absent, this.isOutside);
    this.campaigns.set(source, campaign);
    return campaign;
  }

  private forPlayers(copy: Copy, { text, isWhole, boxes, remarks, lineBefore }: Selection): Copy | undefined {
    const { path } = copy.saved;
    for (const { line, last, reason } of remarks)
      this.log.add(path, copy.lineInNote(line), downTo(reason, copy.lineInNote(line), copy.lineInNote(last)));
    if (text.trim() === "") return undefined;
    if (isWhole) this.counts.whole++;
    else for (const { audience } of boxes) this.counts[audience]++;
    const lines = boxes.map(({ line }) => String(copy.lineInNote(line) + 1));
    const what = isWhole
      ? "the whole note"
      : `the ${lines.length > 1 ? "boxes on lines" : "box on line"} ${listOf(lines)}`;
    this.included.push(`${this.log.placeOf(path)}: ${what}.`);
    return {
      ...copy,
      text,
      names: isWhole ? copy.names : undefined,
      lineInNote: (line) => copy.lineInNote(lineBefore(line)),
    };
  }
}

/** The lines count from 0. */
function downTo(words: string, first: number, last: number): string {
  return last > first ? `${words}, down to line ${last + 1}` : words;
}
