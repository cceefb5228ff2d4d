import { type Heir, parentNamed } from "../analysis/fights/borrowing";
import { factsOf } from "../analysis/fights/lineup";
import type { NoteAnalysis } from "../analysis/findings";
import { analyseWithLinks, type CampaignView } from "../analysis/links";
import type { Note } from "../analysis/note";
import type { NoteBlock } from "../analysis/recognise";
import { STAT_BLOCK_FENCE } from "../syntax/fences";
import { yamlOn } from "../syntax/yaml";
import type { ParentFinder } from "./stat-block";

/** For the `statblock` fence of a note that has this YAML. Only a note that is in the view gives any of its text. */
export function parentFinder({ note, view, ruleset, path }: NoteAnalysis, ownYaml: string): ParentFinder {
  return (name) => {
    const block = creaturesIn(note).get(withoutSpaces(ownYaml));
    const system = [block?.system, note.system, ...ruleset.games].find((game) => game?.layouts?.statBlock);
    return finderFor({ path, system, block }, view)(name);
  };
}

function finderFor(heir: Heir, view: CampaignView): ParentFinder {
  return (name) => {
    const { parent, inBooks } = parentNamed(name, heir, view);
    const printed = parent?.isUnprinted ? undefined : parent;
    const yaml = printed && yamlOf(printed, view.notes?.get(printed.path));
    if (printed && yaml) return { yaml, parentNamed: finderFor({ ...heir, path: printed.path, block: printed }, view) };
    const rules = heir.system?.fights;
    const creature = printed ? rules?.creatureOf(analyseWithLinks(printed, view).sheet, name) : inBooks;
    return { facts: rules && creature ? factsOf(creature, rules).join(", ") : "" };
  };
}

/** Undefined unless it is in a `statblock` fence. */
function yamlOf({ end }: NoteBlock, note: Note | undefined): string | undefined {
  const leaf = note?.document.leafAt(end);
  if (!note || !leaf || !STAT_BLOCK_FENCE.test(leaf.words)) return undefined;
  return yamlOn(note.document.fenceBody(leaf));
}

function withoutSpaces(yaml = ""): string {
  return yaml.replace(/\s/g, "");
}

const creatures = new WeakMap<Note, Map<string, NoteBlock>>();

/** By their YAML. */
function creaturesIn(note: Note): Map<string, NoteBlock> {
  const known =
    creatures.get(note) ??
    new Map(
      note.blocks.all
        .filter(({ kind }) => kind === "creature")
        .map((each) => [withoutSpaces(yamlOf(each, note)), each]),
    );
  creatures.set(note, known);
  return known;
}
