/** Sharing dice among figures: by dragging, by two taps, or by taking the deal as it is laid out. */

import { portrait } from "../../art/counters.js";
import { button, el, fill } from "../../common/dom.js";
import { showDock } from "./dock.js";
import { drawDie, makeDraggable } from "./parts.js";

/** @import { Deal, FigureView, Question } from "../../common/protocol.js" */

/** The last deal as it was left, since the dock is drawn again when a phone is turned. */
let laidOut = { revision: -1, owners: [""] };

/**
 * @param {Question} question
 * @param {Deal} deal
 * @param {{figure: FigureView, label: string}[]} caught
 * @param {number} revision
 * @param {(value: string) => void} answer
 */
export function showDeal({ text, default: best }, { dice }, caught, revision, answer) {
  /** Who gets each die. */
  let owners = laidOut.revision === revision ? laidOut.owners : best.split(",");
  /** @type {number | null} */
  let held = null;
  const [hands, answers] = [el("div", "hands"), el("div", "answers")];

  /** @type {(die: number, owner: string, other?: number) => void} */
  const move = (die, owner, other) => {
    const share = (/** @type {string} */ id) => owners.filter((each) => each === id).length;
    // The shares must stay as even as they go, so a hand that is full gives a die back.
    const back = other ?? (share(owner) < share(owners[die]) ? die : owners.lastIndexOf(owner));
    [owners[back], owners[die]] = [owners[die], owner];
    held = null;
    render();
  };

  /** @type {(die: number, onto: Element | null | undefined) => void} */
  const drop = (die, onto) => {
    const owner = onto?.closest("[data-owner]")?.getAttribute("data-owner");
    const other = onto?.closest("[data-die]")?.getAttribute("data-die");
    if (owner) move(die, owner, other ? Number(other) : undefined);
    else render();
  };

  /** @param {number} die */
  const dieButton = (die) => {
    const pick = () => {
      if (held !== null) return drop(held, made);
      held = die;
      render();
    };
    const made = button("", pick, drawDie(dice[die]), el("small", "", dice[die].result));
    made.dataset.die = `${die}`;
    made.ariaPressed = `${held === die}`;
    makeDraggable(made, (onto) => drop(die, onto));
    return made;
  };

  const render = () => {
    laidOut = { revision, owners };
    const focused = document.activeElement?.getAttribute("data-die");
    const rows = caught.map(({ figure: { counter }, label }) => {
      const name = button(
        "owner",
        () => held !== null && drop(held, row),
        portrait(counter),
        label,
      );
      name.ariaLabel = `${label}: ${counter.name}`;
      const mine = owners.flatMap((owner, die) =>
        owner === `${counter.id}` ? [dieButton(die)] : [],
      );
      const row = el("div", "hand", name, ...mine);
      row.dataset.owner = `${counter.id}`;
      return row;
    });
    const reset = () => {
      owners = best.split(",");
      render();
    };
    const isBest = `${owners}` === best;
    fill(hands, ...rows);
    fill(
      answers,
      !isBest && button("", reset, "Reset"),
      button("card primary", () => answer(`${owners}`), isBest ? "Best deal" : "Deal"),
    );
    /** @type {HTMLElement | null} */ (hands.querySelector(`[data-die="${focused}"]`))?.focus();
  };

  render();
  const about = el(
    "div",
    "",
    el("h2", { role: "alert" }, text),
    el("small", "", "Drag a die to swap it."),
    hands,
  );
  showDock("question", el("div", "about", about), answers);
}
