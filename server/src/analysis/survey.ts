import type { PartyRow } from "./party/rows";

/** How the party as a whole fares against one hidden thing, with what each is called. */
export const FATES = {
  nobody: "Nobody can find it",
  some: "Some might find it",
  everyone: "Everyone will find it",
  unknown: "No telling",
} as const;
export type Fate = keyof typeof FATES;

export type Finds = readonly Pick<PartyRow, "name" | "finds">[];

/** Only those who have the scores for it count. */
export function fateOf(party: Finds): Fate {
  const known = party.flatMap(({ finds }) => finds ?? []);
  if (known.length === 0) return "unknown";
  return known.every((each) => each === "can't")
    ? "nobody"
    : known.every((each) => each === "will")
      ? "everyone"
      : "some";
}

/** One character's share of the finds. */
export interface Share {
  name: string;
  will: number;
  might: number;
  /** Of those, how many nobody else can find. */
  alone: number;
}

export interface Survey {
  totals: Record<Fate, number>;
  shares: Share[];
}

/** Takes the party's rows for each hidden thing. */
export function surveyOf(things: readonly Finds[]): Survey {
  const totals = { nobody: 0, some: 0, everyone: 0, unknown: 0 };
  const shares = new Map<string, Share>();
  for (const party of things) {
    totals[fateOf(party)]++;
    const finders = party.filter(({ finds }) => finds === "will" || finds === "might");
    for (const { name, finds } of party.filter((row) => row.finds)) {
      const share = shares.get(name) ?? { name, will: 0, might: 0, alone: 0 };
      shares.set(name, share);
      if (finds === "will" || finds === "might") share[finds]++;
      if (finders.length === 1 && finds !== "can't") share.alone++;
    }
  }
  return { totals, shares: [...shares.values()] };
}
