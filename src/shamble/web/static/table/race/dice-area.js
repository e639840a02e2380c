/** The player's side of the race: dice to pick up, turn to the right face, and seat. */

import { die } from "../../art/dice.js";
import { button, el, fill } from "../../common/dom.js";
import { playSound } from "../sound.js";

/** @import { Race } from "../../common/protocol.js" */

const FACE_KEYS = "asdfghjklzxc";
const FUMBLE_MS = 450;
const PLACES = { columns: 4, rows: 3 };

export class DiceArea {
  element = el("div", "felt");
  #hand = el("div", "in-hand");
  #fumbling = false;

  /**
   * @param {Race} race
   * @param {() => number} wanted The face that the next die must show.
   * @param {(face: number) => void} seat
   */
  constructor(race, wanted, seat) {
    this.race = race;
    this.wanted = wanted;
    this.seat = seat;
  }

  /** @param {number} seated How many dice are already in the gun. */
  scatter(seated) {
    const { columns, rows } = PLACES;
    const places = shuffled(columns * rows);
    const dice = this.race.faces.slice(seated).map((face, index) => {
      const loose = button("loose", () => this.#pickUp(loose), die(this.race.sides, face));
      const place = places[index % places.length];
      Object.assign(loose.style, {
        left: `${(100 * ((place % columns) + 0.35 + 0.3 * Math.random())) / columns}%`,
        top: `${(100 * (Math.floor(place / columns) + 0.4 + 0.2 * Math.random())) / rows}%`,
        rotate: `${70 * Math.random() - 35}deg`,
      });
      return loose;
    });
    fill(this.#hand);
    fill(this.element, ...dice, this.#hand);
  }

  /** @param {string} key */
  press(key) {
    const selector =
      key === " " ? ".loose" : `.in-hand [data-key="${CSS.escape(key.toLowerCase())}"]`;
    /** @type {HTMLElement | null} */ (this.element.querySelector(selector))?.click();
  }

  /** @param {HTMLElement} loose */
  #pickUp(loose) {
    if (this.#hand.hasChildNodes()) return;
    loose.remove();
    // The faces come up in a new order each time, as they would on a real die in the fingers.
    const faces = shuffled(this.race.sides).map((below, index) => {
      const key = FACE_KEYS[index];
      const face = button(
        "",
        () => this.#turnTo(below + 1),
        die(this.race.sides, below + 1),
        el("kbd", { ariaHidden: "true" }, key),
      );
      face.dataset.key = key;
      return face;
    });
    fill(this.#hand, el("h3", "", `Find the ${this.wanted()}`), ...faces);
  }

  /** @param {number} face */
  #turnTo(face) {
    if (this.#fumbling) return;
    if (face === this.wanted()) {
      fill(this.#hand);
      return this.seat(face);
    }
    playSound("strike");
    this.#fumble(true);
    setTimeout(() => this.#fumble(false), FUMBLE_MS);
  }

  /** @param {boolean} fumbling */
  #fumble(fumbling) {
    this.#fumbling = fumbling;
    this.#hand.classList.toggle("fumbled", fumbling);
  }
}

/** @param {number} count The numbers from 0 up to this, in random order. */
function shuffled(count) {
  const keyed = Array.from({ length: count }, (_, number) => ({ number, key: Math.random() }));
  return keyed.sort((a, b) => a.key - b.key).map(({ number }) => number);
}
