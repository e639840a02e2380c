/** The player's side of the race when the dice are real: one button, to slap when they are all set. */

import { button, el, fill } from "../../common/dom.js";

export class RealDice {
  element = el("div", "felt");

  /** @param {() => void} seatAll */
  constructor(seatAll) {
    this.seatAll = seatAll;
  }

  scatter() {
    fill(this.element, button("slap", this.seatAll, "Tap when loaded"));
  }

  /** @param {string} key */
  press(key) {
    if (key === " ") this.element.querySelector("button")?.click();
  }
}
