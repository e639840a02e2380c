/** Someone else's race, seen from the dock. Whoever plays the zombies rolls against them here. */

import { die } from "../../art/dice.js";
import { lumberer } from "../../art/lumberer.js";
import { button, byId, el, fill } from "../../common/dom.js";
import { showDock } from "../panels/dock.js";

/** @import { Standing } from "../../common/protocol.js" */
/** @import { Game } from "../game.js" */

const score = el("div", { role: "status" });

/** @type {(standing: Standing, game: Game) => void} */
export function showGallery({ seated, dice, moans, moaner }, game) {
  const { company, chooser } = game;
  const mine = moaner !== null && moaner === company.you;
  const racer = chooser.featured?.sheet.name ?? "Someone";
  fill(
    score,
    el("h2", "", `${racer} is reloading: ${seated} of ${dice}`),
    mine && el("p", "note", "Moan aloud, then roll. A pair stops them."),
    el("div", "moans", ...moans.map((face) => die(6, face))),
  );
  // The button is hammered, so it must stay put while the score changes.
  if (score.isConnected && byId("dock").dataset.mode === "race") return;
  const moan = () => game.server.send({ kind: "moan", revision: game.update.revision });
  showDock(
    "race",
    el("div", "about", lumberer(), score),
    mine && el("div", "answers", button("card primary", moan, "Urrrgh!")),
  );
}
