/** Small pictures of what a tool can draw, in the table's own art. */

import { Brush } from "../art/brush.js";
import { paintProps } from "../art/map/props.js";
import { texture } from "../art/map/textures.js";
import { paintWalls } from "../art/map/walls.js";
import { paletteOf } from "../art/palettes.js";
import { keepPainted } from "../art/repainting.js";
import { el } from "../common/dom.js";

/** @import { DrawableReview } from "./types.js" */

const SIZE = { width: 128, height: 72 };
const SCALE = 0.7;

/** @type {(kind: any, review: DrawableReview) => HTMLCanvasElement} A kind of ground, prop or wall. */
export function swatch(kind, review) {
  const canvas = el("canvas", { ...SIZE, ariaHidden: "true" });
  keepPainted(canvas, (ctx) => paint(ctx, kind, review));
  return canvas;
}

/** @type {(ctx: CanvasRenderingContext2D, kind: any, review: DrawableReview) => void} */
function paint(ctx, kind, { scenery, kinds }) {
  const [w, h] = kinds.props[kind] ?? [0, 0];
  const scale = Math.min(SCALE, (0.9 * SIZE.width) / w, (0.9 * SIZE.height) / h);
  ctx.setTransform(scale, 0, 0, scale, SIZE.width / 2, SIZE.height / 2);
  const [brush, palette] = [new Brush(ctx), paletteOf(scenery)];
  if (kinds.grounds.includes(kind)) {
    ctx.fillStyle = texture(brush, palette, kind);
    ctx.fillRect(-SIZE.width, -SIZE.height, 2 * SIZE.width, 2 * SIZE.height);
  } else if (w) {
    for (const height of /** @type {const} */ (["flat", "standing", "overhead"])) {
      paintProps(brush, palette, [{ kind, x: 0, y: 0, w, h, angle: 0 }], height);
    }
  } else {
    const bare = { ...scenery, buildings: [], props: [] };
    paintWalls(brush, palette, { ...bare, walls: [{ kind, a: [-70, 0], b: [70, 0] }] });
  }
}
