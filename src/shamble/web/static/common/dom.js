/** Building the page. Strings always become text, never markup. */

import "./double-tap.js";
import "./lasting-press.js";
import { icon } from "../art/icons.js";

/** @typedef {Node | string | null | undefined | false} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]> | string} properties Or just its classes.
 * @param {Child[]} children
 */
export function el(tag, properties, ...children) {
  const element = document.createElement(tag);
  if (typeof properties !== "string") Object.assign(element, properties);
  else if (properties) element.className = properties;
  fill(element, ...children);
  return element;
}

/** @type {(parent: Element, ...children: Child[]) => void} */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/** @type {(id: string) => HTMLElement} */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}`);
  return element;
}

/** @type {(className: string, onclick: () => void, ...children: Child[]) => HTMLButtonElement} */
export function button(className, onclick, ...children) {
  return el("button", { type: "button", className, onclick }, ...children);
}

/** @type {(name: string, label: string, onclick: () => void) => HTMLButtonElement} */
export function iconButton(name, label, onclick) {
  return Object.assign(button("round", onclick, icon(name)), { ariaLabel: label, title: label });
}

/** @type {typeof iconButton} One with no disc, for beside the thing that it acts on. */
export function bareButton(name, label, onclick) {
  return Object.assign(iconButton(name, label, onclick), { className: "round bare" });
}

/**
 * Marks a control as one to press again and again, so that a double tap on it counts twice.
 * @type {<Control extends HTMLElement>(control: Control) => Control}
 */
export function repeating(control) {
  control.dataset.repeats = "";
  return control;
}

/** @type {(form: HTMLFormElement, handle: (event: SubmitEvent) => unknown) => void} The page stays. */
export function onSubmit(form, handle) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    handle(event);
  });
}

/** @param {string} name That of a file in `styles/`, for a module that any page may use. */
export function addStyles(name) {
  document.head.append(el("link", { rel: "stylesheet", href: `/static/styles/${name}` }));
}

/** @type {HTMLElement | undefined} */
let toastElement;
let toastTimer = 0;

/** @type {(text: string) => void} */
export function toast(text) {
  toastElement ??= byId("toast");
  const element = toastElement;
  element.textContent = text;
  raise(element);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => element.replaceChildren(), 2500 + 40 * text.length);
}

/** @param {HTMLElement} element Only what is in the top layer shows over a dialog. */
function raise(element) {
  if (element.togglePopover) {
    element.popover = "manual";
    element.togglePopover(false);
    element.togglePopover(true);
    return;
  }
  // Safari 16 has no popovers, so there it borrows the uppermost dialog's place in that layer.
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  (dialog ?? document.body).append(element);
  dialog?.addEventListener("close", () => raise(element), { once: true });
}

// An uncaught failure, such as a call to a server that has stopped, is shown to the user.
addEventListener("unhandledrejection", (event) => toast(event.reason.message));
