import type { Game } from "../../model/game";
import { SPELL, TRAP } from "./blocks";
import { ADVENTURER } from "./characters";
import { DICE_AVERAGE } from "./checks/dice-average";
import { CLUES } from "./clues";
import { CREATURE } from "./creatures/calculation";
import { DAMAGE } from "./damage";
import { FIGHTS } from "./encounters";
import { explain } from "./explain";
import {
  ABILITY_MODIFIER,
  DISARM,
  INVESTIGATION,
  NOTICE,
  PARTY_LEVEL,
  PERCEPTION,
  PROFICIENCY,
  SAVE,
  SAVES,
  SPELL_LEVEL,
} from "./fields";
import { LAYOUTS } from "./layouts";
import { SCALING_SPELL } from "./spells";
import { ID, SEVERITY_TABLE } from "./tables";

export const FIFTH_EDITION: Game = {
  id: ID,
  title: "Fifth edition",
  also: ["D&D", "dnd", "dnd5e", "dnd 5e", "D&D 5e", "5th edition", "5e 2014", "5e 2024", "D&D 2024"],
  blurb: "D&D 5e: its traps, spells, creatures, fights and dice",
  needsTitle: true,
  // A range is a guideline's, as in a table of DCs by danger.
  foreignValue: /^(?:DC )?\+?\d+ ?(?:-|to) ?\+?\d+$/i,
  numberWords: ["dc"],
  capitals: ["dc", "xp"],
  clues: CLUES,
  layouts: LAYOUTS,
  fights: FIGHTS,
  notices: [
    'This work includes material taken from the System Reference Document 5.1 ("SRD 5.1") by Wizards of the Coast LLC and available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under the Creative Commons Attribution 4.0 International License available at https://creativecommons.org/licenses/by/4.0/legalcode.',
    'This work includes material from the System Reference Document 5.2.1 ("SRD 5.2.1") by Wizards of the Coast LLC, available at https://www.dndbeyond.com/srd. The SRD 5.2.1 is licensed under the Creative Commons Attribution 4.0 International License, available at https://creativecommons.org/licenses/by/4.0/legalcode.',
  ],
  calculations: [TRAP, SPELL, SCALING_SPELL, CREATURE, ADVENTURER],
  tables: [SEVERITY_TABLE],
  checks: [DICE_AVERAGE],
  explain,
  templates: [
    {
      title: "trap",
      noun: "trap",
      fields: [
        [PARTY_LEVEL, "1-4"],
        ["trigger", "Someone steps on it"],
        [NOTICE, "DC 15 Perception"],
        [DISARM, "DC 15"],
        [SAVE, "DC 13 Dexterity"],
        [DAMAGE, "11 (2d10)"],
      ],
    },
    {
      title: "spell",
      noun: "spell",
      fields: [
        [SPELL_LEVEL, "4"],
        [PROFICIENCY, "+3"],
        [ABILITY_MODIFIER, "+4"],
        [DAMAGE, "22 (4d10)"],
      ],
    },
    {
      title: "secret door",
      noun: "secret",
      fields: [
        ["opens", "With a hidden catch"],
        [NOTICE, "DC 15 Perception"],
      ],
    },
    { title: "encounter", noun: "encounter", fields: [["creatures", "[3: Ghoul, 1: Ghast]"]] },
    {
      title: "character",
      noun: "character",
      fields: [
        [PERCEPTION, "+3"],
        [INVESTIGATION, "+1"],
        [SAVES, "dex +2, con +2, wis +1"],
      ],
    },
  ],
};
