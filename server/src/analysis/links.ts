import { fieldWith } from "../formula/workings";
import { Worksheet } from "../model/worksheet";
import { namesInLink } from "../notes/link-names";
import { type WikiLink, wikiLinkIn } from "../syntax/links";
import { LIMITS } from "../text/limits";
import { noteNameOf } from "../text/paths";
import { type Excerpt, touches } from "../text/span";
import { fold, listOf, quote } from "../text/words";
import { analyseBlock, type BlockAnalysis, type Link } from "./block";
import type { Config } from "./config";
import { analyseEncounter } from "./fights/analyse";
import { borrowedBy, borrows } from "./fights/borrowing";
import type { IndexView } from "./index-view";
import type { Note } from "./note";
import { peopleAmong, type Person } from "./party/membership";
import { partyOfNote } from "./party/stated";
import type { NoteBlock } from "./recognise";

/** The rest of the campaign, as one note sees it. */
export interface CampaignView extends IndexView {
  /** Changes whenever any answer below might. */
  readonly version: number;
  /** The notes that hold blocks, by path. Absent where their text is not at hand, as in the preview. */
  readonly notes?: { get(path: string): Note | undefined };
  /** Where this view leaves the party out: one that has it, since its level is no secret. */
  readonly withParty?: CampaignView;
}

export function isLinkable({ kind, isMention }: NoteBlock): boolean {
  return !isMention && (kind === "spell" || kind === "trap" || kind === "entry");
}

/** The blocks that a block could link to. */
export function linkableFrom(block: NoteBlock, view: CampaignView): NoteBlock[] {
  return [...view.ofKind("spell"), ...view.ofKind("trap"), ...view.ofKind("entry")].filter((other) => other !== block);
}

export interface Destination {
  /** The words of the link that name it. */
  name: Excerpt | undefined;
  /** Up to three blocks. Only exactly one is a good link. */
  matches: NoteBlock[];
}

/** Of several blocks with one name, the highest is the thing itself: a fence, and then a titled one in our labels. */
export function standingOf({ fenced, isQuiet, layout, fields }: NoteBlock): number {
  if (isQuiet) return 0;
  if (fenced) return 3;
  return layout.form === "row" || fields.every(({ ownWords }) => ownWords) ? 1 : 2;
}

/** More blocks with one name than this are not looked at. */
const MOST_NAMESAKES = 50;

/** Up to three of those that stand highest. */
export function firstNamed(key: string, view: CampaignView): NoteBlock[] {
  const blocks: NoteBlock[] = [];
  for (const block of view.named(key)) if (blocks.push(block) === MOST_NAMESAKES) break;
  const highest = Math.max(...blocks.map(standingOf));
  return blocks.filter((block) => standingOf(block) === highest).slice(0, 3);
}

/** A trap may take its name from a heading that names its spell too, so a block's own name is its last resort. */
export function destinationOf(block: NoteBlock, view: CampaignView): Destination {
  const names = block.link ? namesInLink(block.link) : [];
  const wiki = block.link && wikiLinkIn(block.link.value);
  for (const name of names) {
    const matches = firstNamed(fold(name.text), view);
    const isFallback = wiki?.heading && !touches(wiki.heading, name);
    if (isFallback ? matches.some((match) => isPointedAt(match, wiki, name, block.path, view)) : matches.length > 0)
      return { name, matches: matches.length > 1 ? matches.filter((match) => match !== block) : matches };
  }
  return { name: names[0], matches: [] };
}

/**
 * A link whose heading is no block's name may still mean the block that its file or alias names. That block must be in
 * the link's note and, for a file's name, the heading too: `[[Fire lance#Notes]]`, but no `[[Fireball#Greater fireball]]` left by a rename.
 */
function isPointedAt(
  block: NoteBlock,
  { file, heading, alias }: WikiLink,
  name: Excerpt,
  from: string,
  view: CampaignView,
): boolean {
  const titleOf = (path: string): string => fold(noteNameOf(path));
  const isInFile = file.text ? titleOf(block.path) === titleOf(file.text) : block.path === from;
  const note = view.notes?.get(block.path);
  const isByAlias = alias !== undefined && touches(alias, name) && fold(alias.text) !== fold(file.text);
  return isInFile && (isByAlias || !note?.document.text || headingAllows(note, heading?.text ?? "", block));
}

interface Remembered {
  config: Config;
  /** Only some blocks depend on the rest of the campaign. */
  view?: CampaignView;
  version?: number;
  analysis: BlockAnalysis;
}

const remembered = new WeakMap<NoteBlock, Remembered>();

function recall(block: NoteBlock, view: CampaignView): BlockAnalysis | undefined {
  const entry = remembered.get(block);
  return entry?.config === view.config && (!entry.view || (entry.view === view && entry.version === view.version))
    ? entry.analysis
    : undefined;
}

export function forget(block: NoteBlock): void {
  remembered.delete(block);
}

function remember(block: NoteBlock, view: CampaignView, link?: Link): BlockAnalysis {
  // Nothing links to a creature, and a bestiary's analyses would fill the memory.
  if (borrows(block)) return analyseBorrower(block, view);
  const earlier = remembered.get(block);
  const analysis =
    block.kind === "encounter"
      ? analyseEncounter(
          block,
          view,
          view.withParty ? [] : membersOf(view),
          earlier?.config === view.config ? earlier.analysis : undefined,
        )
      : analyseBlock(block, view.config.ruleset, link, () => partySheets(view, block.path));
  remembered.set(
    block,
    dependsOnCampaign(analysis)
      ? { config: view.config, view, version: view.version, analysis }
      : { config: view.config, analysis },
  );
  return analysis;
}

function analyseBorrower(block: NoteBlock, view: CampaignView): BlockAnalysis {
  const { borrowed, problems } = borrowedBy(block, view);
  const analysis = analyseBlock(block, view.config.ruleset, { borrowed });
  analysis.problems.push(...problems);
  return analysis;
}

/** It has a link, foes, or spells or a parent to look up. */
export function namesOthers(block: NoteBlock): boolean {
  return block.link !== undefined || block.kind === "encounter" || borrows(block);
}

export function dependsOnCampaign({ block, sheet }: BlockAnalysis): boolean {
  return sheet.usesParty || block.kind === "character" || namesOthers(block);
}

export function partyIn(view: CampaignView): Person[] {
  return peopleAmong(view.ofKind("character")).slice(0, LIMITS.party);
}

/** The first character for whom the party has no room. */
export function firstLeftOut(view: CampaignView): NoteBlock | undefined {
  return peopleAmong(view.ofKind("character"))[LIMITS.party]?.blocks[0];
}

/** One for each member of the party. */
export function partyAnalyses(view: CampaignView): BlockAnalysis[] {
  return partyIn(view).map(({ whole }) => analyseWithLinks(whole, view));
}

function membersOf(view: CampaignView): Worksheet[] {
  return partyAnalyses(view.withParty ?? view).map(({ sheet }) => sheet);
}

/** For the figures that rest on the party's level. One that is set for a note or a campaign stands in for the characters, and so does one that a sentence tells, if they have none. */
export function partySheets(view: CampaignView, path: string): Worksheet[] {
  const document = view.notes?.get(path)?.document;
  const { set, told } = document ? partyOfNote(document) : { set: undefined, told: undefined };
  const members = membersOf(view);
  const hasLevel = ({ own }: Worksheet): boolean => own.some(({ key }) => key === "level" || key === "lvl");
  const level = set?.level ?? view.config.party.level ?? (members.some(hasLevel) ? undefined : told?.level);
  return level ? [new Worksheet("character", [fieldWith("level", String(level))], view.config.ruleset)] : members;
}

/** Works out a block and all that it links to, each once. It loops, since a chain may be longer than the stack. */
export function analyseWithLinks(start: NoteBlock, view: CampaignView): BlockAnalysis {
  const chain = new Set<NoteBlock>();
  let block = start;
  let end = recall(block, view);
  while (!end) {
    const { name, matches } = destinationOf(block, view);
    const [next, rival] = matches;
    if (!block.link) end = remember(block, view);
    else if (!next || rival)
      end = remember(
        block,
        view,
        view.isIndexed || rival ? { isBroken: true, complaint: complaintOf(block, name, matches) } : {},
      );
    else if (chain.add(block).has(next)) end = breakCircle(chain, next, view);
    else [block, end] = [next, recall(next, view)];
  }
  for (const heir of [...chain].reverse()) end = remember(heir, view, { target: end });
  return recall(start, view) ?? end;
}

/** Takes the circle off the end of the chain. One cause gives one finding, so each note hears of it once. */
function breakCircle(chain: Set<NoteBlock>, entry: NoteBlock, view: CampaignView): BlockAnalysis {
  const circle = [...chain].slice([...chain].indexOf(entry));
  const told = new Set<string>();
  const analyses = new Map<NoteBlock, BlockAnalysis>();
  for (const { member, index } of circle
    .map((member, index) => ({ member, index }))
    .sort((a, b) => a.member.start - b.member.start)) {
    const [name, next] = [member, circle[(index + 1) % circle.length]].map((each) => quote(each?.name?.text ?? ""));
    const complaint =
      circle.length === 1
        ? `${name} links to itself.`
        : `This link goes round in a circle: ${next} leads back to ${name}.`;
    analyses.set(
      member,
      remember(member, view, { isBroken: true, complaint: told.has(member.path) ? undefined : complaint }),
    );
    told.add(member.path);
    chain.delete(member);
  }
  return analyses.get(entry) as BlockAnalysis;
}

/** Any words may look like a mention, so one that names no block is no fault. */
function complaintOf(
  { isMention, link }: NoteBlock,
  name: Excerpt | undefined,
  matches: readonly NoteBlock[],
): string | undefined {
  if (isMention && (matches.length === 0 || link?.ownWords?.certainty === "guess")) return undefined;
  if (!name) return "This link needs the name of a spell or a trap.";
  if (matches.length === 0) return `No spell or trap in this campaign is called ${quote(name.text)}.`;
  const notes = new Set(matches.map(({ path }) => path.split("/").slice(-2).join("/")));
  return `Several blocks are called ${quote(name.text)}, in ${listOf([...notes].sort())}. Give one of them another name.`;
}

/** Whether a link to a heading may mean this block: the heading is there, and stands over this block or over none. */
function headingAllows(note: Note, words: string, block: NoteBlock): boolean {
  const heading = note.document.outline.withWords(words);
  if (!heading) return false;
  const holdsBlock = (end: number): boolean => (note.blocks.lastStartingBy(end - 1)?.start ?? -1) >= heading.start;
  const end = [heading.end, heading.sectionEnd].find(holdsBlock);
  return end === undefined || (heading.start <= block.start && block.start < end);
}
