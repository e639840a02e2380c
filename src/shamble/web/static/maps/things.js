/** Everything in a draft that has a place: an area, a line or a spot, bare or in a table. */

import { between, distance } from "../table/map/geometry.js";

/** @import { Point } from "../common/protocol.js" */
/** @import { Kinds } from "./protocol.js" */
/** @import { Draft, Keys, Survey } from "./types.js" */
/**
 * @typedef {object} Thing
 * @property {Keys} keys
 * @property {string} sort The key of its list, or its own: "doors", "start", "overrun".
 * @property {any} value
 * @property {"area" | "line" | "spot"} shape
 * @property {Point[]} points An area's are two opposite corners.
 */

const FEATURES = ["patches", "buildings", "walls", "props", "doors", "windows"];

/** @type {(draft: Draft, keys: Keys) => any} */
export const valueAt = (draft, keys) => keys.reduce((value, key) => value?.[key], draft);

/** @type {(draft: Draft, keys: Keys) => Thing | undefined} */
export function thingAt(draft, keys) {
  const value = valueAt(draft, keys);
  const place = Array.isArray(value) ? value : (value?.area ?? value?.at ?? value?.line);
  if (!place) return;
  const known = { keys, value, sort: `${keys.findLast((key) => typeof key === "string")}` };
  if (value.line) return { ...known, shape: "line", points: value.line };
  if (value.to) return { ...known, shape: "line", points: [value.at, value.to] };
  if (place.length === 2) return { ...known, shape: "spot", points: [place] };
  const [x, y, width, height] = place;
  /** @type {Point[]} */
  const points = [[x, y], tidy([x + width, y + height])];
  return { ...known, shape: "area", points };
}

/** @type {(draft: Draft, ...lists: Keys[]) => Thing[]} */
const thingsIn = (draft, ...lists) =>
  lists.flatMap((keys) =>
    [...(valueAt(draft, keys) ?? []).keys()].flatMap((n) => thingAt(draft, [...keys, n]) ?? []),
  );

/** @type {(draft: Draft, sorts?: string[]) => Thing[]} */
export const features = (draft, sorts = FEATURES) =>
  thingsIn(draft, ...sorts.map((sort) => ["map", sort]));

/** @type {(draft: Draft, kinds: Kinds) => Thing[]} All that is apart from the map. */
export function story(draft, kinds) {
  const single = [["start"], ["goal"], ["goal", "overrun"], ...kinds.spots.map((key) => [key])];
  const lists = ["bands", "waves", "contacts", ...Object.keys(kinds.things)].map((key) => [key]);
  return [...single.flatMap((keys) => thingAt(draft, keys) ?? []), ...thingsIn(draft, ...lists)];
}

/** @type {(point: Point) => Point} Rounded, and within what a file allows. */
export function tidy([x, y]) {
  /** @param {number} length */
  const tidied = (length) => Math.min(301, Math.max(-1, Math.round(length * 1000) / 1000));
  return [tidied(x), tidied(y)];
}

/** @type {(a: Point, b: Point) => number[]} */
export function areaBetween(a, b) {
  const corner = [Math.min(a[0], b[0]), Math.min(a[1], b[1])];
  return [...corner, ...tidy([Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1])])];
}

/** @type {(thing: Pick<Thing, "shape" | "points">) => Point[]} An area's is closed. */
export function outline({ shape, points }) {
  const [a, b] = points;
  return shape === "area" ? [a, [b[0], a[1]], b, [a[0], b[1]], a] : points;
}

/** @type {(points: Point[]) => [Point, Point][]} */
export const segments = (points) => points.slice(1).map((point, index) => [points[index], point]);

/** @type {(point: Point, segment: [Point, Point]) => Point} */
export function footOn([x, y], [a, b]) {
  const share = ((x - a[0]) * (b[0] - a[0]) + (y - a[1]) * (b[1] - a[1])) / distance(a, b) ** 2;
  return between(a, b, Math.min(1, Math.max(0, share || 0)));
}

/** @type {(thing: Thing, point: Point) => number} */
export function fromOutline(thing, point) {
  if (thing.shape === "spot") return distance(thing.points[0], point);
  return Math.min(...segments(outline(thing)).map((side) => distance(point, footOn(point, side))));
}

/** @type {(thing: Thing, point: Point) => boolean} */
export const holds = ({ shape, points: [a, b] }, [x, y]) =>
  shape === "area" && a[0] <= x && x <= b[0] && a[1] <= y && y <= b[1];

/**
 * What is under a finger, the likeliest first: spots, then lines, then areas from the smallest.
 * @type {(draft: Draft, survey: Survey, point: Point, reach: number) => Thing[]}
 */
export function thingsUnder(draft, survey, point, reach) {
  /** @param {Thing} thing */
  const rank = (thing) => {
    const away = fromOutline(thing, point);
    if (thing.shape === "area") {
      const [, , width, height] = areaBetween(thing.points[0], thing.points[1]);
      return holds(thing, point) || away < reach / 2 ? 100 + width * height : Infinity;
    }
    if (thing.sort === "props" && covers(thing, point, survey)) return 50 + away;
    if (away > reach) return Infinity;
    return thing.sort === "walls" ? 25 + away : away;
  };
  return [...story(draft, survey.kinds), ...features(draft)]
    .map((thing) => ({ thing, rank: rank(thing) }))
    .filter(({ rank }) => rank < Infinity)
    .sort((a, b) => a.rank - b.rank)
    .map(({ thing }) => thing);
}

/** @type {(prop: Thing, point: Point, survey: Survey) => boolean} */
function covers({ value: { at, kind, angle = 0 } }, point, { unit, kinds }) {
  const [dx, dy] = point.map((length, axis) => (length - at[axis]) * unit[axis]);
  const { x, y } = new DOMMatrix().rotate(-angle).transformPoint({ x: dx, y: dy });
  const [length, width] = kinds.props[kind];
  return Math.abs(x) <= length / 2 && Math.abs(y) <= width / 2;
}
