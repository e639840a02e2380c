/** What is drawn on the map to help a player choose: reach, targets, odds, the path. */

import { between, region } from "./geometry.js";

/** @import { Point, Scenery } from "../../common/protocol.js" */
/** @typedef {CanvasRenderingContext2D} Context */
/** @typedef {ReturnType<typeof region>} Region */

/**
 * @typedef {object} Guides
 * @property {Point | null} actor
 * @property {Point[]} near
 * @property {Point[]} far
 * @property {{at: Point, label: string, chosen: boolean}[]} targets
 * @property {Point[]} path
 * @property {Point[]} blast
 * @property {Point | null} cursor
 * @property {[Point, Point] | null} pursuit
 */

/** @type {Guides} */
export const NO_GUIDES = {
  actor: null,
  near: [],
  far: [],
  targets: [],
  path: [],
  blast: [],
  cursor: null,
  pursuit: null,
};

const INK = "#101119";
const CREAM = "#fff6e0";
const AMBER = "#ffb84d";
const WALK = "#8fe3ff";
const RED = "#ff6b5e";
export const GOAL = "#5df0a0";

export class GuideLayer {
  /**
   * @param {Scenery["grid"]} grid
   * @param {Guides} guides
   */
  constructor(grid, guides) {
    this.guides = guides;
    this.near = region(grid, guides.near);
    this.far = region(grid, [...guides.near, ...guides.far]);
    this.blast = region(grid, guides.blast);
    this.cursor = region(grid, guides.cursor ? [guides.cursor] : []);
  }

  /** @param {Context} ctx */
  paintUnder(ctx) {
    const { actor, path, targets, pursuit } = this.guides;
    paintRegion(ctx, this.far, AMBER, "24", [10, 12]);
    paintRegion(ctx, this.near, WALK, "30");
    paintRegion(ctx, this.blast, RED, "55");
    paintRegion(ctx, this.cursor, CREAM, "44");
    if (path.length) line(ctx, path, CREAM, 9);
    if (pursuit) line(ctx, pursuit, "#b8e67c", 5, [2, 14]);
    if (!actor) return;
    for (const { at, chosen } of targets) if (chosen) line(ctx, [actor, at], RED, 6, [20, 14]);
    ring(ctx, actor, 49, CREAM, 7);
  }

  /**
   * @param {Context} ctx
   * @param {number} scale Screen pixels to a map unit.
   */
  paintOver(ctx, scale) {
    const { targets, path } = this.guides;
    for (const { at, chosen } of targets) if (chosen) ring(ctx, at, 50, RED, 8);
    for (const { at, label, chosen } of targets) {
      if (label) tag(ctx, label, [at[0], at[1] + 40], Math.min(40, 12 / scale), chosen);
    }
    if (path.length) ring(ctx, path[path.length - 1], 20, CREAM, 10);
  }
}

/** @type {(ctx: Context, region: Region, colour: string, alpha: string, dash?: number[]) => void} */
export function paintRegion(ctx, { area, outline }, colour, alpha, dash = []) {
  ctx.fillStyle = colour + alpha;
  ctx.fill(area);
  pen(ctx, `${colour}d0`, 4, dash);
  ctx.stroke(outline);
  ctx.setLineDash([]);
}

/**
 * An arrowhead at the edge of the screen, for something beyond it.
 * @param {Context} ctx In screen pixels.
 * @param {{width: number, height: number}} screen
 * @param {Point} point
 * @param {string} colour
 */
export function paintPointer(ctx, { width, height }, point, colour, size = 7) {
  /** @type {Point} */
  const middle = [width / 2, height / 2];
  const [dx, dy] = [point[0] - middle[0], point[1] - middle[1]];
  if (Math.abs(dx) < middle[0] + size && Math.abs(dy) < middle[1] + size) return;
  const reach = Math.min(
    (middle[0] - 2 * size) / Math.abs(dx),
    (middle[1] - 2 * size) / Math.abs(dy),
  );
  ctx.save();
  ctx.translate(...between(middle, point, reach));
  ctx.rotate(Math.atan2(dy, dx));
  ctx.scale(size, size);
  const arrow = new Path2D("M1.2 0L-1 1.1L-0.4 0L-1-1.1Z");
  pen(ctx, INK, 0.5);
  ctx.stroke(arrow);
  ctx.fillStyle = colour;
  ctx.fill(arrow);
  ctx.restore();
}

/** @type {(ctx: Context, points: Point[], colour: string, width: number, dash?: number[]) => void} */
export function line(ctx, points, colour, width, dash = []) {
  ctx.beginPath();
  for (const point of points) ctx.lineTo(...point);
  outlined(ctx, colour, width, dash);
}

/** @type {(ctx: Context, at: Point, radius: number, colour: string, width: number) => void} */
export function ring(ctx, at, radius, colour, width) {
  ctx.beginPath();
  ctx.arc(...at, radius, 0, 2 * Math.PI);
  outlined(ctx, colour, width, []);
}

/** @type {(ctx: Context, colour: string, width: number, dash: number[]) => void} */
function outlined(ctx, colour, width, dash) {
  pen(ctx, `${INK}99`, width + 5, dash);
  ctx.stroke();
  pen(ctx, colour, width, dash);
  ctx.stroke();
  ctx.setLineDash([]);
}

/** @type {(ctx: Context, colour: string, width: number, dash?: number[]) => void} */
function pen(ctx, colour, width, dash = []) {
  Object.assign(ctx, {
    strokeStyle: colour,
    lineWidth: width,
    lineCap: "round",
    lineJoin: "round",
  });
  ctx.setLineDash(dash);
}

/** @type {(ctx: Context, text: string, at: Point, size: number, chosen: boolean) => void} */
function tag(ctx, text, [x, y], size, chosen) {
  ctx.font = `700 ${size}px Inter, system-ui, sans-serif`;
  const width = ctx.measureText(text).width + size * 0.7;
  ctx.beginPath();
  ctx.roundRect(x - width / 2, y - size * 0.65, width, size * 1.3, size);
  ctx.fillStyle = chosen ? RED : `${INK}f0`;
  ctx.fill();
  Object.assign(ctx, { textAlign: "center", textBaseline: "middle" });
  ctx.fillStyle = chosen ? INK : CREAM;
  ctx.fillText(text, x, y + size * 0.05);
}
