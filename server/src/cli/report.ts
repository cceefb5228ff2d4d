import { TextDocument } from "vscode-languageserver-textdocument";
import type { Finding, NoteAnalysis } from "../analysis/findings";
import { nameOf, partyRows } from "../analysis/party/rows";
import type { NoteBlock } from "../analysis/recognise";
import { type Figure, isEstimate, shown } from "../model/figure";
import { printable, shownPath } from "./output";

export interface FileReport {
  path: string;
  text: string;
  findings: readonly Finding[];
  /** Absent for a config, and for a note that has only dead links. */
  analysis?: NoteAnalysis;
}

function sureBlocksOf(analysis: NoteAnalysis): NoteBlock[] {
  return analysis.blocks.filter((block) => !block.isMention && !analysis.of(block).isGuess);
}

export function jsonOf({ path, text, findings, analysis }: FileReport): object {
  const document = TextDocument.create("", "", 0, text);
  const blocks =
    analysis &&
    sureBlocksOf(analysis).map((block) => ({
      kind: block.kind,
      noun: block.noun ?? block.kind,
      name: block.name?.text ?? "",
      line: document.positionAt(block.start).line + 1,
      figures: figuresJson(analysis.of(block).figures),
      party: partyRows(analysis.of(block), analysis.view)
        .filter(({ figures }) => figures.length > 0)
        .map(({ name, figures }) => ({
          name,
          figures: figuresJson(figures),
        })),
    }));
  return {
    path: shownPath(path),
    blocks: blocks ?? [],
    findings: findings.map(({ code, severity, span, message }) => {
      const [start, end] = [document.positionAt(span.start), document.positionAt(span.end)];
      return {
        code,
        severity,
        line: start.line + 1,
        column: start.character + 1,
        endLine: end.line + 1,
        endColumn: end.character + 1,
        message,
      };
    }),
  };
}

function figuresJson(figures: readonly Figure[]): object {
  return Object.fromEntries(
    figures.map((figure) => [figure.spec.name, { value: figure.value, estimate: isEstimate(figure) }]),
  );
}

const CONTEXT = 70;

export function textOf({ path, text, findings, analysis }: FileReport, withFigures: boolean): string {
  const document = TextDocument.create("", "", 0, text);
  const listed = withFigures && analysis ? sureBlocksOf(analysis) : [];
  const blocks = listed.map((block) => {
    const figures = analysis?.of(block).figures.map((figure) => `${figure.spec.name} ${shown(figure)}`) ?? [];
    return [
      `${shownPath(path)}:${document.positionAt(block.start).line + 1}: ${block.noun ?? block.kind} ${nameOf(block)}`,
      `    ${figures.join(" · ") || "no figures"}`,
    ];
  });
  const reports = findings.map(({ code, severity, span, message }) => {
    const { line, character } = document.positionAt(span.start);
    const from = Math.max(span.start - character, span.start - CONTEXT);
    const source = text.slice(from, span.start + 2 * CONTEXT).split(/[\r\n]/)[0] ?? "";
    const carets = "^".repeat(Math.max(1, Math.min(span.end, from + source.length) - span.start));
    const heading = `${shownPath(path)}:${line + 1}:${character + 1}: ${severity}: ${message} [${code}]`;
    return source ? [heading, `    ${source}`, `    ${" ".repeat(span.start - from)}${carets}`] : [heading];
  });
  return [...blocks, ...reports].map((lines) => `${lines.map(printable).join("\n")}\n\n`).join("");
}
