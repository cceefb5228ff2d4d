import type { StatBlockKeys } from "../../../model/layouts";
import { formatSigned } from "../../../notes/numbers";
import { ABILITY_NAMES, modifierOf } from "../tables";

/** As Obsidian's Fantasy Statblocks names them. */
export const STAT_BLOCK_KEYS: StatBlockKeys = {
  subtitle(take) {
    const [size, type, subtype, alignment] = ["size", "type", "subtype", "alignment"].map(take);
    const kind = [size, type, subtype && `(${subtype})`].filter(Boolean).join(" ");
    return [kind, alignment].filter(Boolean).join(", ");
  },
  above: [
    ["Armor Class", "ac", "ac_class"],
    ["Hit Points", "hp", "hit_dice"],
    ["Speed", "speed"],
  ],
  scores: {
    key: "stats",
    names: ABILITY_NAMES.map((name) => name.slice(0, 3).toUpperCase()),
    show: (score) => `${score} (${formatSigned(modifierOf(score))})`,
  },
  below: [
    ["Saving Throws", "saves"],
    ["Skills", "skillsaves"],
    ["Damage Vulnerabilities", "damage_vulnerabilities"],
    ["Damage Resistances", "damage_resistances"],
    ["Damage Immunities", "damage_immunities"],
    ["Condition Immunities", "condition_immunities"],
    ["Senses", "senses"],
    ["Languages", "languages"],
    ["Challenge", "cr"],
    ["Spells", "spells"],
  ],
};
