/** The editor's canvas: it shows the draft, and hands taps and drags to `ToolInput`. */

import { paintCounter } from "../art/counters.js";
import { arrivals } from "../art/photos.js";
import { repaintWhenWiped, resetCanvas } from "../art/repainting.js";
import { paintScenery } from "../art/scenery.js";
import { Camera } from "../table/map/camera.js";
import { watchGestures } from "../table/map/gestures.js";
import { finestScale, layer } from "../table/map/layers.js";
import {
  inUnits,
  paintDoors,
  paintHandle,
  paintPlacements,
  paintRemarks,
  paintSelection,
  paintWallsOverPicture,
} from "./overlay.js";
import { thingAt } from "./things.js";

/** @import { Counter, Point } from "../common/protocol.js" */
/** @import { ToolInput } from "./tool-input.js" */

const REACH_PX = 18;
const SETTLE_MS = 200;

export class EditorCanvas {
  /** @type {{of: string, scale: number, canvas: HTMLCanvasElement} | undefined} */
  #painting;
  #frameWanted = false;
  #settling = 0;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {ToolInput} toolInput
   * @param {Counter[]} counters The figures of a game that is under way.
   */
  constructor(canvas, toolInput, counters) {
    this.ctx = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.toolInput = toolInput;
    this.draftHistory = toolInput.draftHistory;
    this.counters = counters;
    this.camera = new Camera(this.draftHistory.review.scenery, false);
    const resize = () => {
      const { clientWidth: width, clientHeight: height } = canvas;
      Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
      this.camera.clear = { width, height };
      this.zoom(this.#painting ? 1 : 0);
    };
    resize();
    this.#repaint();
    repaintWhenWiped(canvas, () => {
      this.#painting = undefined;
      this.#repaint();
    });
    new ResizeObserver(resize).observe(canvas);
    this.#watch(canvas);
    arrivals.addEventListener("any", () => this.redraw());
    toolInput.addEventListener("change", () => this.redraw());
    this.draftHistory.addEventListener("change", () => this.redraw());
    this.draftHistory.addEventListener("review", () => {
      const [before, now] = [this.camera.map, this.draftHistory.review.scenery];
      this.camera.map = now;
      if (before.width !== now.width || before.height !== now.height) this.zoom(0);
      this.#repaint();
    });
  }

  /** @type {(factor: number, about?: Point) => void} A factor of 0 shows the whole map. */
  zoom(factor, about) {
    this.camera.zoom(factor, about);
    this.redraw();
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => this.#repaint(), SETTLE_MS);
  }

  redraw() {
    if (!this.#frameWanted) requestAnimationFrame((now) => this.#frame(now));
    this.#frameWanted = true;
  }

  /** @param {HTMLCanvasElement} canvas */
  #watch(canvas) {
    const { camera, toolInput, draftHistory } = this;
    /** @type {(at: Point) => Point} */
    const inDraft = (at) => {
      const [x, y] = camera
        .toMap(at)
        .map((length, axis) => length / draftHistory.review.unit[axis])
        .map((length, axis) => Math.min(draftHistory.draft.map.size[axis], Math.max(0, length)));
      return [x, y];
    };
    const reach = () => REACH_PX / camera.scale / draftHistory.review.unit[0];
    canvas.addEventListener("pointerdown", () => canvas.focus());
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    watchGestures(canvas, {
      tap: (at) => toolInput.tap(inDraft(at), reach()),
      zoom: (factor, about) => this.zoom(factor, about),
      pan: (dx, dy) => {
        camera.pan(dx, dy);
        this.redraw();
      },
      grip: (from, byTouch) => {
        const drag = toolInput.drag(inDraft(from), reach(), byTouch);
        if (!drag) return;
        return {
          move: (to) => {
            const draft = structuredClone(draftHistory.draft);
            toolInput.preview = { draft, keys: drag(draft, inDraft(to)) };
            this.redraw();
          },
          release: (to) => {
            toolInput.preview = null;
            if (to) toolInput.commit((draft) => drag(draft, inDraft(to)));
            this.redraw();
          },
        };
      },
    });
  }

  /** Scenery is slow to paint, so it is painted no finer than the zoom needs, and kept. */
  async #repaint() {
    const { review, reviewed } = this.draftHistory;
    const { scenery } = review;
    const finest = finestScale(scenery);
    const scale = Math.min(finest, this.camera.scale * devicePixelRatio);
    const of = JSON.stringify([reviewed.game, reviewed.map]);
    this.redraw();
    if (this.#painting?.of === of && scale < 1.2 * this.#painting.scale) return;
    const ctx = layer(scenery, scale);
    this.#painting = { of, scale, canvas: ctx.canvas };
    await paintScenery(ctx, scenery);
    paintDoors(ctx, reviewed, review);
    this.redraw();
  }

  /** @param {number} now */
  #frame(now) {
    const { ctx, camera, toolInput } = this;
    const { review } = this.draftHistory;
    this.#frameWanted = false;
    if (camera.tick(now)) this.redraw();
    const pixel = 1 / camera.scale;
    resetCanvas(ctx);
    ctx.scale(devicePixelRatio, devicePixelRatio);
    ctx.translate(...camera.toScreen([0, 0]));
    ctx.scale(camera.scale, camera.scale);
    const { width, height } = review.scenery;
    if (this.#painting) ctx.drawImage(this.#painting.canvas, 0, 0, width, height);
    paintWallsOverPicture(ctx, review, pixel);
    const { preview } = toolInput;
    paintPlacements(ctx, preview?.draft ?? this.draftHistory.draft, review, pixel, toolInput.keys);
    for (const counter of this.counters) paintCounter(ctx, counter, ...counter.at);
    const selected = preview
      ? preview.keys && thingAt(preview.draft, preview.keys)
      : toolInput.selected;
    if (selected) paintSelection(ctx, selected, review, pixel);
    if (toolInput.anchor)
      paintHandle(ctx, inUnits(review, toolInput.anchor), 1.3 * pixel, "#ffb84d");
    paintRemarks(ctx, review, pixel);
  }
}
