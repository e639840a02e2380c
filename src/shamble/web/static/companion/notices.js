/** What must be put on the table before play goes on: a card that was drawn, and new arrivals. */

import { icon } from "../art/icons.js";
import { button, el, repeating } from "../common/dom.js";
import { DrawArea } from "../deck/draw-area.js";
import { TABLE_ID } from "../table/address.js";
import { showDock } from "../table/panels/dock.js";
import { Unread } from "../table/unread.js";
import { Compass } from "./compass.js";

/** @import { Arrival, Report } from "../common/protocol.js" */
/** @import { Turned } from "../deck/protocol.js" */

export class Notices {
  unread = new Unread(
    () => `shamble.placed.${TABLE_ID}`,
    ({ arrival, turned }) => !!(arrival || turned?.length),
  );
  #compass = new Compass();
  /** @type {WeakMap<Report, HTMLElement>} A card is turned over once, however often the dock is drawn. */
  #cards = new WeakMap();

  /** @param {() => void} done */
  show(done) {
    const { reports } = this.unread;
    const placed = () => {
      this.unread.markRead();
      done();
    };
    const cards = reports.filter(({ turned }) => turned?.length).map((each) => this.#card(each));
    const hasArrow = reports.some(({ arrival }) => typeof arrival?.degrees === "number");
    // A card says for itself what it brings.
    const arrivals = reports.map(({ arrival, text }) => {
      const isOnCard = cards.length > 0 && !arrival?.distance;
      return arrival && (isOnCard ? el("p", "", text) : this.#arrival(arrival, text));
    });
    const turn = repeating(button("", () => this.#compass.turn(), icon("turn"), "Turn the dial"));
    showDock(
      "notice",
      el("div", { className: "settings", role: "alert", tabIndex: 0 }, ...cards, ...arrivals),
      el(
        "div",
        "deeds",
        hasArrow && turn,
        button("primary go-on", placed, icon("check"), "On the table"),
      ),
    );
  }

  /** @param {Report} report */
  #card(report) {
    const known = this.#cards.get(report);
    if (known) return known;
    const [stage, result] = [el("div", "stage"), el("div", "result")];
    const drawn = { shown: /** @type {Turned[]} */ (report.turned), told: [] };
    const area = new DrawArea(stage, result);
    area.act(drawn, false).then(() => area.show(drawn));
    const card = el("div", "encounter", stage, result);
    this.#cards.set(report, card);
    return card;
  }

  /** @type {(arrival: Arrival, text?: string) => HTMLElement} */
  #arrival({ count, name, distance, degrees }, text) {
    const hasArrow = typeof degrees === "number";
    const where = [distance, hasArrow && "this way"].filter(Boolean).join(", ");
    const heading = el("h2", "", `${count} ${name}`, where && el("span", "", where));
    const words = el("div", "", heading, el("p", "", text));
    return el("div", "arrival", words, hasArrow && this.#compass.dial(degrees));
  }
}
