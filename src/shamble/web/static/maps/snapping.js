/** Snaps a pointer's position to cells, wall ends and walls. */

import { between, distance, nearest } from "../table/map/geometry.js";
import { features, footOn, outline, segments, tidy } from "./things.js";

/** @import { Point } from "../common/protocol.js" */
/** @import { Draft } from "./types.js" */

const FINEST = 0.05;

export class Snapping {
  /**
   * @param {"hex" | "square" | "none"} grid
   * @param {boolean} on
   */
  constructor(grid, on) {
    this.grid = grid;
    this.on = on;
  }

  get step() {
    if (!this.on) return FINEST;
    return this.grid === "none" ? 0.5 : 1;
  }

  /** @type {(point: Point, step?: number) => Point} */
  corner([x, y], step = this.step) {
    return tidy([Math.round(x / step) * step, Math.round(y / step) * step]);
  }

  /** @type {(point: Point) => Point} The middle of a cell. */
  centre([x, y]) {
    if (!this.on || this.grid === "none") return this.corner([x, y]);
    const shift = this.grid === "hex" ? (Math.floor(y) % 2) / 2 : 0;
    return tidy([Math.floor(x - shift) + 0.5 + shift, Math.floor(y) + 0.5]);
  }

  /**
   * Ends snap together, or sight would leak between walls.
   * @type {(draft: Draft, point: Point, reach: number) => Point}
   */
  wallEnd(draft, point, reach) {
    const walls = wallsOf(draft);
    const within = this.on ? Math.min(reach, this.step / 2) : reach;
    const end = nearest(walls.flat(), (each) => each, point, within);
    if (end || this.on) return end ?? this.corner(point);
    const feet = walls.map((wall) => footOn(point, wall));
    return tidy(nearest(feet, (each) => each, point, reach / 2) ?? this.corner(point));
  }

  /** @type {(draft: Draft, point: Point, reach: number) => Point | undefined} Clear of corners. */
  opening(draft, point, reach) {
    const wall = nearest(wallsOf(draft), (each) => footOn(point, each), point, reach);
    if (!wall) return;
    const [[x, y], [a, b]] = [point, wall];
    // A north-south wall cuts the hexes of odd rows in half.
    const rows = this.grid === "hex" && a[0] === b[0] && Number.isInteger(a[0]) ? 2 : 1;
    /** @type {Point} */
    const middle = [Math.floor(x) + 0.5, Math.round((y - 0.5) / rows) * rows + 0.5];
    const margin = Math.min(0.5, 0.5 / distance(a, b));
    const inner = between(a, b, margin);
    const wanted = this.on && this.grid !== "none" ? middle : this.corner(point);
    return tidy(footOn(wanted, [inner, between(b, a, margin)]));
  }
}

/** @param {Draft} draft */
export const wallsOf = (draft) =>
  features(draft, ["buildings", "walls"])
    .filter(({ value }) => value.walled !== false)
    .flatMap((thing) => segments(outline(thing)));
