/** The weapons and foes that were made up for a game before. Each new table of it has them. */

import { call } from "../common/api.js";
import { askToDelete } from "../common/confirm.js";
import { bareButton, el, fill } from "../common/dom.js";
import { keptFor } from "../common/house.js";
import { nameOf } from "../common/rows.js";

/** @import { NamedChanges } from "../common/protocol.js" */

export class CustomRows {
  element = el("div", { className: "custom-rows", hidden: true });
  /** @type {NamedChanges[]} */
  rows = [];
  #game;

  /** @param {string} game */
  constructor(game) {
    this.#game = game;
  }

  async show() {
    this.rows = (await keptFor(this.#game)).rows;
    this.element.hidden = this.rows.length === 0;
    fill(this.element, "With your own", ...this.rows.map(({ name }) => this.#chip(name)));
  }

  /** @param {string} row */
  #chip(row) {
    const name = nameOf(row);
    const remove = async () => {
      if (!(await askToDelete(`Delete “${name}”?`, "Games that have it already keep it."))) return;
      const path = row.split(".").map(encodeURIComponent).join("/");
      await call("DELETE", `/custom-rows/${this.#game}/${path}`);
      await this.show();
    };
    return el("span", "creation", name, bareButton("trash", `Delete ${name}`, remove));
  }
}
