import { NOTHING_MARKED } from "../../server/src/export/sharing/kinds";
import { isWaiting } from "../../server/src/export/sharing/review";
import type { Offer, Offers } from "../../server/src/lsp/protocol";
import { capitalise, counted } from "../../server/src/text/words";
import type { ToPage } from "../src/review-messages";
import { button, type Child, element, send, showPicture } from "./dom";
import { type Answer, type Drawn, drawPiece } from "./piece";

// The page of Share with Players. It draws what the server says, and decides nothing but which boxes a tick covers.

const INTRODUCTIONS = {
  players:
    "This is each piece as the players would get it. Tick one, a room or a chapter to share it, and untick it to take it back. The arrow keys move between the boxes, and Space ticks.",
  readers:
    "These passages may be about your party, or may only share a word with someone's name. Tick those that readers may have.",
};
const NOTHING = {
  players: capitalise(NOTHING_MARKED),
  readers: "No passage needs your answer.",
};
const MOST_MESSAGES = 200;

let shown: { offers: Offers; text: string; parts: Drawn[] } | undefined;
const status = element("p", { role: "status" });

addEventListener("message", ({ data: message }: MessageEvent<ToPage>) => {
  if (message.type === "offers") show(message.offers, message.reveal);
  else if (message.type === "picture") showPicture(message.hash, message.address);
  else if (message.type === "answered") settle(new Set(message.hashes), message.isYes);
  else {
    shown = undefined;
    document.body.replaceChildren(
      element("p", { className: "remark doubt" }, [message.message]),
      button("Try again", { type: "load" }),
    );
  }
});
addEventListener("keydown", (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
  const boxes = [...document.querySelectorAll("input")];
  const next = boxes[boxes.indexOf(focusedBox() as HTMLInputElement) + step];
  if (!next) return;
  event.preventDefault();
  focus(next);
});
addEventListener("focus", () => {
  if (document.activeElement === document.body && scrollY === 0)
    document.querySelector("input")?.focus({ preventScroll: true });
});
send({ type: "load" });

/** That of the piece which has the focus, or else whatever has it. */
function focusedBox(): HTMLElement {
  return document.activeElement?.closest("article")?.querySelector("input") ?? (document.activeElement as HTMLElement);
}

/** Its piece comes into view with it. */
function focus(box: HTMLInputElement | null | undefined): void {
  box?.focus({ preventScroll: true });
  (box?.closest("article") ?? box)?.scrollIntoView({ block: "nearest" });
}

function show(offers: Offers, reveal: string | undefined): void {
  const [text, wasShown] = [
    JSON.stringify(offers),
    shown?.offers.recipients === offers.recipients && shown.offers.name === offers.name,
  ];
  const { place } = focusedBox().dataset;
  if (text !== shown?.text) {
    const [parts, top]: [Drawn[], number] = [[], scrollY];
    document.body.replaceChildren(element("main", {}, [...opening(offers), ...chaptersOf(offers, parts)]));
    shown = { offers, text, parts };
    update();
    scrollTo(0, wasShown ? top : 0);
  }
  const boxes = [...document.querySelectorAll("input")];
  if (reveal) focus(boxes.find(({ dataset }) => dataset.hash === reveal));
  else if (document.hasFocus())
    (boxes.find(({ dataset }) => dataset.place === place) ?? boxes[0])?.focus({ preventScroll: true });
}

function opening({ name, recipients, offers, messages, plainQuotes }: Offers): Child[] {
  const other = recipients === "players" ? "readers" : "players";
  return [
    element("h1", {}, [`${name}: for ${recipients === "players" ? "the players" : "readers"}`]),
    element("p", {}, [(offers.length > 0 ? INTRODUCTIONS : NOTHING)[recipients]]),
    element("div", { className: "bar" }, [
      status,
      button(recipients === "players" ? "Export what is shared…" : "Export for readers…", { type: "export" }, ""),
      button(`Review for ${other}`, { type: "load", recipients: other }),
    ]),
    plainQuotes > 0 &&
      element("p", {}, [
        `Is your read-aloud text in plain quotes? `,
        button(`Offer the ${counted(plainQuotes, "plain quote")} too`, { type: "offerQuotes" }),
      ]),
    messages.length > 0 &&
      element("details", {}, [
        element("summary", {}, [`${counted(messages.length, "thing")} not offered`]),
        element(
          "ul",
          {},
          messages.slice(0, MOST_MESSAGES).map((each) => element("li", {}, [each])),
        ),
      ]),
  ];
}

/** Those that follow each other with the same key. */
function runsOf(offers: readonly Offer[], keyOf: (offer: Offer) => string): [string, Offer[]][] {
  const runs: [string, Offer[]][] = [];
  for (const offer of offers) {
    const last = runs.at(-1);
    if (last?.[0] === keyOf(offer)) last[1].push(offer);
    else runs.push([keyOf(offer), [offer]]);
  }
  return runs;
}

function chaptersOf({ offers, recipients }: Offers, parts: Drawn[]): HTMLElement[] {
  const answer: Answer = (chosen, isYes) => {
    if (chosen.length > 0)
      send({ type: "answer", recipients, pieces: chosen.map(({ uri, hash }) => ({ uri, hash })), isYes });
    else update();
  };
  const kept = (part: Drawn): HTMLElement => (parts.push(part), part.node);
  return runsOf(offers, ({ note }) => note).map(([note, inNote]) =>
    element("section", {}, [
      kept(drawGroup("h2", note, inNote, answer)),
      ...runsOf(inNote, ({ under }) => under).flatMap(([under, inRoom]) => [
        under !== "" && kept(drawGroup("h3", under, inRoom, answer)),
        ...inRoom.map((offer) => kept(drawPiece(offer, answer))),
      ]),
    ]),
  );
}

/** A tick shares all of it that is not doubtful. Where that is shared already, it takes all of it back. */
function drawGroup(tag: "h2" | "h3", title: string, offers: readonly Offer[], answer: Answer): Drawn {
  const open = (): Offer[] => offers.filter(({ state, doubts }) => isWaiting(state) && doubts.length === 0);
  const shared = (): Offer[] => offers.filter(({ state }) => state === "shared");
  const box = element("input", {
    type: "checkbox",
    onchange: () => (open().length > 0 ? answer(open(), true) : answer(shared(), false)),
  });
  box.dataset.place = `${tag}:${offers[0]?.uri}:${offers[0]?.lines[0]}`;
  const state = element("span", { className: "state" });
  return {
    node: element(tag, {}, [element("label", {}, [box, title, state])]),
    update() {
      const count = shared().length;
      const doubtful = offers.filter(({ state, doubts }) => isWaiting(state) && doubts.length > 0).length;
      box.checked = count === offers.length;
      box.indeterminate = count > 0 && !box.checked;
      state.textContent = `${count} of ${offers.length}${doubtful > 0 ? ` · ${doubtful} doubtful, to tick one by one` : ""}`;
    },
  };
}

function settle(hashes: ReadonlySet<string>, isYes: boolean): void {
  if (!shown) return;
  for (const offer of shown.offers.offers)
    if (hashes.has(offer.hash)) offer.state = isYes ? "shared" : offer.kind === "passage" ? "withheld" : "waiting";
  shown.text = JSON.stringify(shown.offers);
  update();
}

function update(): void {
  if (!shown) return;
  const { offers, recipients } = shown.offers;
  const count = (state: Offer["state"]): number => offers.filter((offer) => offer.state === state).length;
  for (const part of shown.parts) part.update();
  status.textContent =
    recipients === "players"
      ? `${count("shared")} of ${counted(offers.length, "piece")} shared${count("changed") > 0 ? `, and ${count("changed")} changed` : ""}`
      : `${offers.length - count("waiting")} of ${counted(offers.length, "passage")} answered`;
}
