import { hoverAt } from "../cards/hover";
import { markup } from "./declared";
import { rangeOf } from "./positions";
import type { Server } from "./server";

export function registerHover(server: Server): void {
  const formats = server.capabilities.textDocument?.hover?.contentFormat;
  server.connection.onHover(async ({ textDocument, position }) => {
    const open = await server.settled(textDocument.uri);
    const hover = open && hoverAt(open.note, open.document.offsetAt(position));
    return open && hover
      ? { contents: markup(hover.markdown, formats), range: rangeOf(open.document, hover.span) }
      : null;
  });
}
