/** Cards take the editor's theme in the preview. The fallbacks are for paper. */
export const CARD_STYLE = `
.ww-card, .ww-strip, .ww-sheet {
  --ww-accent: var(--vscode-textLink-foreground, #7a2e1d);
  --ww-line: var(--vscode-contrastBorder, rgba(128, 128, 128, 0.35));
  --ww-faint: color-mix(in srgb, currentColor 74%, transparent);
  --ww-good: var(--vscode-testing-iconPassed, #1d6b35);
}
.vscode-light .ww-card, .vscode-light .ww-strip { --ww-good: #1d6b35; }
.ww-card, .ww-strip {
  margin: 1em 0; border: 1px solid var(--ww-line); border-radius: 6px; line-height: 1.4;
  background: rgba(128, 128, 128, 0.06); overflow-wrap: anywhere; break-inside: avoid; font-style: normal;
}
.ww-card { border-top: 3px solid var(--ww-accent); padding: 0.6em 0.9em 0.7em; }
.ww-strip { border-left: 3px solid var(--ww-accent); padding: 0.4em 0.8em; font-size: 0.92em; }
.ww-card p, .ww-strip p, .ww-sheet p { margin: 0.2em 0; }
.ww-title { display: flex; flex-wrap: wrap; align-items: baseline; justify-content: space-between; gap: 0 1em; }
.ww-name { font-weight: 700; color: var(--ww-accent); }
.ww-title .ww-name { font-size: 1.25em; }
.ww-about, .ww-label { font-size: 0.75em; letter-spacing: 0.05em; text-transform: uppercase; color: var(--ww-faint); }
.ww-figures { display: flex; flex-wrap: wrap; gap: 0.5em; margin: 0.5em 0; }
.ww-tile { flex: 1 1 8em; max-width: 20em; padding: 0.35em 0.6em; border: 1px solid var(--ww-line); border-radius: 4px; }
.ww-tile span { display: block; }
.ww-value { font-size: 1.5em; font-weight: 700; line-height: 1.2; }
.ww-gloss { font-size: 0.82em; color: var(--ww-faint); }
.ww-row { display: flex; flex-wrap: wrap; gap: 0 1.2em; }
.ww-party { display: grid; grid-template-columns: fit-content(30%) 1fr; gap: 0.1em 0.8em; font-size: 0.92em; }
.ww-card .ww-party, .ww-strip .ww-party, .ww-working { margin-top: 0.45em; padding-top: 0.4em; border-top: 1px solid var(--ww-line); }
.ww-verdicts, .ww-inputs { display: flex; flex-wrap: wrap; gap: 0 1.1em; }
.ww-inputs { font-size: 0.92em; }
.ww-who { font-weight: 700; }
.ww-succeeds { color: var(--ww-good); font-weight: 600; }
.ww-working { font-size: 0.85em; color: var(--ww-faint); }
.ww-estimate { font-style: italic; }
.ww-fault {
  --ww-mark: var(--vscode-editorError-foreground, #b3261e);
  padding: 0.2em 0.6em; border-left: 3px solid var(--ww-mark);
  background: color-mix(in srgb, var(--ww-mark) 14%, transparent);
}
.ww-warning { --ww-mark: var(--vscode-editorWarning-foreground, #9a6700); }
.ww-info, .ww-hint { --ww-mark: var(--vscode-editorInfo-foreground, #1a5fb4); }
`;
