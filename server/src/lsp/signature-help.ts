import { fieldHelpAt } from "../authoring/field-help";
import { markup } from "./declared";
import type { Server } from "./server";

const LETTERS = "abcdefghijklmnopqrstuvwxyz";
/** Whatever may open a value. Over a template's placeholder, no colon or space is typed first. */
export const SIGNATURE_TRIGGERS = [...`: ,+-?0123456789${LETTERS}${LETTERS.toUpperCase()}`];

export function registerSignatureHelp(server: Server): void {
  const formats = server.capabilities.textDocument?.signatureHelp?.signatureInformation?.documentationFormat;
  server.connection.onSignatureHelp(async ({ textDocument, position }) => {
    const open = await server.settled(textDocument.uri);
    const help = open && fieldHelpAt(open.note, open.document.offsetAt(position));
    if (!help) return null;
    // Exactly one: with several, VS Code takes Up and Down to go through them.
    return { signatures: [{ label: help.title, documentation: markup(help.markdown, formats) }] };
  });
}
