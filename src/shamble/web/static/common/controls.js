/** The controls that forms are made of. */

import { icon } from "../art/icons.js";
import { button, el, iconButton } from "./dom.js";
import { ON_SITE } from "./transport.js";
import { worded } from "./words.js";

/** @import { Child } from "./dom.js" */
/** @import { GameListing } from "./protocol.js" */
/** @typedef {string | [value: string, label: string, group?: string]} Item A word is its own label. */

/** @type {(className: string, glyph: string, label: string, onclick: () => void) => HTMLButtonElement} */
export const action = (className, glyph, label, onclick) =>
  button(className, onclick, icon(glyph), label);

/**
 * For a button or link whose feature the static site lacks. There it is replaced by a disabled
 * button that says so.
 * @template {HTMLElement} Control
 * @param {Control} control
 * @returns {Control | HTMLButtonElement}
 */
export function installedOnly(control) {
  if (!ON_SITE) return control;
  control.querySelector("small")?.remove();
  control.classList.remove("primary");
  const properties = { className: `${control.className} installed-only`, disabled: true };
  const reason = el("small", "", "Needs the installed Shamble");
  return el("button", properties, ...control.childNodes, reason);
}

/** @type {(label: string, control: HTMLElement, hint?: string) => HTMLLabelElement} */
export function labelled(label, control, hint = "") {
  control.ariaLabel = label;
  return el("label", "field", el("span", "", label), control, hint && el("small", "", hint));
}

/** @type {(items: Item[], chosen?: string, onchange?: (value: string) => void) => HTMLSelectElement} */
export function menu(items, chosen, onchange) {
  const rows = items.map((item) => (typeof item === "string" ? [item, worded(item)] : item));
  const groups = [...new Set(rows.map(([, , group]) => group))].flatMap((label) => {
    /** @type {HTMLElement[]} */
    const options = rows
      .filter(([, , group]) => group === label)
      .map(([value, text]) => new Option(text, value, false, value === chosen));
    return label ? [el("optgroup", { label }, ...options)] : options;
  });
  const select = el("select", { onchange: () => onchange?.(select.value) }, ...groups);
  return select;
}

/** @type {(games: GameListing[], chosen?: string, onchange?: (game: string) => void) => HTMLSelectElement} */
export const gameMenu = (games, chosen, onchange) =>
  menu(
    games.map(({ id, title }) => [id, title]),
    chosen,
    onchange,
  );

/** @type {(label: string, value: Child, step: (by: 1 | -1) => void, can?: boolean[]) => HTMLElement} */
export function stepper(label, value, step, [down, up] = [true, true]) {
  const less = iconButton("minus", `Less: ${label}`, () => step(-1));
  const more = iconButton("plus", `More: ${label}`, () => step(1));
  [less.disabled, more.disabled] = [!down, !up];
  return el("div", "stepper", less, value, more);
}

/** Where a form says what went wrong. It takes no room while it is empty. */
export const problemLine = (text = "") => el("p", { className: "problem", role: "alert" }, text);

/** @type {(links: {href: string, glyph: string, name: string}[], current: string) => HTMLElement[]} */
export const tabs = (links, current) =>
  links.map(({ href, glyph, name }) =>
    el("a", { href, ariaCurrent: href === current ? "page" : null }, icon(glyph), name),
  );
