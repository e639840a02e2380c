/** The pieces that the lab's two forms share. */

import { singly } from "../common/api.js";
import { action } from "../common/controls.js";
import { openDialog } from "../common/dialogs.js";
import { bareButton, button, el, fill } from "../common/dom.js";
import { spoken } from "../common/fields.js";
import { housePicker } from "../common/house.js";
import { fullLabel } from "../common/problems.js";
import { isInvention, isNewRow, nameOf, rowOf } from "../common/rows.js";
import { capital, worded } from "../common/words.js";
import { houseForm } from "../inventing/form.js";

/** @import { Child } from "../common/dom.js" */
/** @import { Changes } from "../common/fields.js" */
/** @import { Option as Rule } from "../common/protocol.js" */
/** @import { Subject } from "../inventing/subject.js" */

/** @type {(properties: Partial<HTMLInputElement>, oninput: (text: string) => void) => HTMLInputElement} */
export function box(properties, oninput) {
  const input = el("input", { autocomplete: "off", ...properties });
  input.addEventListener("input", () => oninput(input.value));
  return input;
}

/** @type {(title: string, ...children: Child[]) => HTMLElement} */
export const panel = (title, ...children) =>
  el("section", "panel", el("h3", "", title), ...children);

/**
 * The house rules that have been changed, and a button to change more.
 * @param {Subject & {options: Rule[], changes: Changes}} subject
 * @param {(changes: Changes) => void} onchange
 */
export function houseRules({ options, changes, ...subject }, onchange) {
  const list = el("ul", "changes");
  /** @param {string[]} keys */
  const remove = (keys) => {
    show(Object.fromEntries(Object.entries(changes).filter(([key]) => !keys.includes(key))));
    open.focus();
    onchange(changes);
  };
  const clear = action("", "trash", "Clear the changes", () => remove(Object.keys(changes)));
  /** @param {Changes} now */
  const show = (now) => {
    changes = now;
    /** @param {string} key A new row is one change, with all of its traits. */
    const headOf = (key) => (`${rowOf(key)}.like` in now ? `${rowOf(key)}.like` : key);
    const keys = Object.keys(now);
    const items = [...new Set(keys.map(headOf))].map((head) => {
      const [name, change] = described(head, now[head], options);
      const own = keys.filter((key) => headOf(key) === head);
      const remover = bareButton("close", `Remove: ${name}`, () => remove(own));
      return el("li", "", el("span", "", name, el("b", "", change)), remover);
    });
    fill(list, ...items);
    clear.hidden = items.length < 2;
  };
  const edit = async () => {
    const apart = el("small", "");
    /** @param {Changes} now */
    const noteApart = (now) => {
      const own = options.filter(({ key }) => key in now && subject.labOnly?.includes(key));
      const names = own.map(fullLabel).join("; ");
      apart.textContent = `Only for this run, and not saved with house rules: ${names}.`;
      apart.hidden = own.length === 0;
    };
    noteApart(changes);
    const form = await houseForm(subject, options, { changes, onchange: noteApart });
    const done = button("primary", () => form.valid() && dialog.close(), "Done");
    const picker = housePicker(subject.game, form, {
      scenario: subject.scenario,
      onchange: noteApart,
    });
    const footer = el("footer", "stack", apart, done);
    const dialog = openDialog("House rules", "house-rules", picker, form.element, footer);
    dialog.addEventListener("close", () => {
      show(form.changes());
      onchange(changes);
    });
  };
  const open = action("", "book", "Change house rules", singly(edit));
  show(changes);
  return el("div", "stack", list, open, clear);
}

/** @type {(key: string, value: Changes[string], options: Rule[]) => [name: string, change: string]} */
function described(key, value, options) {
  if (typeof value === "object") return [capital(value.name), "in force"];
  if (isNewRow(key)) return [capital(nameOf(key)), `new, like ${value}`];
  if (isInvention(key)) return [capital(nameOf(key)), value ? "in force" : "removed"];
  const option = options.find((each) => each.key === key);
  if (!option) return [worded(key), spoken(value)];
  return [fullLabel(option), `${spoken(option.default)} → ${spoken(value)}`];
}
