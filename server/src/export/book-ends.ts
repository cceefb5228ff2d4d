// What a campaign's settings put round its chapters: the cover, the credits and the style.

import type { BookSettings } from "../analysis/book-settings";
import { CONFIG_FILE } from "../analysis/config";
import { escapeHtml } from "../cards/html";
import type { Game } from "../model/game";
import { join } from "../text/paths";
import { targetOf } from "./addresses";
import { writersStyle } from "./book-style";
import { FIELDS } from "./markdown";
import { coverHtml } from "./page";
import { sanitise } from "./sanitise";
import type { BookContext, Typesetter } from "./typesetter";

export interface Book extends BookSettings {
  title: string;
  /** The config's folder. */
  root: string;
}

/** A cover or a style sheet that can't be had is left out, with a message. */
export function endsOf(
  { title, author, cover, css, credits = [], root }: Book,
  games: ReadonlySet<Game>,
  typesetter: Typesetter,
  { files, log }: BookContext,
): { cover: string; credits: string; style: string } {
  const config = join(root, CONFIG_FILE);
  const say = (words: string): void => log.add(config, undefined, words);
  const unlessMissing = (
    what: string,
    name: string | undefined,
    read: (name: string) => string,
  ): string | undefined => {
    try {
      return name === undefined ? undefined : read(name);
    } catch (error) {
      return void say(`the ${what} ${name} was left out: ${(error as Error).message}`);
    }
  };
  const imageAt = (what: string, name: string | undefined): string | undefined =>
    unlessMissing(what, name, (address) => typesetter.sourceOf(targetOf(address), config));
  const own = sanitise([FIELDS.blocks(credits.join("\n\n"))], {
    idPrefix: "credits-",
    link: (href) => (/^https?:/i.test(href) ? href : undefined),
    image(address, alt) {
      const src = imageAt("image", targetOf(address)?.file ?? address);
      return src ? { src } : { html: escapeHtml(alt) };
    },
  });
  const notices = [...games].flatMap(({ notices = [] }) =>
    notices.map((each) => `<p class="notice">${escapeHtml(each)}</p>`),
  );
  const words = own + notices.join("");
  return {
    cover: coverHtml(title, author, imageAt("cover", cover)),
    credits: words && `<div class="credits" id="credits"><h1>Credits</h1>${words}</div>`,
    style: unlessMissing("style sheet", css, (name) => writersStyle(files, root, name, say)) ?? "",
  };
}
