/** One open game: it joins the server's updates, the map, the panels and the player's choices. */

import { icon } from "../art/icons.js";
import { button, byId, fill, toast } from "../common/dom.js";
import { Chooser } from "./chooser.js";
import { Director, stillness } from "./director.js";
import { figuresAskedAbout, guidesFor } from "./highlights.js";
import { CELL, distance, nearest } from "./map/geometry.js";
import { Stage } from "./map/stage.js";
import { showDeal } from "./panels/deal.js";
import { showChoosing, showIdle, showQuestion, suspendDock } from "./panels/dock.js";
import { showEnding, VERDICTS } from "./panels/ending.js";
import { slideUp } from "./panels/frame.js";
import { Log } from "./panels/log.js";
import { showParty } from "./panels/party.js";
import { showCharacter, showPrivately } from "./panels/sheets.js";
import { Tray } from "./panels/tray.js";
import { Race } from "./race/race.js";
import { slotOf } from "./slots.js";
import { soundFor } from "./sound.js";

/** @import { Command, Point, Update, Welcome } from "../common/protocol.js" */
/** @import { Beat } from "./director.js" */
/** @import { Frame } from "./panels/frame.js" */

const BOT_PAUSE_MS = 250;
const DOUBLE_TAP_MS = 300;
const FINGER_PX = 22;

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
  #lastAct = { verb: "", at: 0 };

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
    this.centres = this.grid.centres;
    const dock = byId("dock");
    const covered = () => Number.parseFloat(getComputedStyle(dock).minHeight);
    this.stage = new Stage(
      /** @type {HTMLCanvasElement} */ (byId("map")),
      welcome.scenery,
      covered,
    );
    this.chooser = new Chooser(this.centres, {
      look: (action) => server.send({ kind: "preview", action }),
      act: (action) => this.command({ kind: "act", action }),
      changed: () => this.#render(),
    });
    this.director = new Director({
      begin: (update) => this.#begin(update),
      beat: (beat) => this.#play(beat),
      end: (update, last) => this.#arrive(update, last),
    });
    this.resume(welcome);
    this.stage.camera.start(this.focus);
    this.#lookAtActor(false);
  }

  /** @param {Welcome} welcome */
  resume({ update }) {
    this.director.skip();
    this.race = null;
    this.log.rewrite(update.chapters);
    this.#arrive(update, true);
  }

  /** Where the player's attention is. @returns {Point} */
  get focus() {
    const party = this.update.view.figures.find(({ counter }) => counter.seat !== null);
    return (
      (this.chooser.figure(this.chooser.actor) ?? party)?.counter.at ?? this.stage.camera.centre
    );
  }

  /** @param {Command} command */
  command(command) {
    this.director.skip();
    if (this.#sent || this.#isEcho(command)) return;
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

  /** @param {Point} onScreen */
  holdsTape(onScreen) {
    const { chooser } = this;
    const point = this.stage.camera.toMap(onScreen);
    const ends = [this.focus, ...(chooser.draft?.looked?.preview?.path.slice(-1) ?? [])];
    return (
      !!slotOf(chooser.moving, "path") && ends.some((end) => distance(end, point) < 0.7 * CELL)
    );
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
    const { camera } = this.stage;
    const point = camera.toMap(onScreen);
    const within = Math.max(CELL / 2, Math.min(CELL, FINGER_PX / camera.scale));
    const figure = nearest(this.update.view.figures, ({ counter }) => counter.at, point, within);
    const centre = nearest(this.centres, (each) => each, point, CELL);
    slideUp("");
    const { question } = this.update;
    if (question) {
      const value = `${figure?.counter.id}`;
      if (
        question.choices.some((choice) => choice.value === value) &&
        figuresAskedAbout(this.update).length
      )
        this.command({ kind: "answer", value });
    } else if (figure) this.chooser.tapFigure(figure.counter.id);
    else if (this.grid.kind === "none") this.chooser.tapPoint(point);
    else if (centre) this.chooser.tapPlace(this.centres.indexOf(centre));
    else this.chooser.cancel();
  }

  /**
   * Moves the keyboard's cursor by one cell.
   * @param {Point} direction
   */
  step([dx, dy]) {
    const { draft, inspected } = this.chooser;
    const cursor = draft?.action.path?.at(-1) ?? this.centres[draft?.action.place ?? -1];
    const [x, y] = inspected?.counter.at ?? cursor ?? this.focus;
    if (this.grid.kind === "none") {
      this.chooser.measure([x + dx * CELL, y + dy * CELL]);
      return this.look([[x + dx * CELL, y + dy * CELL]]);
    }
    const ahead = this.centres.filter((centre) => (centre[0] - x) * dx + (centre[1] - y) * dy > 0);
    // Between two hexes that are equally ahead, lean left and right by turns so as to go straight.
    const lean = x % CELL ? 1 : -1;
    const centre = nearest(ahead, (each) => each, [x + dx * CELL + lean, y + dy * CELL]);
    if (centre) this.chooser.tapPlace(this.centres.indexOf(centre));
    if (centre) this.look([centre]);
  }

  /** @type {(points: Point[], smoothly?: boolean) => void} */
  look(points, smoothly = true) {
    this.stage.camera.reveal(points, smoothly && !stillness.matches);
    this.stage.redraw();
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
    if (this.#sent || restores !== undefined) this.tray.clear();
    this.#sent = false;
    if (!reports.length) return;
    this.chooser.reset(null);
    const horde = reports.some((report) => report.crowd);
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
    if (line && tone !== "heading") this.tray.say(line, tone);
    if (cover && text) showPrivately(cover, text);
    if (duration || stillness.matches) soundFor(report);
    if (!duration || !cue) return;
    this.stage.act(cue, duration);
    if (!crowd && !["noise", "arrive"].includes(cue.kind)) this.look(cue.points.toReversed());
  }

  /** @type {(update: Update, last: boolean) => void} */
  #arrive(update, last) {
    this.update = update;
    this.#sent = false;
    this.stage.show(update, !stillness.matches);
    this.log.scrollToEnd();
    if (!last || update.busy) return;
    this.chooser.reset(update);
    this.#lookAtActor(true);
    if (update.ending) showEnding(update.ending, this.server.again);
  }

  /** @param {boolean} smoothly */
  #lookAtActor(smoothly) {
    const [x, y] = this.focus;
    const foe = this.chooser.targets.slice(0, 1).map(({ figure }) => figure.counter.at);
    const { hint } = this.update.view;
    const asked = figuresAskedAbout(this.update).map(({ figure }) => figure.counter.at);
    const room = 3 * CELL;
    this.look(
      [
        ...asked,
        [x, y],
        ...(hint?.at ? [hint.at] : []),
        ...foe,
        [x - room, y - room],
        [x + room, y + room],
      ],
      smoothly,
    );
  }

  #render() {
    const { chooser, update } = this;
    this.stage.guide(guidesFor(chooser, this.grid));
    clearTimeout(this.#botTimer);
    const hint = chooser.update?.view.hint;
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
    if (chooser.inspected) this.look([chooser.inspected.counter.at]);

    if (ending) {
      const review = () => showEnding(ending, this.server.again);
      showIdle(ending.reason, button("primary", review, "How it ended"));
    } else if (question?.race) {
      showIdle(question.text);
      const send = (/** @type {object} */ message) =>
        this.server.send({ ...message, revision: update.revision });
      this.race ??= new Race(question.race, question.text, update.race, send);
    } else if (question) {
      /** @param {string} value */
      const answer = (value) => this.command({ kind: "answer", value });
      if (question.deal) showDeal(question, question.deal, figuresAskedAbout(update), answer);
      else showQuestion(question, actor, answer);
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
