import { expect, test, vi } from "vitest";
import { creatureKey } from "../../server/src/analysis/fights/keys";
import { readNote } from "../../server/src/analysis/note";
import { Campaign } from "../../server/src/campaign/campaign";
import { ShelvedNote } from "../../server/src/campaign/shelved";
import { configOf } from "../support/notes";

const HOUND = "## Mire Hound\n\n**Armor Class** 13\n**Hit Points** 22 (4d8 + 4)\n**Challenge** 2\n";

test("a shelved bestiary is read again only when a creature's numbers are wanted", () => {
  const campaign = new Campaign("/c", configOf('{ "system": "5e" }'));
  const read = vi.fn((path) => readNote(path, HOUND, campaign.config));
  campaign.put("/c/a.md", new ShelvedNote(readNote("/c/a.md", HOUND, campaign.config), read));
  expect([campaign.ofKind("creature").length, campaign.ofKind("character").length]).toEqual([1, 0]);
  const [hound] = campaign.named(creatureKey("Mire Hound"));
  expect(read).toHaveBeenCalledTimes(0);
  expect(hound.fields.map(({ value }) => value.text)).toContain("22");
  expect(read).toHaveBeenCalledTimes(1);
});
