/** Questions about rectangles, and where things lie on a map. */

import { DEGREE } from "../brush.js";

/** @import { Ground, Point, Prop, Rect, Scenery, Wall } from "../types.js" */

/** @type {(rect: Rect, x: number, y: number) => boolean} */
export function contains(rect, x, y) {
  return x >= rect.x && x <= rect.x + rect.w && y >= rect.y && y <= rect.y + rect.h;
}

/** @type {(map: Pick<Scenery, "ground" | "patches" | "buildings">, x: number, y: number) => Ground} */
export function groundAt({ ground, patches, buildings }, x, y) {
  const holds = (/** @type {Rect} */ rect) => contains(rect, x, y);
  return buildings.findLast(holds)?.floor ?? patches.findLast(holds)?.ground ?? ground;
}

/**
 * Whether two rectangles overlap, or come within `margin` of it.
 * @type {(a: Rect, b: Rect, margin?: number) => boolean}
 */
export function overlap(a, b, margin = 0) {
  const across = a.x - margin < b.x + b.w && b.x - margin < a.x + a.w;
  return across && a.y - margin < b.y + b.h && b.y - margin < a.y + a.h;
}

/**
 * The same rectangle with its axes swapped.
 * @type {(rect: Rect) => Rect}
 */
export function transposed({ x, y, w, h }) {
  return { x: y, y: x, w: h, h: w };
}

/** @type {(prop: Prop) => Rect} */
export function propBounds({ x, y, w, h, angle }) {
  const [cos, sin] = [Math.abs(Math.cos(angle * DEGREE)), Math.abs(Math.sin(angle * DEGREE))];
  const [across, down] = [w * cos + h * sin, w * sin + h * cos];
  return { x: x - across / 2, y: y - down / 2, w: across, h: down };
}

/** @type {(wall: Wall) => Rect} */
export function wallBounds({ a: [ax, ay], b: [bx, by] }) {
  return { x: Math.min(ax, bx), y: Math.min(ay, by), w: Math.abs(bx - ax), h: Math.abs(by - ay) };
}

/** @type {(scenery: Scenery) => Scenery} In units that make a cell 100 across, as painters expect. */
export function shrunk(scenery) {
  const { scale, width, height, patches, buildings, props, walls, picture } = scenery;
  if (scale === 1) return scenery;
  /** @type {<T extends Rect>(box: T) => T} */
  const small = (box) => ({
    ...box,
    x: box.x / scale,
    y: box.y / scale,
    w: box.w / scale,
    h: box.h / scale,
  });
  /** @type {(point: Point) => Point} */
  const near = ([x, y]) => [x / scale, y / scale];
  return {
    ...scenery,
    scale: 1,
    width: width / scale,
    height: height / scale,
    patches: patches.map(small),
    buildings: buildings.map(small),
    props: props.map(small),
    walls: walls.map(({ kind, a, b }) => ({ kind, a: near(a), b: near(b) })),
    picture: picture && small(picture),
  };
}
