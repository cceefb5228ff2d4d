import { type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import { BAD_CONFIG } from "../checks/bad-config";
import { type Problem, problemOf } from "../model/problem";
import { plainSpaces } from "../syntax/line-state";

const MOST_CHARACTERS = 1_000_000;
const MOST_NESTING = 100;

export function parseConfig(text: string, problems: Problem[] = []): Node | undefined {
  if (text.length > MOST_CHARACTERS || nestingOf(text) > MOST_NESTING) {
    problems.push(
      problemOf(
        BAD_CONFIG,
        { start: 0, end: 1 },
        "This file is far too long or too deeply nested to be house rules, so it was not read.",
      ),
    );
    return undefined;
  }
  const errors: ParseError[] = [];
  const root = parseTree(plainSpaces(text).replace(/^\uFEFF/, " "), errors, {
    allowTrailingComma: true,
    allowEmptyContent: true,
  });
  const [first] = errors;
  if (first) {
    const span = { start: first.offset, end: first.offset + first.length };
    const advice = /[“”‘’']/.test(text.slice(span.start, span.end))
      ? 'Use plain double quotes (") here.'
      : syntaxAdvice(printParseErrorCode(first.error));
    problems.push(problemOf(BAD_CONFIG, span, `${advice} What could be read of the file still applies.`));
  }
  return root;
}

/** `"a [string]"` or `// a {comment}`, whose brackets nest nothing. */
const STRING_OR_COMMENT = /"(?:[^"\\\n]|\\.){0,500}"|\/\/.*/g;

/** The parser recurses, so it must not be handed endless brackets. */
function nestingOf(text: string): number {
  let depth = 0;
  let deepest = 0;
  for (const [mark] of text.replace(STRING_OR_COMMENT, "").matchAll(/[[\]{}]/g)) {
    depth = Math.max(0, depth + ("[{".includes(mark) ? 1 : -1));
    deepest = Math.max(deepest, depth);
  }
  return deepest;
}

function syntaxAdvice(error: string): string {
  const missing = {
    CommaExpected: "A comma",
    ColonExpected: "A colon",
    CloseBraceExpected: "A closing }",
    CloseBracketExpected: "A closing ]",
    ValueExpected: "A value",
  }[error];
  return missing
    ? `${missing} is missing here.`
    : 'This can\'t be read. Names and words go in double quotes, as in "name": 12.';
}
