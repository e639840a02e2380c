/** The GM's two hats: ruling, when a tap on a figure brings up its tools, and playing a figure. */

import { distance } from "../map/geometry.js";
import { botsOnly } from "../prompter.js";

/** @import { Point, Tools } from "../../common/protocol.js" */
/** @import { Choosable } from "../choice.js" */
/** @import { Game } from "../game.js" */
/** @import { Grip } from "../map/gestures.js" */

const WHOLE_GAME = -1;
// A figure let go this near to where it stood was only nudged.
const NUDGE = 40;

export class Gm {
  /** @type {boolean | null} The hat that was picked. With none, it follows whose turn it is. */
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

  /** Call it with each update, before the chooser is given that. */
  takeStock() {
    const { chooser, company, update } = this.game;
    const turn = `${company.awaitedIn(update).map(({ person }) => person?.id)} ${update.view.round}`;
    // Standing in for someone ends with their turn.
    if (turn !== this.#turn && !this.#chosen) this.#chosen = null;
    this.#turn = turn;
    this.#asked.clear();
    chooser.isGm = company.isGm;
    const playing = company.isWanted(update) || botsOnly(update);
    chooser.rule(company.isGm && (this.#chosen ?? !playing));
  }

  toggle() {
    this.wear(!this.game.chooser.ruling);
  }

  /** @param {boolean} ruling */
  wear(ruling) {
    const { chooser, company, director } = this.game;
    if (!company.isGm) return;
    director.skip();
    this.#chosen = ruling;
    chooser.rule(ruling);
    chooser.reset(chooser.update);
  }

  /** @param {number} figure */
  select(figure) {
    this.wear(true);
    this.game.chooser.cancel();
    this.game.chooser.tapFigure(figure);
  }

  /** The tools for a figure, or for the whole game. The dock is drawn again when they come. */
  tools(figure = WHOLE_GAME) {
    if (!this.#asked.has(figure)) this.game.server.send({ kind: "tools", figure });
    this.#asked.add(figure);
    return this.#tools.get(figure) ?? [];
  }

  /** @param {Tools} tools */
  heard({ figure, offers }) {
    const tools = offers.map((offer) => ({ ...offer, tool: true }));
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
    if (!chooser.ruling || chooser.armed || !figure) return;
    if (byTouch && figure.counter.id !== chooser.inspected?.counter.id) return;
    const { id, at: from } = figure.counter;
    return {
      move: (at) => stage.carry(id, stage.camera.toMap(at)),
      release: (at) => {
        stage.carry(id, from);
        const [x, y] = at ? stage.camera.toMap(at) : from;
        if (distance([x, y], from) < NUDGE) return;
        /** @type {Point} */
        const spot = [Math.round(x), Math.round(y)];
        this.game.command({ kind: "tool", action: { figure: id, verb: "move", spot } });
      },
    };
  }
}
