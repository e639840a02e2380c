/** Asking before something is lost. */

import { ask } from "./dialogs.js";
import { button, el } from "./dom.js";

/**
 * @param {string} question
 * @param {string | Node} warning
 * @param {{no: string, yes: string, look?: string}} buttons `look` is the class of `yes`.
 * @returns {Promise<boolean | null>}
 */
export function askToConfirm(question, warning, { no, yes, look = "primary" }) {
  return ask(question, (answer) => [
    typeof warning === "string" ? el("p", "", warning) : warning,
    el(
      "div",
      "buttons",
      button("", () => answer(false), no),
      button(look, () => answer(true), yes),
    ),
  ]);
}

/** @type {(question: string, warning: string, verb?: string) => Promise<boolean | null>} */
export const askToDelete = (question, warning, verb = "Delete") =>
  askToConfirm(question, warning, { no: "Keep it", yes: verb, look: "danger" });
