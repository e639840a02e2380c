/** The card that a scenario is shown on. */

import { icon } from "../art/icons.js";
import { call, pathOf } from "./api.js";
import { el } from "./dom.js";
import { thumbnail } from "./thumbnail.js";

/** @import { Child } from "./dom.js" */
/** @import { ScenarioDetails, ScenarioListing } from "./protocol.js" */

const PICTURE = { width: 720, height: 480 };

/** @type {(id: string) => Promise<ScenarioDetails>} */
export const detailsOf = (id) => call("GET", `/scenarios/${pathOf(id)}`);

/** @type {(scenario: ScenarioListing, ...controls: Child[]) => HTMLElement} */
export function scenarioCard({ id, title, goal, blurb }, ...controls) {
  const picture = thumbnail(PICTURE, async () => (await detailsOf(id)).scenery);
  return el(
    "article",
    { className: "scenario", ariaLabel: title },
    el("div", "picture", picture, el("h3", "", title)),
    el("p", "goal", icon("flag"), goal),
    el("p", "blurb", blurb),
    ...controls,
  );
}
