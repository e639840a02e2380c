/** The story so far. A horde's minor actions fold into one line, and dice are one tap away. */

import { icon } from "../../art/icons.js";
import { bareButton, button, byId, el, fill } from "../../common/dom.js";
import { hordeTitle } from "../foes.js";
import { showPrivately } from "../sheets/figures.js";
import { bodyChart } from "./body.js";
import { dieWithWorking } from "./parts.js";

/** @import { Die, Report, VisibleEntry } from "../../common/protocol.js" */

const MOST_LINES = 1500;

export class Log {
  #list = byId("log");
  /** @type {Die[]} Rolled, and waiting for the sentence that they belong to. */
  #dice = [];
  /** @type {{line: HTMLElement, dice: Die[], counts: Map<string, {count: number, one: string}>} | null} */
  #horde = null;

  /** @type {VisibleEntry | null} */
  #entry = null;
  /** @type {Map<number, number>} For each revision that went back, where to. */
  #restorations = new Map();

  /** @param {(entry: VisibleEntry) => void} changeDie */
  constructor(changeDie) {
    this.changeDie = changeDie;
    // The party list above it changes height, and the latest line must stay in view.
    new ResizeObserver(() => this.scrollToEnd()).observe(byId("story"));
  }

  /** @param {VisibleEntry[]} entries */
  rewrite(entries) {
    this.#list.replaceChildren();
    this.#restorations.clear();
    this.#horde = null;
    this.#dice = [];
    for (const entry of entries) for (const report of entry.reports) this.add(report, entry);
  }

  /**
   * @param {Report} report
   * @param {VisibleEntry} entry
   * @returns {string} The line, as everyone may read it. Empty if the report made none.
   */
  add(report, entry) {
    const { text, tone, die, dice = [], crowd, cover } = report;
    this.#strikeOut(entry);
    this.#dice.push(...(die ? [die] : []), ...dice);
    if ((crowd || text) && tone !== "heading") this.#offerTape(entry);
    if (crowd) return this.#addToHorde(crowd, entry);
    if (!text) return "";
    if (tone === "heading") this.#endRound(entry);
    const line = el("li", tone === "story" ? "tale-line" : (tone ?? ""));
    if (tone === "story") fill(line, el("b", "", report.title), text);
    else if (cover)
      fill(
        line,
        button("", () => showPrivately(cover, text), icon("lock"), cover),
      );
    else write(line, text, this.#dice.splice(0), report.body);
    this.#append(line, entry);
    return cover ? "" : text;
  }

  scrollToEnd() {
    const story = byId("story");
    story.scrollTop = story.scrollHeight;
  }

  /** @param {VisibleEntry} entry Of several rounds that pass in one step, the empty go unlisted. */
  #endRound({ revision }) {
    this.#horde = null;
    this.#list.querySelector(`li.heading[data-revision="${revision}"]:last-child`)?.remove();
  }

  /** @param {VisibleEntry} entry Only the GM's entries list their dice, as a `tape`. */
  #offerTape(entry) {
    if (entry === this.#entry || !entry.tape?.length) return;
    this.#entry = entry;
    const change = bareButton("dice", "Change a die", () => this.changeDie(entry));
    this.#append(el("li", "tape", change), entry);
  }

  /** @type {(crowd: [string, string], entry: VisibleEntry) => string} */
  #addToHorde([one, many], entry) {
    if (this.#horde?.line.dataset.revision !== `${entry.revision}`) this.#horde = null;
    this.#horde ??= { line: el("li", "horde"), dice: [], counts: new Map() };
    const { line, dice, counts } = this.#horde;
    counts.set(many, { one, count: (counts.get(many)?.count ?? 0) + 1 });
    dice.push(...this.#dice.splice(0));
    const deeds = [...counts].map(
      ([deed, { count, one }]) => `${count} ${count === 1 ? one : deed}`,
    );
    const summary = `${hordeTitle()}: ${deeds.join(", ")}.`;
    write(line, summary, dice);
    this.#append(line, entry);
    return summary;
  }

  /** @type {(line: HTMLElement, entry: VisibleEntry) => void} */
  #append(line, { revision, only_undoes }) {
    if (!only_undoes) line.dataset.revision = `${revision}`;
    this.#list.append(line);
    if (this.#list.childElementCount > MOST_LINES) this.#list.firstElementChild?.remove();
  }

  /** @param {VisibleEntry} entry Taking back a changed die brings the first run of its step back. */
  #strikeOut({ revision, restores }) {
    if (restores === undefined || this.#restorations.has(revision)) return;
    this.#restorations.set(revision, restores);
    this.#horde = null;
    this.#dice = [];
    // Walking back from this revision, and jumping at each undo, visits those that still count.
    const inForce = new Set();
    for (let at = revision; at >= 0; at = this.#restorations.get(at) ?? at - 1) inForce.add(at);
    for (const line of this.#list.querySelectorAll("li")) {
      const { revision } = line.dataset;
      if (revision) line.classList.toggle("undone", !inForce.has(Number(revision)));
    }
  }
}

/** @type {(line: HTMLElement, text: string, dice: Die[], body?: Report["body"]) => void} */
function write(line, text, dice, body) {
  if (!dice.length && !body) return fill(line, text);
  const details = el("details", dice.length ? "" : "wound", el("summary", "", text));
  // A long game has thousands of dice, so they are drawn only when asked for.
  const draw = () =>
    details.append(...(body ? [bodyChart(body)] : []), ...dice.map(dieWithWorking));
  details.addEventListener("toggle", draw, { once: true });
  fill(line, details);
}
