const RUNS = [
  "[",
  "(",
  "*",
  ">",
  "|",
  "1",
  ",",
  " ",
  "[[",
  "](",
  "<",
  "<!--",
  "`",
  "_",
  "- ",
  "> ",
  "1 ",
  "1d6+",
  "1 (1d6) ",
  "a: ",
  "dormant ",
  "dormant 1, ",
  "and ",
  ". ",
  "#",
  "\t",
  "(1)",
  "~~",
  "'",
];
const LINES = [
  "> # h\nlazy\n",
  "- a\n",
  "| 1 | 2 |\n",
  "dormant: 1\n",
  "  - ward\n",
  "# Trap\n",
  "**a**\n",
  "a <!--\n\n",
  "takes 2 (1d6) damage\n",
  "```trap A\nlike: A\n```\n",
  "x: 1\n",
  "> [!trap]\n\n",
  "\n",
];
const FIELDS = [
  "dormant: ",
  "concealment: dormant ",
  "effects: lock\nrange: ",
  "effects: ",
  "power: 1\nduration: ",
  "power: 1\ninvestment: ",
  "power: 1\ndifficulty: ",
  "hiding: 1\nmodifiers: ",
  "system: 5e\ndamage: ",
  "like: ",
  "effects: lock\nextra: ",
];

const PHRASES = [
  "The Porter's Door takes Power 8 to find. ",
  "As [[the Door]], but dormant 4.\n\n",
  "Finesse 2, range of 30 metres, lasts a day, ",
  "Finesse 2. It lasts a day. ",
  "a ward effect with combat duration, difficulty 20. ",
  "Margin 2. INT 60 in shadow (-25) needs 33. ",
  "PE 3 and Fire 2, total 9. ",
  "## The party\n- Mira: PE 4, Fire 3\n",
  "concealment 5 dormant 2 manifest notice difficulty 3 Power 1 to detect ",
  "dormant 5, manifest 1, notice 3, Power 2 to detect, then 4 or 6 or 7. ",
  "Concealment 60, difficulty 10, +5, then 3 or 7 or 9, effective 1. ",
  "conc 5 <!-- wardwright-ignore unread --> ",
  "conc 5<!-- wardwright: dormant --> ",
  "a dart trap, DC 15 Perception. A secret door, DC 12 Dex save. ",
  "concealment (1 + 1) / 2 = ",
  "concealment: 1 -> ",
  "concealment was 1, now ",
  "conc <img a=",
  "conc https://a",
  "concealment ",
  "concealment 5 ",
  "concealment 5, notice 12. ",
  "conc 1/",
  "margin 1 + ",
  "effective 5 (",
  "dormant 1, dormant 2, ",
  "concealment 5 to notice 3\n",
  "- conc 5\n- notice 3\n",
  "It has concealment 5.\n\nNoticing it is 3.\n\n",
  "| Conc | Notice |\n|-|-|\n| 5 | 3 |\n\n",
  "conc\t5\t3\n",
  "Dormant: 1\nManifest: 2\n\nNoticing it is 3.\n\n",
  "Local Area +20, Line of Sight +10, enhanced senses ",
];

const LAYOUTS = [
  "DC 1 ",
  "Foes: 1 wolf, 2 zorbs\n\n",
  "2 ghouls and 9 XP. ",
  "```encounter\ncreatures: [[\n---\n",
  "trap DC 12 save. ",
  "**Pit.** DC 12 Perception, 1d6 damage.\n\n",
  "AC 1\n",
  "AC 12\nHP 9 (2d6 + 4)\nCR 1 (5 XP)\n\n",
  "STR 10 (+1) ",
  "Skills Stealth +1, ",
  "Casting Time\nLevel 1\n",
  "slot level above 2 ",
  "passive Perception 10 CHA ",
  "A Hazard 1\nStealth DC 2 (trained)\n",
  "Hazard 1\nDisable DC 1 or Thievery, ",
  "HP 2 (BT 3) Hazard 1 ",
  "{{",
  "<div>",
  "<div class=a>\n## DC 1 trap\n",
  "</div></li>}}",
  "<p>Dormant: 1</p>",
  "<table><tr><td rowspan=9 colspan=9>d6 ",
  "<table>\n<td>AC 1\n\n",
  '<a b="',
  "<h2>a\n",
  "> [!a]\n",
  "> **Read aloud:** a\n",
  "- GM: a:\n",
  "**GM notes**\n\n> # a\n\n",
  "<!-- gm only --> >! a ",
  "%% ``` %%\n```\n",
  "[^1]: a\n\n    b\n\n",
  "%%",
  "%% a\n\n",
  "{{descriptive\n",
  '<div class="secret">\n\n',
  "> [!read-aloud]\n> a (GM: b\n\n",
  "````ad-note\n```ad-handout\n",
  "| GM notes | a |\n|-|-|\n",
  "<h2>The party</h2><table><tr><th>Name<th>Level",
  "> [!info] The party\n> ## a\n> | Name | Player |\n> |-|-|\n\n",
  "{{wide\n# The party\n}}\n<details><summary>",
  "````ad-note\n```trap\n```\n",
  "--- GM only ---\na. ==DM only, b\n",
  "a[^1] ![[a]] [[b#c]] ",
  "Wisdom (Perception) Melee Weapon Attack: ",
  "our heroes ",
  "> [!recite]\n> (If they **If they ||a\n> > [!tip]\n",
  "## My table\n- Ann (Bo)\n- Cy, level 2\n",
  "| d100 | a |\n|-|-|\n| 1 | b |\n| 3 | b |\n\n",
  "| d6 | 1 |\n",
];

const fill = (unit, size) => unit.repeat(Math.ceil(size / unit.length));

/** Notes of about `size` characters that would stall a careless reader, by name. */
export function hostileNotes(size) {
  const notes = {};
  for (const run of RUNS) {
    const [name, line] = [JSON.stringify(run), fill(run, 9000)];
    notes[`one line of ${name}`] = `### Trap: dormant\n\n${fill(run, size)} 2 (1d6) damage\n`;
    notes[`values of ${name}`] = fill(
      FIELDS.map((field) => `\`\`\`trap ${line}\n${field}${line}1\n\`\`\`\n`).join(""),
      size,
    );
    notes[`text of ${name}`] = fill(
      `## Trap ${line}\n**Dormant:** ${line}1\n${line}x\n\n| Trap | Dormant |\n|-|-|\n| ${line} | 1 |\n\n`,
      size,
    );
  }
  for (const line of LINES) {
    notes[`lines of ${JSON.stringify(line)}`] = `| Dormant | Manifest |\n|-|-|\n${fill(line, size)}\n2 (1d6) damage\n`;
    notes[`a fence of ${JSON.stringify(line)}`] = `~~~trap\neffects:\n${fill(line, size)}\n~~~\n`;
  }
  for (const words of PHRASES) notes[`phrases of ${JSON.stringify(words)}`] = fill(words, size);
  for (const words of LAYOUTS)
    notes[`layouts of ${JSON.stringify(words)}`] = `Wisdom (Perception)\n\n${fill(words, size)}`;
  return notes;
}
