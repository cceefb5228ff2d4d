import * as vscode from "vscode";
import type { Position, Range } from "vscode-languageclient";
import { type Fate, FATES } from "../../server/src/analysis/survey";
import type { Overview, Thing } from "../../server/src/lsp/protocol";
import { listOf } from "../../server/src/text/words";

// The rows of the view of traps and secrets.

export type Grouping = "place" | "outcome";

export interface Row extends vscode.TreeItem {
  label: string;
  children?: Row[];
  /** For a trap or a secret: where it starts. */
  place?: { uri: string; position: Position };
}

const ICONS: Record<Fate, [icon: string, colour?: string]> = {
  nobody: ["eye-closed", "charts.red"],
  some: ["search", "charts.blue"],
  everyone: ["eye", "charts.green"],
  unknown: ["circle-large-outline"],
};
/** With more things than this, the groups start closed. */
const MOST_OPEN = 200;

export function rowsOf(overviews: readonly Overview[], grouping: Grouping): Row[] {
  const count = overviews.flatMap(({ notes }) => notes).reduce((sum, { things }) => sum + things.length, 0);
  const campaigns = overviews.map((overview) => ({
    label: overview.name,
    iconPath: new vscode.ThemeIcon("book"),
    children: [...(grouping === "place" ? byPlace(overview) : byOutcome(overview)), partyRow(overview)],
  }));
  const rows = campaigns.length === 1 ? (campaigns[0]?.children ?? []) : campaigns;
  settle(rows, grouping, count <= MOST_OPEN);
  return rows;
}

/** An id that outlives an edit keeps a group open or closed. */
function settle(rows: readonly Row[], parent: string, isOpen: boolean): void {
  const seen = new Map<string, number>();
  for (const row of rows) {
    seen.set(row.label, (seen.get(row.label) ?? 0) + 1);
    row.id = `${parent}/${row.label}#${seen.get(row.label)}`;
    if (!row.children?.length) continue;
    row.collapsibleState = isOpen
      ? vscode.TreeItemCollapsibleState.Expanded
      : vscode.TreeItemCollapsibleState.Collapsed;
    settle(row.children, row.id, isOpen);
  }
}

function byPlace({ notes }: Overview): Row[] {
  return notes.map(({ uri, name, things }) => {
    const children: Row[] = [];
    things.forEach((thing, index) => {
      if (thing.heading && thing.heading !== things[index - 1]?.heading)
        children.push({ label: thing.heading, children: [] });
      ((thing.heading && children.at(-1)?.children) || children).push(thingRow(thing, uri, name));
    });
    return { label: name, iconPath: new vscode.ThemeIcon("markdown"), children };
  });
}

function byOutcome({ notes, totals }: Overview): Row[] {
  const those = (test: (thing: Thing) => boolean): Row[] =>
    notes.flatMap(({ uri, name, things }) => things.filter(test).map((thing) => thingRow(thing, uri, name)));
  const fights = those(({ fight }) => fight !== undefined);
  const groups = (Object.keys(FATES) as Fate[])
    .filter((fate) => fate !== "unknown" || totals[fate] > 0)
    .map((fate) => ({
      label: FATES[fate],
      description: String(totals[fate]),
      tooltip: fate === "unknown" ? NO_TELLING : undefined,
      children: those((thing) => thing.fate === fate && !thing.fight),
    }));
  return fights.length > 0
    ? [...groups, { label: "Fights", description: String(fights.length), children: fights }]
    : groups;
}

const NO_TELLING = "It has no number to find it by, or nobody in the party has the scores for that.";

function iconOf(fate: Fate): vscode.ThemeIcon {
  const [icon, colour] = ICONS[fate];
  return new vscode.ThemeIcon(icon, colour === undefined ? undefined : new vscode.ThemeColor(colour));
}

/** With more than `mostNamed` finders, it only counts them. */
function whoFinds({ fate, party }: Thing, mostNamed = Infinity): string {
  if (fate !== "some") return fate === "unknown" ? "" : fate;
  const finders = party.filter(({ finds }) => finds === "will" || finds === "might");
  return (["will", "might"] as const)
    .flatMap((prospect) => {
      const names = finders.filter(({ finds }) => finds === prospect).map(({ name }) => name);
      const count = names.length === party.length ? "all" : names.length;
      return names.length > 0 ? `${finders.length > mostNamed ? count : listOf(names)} ${prospect}` : [];
    })
    .join(", ");
}

function thingRow(thing: Thing, uri: string, note: string): Row {
  const { name, heading, fate, finding, range, fight } = thing;
  const who = whoFinds(thing, 2);
  const thresholds = fight ? [fight.summary] : thing.thresholds;
  const outcome =
    fight?.foes.join(", ") ??
    { some: `${whoFinds(thing)} find it.`, unknown: NO_TELLING }[fate as string] ??
    `${FATES[fate]}.`;
  return {
    label: name,
    description: [finding && "⚠", [who, ...thresholds].filter(Boolean).join(" · ")].filter(Boolean).join(" "),
    tooltip: [
      [note, heading, name].filter(Boolean).join(" › "),
      thresholds.join(" · "),
      outcome,
      finding && `⚠ ${finding}`,
    ]
      .filter(Boolean)
      .join("\n"),
    iconPath: fight ? new vscode.ThemeIcon("flame") : iconOf(fate),
    contextValue: "thing",
    place: { uri, position: range.start },
    command: goingTo(uri, range),
  };
}

function partyRow({ party }: Overview): Row {
  const children = party.map(({ name, share, sources }): Row => {
    const places = sources.map(({ uri, name: note, range }) => ({
      label: `${note}, line ${range.start.line + 1}`,
      command: goingTo(uri, range),
    }));
    const finds = share && [
      `will find ${share.will}`,
      `might ${share.might}`,
      share.alone > 0 && `${share.alone} alone`,
    ];
    return {
      label: name,
      description: finds ? finds.filter(Boolean).join(" · ") : "no scores to find these with",
      tooltip: `From ${listOf(places.map(({ label }) => label))}. To keep someone out of the party, give them “party: false”.`,
      iconPath: new vscode.ThemeIcon("person"),
      command: places[0]?.command,
      children: places.length > 1 ? places : undefined,
    };
  });
  return {
    label: "The party",
    description: party.length > 0 ? undefined : "add a table headed “The party”",
    iconPath: new vscode.ThemeIcon("organization"),
    children,
  };
}

function goingTo(uri: string, { start: { line, character } }: Range): vscode.Command {
  const selection = new vscode.Range(line, character, line, character);
  return { title: "Go There", command: "vscode.open", arguments: [vscode.Uri.parse(uri), { selection }] };
}
