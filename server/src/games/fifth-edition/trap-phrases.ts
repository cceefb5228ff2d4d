import { type Phrasing, says } from "../../model/phrase";

const DC = { range: [5, 35], mark: "DC " } as const;

export const NOTICE_PHRASING: Phrasing = {
  ...DC,
  keepsWords: ["senses", "lore"],
  keepsLeast: true,
  phrases: [
    says("dc = # ability? senses", "a DC «14» Wisdom (Perception) check", "a DC «14» Wisdom (Insight) check"),
    says("dc = # ability? senses … notice", "A DC «14» Perception check spots it", "DC «14» Athletics finds a grip"),
    says("senses check? against? = dc = #", "a Perception check (DC «14»)", "Perception «14»"),
    says(
      "passive ability? senses = #",
      "a passive Wisdom (Perception) score of «14» or higher",
      "a passive Insight of «14»",
    ),
    says("^ dc = # $", "Perception, DC «14»", "Athletics, DC «14»", { with: "senses" }),
    says("dc to notice … be #", "The DC to spot the wire is «10»", "The DC to climb the wall is «10»"),
    says("dc = # check? to notice", "It is DC «15» to spot", "It is DC «15» to climb"),
    says("notice it? need? = dc = #", "Spotting it is DC «15»", "Once seen, jumping it is DC «15»"),
    says("^ notice dc? : #", "Spot: «15»", "Spot «15» is free"),
    says(
      "dc = # ability? lore check? to? notice the/a? it/trap/device/glyph",
      "A DC «15» Intelligence (Arcana) check reveals it",
      "A DC «15» Arcana check reveals that it is a ward",
    ),
  ],
};

export const DISARM_PHRASING: Phrasing = {
  ...DC,
  keepsLeast: true,
  keepsWords: [],
  phrases: [
    says("dc = # … disarm", "A DC «15» Dexterity check jams it", "It takes DC «15» with thieves' tools"),
    says(
      "disarm … dc = #",
      "It can be disarmed with a successful DC «15» check",
      "It can be picked with a DC «15» check",
    ),
    says("dc to disarm … be #", "The DC to disarm it is «15»", "The DC to set it is «15»"),
    says("dc = #", "To disarm it, a character must make a DC «15» check", "To set it, make a DC «15» check", {
      with: "to disarm",
    }),
    says(
      "dc = # … tools check? stop",
      "A DC «15» check with thieves' tools cuts the wire",
      "A DC «15» check with thieves' tools opens it",
    ),
    says("dc = # … tools", "Countermeasures: DC «15» Sleight of Hand", "Lock: DC «15» Sleight of Hand", {
      with: "disarm/countermeasures",
    }),
    says("^ dc = # $", "Countermeasures: a lamp, or thieves' tools, DC «15»", "Countermeasures: a rope, DC «15»", {
      with: "tools",
    }),
    says("^ disarm dc? : #", "Disarm: «15»", "Disarm «15» guards"),
  ],
};

export const SAVE_PHRASING: Phrasing = {
  ...DC,
  keepsWords: ["ability"],
  phrases: [
    says("dc = # ability or? ability? save", "a DC «13» Dexterity saving throw", "a DC «13» Dexterity check"),
    says("dc = # save", "a DC «13» save", "a DC «13» check"),
    says(
      "ability save against/with? = dc? = #",
      "a Dexterity saving throw (DC «13»)",
      "a Dexterity saving throw (DC «8» plus your Strength modifier)",
    ),
    says("save = dc = #", "Save DC «13»", "They save «13» of the crew"),
    says("^ dc = # $", "Dexterity save, DC «13»", "Dexterity check, DC «13»", { with: "save" }),
  ],
};

export const ATTACK_PHRASING: Phrasing = {
  range: [2, 20],
  phrases: [
    says("± toHit", "The beam is «+4» to hit", "The beam is «4» to hit"),
    says("attack with/at? = bonus? = ±", "It attacks with a «+8» bonus", "It rolls initiative with a «+8» bonus"),
    says("± attack", "a «+5» attack", "a «+5» sword"),
  ],
};
