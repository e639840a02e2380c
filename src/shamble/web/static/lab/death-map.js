/** The map of where the party dies. */

import { keepPainted } from "../art/repainting.js";
import { paintScenery } from "../art/scenery.js";
import { el } from "../common/dom.js";
import { counted } from "../common/words.js";

/** @import { Scenery } from "../common/protocol.js" */
/** @import { Version } from "./protocol.js" */

const LONGEST_SIDE = 1100;
// The heat is worked out on a lattice this fine, and spreads this far, in map units.
const GRAIN = 25;
const SPREAD = 55;

/** @type {(scenery: Scenery, version: Version, hottest: number) => HTMLElement} */
export function deathMap(scenery, version, hottest) {
  const scale = LONGEST_SIDE / Math.max(scenery.width, scenery.height);
  const [width, height] = [scenery.width * scale, scenery.height * scale];
  const deaths = version.graves.reduce((sum, [, , count]) => sum + count, 0);
  const caption = `${counted(deaths, "death")} in ${counted(version.games, "game")}`;
  const canvas = el("canvas", { width, height, role: "img", ariaLabel: `A map of ${caption}` });
  keepPainted(canvas, (ctx) => {
    ctx.scale(scale, scale);
    paintScenery(ctx, scenery);
    ctx.fillStyle = "#0b0c1259";
    ctx.fillRect(0, 0, scenery.width, scenery.height);
    const glow = glowOf(heatOf(scenery, version), hottest);
    ctx.imageSmoothingEnabled = true;
    ctx.drawImage(glow, -GRAIN / 2, -GRAIN / 2, glow.width * GRAIN, glow.height * GRAIN);
  });
  const key = el("span", "ramp", "Few", el("i", ""), "Many");
  return el("figure", "death-map", canvas, el("figcaption", "", el("span", "", caption), key));
}

/**
 * The highest heat on any of the maps, so that they can share one scale.
 * @type {(scenery: Scenery, versions: Version[]) => number}
 */
export function hottestOf(scenery, versions) {
  const peaks = versions.map((each) =>
    heatOf(scenery, each).cells.reduce((a, b) => Math.max(a, b)),
  );
  return Math.max(...peaks);
}

/** @type {(scenery: Scenery, version: Version) => {width: number, cells: Float32Array}} */
function heatOf(scenery, { graves }) {
  const [width, height] = [scenery.width, scenery.height].map((n) => Math.ceil(n / GRAIN) + 1);
  const cells = new Float32Array(width * height);
  const reach = Math.ceil((3 * SPREAD) / GRAIN);
  for (const [x, y, count] of graves) {
    const [column, row] = [Math.round(x / GRAIN), Math.round(y / GRAIN)];
    for (let j = Math.max(0, row - reach); j <= Math.min(height - 1, row + reach); j++) {
      for (let i = Math.max(0, column - reach); i <= Math.min(width - 1, column + reach); i++) {
        const distance = (Math.hypot(i - column, j - row) * GRAIN) / SPREAD;
        cells[j * width + i] += count * Math.exp(-(distance ** 2) / 2);
      }
    }
  }
  return { width, cells };
}

/** @type {(heat: {width: number, cells: Float32Array}, hottest: number) => HTMLCanvasElement} */
function glowOf({ width, cells }, hottest) {
  const image = new ImageData(width, cells.length / width);
  cells.forEach((heat, index) => {
    const share = Math.sqrt(heat / hottest);
    const colour = [215 + 80 * share, 30 + 215 * share ** 2, 50 + 140 * share ** 5];
    image.data.set([...colour, Math.min(235, 620 * share)], 4 * index);
  });
  const canvas = el("canvas", { width, height: image.height });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}
