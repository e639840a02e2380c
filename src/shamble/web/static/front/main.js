/** The front page: saved games, and scenarios to start. */

import "../common/nav.js";
import { icon } from "../art/icons.js";
import { call, startGame } from "../common/api.js";
import { button, byId, el, fill, toast } from "../common/dom.js";
import { Creations } from "./creations.js";
import { keepsakes } from "./keepsakes.js";
import { showSaves } from "./saves.js";
import { scenarioCard } from "./scenarios.js";
import { surpriseButton } from "./surprise.js";

/** @import { Listing } from "../common/protocol.js" */
/** @typedef {{id: string, title: string, credit: string}} Game */

async function showScenarios() {
  /** @type {{games: Game[], scenarios: Listing[], problems: string[]}} */
  const { games, scenarios, problems } = await call("GET", "/scenarios");
  const sections = await Promise.all(games.map((game) => section(game, scenarios)));
  fill(
    byId("contents"),
    ...games.map(({ id, title }) => el("a", { className: "button", href: `#${id}` }, title)),
  );
  fill(byId("quick"), tutorialButton(scenarios), surpriseButton());
  fill(byId("keepsakes"), ...keepsakes({ games, scenarios }));
  fill(byId("games"), ...sections, ...problems.map((problem) => el("p", "problem", problem)));
}

/** @param {Listing[]} scenarios */
function tutorialButton(scenarios) {
  const tutorial = scenarios.find(({ id }) => id.endsWith("/tutorial"));
  const start = () => startGame("/tables", { scenario: tutorial?.id });
  return tutorial && button("primary", start, icon("play"), "Learn to play");
}

/** @type {(game: Game, scenarios: Listing[]) => Promise<HTMLElement>} */
async function section(game, scenarios) {
  const creations = new Creations(game.id);
  const own = scenarios.filter((each) => each.game === game.id);
  await creations.show();
  return el(
    "section",
    { id: game.id },
    el("h2", "", game.title),
    el("p", "credit", game.credit),
    creations.element,
    el("div", "cards", ...own.map((scenario) => scenarioCard(scenario, creations))),
  );
}

/** @param {Error} error */
function showFailure({ message }) {
  const again = button("", () => location.reload(), "Try again");
  fill(byId("games"), el("p", { className: "problem", role: "alert" }, `${message} `, again));
}

addEventListener("unhandledrejection", (event) => toast(event.reason.message));
// Also when the Back button brings the page out of the browser's cache.
addEventListener("pageshow", (event) => event.persisted && showSaves());
await Promise.all([showSaves(), showScenarios().catch(showFailure)]);
