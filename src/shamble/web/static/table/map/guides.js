/** What is drawn on the map to help a player choose: reach, targets, odds, the path. */

import { between, distance, polygons, region } from "./geometry.js";
import { CREAM, INK, line, pen, RED, ring, tag } from "./strokes.js";

/** @import { PathSlot, Point, Scenery, VehicleView } from "../../common/protocol.js" */
/** @typedef {CanvasRenderingContext2D} Context */
/** @typedef {ReturnType<typeof region>} Region */

/**
 * @typedef {object} Guides
 * @property {Point | null} actor
 * @property {VehicleView | undefined} ride The vehicle that the actor is in, which makes it smaller.
 * @property {Point[]} ready Others who could act instead.
 * @property {Point[]} near
 * @property {Point[]} far Including the near.
 * @property {PathSlot | null} spread On an open table, in place of `near` and `far`.
 * @property {{at: Point, label: string, chosen: boolean}[]} targets
 * @property {Point[]} path
 * @property {string} tape
 * @property {Point[]} beyond
 * @property {Point[]} blast
 * @property {Point[]} caught Those whom the path would hit.
 * @property {Point | null} cursor
 * @property {Point | null} hint
 * @property {[Point, Point] | null} pursuit
 */

/** @type {Guides} */
export const NO_GUIDES = {
  actor: null,
  ride: undefined,
  ready: [],
  near: [],
  far: [],
  spread: null,
  targets: [],
  path: [],
  tape: "",
  beyond: [],
  blast: [],
  caught: [],
  hint: null,
  cursor: null,
  pursuit: null,
};

const AMBER = "#ffb84d";
const WALK = "#8fe3ff";

export const GOAL = "#5df0a0";
// A rider's counter is at most this share of its vehicle's width across.
const SEAT = 0.52;
const OPEN_BASE = 49;

/** @type {(grid: Scenery["grid"]) => number} On an open table a counter is its whole base. */
export const baseRadius = (grid) => (grid.kind === "none" ? OPEN_BASE : 40);

/** @type {(vehicle: VehicleView | undefined, base: number) => number} A rider's is smaller. */
export const riderRadius = (vehicle, base) =>
  vehicle ? Math.min(base, (SEAT * vehicle.width) / 2) : base;

export class GuideLayer {
  /**
   * @param {Scenery["grid"]} grid
   * @param {Guides} guides
   */
  constructor(grid, guides) {
    this.guides = guides;
    this.base = baseRadius(grid);
    this.near = region(grid, guides.near);
    this.far = region(grid, guides.far);
    const rim = polygons([guides.blast]);
    this.blast = grid.kind === "none" ? { area: rim, outline: rim } : region(grid, guides.blast);
    this.cursor = region(grid, guides.cursor ? [guides.cursor] : []);
    // An open table has no cell to light up.
    this.spot = grid.kind === "none" ? guides.cursor : null;
  }

  /** @param {Context} ctx */
  paintUnder(ctx) {
    const { actor, ready, path, tape, beyond, targets, pursuit } = this.guides;
    paintRegion(ctx, this.far, AMBER, "24", [10, 12]);
    paintRegion(ctx, this.near, WALK, "30");
    paintRegion(ctx, this.blast, RED, "55");
    paintRegion(ctx, this.cursor, CREAM, "44");
    if (this.spot) ring(ctx, this.spot, this.base + 5, CREAM, 5);
    if (beyond.length) line(ctx, [...path.slice(-1), ...beyond], RED, 7, [4, 18]);
    if (tape) paintTape(ctx, path);
    else if (path.length) line(ctx, path, CREAM, 9);
    for (const at of ready) ring(ctx, at, this.base + 7, WALK, 4);
    if (pursuit) line(ctx, pursuit, "#b8e67c", 5, [2, 14]);
    if (!actor) return;
    for (const { at, chosen } of targets) if (chosen) line(ctx, [actor, at], RED, 6, [20, 14]);
    paintSpotlight(ctx, actor, this.base);
  }

  /**
   * @param {Context} ctx
   * @param {number} scale Screen pixels to a map unit.
   * @param {Point[]} figures
   */
  paintOver(ctx, scale, figures) {
    const { actor, ride, targets, caught, path, tape, hint } = this.guides;
    const text = Math.min(this.base, 12 / scale);
    if (actor) ring(ctx, actor, ride ? riderRadius(ride, this.base) + 3 : this.base + 9, CREAM, 7);
    for (const at of caught) ring(ctx, at, this.base + 6, RED, 6);
    for (const { at, chosen } of targets) if (chosen) ring(ctx, at, this.base + 10, RED, 8);
    const chosenLast = targets.toSorted((a, b) => Number(a.chosen) - Number(b.chosen));
    for (const { at, label, chosen } of chosenLast) {
      // A foe just above the figure that is acting wears its label on top, out of the way.
      const above = actor && at[1] < actor[1] && distance(at, actor) < 3 * this.base;
      if (label) tag(ctx, label, [at[0], at[1] + (above ? -this.base : this.base)], text, chosen);
    }
    const end = path.at(-1);
    if (end) ring(ctx, end, tape ? this.base : 20, CREAM, tape ? 6 : 10);
    if (end && tape) tag(ctx, tape, [end[0], end[1] - this.base - 1.4 * text], 1.5 * text, false);
    if (hint) paintHintArrow(ctx, hint, this.base, figures);
  }
}

/** @type {(ctx: Context, region: Region, colour: string, alpha: string, dash?: number[]) => void} */
export function paintRegion(ctx, { area, outline }, colour, alpha, dash = []) {
  ctx.fillStyle = colour + alpha;
  ctx.fill(area);
  pen(ctx, `${INK}66`, 8, dash);
  ctx.stroke(outline);
  pen(ctx, `${colour}d0`, 4, dash);
  ctx.stroke(outline);
  ctx.setLineDash([]);
}

/** @type {(ctx: Context, path: Point[]) => void} A yellow tape, marked off in inches. */
function paintTape(ctx, path) {
  line(ctx, path, "#ffd83d", 24);
  Object.assign(ctx, { strokeStyle: INK, lineCap: "butt" });
  const marks = [
    { width: 24, dash: [4, 96] },
    { width: 9, dash: [2, 23] },
  ];
  for (const { width, dash } of marks) {
    ctx.lineWidth = width;
    ctx.setLineDash(dash);
    ctx.stroke();
  }
  ctx.setLineDash([]);
}

/** @type {(ctx: Context, at: Point, base: number) => void} Picks out whose turn it is. */
function paintSpotlight(ctx, [x, y], base) {
  const reach = 2.4 * base;
  const light = ctx.createRadialGradient(x, y, base, x, y, reach);
  light.addColorStop(0, "#ffe27a");
  light.addColorStop(0.4, "#ffc94d80");
  light.addColorStop(1, "#ffc94d00");
  ctx.fillStyle = light;
  ctx.fillRect(x - reach, y - reach, 2 * reach, 2 * reach);
}

/** @type {(ctx: Context, at: Point, base: number, figures: Point[]) => void} From a side that is clear. */
function paintHintArrow(ctx, [x, y], base, figures) {
  // It grows from afar, as the counters do.
  const size = Math.max(1, base / OPEN_BASE);
  const [tip, length, roomForOdds] = [base + 14, 102 * size, 24];
  const others = figures.filter((at) => distance(at, [x, y]) > base);
  /** @param {number} turn Clockwise from above. */
  const isClear = (turn) => {
    const away = tip + length / 2;
    /** @type {Point} */
    const middle = [x + away * Math.sin(turn), y - away * Math.cos(turn)];
    return others.every((at) => distance(at, middle) >= base + roomForOdds + length / 2);
  };
  const arrow = new Path2D("M0 0l-48 -52h26v-50h44v50h26z");
  ctx.save();
  ctx.translate(x, y);
  ctx.rotate([0, -Math.PI / 2, Math.PI / 2, Math.PI].find(isClear) ?? 0);
  ctx.transform(size, 0, 0, size, 0, -tip);
  pen(ctx, INK, 12);
  ctx.stroke(arrow);
  ctx.fillStyle = "#ffd83d";
  ctx.fill(arrow);
  ctx.restore();
}

/**
 * @typedef {object} Screen In pixels.
 * @property {number} width
 * @property {number} height
 * @property {Point} tools How far the buttons at the top right reach leftward and down.
 */

/** @type {(at: Point, screen: Screen, margin: number) => Point} The nearest such place. */
export function clearOfTools([x, y], { width, tools }, margin) {
  const [left, bottom] = [width - tools[0] - margin, tools[1] + margin];
  if (x <= left || y >= bottom) return [x, y];
  return x - left < bottom - y ? [left, y] : [x, bottom];
}

/**
 * An arrowhead at the edge of the screen, for something beyond it. Says if one was needed.
 * @param {Context} ctx In screen pixels.
 * @param {Screen} screen
 * @param {Point} point
 * @param {string} colour
 */
export function paintPointer(ctx, screen, point, colour, size = 7) {
  /** @type {Point} */
  const middle = [screen.width / 2, screen.height / 2];
  const [dx, dy] = [point[0] - middle[0], point[1] - middle[1]];
  if (Math.abs(dx) < middle[0] + size && Math.abs(dy) < middle[1] + size) return false;
  const reach = Math.min(
    (middle[0] - 2 * size) / Math.abs(dx),
    (middle[1] - 2 * size) / Math.abs(dy),
  );
  ctx.save();
  ctx.translate(...clearOfTools(between(middle, point, reach), screen, 1.5 * size));
  ctx.rotate(Math.atan2(dy, dx));
  ctx.scale(size, size);
  const arrow = new Path2D("M1.2 0L-1 1.1L-0.4 0L-1-1.1Z");
  pen(ctx, INK, 0.5);
  ctx.stroke(arrow);
  ctx.fillStyle = colour;
  ctx.fill(arrow);
  ctx.restore();
  return true;
}
