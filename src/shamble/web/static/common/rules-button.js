/** A button in a form that starts something. It opens a sheet of rules, and says if any are changed. */

import { houseForm } from "../inventing/form.js";
import { singly } from "./api.js";
import { openDialog } from "./dialogs.js";
import { button, el, fill } from "./dom.js";
import { housePicker } from "./house.js";

/** @import { Changes } from "./fields.js" */
/** @import { Option } from "./protocol.js" */

/**
 * @template {string} Key
 * @param {string} title
 * @param {Record<Key, Changes>} setup It takes the changes, under `key`, when the sheet closes.
 * @param {Key} key
 * @param {() => Promise<{changes(): Changes, parts: HTMLElement[]}>} build
 */
export function rulesButton(title, setup, key, build) {
  const label = () =>
    fill(control, title, Object.keys(setup[key]).length > 0 && el("small", "", "changed"));
  const open = singly(async () => {
    const { changes, parts } = await build();
    const footer = el("footer", "", el("button", "primary", "Use these rules"));
    const form = el("form", { method: "dialog" }, ...parts, footer);
    openDialog(title, "house-rules", form).addEventListener("close", () => {
      setup[key] = changes();
      label();
    });
  });
  const control = button("", open);
  label();
  return control;
}

/** @type {(game: string, options: Option[], setup: {house_rules: Changes}) => HTMLElement} */
export const houseRulesButton = (game, options, setup) =>
  rulesButton("House rules", setup, "house_rules", async () => {
    const form = await houseForm({ game }, options, { changes: setup.house_rules });
    return { changes: () => form.changes(), parts: [housePicker(game, form), form.element] };
  });
