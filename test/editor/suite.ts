// The main jobs, through VS Code's API. It runs in either extension host, so it uses nothing of Node's.
import { assert } from "chai";
import * as vscode from "vscode";
import { eventually } from "./eventually";

const { executeCommand } = vscode.commands;
const { fs } = vscode.workspace;

export async function runAll(tests: Record<string, () => Promise<void>>): Promise<void> {
  let failures = 0;
  for (const [name, test] of Object.entries(tests)) {
    await test().then(
      () => console.log(`  ✔ ${name}`),
      (error: Error) => console.log(`  ✘ ${++failures}. ${name}\n${error.message}\n${error.stack}`),
    );
    for (const document of vscode.workspace.textDocuments.filter(({ isDirty }) => isDirty)) {
      await vscode.window.showTextDocument(document);
      await executeCommand("workbench.action.revertAndCloseActiveEditor");
    }
    await executeCommand("workbench.action.closeAllEditors");
  }
  if (failures > 0) throw new Error(`${failures} of the editor suite's tests failed.`);
}

export const file = (name: string) => vscode.Uri.joinPath(vscode.workspace.workspaceFolders![0]!.uri, name);
const write = (name: string, text: string) => fs.writeFile(file(name), new TextEncoder().encode(text));
export const textOf = async (uri: vscode.Uri) => new TextDecoder().decode(await fs.readFile(uri));
export const TOWER = "the-drowned-bell/2-the-tower.md";

export async function show(name: string, text?: string) {
  if (text !== undefined) await write(name, text);
  return vscode.window.showTextDocument(file(name), { preview: false });
}

function rangeOf(document: vscode.TextDocument, text: string) {
  const offset = document.getText().indexOf(text);
  assert.notEqual(offset, -1, `${text} is in the note`);
  return new vscode.Range(document.positionAt(offset), document.positionAt(offset + text.length));
}

export async function change(editor: vscode.TextEditor, from: string, to: string) {
  const edit = new vscode.WorkspaceEdit();
  edit.replace(editor.document.uri, rangeOf(editor.document, from), to);
  assert.ok(await vscode.workspace.applyEdit(edit));
}

const findings = (uri: vscode.Uri) =>
  vscode.languages.getDiagnostics(uri).filter(({ source }) => source === "Wardwright");
export const messages = (uri: vscode.Uri) =>
  findings(uri)
    .map(({ message }) => message)
    .join("\n");

export async function hover(document: vscode.TextDocument, text: string) {
  const hovers = await executeCommand<vscode.Hover[]>(
    "vscode.executeHoverProvider",
    document.uri,
    rangeOf(document, text).start,
  );
  return hovers
    .flatMap(({ contents }) => contents.map((content) => (content as vscode.MarkdownString).value))
    .join("\n");
}

/** VS Code drops this request if another extension's actions arrive meanwhile, as markdown's own do at the start. */
const actions = (document: vscode.TextDocument, range: vscode.Range) =>
  eventually(async () => {
    const found = await executeCommand<vscode.CodeAction[]>("vscode.executeCodeActionProvider", document.uri, range);
    assert.isNotEmpty(found);
    return found;
  });

/** Ours, without the editor's own guesses from the words in the note. */
async function completions(document: vscode.TextDocument, position: vscode.Position) {
  const { items } = await executeCommand<vscode.CompletionList>(
    "vscode.executeCompletionItemProvider",
    document.uri,
    position,
  );
  return items.filter(({ sortText }) => /^\d{6}$/.test(sortText ?? ""));
}

async function complete(editor: vscode.TextEditor, label: string) {
  const items = await completions(editor.document, editor.selection.active);
  const item = items.find((each) => (typeof each.label === "string" ? each.label : each.label.label) === label);
  assert.ok(item, `${label} is offered`);
  const { insertText, range } = item;
  const snippet = typeof insertText === "string" ? new vscode.SnippetString().appendText(insertText) : insertText!;
  await editor.insertSnippet(snippet, range instanceof vscode.Range ? range : range?.replacing);
  await executeCommand("leaveSnippet");
}

export const TESTS: Record<string, () => Promise<void>> = {
  async "the packaged extension underlines the example's mistake, explains it and fixes it"() {
    const { document } = await show(TOWER);
    await eventually(() =>
      assert.strictEqual(messages(document.uri), "Concealment is 4, but dormant 7 and manifest 0 average 3.5."),
    );
    assert.match(
      vscode.extensions.getExtension("wardwright.wardwright")!.extensionPath,
      /extensions.wardwright\.wardwright-/,
    );
    const { range } = findings(document.uri)[0]!;
    assert.strictEqual(document.getText(range), "4");

    await eventually(async () => assert.match(await hover(document, "Odile's door"), /Mira.*short by 11/));
    assert.match(await hover(document, "Odile's door"), /Notice it waiting \*\*25\*\*[^]*Detection Power \*\*8\*\*/);
    assert.strictEqual(await hover(document, "Six ropes"), "");

    const fixes = (await actions(document, range)).filter(({ kind }) => kind?.value === "quickfix");
    assert.deepEqual(fixes.map(({ title }) => title).sort(), [
      "Keep 4: set dormant to 8",
      "Keep 4: set manifest to 1",
      "Set concealment to 3.5",
    ]);
    await vscode.workspace.applyEdit(fixes.find(({ isPreferred }) => isPreferred)!.edit!);
    assert.match(document.getText(), /concealment: 3\.5\n/);
    await eventually(() => assert.strictEqual(messages(document.uri), ""));
  },

  async "Recalculate mends an untitled note"() {
    const document = await vscode.workspace.openTextDocument({
      language: "markdown",
      content: "```trap\ndormant: 5\nmanifest: 2\nconcealment: 9\ndetection power: ?\n```\n",
    });
    await vscode.window.showTextDocument(document);
    await eventually(() => assert.strictEqual(findings(document.uri).length, 2));
    await executeCommand("wardwright.recalculate");
    assert.match(document.getText(), /concealment: 3\.5\ndetection power: 6\n/);
  },

  async "a trap's diagnostic follows its spell, and then the config, as they are edited in other files"() {
    const config = await show(
      "linked/wardwright.json",
      '{ "values": { "age-of-magic": { "range": { "touch": 1 } } } }',
    );
    const spell = await show(
      "linked/spell.md",
      "```spell Lance\npower: 2\nfinesse: 3\nrange: touch\nduration: instant\n```\n",
    );
    const { document } = await show("linked/trap.md", "```trap Gate\nspell: Lance\ndifficulty: 1\n```\n");
    await eventually(() => assert.match(messages(document.uri), /comes to 6:/));
    await change(spell, "power: 2", "power: 5");
    await eventually(() => assert.match(messages(document.uri), /comes to 9:/));
    await change(config, '"touch": 1', '"touch": 4');
    await eventually(() => assert.match(messages(document.uri), /comes to 12:/));
    await change(config, '"range"', '"rnage"');
    await eventually(() => assert.match(messages(config.document.uri), /“rnage” is not a table/));
  },

  async "links follow files and folders as they come, move and go"() {
    const { document } = await show("moving/trap.md", "```trap Gate\nspell: Wandering light\n```\n");
    await eventually(() => assert.match(messages(document.uri), /No spell or trap/));
    await write("moving/lore/light.md", "```spell Wandering light\nconcealment: 2\n```\n");
    await eventually(() => assert.strictEqual(messages(document.uri), ""));
    await fs.rename(file("moving/lore"), file("moving/tales"));
    await eventually(async () => {
      const places = await executeCommand<vscode.Location[]>(
        "vscode.executeDefinitionProvider",
        document.uri,
        rangeOf(document, "Wandering").start,
      );
      assert.deepEqual(
        places.map(({ uri }) => uri.path),
        [file("moving/tales/light.md").path],
      );
    });
    await fs.delete(file("moving/tales"), { recursive: true });
    await eventually(() => assert.match(messages(document.uri), /No spell or trap/));
  },

  async "a trap built from a template and completions alone has no findings"() {
    const editor = await show("fresh.md", "> [!note]\n> \n\nOrdinary prose: it has a range, and more.\n");
    const { document } = editor;
    editor.selection = new vscode.Selection(1, 2, 1, 2);
    await eventually(() => complete(editor, "Trap (Avatar)"));
    for (const [label, value] of [
      ["dormant", "6"],
      ["manifest", "2"],
      ["skill", "Water"],
    ] as const) {
      const { end } = document.lineAt(rangeOf(document, "targets:").start.line).range;
      await editor.edit((edit) => edit.insert(end, "\n> "));
      editor.selection = new vscode.Selection(end.line + 1, 2, end.line + 1, 2);
      await complete(editor, label);
      await complete(editor, value);
    }
    assert.match(
      document.getText(),
      /^> ```trap New trap\n(> .*\n)+> skill: Water\n> manifest: 2\n> dormant: 6\n> ```$/m,
    );
    assert.match(await hover(document, "New trap"), /Notice it waiting \*\*20\*\*/);

    const hints = await executeCommand<vscode.InlayHint[]>(
      "vscode.executeInlayHintProvider",
      document.uri,
      new vscode.Range(0, 0, document.lineCount, 0),
    );
    const prose = rangeOf(document, "Ordinary prose:").end;
    assert.ok(hints.length > 0 && hints.every(({ position }) => position.line < prose.line));
    assert.deepEqual(await completions(document, prose), []);

    // An empty list of findings may be an old one. A list with just this slip in it can't be.
    await change(editor, "> dormant: 6", "> dormant: 6\n> concealment: 9");
    await eventually(() =>
      assert.strictEqual(messages(document.uri), "Concealment is 9, but dormant 6 and manifest 2 average 4."),
    );
  },

  async "Insert Block keeps a callout's prefix"() {
    const editor = await show("inserted.md", "> [!note] The cellar\n");
    await eventually(async () => assert.ok((await completions(editor.document, new vscode.Position(1, 0))).length > 0));
    await executeCommand("wardwright.insertBlock", "Secret door (BASIS)");
    assert.match(
      editor.document.getText(),
      /^> \[!note\] The cellar\n>\n> ```secret New secret door\n(> \w.*\n)+> ```\n$/,
    );
  },

  async "the setting turns inlay hints off"() {
    const { document } = await show(TOWER);
    const count = async () =>
      (
        await executeCommand<vscode.InlayHint[]>(
          "vscode.executeInlayHintProvider",
          document.uri,
          new vscode.Range(0, 0, 50, 0),
        )
      ).length;
    await eventually(async () => assert.ok((await count()) > 0));
    const settings = vscode.workspace.getConfiguration("wardwright");
    await settings.update("inlayHints.enabled", false, vscode.ConfigurationTarget.Workspace);
    await eventually(async () => assert.strictEqual(await count(), 0));
    await settings.update("inlayHints.enabled", undefined, vscode.ConfigurationTarget.Workspace);
  },

  async "Check Campaign reports notes that are not open"() {
    await write("closed.md", "```spell\nconcealment: 2\ndetection power: 9\n```\n");
    await executeCommand("wardwright.checkCampaign");
    await eventually(() => assert.match(messages(file("closed.md")), /it takes Power 3/));
    assert.match(messages(file("the-toll-of-salt/the-toll-of-salt.md")), /4d6 averages 14/);
    await fs.delete(file("closed.md"));
    await eventually(() => assert.strictEqual(messages(file("closed.md")), ""));
  },

  async "Rename Symbol changes a link in a closed note"() {
    const { document } = await show("the-drowned-bell/3-odiles-magic.md");
    const at = rangeOf(document, "```spell Scald").end;
    const edit = await executeCommand<vscode.WorkspaceEdit>(
      "vscode.executeDocumentRenameProvider",
      document.uri,
      at,
      "Steam",
    );
    assert.include(
      edit
        .get(file(TOWER))
        .map(({ newText }) => newText)
        .join(),
      "Steam",
    );
  },

  async "Export Module writes the campaign as one page"() {
    await show(TOWER);
    await executeCommand("wardwright.exportModule", file("module.html"));
    const html = await textOf(file("module.html"));
    assert.match(html, /The Drowned Bell[^]*data:image\/svg[^]*Run sheet<\/h1>[^]*Odile's door[^]*has 1 error\./);
    assert.notMatch(html, /Toll of Salt/);
  },

  async "Set Up House Rules, a house value and Choose Game all write the config"() {
    const { document } = await show(
      "house.md",
      "```spell Far cry\neffects: damaging\nrange: city\nduration: combat\n```\n\nIt takes 12 (4d6) fire damage.\n",
    );
    await eventually(async () => assert.match(await hover(document, "Far cry"), /Difficulty \*\*≈30\*\*/));
    await executeCommand("wardwright.setUpHouseRules");
    assert.match(await textOf(file("wardwright.json")), /\/\/ "city": 15,/);

    const action = (await actions(document, rangeOf(document, "city"))).find(({ title }) =>
      title.includes("house value"),
    )!;
    await vscode.workspace.applyEdit(action.edit!);
    await executeCommand(action.command!.command, ...action.command!.arguments!);
    const config = vscode.window.activeTextEditor!;
    await eventually(() => assert.strictEqual(config.document.getText(config.selection), "15"));
    await config.edit((edit) => edit.replace(config.selection, "12"));
    await eventually(async () => assert.match(await hover(document, "Far cry"), /Difficulty \*\*27\*\*/));

    await executeCommand("wardwright.chooseGame", "5e");
    await eventually(() => assert.match(messages(document.uri), /4d6 averages 14/));
    assert.deepEqual(vscode.languages.getDiagnostics(config.document.uri), []);
  },

  async "the walkthrough's example opens, with its mistake"() {
    await executeCommand("wardwright.openExample");
    await eventually(() => assert.match(messages(vscode.window.activeTextEditor!.document.uri), /Concealment is 4/));
  },
};
