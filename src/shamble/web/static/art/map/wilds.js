/** Ground with no straight edges. Patches of it that touch are painted as one shape. */

import { fade, mix, ring, steps } from "../brush.js";
import { Random } from "../random.js";
import { groundAt, overlap } from "./geometry.js";
import { outlines, weathered } from "./outlines.js";
import { texture } from "./textures.js";

/** @import { Brush } from "../brush.js" */
/** @import { Palette } from "../palettes.js" */
/** @import { Ground, Patch, Point, Rect, Scenery } from "../types.js" */
/**
 * Fills a shape and finishes its edge. `trace` makes the shape the brush's path.
 * @typedef {(brush: Brush, palette: Palette, trace: () => Brush, paint: CanvasPattern) => void} Edge
 */

/** How far a patch that meets the side of the map is carried on, so that no edge shows there. */
const BEYOND = 200;

/** @type {Partial<Record<Ground, {roughness: number, paint: Edge}>>} */
const EDGES = {
  snow: { roughness: 24, paint: snowline },
  water: { roughness: 11, paint: shore },
  scree: { roughness: 22, paint: verge },
  dirt: { roughness: 8, paint: verge },
  crag: { roughness: 6, paint: verge },
};

/** @param {Ground} ground */
export const isWild = (ground) => ground in EDGES;

/**
 * Paints patches of one ground.
 * @type {(brush: Brush, palette: Palette, patches: Patch[], map: Scenery) => void}
 */
export function paintWild(brush, palette, patches, map) {
  const { ground } = patches[0];
  const edge = EDGES[ground];
  if (!edge) return;
  const rects = patches.map((patch) => carriedOn(patch, map));
  const loops = outlines(rects).map((loop) => weathered(loop, edge.roughness));
  if (ground === "snow") loops.push(...loops.flat().flatMap(clods));
  const trace = () => brush.blob(...loops);
  edge.paint(brush, palette, trace, texture(brush, palette, ground));
}

/** @type {(point: Point) => Point[][]} Lumps of snow about a point on its edge. */
function clods([x, y]) {
  const random = new Random(x, y);
  return [34, 13, 8].flatMap((most) => {
    if (random.chance(0.5)) return [];
    const reach = 80 - most * 1.6;
    const [cx, cy] = [x + random.within(reach), y + random.within(reach)];
    return [
      ring(6, () => most * random.between(0.55, 1.2)).map(([u, v]) => [cx + u * 1.3, cy + v]),
    ];
  });
}

/** @type {(rect: Rect, map: Scenery) => Rect} */
function carriedOn({ x, y, w, h }, { width, height }) {
  const [left, top] = [x <= 0 ? -BEYOND : x, y <= 0 ? -BEYOND : y];
  // A map of hexes is half a cell wider than its columns, and a little deeper than its rows.
  const right = x + w >= width - 50 ? width + BEYOND : x + w;
  const bottom = y + h >= height - 30 ? height + BEYOND : y + h;
  return { x: left, y: top, w: right - left, h: bottom - top };
}

/** @type {Edge} */
function verge(brush, _palette, trace, paint) {
  brush.isolated(() => {
    brush.ctx.globalAlpha = 0.35;
    trace().stroke(paint, 34).stroke(paint, 16);
  });
  trace().fill(paint);
}

/** @type {Edge} */
function snowline(brush, { ground: { snow }, shadow }, trace, paint) {
  trace().stroke(fade(snow.base, 0.16), 26);
  brush.at(3, 5, 0, () => trace().fill(mix(snow.dark, shadow, 0.12)));
  trace().fill(paint);
}

/** @type {Edge} */
function shore(brush, { ground: { water, scree }, shadow }, trace, paint) {
  trace()
    .stroke(fade(scree.dark, 0.3), 44)
    .stroke(mix(scree.dark, shadow, 0.15), 20);
  trace()
    .fill(paint)
    .inside(() => {
      for (const width of [96, 62, 32]) brush.stroke(fade(water.light, 0.17), width);
      brush.stroke(fade(mix(water.light, "#ffffff", 0.55), 0.8), 7);
    });
}

/**
 * A rail and a shadow along each side of built ground, wherever water lies beside it.
 * @type {(brush: Brush, palette: Palette, deck: Patch, map: Scenery) => void}
 */
export function paintRailings(brush, { wood, wall, shadow }, deck, map) {
  const { x, y, w, h } = deck;
  const near = { ...map, patches: map.patches.filter((patch) => overlap(patch, deck, 30)) };
  /** @type {[a: Point, b: Point, out: Point][]} */
  // biome-ignore format: one side to a line
  const sides = [
    [[x, y], [x + w, y], [0, -20]],
    [[x, y + h], [x + w, y + h], [0, 20]],
    [[x, y], [x, y + h], [-20, 0]],
    [[x + w, y], [x + w, y + h], [20, 0]],
  ];
  for (const [a, b, [dx, dy]] of sides) {
    brush.along({ a, b }, (length) => {
      const posts = steps(0, length, 50);
      const spans = posts.slice(1).flatMap((end, i) => {
        const share = (posts[i] + end) / 2 / length;
        const [px, py] = [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];
        return groundAt(near, px + dx, py + dy) === "water" ? [[posts[i], end]] : [];
      });
      for (const [start, end] of spans) {
        brush.line(start, 0, end, 0).stroke(fade(shadow, 0.25), 34, "butt");
        brush.stroke(wall.edge, 12, "butt").stroke(wood.light, 7, "butt");
      }
      for (const post of new Set(spans.flat())) {
        brush.box(post, 0, 14, 16, 2).fill(wood.base).stroke(wall.edge, 2.5);
      }
    });
  }
}
