/** One option as a labelled control. */

import { bareButton, el, fill } from "./dom.js";

/** @import { Option } from "./protocol.js" */
/** @typedef {boolean | number | string} Value A list is text with commas, as `--rule` takes it. */
/** @typedef {{name: string}} Entry A whole invention, such as a rule. */
/** @typedef {Record<string, Value | Entry>} Changes By dotted key. */

const LONGEST_BESIDE_A_LABEL = 13;
const A_SENTENCE = 100;
const SOURCES = { author: "Author's rule", ruling: "Our ruling" };

/**
 * @param {Option} option
 * @param {Changes} changes Kept up to date: it has the option's key only while that is changed.
 * @param {(value: Value) => void} onchange
 * @param {boolean} plain Without whose rule it is and what it was.
 * @param {Option["default"]} usual What it is marked against, if a change is already in force.
 */
export function field(option, changes, onchange, plain, usual = option.default) {
  const input = Object.assign(control(option), { name: option.key, ariaLabel: option.label });
  const was = el("span", "was", `was ${spoken(usual)}`);
  const about = el("small", "", el("span", option.source, SOURCES[option.source]), was);
  const label = el("span", "", option.label, !plain && about);
  const putBack = bareButton("undo", `Put back ${option.label}`, () => {
    show(input, usual);
    note();
  });
  const row = el(
    "div",
    { className: "option", title: plain ? "" : option.key },
    el("label", "", label, input),
    !plain && putBack,
  );
  const mark = () => markChange(row, usual);
  const note = () => {
    if (mark() || differs(row, option.default)) changes[option.key] = read(input);
    else delete changes[option.key];
    onchange(read(input));
  };
  input.addEventListener("input", note);
  show(input, `${changes[option.key] ?? option.default}`);
  mark();
  return row;
}

/**
 * Gives a field new limits and a new value, without making it again under someone's finger.
 * @param {HTMLElement} row
 * @param {Option} option Its default is the value that counts as no change.
 * @param {Option["default"] | undefined} value With none, what has been typed stays.
 */
export function revise(row, option, value) {
  const input = inputIn(row);
  if (input instanceof HTMLSelectElement) {
    const [listed, chosen] = [[...input.options].map((each) => each.value), input.value];
    if (JSON.stringify(listed) !== JSON.stringify(option.choices)) {
      fill(input, ...choicesOf(option));
      input.value = chosen;
    }
  } else if (input.type === "number") Object.assign(input, boundsOf(option));
  if (value !== undefined && `${value}` !== `${read(input)}`) show(input, value);
  markChange(row, option.default);
}

/** @param {HTMLElement} row */
const inputIn = (row) =>
  /** @type {HTMLInputElement | HTMLSelectElement} */ (row.querySelector("input, select"));

/** @type {(row: HTMLElement, value: Option["default"]) => boolean} */
const differs = (row, value) => `${read(inputIn(row))}` !== `${value}`;

/** @type {(row: HTMLElement, usual: Option["default"]) => boolean} */
const markChange = (row, usual) => row.classList.toggle("changed", differs(row, usual));

/** @param {Option} option */
const choicesOf = ({ choices = [] }) => choices.map((each) => new Option(each || "none", each));

/** @param {Option} option */
const boundsOf = ({ least, most }) => ({ min: `${least ?? ""}`, max: `${most ?? ""}` });

/** @type {(value: Option["default"]) => string} */
export function spoken(value) {
  if (typeof value === "boolean") return value ? "on" : "off";
  return `${value}` || "empty";
}

/** @param {Option} option */
function control(option) {
  const { default: value, choices } = option;
  if (typeof value === "boolean") return el("input", { type: "checkbox" });
  if (choices?.length) return el("select", "", ...choicesOf(option));
  if (typeof value !== "number") {
    const isLong = `${value}`.length > LONGEST_BESIDE_A_LABEL || (option.most ?? 0) >= A_SENTENCE;
    return el("input", { className: isLong ? "long" : "", autocomplete: "off" });
  }
  return el("input", { type: "number", required: true, step: "any", ...boundsOf(option) });
}

/** @type {(input: HTMLInputElement | HTMLSelectElement, value: Option["default"]) => void} */
function show(input, value) {
  if (input instanceof HTMLInputElement && input.type === "checkbox") {
    input.checked = `${value}` === "true";
  } else input.value = `${value}`;
}

/** @type {(input: HTMLInputElement | HTMLSelectElement) => Value} */
function read(input) {
  if (input instanceof HTMLSelectElement) return input.value;
  if (input.type === "checkbox") return input.checked;
  return input.type === "number" && input.value ? input.valueAsNumber : input.value;
}
