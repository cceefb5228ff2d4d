import { insertionAt } from "../authoring/insertion";
import { recalculationOf } from "../authoring/recalculation";
import { rangeOf, textEditsOf } from "./positions";
import { RECALCULATE_REQUEST, TEMPLATES_REQUEST } from "./protocol";
import { refusal, type Server } from "./server";

const NOT_OPEN = "Wardwright can't read a note that is kept here. Save it in your campaign's folder first.";

/** Insert Block and Recalculate. */
export function registerNoteCommands(server: Server): void {
  const { connection } = server;
  connection.onRequest(TEMPLATES_REQUEST, async ({ uri, position }) => {
    await server.reach(uri);
    const open = server.current(uri);
    if (!open) throw refusal(NOT_OPEN);
    const insertion = insertionAt(open.note, open.document.offsetAt(position));
    if ("refusal" in insertion) throw refusal(insertion.refusal);
    const { room, templates } = insertion;
    return { room: { range: rangeOf(open.document, room), newText: room.text }, templates };
  });

  connection.onRequest(RECALCULATE_REQUEST, async ({ uri }) => {
    const open = await server.indexed(uri);
    if (!open) throw refusal(NOT_OPEN);
    const { edits, summary } = recalculationOf(open.note);
    return { edits: textEditsOf(open.document, edits), summary };
  });
}
