import type { WorkedBlock } from "../model/check";
import type { Field } from "../notes/block";
import { excerpt } from "../text/span";

/** Works out each figure that a passage gives for one person, from that person's scores. One that lacks some is not stated. */
export function addPeoplesFigures({ block, stated, readAs }: WorkedBlock): void {
  const shared = block.fields.filter(({ ownWords }) => !ownWords?.scores && ownWords?.role !== "score");
  for (const [field, statement] of stated) {
    const { ownWords } = field;
    if (!ownWords?.scores) continue;
    const fieldOf = ({ key, text }: { key: string; text: string }): Field => ({
      ...field,
      key,
      value: excerpt(text, field.value.start),
      ownWords: { ...ownWords, role: "input", scores: undefined, or: [] },
    });
    const [figure, ...others] = ownWords.scores.flatMap((scores) =>
      readAs([...shared, ...scores.map(fieldOf)]).figures.filter(({ spec }) => spec.name === ownWords.or[0]),
    );
    const alternatives = [...others, ...statement.others, ...(statement.figure ? [statement.figure] : [])];
    stated.set(field, { ...statement, spec: figure?.spec ?? statement.spec, figure, others: alternatives });
  }
}
