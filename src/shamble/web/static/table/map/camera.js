/** Which part of the map is on screen. */

import { between, CELL } from "./geometry.js";

/** @import { Point } from "../../common/protocol.js" */

// A cell is then 44 px across: big enough for a finger.
const PLAYING_SCALE = 0.44;
const ROOMY_SCALE = 0.5;
const ROOMY_PX = 700;
const SQUEEZED_SCALE = 0.3;
// An open table magnifies its counters, so it can be seen from further off.
const SQUEEZED_OPEN_SCALE = 0.18;
// A table this wide is fought across at rifle range, and is seen from further off.
const VAST = 50 * CELL;
const VAST_SCALE = 0.24;
// At that scale this makes a counter as big as one on a grid, and two a metre apart just touch.
const MOST_MAGNIFIED = 1.7;
// From further still, counters overlap sooner than shrink below this share of life size.
const LEAST_APPARENT = 0.24;
const CLOSEST = 1.4;
const GLIDE_MS = 380;
// The round buttons down the right of the map would hide a figure. A phone has them along the top.
const TOOLS_PX = 44;
const PHONE_PX = 600;
const SHORT_PX = 400;
const LEAST_ROOM_PX = 90;
const COUNTER_AND_LABEL = 0.7 * CELL;

/**
 * What hides part of the map for the moment, in pixels.
 * @typedef {object} Panels
 * @property {Point} tray The far corner of the dice and their captions, which start at the top left.
 * @property {number} bottom How far the hint or a tall dock reaches into the clear part.
 */
/** @typedef {[number, number]} Room Where a stretch of the screen starts and ends. */

/** @type {(value: number, least: number, most: number) => number} */
const within = (value, least, most) => Math.max(least, Math.min(most, value));

export class Camera {
  /** @type {Point} The point of the map in the middle of the clear part of the screen. */
  centre = [0, 0];
  scale = PLAYING_SCALE;
  /** The part of the canvas that no panel covers, in CSS pixels. */
  clear = { width: 1, height: 1 };
  /** @type {{from: Point, to: Point, start: number} | null} */
  #glide = null;

  /**
   * @param {{width: number, height: number}} map
   * @param {boolean} sprawling Its moves and shots are long, so it is seen from as far as is playable.
   */
  constructor(map, sprawling) {
    this.sprawling = sprawling;
    this.map = map;
  }

  /** How much larger than life to draw figures, so that they can be made out from afar. */
  get magnification() {
    if (!this.sprawling) return 1;
    const apparent = this.map.width > VAST ? VAST_SCALE * MOST_MAGNIFIED : SQUEEZED_SCALE;
    return Math.max(within(apparent / this.scale, 1, MOST_MAGNIFIED), LEAST_APPARENT / this.scale);
  }

  /** @type {(point: Point) => Point} */
  toScreen([x, y]) {
    const { centre, scale, clear } = this;
    return [(x - centre[0]) * scale + clear.width / 2, (y - centre[1]) * scale + clear.height / 2];
  }

  /** @type {(point: Point) => Point} */
  toMap([x, y]) {
    const { centre, scale, clear } = this;
    return [(x - clear.width / 2) / scale + centre[0], (y - clear.height / 2) / scale + centre[1]];
  }

  /** @type {(dx: number, dy: number) => void} */
  pan(dx, dy) {
    this.#glide = null;
    this.centre = this.#kept([this.centre[0] - dx / this.scale, this.centre[1] - dy / this.scale]);
  }

  /**
   * @param {number} factor
   * @param {Point} about
   */
  zoom(factor, about = [this.clear.width / 2, this.clear.height / 2]) {
    const held = this.toMap(about);
    this.scale = Math.min(CLOSEST, Math.max(this.#wholeMap(), this.scale * factor));
    const [x, y] = this.toScreen(held);
    this.pan(about[0] - x, about[1] - y);
  }

  /**
   * Shows the whole map or, if that is already in view, goes back to playing distance.
   * @param {Point} focus
   */
  toggleOverview(focus) {
    if (this.scale <= this.#wholeMap() * 1.01) this.start(focus);
    else this.zoom(0);
  }

  /** @param {Point} focus */
  start(focus) {
    const { clear, map } = this;
    const onGrid = clear.width >= ROOMY_PX ? ROOMY_SCALE : PLAYING_SCALE;
    const onOpenTable = map.width > VAST ? VAST_SCALE : PLAYING_SCALE;
    const least = this.sprawling ? onOpenTable : onGrid;
    const filling = Math.max(clear.width / map.width, clear.height / map.height);
    this.scale = Math.max(
      least,
      Math.min(CLOSEST / 2, this.sprawling ? this.#wholeMap() : filling),
    );
    this.#glide = null;
    this.centre = this.#kept(focus);
  }

  /** @param {{width: number, height: number}} clear */
  resize(clear) {
    const isAsWide = clear.width === this.clear.width;
    this.clear = clear;
    // A header that gains a line changes only the height, and mustn't undo a look at something.
    if (!isAsWide) this.zoom(1);
  }

  /**
   * Draws back a little, if that lets both be in view.
   * @type {(a: Point, b: Point, panels: Panels) => void}
   */
  makeRoom(a, b, panels) {
    const least = this.sprawling ? SQUEEZED_OPEN_SCALE : SQUEEZED_SCALE;
    const fitting = this.#scaleFor(a, b, panels);
    if (fitting >= least) this.scale = Math.min(this.scale, Math.max(least, 0.8 * fitting));
  }

  /** @type {(a: Point, b: Point, panels: Panels) => boolean} Whether both can be in view at once. */
  canHold(a, b, panels) {
    return this.scale <= this.#scaleFor(a, b, panels);
  }

  /**
   * Draws back as far as it takes for both to be in view.
   * @type {(a: Point, b: Point, panels: Panels) => void}
   */
  frame(a, b, panels) {
    // Counters are magnified as it draws back, and so need more of a margin.
    while (!this.canHold(a, b, panels) && this.scale > this.#wholeMap()) this.zoom(0.95);
    this.#glide = null;
    this.centre = this.#kept(between(a, b, 0.5));
  }

  /** @param {Point} point */
  shows(point) {
    const [x, y] = this.toScreen(point);
    return x > 0 && x < this.clear.width && y > 0 && y < this.clear.height;
  }

  /**
   * Moves as little as it can to bring points well into view. The first matters most.
   * @type {(points: Point[], smoothly: boolean, panels?: Panels) => void}
   */
  reveal(points, smoothly, panels) {
    this.#glideTo(this.#showing(points, this.#rooms(panels?.bottom ?? 0), 1.5 * CELL), smoothly);
  }

  /**
   * Moves only if one of these points is hidden, and then only just far enough.
   * @type {(points: Point[], smoothly: boolean, panels: Panels) => void}
   */
  uncover(points, smoothly, { tray, bottom }) {
    const rooms = this.#rooms(bottom);
    const centre = this.#showing(points, rooms);
    const middle = [this.clear.width / 2, this.clear.height / 2];
    const isUnderTray = (/** @type {Point} */ point) =>
      tray.every(
        (edge, axis) =>
          edge > 0 && (point[axis] - centre[axis] - CELL / 2) * this.scale + middle[axis] < edge,
      );
    if (points.some(isUnderTray)) {
      // They go beside the tray only if they all fit there, and wouldn't below it.
      const [beside, below] = rooms.map(([, end], axis) => {
        const places = points.map((point) => point[axis]);
        const span = Math.max(...places) - Math.min(...places) + 2 * this.#leastMargin;
        return span * this.scale <= end - tray[axis];
      });
      const axis = beside && !below ? 0 : 1;
      const [start, end] = rooms[axis];
      rooms[axis] = [within(tray[axis], start, end - LEAST_ROOM_PX), end];
    }
    this.#glideTo(this.#showing(points, rooms), smoothly);
  }

  /**
   * @param {number} now
   * @returns {boolean} Whether it is still moving.
   */
  tick(now) {
    if (!this.#glide) return false;
    const t = within((now - this.#glide.start) / GLIDE_MS, 0, 1);
    this.centre = between(this.#glide.from, this.#glide.to, 1 - (1 - t) ** 3);
    if (t === 1) this.#glide = null;
    return true;
  }

  /** @type {(a: Point, b: Point, panels: Panels) => number} The closest from which both are in view. */
  #scaleFor(a, b, { bottom }) {
    const spans = [0, 1].map((axis) => Math.abs(a[axis] - b[axis]) + 2 * this.#leastMargin);
    return Math.min(
      ...this.#rooms(bottom).map(([start, end], axis) => (end - start) / spans[axis]),
    );
  }

  /** @type {(to: Point, smoothly: boolean) => void} */
  #glideTo(to, smoothly) {
    this.#glide = { from: this.centre, to, start: smoothly ? performance.now() : -Infinity };
  }

  /** @type {(bottom: number) => Room[]} Across and down, what the tools and the dock leave in view. */
  #rooms(bottom) {
    const { width, height } = this.clear;
    const [right, top] = width <= PHONE_PX || height <= SHORT_PX ? [0, TOOLS_PX] : [TOOLS_PX, 0];
    return [
      [0, width - right],
      [top, Math.max(top + LEAST_ROOM_PX, height - bottom)],
    ];
  }

  /**
   * The nearest centre that has the points in these rooms.
   * @type {(points: Point[], rooms: Room[], margin?: number) => Point}
   */
  #showing(points, rooms, margin = 0) {
    const from = this.#glide?.to ?? this.centre;
    const screen = [this.clear.width, this.clear.height];
    const map = [this.map.width, this.map.height];
    const [x, y] = rooms.map(([start, end], axis) => {
      const back = (screen[axis] / 2 - start) / this.scale;
      const ahead = (end - screen[axis] / 2) / this.scale;
      const gap = Math.max(this.#leastMargin, Math.min(margin, (back + ahead) / 8));
      const wanted = points.reduceRight(
        (centre, point) => within(centre, point[axis] - ahead + gap, point[axis] + back - gap),
        from[axis],
      );
      // It goes past the map's edge only as far as a panel makes it, and doesn't spring back.
      const least = Math.min(from[axis], back - CELL / 2);
      return within(wanted, least, Math.max(from[axis], map[axis] - ahead + CELL / 2));
    });
    return [x, y];
  }

  get #leastMargin() {
    return COUNTER_AND_LABEL * this.magnification;
  }

  #wholeMap() {
    const { clear, map } = this;
    return Math.min(clear.width / (map.width + CELL), clear.height / (map.height + CELL));
  }

  /**
   * The nearest centre that shows no more space beyond the map's edge than it must.
   * @type {(centre: Point) => Point}
   */
  #kept([x, y]) {
    /** @type {(value: number, length: number, screen: number) => number} */
    const keep = (value, length, screen) => {
      const edge = Math.min(length / 2, screen / 2 / this.scale - CELL / 2);
      return Math.min(length - edge, Math.max(edge, value));
    };
    return [keep(x, this.map.width, this.clear.width), keep(y, this.map.height, this.clear.height)];
  }
}
