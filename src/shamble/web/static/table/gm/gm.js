/** The GM either rules, when a tap on a figure brings up its tools, or plays a figure. */

import { botsOnly } from "../choosing/dock.js";
import { asTools, pickedOffer, targetOf, WHOLE_GAME } from "../choosing/mode.js";
import { rounded } from "../choosing/taps.js";
import { distance } from "../map/geometry.js";

/** @import { Point, Toolbox, Update } from "../../common/protocol.js" */
/** @import { Choosable } from "../choosing/mode.js" */
/** @import { Game } from "../game.js" */
/** @import { Grip } from "../map/gestures.js" */

// A figure let go this near to where it stood was only nudged.
const NUDGE = 40;

export class Gm {
  /** @type {boolean | null} Whether the GM chose to rule. Until they choose, whose turn it is decides. */
  #chosen = null;
  #turn = "";
  /** @type {Map<number, Choosable[]>} By figure. Old ones show until the new come. */
  #tools = new Map();
  /** @type {Set<number>} Asked for since the last update. */
  #asked = new Set();

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
  }

  /** @param {Update} update */
  hearUpdate(update) {
    const { participants } = this.game;
    const turn = `${participants.awaitedIn(update).map(({ person }) => person?.id)} ${update.view.round}`;
    // The GM stops acting for someone when that person's turn ends.
    if (turn !== this.#turn && !this.#chosen) this.#chosen = null;
    this.#turn = turn;
    this.#asked.clear();
  }

  /** @param {Update} update */
  isRuling(update) {
    const { participants } = this.game;
    // A horde waits for a tap so that the GM can set the scene, which takes the tools.
    const isSetting = update.awaited?.kind === "horde" && update.horde === "tap";
    const playing = !isSetting && (participants.isWanted(update) || botsOnly(update));
    return participants.isGm && (this.#chosen ?? !playing);
  }

  toggle() {
    this.setRuling(!this.game.chooser.mode.ruling);
  }

  /** @param {boolean} ruling */
  setRuling(ruling) {
    const { chooser, participants, playback } = this.game;
    if (!participants.isGm) return;
    playback.skip();
    this.#chosen = ruling;
    chooser.setUpdate(chooser.context.update, { ruling });
  }

  /** @param {number} figure */
  select(figure) {
    this.setRuling(true);
    this.game.chooser.handle({ kind: "cancel" });
    this.game.chooser.handle({ kind: "tapFigure", figure });
  }

  /** The tools for a figure, or for the whole game. The dock is drawn again when they come. */
  tools(figure = WHOLE_GAME) {
    if (!this.#asked.has(figure)) this.game.server.send({ kind: "tools", figure });
    this.#asked.add(figure);
    return this.#tools.get(figure) ?? [];
  }

  /** @param {Toolbox} tools */
  hearTools({ figure, offers }) {
    const tools = asTools(offers);
    if (JSON.stringify(tools) === JSON.stringify(this.#tools.get(figure))) return;
    this.#tools.set(figure, tools);
    this.game.render();
  }

  /**
   * Picks a figure up. A finger must tap it first, so that looking about never moves one.
   * @type {(onScreen: Point, byTouch: boolean) => Grip | undefined}
   */
  grip(onScreen, byTouch) {
    const { chooser, pointing, stage } = this.game;
    const figure = pointing.figureAt(onScreen);
    if (!chooser.mode.ruling || pickedOffer(chooser.mode) || !figure) return;
    if (byTouch && figure.counter.id !== targetOf(chooser.mode)) return;
    const { id, at: from, side } = figure.counter;
    const verb = side === "vehicle" ? "move vehicle" : "move";
    return {
      move: (at) => stage.carry(id, stage.camera.toMap(at)),
      release: (at) => {
        stage.carry(id, from);
        const spot = rounded(at ? stage.camera.toMap(at) : from);
        if (distance(spot, from) < NUDGE) return;
        this.game.command({ kind: "tool", action: { figure: id, verb, spot } });
      },
    };
  }
}
