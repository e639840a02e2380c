/** A scenario on the front page: the size of the party, and the way in. */

import { startGame } from "../common/api.js";
import { action } from "../common/controls.js";
import { button, el, iconButton } from "../common/dom.js";
import { detailsOf, scenarioCard } from "../common/scenario.js";
import { editHouseRules } from "./rules.js";

/** @import { ScenarioListing } from "../common/protocol.js" */
/** @import { CustomRows } from "./custom-rows.js" */

const MOST_PLAYERS = 6;

/** @type {(scenario: ScenarioListing, customRows: CustomRows) => HTMLElement} */
export function playableCard(scenario, customRows) {
  let { players } = scenario;
  const start = (rules = {}) => startGame("/tables", { scenario: scenario.id, players, rules });
  const size = el("output", "");
  /** @param {number} change */
  const resize = (change) => {
    players += change;
    size.value = players === 1 ? "Alone" : `Party of ${players}`;
    fewer.disabled = players === 1;
    more.disabled = players === MOST_PLAYERS;
  };
  const fewer = iconButton("minus", "Smaller party", () => resize(-1));
  const more = iconButton("plus", "Larger party", () => resize(1));
  resize(0);

  const houseRules = async () =>
    editHouseRules({ ...scenario, players }, await detailsOf(scenario.id), customRows.rows, start);
  return scenarioCard(
    scenario,
    el("div", "stepper", fewer, size, more),
    el(
      "div",
      "buttons",
      button("", houseRules, "House rules"),
      action("primary", "play", "Play", () => start()),
    ),
  );
}
