/** The games' covers, and the scenarios of the one that is chosen. */

import { startGame } from "../common/api.js";
import { action, problemLine } from "../common/controls.js";
import { byId, el, fill } from "../common/dom.js";
import { gameCovers } from "../common/game-covers.js";
import { reducedMotion } from "../common/preferences.js";
import { CustomRows } from "./custom-rows.js";
import { playableCard } from "./scenarios.js";
import { surpriseButton } from "./surprise.js";

/** @import { GameListing, ScenarioList, ScenarioListing } from "../common/protocol.js" */

const LAST_GAME = "shamble.front.game";
const GLIMPSE_PX = 150;

/** @param {ScenarioList} scenarioList */
export async function showGames({ games, scenarios, problems }) {
  const sections = await Promise.all(games.map((game) => section(game, scenarios)));
  /** @param {string} game */
  const choose = (game) => {
    localStorage.setItem(LAST_GAME, game);
    covers.mark(game);
    for (const each of sections) each.hidden = each.id !== game;
  };
  const covers = gameCovers(games, (game) => {
    choose(game);
    // A tap must be seen to do something, though the scenarios may be below the screen.
    if (byId(game).getBoundingClientRect().top > innerHeight - GLIMPSE_PX) scrollToGames();
  });
  const chooseAsAsked = () => {
    const asked = [location.hash.slice(1), localStorage.getItem(LAST_GAME)];
    choose(asked.find((game) => games.some(({ id }) => id === game)) ?? games[0].id);
  };
  chooseAsAsked();
  addEventListener("hashchange", chooseAsAsked);
  fill(
    byId("games"),
    el("header", "heading", el("h2", { tabIndex: -1 }, "Choose a game"), surpriseButton()),
    covers.element,
    ...sections,
    ...problems.map((problem) => problemLine(problem)),
  );
}

export function browseGames() {
  byId("games").querySelector("h2")?.focus({ preventScroll: true });
  scrollToGames();
}

function scrollToGames() {
  byId("games").scrollIntoView({ behavior: reducedMotion.matches ? "auto" : "smooth" });
}

/** @type {(className: string, label: string, scenario: ScenarioListing) => HTMLElement} */
export const starter = (className, label, { id }) =>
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
    { id, ariaLabel: title },
    el("p", "credit", credit),
    customRows.element,
    el("div", "scenarios", ...own.map((scenario) => playableCard(scenario, { customRows }))),
    reference && starter("quiet", reference.title, reference),
  );
}
