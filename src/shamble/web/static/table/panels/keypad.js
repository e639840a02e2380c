/** Entering real dice: a batch at a time, one tap a die. */

import { die } from "../../art/dice.js";
import { icon } from "../../art/icons.js";
import { button, el, iconButton, repeating } from "../../common/dom.js";
import { showDock } from "./dock.js";

/** @import { FigureView, Update, WantedDice } from "../../common/protocol.js" */

/** A die with more sides is entered as two digits, tens first. */
export const MOST_FACES = 20;

/** @type {(key: string, element: HTMLButtonElement) => HTMLButtonElement} The keyboard presses it too. */
function keyed(key, element) {
  element.dataset.key = key;
  return element;
}

/** @type {(sides: number, pick: (face: number) => void) => HTMLElement[]} */
export function faceButtons(sides, pick) {
  return Array.from({ length: sides }, (_, index) => {
    const face = index + 1;
    const made = button("", () => pick(face), die(sides, face));
    return keyed(face === 10 ? "0" : `${face}`, Object.assign(made, { ariaLabel: `${face}` }));
  });
}

export class Keypad {
  /** @type {number[]} */
  #faces = [];
  /** @type {number | null} */
  #tens = null;
  #batch = "";

  /**
   * @param {(faces: number[]) => void} send With too few, the table rolls the rest.
   * @param {{isQuick?: boolean}} options A quick keypad sends a lone die as soon as it is tapped.
   */
  constructor(send, { isQuick = false } = {}) {
    this.send = send;
    this.isQuick = isQuick;
  }

  /** @type {(wanted: WantedDice, update: Update, figure: FigureView | undefined) => void} */
  show(wanted, update, figure) {
    const batch = JSON.stringify([update.revision, wanted]);
    if (batch !== this.#batch) this.#enter([]);
    this.#batch = batch;
    /** @type {(faces: number[], tens?: number) => void} */
    const enter = (faces, tens) => {
      this.#enter(faces, tens);
      this.show(wanted, update, figure);
    };
    const { dice } = wanted;
    const faces = this.#faces;
    const next = dice.at(faces.length);
    const slots = dice.map(({ sides }, index) => {
      const blank = next === dice[index] && this.#tens !== null ? `${this.#tens}_` : `d${sides}`;
      const shown = index < faces.length ? die(sides, faces[index]) : blank;
      return el("li", { ariaCurrent: `${index === faces.length}` }, shown);
    });
    const { purpose, sides } = next ?? dice[dice.length - 1];
    const aim = update.roll_needs[purpose] ?? purpose;
    const note = sides > MOST_FACES ? `${aim}. Tens first, and 00 is ${sides}.` : aim;
    const title = `${figure ? `${figure.sheet.name}: roll` : "Roll"} ${inWords(dice)}`;
    const back = () => enter(this.#tens === null ? faces.slice(0, -1) : faces);
    const takeBack = repeating(iconButton("undo", "Take back a die", back));
    const offer = faces.length ? "Roll the rest for me" : "Roll for me";
    const rest = button("", () => this.send(faces), icon("dice"), offer);
    const done = button("primary commit", () => this.send(faces), icon("check"), "Done");
    const isLone = this.isQuick && dice.length === 1 && sides <= MOST_FACES;
    const keys = this.#keys(sides, isLone ? this.send : enter);
    showDock(
      "dice",
      el(
        "div",
        "batch",
        el("div", { role: "alert" }, el("h2", "", title), el("small", "", note)),
        !isLone && el("ol", "", ...slots),
      ),
      el("div", { className: isLone ? "faces lone" : "faces", inert: !next }, ...keys),
      el(
        "div",
        "answers",
        !isLone && keyed("Backspace", takeBack),
        next ? rest : keyed("Enter", done),
      ),
    );
  }

  /** @type {(faces: number[], tens?: number) => void} */
  #enter(faces, tens) {
    this.#faces = faces;
    this.#tens = tens ?? null;
  }

  /** @type {(sides: number, enter: (faces: number[], tens?: number) => void) => HTMLElement[]} */
  #keys(sides, enter) {
    const [faces, tens] = [this.#faces, this.#tens];
    if (sides <= MOST_FACES) return faceButtons(sides, (face) => enter([...faces, face]));
    /** @param {number} digit */
    const press = (digit) =>
      tens === null ? enter(faces, digit) : enter([...faces, 10 * tens + digit || sides]);
    return [..."1234567890"].map((key) =>
      keyed(
        key,
        button("digit", () => press(+key), key),
      ),
    );
  }
}

/** @type {(dice: WantedDice["dice"]) => string} Such as "2d6 and a d10". */
function inWords(dice) {
  const kinds = [...new Set(dice.map(({ sides }) => sides))].map((sides) => {
    const count = dice.filter((each) => each.sides === sides).length;
    return count > 1 ? `${count}d${sides}` : `a d${sides}`;
  });
  return kinds.join(" and ");
}
