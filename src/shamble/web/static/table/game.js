/** A game on the map: it joins the server's updates, the map, the panels and the player's choices. */

import { icon } from "../art/icons.js";
import { button, byId, fill } from "../common/dom.js";
import { reducedMotion } from "../common/preferences.js";
import { BaseGame } from "./base-game.js";
import { Chooser } from "./chooser.js";
import { botsOnly } from "./choosing/dock.js";
import { guidesFor, hintFor } from "./choosing/guides.js";
import { draftOf, targetOf } from "./choosing/mode.js";
import { isDivided } from "./choosing/targets.js";
import { DockController } from "./dock-controller.js";
import { hordeTitle } from "./foes.js";
import { Gm } from "./gm/gm.js";
import { refreshScript } from "./gm/script.js";
import { Stage } from "./map/stage.js";
import { toolsReach } from "./panels/covering.js";
import { showIdle, suspendDock } from "./panels/dock.js";
import { FarFoes } from "./panels/far-foes.js";
import { showParty } from "./panels/party.js";
import { slideUp } from "./panels/side.js";
import { Pointing } from "./pointing.js";
import { advisee } from "./sheets/advice.js";
import { showCharacter } from "./sheets/figures.js";
import { playSound } from "./sound.js";

/** @import { Command, Pinged, Point, Scenery, Update, Welcome } from "../common/protocol.js" */
/** @import { Choosable } from "./choosing/mode.js" */
/** @import { Connection } from "./connection.js" */
/** @import { PageFrame } from "./panels/frame.js" */
/** @import { Participants } from "./participants.js" */
/** @import { Beat } from "./playback.js" */

export class Game extends BaseGame {
  /** The next update is what came of this page's own command. */
  #ours = false;
  /** @type {Map<number, number | undefined>} Who was chosen at each revision, for an undo to go back to. */
  #actors = new Map();
  /** @param {Choosable} offer */
  pick = (offer) => this.chooser.handle({ kind: "pick", offer });

  /**
   * @param {Welcome} welcome
   * @param {PageFrame} frame
   * @param {Participants} participants
   * @param {Connection} server
   */
  constructor(welcome, frame, participants, server) {
    super(welcome, participants, server);
    this.frame = frame;
    const covered = () => Number.parseFloat(getComputedStyle(byId("dock")).minHeight);
    const canvas = /** @type {HTMLCanvasElement} */ (byId("map"));
    this.stage = new Stage(canvas, welcome.scenery, covered);
    this.chooser = new Chooser(welcome.scenery.grid, {
      ask: (request) => server.send(request),
      command: (command) => this.command(command),
      render: () => this.render(),
    });
    this.pointing = new Pointing(this.stage, this.chooser);
    const farFoes = new FarFoes(this.pointing);
    this.stage.onDrawn = () => farFoes.refresh();
    const toolsWatch = new ResizeObserver(() => {
      this.stage.tools = toolsReach();
      this.stage.redraw();
    });
    for (const each of [byId("tools"), farFoes.button]) toolsWatch.observe(each);
    /** @type {Gm} */
    this.gm = new Gm(this);
    /** @type {DockController} */
    this.dockController = new DockController(this);
    this.resume(welcome);
    this.pointing.start();
  }

  suspend() {
    super.suspend();
    this.chooser.setUpdate(null);
  }

  /** @param {Command} command */
  willSend(command) {
    this.#actors.set(this.update.revision, this.chooser.mode.actor);
    if (command.kind === "undo") this.dockController.paused = true;
    if (command.kind === "hand") this.dockController.paused = false;
    this.#ours = true;
  }

  /** @param {string} reason */
  refused(reason) {
    this.#ours = false;
    this.dockController.paused = true;
    super.refused(reason);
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
    // The last dice have been seen by someone who is choosing again, and may hide the targets.
    if (mode.kind === "picked" || mode.kind === "drafting") this.tray.clearDice();
    const hint = hintFor(mode, context);
    fill(byId("hint"), hint && icon("hint"), hint?.text);
    this.dockController.show();
    if (!context.update) return;
    this.frame.advice.hidden = advisee(this) === undefined;
    showParty(update, this.participants, chooser.featured?.counter.id, {
      open: (figure) => this.openSheet(figure),
      tap: (figure) => {
        slideUp("");
        chooser.handle({ kind: "tapFigure", figure });
      },
      hand: (seat, bot, planner) => this.command({ kind: "hand", seat, bot, planner }),
      plan: async (seats, planner) => {
        for (const seat of seats) {
          const refusal = await this.attempt({ kind: "hand", seat, bot: true, planner });
          if (refusal) return this.refused(refusal);
        }
      },
    });
    const target = chooser.figure(targetOf(mode));
    const draft = draftOf(mode);
    // A split that nobody asked for mustn't slide the target from under a second tap.
    const ids = draft?.sharesBest && isDivided(draft) ? [] : (draft?.action.figures ?? []);
    const others = ids.flatMap((id) => chooser.figure(id)?.counter ?? []).map(({ at }) => at);
    const caught = [...others, ...(draft?.reply?.preview?.caught ?? [])];
    if (target && !mode.ruling) this.pointing.lookAtTarget([target.counter.at, ...caught]);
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
  begin(update) {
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
  play(beat) {
    super.play(beat);
    const { report, duration } = beat;
    const { cue, crowd } = report;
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
  arrive(update, last) {
    // A new round of turns starts from its first figure, and not from whoever ended the last.
    const undone = update.log.at(-1)?.restores !== undefined;
    if (update.view.round !== this.update.view.round && !undone && !update.freely)
      this.chooser.preferActor(undefined);
    const ruled = this.chooser.mode.ruling && `${update.waiting}` === `${this.update.waiting}`;
    this.update = update;
    if (update.scenery) this.#changeScenery(update.scenery);
    refreshScript(this);
    this.stage.show(update, !reducedMotion.matches);
    this.log.scrollToEnd();
    if (!last || update.busy) return;
    this.gm.hearUpdate(update);
    this.chooser.setUpdate(update, {
      isGm: this.participants.isGm,
      ruling: this.gm.isRuling(update),
    });
    if (this.chooser.mode.kind === "idle" && !ruled) this.pointing.lookAtChoice(true);
    this.followEnding();
  }
}
