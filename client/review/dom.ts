import type { FromPage } from "../src/review-messages";

declare function acquireVsCodeApi(): { postMessage(message: FromPage): void };

const editor = acquireVsCodeApi();

export function send(message: FromPage): void {
  editor.postMessage(message);
}

export type Child = Node | string | false | undefined;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  children: readonly Child[] = [],
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  for (const child of children) if (child) made.append(child);
  return made;
}

export function button(text: string, message: FromPage, className = "quiet"): HTMLButtonElement {
  return element("button", { className, onclick: () => send(message) }, [text]);
}

/** An image is asked for when it is about to come into view. */
const watcher = new IntersectionObserver(
  (entries) => {
    for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
      watcher.unobserve(target);
      send({ type: "picture", hash: (target as HTMLElement).dataset.picture ?? "" });
    }
  },
  { rootMargin: "1000px" },
);

/** `html` is the server's, which has sanitised it. */
export function paper(html: string): HTMLElement {
  const sheet = element("div", {
    className: "paper",
    innerHTML: html.replaceAll('<img src="data:,', '<img data-picture="'),
  });
  for (const image of sheet.querySelectorAll("img")) watcher.observe(image);
  return sheet;
}

export function showPicture(hash: string, address: string): void {
  for (const image of document.querySelectorAll<HTMLImageElement>(`img[data-picture="${hash}"]`)) image.src = address;
}
