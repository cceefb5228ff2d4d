import { type ClientCapabilities, type MarkupContent, MarkupKind } from "vscode-languageserver";

// Nothing is sent that a client did not declare.

/** Markdown reads well enough as plain text. */
export function markup(value: string, formats: readonly MarkupKind[] | undefined): MarkupContent {
  return { kind: formats?.includes(MarkupKind.Markdown) ? MarkupKind.Markdown : MarkupKind.PlainText, value };
}

/** The first that a client knows. With no list, it knows only the protocol's oldest kinds, of which the last must be one. */
export function knownKind<Kind>(wanted: readonly Kind[], known: readonly Kind[] | undefined): Kind {
  return wanted.find((kind) => known?.includes(kind)) ?? (wanted.at(-1) as Kind);
}

export function canCreateFiles({ workspace }: ClientCapabilities): boolean {
  const { documentChanges, resourceOperations } = workspace?.workspaceEdit ?? {};
  return documentChanges === true && resourceOperations?.includes("create") === true;
}
