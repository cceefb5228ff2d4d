import type { Block, Vocabulary } from "./block";
import { readFrontMatter } from "./front-matter";
import { readBlocks, type Restart } from "./read-blocks";
import { shifted } from "./shift";

/** The blocks of an edited note, in three runs. Only the middle one was read again. */
export interface Rereading<Kept extends Block> {
  before: Kept[];
  candidates: Block[];
  after: Block[];
  restarts: Restart[];
}

interface Earlier<Kept> {
  visible: string;
  blocks: readonly Kept[];
  restarts: readonly Restart[];
}

/**
 * Reads just the sections that an edit touched. Undefined where the edit may reach further, as an unclosed fence does,
 * and the whole note must be read.
 */
export function reread<Kept extends Block>(
  old: Earlier<Kept>,
  text: string,
  vocabulary: Vocabulary,
  isPartyFile: boolean,
): Rereading<Kept> | undefined {
  const { restarts } = old;
  const by = text.length - old.visible.length;
  const same = sharedLength(
    Math.min(old.visible.length, text.length),
    (from, to) => old.visible.slice(from, to) === text.slice(from, to),
  );
  const sameAtEnd = sharedLength(
    Math.min(old.visible.length, text.length) - same,
    (from, to) => old.visible.slice(-to, old.visible.length - from) === text.slice(-to, text.length - from),
  );

  // The heading before the nearest one, since an edit to that one may join it to the section above.
  const first = restarts.findLastIndex(({ start }) => start <= same) - 1;
  const next = restarts.findIndex(({ start }) => start > old.visible.length - sameAtEnd);
  const [from, resume] = [restarts[first], restarts[next]];
  if (!from || readFrontMatter(text).end !== readFrontMatter(old.visible).end) return undefined;

  // One section more is read, to see that its heading still stands. The copy keeps blocks from holding this version of the note.
  const end = resume && restarts[next + 1] ? (restarts[next + 1] as Restart).start + by : text.length;
  const reading = readBlocks(structuredClone(text.slice(from.start, end)), vocabulary, isPartyFile, true);
  const stop = resume ? resume.start + by - from.start : Infinity;
  const resumed = reading.restarts.find(({ start }) => start === stop);
  if (reading.tooDeep || reading.restarts[0]?.start !== 0 || (resume && !resumed)) return undefined;

  const lines = resume && resumed ? from.line + resumed.line - resume.line : 0;
  const moved = (points: readonly Restart[], characters: number, down: number): Restart[] =>
    points.map(({ start, line }) => ({ start: start + characters, line: line + down }));
  return {
    before: old.blocks.filter(({ start }) => start < from.start),
    candidates: shifted(
      reading.candidates.filter(({ start }) => start < stop),
      from.start,
      from.line,
    ),
    after: shifted(
      old.blocks.filter(({ start }) => start >= (resume?.start ?? Infinity)),
      by,
      lines,
    ),
    restarts: [
      ...restarts.slice(0, first),
      ...moved(
        reading.restarts.filter(({ start }) => start < stop),
        from.start,
        from.line,
      ),
      ...moved(resume ? restarts.slice(next) : [], by, lines),
    ],
  };
}

/** How far two texts agree, comparing ever shorter stretches, which is far quicker than a character at a time. */
function sharedLength(most: number, agree: (from: number, to: number) => boolean): number {
  let length = 0;
  for (let step = 4096; step >= 1; step /= 8)
    while (length + step <= most && agree(length, length + step)) length += step;
  return length;
}
