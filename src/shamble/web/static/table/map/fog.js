/**
 * The dark over what the party can't see. It is only paint: hidden figures are never sent.
 * Light is cast from the same centres and stopped by the same walls as the rules' sight.
 */

import { paletteOf } from "../../art/palettes.js";
import { distance } from "./geometry.js";
import { layer } from "./layers.js";

/** @import { Point, Scenery } from "../../common/protocol.js" */
/** @import { Wall } from "../../art/types.js" */

// How much of the fog is lifted from ground that has been seen before.
const REMEMBERED = 0.4;
// On an open table without fog, a faint shade still shows the lines of sight.
const NOTHING_HIDDEN = 0.68;
// Mountains are seen from anywhere, and nobody can be hidden on them.
const PEAKS = 0.7;
const MEMORY_RADIUS = 80;
// Small canvases, whose blur when enlarged softens the edges.
const LIGHT_PIXELS = 700;
const MEMORY_UNITS_A_PIXEL = 40;

export class Fog {
  /** @type {string | null} The viewpoints that the fog was last drawn for. */
  #drawnFor = null;
  #explored = "";
  /** @type {Wall[]} */
  #blockers = [];

  /** @param {Scenery} scenery */
  constructor(scenery) {
    this.scenery = scenery;
    const scale = LIGHT_PIXELS / Math.max(scenery.width, scenery.height);
    this.dark = layer(scenery, scale);
    this.light = layer(scenery, scale);
    this.memory = layer(scenery, 1 / MEMORY_UNITS_A_PIXEL);
    this.peaks = peaksOf(scenery);
  }

  /**
   * @param {string} explored A mask of cells, in hexadecimal.
   * @param {Wall[]} blockers
   */
  remember(explored, blockers) {
    const before = this.#blockers;
    if (blockers.length !== before.length || blockers.some((wall, n) => wall !== before[n])) {
      this.#blockers = blockers;
      this.#drawnFor = null;
    }
    if (explored === this.#explored) return;
    this.#explored = explored;
    const { memory, scenery } = this;
    const bits = [...BigInt(`0x${explored}`).toString(2)].reverse();
    memory.clearRect(0, 0, scenery.width * 2, scenery.height * 2);
    memory.beginPath();
    scenery.grid.centres.forEach(([x, y], cell) => {
      if (bits[cell] !== "1") return;
      memory.moveTo(x + MEMORY_RADIUS, y);
      memory.arc(x, y, MEMORY_RADIUS, 0, 2 * Math.PI);
    });
    memory.fill();
    this.#drawnFor = null;
  }

  /**
   * @param {CanvasRenderingContext2D} ctx
   * @param {Point[]} eyes
   */
  paint(ctx, eyes) {
    if (`${eyes}` !== this.#drawnFor) this.#redraw(eyes, this.#blockers);
    this.#drawnFor = `${eyes}`;
    this.#lay(ctx, this.dark);
  }

  /** @type {(eyes: Point[], blockers: Wall[]) => void} */
  #redraw(eyes, blockers) {
    const { dark, light, scenery } = this;
    const { width, height } = scenery;
    dark.globalCompositeOperation = "copy";
    dark.fillStyle = paletteOf(scenery).fog;
    dark.fillRect(0, 0, width * 2, height * 2);
    dark.globalCompositeOperation = "destination-out";
    dark.globalAlpha = this.#explored === "0" ? NOTHING_HIDDEN : REMEMBERED;
    dark.fillStyle = "black";
    // All of an open table's ground is known from the start.
    if (scenery.grid.kind === "none") dark.fillRect(0, 0, width * 2, height * 2);
    else this.#lay(dark, this.memory);
    dark.globalAlpha = PEAKS;
    this.#lay(dark, this.peaks);
    dark.globalAlpha = 1;
    for (const eye of eyes) {
      light.globalCompositeOperation = "source-over";
      light.fillRect(0, 0, width * 2, height * 2);
      light.globalCompositeOperation = "destination-out";
      light.fill(shadows(eye, blockers, 2 * (width + height)));
      this.#lay(dark, light);
    }
  }

  /** @type {(on: CanvasRenderingContext2D, from: CanvasRenderingContext2D) => void} */
  #lay(on, from) {
    on.drawImage(from.canvas, 0, 0, this.scenery.width, this.scenery.height);
  }
}

/** @param {Scenery} scenery */
function peaksOf(scenery) {
  const mask = layer(scenery, 1 / MEMORY_UNITS_A_PIXEL);
  if (scenery.ground === "crag") mask.fillRect(0, 0, scenery.width, scenery.height);
  for (const { ground, x, y, w, h } of scenery.patches) {
    if (ground === "crag") mask.fillRect(x, y, w, h);
    else mask.clearRect(x, y, w, h);
  }
  for (const { x, y, w, h } of scenery.buildings) mask.clearRect(x, y, w, h);
  return mask;
}

/** @type {(eye: Point, walls: Wall[], far: number) => Path2D} */
function shadows(eye, walls, far) {
  /** @type {(point: Point) => Point} */
  const ray = (point) => {
    const length = distance(eye, point) || 1;
    return [(point[0] - eye[0]) / length, (point[1] - eye[1]) / length];
  };
  const path = new Path2D();
  for (const wall of walls) {
    // Every shadow is wound the same way, so that overlapping ones add up and don't cancel.
    const [u, v] = [ray(wall.a), ray(wall.b)];
    const [a, b] = u[0] * v[1] > u[1] * v[0] ? [wall.a, wall.b] : [wall.b, wall.a];
    const middle = ray([eye[0] + u[0] + v[0], eye[1] + u[1] + v[1]]);
    path.moveTo(...a);
    for (const [x, y] of [ray(a), middle, ray(b)]) path.lineTo(eye[0] + x * far, eye[1] + y * far);
    path.lineTo(...b);
    path.closePath();
  }
  return path;
}
