/** One option as a labelled control. */

import { el, iconButton } from "./dom.js";

/** @import { Option } from "./protocol.js" */
/** @typedef {boolean | number | string} Value A list is text with commas, as `--rule` takes it. */
/** @typedef {Record<string, Value>} Changes By dotted key. */

const LONGEST_BESIDE_A_LABEL = 13;
const SOURCES = { author: "Author's rule", ruling: "Our ruling" };

/**
 * @param {Option} option
 * @param {Changes} changes Kept up to date: it has the option's key only while that is changed.
 * @param {() => void} onchange
 * @param {boolean} plain Without whose rule it is and what it was.
 */
export function field(option, changes, onchange, plain) {
  const input = Object.assign(control(option), { name: option.key, ariaLabel: option.label });
  const was = el("span", "was", `was ${spoken(option.default)}`);
  const about = el("small", "", el("span", option.source, SOURCES[option.source]), was);
  const label = el("span", "", option.label, !plain && about);
  const putBack = iconButton("undo", `Put back ${option.label}`, () => {
    show(input, option.default);
    note();
  });
  const row = el(
    "div",
    { className: "option", title: plain ? "" : option.key },
    el("label", "", label, input),
    !plain && putBack,
  );
  const mark = () => row.classList.toggle("changed", `${read(input)}` !== `${option.default}`);
  const note = () => {
    if (mark()) changes[option.key] = read(input);
    else delete changes[option.key];
    onchange();
  };
  input.addEventListener("input", note);
  show(input, changes[option.key] ?? option.default);
  mark();
  return row;
}

/** @type {(value: Option["default"]) => string} */
function spoken(value) {
  if (typeof value === "boolean") return value ? "on" : "off";
  return `${value}` || "empty";
}

/** @param {Option} option */
function control({ default: value, choices, least, most }) {
  if (typeof value === "boolean") return el("input", { type: "checkbox" });
  if (choices?.length) return el("select", "", ...choices.map((each) => new Option(each, each)));
  if (typeof value !== "number") {
    const className = `${value}`.length > LONGEST_BESIDE_A_LABEL ? "long" : "";
    return el("input", { className, autocomplete: "off" });
  }
  const bounds = { step: "any", min: `${least ?? ""}`, max: `${most ?? ""}` };
  return el("input", { type: "number", required: true, ...bounds });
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
