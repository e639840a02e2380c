/** The pieces that the lab's two forms share. */

import { icon } from "../art/icons.js";
import { singly } from "../common/api.js";
import { openDialog } from "../common/dialogs.js";
import { button, el, fill } from "../common/dom.js";
import { housePicker } from "../common/house.js";
import { isInvention, isNewRow, rowOf } from "../common/rows.js";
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

/** @type {(option: Rule) => string} Its label and, for a number in a table, whose it is. */
export function nameOf({ key, label }) {
  const [, row, field] = key.split(".");
  return field ? `${worded(row)}: ${label}` : label;
}

/**
 * The house rules that have been changed, and a button to change more.
 * @param {Subject & {options: Rule[], changes: Changes}} subject
 * @param {(changes: Changes) => void} onchange
 */
export function houseRules({ options, changes, ...subject }, onchange) {
  const list = el("ul", "changes");
  const clear = button(
    "",
    () => {
      show({});
      onchange(changes);
      open.focus();
    },
    icon("trash"),
    "Clear the changes",
  );
  /** @param {Changes} now */
  const show = (now) => {
    changes = now;
    const isTraitOfNewRow = (/** @type {string} */ key) =>
      !isNewRow(key) && `${rowOf(key)}.like` in now;
    const listed = Object.entries(now).filter(([key]) => !isTraitOfNewRow(key));
    const items = listed.map(([key, value]) => {
      if (isNewRow(key))
        return el("li", "", capital(key.split(".")[1]), el("b", "", `new, like ${value}`));
      if (isInvention(key)) {
        const name = typeof value === "object" ? value.name : key.split(".")[1];
        return el("li", "", capital(name), el("b", "", value ? "in force" : "removed"));
      }
      const option = options.find((each) => each.key === key);
      const was = option ? `${option.default} → ` : "";
      return el("li", "", option ? nameOf(option) : key, el("b", "", `${was}${value}`));
    });
    fill(list, ...items);
    clear.hidden = items.length === 0;
  };
  const edit = async () => {
    const apart = el("small", "");
    /** @param {Changes} now */
    const noteApart = (now) => {
      const own = options.filter(({ key }) => key in now && subject.labOnly?.includes(key));
      const names = own.map(nameOf).join("; ");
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
  const open = button("", singly(edit), icon("book"), "Change house rules");
  show(changes);
  return el("div", "stack", list, open, clear);
}
