/** The dice as they land, and the latest line of the story, over the map. */

import { byId, el, fill } from "../../common/dom.js";
import { drawDie } from "./parts.js";

/** @import { Die } from "../../common/protocol.js" */

const MOST_DICE = 6;
const LINGER_MS = 4500;

export class Tray {
  #dice = el("div", { className: "dice", ariaHidden: "true" });
  #captions = el("div", "captions");
  #timer = 0;

  constructor() {
    fill(byId("tray"), this.#dice, this.#captions);
  }

  clear() {
    fill(this.#dice);
    fill(this.#captions);
  }

  /** @param {Die} die */
  roll(die) {
    const last = this.#dice.lastElementChild;
    // The other side's dice get a tray of their own.
    if (last && last.classList.contains("ours") !== die.ours) fill(this.#dice);
    const classes = [die.ours && "ours", die.good && "good"].filter(Boolean).join(" ");
    this.#dice.append(el("figure", classes, drawDie(die), el("figcaption", "", die.result)));
    if (this.#dice.childElementCount > MOST_DICE) this.#dice.firstElementChild?.remove();
    this.#linger();
  }

  /**
   * Shows a line in place of the last plain one. News stays beside it, so that it isn't missed.
   * @type {(text: string, tone: string | undefined) => void}
   */
  say(text, tone) {
    const kept = [...this.#captions.children].filter((line) => line.className).slice(-2);
    fill(this.#captions, ...kept, el("p", tone ?? "", text));
    this.#linger();
  }

  #linger() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.clear(), LINGER_MS);
  }
}
