/** What an event tells the party. It stays over the map until it has been read, and blocks nothing. */

import { button, byId, el, fill } from "../../common/dom.js";
import { ON_TV, TABLE_ID } from "../address.js";
import { playSound } from "../sound.js";

/** @import { Report, VisibleEntry } from "../../common/protocol.js" */
/** @typedef {{report: Report, revision: number}} Story */

const MOST_SHOWN = 3;
// Nobody can tap a TV, so it leaves a story up for long enough to read aloud.
const TV_MS = 8000;
const TV_MS_A_CHARACTER = 70;

export class Stories {
  /** @type {Story[]} */
  #unread = [];
  #timer = 0;

  /** @param {() => boolean} isGm A GM's revisions are counted apart from a player's. */
  constructor(isGm) {
    this.key = () => `shamble.read.${TABLE_ID}.${ON_TV ? "tv" : isGm() ? "gm" : "party"}`;
  }

  /** @param {VisibleEntry[]} log It brings up what was told while the page was shut or asleep. */
  catchUp(log) {
    const read = Number(localStorage.getItem(this.key()) ?? -1);
    this.#unread = [];
    for (const entry of log.filter(({ revision }) => revision > read)) {
      this.#takeBack(entry);
      for (const report of entry.reports) this.#keep(report, entry);
    }
    const revisions = [...new Set(this.#unread.map(({ revision }) => revision))];
    this.#unread = this.#unread.filter(
      ({ revision }) => revision >= (revisions.at(-MOST_SHOWN) ?? 0),
    );
    this.#show();
  }

  /** @type {(report: Report, entry: VisibleEntry) => void} */
  hear(report, entry) {
    const wasTakenBack = this.#takeBack(entry);
    if (this.#keep(report, entry)) playSound("story");
    if (wasTakenBack || report.tone === "story") this.#show();
  }

  /** @type {(report: Report, entry: VisibleEntry) => boolean} */
  #keep(report, { revision }) {
    if (report.tone === "story") this.#unread.push({ report, revision });
    return report.tone === "story";
  }

  /** @param {VisibleEntry} entry */
  #takeBack({ revision, restores = revision }) {
    const before = this.#unread.length;
    this.#unread = this.#unread.filter(
      (each) => each.revision <= restores || each.revision >= revision,
    );
    return this.#unread.length < before;
  }

  #show() {
    const [card, stories] = [byId("tale"), this.#unread];
    clearTimeout(this.#timer);
    card.hidden = !stories.length;
    if (card.hidden) return fill(card);
    const passages = stories.flatMap(({ report }) => [
      el("h2", "", report.title),
      ...paragraphs(report.text ?? ""),
    ]);
    fill(
      card,
      el("div", { className: "passages", tabIndex: 0 }, ...passages),
      !ON_TV && button("primary", () => this.#dismiss(), "Go on"),
    );
    const length = stories.reduce((sum, { report }) => sum + (report.text ?? "").length, 0);
    if (ON_TV) this.#timer = setTimeout(() => this.#dismiss(), TV_MS + TV_MS_A_CHARACTER * length);
  }

  #dismiss() {
    const last = this.#unread.splice(0).at(-1);
    if (last) localStorage.setItem(this.key(), `${last.revision}`);
    this.#show();
  }
}

/** @type {(text: string) => HTMLElement[]} */
export const paragraphs = (text) =>
  text
    .split("\n\n")
    .filter(Boolean)
    .map((each) => el("p", { dir: "auto" }, each));
