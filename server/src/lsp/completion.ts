import {
  type CompletionItem,
  CompletionItemKind,
  CompletionTriggerKind,
  InsertTextFormat,
  InsertTextMode,
  MarkupKind,
} from "vscode-languageserver";
import type { TextDocument } from "vscode-languageserver-textdocument";
import { type Completion, completionsAt } from "../authoring/completion";
import { insertionsAt } from "../authoring/templates";
import { rangeOf } from "./positions";
import type { Requests } from "./protocol";
import type { Server } from "./server";

/** Markdown has quick suggestions off, so these are what opens the list as the writer types. */
export const TRIGGER_CHARACTERS = [":", " ", ","];

const KINDS = {
  label: CompletionItemKind.Field,
  value: CompletionItemKind.EnumMember,
  template: CompletionItemKind.Snippet,
};

type Templates = Requests["wardwright/templates"];

export function registerCompletion(server: Server): void {
  server.connection.onCompletion(async ({ textDocument, position, context }) => {
    const open = await server.settled(textDocument.uri);
    const isRequested = context?.triggerKind !== CompletionTriggerKind.TriggerCharacter;
    return open
      ? completionsAt(open.note, open.document.offsetAt(position), isRequested).map((each, index) =>
          itemOf(server, open.document, each, index),
        )
      : [];
  });

  server.connection.onRequest("wardwright/templates", ({ uri, position }: Templates["params"]): Templates["result"] => {
    const open = server.current(uri);
    return open
      ? insertionsAt(open.note, open.document.offsetAt(position)).map(({ title, span, snippet }) => ({
          title,
          snippet,
          range: rangeOf(open.document, span),
        }))
      : [];
  });
}

function itemOf(
  server: Server,
  document: TextDocument,
  { kind, label, adds, help, span, text, snippet }: Completion,
  index: number,
): CompletionItem {
  const isSnippet =
    snippet !== undefined && server.capabilities.textDocument?.completion?.completionItem?.snippetSupport === true;
  const isTemplate = kind === "template";
  return {
    label,
    kind: KINDS[kind],
    labelDetails: { detail: adds && `  ${adds}`, description: isTemplate ? undefined : help },
    detail: adds,
    documentation: isTemplate ? { kind: MarkupKind.Markdown, value: `~~~~markdown\n${help}\n~~~~` } : help,
    sortText: String(index).padStart(6, "0"),
    textEdit: { range: rangeOf(document, span), newText: isSnippet ? snippet : text },
    insertTextFormat: isSnippet ? InsertTextFormat.Snippet : InsertTextFormat.PlainText,
    insertTextMode: InsertTextMode.asIs,
    command:
      kind === "label" && server.isOwnClient
        ? { title: "Suggest values", command: "editor.action.triggerSuggest" }
        : undefined,
  };
}
