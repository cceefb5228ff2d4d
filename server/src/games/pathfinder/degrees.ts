/** From the best down. */
export const DEGREES = ["critical success", "success", "failure", "critical failure"] as const;

const CRITICAL_MARGIN = 10;

/** The chance in percent of each degree, for d20 + a modifier against a DC. */
export function chancesOf(modifier: number, dc: number): [number, number, number, number] {
  const chances: [number, number, number, number] = [0, 0, 0, 0];
  for (let die = 1; die <= 20; die++) {
    const margin = die + modifier - dc;
    const rolled = margin >= CRITICAL_MARGIN ? 0 : margin >= 0 ? 1 : margin > -CRITICAL_MARGIN ? 2 : 3;
    const step = die === 20 ? -1 : die === 1 ? 1 : 0;
    chances[Math.min(3, Math.max(0, rolled + step)) as 0 | 1 | 2 | 3] += 5;
  }
  return chances;
}

export function successChance(modifier: number, dc: number): number {
  const [critical, plain] = chancesOf(modifier, dc);
  return critical + plain;
}
