/** The reload race. The server holds the opponent's dice and the clock; this only shows them. */

import { die } from "../../art/dice.js";
import { lumberer } from "../../art/lumberer.js";
import { button, el, fill } from "../../common/dom.js";
import { playSound } from "../sound.js";
import { DiceArea } from "./dice-area.js";
import { RealDice } from "./real-dice.js";

/** @import { Race as Dice, RaceStatus } from "../../common/protocol.js" */

const VERDICT_MS = 1300;
const ON_SCREEN =
  "Tap a die, then the face that the gun wants next. Load them all before he rolls a pair.";
const WITH_REAL_DICE =
  "Start on the signal. He moans as he rolls, and you must beat his first pair.";

export class Race {
  #moans = el("div", "moans");
  #chambers = el("div", "chambers");
  #call = el("div", { className: "call", role: "alert" });
  #opponent = el("div", "opponent", lumberer(), this.#moans);
  /** The dice seated on this page, which is a moment ahead of the server. */
  #seated = 0;
  /** @type {RaceStatus | null} */
  #status = null;
  /** @type {number[]} */
  #timers = [];
  /** @type {Promise<void> | null} */
  #verdict = null;

  /**
   * @param {Dice} race
   * @param {string} title
   * @param {RaceStatus | null} status
   * @param {(message: object) => void} send
   * @param {boolean} withRealDice
   */
  constructor(race, title, status, send, withRealDice) {
    this.race = race;
    /** @param {number} face */
    const seat = (face) => {
      send({ kind: "seat", die: this.#seated, face });
      playSound("seat");
      this.#showChambers(this.#seated + 1);
    };
    const seatAll = () => {
      for (const face of race.order.slice(this.#seated)) seat(face);
    };
    this.diceArea = withRealDice
      ? new RealDice(seatAll)
      : new DiceArea(race, () => race.order[this.#seated], seat);
    const start = () => {
      fill(this.#call);
      send({ kind: "start" });
    };
    fill(
      this.#call,
      el("h2", "", title),
      el("p", "", withRealDice ? WITH_REAL_DICE : ON_SCREEN),
      !withRealDice && el("small", "", "Keys: Space picks up a die, and a letter turns it."),
      el(
        "div",
        "buttons",
        button("", () => send({ kind: "undo" }), "Back"),
        Object.assign(button("primary", start, "Ready!"), { autofocus: true }),
      ),
    );
    const table = el("div", "race-table", this.diceArea.element, this.#call);
    this.dialog = el(
      "dialog",
      { className: "race", ariaLabel: "The reload race" },
      this.#opponent,
      table,
      this.#chambers,
    );
    this.dialog.addEventListener("cancel", (event) => event.preventDefault());
    // A browser closes a dialog at a second Esc or Back in any case, but the clock runs on.
    this.dialog.addEventListener("close", () => this.dialog.isConnected && this.dialog.showModal());
    // A die that is clicked leaves the page, and takes the focus out of the dialog with it.
    addEventListener("keydown", this.#hearKey, true);
    this.#chambers.hidden = withRealDice;
    this.dialog.tabIndex = -1;
    document.body.append(this.dialog);
    this.dialog.showModal();
    this.#showChambers(0);
    if (status) this.show(status);
  }

  /** @param {RaceStatus} status */
  show(status) {
    if (!this.#status) this.#countDown(status);
    const rolled = this.#status?.moans.length ?? 0;
    this.#status = status;
    const { moans } = status;
    if (moans.length === rolled) return;
    this.#moans.append(...moans.slice(rolled).map((face) => die(6, face)));
    moans.forEach((face, index) => {
      const paired = moans.indexOf(face) !== moans.lastIndexOf(face);
      this.#moans.children[index].classList.toggle("paired", paired);
    });
    // The table's edge reddens as the opponent's dice make a pair more likely.
    this.dialog.style.setProperty("--danger", `${moans.length / 6}`);
    this.#opponent.dataset.swing = `${moans.length % 2}`;
    playSound("die");
    playSound("moan");
  }

  /** The server refused a die, so the page goes back to the server's count. */
  refused() {
    if (!this.#status || this.#verdict) return;
    this.#showChambers(this.#status.seated);
    this.diceArea.scatter(this.#seated);
  }

  /** Resolves when the result has been shown. A race that never began has none. */
  finish() {
    this.#verdict ??= new Promise((resolve) => {
      const loaded = this.#status?.seated === this.race.order.length;
      if (this.#status) {
        this.#showChambers(this.#status.seated);
        fill(this.diceArea.element);
        fill(this.#call, el("strong", loaded ? "loaded" : "urgh", loaded ? "LOADED!" : "URGH!"));
        playSound(loaded ? "loaded" : "urgh");
      }
      setTimeout(() => resolve(this.leave()), this.#status ? VERDICT_MS : 0);
    });
    return this.#verdict;
  }

  leave() {
    for (const timer of this.#timers) clearTimeout(timer);
    removeEventListener("keydown", this.#hearKey, true);
    this.dialog.remove();
  }

  /** @param {KeyboardEvent} event */
  #hearKey = (event) => {
    if (event.key === "Escape" || (this.#status && event.key === " ")) event.preventDefault();
    if (!event.repeat) this.diceArea.press(event.key);
  };

  /** @param {RaceStatus} status */
  #countDown({ starts_in, seated }) {
    /** @type {(before: number, then: () => void) => void} */
    const at = (before, then) => this.#timers.push(setTimeout(then, starts_in - before));
    this.#showChambers(seated);
    this.dialog.focus();
    for (let count = Math.ceil(starts_in / 1000); count > 0; count--) {
      at(1000 * count, () => {
        fill(this.#call, el("strong", "", `${count}`));
        playSound("count");
      });
    }
    at(0, () => {
      fill(this.#call);
      this.diceArea.scatter(seated);
    });
  }

  /** @param {number} seated */
  #showChambers(seated) {
    const { order, sides } = this.race;
    this.#seated = seated;
    const stateOf = (/** @type {number} */ index) =>
      index < seated ? "seated" : index === seated ? "next" : "";
    fill(
      this.#chambers,
      ...order.map((face, index) => el("span", stateOf(index), die(sides, face))),
    );
  }
}
