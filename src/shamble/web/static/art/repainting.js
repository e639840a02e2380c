/**
 * A browser may wipe every canvas, as when its graphics process crashes or a phone runs short of
 * memory. Whatever keeps a painting says here how to make it again.
 */

/** @type {(() => void)[]} */
const caches = [];
/** @type {WeakMap<HTMLCanvasElement, () => void>} */
const painters = new WeakMap();
let pending = 0;

/** @param {() => void} clear Empties a store of paintings that are off the page. */
export function clearWhenWiped(clear) {
  caches.push(clear);
}

/** @type {(canvas: HTMLCanvasElement, repaint: () => void) => void} For as long as it is on the page. */
export function repaintWhenWiped(canvas, repaint) {
  painters.set(canvas, repaint);
}

/** @type {(canvas: HTMLCanvasElement, paint: (ctx: CanvasRenderingContext2D) => void) => void} */
export function keepPainted(canvas, paint) {
  const ctx = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const afresh = () => {
    resetCanvas(ctx);
    paint(ctx);
  };
  afresh();
  repaintWhenWiped(canvas, afresh);
}

/** @param {CanvasRenderingContext2D} ctx It is cleared, and loses its transform and styles. */
export function resetCanvas(ctx) {
  // Safari before 17.2 has no `reset`, but setting a canvas's width does the same.
  if (ctx.reset) ctx.reset();
  else ctx.canvas.width += 0;
}

function repaintSoon() {
  // Each canvas is restored with an event of its own, and one repainting serves them all.
  clearTimeout(pending);
  pending = setTimeout(() => {
    for (const clear of caches) clear();
    for (const canvas of document.querySelectorAll("canvas")) painters.get(canvas)?.();
  }, 50);
}

addEventListener("contextrestored", repaintSoon, true);
// Safari has no such event, and wipes the canvases of a page that is out of sight.
document.addEventListener("visibilitychange", () => document.hidden || repaintSoon());
