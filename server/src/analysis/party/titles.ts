import { titleOfBox } from "../../notes/audience/boxes";
import { type Branch, isMarkdowns } from "../../syntax/nodes";
import { headingWords } from "../../syntax/outline";
import { MOST_IN_TITLE, type Section, type Tree } from "../../syntax/tree";

/** A box with the words of its title, which are empty if it has none. */
export interface TitledBox extends Pick<Branch, "start" | "end" | "textStart" | "innerEnd" | "names"> {
  words: string;
}

/** A note's boxes and sections as its page shows them. Each list is in order. */
export interface Titles {
  boxes: TitledBox[];
  sections: readonly Section[];
}

export function titlesIn({ branches, sections }: Tree): Titles {
  const boxes = branches.flatMap(({ node: box }) => {
    const { kind, start, end, textStart, innerEnd, names } = box;
    const isWhole = kind === "box" && (box.isClosed || isMarkdowns(box));
    return isWhole
      ? { start, end, textStart, innerEnd, names, words: headingWords(titleOfBox(box).slice(0, MOST_IN_TITLE)) }
      : [];
  });
  return { boxes, sections };
}
