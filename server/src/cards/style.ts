/** Cards take the editor's theme in the preview. The fallbacks are for paper. */
export const CARD_STYLE = `
.callout, .read-aloud, .handout, .gm-only, .stat-block,
.ww-card, .ww-strip, .ww-sheet {
  --ww-accent: var(--vscode-textLink-foreground, #7a2e1d);
  --ww-line: var(--vscode-contrastBorder, rgba(128, 128, 128, 0.35));
  --ww-faint: color-mix(in srgb, currentColor 74%, transparent);
  --ww-good: var(--vscode-testing-iconPassed, #1d6b35);
}
.vscode-light .ww-card, .vscode-light .ww-strip { --ww-good: #1d6b35; }
.ww-card, .ww-strip {
  margin: 1em 0; border: 1px solid var(--ww-line); border-radius: 6px; line-height: 1.4;
  background: rgba(128, 128, 128, 0.06); overflow-wrap: break-word; break-inside: avoid; font-style: normal;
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
.ww-foes .ww-gloss { font-size: 0.9em; }
.ww-box { display: inline-block; box-sizing: border-box; width: 6.2em; height: 2em; padding: 0 0.25em; border: 1px solid #888; border-radius: 3px; color: var(--ww-faint); vertical-align: top; margin-bottom: 0.25em; }
.ww-pacing { width: 100%; border-collapse: collapse; }
.ww-pacing :is(th, td) { padding: 0.3em 0.6em; text-align: left; vertical-align: middle; border-bottom: 1px solid var(--ww-line); }
.ww-pacing td.ww-plot { width: 34%; }
.ww-pacing .ww-amount { text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums; }
.ww-pacing svg { display: block; width: 100%; overflow: visible; }
.ww-pacing text { fill: var(--ww-faint); font-size: 0.72em; }
.ww-pacing line { stroke: currentColor; stroke-opacity: 0.6; }
.ww-bar { fill: var(--vscode-charts-blue, #3d6a9e); }
.ww-bar.ww-fair { fill: var(--vscode-charts-green, #3f7d4a); }
.ww-bar.ww-grave { fill: var(--vscode-charts-red, #a8321f); }
.ww-bar.ww-maybe { fill-opacity: 0.4; }
.ww-track { fill: rgba(128, 128, 128, 0.18); }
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
p.ww-fault { font-style: normal; font-size: 0.9em; break-before: avoid; }
:is(blockquote, div, section, aside, p):is(.callout, .read-aloud, .handout, .gm-only) {
  margin: 0.9em 0; padding: 0.35em 1em; border: 0; border-left: 3px solid var(--ww-accent); border-radius: 0;
  background: rgba(128, 128, 128, 0.08);
}
:is(blockquote, div, section, aside, p).read-aloud { border: solid #c9a227; border-width: 0 3px; background: rgba(201, 162, 39, 0.12); }
:is(blockquote, div, section, aside, p).handout { border: 3px double var(--ww-line); padding: 0.6em 1.2em; background: none; }
:is(blockquote, div, section, aside, p).gm-only { border: 1.5px dashed #8466b8; background: rgba(132, 102, 184, 0.1); }
span.gm-only { background: rgba(132, 102, 184, 0.18); }
.callout p, .read-aloud p, .handout p, .gm-only p, .stat-block p { margin: 0.45em 0; }
.callout-title { font-weight: 700; color: var(--ww-accent); break-after: avoid; }
.gm-only > .callout-title { color: #8466b8; }
:is(blockquote, div, section, aside, article).stat-block {
  margin: 1em 0; padding: 0.4em 0.9em; border: solid var(--ww-accent); border-width: 3px 0; background: rgba(201, 162, 39, 0.09);
}
:is(blockquote, div, section, aside, article).stat-block :is(.stat-block, blockquote:not(.callout)), blockquote:not(.callout):has(> .stat-block) {
  margin: 0; padding: 0; border: 0; background: none;
}
.stat-block :is(h2, h3, h4, h5, h6) { margin: 0.6em 0 0.2em; padding: 0; font-size: 1.1em; font-variant: small-caps; color: var(--ww-accent); border-bottom: 1px solid var(--ww-line); }
.stat-block > :is(h2, h3, h4, .callout-title):first-child { margin-top: 0.2em; font-size: 1.35em; font-variant: small-caps; border: 0; }
.stat-block hr { margin: 0.4em 0; border: 0; border-top: 1px solid var(--ww-accent); }
.stat-block > ul, .stat-block > blockquote > ul { margin: 0.4em 0; padding: 0; list-style: none; }
.stat-block table { width: 100%; margin: 0.4em 0; }
.stat-block :is(th, td) { padding: 0.1em 0.3em; border: 0; text-align: center; }
.stat-block p.ww-stat, .stat-block li > p { margin: 0; }
.ww-task { list-style: none; text-indent: -1.2em; }
.ww-task ul, .ww-task ol { text-indent: 0; }
img.ww-left { float: left; max-width: 45%; margin: 0 1em 0.5em 0; }
img.ww-right, img.ww-token { float: right; max-width: 45%; margin: 0 0 0.5em 1em; }
img.ww-token { width: 6em; }
img.ww-center { display: block; margin: 0.5em auto; }
`;
