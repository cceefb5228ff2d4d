import { fixesFor } from "../../kit/tuning";
import type { Advice, Member } from "../../model/game";
import type { Fix } from "../../model/problem";
import type { Table } from "../../model/table";
import type { Worksheet } from "../../model/worksheet";
import { formatNumber } from "../../notes/numbers";
import { replace } from "../../text/span";
import { highestDetectedBy } from "../magic/detection";
import { degreesOf } from "./degrees";
import { CONCEALMENT, DORMANT, MANIFEST } from "./fields";
import { highestNoticed, isUnsure, noticeTotal, OWN_POWER } from "./onlookers";
import { HIGHEST_DEGREE } from "./tables";

/** The least whole degree that gets past the whole party, and the most that each of them still notices or detects. */
export function adviseDegree(
  sheet: Worksheet,
  party: readonly Member[],
  skills: readonly string[],
  table: Table,
): Advice | undefined {
  if (party.some((member) => isUnsure(member.sheet)))
    return {
      text: "Once every score of the party can be read, this shows the least degree that gets past them.",
      fixes: [],
    };
  const reaches = party.flatMap(({ name, sheet: member }) => {
    const [total, power] = [noticeTotal(member, skills)?.value, member.peek(OWN_POWER).value?.value];
    if (total === undefined && power === undefined) return [];
    const noticed = highestNoticed(sheet, total ?? -Infinity, table) ?? -1;
    const value = Math.max(noticed, highestDetectedBy(power ?? 0));
    return { name, total: total ?? -Infinity, noticed, value, how: value > noticed ? "detects" : "notices" };
  });
  const { dormant, manifest } = degreesOf(sheet);
  if (!dormant || reaches.length === 0) return undefined;

  const isAveraged = sheet.has(DORMANT) || sheet.has(MANIFEST);
  const name = isAveraged ? "dormant" : "concealment";
  const set = (degree: number, why: string): Fix =>
    setDegree(
      sheet,
      `Set ${name} to ${degree}, ${why}`,
      name,
      degree,
      isAveraged ? manifest && (degree + manifest.value) / 2 : undefined,
    );
  const mosts = fixesFor(
    reaches.filter(({ value }) => value >= 0),
    dormant.value,
    ({ value, how }, who) => set(value, `the most that ${who} still ${how}`),
  );
  if (reaches.some(({ noticed }) => noticed === HIGHEST_DEGREE)) {
    const best = formatNumber(Math.max(...reaches.map(({ total }) => total)));
    return {
      text: `No degree gets past the party: their best total, ${best}, meets even the highest difficulty.`,
      fixes: mosts,
    };
  }
  const least = Math.max(...reaches.map(({ value }) => value)) + 1;
  const change = (least - dormant.value) / (isAveraged ? 2 : 1);
  const opening = `Nobody in the party notices or detects it from ${name} ${least} up`;
  if (change === 0) return { text: `${opening}, which is what it has.`, fixes: mosts };
  const cost = change > 0 ? `adds ${formatNumber(change)} to` : `takes ${formatNumber(-change)} off`;
  return {
    text: `${opening}. That ${cost} an Age of Magic casting difficulty.`,
    fixes: [set(least, "the least that gets past the party"), ...mosts],
  };
}

/** An average that stands in for the other degree moves with this one, so that the other stays as it is. */
function setDegree(sheet: Worksheet, title: string, name: string, degree: number, average: number | undefined): Fix {
  const ownSpan = (spec: typeof DORMANT) => (sheet.owns(spec) ? sheet.peek(spec).value?.span : undefined);
  const target = ownSpan(name === "dormant" ? DORMANT : CONCEALMENT);
  const stated = sheet.has(DORMANT) && sheet.has(MANIFEST) ? undefined : ownSpan(CONCEALMENT);
  const edits = stated && average !== undefined ? [replace(stated, formatNumber(average))] : [];
  if (target) return { title, edits: [...edits, replace(target, String(degree))] };
  return { title, edits, additions: [{ label: name, value: String(degree) }] };
}
