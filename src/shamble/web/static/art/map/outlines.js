/** The outline of several rectangles together, made to wander as a shore or a snowline does. */

import { steps } from "../brush.js";
import { Random } from "../random.js";

/** @import { Point, Rect } from "../types.js" */

/** Edges are rounded to this, which bounds the work on a map of many patches. */
const GRAIN = 25;
/** How far apart the points of a natural edge are. Corners are cut by about half of it. */
const STRIDE = 55;

/**
 * Loops that run clockwise round the rectangles, and the other way round any holes among them.
 * @type {(rects: Rect[]) => Point[][]}
 */
export function outlines(rects) {
  const boxes = rects.map(({ x, y, w, h }) => [...snapped(x, w), ...snapped(y, h)]);
  const xs = sorted(boxes.flatMap((box) => box.slice(0, 2)));
  const ys = sorted(boxes.flatMap((box) => box.slice(2)));
  // Those lines cut the plane into tiles, and a tile is numbered as its top left corner is.
  const across = xs.length;
  const covered = new Uint8Array(across * ys.length);
  for (const [left, right, top, bottom] of boxes) {
    const [first, last] = [xs.indexOf(left), xs.indexOf(right)];
    for (let row = ys.indexOf(top); ys[row] < bottom; row++) {
      covered.fill(1, row * across + first, row * across + last);
    }
  }
  return loops(borders(covered, across)).map((loop) =>
    loop.map((corner) => [xs[corner % across], ys[Math.floor(corner / across)]]),
  );
}

/**
 * A loop with its corners worn down and its sides made uneven.
 * @type {(loop: Point[], roughness: number) => Point[]}
 */
export function weathered(loop, roughness) {
  const points = loop.flatMap(([x, y], i) => {
    const [toX, toY] = loop[(i + 1) % loop.length];
    const shares = steps(0, 1, STRIDE / Math.hypot(toX - x, toY - y)).slice(1);
    return shares.map((share) => [x + (toX - x) * share, y + (toY - y) * share]);
  });
  return points.map(([x, y], i) => {
    const [before, after] = [points.at(i - 1) ?? [x, y], points[(i + 1) % points.length]];
    const random = new Random(x, y);
    // A slow swell under the jitter keeps a long side from looking ruled.
    const swell = (/** @type {number} */ at) => Math.sin(at / 71) + Math.sin(at / 167 + 2);
    return [
      (before[0] + x + after[0]) / 3 + roughness * (random.within(0.7) + swell(y + x / 3) / 2),
      (before[1] + y + after[1]) / 3 + roughness * (random.within(0.7) + swell(x + y / 3) / 2),
    ];
  });
}

/** @type {(start: number, length: number) => number[]} */
function snapped(start, length) {
  const [from, to] = [start, start + length].map((edge) => Math.round(edge / GRAIN) * GRAIN);
  return [from, Math.max(to, from + GRAIN)];
}

/** @param {number[]} numbers */
function sorted(numbers) {
  return [...new Set(numbers)].sort((a, b) => a - b);
}

/**
 * For each corner, those that a border leads to with the covered tiles on its right.
 * @type {(covered: Uint8Array, across: number) => Map<number, number[]>}
 */
function borders(covered, across) {
  /** @type {Map<number, number[]>} */
  const next = new Map();
  /** @type {(from: number, to: number) => unknown} */
  const add = (from, to) => next.set(from, [...(next.get(from) ?? []), to]);
  covered.forEach((isCovered, tile) => {
    if (!isCovered) return;
    if (!covered[tile - across]) add(tile, tile + 1);
    if (!covered[tile + 1]) add(tile + 1, tile + 1 + across);
    if (!covered[tile + across]) add(tile + 1 + across, tile + across);
    if (!covered[tile - 1]) add(tile + across, tile);
  });
  return next;
}

/** @type {(next: Map<number, number[]>) => number[][]} */
function loops(next) {
  const found = [];
  for (const [start, exits] of next) {
    while (exits.length) {
      const loop = [];
      let corner = start;
      do {
        loop.push(corner);
        corner = next.get(corner)?.pop() ?? start;
      } while (corner !== start);
      found.push(loop);
    }
  }
  return found;
}
