/** The pieces that the lab's two forms share. */

import { icon } from "../art/icons.js";
import { openDialog } from "../common/dialogs.js";
import { button, el, fill } from "../common/dom.js";
import { housePicker } from "../common/house.js";
import { optionsForm } from "../common/options.js";
import { capital } from "../common/words.js";

/** @import { Child } from "../common/dom.js" */
/** @import { Changes } from "../common/fields.js" */
/** @import { Option as Rule } from "../common/protocol.js" */

/** @type {(label: string, control: HTMLElement, hint?: string) => HTMLElement} */
export function labelled(label, control, hint = "") {
  control.ariaLabel = label;
  return el("label", "field", el("span", "", label), control, hint && el("small", "", hint));
}

/**
 * @param {[value: string, label: string, group?: string][]} choices
 * @param {string} value
 * @param {(value: string) => void} onchange
 */
export function menu(choices, value, onchange) {
  const groups = [...new Set(choices.map(([, , group]) => group))].flatMap((label) => {
    const members = choices.filter(([, , group]) => group === label);
    /** @type {HTMLElement[]} */
    const options = members.map(([each, text]) => new Option(text, each));
    return label ? [el("optgroup", { label }, ...options)] : options;
  });
  const select = el("select", { onchange: () => onchange(select.value) }, ...groups);
  select.value = value;
  return select;
}

/** @type {(properties: Partial<HTMLInputElement>, oninput: (text: string) => void) => HTMLInputElement} */
export function box(properties, oninput) {
  const input = el("input", { autocomplete: "off", ...properties });
  input.addEventListener("input", () => oninput(input.value));
  return input;
}

/** @type {(title: string, ...children: Child[]) => HTMLElement} */
export const sheet = (title, ...children) =>
  el("section", "sheet", el("h3", "", title), ...children);

/** @type {(text: string) => string} */
export const worded = (text) => capital(text).replaceAll("_", " ");

/** @type {(option: Rule) => string} Its label and, for a number in a table, whose it is. */
export function nameOf({ key, label }) {
  const [, row, field] = key.split(".");
  return field ? `${worded(row)}: ${label}` : label;
}

/**
 * The house rules that have been changed, and a button to change more.
 * @param {{game: string, scenario?: string, options: Rule[], changes: Changes}} subject
 * @param {(changes: Changes) => void} onchange
 */
export function houseRules({ game, scenario, options, changes }, onchange) {
  const list = el("ul", "changes");
  /** @param {Changes} now */
  const show = (now) => {
    changes = now;
    const items = Object.entries(now).map(([key, value]) => {
      const option = options.find((each) => each.key === key);
      const was = option ? `${option.default} → ` : "";
      return el("li", "", option ? nameOf(option) : key, el("b", "", `${was}${value}`));
    });
    fill(list, ...items);
  };
  const edit = () => {
    const form = optionsForm(options, { changes });
    const done = button("primary", () => form.valid() && dialog.close(), "Done");
    const picker = housePicker(game, form, { scenario });
    const footer = el("footer", "buttons", done);
    const dialog = openDialog("House rules", "", picker, form.element, footer);
    dialog.addEventListener("close", () => {
      show(form.changes());
      onchange(changes);
    });
  };
  show(changes);
  return el("div", "stack", list, button("", edit, icon("book"), "Change house rules"));
}
