import { type Location, SymbolKind } from "vscode-languageserver";
import { nameOf } from "../analysis/party/rows";
import type { NoteBlock } from "../analysis/recognise";
import { linksTo, nameAt } from "../authoring/navigation";
import type { Span } from "../text/span";
import { fold } from "../text/words";
import { knownKind } from "./declared";
import { type Positions, rangeOf } from "./positions";
import { registerRename } from "./rename";
import { type Server, stopIfCancelled } from "./server";

const SYMBOL_KINDS = {
  spell: [SymbolKind.Function],
  trap: [SymbolKind.Event, SymbolKind.Constant],
  character: [SymbolKind.Object, SymbolKind.Variable],
  creature: [SymbolKind.Class],
  encounter: [SymbolKind.Event, SymbolKind.Constant],
  entry: [SymbolKind.Class],
};

/** Definition, references, rename and workspace symbols. Document symbols would split markdown's own Outline. */
export function registerNavigation(server: Server): void {
  const { connection, workspace } = server;

  connection.onDefinition(async (params) => {
    const at = await server.indexedAt(params);
    const blocks = at && nameAt(at.note, at.offset)?.blocks;
    return blocks?.length ? blocks.map(locator(server).ofBlock) : null;
  });

  connection.onReferences(async (params) => {
    const at = await server.indexedAt(params);
    const blocks = at && nameAt(at.note, at.offset)?.blocks;
    if (!at || !blocks) return null;
    const { ofBlock, of } = locator(server);
    return blocks.flatMap((block) => [
      ...(params.context.includeDeclaration ? [ofBlock(block)] : []),
      ...linksTo(block, workspace.campaignOf(block.path), at.note).map(({ path, name }) => of(path, name)),
    ]);
  });

  registerRename(server);

  connection.onWorkspaceSymbol(async ({ query }, token) => {
    const campaigns = await server.indexAll(
      () => true,
      () => stopIfCancelled(token),
    );
    const letters = [...fold(query).replaceAll(" ", "")];
    const { ofBlock } = locator(server);
    return campaigns
      .flatMap(({ notes }) =>
        [...notes.values()].flatMap(({ blocks }) =>
          blocks.all.filter(({ isMention, isGuess, kind }) => !isMention && !(isGuess && kind === "encounter")),
        ),
      )
      .filter((block) => holdsInOrder(fold(nameOf(block)), letters))
      .map((block) => ({
        name: nameOf(block),
        kind: knownKind<SymbolKind>(
          SYMBOL_KINDS[block.kind],
          server.capabilities.workspace?.symbol?.symbolKind?.valueSet,
        ),
        containerName: block.noun ?? block.kind,
        location: ofBlock(block),
      }));
  });
}

function holdsInOrder(name: string, letters: readonly string[]): boolean {
  let from = 0;
  return letters.every((letter) => (from = name.indexOf(letter, from) + 1) > 0);
}

/** Counts each note's lines once, however many places in it are asked for. */
function locator(server: Server): {
  of: (path: string, span: Span) => Location;
  ofBlock: (block: NoteBlock) => Location;
} {
  const documents = new Map<string, Positions>();
  const of = (path: string, span: Span): Location => {
    const document = documents.get(path) ?? server.documentOf(path);
    documents.set(path, document);
    return { uri: document.uri, range: rangeOf(document, span) };
  };
  return { of, ofBlock: (block) => of(block.path, block.name ?? block.head) };
}
