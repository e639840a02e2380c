/** The form that starts a campaign. Its defaults are a whole campaign, so one tap will do. */

import { call, singly, startGame } from "../common/api.js";
import { gameMenu, labelled, problemLine } from "../common/controls.js";
import { openDialog } from "../common/dialogs.js";
import { el, fill, onSubmit } from "../common/dom.js";
import { LONGEST_TITLE } from "../common/limits.js";
import { optionsForm } from "../common/options.js";
import { partyList, veteranLabel } from "../common/party-list.js";
import { setupsByGame } from "../common/party-setups.js";
import { houseRulesButton, rulesButton } from "../common/rules-button.js";
import { counted } from "../common/words.js";

/** @import { Setup } from "../common/party-setups.js" */
/** @import { GameListing, RosterListing } from "../common/protocol.js" */
/** @import { CampaignOptions } from "./protocol.js" */
/** @type {(game: string) => Promise<Setup<CampaignOptions>>} */
const setupFor = setupsByGame((game) => call("GET", `/campaigns/options/${game}`));
const typed = { game: "", name: "", own_collection: true };

/** @type {(games: GameListing[]) => Promise<void>} */
export const startCampaign = singly(async (games) => {
  /** @type {RosterListing[]} */
  const roster = await call("GET", "/roster");
  const details = el("div", "stack");
  /** @param {string} game */
  const choose = async (game) => {
    typed.game = game;
    const setup = await setupFor(game);
    if (typed.game !== game) return;
    const veterans = roster.filter((each) => each.game === game);
    fill(
      details,
      partyList(
        setup.party,
        veterans.map((each) => [each.id, veteranLabel(each)]),
      ),
      collection(setup.options),
      rulesButtons(game, setup),
    );
  };
  await choose(typed.game || games[0].id);
  const name = el("input", {
    value: typed.name,
    maxLength: LONGEST_TITLE,
    placeholder: "Leave it to Shamble",
  });
  name.addEventListener("input", () => Object.assign(typed, { name: name.value }));
  const problem = problemLine();
  const form = el(
    "form",
    "stack",
    labelled("Game", gameMenu(games, typed.game, choose)),
    labelled("The campaign's name", name),
    details,
    problem,
    el("footer", "buttons", el("button", "primary", "Begin on day 1")),
  );
  const begin = async () => {
    const { party, house_rules, rules } = await setupFor(typed.game);
    const founders = party.map(({ name, source }) => ({ name, veteran: source }));
    await startGame("/campaigns", { ...typed, party: founders, house_rules, rules });
  };
  onSubmit(form, () => begin().catch((error) => fill(problem, error.message)));
  openDialog("A new campaign", "new-campaign", form);
});

/** @param {CampaignOptions} options */
function collection({ miniatures }) {
  if (!miniatures) {
    const link = el("a", { href: "/deck/collection" }, "List your own miniatures");
    return el(
      "small",
      "",
      "The party will meet a starter set of figures. ",
      link,
      " to meet those.",
    );
  }
  const box = el("input", { type: "checkbox", checked: typed.own_collection });
  box.addEventListener("change", () => Object.assign(typed, { own_collection: box.checked }));
  return labelled(`Meet the ${counted(miniatures, "figure")} of my collection`, box);
}

/** @type {(game: string, setup: Setup<CampaignOptions>) => HTMLElement} */
function rulesButtons(game, setup) {
  const house = houseRulesButton(game, setup.options.house_rules, setup);
  const own = rulesButton("Campaign rules", setup, "rules", async () => {
    const form = optionsForm(setup.options.rules, {
      changes: setup.rules,
      addedElsewhere: ["areas", "outings"],
    });
    return { changes: () => form.changes(), parts: [form.element] };
  });
  return el("div", "buttons", house, own);
}
