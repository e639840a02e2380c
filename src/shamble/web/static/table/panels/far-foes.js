/** A button for when every foe is off the screen. It shows them, and then offers the way back. */

import { icon } from "../../art/icons.js";
import { button, byId, fill } from "../../common/dom.js";
import { isFoe } from "../choosing/figures.js";

/** @import { Pointing } from "../pointing.js" */

const GAPS_PX = 18;
const LABELS = { show: ["eye", "Show foes"], back: ["plus", "Zoom back"] };

export class FarFoes {
  button = button("far-foes", () => this.#press());
  /** @type {number | undefined} The camera's, until anything else changes it. */
  #framedScale;
  /** @type {keyof typeof LABELS | undefined} */
  #offered;

  /** @param {Pointing} pointing */
  constructor(pointing) {
    this.pointing = pointing;
    this.button.hidden = true;
    byId("tools").append(this.button);
  }

  /** Keeps up with the camera. While a step is played out, the button stays as it was. */
  refresh() {
    const { camera } = this.pointing.stage;
    const foes = this.pointing.chooser.context.update?.view.figures.filter(isFoe);
    if (!foes) return;
    const areFar = foes.length > 0 && !foes.some(({ counter }) => camera.shows(counter.at));
    const offered = areFar ? "show" : camera.scale === this.#framedScale ? "back" : undefined;
    if (offered === this.#offered) return;
    this.#offered = offered;
    this.button.hidden = !offered;
    if (!offered) return;
    const [symbol, label] = LABELS[offered];
    fill(this.button, icon(symbol), label);
    const needed = byId("tools").offsetWidth + GAPS_PX + this.button.offsetWidth;
    this.button.classList.toggle("below", needed > camera.clear.width);
  }

  #press() {
    const { pointing } = this;
    const { scale } = pointing.stage.camera;
    if (this.#offered === "back") {
      this.#framedScale = undefined;
      return pointing.start();
    }
    pointing.showFoes();
    if (pointing.stage.camera.scale < scale) this.#framedScale = pointing.stage.camera.scale;
  }
}
