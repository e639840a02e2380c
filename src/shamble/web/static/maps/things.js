/** Everything in a draft that has a place: an area, a line or a spot, bare or in a table. */

import { between, distance } from "../table/map/geometry.js";

/** @import { Point } from "../common/protocol.js" */
/** @import { Kinds } from "./protocol.js" */
/** @import { Draft, Keys, DrawableReview } from "./types.js" */
/**
 * @typedef {object} Thing
 * @property {Keys} keys
 * @property {string} sort The key of its list, or its own: "doors", "start", "overrun".
 * @property {any} value
 * @property {"area" | "line" | "spot"} shape
 * @property {Point[]} points An area's are two opposite corners.
 */

const FEATURES = ["patches", "buildings", "walls", "props", "doors", "windows"];
/** The keys under which an event has an area. */
export const EVENT_AREAS = ["area", "block", "unblock"];

/** @type {(draft: Draft, keys: Keys) => any} */
export const valueAt = (draft, keys) => keys.reduce((value, key) => value?.[key], draft);

/** @type {(draft: Draft, list: Keys) => Keys[]} Those of each entry of a list. */
export const keysIn = (draft, list) =>
  [...(valueAt(draft, list) ?? []).keys()].map((index) => [...list, index]);

/** @type {(keys: Keys, start: Keys) => boolean} */
export const leadsThrough = (keys, start) => start.every((key, index) => key === keys[index]);

/** @type {(thing: Thing) => boolean} */
export const hasAngle = ({ sort }) => sort === "props" || sort === "vehicles";

/** @type {(thing: Thing, review: DrawableReview) => Point} The length and width of one that has an angle. */
export const sizeOf = ({ sort, value: { kind } }, { kinds, fleet }) =>
  kinds.props[sort === "props" ? kind : (fleet[kind] ?? "car")];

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
  lists.flatMap((list) => keysIn(draft, list)).flatMap((keys) => thingAt(draft, keys) ?? []);

/** @type {(draft: Draft, sorts?: string[]) => Thing[]} */
export const features = (draft, sorts = FEATURES) =>
  thingsIn(draft, ...sorts.map((sort) => ["map", sort]));

/**
 * What the scenario puts on its map: the start, the goal, foes, loot and events' areas.
 * @type {(draft: Draft, kinds: Kinds) => Thing[]}
 */
export function placements(draft, kinds) {
  /** @type {Keys[]} */
  const single = [["start"], ["goal"], ["goal", "overrun"], ...kinds.spots.map((key) => [key])];
  const sorts = ["bands", "waves", "contacts", "vehicles", "things", ...Object.keys(kinds.things)];
  /** @type {Keys[]} */
  const lists = sorts.map((key) => [key]);
  for (const event of keysIn(draft, ["events"])) {
    const effects = [...EVENT_AREAS, "goal"].map((key) => [...event, "then", key]);
    single.push([...event, "if", "area"], ...effects, [...event, "then", "goal", "overrun"]);
    lists.push([...event, "then", "others"]);
  }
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
 * @type {(draft: Draft, review: DrawableReview, point: Point, reach: number) => Thing[]}
 */
export function thingsUnder(draft, review, point, reach) {
  /** @param {Thing} thing */
  const rank = (thing) => {
    const away = fromOutline(thing, point);
    if (thing.shape === "area") {
      const [, , width, height] = areaBetween(thing.points[0], thing.points[1]);
      return holds(thing, point) || away < reach / 2 ? 100 + width * height : Infinity;
    }
    if (hasAngle(thing) && covers(thing, point, review)) return 50 + away;
    if (away > reach) return Infinity;
    return thing.sort === "walls" ? 25 + away : away;
  };
  return [...placements(draft, review.kinds), ...features(draft)]
    .map((thing) => ({ thing, rank: rank(thing) }))
    .filter(({ rank }) => rank < Infinity)
    .sort((a, b) => a.rank - b.rank)
    .map(({ thing }) => thing);
}

/** @type {(prop: Thing, point: Point, review: DrawableReview) => boolean} */
function covers(prop, point, review) {
  const [{ at, angle = 0 }, { unit }] = [prop.value, review];
  const [dx, dy] = point.map((length, axis) => (length - at[axis]) * unit[axis]);
  const { x, y } = new DOMMatrix().rotate(-angle).transformPoint({ x: dx, y: dy });
  const [length, width] = sizeOf(prop, review);
  return Math.abs(x) <= length / 2 && Math.abs(y) <= width / 2;
}
