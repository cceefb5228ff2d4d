import type { Config } from "./config";
import type { CampaignView } from "./links";

/** The origins of the party's blocks, when they were last asked for. */
const latest = new WeakMap<Config, readonly object[]>();

/** Stays the same object while the config and the party do. A block with no link rests on nothing else. */
export function circumstancesOf(view: CampaignView): object {
  const party = view.ofKind("character").map(({ origin }) => origin);
  const known = latest.get(view.config);
  if (known?.length === party.length && known.every((origin, index) => origin === party[index])) return known;
  latest.set(view.config, party);
  return party;
}
