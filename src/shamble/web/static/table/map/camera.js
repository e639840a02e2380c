/** Which part of the map is on screen. */

import { between, CELL } from "./geometry.js";

/** @import { Point } from "../../common/protocol.js" */

// A cell is then 44 px across: big enough for a finger.
const PLAYING_SCALE = 0.44;
const ROOMY_SCALE = 0.5;
const ROOMY_PX = 700;
const SQUEEZED_SCALE = 0.3;
// A table this wide is fought across at rifle range, and is seen from further off.
const VAST = 50 * CELL;
const VAST_SCALE = 0.24;
// At that scale this makes a counter as big as one on a grid, and two a metre apart just touch.
const MOST_MAGNIFIED = 1.7;
const CLOSEST = 1.4;
const GLIDE_MS = 380;
// The round buttons down the right of the map would hide a figure. A phone has them along the top.
const TOOLS_PX = 44;
const PHONE_PX = 600;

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
    return Math.min(MOST_MAGNIFIED, Math.max(1, apparent / this.scale));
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

  /** @type {(a: Point, b: Point) => void} Draws back a little, if that lets both be in view. */
  makeRoom(a, b) {
    const [right, top] = this.#tools;
    const sides = [this.clear.width - right, this.clear.height - top];
    const fits = sides.map((side, axis) => (0.78 * side) / Math.abs(a[axis] - b[axis]));
    this.scale = Math.min(this.scale, Math.max(SQUEEZED_SCALE, Math.min(...fits)));
  }

  /**
   * Moves as little as it can to bring points into view. The first matters most.
   * @param {Point[]} points
   * @param {boolean} smoothly
   */
  reveal(points, smoothly) {
    const to = /** @type {Point} */ ([...(this.#glide?.to ?? this.centre)]);
    const halves = [this.clear.width, this.clear.height].map((side) => side / 2 / this.scale);
    const [right, top] = this.#tools.map((pixels) => pixels / this.scale);
    for (const point of points.toReversed()) {
      halves.forEach((half, axis) => {
        const slack = half - Math.min(1.5 * CELL, half / 5);
        const least = point[axis] - slack + (axis ? 0 : right);
        const most = point[axis] + slack - (axis ? top : 0);
        to[axis] = Math.min(most, Math.max(least, to[axis]));
      });
    }
    this.#glide = {
      from: this.centre,
      to: this.#kept(to),
      start: smoothly ? performance.now() : -Infinity,
    };
  }

  /**
   * @param {number} now
   * @returns {boolean} Whether it is still moving.
   */
  tick(now) {
    if (!this.#glide) return false;
    const t = Math.min(1, Math.max(0, (now - this.#glide.start) / GLIDE_MS));
    this.centre = between(this.#glide.from, this.#glide.to, 1 - (1 - t) ** 3);
    if (t === 1) this.#glide = null;
    return true;
  }

  /** How many pixels the tools take on the right, and at the top. */
  get #tools() {
    return this.clear.width > PHONE_PX ? [TOOLS_PX, 0] : [0, TOOLS_PX];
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
