/** Draws the bar and the dock, and runs what goes with them, such as a party of bots. */

import { icon } from "../art/icons.js";
import { button } from "../common/dom.js";
import { isSwitchedOn, setSwitch } from "../common/preferences.js";
import { TABLE_ID } from "./address.js";
import { dockFor } from "./choosing/dock.js";
import { figuresAskedAbout } from "./choosing/figures.js";
import { showGmTools } from "./gm/tools.js";
import { showTurn } from "./panels/actions.js";
import { showDeal } from "./panels/deal.js";
import { showIdle, showQuestion } from "./panels/dock.js";
import { Keypad } from "./panels/keypad.js";
import { showSummary } from "./panels/summary.js";
import { showWaiting, takeBackButtons, whoseTurn } from "./panels/waiting.js";
import { showSpectating } from "./race/spectating.js";
import { showGameOver } from "./sheets/ending.js";
import { playSound } from "./sound.js";

/** @import { FigureView, Question } from "../common/protocol.js" */
/** @import { Dock } from "./choosing/dock.js" */
/** @import { Game } from "./game.js" */

const BOT_PAUSE_MS = 250;
const PAUSED = `shamble.paused.${TABLE_ID}`;

export class DockController {
  /** The bot has every seat, and the chair has stopped it for now. */
  paused = isSwitchedOn(PAUSED);
  #keypad = new Keypad((faces) => this.game.command({ kind: "faces", faces }));
  #botTimer = 0;
  /** The chair has asked for the party, and gets it in place of the bot's next step. */
  #isTakingOver = false;
  #wasWanted = true;
  /** @type {HTMLElement | undefined} */
  #botsButton;

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
  }

  show() {
    const { chooser, participants, update, frame } = this.game;
    clearTimeout(this.#botTimer);
    const dock = dockFor(chooser.mode, chooser.context, participants.isWanted(update));
    if (!dock) return;
    if (dock.kind !== "bots") this.#isTakingOver = false;
    const wanted = participants.isWanted(update) && !participants.alone;
    if (wanted && !this.#wasWanted) {
      playSound("seat");
      if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(80);
    }
    this.#wasWanted = wanted;
    const { ruling } = chooser.mode;
    frame.show(update, whoseTurn(update, chooser.featured), { wanted, ruling });
    this.#fillDock(dock);
  }

  /** Says that the bot has the whole party. The chair can pause it, or take over. */
  showBots() {
    const toggle = () => {
      this.paused = !this.paused;
      this.game.playback.skip();
      this.show();
    };
    setSwitch(PAUSED, this.paused);
    const [symbol, label] = this.paused ? ["play", "Go on"] : ["pause", "Pause"];
    const { isChair } = this.game.participants;
    const shown = this.#botsButton;
    // The bot takes several steps a second, and a press is lost if its button is replaced.
    if (shown?.isConnected && !shown.inert && (!isChair || shown.textContent === label)) return;
    const takeOver = () => {
      this.#isTakingOver = true;
      this.game.playback.skip();
      this.show();
    };
    const take = button("", takeOver, icon("party"), "Take over");
    const pause = button("", toggle, icon(symbol), label);
    const buttons = isChair ? [take, pause] : takeBackButtons(this.game);
    this.#botsButton = buttons.at(-1);
    showIdle("The bot has the whole party.", ...buttons);
  }

  /** @param {Dock} dock */
  #fillDock(dock) {
    const { game } = this;
    switch (dock.kind) {
      case "ending":
        return showGameOver(dock.ending, game);
      case "summary":
        return showSummary(dock.summary, game);
      case "ownRace":
        showIdle(dock.text);
        return game.startRace(dock.text, dock.race);
      case "othersRace":
        return showSpectating(dock.status, game.chooser.featured, game);
      case "tools":
        return showGmTools(dock.figure, game);
      case "dice":
        return this.#keypad.show(dock.roll, game.update, dock.figure);
      case "question":
        return this.#ask(dock.question, dock.figure);
      case "bots":
        return this.#runBots();
      case "turn":
        return showTurn(dock.turn, game);
      case "waiting":
        return showWaiting(dock.figure, game);
    }
  }

  #runBots() {
    this.showBots();
    const proceed = () => this.game.command({ kind: "proceed" });
    const takeOver = async () => {
      if (!(await this.game.command({ kind: "hand", seat: null, bot: false }))) return;
      this.#isTakingOver = false;
      this.show();
    };
    if (this.game.participants.isChair && (this.#isTakingOver || !this.paused))
      this.#botTimer = setTimeout(this.#isTakingOver ? takeOver : proceed, BOT_PAUSE_MS);
  }

  /** @type {(question: Question, figure: FigureView | undefined) => void} */
  #ask(question, figure) {
    const { update, answer } = this.game;
    const asked = figuresAskedAbout(update);
    const tags = asked.map(({ label }) => label);
    if (question.deal) showDeal(question, question.deal, asked, update.revision, answer);
    else showQuestion(question, figure, tags, answer);
  }
}
