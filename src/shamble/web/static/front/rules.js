/** The form of house rules, made from whatever options the game has. */

import { icon } from "../art/icons.js";
import { openDialog } from "../common/dialogs.js";
import { el } from "../common/dom.js";
import { optionsForm } from "../common/options.js";

/** @import { Changes } from "../common/options.js" */
/** @import { Details, Option } from "../common/protocol.js" */

/**
 * @param {string} title
 * @param {Details} details
 * @param {number} players
 * @param {(changes: Changes) => Promise<void>} start
 */
export function editHouseRules(title, details, players, start) {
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
  const rules = optionsForm([foes, ...details.options]);
  const status = el("p", { role: "alert" });
  const form = el(
    "form",
    "",
    rules.element,
    el("footer", "", status, el("button", "primary", icon("play"), "Play with these rules")),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    start(rules.changes()).catch((error) => status.replaceChildren(error.message));
  });
  openDialog(`House rules: ${title}`, "house-rules", form);
}
