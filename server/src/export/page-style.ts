/** Sized in points with no paper size of its own, so that it prints on A4 and on Letter. */
export const PAGE_STYLE = `
@page { margin: 18mm 17mm; @bottom-center { content: counter(page); font: 9pt Georgia, serif; color: #666; } }
html { font: 10pt/1.42 Georgia, "DejaVu Serif", serif; color: #1f1b16; background: #fff; print-color-adjust: exact; }
body { margin: 0 auto; max-width: 178mm; overflow-wrap: break-word; }
@media screen { html { font-size: 12pt; } body { max-width: 50em; padding: 2em 1em; } }
h1, h2, h3, h4, h5, h6 { margin: 1.2em 0 0.4em; line-height: 1.2; color: #7a2e1d; break-after: avoid; break-inside: avoid; }
h1 { font-size: 1.9em; border-bottom: 2px solid #c9a227; padding-bottom: 0.15em; }
h2 { font-size: 1.35em; }
p { margin: 0.5em 0; orphans: 3; widows: 3; }
a { color: inherit; }
a[href] { color: #7a2e1d; text-decoration-color: #c9a227; }
img { max-width: 100%; max-height: 220mm; break-inside: avoid; }
pre { white-space: pre-wrap; padding: 0.5em 0.8em; background: #f4f1ea; }
table { border-collapse: collapse; margin: 0.8em 0; }
th, td { padding: 0.3em 0.6em; border-bottom: 1px solid #d5cfc2; text-align: left; vertical-align: top; }
th { border-bottom: 2px solid #7a2e1d; }
tr, blockquote, .read-aloud, .handout, .gm-only, .callout, .stat-block, table:not(.wordy, :has(tr:nth-child(13))) { break-inside: avoid; }
:is(ul, ol):has(+ :is(.ww-card, .ww-strip)):not(:has(li:nth-child(6))) { break-inside: avoid; }
h5, h6 { font-size: 1em; }
h6 { font-style: italic; font-weight: 400; }
p:has(+ :is(blockquote, .read-aloud, .handout, .callout, table, ul, ol)) { break-after: avoid; }
h1, h2, h3 { font-variant: small-caps; letter-spacing: 0.01em; }
h3 { font-size: 1.15em; border-bottom: 1px solid #c9a227; }
.chapter > table tbody tr:nth-child(odd) { background: #f5f0e3; }
.chapter td:first-child { min-width: 2.4em; }
.chapter table:has(tr > :nth-child(8)) { font-size: 0.8em; }
.chapter table:has(tr > :nth-child(8)) :is(td, th) { padding: 0.2em 0.3em; }
.cover .author { margin: -1.6em 0 1.5em; font-size: 1.3em; font-style: italic; text-align: center; }
.cover img { display: block; margin: 0 auto; max-height: 62vh; }
.cover:has(img) { break-after: page; }
.index ul { margin: 0; padding: 0; list-style: none; columns: 2; font-size: 0.9em; }
.index li { padding-left: 1em; text-indent: -1em; }
.index a { text-decoration: none; }
.index i, .notice { color: #666; font-size: 0.9em; }
blockquote { margin: 0.9em 0; padding: 0.3em 1em; border-left: 3px solid #d5cfc2; background: #faf8f2; }
img[width] { height: auto; }
hr { border: 0; border-top: 1px solid #d5cfc2; }
mark { background: #f6e59a; }
code { font-size: 0.9em; }
.footnotes { font-size: 0.85em; }
.cover h1 { margin: 0.6em 0 0.9em; padding-bottom: 0.3em; font-size: 3em; text-align: center; border-bottom: 5px double #c9a227; }
h1.part { break-before: page; margin: 0 0 1em; padding: 0.8em 0.5em; font-size: 2.2em; text-align: center; color: #fff; background: #7a2e1d; }
.chapter.long, .sheet, .sheet + * { break-before: page; }
.cover + .sheet { break-before: avoid; }
.sheet { display: flow-root; }
@media screen { .sheet { margin: 2.5em 0; } }
:is(h1.part, .cover) + .chapter.chapter { break-before: avoid; }
.embed { margin: 0.6em 0; }
.embed h1 { font-size: 1.35em; border: 0; }
.for-players body { font-size: 1.15em; }
.missing-image { color: #666; font-style: italic; }
.contents { font-size: 0.9em; }
.contents h2 { margin-top: 0; }
.contents ol { margin: 0; padding: 0; list-style: none; columns: 3; column-gap: 2em; }
.contents ol ol { columns: auto; margin: 0 0 0.4em 1em; }
.contents li:not(:has(li:nth-child(13))) { break-inside: avoid; }
.contents > ol > li > a { display: block; break-after: avoid; }
.contents .part { column-span: all; margin: 0.7em 0 0.3em; font-size: 1.15em; border-bottom: 1px solid #c9a227; }
.contents .apart { margin-top: 0.8em; }
.contents a { text-decoration: none; }
.contents > ol > li > a { font-weight: 700; }
.chapter { display: flow-root; }
.ww-card, .ww-strip, .ww-sheet, .key { font-family: system-ui, "DejaVu Sans", sans-serif; font-size: 0.85em; }
.ww-card, .ww-strip { break-before: avoid; }
.ww-strip + .ww-strip { margin-top: -0.7em; }
.totals { break-inside: avoid; }
.run-sheet { break-before: page; }
.ww-sheet { width: 100%; font-size: 0.8em; }
.ww-sheet td:first-child { width: 28%; }
.ww-sheet .ww-figure { white-space: nowrap; }
.ww-sheet .ww-gloss, .ww-sheet .ww-party { font-size: 0.95em; }
.ww-sheet tr:has(+ .foes) { break-after: avoid; }
.ww-sheet tr:has(+ .foes) td { border: 0; }
.ww-pacing td:first-child { width: 20%; }
.ww-sheet a { text-decoration: none; }
`;
