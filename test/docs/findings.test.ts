import { expect, test } from "vitest";
import { checksOf, rulesetOf } from "../../server/src/analysis/ruleset";
import { GAMES } from "../../server/src/games";

const OPENING = `<!-- Generated from the checks by "npm run docs". -->

# Findings

Put the cursor on an underline and press \`Ctrl+.\` (\`Cmd+.\` on a Mac) for its fixes. To silence a kind of finding in
one block, add a field such as \`ignore: rating-mismatch\`. To change it everywhere, use
[\`findings\` in \`wardwright.json\`](campaigns.md#house-rules).

*Recalculate* and \`wardwright check --fix\` mend every \`mismatch\` that is an [exact reading](blocks.md#how-sure-a-reading-is), and every such \`fill-in\` that is not an estimate. They
do nothing while \`wardwright.json\` has a finding. They leave a block that has any other error or warning, a sum beside a
number that no rule reads, and a label that two games in one block could mean.`;

const LEVELS = { error: "Error", warning: "Warning", info: "Information", hint: "Hint" };

function entryFor(code) {
  const [first, ...others] = checksOf(GAMES).filter(({ check }) => check.code === code);
  const whose = ({ game }) => (game ? `${game.title}: ` : "");
  const level = ({ check }) => (check.severity === first.check.severity ? "" : ` *(${LEVELS[check.severity]}.)*`);
  const cases = others.map((each) => `- ${whose(each)}${each.check.help}${level(each)}`).join("\n");
  return [`## ${code}`, `*${LEVELS[first.check.severity]}.* ${whose(first)}${first.check.help}`, cases].filter(Boolean);
}

test("the manual's page of findings is what the checks say", async () => {
  const page = [OPENING, ...[...rulesetOf(GAMES).rules.keys()].flatMap(entryFor)].join("\n\n");
  await expect(`${page}\n`).toMatchFileSnapshot("../../docs/findings.md");
});
