/** The front page: saved games, and scenarios to start. */

import "../common/nav.js";
// Games are deleted here, so the server must first hear which pictures the editor's drafts use.
import "../maps/drafts.js";
import { icon } from "../art/icons.js";
import { showCampaigns } from "../campaigns/listing.js";
import { fetchScenarios, startGame } from "../common/api.js";
import { action, problemLine } from "../common/controls.js";
import { byId, el, fill } from "../common/dom.js";
import { SETS_CHANGED } from "../common/house.js";
import { whenLoaded } from "../common/page.js";
import { CustomRows } from "./custom-rows.js";
import { OwnGames } from "./own-games.js";
import { savedItems } from "./saved-items.js";
import { showSaves } from "./saves.js";
import { playableCard } from "./scenarios.js";
import { surpriseButton } from "./surprise.js";

/** @import { GameListing, ScenarioListing } from "../common/protocol.js" */

async function showScenarios() {
  const scenarioList = await fetchScenarios();
  const { games, scenarios, problems } = scenarioList;
  const ownGames = new OwnGames(scenarioList);
  const [sections] = await Promise.all([
    Promise.all(games.map((game) => section(game, scenarios))),
    ownGames.show(),
    showCampaigns(games),
  ]);
  addEventListener(SETS_CHANGED, () => ownGames.show());
  addEventListener("pageshow", (event) => event.persisted && showCampaigns(games));
  const companion = el(
    "a",
    { className: "button", href: "/companion" },
    icon("ruler"),
    "At a real table",
  );
  const tutorial = scenarios.find(({ id, game }) => id === `${game}/tutorial`);
  fill(byId("contents"), ...games.map(({ id, title }) => el("a", { href: `#${id}` }, title)));
  fill(
    byId("quick"),
    tutorial && starter("primary", "Learn to play", tutorial),
    surpriseButton(),
    companion,
  );
  fill(byId("saved-items"), ...savedItems(scenarioList));
  fill(byId("games"), ...sections, ...problems.map((problem) => problemLine(problem)));
}

/** @type {(className: string, label: string, scenario: ScenarioListing) => HTMLElement} */
const starter = (className, label, { id }) =>
  action(className, "play", label, () => startGame("/tables", { scenario: id }));

/** @type {(game: GameListing, scenarios: ScenarioListing[]) => Promise<HTMLElement>} */
async function section({ id, title, credit }, scenarios) {
  const customRows = new CustomRows(id);
  // The reference scenario is only for benchmarks, so it has no card.
  const reference = scenarios.find((each) => each.id === `${id}/reference`);
  const own = scenarios.filter((each) => each.game === id && each !== reference);
  await customRows.show();
  return el(
    "section",
    { id },
    el(
      "header",
      "heading",
      el("div", "", el("h2", "", title), el("p", "", credit)),
      reference && starter("quiet", reference.title, reference),
    ),
    customRows.element,
    el("div", "scenarios", ...own.map((scenario) => playableCard(scenario, { customRows }))),
  );
}

// This event also fires when the Back button brings the page out of the browser's cache.
addEventListener("pageshow", (event) => event.persisted && showSaves());
// The scenarios are still shown if the saved games can't be listed.
showSaves();
await whenLoaded(showScenarios());
