/** Changing a die that has been rolled. The table goes back to that step, and runs it again. */

import { die } from "../../art/dice.js";
import { ask } from "../../common/dialogs.js";
import { button, el, onSubmit } from "../../common/dom.js";
import { capital } from "../../common/words.js";
import { faceButtons, MOST_FACES } from "../panels/keypad.js";

/** @import { Command, TapedDie, VisibleEntry } from "../../common/protocol.js" */

/** @type {(entry: VisibleEntry, send: (command: Command) => void) => Promise<void>} */
export async function changeDie({ revision, tape = [] }, send) {
  const taped = tape.length > 1 ? await askWhich(tape) : tape[0];
  const face = taped && (await askFace(taped));
  if (taped && face) send({ kind: "change", entry: revision, die: taped.die, face });
}

/** @type {(tape: TapedDie[]) => Promise<TapedDie | null>} */
function askWhich(tape) {
  return ask("Change which die?", (answer) => {
    /** @param {TapedDie} each */
    const dieButton = (each) =>
      button(
        "choice",
        () => answer(each),
        die(each.sides, each.face),
        el("b", "", capital(each.purpose)),
        el("small", "", each.roller && `Rolled by ${each.roller}`),
      );
    return byOutcome(tape).map((dice) =>
      el(
        "section",
        "same-outcome",
        dice[0].outcome && el("p", "", dice[0].outcome),
        el("div", "choices tape", ...dice.map(dieButton)),
      ),
    );
  });
}

/** @param {TapedDie[]} tape Neighbouring dice that led to the same thing stay together. */
function byOutcome(tape) {
  /** @type {TapedDie[][]} */
  const runs = [];
  for (const each of tape) {
    const run = runs.at(-1);
    if (run && run[0].outcome === each.outcome) run.push(each);
    else runs.push([each]);
  }
  return runs;
}

/** @type {(taped: TapedDie) => Promise<number | null>} */
function askFace({ purpose, sides, face, outcome }) {
  return ask(`Change the ${face}: ${purpose}`, (answer) => {
    const note = el("small", "", "The step is played again with this face. Any since are undone.");
    const about = outcome && el("p", "", outcome);
    if (sides <= MOST_FACES)
      return [about, el("div", "faces", ...faceButtons(sides, answer)), note];
    const bounds = { min: "1", max: `${sides}`, required: true, autofocus: true };
    const input = el("input", { type: "number", ariaLabel: "The new face", ...bounds });
    const form = el("form", "buttons", input, el("button", "primary", "Change it"));
    onSubmit(form, () => answer(input.valueAsNumber));
    return [about, form, note];
  });
}
