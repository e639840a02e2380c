/** Draws glyphs on a canvas. */

import { DEGREE } from "../brush.js";
import { glyph } from "./catalogue.js";
import { BOX } from "./shapes.js";

/** @import { Context } from "../types.js" */
/** @import { Stroke } from "./shapes.js" */

/**
 * Draws a glyph centred on the origin.
 * @param {Context} ctx
 * @param {string} name
 * @param {{size: number, colour: string, outline?: string}} style
 */
export function paintGlyph(ctx, name, { size, colour, outline }) {
  const { strokes, tilt } = glyph(name);
  ctx.save();
  ctx.rotate(tilt * DEGREE);
  ctx.scale(size / BOX, size / BOX);
  ctx.translate(-BOX / 2, -BOX / 2);
  if (outline) paintStrokes(ctx, strokes, outline, 2.8);
  paintStrokes(ctx, strokes, colour);
  ctx.restore();
}

/**
 * @param {Context} ctx
 * @param {Stroke[]} strokes
 * @param {string} colour
 * @param {number} [swell] Extra width all round, for an outline.
 */
export function paintStrokes(ctx, strokes, colour, swell = 0) {
  ctx.fillStyle = ctx.strokeStyle = colour;
  ctx.lineCap = ctx.lineJoin = "round";
  for (const stroke of strokes) {
    const { d, width } = typeof stroke === "string" ? { d: stroke, width: 0 } : stroke;
    const path = new Path2D(d);
    if (width === 0) ctx.fill(path, "evenodd");
    if (width + swell === 0) continue;
    ctx.lineWidth = width + swell;
    ctx.stroke(path);
  }
}
