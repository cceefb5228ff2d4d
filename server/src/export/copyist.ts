import type { Note } from "../analysis/note";
import type { Campaign } from "../campaign/campaign";
import type { Progress } from "../campaign/steps";
import { withoutComments } from "../notes/comments";
import { settingsIn } from "../notes/front-matter";
import { noteNameOf } from "../notes/paths";
import { lineCounter } from "../notes/span";
import { counted, listOf, withCommas } from "../notes/words";
import { type Copy, linesBefore } from "./copy";
import type { Edition } from "./editions";
import type { Log } from "./log";
import { selectForPlayers, type Selection } from "./players";
import { PrintedCampaign } from "./printed";

const MAY_BE_PARTY =
  "this table of people was printed. If they are your party, head it “The party”, and it will be left out. If not, head it “NPCs”";

/** Makes each note's copy for one edition. */
export class Copyist {
  /** For the players' edition: what it has of each note. */
  readonly included: string[] = [];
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

  /** Does in steps what the first copy with a block would do at once. */
  *prepare(source: Campaign): Generator<Progress> {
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
      analysis: undefined,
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
    const lineOf = lineCounter(saved.document.text);
    const { cuts, doubts } = printed.party;
    for (const { start } of cuts) this.log.add(saved.path, lineOf(start), "your party was left out");
    for (const { start } of doubts) this.log.add(saved.path, lineOf(start), MAY_BE_PARTY);
    return cuts.length > 0 && copy.text.slice(frontMatter.end).replace(/^#.*/m, "").trim() === ""
      ? undefined
      : { ...copy, analysis: campaign.analyse(printed) };
  }

  private printedOf(source: Campaign): PrintedCampaign {
    const campaign =
      this.campaigns.get(source) ?? new PrintedCampaign(source, this.edition !== "readers", this.isOutside);
    this.campaigns.set(source, campaign);
    return campaign;
  }

  private forPlayers(copy: Copy, { text, isWhole, boxes, leftOut, lineBefore }: Selection): Copy | undefined {
    const { path } = copy.saved;
    for (const { line, last, reason } of leftOut)
      this.log.add(
        path,
        copy.lineInNote(line),
        last > line ? `${reason}, down to line ${copy.lineInNote(last) + 1}` : reason,
      );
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
