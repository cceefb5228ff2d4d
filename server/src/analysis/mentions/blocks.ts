import { type Block, startOfFields } from "../../notes/block";
import type { Document } from "../../notes/document";
import { type RereadRegion, type SentenceRegion, sentenceRegionsIn } from "../../notes/mentions/regions";
import type { TextUnit } from "../../notes/mentions/text-unit";
import { tokensIn } from "../../notes/mentions/tokens";
import { TextUnitReader } from "../../notes/mentions/unit-reader";
import { readTitle } from "../../notes/titles";
import { blankMarkup, withoutTags } from "../../syntax/inline";
import type { Leaf } from "../../syntax/nodes";
import { cut, excerpt, type Excerpt, inOrder, lastStartingBy, type Span } from "../../text/span";
import { analyseBlock } from "../block";
import { type NoteBlock, underItsGame } from "../recognise";
import { fieldsOfGroup } from "./fields";
import { groupsIn, type MentionGroup, isEvident, isInput, isMuddled, statesFigurePlainly } from "./groups";
import { addTo, isStray, NUMBER_THEN_ASIDE, type Setting, sharesField } from "./host";
import { type Match, matchUnit } from "./matcher";
import { wordingsOf } from "./senses";

/** The blocks of a region: those with labels that we know, with what else is said of them, and those in the writer's own words. */
export function withMentions(labelled: NoteBlock[], region: RereadRegion, setting: Setting): NoteBlock[] {
  const { document, ruleset } = setting;
  const { prefilter } = wordingsOf(ruleset);
  const mayMatter = ({ start, end }: Span): boolean =>
    document.visible.slice(Math.max(0, start), end).search(prefilter) >= 0;
  if (labelled.length === 0 && !mayMatter(region)) return labelled;
  const made =
    region.start < 0 && mayMatter({ start: 0, end: document.frontMatter.end })
      ? readSentenceRegion(undefined, [], setting).made
      : [];
  const dropped = new Set<NoteBlock>();
  const hostsIn = hostFinder(labelled);
  for (const sentenceRegion of sentenceRegionsIn(document, region, wordingsOf(ruleset).echo)) {
    const span = { start: (sentenceRegion.leaves[0] as Leaf).start, end: (sentenceRegion.leaves.at(-1) as Leaf).end };
    const hosts = hostsIn(span);
    if (!(hosts.length === 0 ? mayMatter(span) : hasLooseNumber(span, sentenceRegion, hosts, setting))) continue;
    const outcome = readSentenceRegion(sentenceRegion, hosts, setting);
    for (const block of outcome.made) made.push(block);
    for (const block of outcome.dropped) dropped.add(block);
  }
  return labelled
    .filter((block) => !dropped.has(block))
    .concat(made)
    .sort(inOrder);
}

/** Finds the blocks whose fields touch a span, since a title may stand far above. Spans must be asked about in order. */
function hostFinder(labelled: readonly NoteBlock[]): (span: Span) => NoteBlock[] {
  const byEnd = labelled.toSorted((a, b) => a.end - b.end);
  let from = 0;
  return ({ start, end }) => {
    while ((byEnd[from]?.end ?? Infinity) < start) from++;
    let to = from;
    while (to < byEnd.length && startOfFields(byEnd[to] as NoteBlock) <= end) to++;
    return byEnd.slice(from, to);
  };
}

/** Most labelled blocks have only plain numbers under labels that we know, and need no second reading. */
function hasLooseNumber(
  span: Span,
  { heading, leaves }: SentenceRegion,
  hosts: readonly NoteBlock[],
  setting: Setting,
): boolean {
  const { document, ruleset } = setting;
  const lexicon = ruleset.lexiconUnder(undefined);
  const passed: Span[] = leaves.filter(({ kind }) => kind === "markup");
  for (const { fields, fenced, head } of hosts) {
    if (fenced) passed.push(head);
    for (const { key, value } of fields)
      if (lexicon.knows(key) && (fenced ? value.text.length <= 4 : /^\d$/.test(value.text))) passed.push(value);
  }
  if (!/\d/.test(textOutside(document, span, passed))) return false;

  // The digits of `Area 12` are its own.
  const [host, another] = hosts as [NoteBlock, NoteBlock?];
  if (heading && isMereName(heading, setting)) passed.push(heading);
  if (!host.fenced && host.name && isMereName(host.name, setting)) passed.push(host.name);
  if (!/\d/.test(textOutside(document, span, passed))) return false;
  return another !== undefined || !holdsOnlyInputs(span, host, passed, setting);
}

/** Longer values say no more if they are inputs, and no word round them could name another. */
function holdsOnlyInputs(span: Span, host: NoteBlock, passed: readonly Span[], setting: Setting): boolean {
  const { document, ruleset } = setting;
  const lexicon = ruleset.lexiconUnder(undefined);
  const labelled = host.fields.filter(({ key, value }) => lexicon.knows(key) && !NUMBER_THEN_ASIDE.test(value.text));
  const rest = textOutside(document, span, [...passed, ...labelled.flatMap(({ label, value }) => [label, value])]);
  if (/\d/.test(rest)) return false;
  const words = tokensIn(excerpt(rest.replace(document.nouns.anywhere, "")));
  if (wordingsOf(ruleset).ruleWords(words) !== "none") return false;
  if (host.fenced) return true;
  const { inputs, problems } = analyseBlock(host, ruleset);
  return problems.length === 0 && labelled.every((field) => inputs.has(field));
}

/** No game makes anything of a title's numbers or words. */
function isMereName(title: Excerpt, { ruleset }: Setting): boolean {
  const { start, end } = title;
  const tokens = tokensIn(title);
  const unit = { start, end, title, parts: [{ tokens, headers: [] }], opens: true, top: start };
  const { games, ruleWords } = wordingsOf(ruleset);
  return (
    ruleWords(tokens) === "none" ||
    games.every((game) => {
      const { matches, implied } = matchUnit(unit, game);
      return matches.length + implied.length === 0;
    })
  );
}

/** A span's text, with a space for each part that is passed over. */
function textOutside({ visible }: Document, span: Span, passed: readonly Span[]): string {
  let [text, from] = ["", span.start];
  for (const { start, end } of passed.toSorted(inOrder)) {
    text += `${visible.slice(from, Math.min(start, span.end))} `;
    from = Math.max(from, end);
  }
  return withoutTags(text + visible.slice(from, span.end));
}

interface Outcome {
  made: NoteBlock[];
  /** Labelled blocks that were only stray labels among several groups. */
  dropped: NoteBlock[];
}

/** With no region, it reads the front matter. Hosts take their new fields in place. */
function readSentenceRegion(
  sentenceRegion: SentenceRegion | undefined,
  hosts: readonly NoteBlock[],
  setting: Setting,
): Outcome {
  const { document, ruleset, path, system } = setting;
  const wordings = wordingsOf(ruleset);
  const reader = new TextUnitReader(document, wordings.ruleWords);
  if (sentenceRegion) for (const leaf of sentenceRegion.leaves) reader.read(leaf);
  else reader.readFrontMatter();
  const groups = groupsIn(reader.units, wordings.games).filter(({ matches }) => matches.length > 0);
  const byStart = hosts.toSorted(inOrder);
  // A block may run on past a table whose rows are blocks too.
  const roundTables = byStart.filter(({ layout }) => layout.form !== "row");
  const guests = new Map<NoteBlock | undefined, MentionGroup[]>();
  for (const group of groups) {
    const host = hostOf(group, byStart) ?? hostOf(group, roundTables);
    if (!guests.get(host)?.push(group)) guests.set(host, [group]);
  }
  const dropped = hosts.filter((host) => isStray(host, guests.get(host) ?? [], ruleset));
  const homeless = [...guests].flatMap(([host, own]) =>
    !host || dropped.includes(host) ? own : lodge(host, own, setting),
  );
  const evident = homeless.filter(isEvident);
  const blocks = evident.map((group) =>
    underItsGame(blockOf(group, evident.length + hosts.length === 1, sentenceRegion, document), path, system, ruleset),
  );
  const [only, another] = [...hosts, ...blocks];
  if (only && !another)
    for (const group of homeless.filter(statesOnlyFigures).slice(0, MOST_GUESTS)) addTo(only, group, setting);
  return { made: blocks, dropped };
}

/** A block is worked out again for each passage that speaks of it, so it takes no more than this. */
const MOST_GUESTS = 12;

/** Adds groups to the block round them, and gives back those that are blocks of their own among several. */
function lodge(host: NoteBlock, groups: readonly MentionGroup[], setting: Setting): MentionGroup[] {
  const isCrowded = !host.fenced && groups.filter(isEvident).length > 1;
  const apart = new Set(isCrowded ? groups.filter((group) => !sharesField(host, group, setting.ruleset)) : []);
  for (const group of groups.filter((each) => !apart.has(each)).slice(0, MOST_GUESTS)) addTo(host, group, setting);
  return [...apart];
}

/** The labelled block that holds one of its numbers. */
function hostOf({ matches }: MentionGroup, hosts: readonly NoteBlock[]): NoteBlock | undefined {
  for (const { value } of matches) {
    const host = lastStartingBy(hosts, value.start);
    if (host && value.start < host.end) return host;
  }
  return undefined;
}

function statesOnlyFigures({ matches }: MentionGroup): boolean {
  return !isMuddled({ matches }) && !matches.some(isInput) && matches.some(statesFigurePlainly);
}

/** A heading that several blocks share names none of those in sentences, which have a subject of their own. */
function ownTitleOf({ title, matches }: MentionGroup, isAlone: boolean, document: Document): Excerpt | undefined {
  const isShared = !isAlone && title !== undefined && document.leafAt(title.start)?.kind === "heading";
  return title?.text && !(isShared && matches[0]?.inSentence) ? title : undefined;
}

function blockOf(
  group: MentionGroup,
  isAlone: boolean,
  sentenceRegion: SentenceRegion | undefined,
  document: Document,
): Block {
  const fields = fieldsOfGroup(group, () => false);
  const first = group.units[0] as TextUnit;
  const typed = ownTitleOf(group, isAlone, document);
  const title = typed && readTitle(typed, document.nouns);
  const name = title?.name ?? openingOf(group, document, sentenceRegion === undefined);
  const end = Math.max(...group.matches.map(({ value }) => value.end), (group.units.at(-1) as TextUnit).end);
  return {
    noun: title?.noun ?? (group.matches.some(({ meaning }) => meaning?.marksTrap) ? "trap" : undefined),
    name,
    start: Math.min(name.start, typed ? first.start : name.start, (fields[0] ?? { value: first }).value.start),
    end,
    head: { start: name.start, end: name.end },
    fenced: false,
    fields,
    unread: [],
    layout: { form: "inline", after: end, model: undefined },
  };
}

/** `title: The Black Forme` */
const TITLE_SETTING = /^(?:title|name):[ \t"']*([^\r\n"']+)/dim;
/** The words of a sentence before its verb or its first number, or else its first few. */
const SUBJECT =
  /^(?:\[[ xX]\])?[\s[(-]*((?:(?:He|She|It|They) \p{L}+ )?(?:(?!(?:has|have|had|is|are|was|were)\b)[\p{L}'-]+ {0,5}){1,6})/du;

/** What to call a thing that has no title. */
function openingOf({ units, matches }: MentionGroup, document: Document, isFrontMatter: boolean): Excerpt {
  const { start, end } = units[0] as TextUnit;
  const first = matches[0] as Match;
  const from = isFrontMatter ? 0 : first.sentence - start > 200 || first.sentence < start ? first.sentence : start;
  const typed = document.visible.slice(from, isFrontMatter ? document.frontMatter.end : Math.min(end, from + 200));
  const text = excerpt(isFrontMatter ? typed : blankMarkup(typed), from);
  const found = (isFrontMatter ? TITLE_SETTING : SUBJECT).exec(text.text)?.indices?.[1];
  return found ? cut(text, ...found) : excerpt(first.value.text, first.value.start);
}
