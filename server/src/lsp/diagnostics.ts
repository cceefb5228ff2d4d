import { type Diagnostic, DiagnosticSeverity } from "vscode-languageserver";
import { isSettingsFile } from "../analysis/config";
import type { Finding } from "../analysis/findings";
import { settingsPathsOf } from "../analysis/settings-files";
import type { Campaign } from "../campaign/campaign";
import type { Clock, Timer } from "../campaign/host";
import { inTurns } from "../campaign/steps";
import { isInside } from "../text/paths";
import { touches } from "../text/span";
import type { Text } from "../text/text";
import { closedDocument, type Positions, rangeOf } from "./positions";
import type { Server } from "./server";

const DEBOUNCE_MS = 30;
/** How long a word that is still being typed is given before it is called unreadable. */
const HALF_TYPED_MS = 1200;

const SEVERITIES = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  info: DiagnosticSeverity.Information,
  hint: DiagnosticSeverity.Hint,
};

export function diagnosticOf(
  { host, capabilities }: Server,
  document: Positions,
  { span, severity, code, message }: Finding,
): Diagnostic {
  return {
    range: rangeOf(document, span),
    severity: SEVERITIES[severity],
    code,
    codeDescription: capabilities.textDocument?.publishDiagnostics?.codeDescriptionSupport
      ? { href: `${host.docs}/findings.md#${code}` }
      : undefined,
    source: "Wardwright",
    message,
  };
}

/** Pushes findings for open files, for their campaigns' configs, and for every note of a campaign that was checked. */
export class Diagnostics {
  /** What the client has now. */
  private readonly shown = new Map<string, { uri: string; json: string }>();
  private readonly changed = new Set<string>();
  /** Files whose edit must be answered, even with the same findings. */
  private readonly owed = new Set<string>();
  private readonly checked = new Set<string>();
  /** Notes whose findings rest on a link or on the party, and each campaign's `sharedVersion` when they were last queued. */
  private readonly dependent = new Set<string>();
  private readonly refreshed = new WeakMap<Campaign, number>();
  private typing: { path: string; offset: number; timer: Timer } | undefined;
  private timer: Timer | undefined;
  private backlog: Timer | undefined;
  private readonly clock: Clock;

  constructor(private readonly server: Server) {
    this.clock = server.host.clock;
    server.onChange((path) => {
      if (path !== undefined && (this.shown.has(path) || this.isChecked(path))) this.changed.add(path);
      this.timer ??= this.clock.after(DEBOUNCE_MS, () => this.flush());
    });
  }

  opened(path: string): void {
    this.owed.add(path);
    const hasLinks = this.server.workspace.analysisOf(path)?.note.blocks.unplaced.some(({ link }) => link);
    void (hasLinks ? this.server.indexer.afterHeadStart() : Promise.resolve()).then(() => this.flush());
  }

  /** `cursor` is where a single keystroke left off. */
  edited(path: string, cursor: number | undefined): void {
    this.owed.add(path);
    this.typing?.timer.cancel();
    const settle = (): void => {
      this.typing = undefined;
      this.flush();
    };
    this.typing =
      cursor === undefined ? undefined : { path, offset: cursor, timer: this.clock.after(HALF_TYPED_MS, settle) };
    this.timer?.cancel();
    this.timer = this.clock.after(DEBOUNCE_MS, () => this.flush());
  }

  /** From now on, every note in the campaign's folder is kept up to date. Gives the files to publish first. */
  watch(campaign: Campaign): string[] {
    const { root, notes, sharedVersion } = campaign;
    this.refreshed.set(campaign, sharedVersion);
    this.checked.add(root);
    return [...settingsPathsOf(campaign), ...notes.keys()];
  }

  private isChecked(path: string): boolean {
    return [...this.checked].some((root) => isInside(path, root));
  }

  private flush(): void {
    const { workspace, documents } = this.server;
    const configs = [...documents.keys()].flatMap((path) => settingsPathsOf(workspace.campaignOf(path)));
    const stale = [...this.shown.keys()].filter(isSettingsFile);
    const closed = [...this.changed].filter((path) => !this.isChecked(path));
    for (const path of new Set([...documents.keys(), ...configs, ...stale, ...closed])) this.publish(path);
    this.timer?.cancel();
    this.timer = undefined;
    if (this.checked.size === 0) return;
    this.backlog?.cancel();
    this.backlog = this.clock.after(10 * DEBOUNCE_MS, () => void this.refreshChecked());
  }

  /** Closed notes wait for a lull, and give way to the next edit. */
  private async refreshChecked(): Promise<void> {
    const turn = this.backlog;
    const { workspace } = this.server;
    const campaigns = await this.server.indexAll(({ root }) => this.isChecked(root));
    for (const campaign of campaigns) {
      if (this.refreshed.get(campaign) === campaign.sharedVersion) continue;
      this.refreshed.set(campaign, campaign.sharedVersion);
      for (const path of campaign.notes.keys()) if (this.dependent.has(path)) this.changed.add(path);
    }
    const configs = workspace
      .knownCampaigns()
      .filter(({ root }) => this.isChecked(root))
      .flatMap(settingsPathsOf);
    await inTurns(this.clock, this.publishEach(new Set([...this.changed, ...configs]), turn));
  }

  private *publishEach(paths: Iterable<string>, turn: Timer | undefined): Generator<unknown> {
    for (const path of paths) if (turn === this.backlog) yield this.publish(path);
  }

  publish(path: string): readonly Finding[] {
    const { text, findings } = this.findingsIn(path);
    const document =
      this.server.documents.get(path) ?? closedDocument(path, findings.length > 0 ? text.toString() : "");
    const diagnostics = findings
      .filter((finding) => !this.isHalfTyped(path, finding))
      .map((finding) => diagnosticOf(this.server, document, finding));
    this.changed.delete(path);
    this.send(path, document, diagnostics);
    return findings;
  }

  private send(path: string, document: Positions, diagnostics: Diagnostic[]): void {
    const { connection, documents, openPaths } = this.server;
    const json = JSON.stringify(diagnostics);
    const before = this.shown.get(path) ?? { uri: document.uri, json: "[]" };
    const isOpen = documents.has(path);
    const { uri } = isOpen ? document : before;
    // It has been opened under another spelling of its path.
    if (before.uri !== uri && !openPaths.has(before.uri))
      void connection.sendDiagnostics({ uri: before.uri, diagnostics: [] });
    if (this.owed.delete(path) || json !== before.json)
      void connection.sendDiagnostics({ uri, version: isOpen ? document.version : undefined, diagnostics });
    if (isOpen || diagnostics.length > 0) this.shown.set(path, { uri, json });
    else this.shown.delete(path);
  }

  private findingsIn(path: string): { text: Text; findings: readonly Finding[] } {
    const { workspace, documents } = this.server;
    if (isSettingsFile(path)) return this.server.settingsFileAt(path) ?? { text: "", findings: [] };
    const analysis = documents.has(path) || this.isChecked(path) ? workspace.analysisOf(path) : undefined;
    const findings = analysis?.findings ?? [];
    this.dependent[analysis?.dependsOnCampaign ? "add" : "delete"](path);
    return { text: analysis?.document.source ?? "", findings };
  }

  /** A finding that the next few letters may well mend, on the field being typed. */
  private isHalfTyped(path: string, { rule, code, span, field, block }: Finding): boolean {
    if (this.typing?.path !== path || !rule.waitsFor) return false;
    const { offset } = this.typing;
    if (rule.waitsFor === "block")
      return block !== undefined && touches(block, offset) && !this.shown.get(path)?.json.includes(code);
    return (
      touches(span, offset) || (field !== undefined && offset >= field.label.start && offset <= field.value.end + 1)
    );
  }
}
