/** What a pattern has if it looks for markup, with a name for each. */
const IN_PATTERN = [
  ["a bar", /\\\||\[(?:\\.|[^\]\\])*\|(?:\\.|[^\]\\])*\]/],
  ["emphasis", /\\\*|\[(?:\\.|[^\]\\])*\*(?:\\.|[^\]\\])*\]|__|~~/],
  ["a quote mark", /\[\^?(?:\\[st]| )+>|\[>(?:\\[st]| )|\^>|\\\[!/],
  ["a tag", /(?<!\(\?|\\k)<(?:\\?\/|[a-z[]|\(\?:)|\[\^<>/],
  ["a fence", /`|\\x60/],
  ["braces", /\\\{\\\{|\\\}\\\}/],
  ["a heading's mark", /(?<!\[)\^#|#\{1,6\}/],
];
const ESCAPED_BACKSLASH_OR_BRACKET = /\\\\|\\\[(?!!)/g;
const IN_STRING = /^(?:\||\*+|__|>|##+|<\/?\w*>?|```|~~~|\{\{|\}\}|\[!)$/;
const SEARCHES = /^(?:includes|startsWith|endsWith|indexOf|lastIndexOf|split|replaceAll)$/;

/** An ESLint rule: no pattern or search looks for markup. Writing it is allowed. */
export const noMarkup = {
  create(context) {
    const report = (node, what) => context.report({ node, message: `Only syntax/ looks for ${what}. Ask the tree.` });
    const checkPattern = (node, source) => {
      const found = IN_PATTERN.find(([, pattern]) => pattern.test(source.replace(ESCAPED_BACKSLASH_OR_BRACKET, "x")));
      if (found) report(node, found[0]);
    };
    const checkString = (node) =>
      typeof node?.value === "string" && IN_STRING.test(node.value) && report(node, "markup");
    const sourceOf = ({ quasis }) => quasis.map(({ value }) => value.raw).join("x");
    return {
      "Literal[regex]": (node) => checkPattern(node, node.regex.pattern),
      "TaggedTemplateExpression[tag.property.name='raw']": (node) => checkPattern(node, sourceOf(node.quasi)),
      "NewExpression[callee.name='RegExp'] > TemplateLiteral": (node) => checkPattern(node, sourceOf(node)),
      CallExpression: (node) => SEARCHES.test(node.callee.property?.name ?? "") && checkString(node.arguments[0]),
      "BinaryExpression[operator=/==/]": (node) => checkString(node.right),
    };
  },
};
