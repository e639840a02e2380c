/** Points and cells, in map units. */

/** @import { Point, Scenery } from "../../common/protocol.js" */

export const CELL = 100;

/** @type {Record<Scenery["grid"]["kind"], Point[]>} */
const CORNERS = {
  hex: [
    [0, -58],
    [50, -29],
    [50, 29],
    [0, 58],
    [-50, 29],
    [-50, -29],
  ],
  square: [
    [-50, -50],
    [50, -50],
    [50, 50],
    [-50, 50],
  ],
  none: [],
};

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @type {(a: Point, b: Point, t: number) => Point} */
export const between = (a, b, t) => [a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t];

/** @type {(points: Point[], t: number) => Point} */
export function along(points, t) {
  const progress = t * (points.length - 1);
  const step = Math.floor(progress);
  return between(points[step], points[step + 1] ?? points[step], progress - step);
}

/**
 * @template T
 * @param {T[]} things
 * @param {(thing: T) => Point} placeOf
 * @param {Point} point
 * @returns {T | undefined}
 */
export function nearest(things, placeOf, point, within = Infinity) {
  let best;
  for (const thing of things) {
    const away = distance(placeOf(thing), point);
    if (away < within) [best, within] = [thing, away];
  }
  return best;
}

/**
 * The ground that some polygons cover. They may overlap, so it has an outline only if there is one.
 * @param {Point[][]} polygons
 */
export function ground(polygons) {
  const area = new Path2D();
  for (const [first, ...rest] of polygons.filter((corners) => corners.length)) {
    area.moveTo(...first);
    for (const corner of rest) area.lineTo(...corner);
    area.closePath();
  }
  return { area, outline: polygons.length === 1 ? area : new Path2D() };
}

/**
 * The ground that some cells cover, and the line round the outside of it.
 * @param {Scenery["grid"]} grid
 * @param {Point[]} centres
 */
export function region(grid, centres) {
  const area = new Path2D();
  /** @type {Map<string, [Point, Point]>} */
  const edges = new Map();
  for (const [x, y] of centres) {
    const corners = CORNERS[grid.kind].map(([dx, dy]) => /** @type {Point} */ ([x + dx, y + dy]));
    area.moveTo(...corners[0]);
    corners.forEach((corner, index) => {
      const next = corners[(index + 1) % corners.length];
      area.lineTo(...next);
      if (!edges.delete(`${next} ${corner}`)) edges.set(`${corner} ${next}`, [corner, next]);
    });
  }
  const outline = new Path2D();
  for (const [from, to] of edges.values()) {
    outline.moveTo(...from);
    outline.lineTo(...to);
  }
  return { area, outline };
}
