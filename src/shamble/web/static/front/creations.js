/** The weapons and foes that were made for a game before, offered whenever it is started. */

import { el, fill, iconButton } from "../common/dom.js";
import { discard, keptFor } from "../common/house.js";
import { nameOf } from "../common/rows.js";

/** @import { Kept } from "../common/house.js" */
/** @import { Changes } from "../common/options.js" */

export class Creations {
  element = el("div", { className: "creations", hidden: true });
  #game;
  /** @type {Map<Kept, HTMLInputElement>} */
  #ticks = new Map();

  /** @param {string} game */
  constructor(game) {
    this.#game = game;
  }

  async show() {
    const { rows } = await keptFor(this.#game);
    this.#ticks = new Map(
      rows.map((row) => [row, el("input", { type: "checkbox", checked: true })]),
    );
    this.element.hidden = rows.length === 0;
    fill(
      this.element,
      "Play with your own",
      ...[...this.#ticks].map((each) => this.#chip(...each)),
    );
  }

  /** @returns {Changes} Those that add the ones that are ticked. */
  changes() {
    const ticked = [...this.#ticks].filter(([, tick]) => tick.checked);
    return Object.assign({}, ...ticked.map(([row]) => row.changes));
  }

  /** @type {(row: Kept, tick: HTMLInputElement) => HTMLElement} */
  #chip(row, tick) {
    const name = nameOf(row.name);
    const remove = async () => (await discard(this.#game, "rows", row.name, name)) && this.show();
    const label = el("label", "", tick, name);
    return el("span", "creation", label, iconButton("trash", `Delete ${name}`, remove));
  }
}
