/** The canvas. It draws only when something has changed. */

import { paintCounter, paintLoot, paintMarker } from "../../art/counters.js";
import { paintDoor } from "../../art/doors.js";
import { arrivals } from "../../art/photos.js";
import { repaintWhenWiped, resetCanvas } from "../../art/repainting.js";
import { paintScenery } from "../../art/scenery.js";
import { Backdrop, showing } from "./backdrop.js";
import { Camera } from "./camera.js";
import { effectFor, pingEffect } from "./effects.js";
import { Fog } from "./fog.js";
import { between, CELL, distance, goalRegion, nearest, region } from "./geometry.js";
import {
  baseRadius,
  GOAL,
  GuideLayer,
  NO_GUIDES,
  paintPointer,
  paintRegion,
  riderRadius,
} from "./guides.js";
import { finestScale, layer } from "./layers.js";
import { Spread } from "./spread.js";
import { paintPiece } from "./vehicles.js";

/** @import { Counter, Cue, Point, Scenery, Update } from "../../common/protocol.js" */
/** @import { Effect } from "./effects.js" */
/** @import { Guides } from "./guides.js" */
/** @typedef {{counter: Counter, at: Point, opacity: number}} Piece */

const OPAQUE = ["wall", "barricade", "cliff"];

const COUNTER_RADIUS = 40;
/** The kinds of marker that the goal always needs the party to go to. */
const OBJECTIVES = ["goal", "search"];
const POINTER_SPACING = Math.PI / 5;
const PILE_STEP = 36;
const HIDDEN_OPACITY = 0.65;
const SWING_MS = 260;
const PING_MS = 2700;
/** @type {Record<string, string | undefined>} */
const POINTERS = { zombie: "#a5d66f", hostile: "#ff6b5e" };

export class Stage {
  /** @type {Point} How far the buttons at the top right reach leftward and down, in pixels. */
  tools = [0, 0];
  /** Called after each frame. */
  onDrawn = () => {};
  /** @type {Map<number, Piece>} */
  #pieces = new Map();
  /** @type {(Effect & {start: number, duration: number, lasting?: boolean})[]} */
  #effects = [];
  /** @type {Update | null} */
  #update = null;
  /** @type {number[]} How far open each door is drawn. */
  #swings = [];
  /** @type {Point | undefined} The middle of the place to get to. */
  #exit;
  #backdrop = new Backdrop();
  #frameWanted = false;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Scenery} scenery
   * @param {() => number} covered How many pixels at the bottom of the canvas a panel hides.
   */
  constructor(canvas, scenery, covered) {
    this.ctx = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.scenery = scenery;
    this.camera = new Camera(scenery, scenery.grid.kind === "none");
    this.fog = new Fog(scenery);
    this.spread = new Spread(scenery);
    this.guides = new GuideLayer(scenery.grid, NO_GUIDES);
    this.goal = region(scenery.grid, []);
    this.painting = this.#paintScenery();
    repaintWhenWiped(canvas, () => this.#repaint());
    const resize = () => {
      canvas.width = canvas.clientWidth * devicePixelRatio;
      canvas.height = canvas.clientHeight * devicePixelRatio;
      this.camera.resize({ width: canvas.clientWidth, height: canvas.clientHeight - covered() });
      this.redraw();
    };
    resize();
    arrivals.addEventListener("any", () => this.redraw());
    new ResizeObserver(resize).observe(canvas);
  }

  get doors() {
    return this.scenery.walls.filter(({ kind }) => kind === "door");
  }

  /** @param {Scenery} scenery Of the same size, so the camera stays where it is. */
  changeScenery(scenery) {
    this.scenery = scenery;
    this.#repaint();
  }

  /**
   * Sets everything where the server says that it is.
   * @param {Update} update
   * @param {boolean} smoothly
   */
  show(update, smoothly) {
    const { figures, vehicles, doors, goal_cells, goal_area } = update.view;
    const { grid } = this.scenery;
    this.finishEffects();
    this.#update = update;
    this.#pieces = new Map(
      [...vehicles, ...figures].map(({ counter }) => [counter.id, pieceFor(counter, counter.at)]),
    );
    const exits = [...goal_area, ...goal_cells.map((cell) => grid.centres[cell])];
    this.goal = goalRegion(grid, goal_cells, goal_area);
    this.#exit = exits.reduce((mean, at, count) => between(mean, at, 1 / (count + 1)), exits[0]);
    this.#lightUp(update);
    this.#backdrop.forget();
    doors.forEach((state, door) => {
      const to = state === "open" ? 1 : 0;
      const from = this.#swings[door] ?? to;
      /** @param {number} t */
      const move = (t) => {
        this.#swings[door] = from + (to - from) * t;
        this.#backdrop.forget();
      };
      if (from === to || !smoothly) move(1);
      else this.#effects.push({ move, start: performance.now(), duration: SWING_MS });
    });
    this.redraw();
  }

  /** @param {Guides} guides */
  guide(guides) {
    this.guides = new GuideLayer(this.scenery.grid, guides);
    this.redraw();
  }

  /** @type {(cue: Cue, duration: number) => void} */
  act(cue, duration) {
    const { counter, points } = cue;
    if (counter && !this.#pieces.has(counter.id)) {
      this.#pieces.set(counter.id, pieceFor(counter, points[0]));
    }
    const piece = counter && this.#pieces.get(counter.id);
    if (piece && ["hop", "wreck"].includes(cue.kind)) piece.counter = counter;
    const effect = effectFor(cue, piece, piece ? this.#ridersOf(piece) : []);
    this.#effects.push({ ...effect, start: performance.now(), duration });
    this.redraw();
  }

  /** @type {(at: Point, colour: string, name: string) => void} */
  ping(at, colour, name) {
    const effect = pingEffect(at, colour, name);
    this.#effects.push({ ...effect, start: performance.now(), duration: PING_MS, lasting: true });
    this.redraw();
  }

  /**
   * Draws a figure at the point that it is being dragged to.
   * @type {(figure: number, at: Point) => void}
   */
  carry(figure, at) {
    const piece = this.#pieces.get(figure);
    if (piece) piece.at = at;
    this.redraw();
  }

  finishEffects() {
    for (const effect of this.#effects) effect.move?.(1);
    this.#effects = this.#effects.filter(({ lasting }) => lasting);
  }

  redraw() {
    if (!this.#frameWanted) requestAnimationFrame(() => this.#frame(performance.now()));
    this.#frameWanted = true;
  }

  /** @param {Piece} vehicle */
  #ridersOf({ counter: { id } }) {
    return [...this.#pieces.values()].filter(({ counter }) => counter.vehicle === id);
  }

  #paintScenery() {
    const { scenery } = this;
    const scale = finestScale(scenery);
    const painting = layer(scenery, scale);
    paintScenery(painting, scenery).then(() => {
      this.#backdrop.forget();
      this.redraw();
    });
    return painting;
  }

  /** Makes every layer anew, since a wiped canvas has lost its scale along with its picture. */
  #repaint() {
    this.#backdrop = new Backdrop();
    this.fog = new Fog(this.scenery);
    this.spread = new Spread(this.scenery);
    this.painting = this.#paintScenery();
    if (this.#update) this.#lightUp(this.#update);
  }

  /** @param {Update} update */
  #lightUp({ view, explored }) {
    const shut = this.doors.filter((_, door) => !["open", "broken"].includes(view.doors[door]));
    const opaque = this.scenery.walls.filter(({ kind }) => OPAQUE.includes(kind));
    this.fog.remember(explored, [...opaque, ...shut]);
  }

  /** @param {number} now */
  #frame(now) {
    this.#frameWanted = false;
    /** @param {{start: number, duration: number}} effect */
    const progress = ({ start, duration }) => Math.min(1, (now - start) / duration);
    for (const effect of this.#effects) effect.move?.(progress(effect));
    this.#effects = this.#effects.filter((effect) => progress(effect) < 1);
    if (this.camera.tick(now) || this.#effects.length) this.redraw();
    if (!this.#update) return;

    const { ctx, camera } = this;
    resetCanvas(ctx);
    const [x, y] = camera.toScreen([0, 0]).map((length) => Math.round(length * devicePixelRatio));
    const scale = camera.scale * devicePixelRatio;
    ctx.setTransform(scale, 0, 0, scale, x, y);
    this.#paintBoard(this.#update);
    for (const effect of this.#effects) {
      effect.paint?.(ctx, progress(effect));
      ctx.globalAlpha = 1;
    }
    this.onDrawn();
  }

  /** @param {Update} update */
  #paintBoard({ view, bots, ending }) {
    const { ctx, scenery } = this;
    const pieces = [...this.#pieces.values()].filter(({ counter }) => counter.side !== "vehicle");
    // A rider looks out from its vehicle's middle, since a seat may be drawn over a wall.
    const eyes = pieces
      .filter(({ counter }) => counter.side === "party")
      .map((piece) => (this.#pieces.get(piece.counter.vehicle ?? -1) ?? piece).at);
    this.#backdrop.lay(ctx, `eyes ${eyes}`, (under, shows) => {
      under.drawImage(this.painting.canvas, 0, 0, scenery.width, scenery.height);
      for (const [door, wall] of this.doors.entries()) {
        if (!shows(wall.a, distance(wall.a, wall.b) + CELL / 2)) continue;
        paintDoor(under, wall, view.doors[door], this.#swings[door], scenery.scale);
      }
      if (!ending) this.fog.paint(under, eyes);
    });
    const shows = showing(ctx.getTransform(), ctx.canvas);
    if (this.guides.guides.spread) this.spread.paint(ctx, this.guides.guides.spread);
    paintRegion(ctx, this.goal, GOAL, "48");
    /** @type {(at: Point, paint: () => void) => void} Markers grow from afar, as counters do. */
    const place = (at, paint) => {
      const size = this.camera.magnification;
      ctx.save();
      ctx.transform(size, 0, 0, size, ...at);
      paint();
      ctx.restore();
    };
    if (this.#exit) place(this.#exit, () => paintMarker(ctx, "exit", 0, 0));
    this.guides.base = baseRadius(scenery.grid) * this.camera.magnification;
    this.guides.paintUnder(ctx);
    for (const vehicle of view.vehicles) {
      const piece = this.#pieces.get(vehicle.counter.id);
      if (piece && shows(piece.at, vehicle.length)) paintPiece(ctx, vehicle, piece, scenery);
    }
    const markers = view.markers.filter(({ at }) => shows(at));
    for (const marker of markers) {
      const pile = markers.filter(({ at }) => distance(at, marker.at) === 0);
      const shift = PILE_STEP * (pile.indexOf(marker) - (pile.length - 1) / 2);
      place(marker.at, () => {
        if (marker.kind === "loot") paintLoot(ctx, marker.icon, shift, shift / 2);
        else paintMarker(ctx, marker.kind, shift, shift / 2);
      });
    }
    // Pointers go under the figures, since a figure on the screen matters more than one beyond it.
    this.#paintPointers(view);
    for (const { counter, at, opacity } of pieces) {
      if (!shows(at)) continue;
      const vehicle = view.vehicles.find((each) => each.counter.id === counter.vehicle);
      const size = riderRadius(vehicle, this.guides.base) / COUNTER_RADIUS;
      const byBot = counter.seat !== null && bots.includes(counter.seat);
      ctx.save();
      ctx.globalAlpha = opacity * (counter.marks.includes("hidden") ? HIDDEN_OPACITY : 1);
      ctx.transform(size, 0, 0, size, ...at);
      paintCounter(ctx, byBot ? { ...counter, marks: [...counter.marks, "bot"] } : counter, 0, 0);
      ctx.restore();
    }
    this.guides.paintOver(
      ctx,
      this.camera.scale,
      pieces.map(({ at }) => at),
    );
  }

  /** @param {Update["view"]} view */
  #paintPointers(view) {
    const { ctx, camera } = this;
    ctx.save();
    ctx.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    const screen = { ...camera.clear, tools: this.tools };
    // One for each direction: a pointer for every zombie would hide the edge of the map.
    const pointed = new Set();
    for (const { counter, at, opacity } of this.#pieces.values()) {
      const colour = POINTERS[counter.side];
      const angle = Math.atan2(at[1] - camera.centre[1], at[0] - camera.centre[0]);
      const key = `${colour} ${Math.round(angle / POINTER_SPACING)}`;
      if (!colour || !opacity || pointed.has(key)) continue;
      if (paintPointer(ctx, screen, camera.toScreen(at), colour)) pointed.add(key);
    }
    const objectives = view.markers.filter((each) => each.sought || OBJECTIVES.includes(each.kind));
    const goal = nearest(objectives, ({ at }) => at, camera.centre)?.at ?? this.#exit;
    if (goal) paintPointer(ctx, screen, camera.toScreen(goal), GOAL, 12);
    ctx.restore();
  }
}

/** @type {(counter: Counter, at: Point) => Piece} */
const pieceFor = (counter, at) => ({ counter, at, opacity: 1 });
