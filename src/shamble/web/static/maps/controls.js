/** Labelled controls, for the editor's panel and the ways to begin. */

import { el } from "../common/dom.js";

/** @type {(word: string) => string} A key or a kind, as a label. */
export const titled = (word) => word.charAt(0).toUpperCase() + word.slice(1).replaceAll("_", " ");

/** @type {(label: string, control: HTMLElement) => HTMLLabelElement} */
export function labelled(label, control) {
  control.ariaLabel = label;
  return el("label", "field", el("span", "", label), control);
}

/** @type {(choices: string[] | Record<string, string>, value?: string) => HTMLSelectElement} */
export function menu(choices, value) {
  const pairs = Array.isArray(choices)
    ? choices.map((each) => [each, titled(each)])
    : Object.entries(choices);
  const options = pairs.map(([each, label]) => new Option(label, each, false, each === value));
  return el("select", "", ...options);
}

/** @type {(value: number | undefined, least: number, most: number, step?: number | "any") => HTMLInputElement} */
export function numberBox(value, least, most, step = 1) {
  const bounds = { min: `${least}`, max: `${most}`, step: `${step}` };
  return el("input", { type: "number", value: `${value ?? ""}`, ...bounds });
}

/** @type {(games: import("./types.js").Game[], value?: string) => HTMLSelectElement} */
export const gameMenu = (games, value) =>
  menu(Object.fromEntries(games.map(({ id, title }) => [id, title])), value);

/**
 * A form that is busy until its work is done, and says under its fields what went wrong.
 * @param {(verb: string) => Promise<unknown>} work It is given the value of the button pressed.
 * @param {HTMLElement[]} fields
 * @param {HTMLButtonElement[]} buttons
 */
export function workingForm(work, fields, ...buttons) {
  const problem = el("p", { className: "problem", role: "alert" });
  const form = el("form", "stack", ...fields, problem, el("div", "buttons", ...buttons));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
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
