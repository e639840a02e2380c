/** Controls for the editor's panel and the ways to begin. */

import { problemLine } from "../common/controls.js";
import { el, onSubmit } from "../common/dom.js";

/** @param {HTMLElement} field It takes a whole row of the panel. */
export function wide(field) {
  field.classList.add("wide");
  return field;
}

/** @type {(value: number | undefined, least: number, most: number, step?: number | "any") => HTMLInputElement} */
export function numberBox(value, least, most, step = 1) {
  const bounds = { min: `${least}`, max: `${most}`, step: `${step}` };
  return el("input", { type: "number", value: `${value ?? ""}`, ...bounds });
}

/** @param {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} control Empty if it is valid. */
export function problemWith(control) {
  if (control.validity.valid) return "";
  if (!(control instanceof HTMLInputElement) || control.type !== "number") {
    return `${control.ariaLabel} can't be empty.`;
  }
  const number = control.step === "any" ? "a number" : "a whole number";
  return `${control.ariaLabel} must be ${number} from ${control.min} to ${control.max}.`;
}

/** @type {(within: Element) => string} The problem with the first control that has one. */
export function problemIn(within) {
  const control = within.querySelector("input:invalid, textarea:invalid");
  return control ? problemWith(/** @type {HTMLInputElement} */ (control)) : "";
}

/**
 * A form that is busy until its work is done, and says under its fields what went wrong.
 * @param {(verb: string) => Promise<unknown>} work It is given the value of the button pressed.
 * @param {HTMLElement[]} fields
 * @param {HTMLButtonElement[]} buttons
 */
export function workingForm(work, fields, ...buttons) {
  const problem = problemLine();
  const form = el("form", "stack", ...fields, problem, el("div", "buttons", ...buttons));
  onSubmit(form, async (event) => {
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    problem.textContent = "";
    await work(event.submitter?.getAttribute("value") ?? "").catch((error) => {
      problem.textContent = error.message;
    });
    form.ariaBusy = null;
  });
  return { form, problem };
}
