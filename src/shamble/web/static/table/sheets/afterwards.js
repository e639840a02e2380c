/** What can be taken away from a game, during it or after: its story, its file, its survivors. */

import { call, fetchScenarios, startGame } from "../../common/api.js";
import { choice, linkChoice } from "../../common/dialogs.js";
import { toast } from "../../common/dom.js";
import { askScenario } from "../../common/scenario-choice.js";
import { go } from "../../common/transport.js";
import { inList } from "../../common/words.js";
import { TABLE, TABLE_ID } from "../address.js";
import { pageOf } from "./campaign.js";
import { showTimeline } from "./timeline.js";

/** @import { Child } from "../../common/dom.js" */
/** @import { RosterListing } from "../../common/protocol.js" */
/** @import { BaseGame } from "../base-game.js" */

/** @type {(game: BaseGame) => Child[]} */
export function afterwards(game) {
  const { participants, update } = game;
  if (!participants.me) return [];
  const { outing, companion } = game.welcome;
  const survivors =
    participants.isHost && update.view.figures.some(({ counter }) => counter.seat !== null);
  const goOn = async () => {
    const { scenarios } = await fetchScenarios();
    const own = scenarios.filter((each) => each.game === game.welcome.game_id);
    const scenario = await askScenario("Where to next?", own);
    if (scenario && (await game.following.confirmLeaving(game.update.ending !== null)))
      await startGame("/tables", { scenario, after: TABLE_ID });
  };
  const aboutExport = `One file, secrets and all${participants.alone ? "" : ". Everyone is told"}`;
  return [
    !companion && choice("clock", "Timeline", "Step through the game", () => showTimeline(game)),
    linkChoice(`/api${TABLE}/report`, "log", "Battle report", "The game as you saw it"),
    participants.isHost &&
      linkChoice(`/api${TABLE}/export`, "download", "Export the game", aboutExport),
    survivors && choice("party", "Keep the survivors", "In the roster, for other games", keep),
    survivors &&
      !outing &&
      !companion &&
      choice("flag", "Next scenario", "Everyone comes, as they are", goOn),
    outing &&
      !update.ending &&
      choice("flag", "The campaign", "Its map and its journal", () => go(pageOf(outing))),
  ];
}

async function keep() {
  /** @type {RosterListing[]} */
  const kept = await call("POST", `${TABLE}/keep`, {});
  const names = inList(kept.map(({ name }) => name));
  toast(names ? `In the roster now: ${names}.` : "There is nobody to keep.");
}
