/** Changing the rules, or the map, in the middle of a game. */

import { call, fetchScenarios, pathOf } from "../../common/api.js";
import { askChoice, openDialog } from "../../common/dialogs.js";
import { el, toast } from "../../common/dom.js";
import { housePicker } from "../../common/house.js";
import { askNewRow, optionsForm, tablesOf } from "../../common/options.js";
import { TABLE } from "../address.js";

/** @import { Option } from "../../common/protocol.js" */
/** @import { Table } from "../../common/rows.js" */
/** @import { Game } from "../game.js" */

/** @type {() => Promise<Option[]>} */
export const rulesNow = () => call("GET", `${TABLE}/rules`);

export const tablesIn = async () => tablesOf(await rulesNow());

/** @param {Game} game */
export async function editRules(game) {
  const { welcome, participants } = game;
  // Earlier changes are included, so that a set saved from here has all of the table's rules.
  const made = welcome.house_rules.map(({ key, default: value }) => [
    key,
    Array.isArray(value) ? `${value}` : value,
  ]);
  const rules = optionsForm(await rulesNow(), { changes: Object.fromEntries(made) });
  const status = el("p", { role: "alert" });
  const form = el(
    "form",
    "",
    participants.isHost && housePicker(welcome.game_id, rules, { models: welcome.models }),
    rules.element,
    el("footer", "", status, el("button", "primary", "Play on with these rules")),
  );
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    status.textContent = await game.attempt({ kind: "amend", rules: rules.changes() });
    if (!status.textContent) dialog.close();
  });
  const dialog = openDialog("House rules", "house-rules", form);
}

/** @type {(game: Game, table: Table) => Promise<void>} */
export async function addRow(game, table) {
  const rules = await askNewRow(await rulesNow(), table);
  if (!rules) return;
  const refusal = await game.attempt({ kind: "amend", rules });
  toast(refusal || `The ${table.noun} is in this game, and kept for later ones.`);
}

/** @type {(game: Game, title: string) => Promise<string | null>} The id of one for the same game. */
export async function askScenario({ welcome }, title) {
  const { scenarios } = await fetchScenarios();
  const own = scenarios.filter(({ game }) => game === welcome.game_id);
  return askChoice(
    title,
    own.map((each) => ({ value: each.id, label: each.title, hint: each.goal })),
  );
}

/** @param {Game} game */
export async function changeMap(game) {
  const id = await askScenario(game, "Use the map of…");
  if (!id) return;
  const { map } = await call("GET", `/maps/drafts/${pathOf(id)}`);
  game.command({ kind: "remap", map });
}
