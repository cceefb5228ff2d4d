import { dismissalOf } from "../authoring/last-word";
import { marksIn } from "../authoring/marks";
import { rangeOf, spanOf, textEditsOf } from "./positions";
import { DISMISS_REQUEST, MARKS_REQUEST } from "./protocol";
import type { Server } from "./server";

/** Shows what was read, and lets a row of the view be dismissed. */
export function registerReadings(server: Server): void {
  const { connection } = server;
  connection.onRequest(MARKS_REQUEST, async ({ uri, range }) => {
    const open = await server.settled(uri);
    if (!open) return [];
    const { note, document } = open;
    return marksIn(note, spanOf(document, range)).map((mark) => ({ kind: mark.kind, range: rangeOf(document, mark) }));
  });
  connection.onRequest(DISMISS_REQUEST, async ({ uri, position }) => {
    const open = await server.settled(uri);
    const offset = open?.document.offsetAt(position);
    const block = open?.note.blocks.find(({ head }) => head.start === offset);
    return open && block ? textEditsOf(open.document, dismissalOf(open.note, block)) : [];
  });
}
