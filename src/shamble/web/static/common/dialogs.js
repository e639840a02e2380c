/** Modal sheets. */

import { icon } from "../art/icons.js";
import { button, el, iconButton, onSubmit } from "./dom.js";

/** @import { Child } from "./dom.js" */

/** @type {(title: string, className: string, ...children: Child[]) => HTMLDialogElement} */
export function openDialog(title, className, ...children) {
  closeTwin(title, className);
  const close = iconButton("close", "Close", () => dialog.close());
  const body = el("div", "body", ...children);
  // With no control in it, keys could not scroll it in every browser.
  if (!body.querySelector("a, button, input, select, textarea, [tabindex]")) body.tabIndex = 0;
  const dialog = el(
    "dialog",
    { className, ariaLabel: title },
    el("header", "", el("h2", "", title), close),
    body,
  );
  dialog.addEventListener("close", () => dialog.remove());
  closeByBackdrop(dialog);
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * A button whose dialog waits for a slow server gets pressed again, and each press opens one.
 * @type {(title: string, className: string) => void}
 */
function closeTwin(title, className) {
  const top = [...document.getElementsByTagName("dialog")].findLast(({ open }) => open);
  if (top?.ariaLabel === title && top.className === className) top.close();
}

/**
 * A tap outside closes the dialog, unless that would lose something entered in it.
 * @param {HTMLDialogElement} dialog
 */
function closeByBackdrop(dialog) {
  let [pressed, filledIn] = [false, false];
  dialog.addEventListener("input", ({ target }) => {
    filledIn ||= !(target instanceof HTMLInputElement && target.type === "search");
  });
  // The tap that opened a dialog ends on its backdrop too, but didn't begin there.
  dialog.addEventListener("pointerdown", ({ target }) => {
    pressed = target === dialog;
  });
  // If the dialog closed any sooner, a finger's click would go through to the page.
  dialog.addEventListener("click", ({ target }) => {
    if (pressed && target === dialog && !filledIn) dialog.close();
  });
}

/**
 * Resolves with the dialog's answer, or null if it is dismissed.
 * @template T
 * @param {string} title
 * @param {(answer: (value: T | null) => void) => Child[]} build
 * @returns {Promise<T | null>}
 */
export function ask(title, build) {
  return new Promise((resolve) => {
    const children = build((value) => {
      resolve(value);
      dialog.close();
    });
    const dialog = openDialog(title, "", ...children);
    dialog.addEventListener("close", () => resolve(null));
  });
}

/**
 * @param {string} title
 * @param {string} label
 * @param {string} value
 * @param {number} longest
 * @param {(text: string) => Promise<string>} [objectionTo] While it gives one, the dialog stays open.
 * @returns {Promise<string | null>}
 */
export function askText(title, label, value, longest, objectionTo) {
  return ask(title, (answer) => {
    const input = el("input", { value, maxLength: longest, required: true, autofocus: true });
    input.addEventListener("focus", () => input.select(), { once: true });
    const problem = el("p", { className: "problem", role: "alert" });
    input.addEventListener("input", () => problem.replaceChildren());
    const form = el(
      "form",
      "stack",
      el("label", "stack", label, input),
      problem,
      el("button", "primary", "Save"),
    );
    onSubmit(form, async () => {
      const text = input.value;
      const objection = await objectionTo?.(text);
      if (!objection) return answer(text);
      problem.textContent = objection;
      input.focus();
    });
    return [form];
  });
}

/**
 * @param {string} title
 * @param {{value: string, label: string, hint: string}[]} choices
 * @param {string} [present] The value that holds now, which is marked.
 * @returns {Promise<string | null>}
 */
export function askChoice(title, choices, present) {
  return ask(title, (answer) => [
    el(
      "div",
      "choices",
      ...choices.map(({ value, label, hint }) =>
        choice(value === present ? "check" : "", label, hint, () => answer(value)),
      ),
    ),
  ]);
}

/** @type {(symbol: string, label: string, hint: string) => Child[]} */
const choiceParts = (symbol, label, hint) => [
  symbol && icon(symbol),
  el("b", "", label),
  hint && el("small", "", hint),
];

/** @type {(symbol: string, label: string, hint: string, onclick: () => void) => HTMLElement} */
export function choice(symbol, label, hint, onclick) {
  return button("choice", onclick, ...choiceParts(symbol, label, hint));
}

/** @type {(href: string, symbol: string, label: string, hint?: string) => HTMLElement} In a new tab. */
export function linkChoice(href, symbol, label, hint = "") {
  const properties = { className: "button choice", href, target: "_blank" };
  return el("a", properties, ...choiceParts(symbol, label, hint));
}
