/** Points and cells, in map units. */

/** @import { Point, Scenery } from "../../common/protocol.js" */

export const CELL = 100;

/** @type {Record<string, Point | undefined>} The direction of each arrow key. */
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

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

/** @type {(points: Point[]) => number} */
export const lengthOf = (points) =>
  points.slice(1).reduce((sum, at, n) => sum + distance(points[n], at), 0);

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

/** @param {Point[][]} shapes */
export function polygons(shapes) {
  const path = new Path2D();
  for (const corners of shapes) {
    const [first, ...rest] = corners;
    if (!first) continue;
    path.moveTo(...first);
    for (const corner of rest) path.lineTo(...corner);
    path.closePath();
  }
  return path;
}

/**
 * The ground that some cells cover, and the line round the outside of it.
 * @param {Scenery["grid"]} grid
 * @param {Point[]} centres
 */
export function region(grid, centres) {
  /** @type {Map<string, [Point, Point]>} */
  const edges = new Map();
  const cells = centres.map(([x, y]) =>
    CORNERS[grid.kind].map(([dx, dy]) => /** @type {Point} */ ([x + dx, y + dy])),
  );
  for (const corners of cells) {
    corners.forEach((corner, index) => {
      const next = corners[(index + 1) % corners.length];

      if (!edges.delete(`${next} ${corner}`)) edges.set(`${corner} ${next}`, [corner, next]);
    });
  }
  const outline = new Path2D();
  for (const [from, to] of edges.values()) {
    outline.moveTo(...from);
    outline.lineTo(...to);
  }
  return { area: polygons(cells), outline };
}

/**
 * The place to get to: some cells or, on an open table, an area.
 * @type {(grid: Scenery["grid"], cells: number[], area: Point[]) => ReturnType<typeof region>}
 */
export function goalRegion(grid, cells, area) {
  if (!area.length)
    return region(
      grid,
      cells.map((cell) => grid.centres[cell]),
    );
  const edge = polygons([area]);
  return { area: edge, outline: edge };
}
