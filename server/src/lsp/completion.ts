import {
  type CompletionClientCapabilities,
  type CompletionItem,
  CompletionItemKind,
  InsertTextFormat,
  InsertTextMode,
} from "vscode-languageserver";
import { completionsAt } from "../authoring/completion";
import type { Completion } from "../authoring/offer";
import { knownKind, markup } from "./declared";
import { type Positions, rangeOf } from "./positions";
import type { Server } from "./server";

const KINDS = {
  label: [CompletionItemKind.Field],
  value: [CompletionItemKind.EnumMember, CompletionItemKind.Value],
  template: [CompletionItemKind.Snippet],
};

/** It has no trigger characters: an open list takes Enter and Tab, so it opens only when the writer asks. */
export function registerCompletion(server: Server): void {
  server.connection.onCompletion(async ({ textDocument, position }) => {
    const open = await server.settled(textDocument.uri);
    if (!open) return [];
    const { document, note } = open;
    return completionsAt(note, document.offsetAt(position)).map((each, index) => itemOf(server, document, each, index));
  });
}

function declaredBy({ capabilities }: Server): CompletionClientCapabilities {
  return capabilities.textDocument?.completion ?? {};
}

function itemOf(
  server: Server,
  document: Positions,
  { kind, label, adds, help, span, text, snippet, filter, isCurrent, hasValues }: Completion,
  index: number,
): CompletionItem {
  const { completionItem: can = {}, completionItemKind } = declaredBy(server);
  const isSnippet = snippet !== undefined && can.snippetSupport === true;
  const isTemplate = kind === "template";
  return {
    label,
    kind: knownKind<CompletionItemKind>(KINDS[kind], completionItemKind?.valueSet),
    ...(can.labelDetailsSupport && {
      labelDetails: { detail: adds && `  ${adds}`, description: isTemplate ? undefined : help },
    }),
    detail: adds,
    documentation: isTemplate ? markup(`~~~~markdown\n${help}\n~~~~`, can.documentationFormat) : help,
    sortText: String(index).padStart(6, "0"),
    filterText: filter,
    preselect: can.preselectSupport ? isCurrent : undefined,
    // One range, and not an insert and a replace range: by default VS Code would keep what follows the cursor.
    textEdit: { range: rangeOf(document, span), newText: isSnippet ? snippet : text },
    insertTextFormat: isSnippet ? InsertTextFormat.Snippet : InsertTextFormat.PlainText,
    insertTextMode: can.insertTextModeSupport ? InsertTextMode.asIs : undefined,
    command:
      hasValues && server.isOwnClient
        ? { title: "Suggest values", command: "editor.action.triggerSuggest" }
        : undefined,
  };
}
