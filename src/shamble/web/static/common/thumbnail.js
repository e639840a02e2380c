/** A small picture of a map. Painting every one at once would stall, so each waits to be seen. */

import { keepPainted } from "../art/repainting.js";
import { centreOn, paintScenery } from "../art/scenery.js";
import { el } from "./dom.js";

/** @import { Scenery } from "./protocol.js" */

/** @type {(size: {width: number, height: number}, load: () => Promise<Scenery>) => HTMLElement} */
export function thumbnail(size, load) {
  const canvas = el("canvas", { ...size, ariaHidden: "true" });
  const watcher = new IntersectionObserver(async (entries) => {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    watcher.disconnect();
    const scenery = await load();
    keepPainted(canvas, (ctx) => paint(ctx, scenery));
  });
  watcher.observe(canvas);
  return canvas;
}

/** @type {(ctx: CanvasRenderingContext2D, scenery: Scenery) => void} */
function paint(ctx, scenery) {
  const { canvas } = ctx;
  const scale = Math.max(canvas.width / scenery.width, canvas.height / scenery.height);
  centreOn(ctx, scenery, scale);
  paintScenery(ctx, scenery);
  canvas.classList.add("painted");
}
