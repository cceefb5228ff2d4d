import { analyseWithLinks, partyIn } from "../analysis/links";
import type { Note } from "../analysis/note";
import { isHiddenThing, nameOf } from "../analysis/party/rows";
import { fateOf, surveyOf } from "../analysis/survey";
import type { Campaign } from "../campaign/campaign";
import type { Timer } from "../campaign/host";
import { inTurns } from "../campaign/steps";
import { listHiddenThings, readingOf } from "../cards/overview";
import { bookOrder } from "../export/order";
import { fileNameOf, isInside, naturalOrder, relativeTo, withoutNoteEnding } from "../text/paths";
import { rangeOf } from "./positions";
import { CHANGED, type Overview, OVERVIEW_REQUEST, READING_REQUEST } from "./protocol";
import type { Server } from "./server";

const QUIET_MS = 300;

/** Feeds the view of traps and secrets, and the status bar. */
export function registerOverview(server: Server): void {
  const { connection, workspace, host } = server;
  let timer: Timer | undefined;
  const announce = (): void => {
    timer?.cancel();
    timer = host.clock.after(QUIET_MS, () => {
      // A folder with a config is surely a campaign, so its view need not wait for a note to be opened.
      for (const campaign of workspace.knownCampaigns())
        if (campaign.config.text !== undefined) workspace.want(campaign);
      void connection.sendNotification(CHANGED, {
        hasHiddenThings: workspace.wantedCampaigns().some(hasHiddenThings),
      });
    });
  };
  server.onChange(announce);
  announce();

  const lister = new Lister(server);
  connection.onRequest(OVERVIEW_REQUEST, async ({ everywhere }) => {
    if (everywhere) await server.indexAll(() => true);
    const overviews: Overview[] = [];
    for (const campaign of workspace.wantedCampaigns()) overviews.push(await lister.overviewOf(campaign));
    return overviews.filter(({ notes }) => notes.length > 0).sort((a, b) => naturalOrder(a.name, b.name));
  });
  connection.onRequest(READING_REQUEST, ({ uri }) => {
    const open = server.current(uri);
    return (open && readingOf(open.note)) ?? null;
  });
}

function hasHiddenThings(campaign: Campaign): boolean {
  for (const kind of ["trap", "spell"] as const)
    for (const block of campaign.unsorted(kind))
      if (isHiddenThing(block, (each) => analyseWithLinks(each, campaign))) return true;
  for (const block of campaign.unsorted("encounter")) if (!analyseWithLinks(block, campaign).isGuess) return true;
  return false;
}

type Listing = Overview["notes"][number];

/** Lists a note again only when it has changed, or what notes share. */
class Lister {
  private readonly known = new WeakMap<Note, { version: number; listing: Listing }>();

  constructor(private readonly server: Server) {}

  async overviewOf(campaign: Campaign): Promise<Overview> {
    const people = partyIn(campaign);
    const sources = people.map(({ blocks }) =>
      blocks.map(({ path, head }) => {
        const document = this.server.documentOf(path);
        return { uri: document.uri, name: nameIn(campaign, path), range: rangeOf(document, head) };
      }),
    );
    const notes = await inTurns(this.server.host.clock, this.listings(campaign));
    const { totals, shares } = surveyOf(
      notes.flatMap(({ things }) => things.filter(({ fight }) => !fight).map(({ party }) => party)),
    );
    const party = people.map(({ whole }, index) => ({
      name: nameOf(whole),
      share: shares.find(({ name }) => name === nameOf(whole)),
      sources: sources[index] ?? [],
    }));
    return { name: fileNameOf(campaign.root) || "Open notes", notes, totals, party };
  }

  private *listings(campaign: Campaign): Generator<unknown, Listing[]> {
    const listings: Listing[] = [];
    const paths = campaign.wholly().map(({ path }) => path);
    for (const path of paths.sort(bookOrder(paths, campaign.root, campaign.config.order).compare)) {
      const listing = yield* this.listingOf(path, campaign);
      if (listing?.things.length) listings.push(listing);
      yield;
    }
    return listings;
  }

  private *listingOf(path: string, campaign: Campaign): Generator<unknown, Listing | undefined> {
    const { server } = this;
    const analysis = server.workspace.analysisOf(path);
    if (!analysis) return undefined;
    const version = campaign.sharedVersion;
    const known = this.known.get(analysis.note);
    if (known?.version === version) return known.listing;
    const listed = yield* listHiddenThings(analysis);
    const document = server.documentOf(path);
    const things = listed.map(({ head, ...rest }) => ({
      ...rest,
      range: rangeOf(document, head),
      fate: fateOf(rest.party),
    }));
    const listing = { uri: document.uri, name: nameIn(campaign, path), things };
    this.known.set(analysis.note, { version, listing });
    return listing;
  }
}

function nameIn({ root }: Campaign, path: string): string {
  return withoutNoteEnding(isInside(path, root) ? relativeTo(root, path) : fileNameOf(path));
}
