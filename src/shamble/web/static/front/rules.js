/** The form of house rules, made from whatever options the game has. */

import { icon } from "../art/icons.js";
import { openDialog } from "../common/dialogs.js";
import { el } from "../common/dom.js";

/** @import { Details, Option } from "../common/protocol.js" */
/** @typedef {Record<string, string>} Changes Each as it was typed: the server reads them. */

const SOURCES = { author: "Author's rule", ruling: "Our ruling" };

/**
 * @param {string} title
 * @param {Details} details
 * @param {number} players
 * @param {(changes: Changes) => Promise<void>} start
 */
export function editHouseRules(title, details, players, start) {
  /** @type {Changes} */
  const changes = {};
  /** @type {Option} */
  const foes = {
    key: "foes",
    label: "Foes at the start (waves grow with them)",
    default: details.foes[players - 1],
    least: 0,
    most: details.most_foes,
    source: "ruling",
    group: "",
  };
  const status = el("p", { role: "alert" });
  const form = el(
    "form",
    "",
    el(
      "div",
      "options",
      field(foes, changes),
      ...folders(
        details.options,
        (option) => option.group,
        (options) => group(options, changes),
      ),
    ),
    el("footer", "", status, el("button", "primary", icon("play"), "Play with these rules")),
  );
  // A browser can't point at a bad value inside a closed folder.
  form.addEventListener("invalid", unfold, true);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    start(changes).catch((error) => status.replaceChildren(error.message));
  });
  openDialog(`House rules: ${title}`, "house-rules", form);
}

/** @type {(options: Option[], changes: Changes) => HTMLElement[]} */
function group(options, changes) {
  /** @param {Option[]} some */
  const fields = (some) => some.map((option) => field(option, changes));
  const isTable = options[0].key.includes(".");
  return isTable ? folders(options, (option) => option.key.split(".")[1], fields) : fields(options);
}

/**
 * @param {Option[]} options
 * @param {(option: Option) => string} nameOf
 * @param {(options: Option[]) => HTMLElement[]} contents
 */
function folders(options, nameOf, contents) {
  return [...new Set(options.map(nameOf))].map((name) =>
    el(
      "details",
      "",
      el("summary", "", name),
      ...contents(options.filter((each) => nameOf(each) === name)),
    ),
  );
}

/** @type {(option: Option, changes: Changes) => HTMLElement} */
function field(option, changes) {
  const input = control(option);
  const about = el("small", "", `${SOURCES[option.source]} · ${option.key}`);
  const row = el("label", "option", el("span", "", option.label, about), input);
  input.name = option.key;
  input.addEventListener("input", () => {
    const typed =
      "checked" in input && input.type === "checkbox" ? `${input.checked}` : input.value;
    const changed = row.classList.toggle("changed", typed !== `${option.default}`);
    if (changed) changes[option.key] = typed;
    else delete changes[option.key];
  });
  return row;
}

/** @param {Option} option */
function control({ default: value, choices, least, most }) {
  if (typeof value === "boolean") return el("input", { type: "checkbox", checked: value });
  if (typeof value === "number") {
    const bounds = { step: "any", min: `${least ?? ""}`, max: `${most ?? ""}` };
    return el("input", { type: "number", value: `${value}`, required: true, ...bounds });
  }
  if (!choices) return el("input", { value: `${value}` });
  return el(
    "select",
    "",
    ...choices.map((each) => el("option", { selected: each === value }, each)),
  );
}

/** @param {Event} event */
function unfold(event) {
  for (const node of event.composedPath()) if (node instanceof HTMLDetailsElement) node.open = true;
}
