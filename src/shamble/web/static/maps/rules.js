/** A draft's own house rules. Its file nests them, and the form takes dotted keys. */

import { call } from "../common/api.js";
import { openDialog } from "../common/dialogs.js";
import { button, el } from "../common/dom.js";
import { housePicker } from "../common/house.js";
import { isInvention } from "../common/rows.js";
import { houseForm } from "../inventing/form.js";

/** @import { Changes } from "../common/fields.js" */
/** @import { DraftHistory } from "./draft-history.js" */

/** @param {DraftHistory} draftHistory */
export async function editDraftRules(draftHistory) {
  const { rules = {}, ...bare } = draftHistory.draft;
  const { game } = bare;
  const options = await call("GET", `/lab/odds/${game}/rules`);
  const form = await houseForm({ game, played: bare }, options, { changes: dotted(rules) });
  const atFirst = JSON.stringify(form.changes());
  const done = button("primary", () => form.valid() && dialog.close(), "Done");
  const parts = [housePicker(game, form), form.element, el("footer", "", done)];
  const dialog = openDialog("This scenario's house rules", "house-rules", ...parts);
  dialog.addEventListener("close", () => {
    if (JSON.stringify(form.changes()) === atFirst) return;
    // A saved set may also have settings, such as the number of foes, which the map decides here.
    const tops = new Set(options.map((/** @type {{key: string}} */ { key }) => key.split(".")[0]));
    const own = Object.entries(form.changes()).filter(
      ([key]) => isInvention(key) || tops.has(key.split(".")[0]),
    );
    draftHistory.replace(own.length ? { ...bare, rules: nested(own) } : bare);
  });
}

/** @type {(tables: Record<string, any>, prefix?: string) => Changes} */
function dotted(tables, prefix = "") {
  const parts = Object.entries(tables).map(([name, value]) => {
    const isWhole = typeof value !== "object" || Array.isArray(value) || isInvention(prefix + name);
    return isWhole ? { [prefix + name]: value } : dotted(value, `${prefix}${name}.`);
  });
  return Object.assign({}, ...parts);
}

/** @param {[string, Changes[string]][]} changes */
function nested(changes) {
  /** @type {Record<string, any>} */
  const tables = Object.create(null);
  for (const [key, value] of changes) {
    const path = key.split(".");
    let table = tables;
    for (const name of path.slice(0, -1)) table = table[name] ??= Object.create(null);
    table[path[path.length - 1]] = value;
  }
  return structuredClone(tables);
}
