/** What a low sun does: long shadows, and a glow from the west. */

import { DEGREE, fade, ring, steps } from "../brush.js";

/** @import { Brush } from "../brush.js" */
/** @import { Palette } from "../palettes.js" */
/** @import { Context, Point, Prop, PropKind, Rect, Scenery, Wall, WallKind } from "../types.js" */

/** Where the top of a thing one unit high throws its shadow. */
export const SLANT = { x: 0.9, y: 0.44 };
const BUILDING = 190;

/** @type {Record<WallKind, number>} */
const WALLS = {
  wall: 150,
  window: 150,
  door: 0,
  barricade: 130,
  hedge: 70,
  fence: 52,
  cliff: 210,
  snowdrift: 70,
  rockfall: 70,
};

/**
 * How high each prop stands. A cactus or a pine draws its own shadow, and furniture stays indoors.
 * @type {Partial<Record<PropKind, number>>}
 */
const HEIGHTS = {
  car: 55,
  wreck: 45,
  van: 80,
  bus: 100,
  jeep: 55,
  wagon: 95,
  locomotive: 125,
  carriage: 120,
  tent: 70,
  crate: 55,
  barrel: 60,
  dumpster: 55,
  sandbags: 35,
  hay: 45,
  trough: 30,
  well: 55,
  rock: 60,
  bush: 40,
  tree: 150,
  lamp: 130,
  tank: 75,
  truck: 100,
  roadster: 45,
  log: 30,
  pillar: 150,
  statue: 120,
  stall: 80,
  reactor: 90,
};
/** @type {PropKind[]} */
const ROUND = ["barrel", "well", "rock", "bush", "tree", "lamp"];

/** @type {(brush: Brush, palette: Palette, scenery: Scenery) => void} */
export function paintLongShadows(brush, { shadow }, { width, height, buildings, walls, props }) {
  const { ctx } = brush;
  brush.outside({ x: 0, y: 0, w: width, h: height }, buildings, () => {
    for (const stretch of [0.9, 0.95, 1]) {
      // One path, so that shadows don't double up where they cross.
      brush.begin();
      for (const building of buildings) castLoop(ctx, corners(building), BUILDING * stretch);
      for (const wall of walls) castWall(ctx, wall, WALLS[wall.kind] * stretch);
      for (const prop of props) castLoop(ctx, footprint(prop), (HEIGHTS[prop.kind] ?? 0) * stretch);
      brush.fill(fade(shadow, 0.14));
    }
  });
}

/** @type {(brush: Brush, palette: Palette, scenery: Scenery) => void} */
export function paintSunset(brush, { light, shadow }, { width, height }) {
  const sky = [fade(light.lamp, 0.4), fade(light.lamp, 0.05), fade(shadow, 0.45)];
  brush.isolated(() => {
    brush.ctx.globalCompositeOperation = "soft-light";
    brush.rect({ x: 0, y: 0, w: width, h: height });
    brush.fill(brush.blend([0, 0], [width, height * 0.6], ...sky));
  });
}

/**
 * Adds to the path the shadow of an upright panel, which starts `foot` above the ground.
 * @type {(ctx: Context, a: Point, b: Point, top: number, foot?: number) => void}
 */
function cast(ctx, a, b, top, foot = 0) {
  // Every shadow must wind the same way, or two that overlap would cancel out.
  const clockwise = (b[0] - a[0]) * SLANT.y > (b[1] - a[1]) * SLANT.x;
  const [from, to] = clockwise ? [a, b] : [b, a];
  /** @type {(point: Point, height: number) => Point} */
  const thrown = ([x, y], height) => [x + SLANT.x * height, y + SLANT.y * height];
  ctx.moveTo(...thrown(from, foot));
  ctx.lineTo(...thrown(to, foot));
  ctx.lineTo(...thrown(to, top));
  ctx.lineTo(...thrown(from, top));
  ctx.closePath();
}

/** @type {(ctx: Context, loop: Point[], height: number) => void} */
function castLoop(ctx, loop, height) {
  loop.forEach((point, i) => {
    cast(ctx, point, loop[(i + 1) % loop.length], height);
  });
}

/** @type {(ctx: Context, wall: Wall, height: number) => void} */
function castWall(ctx, { kind, a, b }, height) {
  if (kind !== "fence") return cast(ctx, a, b, height);
  for (const rail of [0.4, 0.8]) cast(ctx, a, b, height * rail + 8, height * rail);
  for (const share of steps(0, 1, 100 / Math.hypot(b[0] - a[0], b[1] - a[1]))) {
    const [x, y] = [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];
    cast(ctx, [x + 2, y - 5], [x - 2, y + 5], height * 1.15);
  }
}

/** @type {(rect: Rect) => Point[]} */
function corners({ x, y, w, h }) {
  return [
    [x, y],
    [x + w, y],
    [x + w, y + h],
    [x, y + h],
  ];
}

/** @type {(prop: Prop) => Point[]} */
function footprint({ kind, x, y, w, h, angle }) {
  const [cos, sin] = [Math.cos(angle * DEGREE), Math.sin(angle * DEGREE)];
  const unit = ROUND.includes(kind)
    ? ring(14, () => 0.47)
    : corners({ x: -0.46, y: -0.46, w: 0.92, h: 0.92 });
  return unit.map(([u, v]) => [x + u * w * cos - v * h * sin, y + u * w * sin + v * h * cos]);
}
