// Many games' spells have an effect, a range and a duration. These phrases hold only near a difficulty.

import { type Phrase, type Phrasing, says } from "../../model/phrase";

const NEAR = { near: "effect/effects" };

export function casting(pattern: string, reads: string, leaves: string): Phrase {
  return says(pattern, `The effect ${reads}`, `The effect ${leaves}`, NEAR);
}

const RATING = { range: [0, 60] } as const;
const IN_SUM = { near: "difficulty", with: "range/duration" };

export const EFFECTS_PHRASING: Phrasing = {
  ...RATING,
  showsGame: true,
  isListed: true,
  termWords: "unit/range/duration/area/target/targets/size/sized/sphere/bonus/extra/reveals/permanent",
  phrases: [
    says(
      "@ effect/effects",
      "A «damaging» effect at melee range is difficulty 15",
      "A «nasty» effect at melee range is difficulty 15",
      IN_SUM,
    ),
    says(
      "effect/effects be/: @",
      "Its effects are «ward and lock», at melee range and difficulty 15",
      "Its effects are «odd», at melee range and difficulty 15",
      IN_SUM,
    ),
  ],
};

export const RANGE_PHRASING: Phrasing = {
  ...RATING,
  phrases: [
    casting("@ range", "has «melee» range", "has «great» range"),
    casting("range of? effect? = @", "has a range of «line of sight»", "has a range of «uses»"),
  ],
};

export const SIZE_PHRASING: Phrasing = {
  ...RATING,
  phrases: [
    casting("@ -? sized/size", "moves a «cart»-sized rock", "moves a «fair»-sized rock"),
    casting("size = @", "has size «house»", "has size «enough»"),
  ],
};

export const TARGETS_PHRASING: Phrasing = {
  ...RATING,
  phrases: [casting("@ target/targets", "has «one» target", "has «no fixed» target")],
};

export const DETECTS_PHRASING: Phrasing = {
  ...RATING,
  isListed: true,
  phrases: [casting("reveals/revealing/detects/detecting the? @", "reveals «direction and number»", "reveals «gold»")],
};

/** "Difficulty 22" is read as for enhanced senses, which may mean this too. */
export const DIFFICULTY_PHRASING: Phrasing = { range: [2, 200], isOpenSum: "anywhere", phrases: [] };
