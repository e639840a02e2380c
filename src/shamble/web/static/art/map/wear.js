/** The small things strewn over the ground, which hide the repeat of its texture. */

import { fade, mix, ring, steps, TURN } from "../brush.js";
import { Random } from "../random.js";

/** @import { Brush } from "../brush.js" */
/** @import { Palette } from "../palettes.js" */
/** @import { Ground, Rect } from "../types.js" */
/** @import { Tones } from "./textures.js" */
/** @typedef {(brush: Brush, random: Random, tones: Tones, palette: Palette) => void} Detail */

const HEX_AREA = 8700;
/** What is swept off a frontier town, and what a toy is spared as well. */
const LITTER = [paper, puddle];
const GRIME = [stain, crack, leaves];

/**
 * Strews an area with whatever gathers on its kind of ground.
 * @param {Brush} brush
 * @param {Palette} palette
 * @param {Ground} ground
 * @param {Rect} area
 * @param {(x: number, y: number) => boolean} [hidden] Where it would only be painted over.
 */
export function paintWear(brush, palette, ground, area, hidden) {
  const random = new Random(area.x, area.y, area.w);
  for (const [detail, perHex] of WEAR[ground]) {
    if (palette.make !== "modern" && LITTER.includes(detail)) continue;
    if (palette.make === "toy" && GRIME.includes(detail)) continue;
    const count = Math.round((area.w * area.h * perHex) / HEX_AREA);
    for (let i = 0; i < count; i++) {
      const [x, y] = [area.x + random.between(0, area.w), area.y + random.between(0, area.h)];
      if (hidden?.(x, y)) continue;
      brush.at(x, y, 0, () => detail(brush, new Random(x, y), palette.ground[ground], palette));
    }
  }
}

/** @type {Detail} */
function mottle(brush, random, { dark, light }) {
  const colour = fade(random.pick([dark, dark, light]), 0.1);
  const size = random.between(60, 150);
  // Two flat washes read as a soft edge, at a fraction of a gradient's cost.
  for (const reach of [size, size * 0.65]) {
    brush.blob(ring(11, () => reach * random.between(0.55, 1.2))).fill(colour);
  }
}

/** @type {Detail} */
function tuft(brush, random, { dark, light }) {
  brush.oval(2, 1, 9, 3.5).fill(fade(dark, 0.7));
  for (const lean of [-2, -1, 0, 1, 2]) {
    const height = random.between(11, 18) - Math.abs(lean) * 2.5;
    brush.polygon(lean * 2 - 1.5, 0, lean * 5, -height, lean * 2 + 1.5, 0).fill(light);
  }
}

/** @type {Detail} */
function flowers(brush, random, _tones, palette) {
  const colour = fade(random.pick(palette.flowers), 0.7);
  for (let i = 0; i < 6; i++) brush.oval(random.within(20), random.within(14), 2).fill(colour);
}

/** @type {Detail} */
function leaves(brush, random, _tones, { fallenLeaves }) {
  for (let i = 0; i < 5; i++) {
    const [x, y] = [random.within(28), random.within(22)];
    brush.oval(x, y, 4.6, 2.3, random.within(TURN)).fill(random.pick(fallenLeaves));
  }
}

/** @type {Detail} */
function pebbles(brush, random, { dark, light }) {
  for (let i = 0; i < 3; i++) {
    const [x, y, size] = [random.within(16), random.within(16), random.between(2, 5)];
    brush.oval(x + 1, y + 1.6, size * 1.2, size).fill(dark);
    brush.oval(x, y, size * 1.2, size).fill(light);
  }
}

/** @type {Detail} */
function crack(brush, random, { dark }) {
  for (const width of [2.4, 1.8, 1.2]) {
    const heading = random.within(TURN);
    const path = [0, 0];
    for (let i = 0; i < width * 2; i++) {
      const [x, y] = path.slice(-2);
      const angle = heading + random.within(1);
      path.push(x + Math.cos(angle) * 13, y + Math.sin(angle) * 13);
    }
    brush.line(...path).stroke(dark, width, "butt");
  }
}

/** @type {Detail} */
function stain(brush, random, { dark }) {
  for (const reach of [30, 17]) {
    brush.blob(ring(9, () => reach * random.between(0.5, 1.3))).fill(fade(dark, 0.25));
  }
}

/** @type {Detail} */
function puddle(brush, random, { dark }, { puddle: water }) {
  brush.ctx.scale(random.between(1.2, 1.8), 0.8);
  brush.blob(ring(13, () => random.between(17, 40))).stroke(fade(dark, 0.4), 12);
  brush.fill(fade(water.deep, 0.8)).stroke(fade(water.sheen, 0.22), 1.2);
  brush.line(-9, -3, 4, -3).stroke(fade(water.sheen, 0.5), 1.6);
  brush.line(-2, 4, 9, 4).stroke(fade(water.sheen, 0.4), 1.6);
}

/** @type {Detail} */
function paper(brush, random, _tones, { linen, shadow }) {
  do {
    brush.at(random.within(18), random.within(18), random.within(TURN), () => {
      brush.box(1, 1.5, 14, 18).fill(fade(shadow, 0.2));
      brush.box(0, 0, 14, 18).fill(fade(linen, 0.5));
      for (const y of [-4, 0, 4]) brush.box(0, y, 9, 1.2).fill(fade(shadow, 0.3));
    });
  } while (random.chance(0.4));
}

/** @type {Detail} */
function ripples(brush, random, { dark, light }) {
  for (const row of [0, 13, 26]) {
    const [start, phase] = [random.within(22), random.within(0.6)];
    const crest = steps(start - 45, start + 45, 9).flatMap((x) => [
      x,
      row + x * 0.2 + Math.sin(x / 15 + phase) * 3.5,
    ]);
    brush.at(1, 2, 0, () => brush.line(...crest).stroke(fade(dark, 0.25), 2.4));
    brush.line(...crest).stroke(fade(light, 0.5), 2);
  }
}

/** @type {Detail} */
function scrub(brush, random, { dark, light }, palette) {
  const size = random.between(9, 19);
  brush.oval(size * 0.6, size * 0.3, size * 1.1, size * 0.55, 0.4).fill(fade(dark, 0.55));
  for (const [share, colour] of /** @type {const} */ ([
    [1, palette.scrub],
    [0.6, mix(palette.scrub, light, 0.4)],
  ])) {
    const twigs = ring(20, (i) => size * share * (i % 2 ? 0.35 : random.between(0.7, 1.2)));
    brush.polygon(...twigs.flat()).fill(colour);
  }
}

/** @type {Detail} */
function hoofprints(brush, random, { dark }) {
  brush.ctx.rotate(random.within(TURN));
  for (let i = 0; i < 5; i++) {
    brush.begin().arc(i * 19, i % 2 ? 6 : -6, 4, -2.1, 2.1);
    brush.stroke(fade(dark, 0.55), 2.2);
  }
}

/** @type {Detail} */
function hummock(brush, random, { dark, light }) {
  const size = random.between(30, 75);
  brush.ctx.rotate(random.between(-0.45, -0.1));
  brush.path(`M${-size} 0Q0 ${-size / 4} ${size} 0Q0 ${size / 5} ${-size} 0`).fill(fade(dark, 0.3));
  brush
    .path(`M${-size} 0Q0 ${-size / 4} ${size} 0Q0 ${-size / 2} ${-size} 0`)
    .fill(fade(light, 0.6));
}

/** @type {Detail} */
function wavelets(brush, random, { light }) {
  for (const y of [0, 11]) {
    brush.path(`M${random.within(14) - 20} ${y}q7 6 14 0q7 6 14 0q7 6 14 0`);
    brush.stroke(fade(light, y ? 0.4 : 0.75), 2.2);
  }
}

/** @type {Record<Ground, [detail: Detail, perHex: number][]>} */
const WEAR = {
  grass: [
    [mottle, 0.2],
    [tuft, 0.6],
    [flowers, 0.08],
    [leaves, 0.06],
    [pebbles, 0.03],
  ],
  dirt: [
    [stain, 0.4],
    [pebbles, 0.5],
    [puddle, 0.02],
  ],
  field: [[pebbles, 0.2]],
  sand: [
    [mottle, 0.2],
    [ripples, 0.16],
    [pebbles, 0.14],
    [scrub, 0.2],
  ],
  trail: [
    [stain, 0.15],
    [hoofprints, 0.1],
    [pebbles, 0.2],
  ],
  boardwalk: [[stain, 0.1]],
  rails: [],
  road: [
    [mottle, 0.14],
    [stain, 0.1],
    [crack, 0.12],
    [puddle, 0.035],
    [leaves, 0.1],
    [paper, 0.05],
  ],
  asphalt: [
    [mottle, 0.14],
    [stain, 0.3],
    [crack, 0.15],
    [puddle, 0.04],
    [paper, 0.06],
  ],
  pavement: [
    [stain, 0.15],
    [crack, 0.1],
    [leaves, 0.16],
    [paper, 0.05],
  ],
  concrete: [
    [mottle, 0.2],
    [stain, 0.25],
    [crack, 0.12],
    [paper, 0.05],
  ],
  boards: [
    [stain, 0.08],
    [paper, 0.07],
  ],
  tiles: [
    [stain, 0.12],
    [crack, 0.06],
    [paper, 0.12],
  ],
  flagstones: [
    [stain, 0.2],
    [crack, 0.12],
  ],
  plating: [[stain, 0.1]],
  snow: [
    [mottle, 0.12],
    [hummock, 0.22],
  ],
  scree: [
    [mottle, 0.15],
    [pebbles, 1],
    [crack, 0.08],
  ],
  water: [[wavelets, 0.6]],
  crag: [],
  carpet: [
    [stain, 0.12],
    [paper, 0.06],
  ],
};
