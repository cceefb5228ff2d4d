import { type Phrasing, says } from "../../model/phrase";

const PERSONS = { range: [0, 30], isPersons: true } as const;
const NEAR_PE = { near: "pe" };
const SKILLS =
  "air/earth/fire/water/light/darkness/life/death/truth/illusion/counter/countering/enhancement/projection/stasis";

export const PE_PHRASING: Phrasing = {
  ...PERSONS,
  phrases: [says("pe = #", "Ilaria has PE «3»", "Ilaria has «3» left")],
};

export const SKILL_PHRASING: Phrasing = {
  ...PERSONS,
  phrases: [
    says(`${SKILLS} magic? skill? = #`, "She has PE 3 and Truth «2»", "She has PE 3 and Swords «2»", NEAR_PE),
    says(`# in ${SKILLS}`, "She has PE 3 and «2» in Fire", "She has PE 3 and «2» in hand", NEAR_PE),
  ],
};

export const TALENT_PHRASING: Phrasing = {
  ...PERSONS,
  phrases: [
    says("talent/latent/talented", "She has «talent»", "She has no «talent»", { row: "latent" }),
    says("no magic/magical? talent", "She has «no talent»", "She has «no sword»", { row: "none" }),
  ],
};

export const TOTAL_PHRASING: Phrasing = {
  ...PERSONS,
  isOpenSum: "anywhere",
  phrases: [
    says("total/totals/totalling = #", "With PE 3 her total is «9»", "With PE 3 she totals «9» hours", NEAR_PE),
    says("# in all/total", "With PE 3 she has «9» in all", "With PE 3 she has «9» in hand", NEAR_PE),
  ],
};
