/** What lies out beyond the edge of town. */

import { DEGREE, fade, mix, ring } from "../brush.js";
import { paintStrokes } from "../glyphs/paint.js";
import { SLANT } from "./sunset.js";

/** @import { PropPainter } from "./props.js" */

/** A saguaro standing on the origin. */
const LIMBS = "M0-4V-52M0-18h-9q-10 0-10-10v-11M0-25h9q10 0 10-10v-12";

/**
 * Drawn upright like a tuft of grass, since from above a cactus is only a dot.
 * @type {PropPainter}
 */
export function cactus(brush, { cactus: tones, shadow, flowers, hour }, { w, angle }, random) {
  const { ctx } = brush;
  const [length, facing] = [hour === "dusk" ? 2.1 : 0.7, random.pick([-1, 1])];
  /** @type {(colour: string, width: number, shift?: number) => void} */
  const limbs = (colour, width, shift = 0) =>
    brush.at(shift, 0, 0, () => {
      ctx.scale(facing, 1);
      paintStrokes(ctx, [{ d: LIMBS, width }], colour);
    });
  ctx.rotate(-angle * DEGREE);
  ctx.scale(w / 60, w / 60);
  ctx.translate(0, 27);
  brush.oval(0, 0, 17, 6).fill(fade(shadow, 0.22));
  brush.isolated(() => {
    ctx.transform(-SLANT.y, SLANT.x * 0.8, -SLANT.x * length, -SLANT.y * length, 0, 0);
    limbs(fade(shadow, 0.33), 12);
  });
  limbs(tones.dark, 16);
  limbs(tones.base, 11.5);
  limbs(tones.light, 2.6, -2.6);
  limbs(fade(tones.dark, 0.4), 1.4, 2.2);
  brush
    .oval(facing * 2, -59, 3.6)
    .fill(random.pick(flowers))
    .stroke(tones.dark, 1.2);
}

/** @type {PropPainter} */
export function rock(brush, { boulder, shadow }, { w, h, angle }, random) {
  const edge = mix(boulder.dark, shadow, 0.5);
  /** @type {(x: number, y: number, size: number) => void} */
  const lump = (x, y, size) => {
    const foot = ring(8, () => size * random.between(0.88, 1.08)).map(([u, v]) => [
      x + u * w,
      y + v * h,
    ]);
    const top = foot.map(([u, v]) => [
      x + (u - x) * 0.55 - size * 9,
      y + (v - y) * 0.55 - size * 11,
    ]);
    brush.polygon(...foot.flat()).raise(boulder.base, size * 18, fade(shadow, 0.6));
    foot.forEach((corner, i) => {
      const next = (i + 1) % foot.length;
      const away = (1 - Math.cos((i * 45 + 70 + angle) * DEGREE)) / 2; // From the light.
      brush.polygon(...corner, ...foot[next], ...top[next], ...top[i]);
      brush.fill(mix(boulder.light, boulder.dark, away));
    });
    brush.polygon(...top.flat()).fill(mix(boulder.base, boulder.light, 0.55));
    brush.polygon(...foot.flat()).stroke(edge, 2.5);
  };
  lump(-w * 0.03, -h * 0.02, 0.48);
  lump(w * 0.33, h * 0.3, 0.18);
}

/** @type {PropPainter} */
export function grave(brush, { ground, wood, stone, shadow }, { w, h }, random) {
  const { base, dark, light } = ground.dirt;
  const shade = fade(shadow, 0.55);
  brush.ctx.scale(w / 50, h / 80);
  brush.box(0, 8, 40, 62, 17).raise(brush.blend([-20, 0], [20, 0], light, base, dark), 3, shade);
  for (const [x, y] of ring(13, () => 1)) {
    brush
      .oval(x * 20, 9 + y * 29, random.between(3, 4.6))
      .fill(random.pick(stone))
      .stroke(dark, 1);
  }
  brush.at(0, -22, random.within(0.15), () => {
    if (random.chance(0.6)) {
      brush.polygon(
        -4,
        -18,
        4,
        -18,
        4,
        -9,
        15,
        -9,
        15,
        -1,
        4,
        -1,
        4,
        20,
        -4,
        20,
        -4,
        -1,
        -15,
        -1,
        -15,
        -9,
        -4,
        -9,
      );
      brush.raise(wood.weathered, 5, shade).stroke(wood.dark, 2);
      return;
    }
    brush
      .box(0, -1, 32, 32, [15, 15, 2, 2])
      .raise(stone[1], 5, shade)
      .stroke(mix(stone[2], shadow, 0.5), 2);
    for (const y of [-5, 1, 7]) brush.box(0, y, y < 0 ? 12 : 18, 2).fill(stone[2]);
  });
}
