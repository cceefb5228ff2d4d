import type { WorkedBlock } from "../model/check";
import type { Field } from "../notes/block";
import { excerpt } from "../text/span";

/** Works out each figure that a passage gives for one person, from that person's scores. One that lacks some is not stated. */
export function addPeoplesFigures({ block, stated, readAs }: WorkedBlock): void {
  const shared = block.fields.filter(({ said }) => !said?.scores && said?.role !== "score");
  for (const [field, statement] of stated) {
    const { said } = field;
    if (!said?.scores) continue;
    const fieldOf = ({ key, text }: { key: string; text: string }): Field => ({
      ...field,
      key,
      value: excerpt(text, field.value.start),
      said: { ...said, role: "input", scores: undefined, or: [] },
    });
    const [figure, ...others] = said.scores.flatMap((scores) =>
      readAs([...shared, ...scores.map(fieldOf)]).figures.filter(({ spec }) => spec.name === said.or[0]),
    );
    const alternatives = [...others, ...statement.others, ...(statement.figure ? [statement.figure] : [])];
    stated.set(field, { ...statement, spec: figure?.spec ?? statement.spec, figure, others: alternatives });
  }
}
