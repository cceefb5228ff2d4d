import { MarkupKind } from "vscode-languageserver";
import { hoverAt } from "../cards/hover";
import { rangeOf } from "./positions";
import type { Session } from "./session";

export function registerHover(session: Session): void {
  session.connection.onHover(async ({ textDocument, position }) => {
    const open = await session.settled(textDocument.uri);
    const hover = open && hoverAt(open.note, open.document.offsetAt(position));
    return open && hover
      ? { contents: { kind: MarkupKind.Markdown, value: hover.markdown }, range: rangeOf(open.document, hover.span) }
      : null;
  });
}
