/** One open game: it joins the server's updates, the map, the panels and the player's choices. */

import { icon } from "../art/icons.js";
import { button, byId, fill, toast } from "../common/dom.js";
import { spendPress } from "../common/double-tap.js";
import { Chooser } from "./chooser.js";
import { botsOnly } from "./choosing/dock.js";
import { guidesFor, hintFor } from "./choosing/guides.js";
import { draftOf, targetOf } from "./choosing/mode.js";
import { DockController } from "./dock-controller.js";
import { hordeTitle } from "./foes.js";
import { Following } from "./following.js";
import { changeDie } from "./gm/dice.js";
import { Gm } from "./gm/gm.js";
import { refreshScript } from "./gm/script.js";
import { Stage } from "./map/stage.js";
import { showIdle, suspendDock } from "./panels/dock.js";
import { slideUp } from "./panels/frame.js";
import { Log } from "./panels/log.js";
import { showParty } from "./panels/party.js";
import { Stories } from "./panels/stories.js";
import { Tray } from "./panels/tray.js";
import { Playback, stillness } from "./playback.js";
import { Pointing } from "./pointing.js";
import { refreshEnding, showEnding } from "./sheets/ending.js";
import { showCharacter, showPrivately } from "./sheets/figures.js";
import { playSound, soundFor } from "./sound.js";

/** @import { Command, Pinged, Point, RaceStatus, Request, Scenery, Update, Welcome } from "../common/protocol.js" */
/** @import { Choosable } from "./choosing/mode.js" */
/** @import { Connection } from "./connection.js" */
/** @import { PageFrame } from "./panels/frame.js" */
/** @import { Participants } from "./participants.js" */
/** @import { Beat } from "./playback.js" */

export class Game {
  log = new Log((entry) => changeDie(entry, (command) => this.command(command)));
  tray = new Tray();
  stories = new Stories(() => this.participants.isGm);
  following = new Following();
  /** A command is on its way, and another would be for a revision that is about to pass. */
  #sent = false;
  /** The next update is what came of this page's own command. */
  #ours = false;
  /** @type {Map<number, number | undefined>} Who was chosen at each revision, for an undo to go back to. */
  #actors = new Map();
  #ended = false;
  /** @param {string} value */
  answer = (value) => this.command({ kind: "answer", value });
  /** @param {Choosable} offer */
  pick = (offer) => this.chooser.handle({ kind: "pick", offer });

  /**
   * @param {Welcome} welcome
   * @param {PageFrame} frame
   * @param {Participants} participants
   * @param {Connection} server
   */
  constructor(welcome, frame, participants, server) {
    this.welcome = welcome;
    this.frame = frame;
    this.participants = participants;
    this.server = server;
    this.update = welcome.update;
    const covered = () => Number.parseFloat(getComputedStyle(byId("dock")).minHeight);
    const canvas = /** @type {HTMLCanvasElement} */ (byId("map"));
    this.stage = new Stage(canvas, welcome.scenery, covered);
    this.chooser = new Chooser(welcome.scenery.grid, {
      ask: (request) => server.send(request),
      command: (command) => this.command(command),
      render: () => this.render(),
    });
    this.pointing = new Pointing(this.stage, this.chooser);
    /** @type {Gm} */
    this.gm = new Gm(this);
    /** @type {DockController} */
    this.dockController = new DockController(this);
    this.playback = new Playback({
      begin: (update) => this.#begin(update),
      beat: (beat) => this.#play(beat),
      end: (update, last) => this.#arrive(update, last),
    });
    this.resume(welcome);
    this.pointing.start();
  }

  /** @param {Welcome} welcome */
  resume(welcome) {
    this.suspend();
    this.welcome = welcome;
    this.following.welcomed(welcome.moved, this.participants.isHost);
    this.log.rewrite(welcome.update.log);
    this.stories.catchUp(welcome.update.log);
    // A change of rules arrives in a welcome, as does whatever happened while the page slept.
    const missed = welcome.update.revision > this.update.revision && welcome.update.log.at(-1);
    for (const { text, tone, cover } of missed ? missed.reports : [])
      if (text && tone === "news" && !cover) this.tray.say(text, tone);
    this.#arrive(welcome.update, true);
  }

  /** Nothing can be chosen until the next welcome. */
  suspend() {
    this.playback.skip();
    this.chooser.setUpdate(null);
    this.dockController.leaveRace();
  }

  /** @type {(command: Command) => Promise<string>} Shows any refusal, and gives it. */
  async command(command) {
    this.playback.skip();
    if (this.#sent) return "";
    spendPress();
    this.#actors.set(this.update.revision, this.chooser.mode.actor);
    if (command.kind === "undo") this.dockController.paused = true;
    if (command.kind === "hand") this.dockController.paused = false;
    this.#sent = this.#ours = true;
    const refusal = await this.attempt(command);
    this.#sent = false;
    if (refusal) this.refused(refusal);
    return refusal;
  }

  /** @type {(command: Command) => Promise<string>} Gives the reason, if it is refused. */
  attempt(command) {
    this.playback.skip();
    return this.server.request({ ...command, revision: this.update.revision });
  }

  /** @param {Request} request */
  async request(request) {
    const refusal = await this.server.request(request);
    if (refusal) toast(refusal);
  }

  /** @param {Update} update */
  hear(update) {
    const { race } = this.dockController;
    if (!race) return this.playback.add(update);
    if (update.race) return race.show(update.race);
    // The race shows its result before the board moves on.
    race.finish().then(() => {
      if (this.dockController.race === race) this.dockController.leaveRace();
      this.playback.add(update);
    });
  }

  /** @param {RaceStatus} status */
  hearRace(status) {
    if (this.dockController.race) return this.dockController.race.show(status);
    this.playback.skip();
    if (status.moans.length > (this.update.race?.moans.length ?? 0)) playSound("moan");
    this.update.race = status;
    this.render();
  }

  /** @param {string} reason */
  refused(reason) {
    this.#ours = false;
    this.dockController.paused = true;
    if (this.dockController.race) return this.dockController.race.refused();
    toast(reason);
    this.render();
  }

  /** @param {Point} onScreen */
  tap(onScreen) {
    if (this.frame.takePing()) {
      const [x, y] = this.stage.camera.toMap(onScreen);
      return this.server.send({ kind: "ping", at: [Math.round(x), Math.round(y)] });
    }
    if (this.playback.playing) return this.playback.skip();
    slideUp("");
    fill(byId("toast"));
    this.pointing.tap(onScreen);
  }

  /** @param {Pinged} ping */
  showPing({ at, person }) {
    this.stage.ping(
      at,
      this.participants.colourOf(person),
      this.participants.person(person)?.name ?? "",
    );
    this.#follow([at]);
    playSound("count");
  }

  render() {
    const { chooser, update } = this;
    const { mode, context } = chooser;
    this.stage.guide(guidesFor(mode, context));
    const hint = hintFor(mode, context);
    fill(byId("hint"), hint && icon("hint"), hint?.text);
    this.dockController.show();
    if (!context.update) return;
    showParty(update, this.participants, chooser.featured?.counter.id, {
      open: (figure) => this.openSheet(figure),
      tap: (figure) => {
        slideUp("");
        chooser.handle({ kind: "tapFigure", figure });
      },
      hand: (seat, bot) => this.command({ kind: "hand", seat, bot }),
    });
    const target = chooser.figure(targetOf(mode));
    const caught = draftOf(mode)?.reply?.preview?.caught ?? [];
    if (target && !mode.ruling) this.pointing.look([target.counter.at, ...caught]);
  }

  /** @param {number} id */
  openSheet(id) {
    this.playback.skip();
    const figure = this.chooser.figure(id);
    const offers = this.update.offers[id]?.filter((offer) => offer.free) ?? [];
    const rule = this.chooser.context.isGm ? () => this.gm.select(id) : null;
    if (figure) showCharacter(figure, offers, this.pick, rule);
  }

  /** @param {Update} update */
  #begin(update) {
    const { restores, reports = [] } = update.log.at(0) ?? {};
    const ours = this.#ours;
    if (ours || restores !== undefined) this.tray.clear();
    if (restores !== undefined) this.chooser.preferActor(this.#actors.get(restores));
    this.#ours = false;
    if (!reports.length) return;
    this.chooser.setUpdate(null);
    const horde = !ours && reports.some((report) => report.crowd);
    if (horde) this.frame.show(this.update, hordeTitle());
    const skip = button("", () => this.playback.skip(), icon("skip"), "Skip");
    if (botsOnly(update) && !this.chooser.mode.ruling) this.dockController.showBots();
    else if (horde) showIdle(`${hordeTitle()} is moving…`, skip);
    else suspendDock(() => this.playback.skip());
  }

  /** @param {Beat} beat */
  #play({ report, entry, duration }) {
    const { text, cover, cue, die, tone, crowd } = report;
    const line = this.log.add(report, entry);
    this.stories.hear(report, entry);
    if (die) this.tray.roll(die);
    if (report.body) this.tray.wound(report.body);
    if (line && tone !== "heading" && tone !== "story") this.tray.say(line, crowd ? "horde" : tone);
    // A GM hears everyone's private news, and reads it in the log when it suits.
    if (cover && text && !this.participants.isGm) showPrivately(cover, text);
    if (duration || stillness.matches) soundFor(report);
    if (!duration || !cue) return;
    this.stage.act(cue, duration);
    if (!crowd && !["noise", "arrive"].includes(cue.kind)) this.#follow(cue.points.toReversed());
  }

  /** @param {Point[]} points The map holds still under someone who is in the middle of something. */
  #follow(points) {
    if (this.chooser.mode.kind === "idle") this.pointing.look(points);
  }

  /** @param {Scenery} scenery An event has changed the map, or an undo has changed it back. */
  #changeScenery(scenery) {
    this.welcome.scenery = scenery;
    this.chooser.context.grid = scenery.grid;
    this.stage.changeScenery(scenery);
  }

  /** @type {(update: Update, last: boolean) => void} */
  #arrive(update, last) {
    // A new round of turns starts from its first figure, and not from whoever ended the last.
    const undone = update.log.at(-1)?.restores !== undefined;
    if (update.view.round !== this.update.view.round && !undone && !update.freely)
      this.chooser.preferActor(undefined);
    const ruled = this.chooser.mode.ruling && `${update.waiting}` === `${this.update.waiting}`;
    this.update = update;
    if (update.scenery) this.#changeScenery(update.scenery);
    refreshScript(this);
    this.stage.show(update, !stillness.matches);
    this.log.scrollToEnd();
    if (!last || update.busy) return;
    this.gm.hearUpdate(update);
    this.chooser.setUpdate(update, {
      isGm: this.participants.isGm,
      ruling: this.gm.isRuling(update),
    });
    if (this.chooser.mode.kind === "idle" && !ruled) this.pointing.lookAtChoice(true);
    // An undo takes the ending away from everyone.
    if (!update.ending) document.querySelector("dialog.ending")?.remove();
    else if (!this.#ended) showEnding(update.ending, this);
    else refreshEnding(update.ending, this);
    this.#ended = update.ending !== null;
  }
}
