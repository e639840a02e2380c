/** Decides what the table wants of this page's person now, and puts that in the bar and the dock. */

import { icon } from "../art/icons.js";
import { button } from "../common/dom.js";
import { showDesk } from "./gm/desk.js";
import { figuresAskedAbout } from "./highlights.js";
import { showChoosing } from "./panels/actions.js";
import { showDeal } from "./panels/deal.js";
import { showIdle, showQuestion } from "./panels/dock.js";
import { showDraft } from "./panels/draft.js";
import { Keypad } from "./panels/keypad.js";
import { showWaiting, whoseTurn } from "./panels/waiting.js";
import { showGallery } from "./race/gallery.js";
import { Race } from "./race/race.js";
import { showEnding } from "./sheets/ending.js";
import { playSound } from "./sound.js";

/** @import { Question, Update } from "../common/protocol.js" */
/** @import { Game } from "./game.js" */

const BOT_PAUSE_MS = 250;

export class Prompter {
  /** @type {Race | null} */
  race = null;
  /** The bot has every seat, and the chair has stopped it for now. */
  paused = false;
  #keypad = new Keypad((faces) => this.game.command({ kind: "faces", faces }));
  #botTimer = 0;
  #wasWanted = true;

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
  }

  show() {
    const { chooser, company, update, frame } = this.game;
    clearTimeout(this.#botTimer);
    if (!chooser.update) return;
    const wanted = company.isWanted(update) && !company.alone;
    if (wanted && !this.#wasWanted) {
      playSound("seat");
      if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(80);
    }
    this.#wasWanted = wanted;
    frame.show(update, whoseTurn(update, chooser.featured), { wanted, ruling: chooser.ruling });
    this.#fillDock(update);
  }

  leaveRace() {
    this.race?.leave();
    this.race = null;
  }

  /**
   * @param {Update} update
   * @returns {boolean} Whether the bot has the whole party, which the dock then says.
   */
  showBots(update) {
    if (!botsOnly(update) || this.game.chooser.ruling) return false;
    const toggle = () => {
      this.paused = !this.paused;
      this.game.director.skip();
      this.show();
    };
    const [symbol, label] = this.paused ? ["play", "Go on"] : ["pause", "Pause"];
    const takeOver = () => this.game.command({ kind: "hand", seat: null, bot: false });
    const take = button("", takeOver, icon("party"), "Take over");
    take.disabled = !this.paused;
    const controls = this.game.company.isChair
      ? [take, button("", toggle, icon(symbol), label)]
      : [];
    showIdle("The bot has the whole party.", ...controls);
    return true;
  }

  /** @param {Update} update */
  #fillDock(update) {
    const { game } = this;
    const { chooser, company } = game;
    const { ending, question, roll, race } = update;
    if (ending) {
      const review = button("primary", () => showEnding(ending, game), "How it ended");
      showIdle(ending.reason, review);
    } else if (chooser.draft || chooser.armed) showDraft(game);
    else if (question?.race && company.isWanted(update)) this.#race(question, question.race);
    else if (race) showGallery(race, game);
    else if (chooser.ruling) showDesk(game);
    else if (roll) this.#keypad.show(roll, update.revision, chooser.figure(roll.figure));
    else if (question && !question.race) this.#ask(question);
    else if (this.showBots(update)) {
      const proceed = () => game.command({ kind: "proceed" });
      if (!this.paused && company.isChair) this.#botTimer = setTimeout(proceed, BOT_PAUSE_MS);
    } else if (chooser.inspected) showDraft(game);
    else if (chooser.actor !== undefined) showChoosing(game);
    else showWaiting(game);
  }

  /** @param {Question} question */
  #ask(question) {
    const { update, chooser, answer } = this.game;
    const asked = figuresAskedAbout(update);
    const tags = asked.map(({ label }) => label);
    if (question.deal) showDeal(question, question.deal, asked, answer);
    else showQuestion(question, chooser.figure(question.figure), tags, answer);
  }

  /** @type {(question: Question, dice: NonNullable<Question["race"]>) => void} */
  #race({ text }, dice) {
    const { server, update } = this.game;
    showIdle(text);
    const send = (/** @type {object} */ message) =>
      server.send({ ...message, revision: this.game.update.revision });
    this.race ??= new Race(dice, text, update.race, send);
  }
}

/** @type {(update: Update) => boolean} And nobody has to move the horde. */
export const botsOnly = ({ view, bots, awaited }) =>
  !awaited && view.figures.every(({ counter }) => bots.includes(counter.seat ?? bots[0]));
