/** The dice as they land, and the latest line of the story, over the map. */

import { body } from "../../art/body.js";
import { byId, el, fill } from "../../common/dom.js";
import { bodyChart } from "./body.js";
import { drawDie } from "./parts.js";

/** @import { Body } from "../../art/wounds.js" */
/** @import { Die, Landing } from "../../common/protocol.js" */

const MOST_DICE = 6;
const MOST_BODIES = 4;
const LINGER_MS = 4500;
const MOST_LINES = { passing: 3, lasting: 30 };

export class Tray {
  #dice = el("div", { className: "dice", ariaHidden: "true" });
  #wounds = el("div", "");
  #captions = el("div", "captions");
  /** @type {Map<number, {outline: ReturnType<typeof body>, frame: HTMLElement, hits: string[]}>} */
  #bodies = new Map();
  #timer = 0;

  /** @param {{lasting?: boolean}} options A lasting tray keeps its lines until it is cleared. */
  constructor({ lasting = false } = {}) {
    this.lasting = lasting;
    fill(byId("tray"), this.#dice, this.#wounds, this.#captions);
  }

  clear() {
    this.clearDice();
    fill(this.#captions);
  }

  clearDice() {
    this.#bodies.clear();
    fill(this.#dice);
    fill(this.#wounds);
  }

  /** @param {Body} body */
  wound(body) {
    fill(this.#wounds, bodyChart(body));
    this.#linger();
  }

  /** @param {Die} die */
  roll(die) {
    const last = this.#dice.lastElementChild;
    // The other side's dice get a tray of their own.
    if (last && last.classList.contains("ours") !== die.ours) fill(this.#dice);
    if (die.landing) return this.#land(die, die.landing);
    const classes = [die.need && "big", die.ours && "ours", die.good && "good"]
      .filter(Boolean)
      .join(" ");
    this.#dice.append(
      el(
        "figure",
        classes,
        drawDie(die),
        el("figcaption", "", die.result, die.need && el("small", "", die.need)),
      ),
    );
    const overflows = () => this.#dice.offsetWidth > byId("tray").clientWidth;
    while (this.#dice.childElementCount > (overflows() ? 1 : MOST_DICE)) {
      this.#dice.firstElementChild?.remove();
    }
    this.#linger();
  }

  /** @type {(die: Die, landing: Landing) => void} Lays a die on its target's outline. */
  #land(die, { figure, body: kind, location }) {
    let target = this.#bodies.get(figure);
    if (!target?.frame.isConnected) {
      const outline = body(kind);
      const frame = el("div", die.ours ? "target ours" : "target", outline.svg);
      target = { outline, frame, hits: [] };
      this.#bodies.set(figure, target);
      this.#dice.append(frame);
      if (this.#dice.childElementCount > MOST_BODIES) this.#dice.firstElementChild?.remove();
    }
    const spots = target.outline.spots[location];
    const [x, y] = spots[target.hits.filter((hit) => hit === location).length % spots.length];
    const drawn = drawDie(die);
    Object.assign(drawn.style, { left: `${100 * x}%`, top: `${100 * y}%` });
    target.hits.push(location);
    target.outline.mark(location);
    target.frame.append(drawn);
    this.#linger();
  }

  /**
   * Shows a line in place of the last plain one. News stays beside it, so that it isn't missed.
   * @type {(text: string, tone: string | undefined) => void}
   */
  say(text, tone) {
    const last = this.#captions.lastElementChild;
    if (this.lasting && last instanceof HTMLElement && last.textContent === text) {
      last.dataset.times = `${Number(last.dataset.times ?? 1) + 1}`;
      return;
    }
    const stale = tone === "horde" ? "horde" : "";
    const lines = [...this.#captions.children];
    const kept = this.lasting ? lines : lines.filter(({ className }) => className !== stale);
    const most = MOST_LINES[this.lasting ? "lasting" : "passing"];
    fill(this.#captions, ...kept.slice(1 - most), el("p", tone ?? "", text));
    this.#linger();
  }

  #linger() {
    clearTimeout(this.#timer);
    if (!this.lasting) this.#timer = setTimeout(() => this.clear(), LINGER_MS);
  }
}
