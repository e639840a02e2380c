/**
 * What lies under the pieces, kept at the screen's own resolution. Scaling the scenery and the fog
 * is most of a frame's work, so a pan slides what there is and paints only the edges it uncovers.
 */

import { CELL } from "./geometry.js";

/** @import { Point } from "../../common/protocol.js" */
/** @typedef {(ctx: CanvasRenderingContext2D, shows: ReturnType<typeof showing>) => void} Painter */

export class Backdrop {
  #ctx = /** @type {CanvasRenderingContext2D} */ (
    document.createElement("canvas").getContext("2d")
  );
  #view = new DOMMatrix();
  #drawnFor = "";

  forget() {
    this.#drawnFor = "";
  }

  /**
   * @param {CanvasRenderingContext2D} on Transformed to map units, at a whole number of pixels.
   * @param {string} key Everything is painted again when it changes.
   * @param {Painter} paint
   */
  lay(on, key, paint) {
    const [ctx, view] = [this.#ctx, on.getTransform()];
    const { width, height } = on.canvas;
    if (!width || !height) return;
    const [dx, dy] = [view.e - this.#view.e, view.f - this.#view.f];
    const drawnFor = `${key} ${view.a} ${width} ${height}`;
    this.#view = view;
    if (drawnFor !== this.#drawnFor) {
      if (ctx.canvas.width !== width || ctx.canvas.height !== height) {
        Object.assign(ctx.canvas, { width, height });
      }
      this.#patch(0, 0, width, height, paint);
    } else if (dx || dy) {
      ctx.globalCompositeOperation = "copy";
      ctx.drawImage(ctx.canvas, dx, dy);
      ctx.globalCompositeOperation = "source-over";
      if (dx) this.#patch(dx > 0 ? 0 : width + dx, 0, Math.abs(dx), height, paint);
      if (dy) this.#patch(0, dy > 0 ? 0 : height + dy, width, Math.abs(dy), paint);
    }
    this.#drawnFor = drawnFor;
    on.resetTransform();
    on.drawImage(ctx.canvas, 0, 0);
    on.setTransform(view);
  }

  /** @type {(x: number, y: number, width: number, height: number, paint: Painter) => void} */
  #patch(x, y, width, height, paint) {
    const ctx = this.#ctx;
    ctx.save();
    ctx.beginPath();
    ctx.rect(x, y, width, height);
    ctx.clip();
    ctx.clearRect(x, y, width, height);
    ctx.setTransform(this.#view);
    paint(ctx, showing(this.#view, { x, y, width, height }));
    ctx.restore();
  }
}

/**
 * Whether something drawn about a point of the map could fall in a box of pixels.
 * @param {DOMMatrix} view
 * @param {{x?: number, y?: number, width: number, height: number}} box
 * @returns {(point: Point, radius?: number) => boolean}
 */
export function showing({ a: scale, e, f }, { x = 0, y = 0, width, height }) {
  const middle = [(x + width / 2 - e) / scale, (y + height / 2 - f) / scale];
  return (point, radius = 1.5 * CELL) =>
    Math.abs(point[0] - middle[0]) < width / 2 / scale + radius &&
    Math.abs(point[1] - middle[1]) < height / 2 / scale + radius;
}
