/** Trees, bushes and the leaves of hedges. */

import { DEGREE, fade, ring } from "../brush.js";
import { Random } from "../random.js";

/** @import { Brush } from "../brush.js" */
/** @import { PropPainter } from "./props.js" */
/** @typedef {{x: number, y: number, radius: number}} Clump */

/**
 * Builds up foliage from dark to light, each coat smaller and nearer the moon.
 * @type {(brush: Brush, tones: string[], clumps: Clump[]) => void}
 */
export function paintLeaves(brush, tones, clumps) {
  tones.forEach((tone, coat) => {
    for (const { x, y, radius } of clumps) {
      const random = new Random(x, y, coat);
      const size = radius * [1.08, 0.88, 0.6, 0.28][coat];
      const [cx, cy] = [x - coat * radius * 0.1, y - coat * radius * 0.13];
      const edge = ring(14, (i) => size * (i % 2 ? 0.78 : 1.15) * random.between(0.85, 1.15));
      brush.blob(edge.map(([dx, dy]) => [cx + dx, cy + dy])).fill(tone);
    }
  });
}

/** @type {PropPainter} */
export function tree(brush, { foliage, shadow, hour }, { w, angle }, random) {
  const tones = random.pick(foliage);
  brush.ctx.rotate(-angle * DEGREE); // Every plant is lit from the same side.
  brush.glow(w * 0.15, w * 0.2, w * 0.78, shadow, hour === "night" ? 0.75 : 0.45);
  brush.oval(0, 0, w * 0.42).fill(tones[0]);
  paintLeaves(brush, tones, whorl(random, 10, w * 0.36, w * 0.2));
  brush.oval(w * 0.03, w * 0.04, w * 0.36).fill(fade(tones[0], 0.45));
  paintLeaves(brush, tones, whorl(random, 6, w * 0.19, w * 0.17));
  paintLeaves(brush, [fade(tones[0], 0.5), ...tones.slice(1)], whorl(random, 1, 4, w * 0.17));
}

/** @type {PropPainter} */
export function bush(brush, { foliage, flowers, shadow, hour }, { w, angle }, random) {
  brush.ctx.rotate(-angle * DEGREE);
  brush.glow(w * 0.1, w * 0.13, w * 0.7, shadow, hour === "night" ? 0.6 : 0.4);
  const clumps = [...whorl(random, 6, w * 0.27, w * 0.23), { x: 0, y: 0, radius: w * 0.27 }];
  paintLeaves(brush, random.pick(foliage), clumps);
  if (random.chance(0.5)) return;
  const blossom = random.pick(flowers);
  for (const [x, y] of ring(9, () => w * random.between(0.1, 0.4)))
    brush.oval(x, y, 2).fill(blossom);
}

/** @type {(random: Random, count: number, reach: number, radius: number) => Clump[]} */
function whorl(random, count, reach, radius) {
  return ring(count, () => reach * random.between(0.85, 1.1)).map(([x, y]) => ({
    x: x + random.within(3),
    y: y + random.within(3),
    radius: radius * random.between(0.85, 1.15),
  }));
}
