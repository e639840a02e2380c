/** The dock: the one thing that the table is to do next. */

import { figuresAskedAbout } from "../table/choosing/figures.js";
import { showDeal } from "../table/panels/deal.js";
import { showIdle, showQuestion } from "../table/panels/dock.js";
import { Keypad } from "../table/panels/keypad.js";
import { showWaiting } from "../table/panels/waiting.js";
import { showSpectating } from "../table/race/spectating.js";
import { showGameOver } from "../table/sheets/ending.js";
import { showDraft } from "./draft-panel.js";
import { showStep } from "./step.js";

/** @import { Question } from "../common/protocol.js" */
/** @import { Companion } from "./game.js" */

export class CompanionDock {
  #keypad = new Keypad((faces) => this.game.command({ kind: "faces", faces }), { isQuick: true });

  /** @param {Companion} game */
  constructor(game) {
    this.game = game;
  }

  /** The most pressing thing comes first. */
  show() {
    const { game } = this;
    const { update, participants, notices, draft } = game;
    const { ending, question, roll, race, awaited, waiting } = update;
    const awaitedFigure = game.figure(awaited?.figure ?? waiting[0]);
    if (ending) return showGameOver(ending, game);
    if (draft) return showDraft(draft, game);
    if (notices.unread.reports.length) return notices.show(() => game.render());
    if (question?.race && participants.isWanted(update)) {
      showIdle(question.text);
      return game.startRace(question.text, question.race, true);
    }
    if (race) return showSpectating(race, awaitedFigure, game);
    if (roll) return this.#keypad.show(roll, update, game.figure(roll.figure));
    if (question && !question.race) return this.#ask(question);
    const actors = waiting.filter((id) => update.offers[id]?.length);
    if (actors.length && !awaited) return showStep(actors, game);
    showWaiting(awaitedFigure, game);
  }

  /** @param {Question} question */
  #ask(question) {
    const { update, answer } = this.game;
    // A map tags figures with letters, and a real table knows them by name.
    const caught = figuresAskedAbout(update).map(({ figure }) => ({
      figure,
      label: figure.sheet.name,
    }));
    if (question.deal) showDeal(question, question.deal, caught, update.revision, answer);
    else showQuestion(question, this.game.figure(question.figure), [], answer);
  }
}
