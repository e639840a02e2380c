/** Turns taps, drags and arrow keys into inputs for the chooser, and points the camera. */

import { reducedMotion } from "../common/preferences.js";
import { figuresAskedAbout, isFoe } from "./choosing/figures.js";
import { hintFor } from "./choosing/guides.js";
import { draftOf, targetOf } from "./choosing/mode.js";
import { slotOf } from "./choosing/slots.js";
import { groundOffer, nearestFoe, targetsOf } from "./choosing/targets.js";
import { CELL, distance, nearest } from "./map/geometry.js";
import { riderRadius } from "./map/guides.js";
import { vehicleAt } from "./map/vehicles.js";
import { coveringPanels } from "./panels/covering.js";

/** @import { Point } from "../common/protocol.js" */
/** @import { Chooser } from "./chooser.js" */
/** @import { Grip } from "./map/gestures.js" */
/** @import { Stage } from "./map/stage.js" */

const FINGER_PX = 22;
const TAPE_GRIP = 0.7 * CELL;
const TARGETS_IN_VIEW = 4;
const FOES_FRAMED = 2;
const ELBOW_ROOM = 3 * CELL;

export class Pointing {
  #awaitsFirstChoice = false;
  /** @type {{from: number, to: number} | undefined} The camera's scale before and after a far hint. */
  #drawnBack;

  /**
   * @param {Stage} stage
   * @param {Chooser} chooser
   */
  constructor(stage, chooser) {
    this.stage = stage;
    this.chooser = chooser;
  }

  /** @returns {Point} Where the player's attention is. */
  get focus() {
    const { chooser, stage } = this;
    const party = chooser.context.update?.view.figures.find(({ counter }) => counter.seat !== null);
    const counter = (chooser.featured ?? party)?.counter;
    const vehicle = counter?.vehicle ? chooser.figure(counter.vehicle)?.counter : undefined;
    return (vehicle ?? counter)?.at ?? stage.camera.centre;
  }

  /** @param {Point} onScreen */
  tap(onScreen) {
    const { camera } = this.stage;
    const { path, spot } = draftOf(this.chooser.mode)?.action ?? {};
    const last = spot ?? path?.at(-1);
    // From far off, a finger can't land on the very same place twice.
    const isAgain = last && distance(camera.toScreen(last), onScreen) < FINGER_PX;
    const point = isAgain ? last : camera.toMap(onScreen);
    this.chooser.handle({ kind: "tapMap", point, figure: this.figureAt(onScreen)?.counter.id });
  }

  /** @param {Point} onScreen */
  figureAt(onScreen) {
    const { camera } = this.stage;
    const { mode, context } = this.chooser;
    const { figures = [], vehicles = [] } = context.update?.view ?? {};
    const point = camera.toMap(onScreen);
    const within = Math.max(
      CELL / 2,
      Math.min(CELL * camera.magnification, FINGER_PX / camera.scale),
    );
    const figure = nearest(figures, ({ counter }) => counter.at, point, within);
    const vehicle = vehicleAt(vehicles, point);
    // To all but a GM who is ruling, a wreck is only ground.
    if (!vehicle || (vehicle.counter.marks.includes("wrecked") && !mode.ruling)) return figure;
    const onCounter = riderRadius(vehicle, CELL / 2);
    const isBeside = figure?.counter.vehicle && distance(figure.counter.at, point) > onCounter;
    return figure && !isBeside ? figure : vehicle;
  }

  /** @type {(onScreen: Point) => Grip | undefined} The tape, if either end of it is there. */
  grip(onScreen) {
    const { chooser, stage } = this;
    const point = stage.camera.toMap(onScreen);
    const { mode, context } = chooser;
    if (!slotOf(groundOffer(mode, context), "path")) return;
    const ends = [this.focus, ...(draftOf(mode)?.reply?.preview?.path.slice(-1) ?? [])];
    if (ends.some((end) => distance(end, point) < TAPE_GRIP))
      return { move: (at) => chooser.handle({ kind: "measure", point: stage.camera.toMap(at) }) };
  }

  /** @param {Point} direction Which way to move the keyboard's cursor. */
  step(direction) {
    const { chooser } = this;
    const { spot, path, place = -1 } = draftOf(chooser.mode)?.action ?? {};
    const cursor = spot ?? path?.at(-1) ?? chooser.context.grid.centres[place];
    const from = chooser.figure(targetOf(chooser.mode))?.counter.at ?? cursor ?? this.focus;
    this.look([[from[0] + direction[0] * CELL, from[1] + direction[1] * CELL]]);
    chooser.handle({ kind: "moveCursor", from, direction });
  }

  /** @type {(points: Point[], smoothly?: boolean, around?: Point[]) => void} The first matters most. */
  look(points, smoothly = true, around = []) {
    this.stage.camera.reveal(
      [...points, ...around],
      smoothly && !reducedMotion.matches,
      this.#panels,
    );
    this.#uncover(points, smoothly);
  }

  /** @type {(points: Point[], smoothly: boolean) => void} */
  #uncover(points, smoothly) {
    this.stage.camera.uncover(points, smoothly && !reducedMotion.matches, this.#panels);
    this.stage.redraw();
  }

  /** @param {Point[]} points A target, and then any others that the action would catch. */
  lookAtTarget(points) {
    // One that is on the screen may have just been tapped, and be about to be tapped again.
    if (this.stage.camera.shows(points[0])) return this.#uncover(points, true);
    this.#makeRoomFor([points[0], this.focus]);
    this.look(points, true, [this.focus]);
  }

  get #panels() {
    return coveringPanels(this.stage.camera.clear.height);
  }

  /** The opening view. It is set again at the first choice, if the foes move before that. */
  start() {
    const { camera } = this.stage;
    const { update } = this.chooser.context;
    const [foe] = this.#foes;
    this.#awaitsFirstChoice = !update;
    camera.start(this.focus);
    if (foe) camera.makeRoom(this.focus, foe, this.#panels);
    this.lookAtChoice(false);
  }

  /** Shows the figure together with the nearest foes, from however far off that takes. */
  showFoes() {
    const { focus } = this;
    const all = this.chooser.context.update?.view.figures.filter(isFoe) ?? [];
    const places = all.map(({ counter }) => counter.at);
    const closest = places.sort((a, b) => distance(focus, a) - distance(focus, b));
    const points = [focus, ...this.#foes.slice(0, 1), ...closest.slice(0, FOES_FRAMED)];
    this.stage.camera.frame(...cornersOf(points), this.#panels);
    this.#uncover(points, false);
  }

  /** @type {(smoothly: boolean) => void} */
  lookAtChoice(smoothly) {
    const { mode, context } = this.chooser;
    const { update } = context;
    if (!update) return;
    if (this.#awaitsFirstChoice) return this.start();
    const [x, y] = this.focus;
    const asked = figuresAskedAbout(update).map(({ figure }) => figure.counter.at);
    if (asked.length > 1) this.#makeRoomFor(asked);
    const hinted = hintFor(mode, context)?.at;
    if (hinted) this.#fitHint(hinted);
    const foes = this.#foes.filter((at) => this.stage.camera.canHold([x, y], at, this.#panels));
    /** @type {Point[]} */
    const around = [-ELBOW_ROOM, ELBOW_ROOM].map((offset) => [x + offset, y + offset]);
    /** @type {Point[]} The arrow stands above what it points at. */
    const arrow = hinted ? [hinted, [hinted[0], hinted[1] - CELL]] : [];
    this.look([...asked, ...arrow, [x, y], ...foes], smoothly, around);
  }

  /** @param {Point} hinted It comes close again for a near one, unless the player has zoomed. */
  #fitHint(hinted) {
    const { camera } = this.stage;
    const from = camera.scale === this.#drawnBack?.to ? this.#drawnBack.from : camera.scale;
    camera.scale = from;
    this.#makeRoomFor([hinted, this.focus]);
    this.#drawnBack = { from, to: camera.scale };
  }

  /** @param {Point[]} points */
  #makeRoomFor(points) {
    const { camera } = this.stage;
    const [a, b] = cornersOf(points);
    if (!camera.canHold(a, b, this.#panels)) camera.makeRoom(a, b, this.#panels);
  }

  /** Where the actor's first few targets are or, if it has none, the nearest foe. */
  get #foes() {
    const { mode, context } = this.chooser;
    if (mode.actor === undefined) return [];
    const targets = targetsOf(mode, context).map(({ figure }) => figure);
    const foes = targets.length ? targets.slice(0, TARGETS_IN_VIEW) : [nearestFoe(mode, context)];
    return foes.flatMap((figure) => (figure ? [figure.counter.at] : []));
  }
}

/** @type {(points: Point[]) => [Point, Point]} Of the smallest box round them. */
function cornersOf(points) {
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  return [
    [Math.min(...xs), Math.min(...ys)],
    [Math.max(...xs), Math.max(...ys)],
  ];
}
