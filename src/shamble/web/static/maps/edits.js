/** Moving, reshaping, turning and removing things. A wall takes its doors and windows along. */

import { between, distance } from "../table/map/geometry.js";
import { wallsOf } from "./snapping.js";
import {
  areaBetween,
  EVENT_AREAS,
  features,
  footOn,
  fromOutline,
  hasAngle,
  holds,
  placements,
  thingAt,
  tidy,
  valueAt,
} from "./things.js";

/** @import { Point } from "../common/protocol.js" */
/** @import { Kinds } from "./protocol.js" */
/** @import { Snapping } from "./snapping.js" */
/** @import { Thing } from "./things.js" */
/** @import { Draft, Keys } from "./types.js" */

const IN_THE_WALL = 0.15;
const PROP_TURN = 45;

/** @type {(thing: Thing) => boolean} Whether it is a door or a window, which needs a wall. */
export const isCut = ({ sort, shape }) => ["doors", "windows"].includes(sort) && shape === "spot";

/** @type {(draft: Draft, keys: Keys, value: unknown) => void} Adds any table that is missing. */
export function put(draft, keys, value) {
  const path = keys.slice(0, -1);
  if (!valueAt(draft, path)) put(draft, path, {});
  valueAt(draft, path)[keys[keys.length - 1]] = value;
}

/** @type {(draft: Draft, list: Keys, value: unknown) => Keys} */
export function add(draft, list, value) {
  const earlier = valueAt(draft, list) ?? [];
  put(draft, list, [...earlier, value]);
  return [...list, earlier.length];
}

/** @type {(draft: Draft, keys: Keys) => undefined} */
export function drop(draft, keys) {
  const [holder, key] = [valueAt(draft, keys.slice(0, -1)), keys[keys.length - 1]];
  if (Array.isArray(holder)) holder.splice(Number(key), 1);
  else delete holder[key];
}

/** @type {(draft: Draft, thing: Thing, to: (point: Point) => Point) => void} */
function carry(draft, { keys, value, shape, points }, to) {
  const moved = points.map((point) => tidy(to(point)));
  const [at, other] = moved;
  const place = shape === "area" ? areaBetween(at, other) : at;
  if (Array.isArray(value)) put(draft, keys, place);
  else if (value.line) put(draft, keys, { ...value, line: moved });
  else if (shape === "area") put(draft, keys, { ...value, area: place });
  else put(draft, keys, { ...value, at, to: other });
}

/** @type {(draft: Draft, thing: Thing) => Thing[]} */
function openingsIn(draft, thing) {
  if (!["buildings", "walls"].includes(thing.sort) || thing.value.walled === false) return [];
  return features(draft, ["doors", "windows"]).filter(
    (opening) => isCut(opening) && fromOutline(thing, opening.points[0]) <= IN_THE_WALL,
  );
}

/**
 * A building takes along everything that lies wholly inside it.
 * @type {(draft: Draft, thing: Thing, kinds: Kinds) => Thing[]}
 */
function withContents(draft, thing, kinds) {
  if (thing.sort !== "buildings" || thing.value.walled === false) {
    return [thing, ...openingsIn(draft, thing)];
  }
  /** @param {Point} point */
  const inside = (point) => holds(thing, point) || fromOutline(thing, point) <= IN_THE_WALL;
  return [...features(draft), ...placements(draft, kinds)].filter(({ points }) =>
    points.every(inside),
  );
}

/** @type {(draft: Draft, thing: Thing, by: Point, kinds: Kinds) => void} No further than the edge. */
export function move(draft, thing, by, kinds) {
  const [dx, dy] = by.map((length, axis) => {
    const lengths = thing.points.map((point) => point[axis]);
    const least = Math.min(0, -Math.min(...lengths));
    const most = Math.max(0, draft.map.size[axis] - Math.max(...lengths));
    return Math.min(most, Math.max(least, length));
  });
  for (const each of withContents(draft, thing, kinds))
    carry(draft, each, ([x, y]) => [x + dx, y + dy]);
}

/** @type {(draft: Draft, thing: Thing, from: Point, to: Point, snapping: Snapping) => void} */
export function reshape(draft, thing, from, to, snapping) {
  /** @type {(point: Point) => Point} */
  const pulled = ([x, y]) => {
    if (thing.shape === "area") return [x === from[0] ? to[0] : x, y === from[1] ? to[1] : y];
    return distance([x, y], from) ? [x, y] : to;
  };
  const [a, b] = thing.points.map(pulled);
  const flat = thing.shape === "area" ? a[0] === b[0] || a[1] === b[1] : !distance(a, b);
  if (flat) return;
  const openings = openingsIn(draft, thing);
  carry(draft, thing, pulled);
  const reshaped = thingAt(draft, thing.keys) ?? thing;
  for (const opening of openings) {
    carry(draft, opening, (point) => {
      const at = pulled(point);
      return fromOutline(reshaped, at) ? (snapping.opening(draft, at, Infinity) ?? at) : at;
    });
  }
}

/** @type {(thing: Thing) => boolean} */
export const canTurn = (thing) => thing.shape !== "spot" || hasAngle(thing);

/** @type {(draft: Draft, thing: Thing, snapping: Snapping, kinds: Kinds) => void} Clockwise. */
export function turn(draft, thing, snapping, kinds) {
  const { points, shape } = thing;
  const middle = between(points[0], points[points.length - 1], 0.5);
  const [px, py] = shape === "spot" ? middle : snapping.corner(middle);
  for (const each of withContents(draft, thing, kinds)) {
    if (hasAngle(each)) {
      const angle = ((each.value.angle ?? 0) + (shape === "spot" ? PROP_TURN : 90)) % 360;
      each.value = { ...each.value, angle };
    }
    carry(draft, each, ([x, y]) => [px - (y - py), py + (x - px)]);
  }
}

/** @type {(thing: Thing) => boolean} */
export const canRemove = ({ sort }) => !["start", "goal", ...EVENT_AREAS].includes(sort);

/** @type {(draft: Draft, thing: Thing) => void} */
export function remove(draft, thing) {
  const openings = openingsIn(draft, thing);
  drop(draft, thing.keys);
  const walls = wallsOf(draft);
  for (const opening of openings.toReversed()) {
    const [at] = opening.points;
    if (!walls.some((wall) => distance(at, footOn(at, wall)) <= IN_THE_WALL))
      drop(draft, opening.keys);
  }
}
