/** Every page that any version has exported holds all of these. */
const MARKS = [
  '<meta http-equiv="Content-Security-Policy" content="default-src \'none\';',
  '<nav class="contents"><h2>Contents</h2>',
  '<div class="run-sheet" id="run-sheet"><h1>Run sheet</h1>',
];

export function isOwnPage(html: string): boolean {
  return MARKS.every((mark) => html.includes(mark));
}
