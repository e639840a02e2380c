/** Pointing at the map: what a tap, a drag or an arrow key means, and where the camera looks. */

import { stillness } from "./director.js";
import { figuresAskedAbout } from "./highlights.js";
import { CELL, distance, nearest } from "./map/geometry.js";
import { slotOf } from "./slots.js";

/** @import { Point } from "../common/protocol.js" */
/** @import { Chooser } from "./chooser.js" */
/** @import { Grip } from "./map/gestures.js" */
/** @import { Stage } from "./map/stage.js" */

const FINGER_PX = 22;
const TAPE_GRIP = 0.7 * CELL;
const TARGETS_IN_VIEW = 4;
const ELBOW_ROOM = 3 * CELL;

export class Pointing {
  /**
   * @param {Stage} stage
   * @param {Chooser} chooser
   * @param {(value: string) => void} answer
   */
  constructor(stage, chooser, answer) {
    this.stage = stage;
    this.grid = stage.scenery.grid;
    this.chooser = chooser;
    this.answer = answer;
  }

  /** @returns {Point} Where the player's attention is. */
  get focus() {
    const { chooser, stage } = this;
    const party = chooser.update?.view.figures.find(({ counter }) => counter.seat !== null);
    return (chooser.featured ?? party)?.counter.at ?? stage.camera.centre;
  }

  /** @param {Point} onScreen */
  tap(onScreen) {
    const { chooser, grid } = this;
    const { update } = chooser;
    if (!update) return;
    const point = this.stage.camera.toMap(onScreen);
    const figure = this.figureAt(onScreen);
    if (update.question && !chooser.ruling) {
      const isAnswer = figuresAskedAbout(update).some((each) => each.figure === figure);
      if (isAnswer && !update.question.deal) this.answer(`${figure?.counter.id}`);
    } else if (slotOf(chooser.armed, "spot")) chooser.tapSpot(figure?.counter.at ?? point);
    else if (figure) chooser.tapFigure(figure.counter.id);
    else if (chooser.gathering) return;
    else if (grid.kind === "none") chooser.tapPoint(point);
    else if (!this.#tapCell(grid.centres, point)) chooser.cancel();
  }

  /** @param {Point} onScreen */
  figureAt(onScreen) {
    const { camera } = this.stage;
    const figures = this.chooser.update?.view.figures ?? [];
    const within = Math.max(CELL / 2, Math.min(CELL, FINGER_PX / camera.scale));
    return nearest(figures, ({ counter }) => counter.at, camera.toMap(onScreen), within);
  }

  /** @type {(onScreen: Point) => Grip | undefined} The tape, if either end of it is there. */
  grip(onScreen) {
    const { chooser, stage } = this;
    const point = stage.camera.toMap(onScreen);
    const ends = [this.focus, ...(chooser.draft?.looked?.preview?.path.slice(-1) ?? [])];
    if (slotOf(chooser.moving, "path") && ends.some((end) => distance(end, point) < TAPE_GRIP))
      return { move: (at) => chooser.measure(stage.camera.toMap(at)) };
  }

  /** @param {Point} direction Which way to move the keyboard's cursor. */
  step([dx, dy]) {
    const { chooser, grid } = this;
    const { draft, inspected } = chooser;
    const cursor =
      draft?.action.spot ?? draft?.action.path?.at(-1) ?? grid.centres[draft?.action.place ?? -1];
    const [x, y] = inspected?.counter.at ?? cursor ?? this.focus;
    this.look([[x + dx * CELL, y + dy * CELL]]);
    if (slotOf(chooser.armed, "spot")) return chooser.pointAt([x + dx * CELL, y + dy * CELL]);
    if (grid.kind === "none") return chooser.measure([x + dx * CELL, y + dy * CELL]);
    const ahead = grid.centres.filter((centre) => (centre[0] - x) * dx + (centre[1] - y) * dy > 0);
    // Between two hexes that are equally ahead, lean left and right by turns so as to go straight.
    const lean = x % CELL ? 1 : -1;
    this.#tapCell(ahead, [x + dx * CELL + lean, y + dy * CELL]);
  }

  /** @type {(points: Point[], smoothly?: boolean) => void} The first point matters most. */
  look(points, smoothly = true) {
    this.stage.camera.reveal(points, smoothly && !stillness.matches);
    this.stage.redraw();
  }

  /** The opening view, which takes in the first target even on a phone. */
  start() {
    const { camera } = this.stage;
    const [target] = this.chooser.targets;
    camera.start(this.focus);
    if (target) camera.makeRoom(this.focus, target.figure.counter.at);
    this.lookAtChoice(false);
  }

  /** @param {boolean} smoothly */
  lookAtChoice(smoothly) {
    const { update, targets } = this.chooser;
    if (!update) return;
    const [x, y] = this.focus;
    const asked = figuresAskedAbout(update).map(({ figure }) => figure.counter.at);
    const foes = targets.slice(0, TARGETS_IN_VIEW).map(({ figure }) => figure.counter.at);
    const nearby = update.view.hint?.at ? [update.view.hint.at, ...foes] : foes;
    /** @type {Point[]} */
    const around = [-ELBOW_ROOM, ELBOW_ROOM].map((offset) => [x + offset, y + offset]);
    this.look([...asked, [x, y], ...nearby, ...around], smoothly);
  }

  /** @type {(centres: Point[], point: Point) => boolean} Whether one was near enough to tap. */
  #tapCell(centres, point) {
    const centre = nearest(centres, (each) => each, point, CELL);
    if (centre) this.chooser.tapPlace(this.grid.centres.indexOf(centre));
    return !!centre;
  }
}
