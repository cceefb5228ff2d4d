import { describe, expect, test } from "vitest";
import { partyAnalyses } from "../../server/src/analysis/links";
import { partyOfNote } from "../../server/src/analysis/party/stated";
import { currentValue } from "../../server/src/notes/values";
import { analyse } from "../support/notes";

/** Each as their name, their PE and their INT. */
function members(text) {
  const note = analyse(text);
  expect(note.findings).toEqual([]);
  return partyAnalyses(note.view).map(({ block: { name, fields } }) =>
    [
      name.text,
      ...fields.filter(({ key }) => key === "pe" || key === "int").map((each) => currentValue(each).text),
    ].join(" "),
  );
}

const TABLE = "| Name | PE |\n|-|-|\n| Mira | 6 |\n";

describe("a title", () => {
  test.each([
    "When the party arrives",
    "Ambushing the party",
    "The party's hirelings",
    "The Duke’s party",
    "Party is stuck",
    "The party arrives",
    "Attack on the party",
    "When [[the party]] arrives",
    "When [the party](party.md) arrives",
    "Guards who stop the party",
    "What the PCs find",
    "If the party flees",
    "Before our heroes wake",
  ])("%j lists nobody", (title) => {
    for (const list of [TABLE, "- Guard: PE 4\n", `### Stats\n\n${TABLE}`])
      expect(members(`## ${title}\n\n${list}`)).toEqual([]);
  });

  test.each([
    "The party (level 3)",
    "Session 4: The party",
    "About the party",
    "Party composition",
    "The party's stats",
    "Our heroes so far",
    "Notes on the party",
    "Who's in the party",
    "Thursday’s party",
    "Our party of four",
    "Meet the party",
    "🛡️ Meet the **party**",
    "Meet the [party](party.md)",
    "The starting party at level 3",
    "4th-level pregens",
    "Party quick reference",
    "Player characters and their scores",
  ])("%j lists the party", (title) => expect(members(`## ${title}\n\n${TABLE}`)).toEqual(["Mira 6"]));

  test("is not the subject of a sentence", () =>
    expect(members(`**The party** enters at dusk.\n\n${TABLE}`)).toEqual([]));
});

test.each([
  "## The party\n\n- Mira: PE 6\n- Average: PE 4\n\nNote: PE 4 is usual.\n",
  "## The party\n\n- Mira: PE 6\n- ~~Odo~~: PE 2\n- ~~Ed: PE 3~~\n",
  "## The party\n\n- Mira: PE 6\n  - Familiar: PE 9\n",
  "## The party\n\n- Mira: PE 6. Her dog has PE 9.\n\nEveryone has PE 3 at least.\n",
  `## The party\n\n${TABLE}| Best | 6 |\n`,
  `## The party\n\n${TABLE}\nTheir enemies:\n\n| Name | PE |\n|-|-|\n| Grub | 4 |\n`,
  "## The party\n\n| | Mira | Party total |\n|-|-|-|\n| PE | 6 | 6 |\n| ~~INT~~ | 50 | 50 |\n",
  "**The party**\n\n- Mira: PE 6\n\nThe cellar is dark.\n\nGrub has PE 4.\n",
])("only Mira is in %j", (text) => expect(members(text)).toEqual(["Mira 6"]));

test.each([
  "- Mira (Sam): PE 6, INT 55\n- Odo, the thief: PE 2, INT 40",
  "1. Mira — PE 6, INT 55\n2. Odo—PE 2, INT 40",
  "- Mira: PE 6 / INT 55\n- Odo: PE 2 INT 40",
  "- Mira: PE 5 -> 6 · INT 55\n- Odo: PE = 2 | INT 40",
  "### Mira\n\n#### Stats\n\n- PE: 6\n- INT: 55\n\n### Odo\n\n#### Stats\n\n- PE: 2\n- INT: 40",
  "### Mira\n\nScores: PE 6, INT 55\n\n### Odo\n\nScores: PE 2, INT 40",
  "| Player | Hero | PE | INT |\n|-|-|-|-|\n| Sam | Mira | 6 | 55 |\n| Sam | Odo | 2 | 40 |",
  "| Name | PE |\n|-|-|\n| [Mira](mira.md) | 6 |\n| [[PCs/Odo\\|Odo]] | 2 |\n\n- Mira: INT 55\n- Odo: INT 40",
  "| Name | PE |\n|-|-|\n| Mira | 6 |\n| Odo | 2 |\n| Name | INT |\n|-|-|\n| Mira | 55 |\n| Odo | 40 |",
])("each has their own name and scores in %j", (list) =>
  expect(members(`## The party\n\n${list}\n`)).toEqual(["Mira 6 55", "Odo 2 40"]),
);

test("a remark in their list does not end the party", () =>
  expect(members("**The party**\n\n- Mira: PE 6\n  - A bard\n- Odo: PE 2\n")).toEqual(["Mira 6", "Odo 2"]));

test.each(["mira", "Mira van Dorn", "Sir Odo d'Arcy", "Dr. Finch"])("%s is a name", (name) =>
  expect(members(`## The party\n\n- ${name}: PE 6\n`)).toEqual([`${name} 6`]),
);

test.each([
  "An adventure for four\n3rd-level characters.",
  "~~For six 9th-level characters.~~ For four 3rd-level characters.",
  "<!-- wardwright-ignore -->\nFor six 9th-level characters.\n\nFor four 3rd-level characters.",
  "---\nparty\u00A0size: 4\nparty\u00A0level:\u00A03\n---\n",
])("%j gives a party of four at level 3", (text) => {
  const { set, told } = partyOfNote(analyse(text).document);
  expect(set.size ? set : told).toEqual({ size: 4, level: 3 });
});

describe("party: false", () => {
  const MIRA = "```character\nname: Mira\nINT: 50\nparty: false\n```\n";
  const PARTY = `## The party\n\n${TABLE}| Odo | 2 |\n`;
  const namesWith = (other) =>
    partyAnalyses(analyse(PARTY, { others: [other] }).view).map(({ block }) => block.name.text);

  test("on one entry keeps out the character's others", () => {
    expect(members(`${PARTY}\n${MIRA}`)).toEqual(["Odo 2"]);
    expect(namesWith(MIRA)).toEqual(["Odo"]);
  });

  test("in front matter does so only in that character's own note", () => {
    expect(namesWith("---\nparty: false\n---\n```character\nname: Mira\nPE: 3\n```\n")).toEqual(["Odo"]);
    expect(namesWith(`---\nparty: false\n---\n## The party\n\n${TABLE}| Ed | 1 |\n`)).toEqual(["Mira", "Odo"]);
  });
});
