/** What is drawn over the scenery: the scenario's places, the selection and the warnings. */

import { paintCounter, paintLoot, paintMarker } from "../art/counters.js";
import { paintDoor } from "../art/doors.js";
import { paintGlyph } from "../art/glyphs/paint.js";
import { paintVehicle } from "../art/vehicles.js";
import { between, polygons } from "../table/map/geometry.js";
import { GOAL } from "../table/map/guides.js";
import { line, ring, tag } from "../table/map/strokes.js";
import { spreadOut } from "./labels.js";
import { counterOf } from "./photo-field.js";
import { hasAngle, leadsThrough, outline, placements, sizeOf } from "./things.js";

/** @import { Point } from "../common/protocol.js" */
/** @import { Thing } from "./things.js" */
/** @import { Draft, Keys, DrawableReview } from "./types.js" */
/** @typedef {CanvasRenderingContext2D} Context In map units, of which a `pixel` is one on screen. */

const [LETTER_PX, LINE_PX] = [6.8, 17];
const [INK, CHOSEN, MISTAKE, WARNING] = ["#0b0c12", "#8fe3ff", "#ff6b5e", "#ffd83d"];
const EVENT = "#d58cff";
/** @type {Record<string, string | undefined>} */
const OVER_A_PICTURE = { wall: "#f6eedc", door: "#ffb84d", window: "#6db3ff" };
const FAINT = 0.7;
const SMALLEST_COUNTER_PX = 22;
const NAMED = ["others", "things", "vehicles"];

/** @type {Record<string, string | undefined>} */
const EVENT_ROLES = { block: "blocks", unblock: "opens", goal: "new goal", overrun: "hold" };

/** @type {Record<string, [colour: string, name: (value: Draft) => string] | undefined>} */
const AREAS = {
  start: ["#6db3ff", () => "Start"],
  goal: [GOAL, () => "Exit"],
  overrun: [GOAL, () => "Hold"],
  bands: ["#ff6b5e", ({ count, kind = "zombie" }) => `${count} × ${kind}`],
  waves: ["#ffb84d", ({ count, round }) => `${count}, ${round ? `round ${round}` : "gunfire"}`],
};

/** @param {number} pixel On a big map, a counter of true size would be a speck. */
const enlargement = (pixel) => Math.max(1, (SMALLEST_COUNTER_PX * pixel) / 100);

/** @type {(review: DrawableReview, point: Point) => Point} */
export const inUnits = ({ unit }, [x, y]) => [x * unit[0], y * unit[1]];

/** @type {(ctx: Context, draft: Draft, review: DrawableReview) => void} */
export function paintDoors(ctx, draft, { scenery }) {
  const doors = scenery.walls.filter(({ kind }) => kind === "door");
  // The scenery lacks any door that fits no wall, and then the two lists don't match.
  const listed = draft.map.doors?.length === doors.length ? draft.map.doors : [];
  for (const [number, wall] of doors.entries()) {
    const state = listed[number]?.state ?? "shut";
    paintDoor(ctx, wall, state, state === "open" ? 1 : 0, scenery.scale);
  }
}

/** @type {(draft: Draft, thing: Thing) => [colour: string, name: string]} */
function styleOf(draft, { keys, sort, value }) {
  if (keys[0] === "events") {
    const role = keys[2] === "if" ? "sets it off" : EVENT_ROLES[sort];
    return [EVENT, [draft.events[keys[1]].name, role].filter(Boolean).join(": ")];
  }
  const [colour, name] = AREAS[sort] ?? ["#e3bdf7", () => value.name];
  return [colour, name(value)];
}

/**
 * What an event brings is faint, unless the `chosen` keys lead into that event.
 * @type {(ctx: Context, draft: Draft, review: DrawableReview, pixel: number, chosen?: Keys) => void}
 */
export function paintPlacements(ctx, draft, review, pixel, chosen = []) {
  /** @param {Thing} thing */
  const isFaint = ({ keys }) => keys[0] === "events" && !leadsThrough(chosen, keys.slice(0, 2));
  const things = placements(draft, review.kinds);
  /** @type {{text: string, at: Point, colour?: string}[]} */
  const names = [];
  for (const thing of things.filter(({ shape }) => shape === "area")) {
    const [colour, full] = styleOf(draft, thing);
    const comesLater = thing.sort === "waves" || thing.keys[0] === "events";
    ctx.globalAlpha = isFaint(thing) ? FAINT : 1;
    const corners = outline(thing).map((point) => inUnits(review, point));
    ctx.fillStyle = `${colour}30`;
    ctx.fill(polygons([corners]));
    line(ctx, corners, colour, 2 * pixel, comesLater ? [8 * pixel, 6 * pixel] : []);
    const { count } = thing.value;
    const fits = full.length * LETTER_PX * pixel < corners[2][0] - corners[0][0];
    // A place to hold often has the start in its middle.
    const [x, y] = between(corners[0], corners[2], 0.5);
    const text = fits || !count ? full : `${count}`;
    names.push({ text, at: [x, thing.sort === "overrun" ? corners[0][1] : y], colour });
  }
  for (const thing of things.filter(({ shape }) => shape === "spot")) {
    const [x, y] = inUnits(review, thing.points[0]);
    ctx.globalAlpha = isFaint(thing) ? FAINT : 1;
    const scale = hasAngle(thing) ? 1 : enlargement(pixel);
    ctx.save();
    ctx.transform(scale, 0, 0, scale, x, y);
    paintSpot(ctx, thing, review);
    ctx.restore();
    const below = (hasAngle(thing) ? 90 : 50 * scale) + 8 * pixel;
    if (NAMED.includes(thing.sort)) names.unshift({ text: thing.value.name, at: [x, y + below] });
  }
  ctx.globalAlpha = 1;
  paintLabels(ctx, names, review, pixel);
}

/**
 * An area's label is edged in its colour, since it may have been moved aside.
 * @type {(ctx: Context, names: {text: string, at: Point, colour?: string}[], review: DrawableReview, pixel: number) => void}
 */
function paintLabels(ctx, names, { scenery }, pixel) {
  const labels = names
    .filter(({ text }) => text)
    .map((name) => ({ ...name, width: name.text.length * LETTER_PX * pixel }))
    // An event's long label is the first to give way.
    .sort((a, b) => Number(a.colour === EVENT) - Number(b.colour === EVENT));
  ctx.setLineDash([]);
  for (const { text, at, colour } of spreadOut(labels, LINE_PX * pixel, scenery)) {
    tag(ctx, text, at, 12 * pixel, false);
    if (colour) Object.assign(ctx, { strokeStyle: colour, lineWidth: pixel }).stroke();
  }
}

/**
 * Here a picture's walls keep their width at any zoom, and each kind its colour, to be checked.
 * @type {(ctx: Context, review: DrawableReview, pixel: number) => void}
 */
export function paintWallsOverPicture(ctx, { scenery }, pixel) {
  if (!scenery.picture) return;
  for (const { a, b } of scenery.walls) line(ctx, [a, b], INK, 6 * pixel);
  for (const { a, b, kind } of scenery.walls)
    line(ctx, [a, b], OVER_A_PICTURE[kind] ?? "#9fe08a", 3 * pixel);
}

/** @type {(ctx: Context, thing: Thing, review: DrawableReview) => void} At the origin. */
function paintSpot(ctx, thing, review) {
  const [{ sort, value, keys }, { kinds, fleet, scenery }] = [thing, review];
  if (sort === "vehicles") {
    const [[w, h], angle] = [sizeOf(thing, review), value.angle ?? 0];
    const kind = /** @type {any} */ (fleet[value.kind] ?? "car");
    const condition = value.dents ? "damaged" : "whole";
    paintVehicle(
      ctx,
      { kind, x: 0, y: 0, w, h, angle, condition, id: Number(keys[1]) + 1 },
      scenery,
    );
  } else if (sort === "others") paintCounter(ctx, counterOf(value, keys, review), 0, 0);
  else if (sort === "things") paintMarker(ctx, "thing", 0, 0);
  else if (value.weapon) paintLoot(ctx, value.weapon, 0, 0);
  else if (sort === "contacts") paintMarker(ctx, "contact", 0, 0);
  else paintMarker(ctx, kinds.spots.includes(sort) || value.marked ? "goal" : "cache", 0, 0);
}

/** @type {(ctx: Context, thing: Thing, review: DrawableReview, pixel: number) => void} */
export function paintSelection(ctx, thing, review, pixel) {
  const { shape, value } = thing;
  let corners = outline(thing).map((point) => inUnits(review, point));
  if (hasAngle(thing)) {
    const [x, y] = sizeOf(thing, review).map((side) => side / 2 + 6);
    const place = new DOMMatrix().translate(...corners[0]).rotate(value.angle ?? 0);
    /** @type {Point[]} */
    const points = [
      [-x, -y],
      [x, y],
    ];
    corners = outline({ shape: "area", points })
      .map(([x, y]) => place.transformPoint({ x, y }))
      .map(({ x, y }) => [x, y]);
  } else if (shape === "spot")
    return ring(ctx, corners[0], 56 * enlargement(pixel), CHOSEN, 3 * pixel);
  line(ctx, corners, INK, 5 * pixel);
  line(ctx, corners, CHOSEN, 3 * pixel);
  if (shape !== "spot") for (const corner of corners) paintHandle(ctx, corner, pixel);
}

/** @type {(ctx: Context, at: Point, pixel: number, colour?: string) => void} */
export function paintHandle(ctx, at, pixel, colour = CHOSEN) {
  ring(ctx, at, 4.5 * pixel, INK, 9 * pixel);
  ring(ctx, at, 3.5 * pixel, colour, 7 * pixel);
}

/** @type {(ctx: Context, review: DrawableReview, pixel: number) => void} */
export function paintRemarks(ctx, { mistakes, warnings }, pixel) {
  for (const remark of [...warnings, ...mistakes]) {
    if (!remark.at) continue;
    const colour = mistakes.includes(remark) ? MISTAKE : WARNING;
    ctx.save();
    ctx.transform(pixel, 0, 0, pixel, remark.at[0], remark.at[1] - 24 * pixel);
    paintGlyph(ctx, "warning", { size: 28, colour, outline: INK });
    ctx.restore();
  }
}
