/** The form for a weapon or a foe: which one it is like, and how it differs. */

import { labelled, menu, stepper } from "../common/controls.js";
import { el, fill } from "../common/dom.js";
import { field } from "../common/fields.js";
import { rowOf } from "../common/rows.js";

/** @import { Option } from "../common/protocol.js" */
/** @import { Body, Editor } from "./editor.js" */
/** @import { Inventions } from "./protocol.js" */

/**
 * A row's option as a form should show it. There is none for a trait that the game lacks.
 * @type {(option: Option, inventions: Inventions, moreStatuses?: string[]) => Option[]}
 */
export function fitted(option, { lacking, statuses, inventable }, moreStatuses = []) {
  const [table, , trait] = option.key.split(".");
  if (lacking.includes(`${table}.${trait}`)) return [];
  const isWeapon = inventable.some((each) => each.table === table && each.noun === "weapon");
  if (!isWeapon || trait !== "status") return [option];
  return [{ ...option, choices: ["", ...statuses, ...moreStatuses] }];
}

/**
 * @param {Editor} editor
 * @param {Option[]} options Those of the rows that it can be like, or its own if it is being edited.
 * @param {Inventions} inventions
 * @returns {Body}
 */
export function rowBody(editor, options, inventions) {
  const { proposal } = editor.work;
  if (proposal.kind !== "row") throw new Error("Only a row has traits.");
  const fields = el("div", "options traits");
  /** @param {Option} option */
  const traitField = (option) => {
    proposal.traits ??= {};
    const trait = { ...option, key: option.key.slice(rowOf(option.key).length + 1) };
    return withSteps(field(trait, proposal.traits, () => editor.judgeSoon(), true));
  };
  const showTraits = () => {
    const row = proposal.replacing || `${proposal.table}.${proposal.like}`;
    const own = options.filter(({ key }) => rowOf(key) === row);
    const shown = own.flatMap((each) => fitted(each, inventions, inventions.ready_statuses));
    fill(fields, ...shown.map(traitField));
  };
  showTraits();
  if (proposal.replacing) return { element: fields };
  const like = menu(rowNames(options, proposal.table), proposal.like, (chosen) => {
    proposal.like = chosen;
    showTraits();
    editor.judge();
  });
  return { element: el("div", "stack", labelled("It is like", like), fields) };
}

/** @type {(options: Option[], table: string) => string[]} */
function rowNames(options, table) {
  const own = options.filter(({ key }) => key.startsWith(`${table}.`));
  return [...new Set(own.map(({ key }) => key.split(".")[1]))];
}

/** @param {HTMLElement} row If it holds a number, that is given buttons, so that taps suffice. */
function withSteps(row) {
  const input = row.querySelector("input[type=number]");
  if (!(input instanceof HTMLInputElement)) return row;
  const step = (/** @type {number} */ by) => {
    const [least, most] = [Number(input.min || -Infinity), Number(input.max || Infinity)];
    input.valueAsNumber = Math.min(most, Math.max(least, (input.valueAsNumber || 0) + by));
    input.dispatchEvent(new Event("input", { bubbles: true }));
  };
  row.append(stepper(input.ariaLabel ?? "", input, step));
  return row;
}
