/** What an event tells the party. It stays over the map until it has been read, and blocks nothing. */

import { button, byId, el, fill } from "../../common/dom.js";
import { ON_TV, TABLE_ID } from "../address.js";
import { playSound } from "../sound.js";
import { Unread } from "../unread.js";

/** @import { Report, VisibleEntry } from "../../common/protocol.js" */

// Nobody can tap a TV, so it leaves a story up for long enough to read aloud.
const TV_MS = 8000;
const TV_MS_A_CHARACTER = 70;

export class Stories {
  #unread;
  #timer = 0;

  /** @param {() => boolean} isGm A GM's revisions are counted apart from a player's. */
  constructor(isGm) {
    this.#unread = new Unread(
      () => `shamble.read.${TABLE_ID}.${ON_TV ? "tv" : isGm() ? "gm" : "party"}`,
      ({ tone }) => tone === "story",
    );
  }

  /** @param {VisibleEntry[]} log */
  catchUp(log) {
    this.#unread.catchUp(log);
    this.#show();
  }

  /** @type {(report: Report, entry: VisibleEntry) => void} */
  hear(report, entry) {
    if (report.tone === "story") playSound("story");
    if (this.#unread.hear(report, entry)) this.#show();
  }

  #show() {
    const [card, stories] = [byId("tale"), this.#unread.reports];
    clearTimeout(this.#timer);
    card.hidden = !stories.length;
    if (card.hidden) return fill(card);
    const passages = stories.flatMap((report) => [
      el("h2", "", report.title),
      ...paragraphs(report.text ?? ""),
    ]);
    fill(
      card,
      el("div", { className: "passages", tabIndex: 0 }, ...passages),
      !ON_TV && button("primary", () => this.#dismiss(), "Go on"),
    );
    const length = stories.reduce((sum, report) => sum + (report.text ?? "").length, 0);
    if (ON_TV) this.#timer = setTimeout(() => this.#dismiss(), TV_MS + TV_MS_A_CHARACTER * length);
  }

  #dismiss() {
    this.#unread.markRead();
    this.#show();
  }
}

/** @type {(text: string) => HTMLElement[]} */
export const paragraphs = (text) =>
  text
    .split("\n\n")
    .filter(Boolean)
    .map((each) => el("p", { dir: "auto" }, each));
