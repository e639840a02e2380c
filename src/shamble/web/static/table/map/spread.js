/** The ground in reach on an open table: overlapping polygons, drawn as one shape with one edge. */

import { polygons } from "./geometry.js";
import { layer } from "./layers.js";

/** @import { PathSlot, Scenery } from "../../common/protocol.js" */

const WIDEST = 1400;
const EDGE = 14;

export class Spread {
  /** @type {PathSlot | null} */
  #drawnFor = null;

  /** @param {Scenery} scenery */
  constructor(scenery) {
    this.scenery = scenery;
    this.ctx = layer(scenery, WIDEST / Math.max(scenery.width, scenery.height));
  }

  /** @type {(ctx: CanvasRenderingContext2D, slot: PathSlot) => void} */
  paint(ctx, slot) {
    const { width, height } = this.scenery;
    if (slot !== this.#drawnFor) {
      this.ctx.clearRect(0, 0, width, height);
      this.#add(polygons(slot.far), "#e8890c", "#ffb84d1c");
      this.#add(polygons(slot.near), "#1673c9", "#ffffff38");
    }
    this.#drawnFor = slot;
    ctx.drawImage(this.ctx.canvas, 0, 0, width, height);
  }

  /** @type {(area: Path2D, edge: string, wash: string) => void} */
  #add(area, edge, wash) {
    const { ctx } = this;
    Object.assign(ctx, { strokeStyle: edge, lineWidth: EDGE + 6, lineJoin: "round" });
    ctx.stroke(area);
    // Rubbing out the inside leaves only the outer edge. The thin stroke covers the seams.
    Object.assign(ctx, {
      globalCompositeOperation: "destination-out",
      fillStyle: "black",
      lineWidth: 6,
    });
    ctx.fill(area);
    ctx.stroke(area);
    Object.assign(ctx, { globalCompositeOperation: "source-over", fillStyle: wash });
    ctx.fill(area);
  }
}
