/** A scenario on the front page: the size of the party, and the way in. */

import { pathOf, singly, startGame } from "../common/api.js";
import { action } from "../common/controls.js";
import { button, el, iconButton } from "../common/dom.js";
import { keptRows } from "../common/house.js";
import { MOST_PLAYERS } from "../common/limits.js";
import { printing } from "../common/printouts.js";
import { detailsOf, scenarioCard } from "../common/scenario.js";
import { editHouseRules } from "./rules.js";

/** @import { Changes } from "../common/fields.js" */
/** @import { NamedChanges, ScenarioListing } from "../common/protocol.js" */
/** @import { CustomRows } from "./custom-rows.js" */

/**
 * @param {ScenarioListing} scenario
 * @param {{customRows?: CustomRows, set?: NamedChanges}} game A game of one's own has a set.
 */
export function playableCard(scenario, { customRows, set }) {
  let { players } = scenario;
  /** @type {Changes | undefined} What was in its form when that was last closed. */
  let unplayed;
  const start = (rules = set?.changes ?? {}) =>
    startGame("/tables", { scenario: scenario.id, players, rules, name: set?.name });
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

  const houseRules = singly(async () => {
    const details = await detailsOf(scenario.id);
    const changes = unplayed ?? set?.changes ?? keptRows(details.options, customRows?.rows ?? []);
    unplayed = await editHouseRules({ ...scenario, players }, details, changes, start);
  });
  const printNotes = printing(`/scenarios/${pathOf(scenario.id)}/notes.pdf`);
  return scenarioCard(
    scenario,
    el("div", "stepper", fewer, size, more),
    el(
      "div",
      "buttons",
      scenario.has_notes &&
        iconButton("print", "Print the GM's sheet, with its secrets", printNotes),
      button("", houseRules, "House rules"),
      action("primary", "play", "Play", () => start()),
    ),
  );
}
