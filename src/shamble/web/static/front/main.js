/** The front page: saved games, the ways in, and scenarios to start. */

import "../common/nav.js";
// Games are deleted here, so the server must first hear which pictures the editor's drafts use.
import "../maps/drafts.js";
import { showCampaigns } from "../campaigns/listing.js";
import { fetchScenarios } from "../common/api.js";
import { byId, fill, toast } from "../common/dom.js";
import { SETS_CHANGED } from "../common/house.js";
import { onReturn, whenLoaded } from "../common/page.js";
import { browseGames, showGames, starter } from "./games.js";
import { OwnGames } from "./own-games.js";
import { savedItems } from "./saved-items.js";
import { showSaves } from "./saves.js";
import { ways } from "./ways.js";

async function show() {
  // The scenarios are still shown if the saved games can't be listed.
  const saves = showSaves().catch(({ message }) => toast(message));
  const scenarioList = await fetchScenarios();
  const { games, scenarios } = scenarioList;
  const ownGames = new OwnGames(scenarioList);
  // The page appears whole, so that nothing moves under a finger.
  await Promise.all([saves, showGames(scenarioList), ownGames.show(), showCampaigns(games)]);
  addEventListener(SETS_CHANGED, () => ownGames.show());
  onReturn(() => Promise.all([showSaves(), showCampaigns(games)]));
  const tutorial = scenarios.find(({ id, game }) => id === `${game}/tutorial`);
  const campaign = async () => (await import("../campaigns/start.js")).startCampaign(games);
  fill(byId("quick"), tutorial && starter("primary", "Learn to play", tutorial));
  fill(byId("ways"), ...ways({ browse: browseGames, campaign, invent: () => ownGames.invent() }));
  fill(byId("saved-items"), ...savedItems(scenarioList));
}

await whenLoaded(show());
