/** One open game: it joins the server's updates, the map, the panels and the player's choices. */

import { icon } from "../art/icons.js";
import { button, byId, fill, toast } from "../common/dom.js";
import { Chooser } from "./chooser.js";
import { Director, stillness } from "./director.js";
import { figuresAskedAbout, guidesFor } from "./highlights.js";
import { Stage } from "./map/stage.js";
import { showDeal } from "./panels/deal.js";
import { showChoosing, showIdle, showQuestion, suspendDock } from "./panels/dock.js";
import { showEnding, VERDICTS } from "./panels/ending.js";
import { slideUp } from "./panels/frame.js";
import { Log } from "./panels/log.js";
import { showParty } from "./panels/party.js";
import { showCharacter, showPrivately } from "./panels/sheets.js";
import { Tray } from "./panels/tray.js";
import { Pointing } from "./pointing.js";
import { Race } from "./race/race.js";
import { soundFor } from "./sound.js";

/** @import { Command, Point, Update, Welcome } from "../common/protocol.js" */
/** @import { Beat } from "./director.js" */
/** @import { Frame } from "./panels/frame.js" */

const BOT_PAUSE_MS = 250;
const DOUBLE_TAP_MS = 300;

export class Game {
  log = new Log();
  tray = new Tray();
  /** @type {Race | null} */
  race = null;
  /** A command is on its way, so a second tap must not send another. */
  #sent = false;
  /** The bot has every seat, and the player has stopped it for now. */
  #paused = false;
  #botTimer = 0;
  /** @type {Map<number, number | undefined>} Who was chosen at each revision, for an undo to go back to. */
  #actors = new Map();
  #lastAct = { verb: "", at: 0 };
  /** @param {string} value */
  #answer = (value) => this.command({ kind: "answer", value });

  /**
   * @param {Welcome} welcome
   * @param {Frame} frame
   * @param {{send: (message: object) => boolean, again: () => void}} server
   */
  constructor(welcome, frame, server) {
    this.frame = frame;
    this.server = server;
    this.update = welcome.update;
    this.grid = welcome.scenery.grid;
    const dock = byId("dock");
    const covered = () => Number.parseFloat(getComputedStyle(dock).minHeight);
    this.stage = new Stage(
      /** @type {HTMLCanvasElement} */ (byId("map")),
      welcome.scenery,
      covered,
    );
    this.chooser = new Chooser(this.grid.centres, {
      look: (action) => server.send({ kind: "preview", action }),
      act: (action) => this.command({ kind: "act", action }),
      changed: () => this.#render(),
    });
    this.pointing = new Pointing(this.stage, this.chooser, this.#answer);
    this.director = new Director({
      begin: (update) => this.#begin(update),
      beat: (beat) => this.#play(beat),
      end: (update, last) => this.#arrive(update, last),
    });
    this.resume(welcome);
    this.pointing.start();
  }

  /** @param {Welcome} welcome */
  resume({ update }) {
    this.director.skip();
    this.race = null;
    this.log.rewrite(update.chapters);
    this.#arrive(update, true);
  }

  /** @param {Command} command */
  command(command) {
    this.director.skip();
    if (this.#sent || this.#isEcho(command)) return;
    this.#actors.set(this.update.revision, this.chooser.actor);
    if (command.kind === "undo") this.#paused = true;
    if (command.kind === "hand") this.#paused = false;
    this.#sent = this.server.send({ ...command, revision: this.update.revision });
  }

  /** @param {Update} update */
  hear(update) {
    const { race } = this;
    if (!race) return this.director.add(update);
    if (update.race) return race.show(update.race);
    // The verdict is shouted before the board moves on.
    race.finish().then(() => {
      if (this.race === race) this.race = null;
      this.director.add(update);
    });
  }

  /** @param {string} reason */
  refused(reason) {
    this.#sent = false;
    this.#paused = true;
    if (this.race) return this.race.refused();
    toast(reason);
    this.#render();
  }

  /** @param {Point} onScreen */
  tap(onScreen) {
    if (this.director.playing) return this.director.skip();
    slideUp("");
    fill(byId("toast"));
    this.pointing.tap(onScreen);
  }

  /**
   * The second half of a double tap would otherwise do the same for the next figure.
   * @param {Command} command
   */
  #isEcho(command) {
    if (command.kind !== "act") return false;
    const [last, now] = [this.#lastAct, performance.now()];
    if (command.action.verb === last.verb && now - last.at < DOUBLE_TAP_MS) return true;
    this.#lastAct = { verb: command.action.verb, at: now };
    return false;
  }

  /** @param {Update} update */
  #begin(update) {
    const { restores, reports } = update.chapters[0];
    const ours = this.#sent;
    if (ours || restores !== undefined) this.tray.clear();
    if (restores !== undefined) this.chooser.actor = this.#actors.get(restores);
    this.#sent = false;
    if (!reports.length) return;
    this.chooser.reset(null);
    const horde = !ours && reports.some((report) => report.crowd);
    if (horde) this.frame.show(this.update, "The horde");
    const skip = button("", () => this.director.skip(), icon("skip"), "Skip");
    if (this.#watching(update)) this.#showWatching();
    else if (horde) showIdle("The horde is moving…", skip);
    else suspendDock(() => this.director.skip());
  }

  /** @param {Beat} beat */
  #play({ report, chapter, duration }) {
    const { text, cover, cue, die, tone, crowd } = report;
    const line = this.log.add(report, chapter);
    if (die) this.tray.roll(die);
    if (report.body) this.tray.wound(report.body);
    if (line && tone !== "heading") this.tray.say(line, crowd ? "horde" : tone);
    if (cover && text) showPrivately(cover, text);
    if (duration || stillness.matches) soundFor(report);
    if (!duration || !cue) return;
    this.stage.act(cue, duration);
    if (!crowd && !["noise", "arrive"].includes(cue.kind))
      this.pointing.look(cue.points.toReversed());
  }

  /** @type {(update: Update, last: boolean) => void} */
  #arrive(update, last) {
    // A new round starts from its first figure, and not from whoever ended the last.
    const undone = update.chapters.at(-1)?.restores !== undefined;
    if (update.view.round !== this.update.view.round && !undone) this.chooser.actor = undefined;
    this.update = update;
    this.#sent = false;
    this.stage.show(update, !stillness.matches);
    this.log.scrollToEnd();
    if (!last || update.busy) return;
    this.chooser.reset(update);
    this.pointing.lookAtChoice(true);
    if (update.ending) showEnding(update.ending, this.server.again);
  }

  #render() {
    const { chooser, update } = this;
    this.stage.guide(guidesFor(chooser, this.grid));
    clearTimeout(this.#botTimer);
    const { hint } = chooser;
    fill(byId("hint"), hint && icon("hint"), hint?.text);
    if (!chooser.update) return;
    const { question, ending } = update;
    const actor = chooser.figure(question?.figure ?? chooser.actor);
    const turn = actor ? `${actor.sheet.name}'s ${question ? "choice" : "turn"}` : "The bot's turn";
    this.frame.show(update, ending ? VERDICTS[ending.result] : turn);
    showParty(update, actor?.counter.id, {
      open: (figure) => this.#openSheet(figure),
      tap: (figure) => {
        slideUp("");
        chooser.tapFigure(figure);
      },
      hand: (seat, bot) => this.command({ kind: "hand", seat, bot }),
    });
    if (chooser.inspected) this.pointing.look([chooser.inspected.counter.at]);

    if (ending) {
      const review = () => showEnding(ending, this.server.again);
      showIdle(ending.reason, button("primary", review, "How it ended"));
    } else if (question?.race) {
      showIdle(question.text);
      const send = (/** @type {object} */ message) =>
        this.server.send({ ...message, revision: update.revision });
      this.race ??= new Race(question.race, question.text, update.race, send);
    } else if (question) {
      const asked = figuresAskedAbout(update);
      if (question.deal) showDeal(question, question.deal, asked, this.#answer);
      else
        showQuestion(
          question,
          actor,
          asked.map(({ label }) => label),
          this.#answer,
        );
    } else if (this.#watching(update)) {
      this.#showWatching();
      const proceed = () => this.command({ kind: "proceed" });
      if (!this.#paused) this.#botTimer = setTimeout(proceed, BOT_PAUSE_MS);
    } else {
      showChoosing(chooser, (figure) => this.#openSheet(figure));
    }
  }

  /** @param {Update} update */
  #watching({ view, bots }) {
    return view.figures.every(
      ({ counter }) => counter.seat === null || bots.includes(counter.seat),
    );
  }

  #showWatching() {
    const toggle = () => {
      this.#paused = !this.#paused;
      this.director.skip();
      this.#render();
    };
    const [symbol, label] = this.#paused ? ["play", "Go on"] : ["pause", "Pause"];
    showIdle("The bot has the whole party.", button("", toggle, icon(symbol), label));
  }

  /** @param {number} id */
  #openSheet(id) {
    this.director.skip();
    const figure = this.chooser.figure(id);
    const offers = this.update.offers[id]?.filter((offer) => offer.free) ?? [];
    if (figure) showCharacter(figure, offers, (offer) => this.chooser.pick(offer));
  }
}
