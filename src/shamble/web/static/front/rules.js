/** The dialog of difficulty and house rules that a game can be started from. */

import { icon } from "../art/icons.js";
import { openDialog } from "../common/dialogs.js";
import { difficultyPicker } from "../common/difficulty.js";
import { el, onSubmit } from "../common/dom.js";
import { housePicker, keepRows } from "../common/house.js";
import { houseForm } from "../inventing/form.js";

/** @import { Changes } from "../common/options.js" */
/** @import { Option, ScenarioDetails, ScenarioListing } from "../common/protocol.js" */

/**
 * @param {ScenarioListing} scenario For the party that is to play it.
 * @param {ScenarioDetails} details
 * @param {Changes} changes Those to start with.
 * @param {(changes: Changes) => Promise<void>} start
 * @returns {Promise<Changes>} Those in the form when it is closed.
 */
export async function editHouseRules({ id, game, title, players }, details, changes, start) {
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
  const difficulty = difficultyPicker((chosen) => {
    const { foes: _, ...others } = rules.changes();
    rules.set(chosen === null ? others : { ...others, foes: chosen });
  });
  /** @param {Changes} now */
  const onchange = (now) => {
    difficulty.unchoose();
    difficulty.measure({ scenario: id, players, rules: now });
  };
  const subject = { game, scenario: id, players };
  const rules = await houseForm(subject, [foes, ...details.options], { changes, onchange });
  const status = el("p", { role: "alert" });
  const form = el(
    "form",
    "",
    difficulty.element,
    housePicker(game, rules, { scenario: id, onchange }),
    rules.element,
    el("footer", "", status, el("button", "primary", icon("play"), "Play with these rules")),
  );
  onSubmit(form, () =>
    keepRows(game, rules.changes(), id)
      .then(() => start(rules.changes()))
      .catch((error) => status.replaceChildren(rules.explain(error.message))),
  );
  const dialog = openDialog(`House rules: ${title}`, "house-rules", form);
  onchange(rules.changes());
  await new Promise((closed) => dialog.addEventListener("close", closed));
  return rules.changes();
}
