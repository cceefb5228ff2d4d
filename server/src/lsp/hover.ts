import { MarkupKind } from "vscode-languageserver";
import { hoverAt } from "../cards/hover";
import { rangeOf } from "./positions";
import type { Server } from "./server";

export function registerHover(server: Server): void {
  server.connection.onHover(async ({ textDocument, position }) => {
    const open = await server.settled(textDocument.uri);
    const hover = open && hoverAt(open.note, open.document.offsetAt(position));
    return open && hover
      ? { contents: { kind: MarkupKind.Markdown, value: hover.markdown }, range: rangeOf(open.document, hover.span) }
      : null;
  });
}
