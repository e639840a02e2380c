/** Draws each piece once at the size that the zoom needs, and stamps it from then on. */

import { sheet } from "../brush.js";
import { clearWhenWiped } from "../repainting.js";

/** @import { Brush } from "../brush.js" */
/** @import { Context } from "../types.js" */

/** The usual side of a sprite in map units, with room for badges and a shadow. */
const SIZE = 112;
/** Pixels to the unit. The steps are close because a sprite that is shrunk far shimmers. */
const SCALES = [0.375, 0.5, 0.75, 1, 1.375, 1.875, 2.5];
const MOST_SPRITES = 400;

/** @type {Map<string, HTMLCanvasElement>} */
const sprites = new Map();
clearWhenWiped(() => sprites.clear());

/**
 * @param {Context} ctx
 * @param {string} key The same for any two pieces that look the same.
 * @param {number} x
 * @param {number} y
 * @param {(brush: Brush) => void} draw Draws the piece about the origin.
 * @param {number} [size] The side of the square that it needs.
 */
export function stamp(ctx, key, x, y, draw, size = SIZE) {
  const { a, b } = ctx.getTransform();
  const zoom = Math.hypot(a, b);
  const scale = SCALES.find((step) => step >= zoom) ?? SCALES[SCALES.length - 1];
  const name = `${key} ${scale}`;
  let sprite = sprites.get(name);
  if (!sprite) {
    if (sprites.size >= MOST_SPRITES) sprites.clear();
    sprite = render(size, scale, draw);
    sprites.set(name, sprite);
  }
  ctx.drawImage(sprite, x - size / 2, y - size / 2, size, size);
}

/** @type {(size: number, scale: number, draw: (brush: Brush) => void) => HTMLCanvasElement} */
export function render(size, scale, draw) {
  const { canvas, brush } = sheet(size, scale);
  brush.at(size / 2, size / 2, 0, () => draw(brush));
  return canvas;
}
