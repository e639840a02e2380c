/** The bar at the top: the round and the goal, undo, the log and the menu. */

import { icon } from "../art/icons.js";
import { singly } from "../common/api.js";
import { choice } from "../common/dialogs.js";
import { byId, el, fill, iconButton } from "../common/dom.js";
import { showUndo } from "../table/panels/parts.js";
import { fillTabs, slideUp } from "../table/panels/side.js";
import { showHelp } from "../table/sheets/help.js";
import { companyItems, openMenu } from "../table/sheets/menu.js";
import { chooseDiceMode, diceMode } from "./dice-mode.js";

/** @import { Talk } from "../table/panels/talk.js" */
/** @import { Companion } from "./game.js" */

const STEPS = [
  "The step at the bottom says what to do on the table. Move the miniatures, then tell the phone.",
  "To attack, tap the target, then the range that you measured. Each range shows its odds.",
  "Switches such as cover stay as you left them, for each figure.",
  "Tap anyone at the top to see their sheet, and to correct any number on it.",
  "Every step is saved as you go, so you can just leave.",
];

export class Bar {
  #round = el("div", "round-count");
  #undo;

  /**
   * @param {Companion} game
   * @param {Talk} talk
   */
  constructor(game, talk) {
    this.game = game;
    this.#undo = iconButton("undo", "Undo", () => game.command({ kind: "undo" }));
    const home = { className: "button round", href: "/companion", ariaLabel: "Your games" };
    fill(
      byId("bar"),
      game.participants.isHost && el("a", home, icon("home")),
      this.#round,
      this.#undo,
      iconButton("log", "Log", () => slideUp("log")),
      iconButton("more", "Menu", () => showMenu(game, talk)),
    );
    fillTabs(["log", "talk"], "Close the log");
  }

  show() {
    const { view, undo } = this.game.update;
    fill(this.#round, el("h1", "", view.round), el("small", "", view.clock));
    showUndo(this.#undo, undo);
  }
}

/** @type {(game: Companion, talk: Talk) => Promise<void>} */
const showMenu = singly((game, talk) => {
  const { tools, welcome, participants, update } = game;
  const plays = participants.me?.role !== "spectator" && !update.ending;
  return openMenu(game, {
    "The game": [
      plays && choice("dice", "The dice", diceMode(game).label, () => chooseDiceMode(game)),
      choice("book", "How to play", "", () => showHelp(welcome, STEPS)),
      ...tools.map((tool) => choice(tool.icon, tool.label, tool.hint, () => game.pick(tool))),
    ],
    Company: companyItems(game, talk),
  });
});
