import type { StatBlockKeys } from "../../../model/layouts";
import { formatSigned } from "../../../notes/numbers";

const TRAITS = ["rarity", "rare_01", "rare_02", "rare_03", "rare_04", "alignment", "size", "traits"].concat(
  Array.from({ length: 9 }, (_, index) => `trait_0${index + 1}`),
);

/** As Obsidian's Fantasy Statblocks names them. */
export const STAT_BLOCK_KEYS: StatBlockKeys = {
  subtitle: (take) => [take("level"), TRAITS.map(take).filter(Boolean).join(", ")].filter(Boolean).join(" · "),
  repeats: [
    ["modifier", "perception"],
    ["ac", "armorclass"],
    ["hp", "health"],
    ["source", "sourcebook"],
  ],
  above: [
    ["Perception", "modifier"],
    ["AC", "ac"],
    ["HP", "hp"],
  ],
  scores: { key: "abilityMods", names: ["Str", "Dex", "Con", "Int", "Wis", "Cha"], show: formatSigned },
  below: [],
  hasNoHeadings: true,
};
