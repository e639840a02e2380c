/** The form for what has no place on the map, such as the title and how hard it all is. */

import { icon } from "../art/icons.js";
import { call, singly } from "../common/api.js";
import { gameMenu, labelled } from "../common/controls.js";
import { ask, openDialog } from "../common/dialogs.js";
import { difficultyPicker } from "../common/difficulty.js";
import { button, byId, el, toast } from "../common/dom.js";
import { LONGEST_TITLE } from "../common/limits.js";
import { counted, percent } from "../common/words.js";
import { problemIn, wide } from "./controls.js";
import { Fields } from "./fields.js";
import { foesOf, partyOf, setFoes, withTrueCounts } from "./foes.js";
import { usualPartyField } from "./party.js";
import { editDraftRules } from "./rules.js";
import { showing } from "./words.js";

/** @import { Child } from "../common/dom.js" */
/** @import { GameListing } from "../common/protocol.js" */
/** @import { DraftHistory } from "./draft-history.js" */
/** @import { ToolInput } from "./tool-input.js" */

/** @type {(toolInput: ToolInput, games: GameListing[]) => Child[]} */
export function scenarioForm(toolInput, games) {
  const { draftHistory } = toolInput;
  const { kinds } = draftHistory.review;
  const fields = new Fields(draftHistory, []);
  const [map, size] = [
    new Fields(draftHistory, ["map"]),
    new Fields(draftHistory, ["map", "size"]),
  ];
  const game = gameMenu(games, draftHistory.draft.game);
  game.addEventListener("change", async () => {
    const asked = draftHistory.draft;
    try {
      const { draft, losses } = await call("POST", "/maps/convert", {
        draft: asked,
        game: game.value,
      });
      if (draftHistory.draft !== asked)
        return toast("The draft has changed. Choose the game again.");
      if (losses.length && !(await confirmLosses(game.selectedOptions[0].text, losses))) return;
      draftHistory.replace(withTrueCounts(draft));
    } finally {
      game.value = draftHistory.draft.game;
    }
  });
  return [
    wide(fields.text("Title", "title", LONGEST_TITLE, true)),
    showing("blurb", ["goal"], fields.text("Blurb", "blurb", 400)),
    button("", () => showDifficulty(draftHistory), icon("chart"), "How hard is it?"),
    button(
      "",
      singly(() => editDraftRules(draftHistory)),
      icon("book"),
      "House rules",
    ),
    size.number("Columns", 0, { least: 2, most: 300 }),
    size.number("Rows", 1, { least: 2, most: 300 }),
    ...(draftHistory.draft.map.picture
      ? offsetFields(draftHistory)
      : [map.choice("Ground", "ground", kinds.grounds)]),
    usualPartyField(toolInput),
    map.choice("Light", "time", ["", ...kinds.times]),
    map.choice("Period", "period", ["", ...kinds.periods]),
    fields.tick("Fog: hide the figures that the party can't see", "fog", kinds.fog),
    wide(labelled("Game", game)),
  ];
}

/** @param {DraftHistory} draftHistory They slide the picture under the grid and the walls. */
function offsetFields(draftHistory) {
  const area = new Fields(draftHistory, ["map", "picture", "area"]);
  const bounds = /** @type {const} */ ({ least: -1, most: 300, step: "any" });
  return [area.number("Picture left", 0, bounds), area.number("Picture top", 1, bounds)];
}

/** @type {(game: string, losses: string[]) => Promise<boolean | null>} */
function confirmLosses(game, losses) {
  return ask(`Change the game to ${game}?`, (answer) => [
    el("p", "", "All else is kept, and Undo brings back the whole."),
    el("ul", "losses", ...losses.map((loss) => el("li", "", loss))),
    el(
      "div",
      "buttons",
      button("", () => answer(false), "Cancel"),
      button("danger", () => answer(true), "Change it"),
    ),
  ]);
}

/** @param {DraftHistory} draftHistory */
function showDifficulty(draftHistory) {
  const problem = problemIn(byId("form"));
  if (problem) return toast(problem);
  const asked = draftHistory.draft;
  const sides = `A party of ${partyOf(asked)} against ${counted(foesOf(asked), "foe")}`;
  const [rate, doubt] = [el("b", "", "…"), el("small", "", "Bots are playing it.")];
  const verdict = el("p", "own-level", el("span", "", sides), rate, doubt);
  const advice = "Choose a level to change the number of foes.";
  const now = el("p", { ariaLive: "polite" }, advice);
  const picker = difficultyPicker((foes) => {
    const draft = { ...asked };
    if (foes !== null) setFoes(draft, foes);
    draftHistory.replace(withTrueCounts(draft));
    now.textContent = foes === null ? advice : `The draft now has ${counted(foes, "foe")}.`;
  });
  openDialog("How hard is it?", "", verdict, now, picker.element);
  picker.measure({ scenario: asked, own: true }, ({ bot, own }) => {
    if (!own) return;
    const { value, low, high } = own.win_rate;
    rate.textContent = `wins ${percent(value)}`;
    const games = `the ${bot} bot played ${counted(own.games, "game")}`;
    doubt.textContent = `Very likely ${percent(low)} to ${percent(high)}: ${games}.`;
  });
}
