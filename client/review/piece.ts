import { KIND_NAMES } from "../../server/src/export/sharing/kinds";
import type { Offer } from "../../server/src/lsp/protocol";
import { capitalise } from "../../server/src/text/words";
import { button, type Child, element, paper } from "./dom";

/** Part of the page, which can be brought up to date with its pieces' states. */
export interface Drawn {
  node: HTMLElement;
  update(): void;
}

export type Answer = (offers: readonly Offer[], isYes: boolean) => void;

const FOR_PLAYERS = { waiting: "Not shared", changed: "Changed since you shared it", shared: "Shared", withheld: "" };
const FOR_READERS = { waiting: "Waits for your answer", changed: "", shared: "Printed", withheld: "Left out" };

export function drawPiece(offer: Offer, answer: Answer): Drawn {
  const { kind, lines, uri, hash, html, cuts, doubts, changes, question } = offer;
  const isPassage = kind === "passage";
  const box = element("input", { type: "checkbox", onchange: () => answer([offer], box.checked) });
  box.dataset.place = `${uri}:${lines[0]}`;
  box.dataset.hash = hash;
  const state = element("span", { className: "state" });
  const extra = isPassage
    ? element("button", { className: "quiet", onclick: () => answer([offer], false) }, ["Leave it out"])
    : button("Export alone…", { type: "export", piece: hash });
  const changed = changes && remark("changes", "What changed", changesIn(changes));
  const asked = question !== undefined && element("p", { className: "remark" }, [question]);
  const node = element("article", {}, [
    element("header", {}, [
      element("label", {}, [box, isPassage ? "Print this passage" : capitalise(KIND_NAMES[kind]), state]),
      extra,
      button(`Go to line ${lines[0] + 1}`, { type: "open", uri, line: lines[0] }),
    ]),
    paper(html),
    asked,
    changed,
    ...doubts.map(({ reason, words, fix }) =>
      remark("doubt", `Doubtful (${reason})`, [words, " ", fix && button("Keep for the GM", { type: "keep", fix })]),
    ),
    ...cuts.map(({ reason, words }) => remark("cut", `Left out (${reason})`, [words])),
  ]);
  return {
    node,
    update() {
      node.className = offer.state;
      box.checked = offer.state === "shared";
      state.textContent = (isPassage ? FOR_READERS : FOR_PLAYERS)[offer.state];
      extra.hidden = offer.state !== (isPassage ? "waiting" : "shared");
      if (changed) changed.hidden = offer.state !== "changed";
      if (asked) asked.hidden = offer.state !== "waiting";
    },
  };
}

function remark(kind: string, title: string, children: readonly Child[]): HTMLElement {
  return element("p", { className: `remark ${kind}` }, [element("b", {}, [`${title}: `]), ...children]);
}

function changesIn(changes: NonNullable<Offer["changes"]>): Child[] {
  if (!changes.some(({ change }) => change)) return ["an image, or how it is set out."];
  return changes.map(({ text, change }) => (change ? element(change === "added" ? "ins" : "del", {}, [text]) : text));
}
