/** Canvases off the page that cover the whole map, and are drawn on in map units. */

/** @import { Scenery } from "../../common/protocol.js" */

const WIDEST_PAINTING = 4096;

/** @type {(scenery: Scenery, scale: number) => CanvasRenderingContext2D} */
export function layer({ width, height }, scale) {
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(width * scale);
  canvas.height = Math.ceil(height * scale);
  const ctx = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  ctx.scale(canvas.width / width, canvas.height / height);
  return ctx;
}

/** @param {Scenery} scenery The most pixels to a map unit that its painting may have. */
export const finestScale = ({ width, height }) =>
  Math.min(1, WIDEST_PAINTING / Math.max(width, height));
