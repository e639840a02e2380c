/** What is drawn over the scenery: the scenario's places, the selection and the warnings. */

import { paintCounter, paintLoot, paintMarker } from "../art/counters.js";
import { paintDoor } from "../art/doors.js";
import { paintGlyph } from "../art/glyphs/paint.js";
import { between, polygons } from "../table/map/geometry.js";
import { GOAL, line, ring, tag } from "../table/map/guides.js";
import { outline, story } from "./things.js";

/** @import { Point } from "../common/protocol.js" */
/** @import { Thing } from "./things.js" */
/** @import { Draft, Survey } from "./types.js" */
/** @typedef {CanvasRenderingContext2D} Context In map units, of which a `pixel` is one on screen. */

const LETTER_PX = 5.5;
const [INK, CHOSEN, MISTAKE, WARNING] = ["#0b0c12", "#8fe3ff", "#ff6b5e", "#ffd83d"];

/** @type {Record<string, [colour: string, name: (value: Draft) => string] | undefined>} */
const AREAS = {
  start: ["#6db3ff", () => "Start"],
  goal: [GOAL, () => "Exit"],
  overrun: [GOAL, () => "Hold"],
  bands: ["#ff6b5e", ({ count, kind = "zombie" }) => `${count} × ${kind}`],
  waves: ["#ffb84d", ({ count, round }) => `${count}, ${round ? `round ${round}` : "gunfire"}`],
};

/** @type {(survey: Survey, point: Point) => Point} */
export const inUnits = ({ unit }, [x, y]) => [x * unit[0], y * unit[1]];

/** @type {(ctx: Context, draft: Draft, survey: Survey) => void} */
export function paintDoors(ctx, draft, { scenery }) {
  const doors = scenery.walls.filter(({ kind }) => kind === "door");
  // The scenery lacks any door that fits no wall, and then the two lists don't match.
  const listed = draft.map.doors?.length === doors.length ? draft.map.doors : [];
  for (const [number, wall] of doors.entries()) {
    const state = listed[number]?.state ?? "shut";
    paintDoor(ctx, wall, state, state === "open" ? 1 : 0);
  }
}

/** @type {(ctx: Context, draft: Draft, survey: Survey, pixel: number) => void} */
export function paintStory(ctx, draft, survey, pixel) {
  const things = story(draft, survey.kinds);
  /** @type {[string, Point][]} */
  const names = [];
  for (const thing of things.filter(({ shape }) => shape === "area")) {
    const [colour, name] = AREAS[thing.sort] ?? ["#e3bdf7", (value) => value.name];
    const corners = outline(thing).map((point) => inUnits(survey, point));
    ctx.fillStyle = `${colour}30`;
    ctx.fill(polygons([corners]));
    line(ctx, corners, colour, 2 * pixel, thing.sort === "waves" ? [8 * pixel, 6 * pixel] : []);
    const [full, { count }] = [name(thing.value), thing.value];
    const fits = full.length * LETTER_PX * pixel < corners[2][0] - corners[0][0];
    // A place to hold often has the start in its middle.
    const [x, y] = between(corners[0], corners[2], 0.5);
    names.push([
      fits || !count ? full : `${count}`,
      [x, thing.sort === "overrun" ? corners[0][1] : y],
    ]);
  }
  for (const thing of things.filter(({ shape }) => shape === "spot")) {
    paintSpot(ctx, thing, inUnits(survey, thing.points[0]), survey);
  }
  for (const [name, at] of names) if (name) tag(ctx, name, at, 12 * pixel, false);
}

/** @type {(ctx: Context, thing: Thing, at: Point, survey: Survey) => void} */
function paintSpot(ctx, { sort, value }, at, { kinds }) {
  if (sort === "others") {
    const side = value.side ?? "bystander";
    const look = side === "hostile" ? "raider" : "bystander";
    paintCounter(ctx, { look, side, seat: null, weapon: "", marks: [] }, ...at);
  } else if (value.weapon) paintLoot(ctx, value.weapon, ...at);
  else if (sort === "contacts") paintMarker(ctx, "contact", ...at);
  else paintMarker(ctx, kinds.spots.includes(sort) || value.marked ? "goal" : "cache", ...at);
}

/** @type {(ctx: Context, thing: Thing, survey: Survey, pixel: number) => void} */
export function paintSelection(ctx, thing, survey, pixel) {
  const { shape, sort, value } = thing;
  let corners = outline(thing).map((point) => inUnits(survey, point));
  if (sort === "props") {
    const [x, y] = survey.kinds.props[value.kind].map((side) => side / 2 + 6);
    const place = new DOMMatrix().translate(...corners[0]).rotate(value.angle ?? 0);
    /** @type {Point[]} */
    const points = [
      [-x, -y],
      [x, y],
    ];
    corners = outline({ shape: "area", points })
      .map(([x, y]) => place.transformPoint({ x, y }))
      .map(({ x, y }) => [x, y]);
  } else if (shape === "spot") return ring(ctx, corners[0], 56, CHOSEN, 3 * pixel);
  line(ctx, corners, INK, 5 * pixel);
  line(ctx, corners, CHOSEN, 3 * pixel);
  if (shape !== "spot") for (const corner of corners) paintHandle(ctx, corner, pixel);
}

/** @type {(ctx: Context, at: Point, pixel: number, colour?: string) => void} */
export function paintHandle(ctx, at, pixel, colour = CHOSEN) {
  ring(ctx, at, 4.5 * pixel, INK, 9 * pixel);
  ring(ctx, at, 3.5 * pixel, colour, 7 * pixel);
}

/** @type {(ctx: Context, survey: Survey, pixel: number) => void} */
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
