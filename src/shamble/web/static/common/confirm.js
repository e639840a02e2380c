/** Asking before something is lost. */

import { ask } from "./dialogs.js";
import { button, el } from "./dom.js";

/** @type {(question: string, warning: string, verb?: string) => Promise<boolean | null>} */
export function askToDelete(question, warning, verb = "Delete") {
  return ask(question, (answer) => [
    el("p", "", warning),
    el(
      "div",
      "buttons",
      button("", () => answer(false), "Keep it"),
      button("danger", () => answer(true), verb),
    ),
  ]);
}
