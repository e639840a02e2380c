/** A draw from the deck: the pile, the card that turns, and its die. */

import { die } from "../art/dice.js";
import { button, el, fill } from "../common/dom.js";
import { reducedMotion } from "../common/preferences.js";
import { counted } from "../common/words.js";
import { playSound } from "../table/sound.js";
import { back, face } from "./card.js";

/** @import { DeckView, Turned } from "./protocol.js" */

const DISCARDS_ACTED = 3;
const STAMPS = { "under one": "Nobody", "box empty": "Box empty", "on the table": "Already here" };

export class DrawArea {
  #slot = el("div", "slot");
  #left = el("b", "left");
  #hurried = false;
  /** How many cards of this draw have been seen to turn. */
  #seen = 0;

  /**
   * @param {HTMLElement} stage
   * @param {HTMLElement} result
   * @param {() => void} [draw] Without it, there is no pile to tap.
   */
  constructor(stage, result, draw) {
    this.stage = stage;
    this.result = result;
    this.#slot.dataset.tappable = "";
    const pile = draw && button("pile", draw, back(), back(), back());
    if (pile) pile.ariaLabel = "Turn a card";
    fill(stage, pile, this.#slot, pile && this.#left);
  }

  /** Skips to the end of what is being acted out. */
  hurry() {
    this.#hurried = true;
    for (const animation of document.getAnimations()) animation.finish();
  }

  /** @param {Pick<DeckView, "shown" | "told"> & {left?: number}} view */
  show({ shown, told, left }) {
    const last = shown?.at(-1);
    this.#seen = shown?.length ?? 0;
    fill(this.#left, `${left} left`);
    fill(this.#slot, last && face(last.card));
    this.stage.classList.toggle("turned", !!last);
    if (last) {
      const discards = told.slice(0, -1).map((each) => el("small", "", each));
      const all =
        discards.length > DISCARDS_ACTED && el("small", "", `${discards.length} discards in all.`);
      fill(this.result, ...outcome(last), ...discards.slice(-DISCARDS_ACTED), all);
    } else if (shown) {
      fill(
        this.result,
        el("h1", "", "False alarm"),
        el("p", "", "No card can bring anything just now."),
      );
    } else {
      fill(
        this.result,
        el("h1", "", "Something moves"),
        el("p", "", "Tap the deck to see what it is."),
      );
    }
  }

  /** Acts out a draw, or the rest of one after a real die. @type {(view: Pick<DeckView, "shown">, resumed: boolean) => Promise<void>} */
  async act({ shown }, resumed) {
    this.#hurried = false;
    const cards = (shown ?? []).slice(resumed ? this.#seen - 1 : 0);
    for (const turned of cards.slice(-DISCARDS_ACTED - 1)) {
      const isUp = resumed && turned === cards[0];
      if (!isUp) await this.#turn(turned);
      if (turned.card.sides && turned.face) await this.#roll(turned, isUp);
      if (turned.verdict === "met") {
        if (turned.card.entry.kind === "zombies") playSound("moan");
      } else if (turned.verdict !== "to roll") await this.#discard(turned, STAMPS[turned.verdict]);
    }
  }

  /** @param {Turned} turned */
  async #turn({ card, reshuffled }) {
    const flipper = el("div", "flipper", face(card), back());
    fill(this.result, reshuffled && el("p", "", "The discards are reshuffled."));
    this.stage.classList.add("turned");
    fill(this.#slot, flipper);
    playSound("strike");
    const transform = [
      "translateX(-14%) rotateY(180deg) scale(.92)",
      "translateY(-3%) rotateY(90deg) scale(1.08)",
      "rotateY(0deg)",
    ];
    await this.#animate(flipper, { transform }, 480);
  }

  /** @type {(turned: Turned, isReal: boolean) => Promise<void>} */
  async #roll(turned, isReal) {
    if (isReal) return;
    const sides = turned.card.sides ?? 6;
    playSound("die");
    for (let tumble = 3; tumble >= 0; tumble--) {
      const cube = die(sides, ((turned.face - 1 + tumble) % sides) + 1);
      fill(this.result, el("div", { className: "sum", ariaHidden: "true" }, cube));
      const at = (/** @type {number} */ n) =>
        `translate(${-24 * n}px, ${-10 * (n % 2)}px) rotate(${-90 * n}deg)`;
      await this.#animate(cube, { transform: [at(tumble + 1), at(tumble)] }, 110);
    }
  }

  /** @type {(turned: Turned, why: string) => Promise<void>} */
  async #discard(turned, why) {
    const stamp = el("b", "stamp", why);
    this.#slot.append(stamp);
    fill(this.result, sum(turned), el("p", "", "Discarded. Next card."));
    await this.#animate(stamp, { scale: [2.4, 1, 1, 1, 1, 1], opacity: [0, 1, 1, 1, 1, 1] }, 800);
    await this.#animate(
      this.#slot,
      { transform: ["none", "translateX(110%) rotate(18deg)"], opacity: [1, 0] },
      260,
    );
  }

  /** @type {(element: Element, frames: PropertyIndexedKeyframes, duration: number) => Promise<unknown>} */
  async #animate(element, frames, duration) {
    if (this.#hurried || reducedMotion.matches || document.hidden) return;
    return element.animate(frames, { duration, easing: "ease-out" }).finished;
  }
}

/** @param {Turned} turned */
function outcome(turned) {
  const { card, verdict, count, calls, modifier } = turned;
  const { kind, name, side } = card.entry;
  if (verdict === "to roll") {
    const hint = card.sides === 3 ? " For a d3, halve a d6 and round up." : "";
    return [
      el("h1", "", `Roll 1d${card.sides}`),
      el("p", "", `${letter(turned)}${signed(modifier)} will be added.${hint}`),
    ];
  }
  if (!kind)
    return [
      el("h1", "", name),
      el("p", "", [counted(count, "figure"), side].filter(Boolean).join(", ")),
    ];
  return [
    el("div", "verdict", sum(turned), el("h1", "", counted(count, kind.slice(0, -1)))),
    count < calls &&
      el("p", "capped", `The card calls for ${calls}, but the box has only ${count}.`),
  ];
}

/** @param {Turned} turned */
function sum(turned) {
  const { card, face: shown, modifier, calls } = turned;
  if (!shown) return null;
  const rolled = card.sides ? die(card.sides, shown) : el("b", "", `${shown}`);
  return el(
    "div",
    "sum",
    rolled,
    el("span", "note", letter(turned) + signed(modifier)),
    !turned.count && el("b", "", `= ${calls}`),
  );
}

/** @param {Turned} turned */
const letter = ({ card }) => (card.entry.kind === "zombies" ? "Z" : "C");

/** @param {number} number */
const signed = (number) => (number < 0 ? `${number}` : `+${number}`);
