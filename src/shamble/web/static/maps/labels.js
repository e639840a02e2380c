/** Placing the map's labels so that none covers another. */

/** @import { Point } from "../common/protocol.js" */
/** @typedef {{at: Point, width: number}} Label Its middle is `at`. */

/** How many lines up or down a label may go, in the order that they are tried. */
const SHIFTS = [0, 1, -1, 2, -2, 3, -3];

/**
 * The earlier labels keep their places. One that finds no room is left out, until a closer zoom.
 * @template {Label} Each
 * @param {Each[]} labels
 * @param {number} height That of a line. It is also the least gap between two on one line.
 * @param {{width: number, height: number}} map No label is moved off it, or hangs over its sides.
 * @returns {Each[]}
 */
export function spreadOut(labels, height, map) {
  /** @type {Each[]} */
  const placed = [];
  /** @param {Label} label */
  const isClear = ({ at: [x, y], width }) =>
    placed.every(
      (other) =>
        Math.abs(other.at[1] - y) > 0.99 * height ||
        Math.abs(other.at[0] - x) >= (other.width + width) / 2 + height,
    );
  for (const label of labels) {
    const half = (label.width + height / 2) / 2;
    const [x, y] = [Math.max(half, Math.min(map.width - half, label.at[0])), label.at[1]];
    const rows = SHIFTS.map((lines) => y + lines * height).filter(
      (row) => row === y || (row > 0 && row < map.height),
    );
    const free = rows.map((row) => ({ ...label, at: [x, row] })).find(isClear);
    if (free) placed.push(free);
  }
  return placed;
}
