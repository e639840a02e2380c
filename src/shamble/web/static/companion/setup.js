/** The companion's first page: the games to go back to, and the form that starts one. */

import "../common/nav.js";
import { icon } from "../art/icons.js";
import { call, fetchScenarios, startGame } from "../common/api.js";
import { problemLine } from "../common/controls.js";
import { byId, el, fill, onSubmit } from "../common/dom.js";
import { gameCovers } from "../common/game-covers.js";
import { onReturn, whenLoaded } from "../common/page.js";
import { partyList, veteranLabel } from "../common/party-list.js";
import { setupsByGame } from "../common/party-setups.js";
import { houseRulesButton } from "../common/rules-button.js";
import { showSaves } from "../front/saves.js";

/** @import { Item } from "../common/controls.js" */
/** @import { Setup } from "../common/party-setups.js" */
/** @import { CompanionOptions, ScenarioList } from "../common/protocol.js" */

const LAST_GAME = "shamble.companion.game";

/** @type {(game: string) => Promise<Setup<CompanionOptions>>} */
const setupFor = setupsByGame((game) => call("GET", `/companion/${game}`));

/** @type {(options: CompanionOptions) => Item[]} Each value is a member of the party, as JSON. */
function sourcesOf({ veterans, miniatures }) {
  /** @type {(member: object, label: string, group: string) => Item} */
  const item = (member, label, group) => [JSON.stringify(member), label, group];
  return [
    ...veterans.map((each) => item({ veteran: each.id }, veteranLabel(each), "The roster")),
    ...miniatures.map(([miniature, name]) => item({ miniature }, name, "Your collection")),
  ];
}

/** @param {string} game */
async function start(game) {
  const { party, house_rules } = await setupFor(game);
  const members = party.map(({ name, source }) => (source ? JSON.parse(source) : { name }));
  await startGame("/companion", { game, party: members, house_rules });
}

/** @param {ScenarioList} list */
async function showForm({ games }) {
  const [details, problem] = [el("div", "stack"), problemLine()];
  const covers = gameCovers(games, (id) => choose(id).catch(complain));
  let game = (games.find(({ id }) => id === localStorage.getItem(LAST_GAME)) ?? games[0]).id;
  /** @param {string} chosen */
  const choose = async (chosen) => {
    game = chosen;
    localStorage.setItem(LAST_GAME, game);
    covers.mark(game);
    fill(problem);
    const setup = await setupFor(chosen);
    if (game !== chosen) return;
    const rules = houseRulesButton(game, setup.options.house_rules, setup);
    fill(details, partyList(setup.party, sourcesOf(setup.options), "character"), rules);
  };
  /** @param {Error} error */
  const complain = ({ message }) => fill(problem, message);
  const form = /** @type {HTMLFormElement} */ (byId("new-game"));
  fill(
    form,
    covers.element,
    details,
    problem,
    el("button", "primary go-on", icon("play"), "Start"),
  );
  onSubmit(form, () => start(game).catch(complain));
  await choose(game).catch(complain);
}

const showOwnSaves = () => showSaves("/companion");
onReturn(showOwnSaves);
showOwnSaves();
await whenLoaded(fetchScenarios(), showForm);
