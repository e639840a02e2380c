/** A scenario's card: its map, the size of the party, and the way in. */

import { icon } from "../art/icons.js";
import { call, startGame } from "../common/api.js";
import { button, el, iconButton } from "../common/dom.js";
import { thumbnail } from "../common/thumbnail.js";
import { editHouseRules } from "./rules.js";

/** @import { Details, Listing } from "../common/protocol.js" */
/** @import { Creations } from "./creations.js" */

const MOST_PLAYERS = 6;
const PICTURE = { width: 720, height: 580 };

/** @type {(scenario: Listing, creations: Creations) => HTMLElement} */
export function scenarioCard(scenario, creations) {
  let { players } = scenario;
  const path = `/scenarios/${scenario.id.split("/").map(encodeURIComponent).join("/")}`;
  /** @type {() => Promise<Details>} */
  const details = () => call("GET", path);
  const picture = thumbnail(PICTURE, async () => (await details()).scenery);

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
    editHouseRules({ ...scenario, players }, await details(), creations.rows, start);
  return el(
    "article",
    { className: "card", ariaLabel: scenario.title },
    el("div", "picture", picture, el("h3", "", scenario.title)),
    el("p", "goal", icon("flag"), scenario.goal),
    el("p", "blurb", scenario.blurb),
    el("div", "stepper", fewer, size, more),
    el(
      "div",
      "buttons",
      button("", houseRules, "House rules"),
      button("primary", () => start(), icon("play"), "Play"),
    ),
  );
}
