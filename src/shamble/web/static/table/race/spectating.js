/** Someone else's race, seen from the dock. Whoever plays the zombies rolls against them here. */

import { die } from "../../art/dice.js";
import { lumberer } from "../../art/lumberer.js";
import { byId, el, fill } from "../../common/dom.js";
import { showDock } from "../panels/dock.js";

/** @import { FigureView, RaceStatus } from "../../common/protocol.js" */
/** @import { BaseGame } from "../base-game.js" */

// The server takes no more than one moan in this long.
const MOAN_GAP_MS = 1000;

const score = el("div", { role: "status" });
const moan = el("button", { type: "button", className: "card primary", disabled: true }, "Urrrgh!");
let rolled = 0;
let timer = 0;

/** @type {(status: RaceStatus, figure: FigureView | undefined, game: BaseGame) => void} */
export function showSpectating({ seated, dice, moans, moaner }, figure, game) {
  const mine = moaner !== null && moaner === game.participants.you;
  const racer = figure?.sheet.name ?? "Someone";
  fill(
    score,
    el("h2", "", `${racer} is reloading: ${seated} of ${dice}`),
    mine && el("p", "note", "Moan aloud, then roll. A pair stops them."),
    el("div", "moans", ...moans.map((face) => die(6, face))),
  );
  if (moans.length !== rolled || !score.isConnected) {
    rolled = moans.length;
    moan.disabled = true;
    clearTimeout(timer);
    if (rolled) timer = setTimeout(() => moan.removeAttribute("disabled"), MOAN_GAP_MS);
  }
  // The button is hammered, so it must stay put while the score changes.
  if (score.isConnected && byId("dock").dataset.mode === "race") return;
  moan.onclick = () => game.server.send({ kind: "moan", revision: game.update.revision });
  showDock("race", el("div", "about", lumberer(), score), mine && el("div", "answers", moan));
}
