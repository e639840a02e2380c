/** Tables among the options, such as weapons, and new rows for them. Keys are `table.row.field`. */

import { ask } from "./dialogs.js";
import { el, fill, onSubmit } from "./dom.js";
import { field } from "./fields.js";
import { LONGEST_NAME } from "./limits.js";
import { plainName } from "./words.js";

/** @import { Changes } from "./fields.js" */
/** @import { Option } from "./protocol.js" */
/** @typedef {{key: string, noun: string}} Table */

/** @type {(key: string) => string} Such as "weapons.pistol", or "" for an option in no table. */
export const rowOf = (key) => key.match(/^([^.]+\.[^.]+)\./)?.[1] ?? "";

/** @type {(key: string) => boolean} Whether it is the key that says what a new row is like. */
export const isNewRow = (key) => key === `${rowOf(key)}.like`;

/** @type {(key: string) => boolean} Whether it is the key of a rule, status or written rule. */
export const isInvention = (key) => /^(when|statuses|written)\./.test(key);

/** @type {(row: string) => string} */
export const nameOf = (row) => row.split(".")[1];

/** @type {(options: Option[]) => Table[]} */
export function tablesOf(options) {
  const keys = options.filter(({ key }) => rowOf(key)).map(({ key }) => key.split(".")[0]);
  return [...new Set(keys)].map((key) => ({ key, noun: plainName(key).replace(/s$/, "") }));
}

/** @type {(options: Option[], row: string, model: string) => Option[]} */
export function optionsLike(options, row, model) {
  const from = `${row.split(".")[0]}.${model}`;
  return options
    .filter(({ key }) => rowOf(key) === from)
    .map((each) => ({ ...each, key: row + each.key.slice(from.length), source: "ruling" }));
}

/**
 * The same changes, in an order that no longer matters. The server reads them in turn, so a new
 * row starts from its model as changed so far; here it gets its own copy of those changes.
 * @type {(changes: Changes) => Changes}
 */
export function untangled(changes) {
  /** @type {Changes} */
  const result = {};
  for (const [key, value] of Object.entries(changes)) {
    result[key] = value;
    if (!isNewRow(key)) continue;
    const model = `${key.split(".")[0]}.${value}`;
    for (const [other, copied] of Object.entries(result)) {
      if (rowOf(other) === model) result[rowOf(key) + other.slice(model.length)] = copied;
    }
  }
  return result;
}

/** @type {(changes: Changes) => Changes} New rows first, so each starts from an unchanged model. */
export function newRowsFirst(changes) {
  const likes = Object.entries(changes).filter(([key]) => isNewRow(key));
  return { ...Object.fromEntries(likes), ...changes };
}

/**
 * Asks for a new row, such as a piece of armour: a name, which one it is like, and how it differs.
 * @param {Option[]} options
 * @param {Table} table
 * @param {Changes} [changes] Those made already, whose new rows' names are taken.
 * @returns {Promise<Changes | null>}
 */
export function askNewRow(options, table, changes = {}) {
  /** @param {string[]} keys */
  const namesIn = (keys) => [
    ...new Set(keys.filter((key) => key.startsWith(`${table.key}.`)).map(nameOf)),
  ];
  const models = namesIn(options.map(({ key }) => key));
  const taken = [...models, ...namesIn(Object.keys(changes))].map(plainName);
  return ask(`A new ${table.noun}`, (answer) => {
    const name = el("input", { maxLength: LONGEST_NAME, required: true, autofocus: true });
    const like = el("select", "", ...models.map((each) => new Option(each, each)));
    const fields = el("div", "options");
    /** @type {Changes} */
    let differences = {};
    const showModel = () => {
      differences = {};
      const model = options.filter(({ key }) => rowOf(key) === `${table.key}.${like.value}`);
      fill(fields, ...model.map((each) => field(each, differences, () => {}, true)));
    };
    showModel();
    like.addEventListener("input", showModel);
    name.addEventListener("input", () => name.setCustomValidity(faultIn(name.value, taken)));
    const form = el(
      "form",
      "stack",
      el("div", "new-row", el("label", "", "Name", name), el("label", "", "It is like", like)),
      fields,
      el("footer", "stack", el("button", "primary", `Add the ${table.noun}`)),
    );
    onSubmit(form, () => {
      const row = `${table.key}.${plainName(name.value)}`;
      const own = Object.entries(differences).map(([key, value]) => [
        row + key.slice(rowOf(key).length),
        value,
      ]);
      answer({ [`${row}.like`]: like.value, ...Object.fromEntries(own) });
    });
    return [form];
  });
}

/** @type {(name: string, taken: string[]) => string} */
function faultIn(name, taken) {
  if (!plainName(name)) return "It needs a name.";
  if (plainName(name).includes(".")) return "A name can't have a full stop in it.";
  return taken.includes(plainName(name)) ? "There is one of that name already." : "";
}
