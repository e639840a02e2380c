/** What stands in a temple, a keep or a market. Each is stretched from its usual size. */

import { DEGREE, fade, mix, ring, steps } from "../brush.js";
import { paintFlame } from "./woods.js";

/** @import { Brush } from "../brush.js" */
/** @import { Palette } from "../palettes.js" */
/** @import { PropPainter } from "./props.js" */

/** @type {(brush: Brush, palette: Palette, w: number, h: number) => void} */
function paintPlinth(brush, { boulder, shadow }, w, h) {
  brush.box(0, 0, w, h, 4).raise(boulder.base, 9, fade(shadow, 0.7));
  brush.stroke(mix(boulder.dark, shadow, 0.5), 2.5);
  brush.box(0, 0, w - 12, h - 12, 2).stroke(fade(boulder.light, 0.7), 2);
}

/** @type {PropPainter} */
export function pillar(brush, palette, { w }) {
  const { boulder, linen, shadow } = palette;
  const marble = mix(boulder.light, linen, 0.5);
  brush.ctx.scale(w / 75, w / 75);
  paintPlinth(brush, palette, 75, 75);
  brush.blob(ring(32, (i) => (i % 2 ? 27 : 34))).raise(marble, 12, fade(shadow, 0.7));
  brush.stroke(boulder.dark, 2);
  brush
    .oval(0, 0, 21)
    .fill(mix(marble, boulder.base, 0.3))
    .stroke(boulder.base, 2);
  brush.line(-19, -8, -6, -2, -1, 9, 12, 16).stroke(boulder.dark, 1.6);
}

/**
 * A carved head, drawn upright, since from above it is only a stone.
 * @type {PropPainter}
 */
export function statue(brush, palette, { w, angle }) {
  const { boulder, linen, brass, shadow } = palette;
  const [marble, edge] = [mix(boulder.light, linen, 0.35), mix(boulder.dark, shadow, 0.5)];
  brush.ctx.scale(w / 90, w / 90);
  paintPlinth(brush, palette, 86, 86);
  brush.ctx.rotate(-angle * DEGREE);
  brush.path("M-22-30L-28-48L-12-39L0-54L12-39L28-48L22-30z").fill(brass).stroke(edge, 2.5);
  for (const x of [-27, 27]) brush.box(x, -4, 11, 28, 4).fill(boulder.light).stroke(edge, 2.5);
  brush.box(0, -1, 48, 64, [5, 5, 16, 16]).raise(marble, 9, fade(shadow, 0.7)).stroke(edge, 2.5);
  brush.path("M0-31H22V15Q22 29 8 29H0z").fill(fade(shadow, 0.14));
  for (const x of [-12, 12]) brush.box(x, -12, 14, 6, 2).fill(edge);
  brush.path("M-20-19H20M-3-19L-7 6H7L3-19M-11 17H11").stroke(edge, 2.5);
}

/** @type {PropPainter} */
export function altar(brush, palette, { w, h }) {
  const { cloth, brass, linen, light, shadow } = palette;
  brush.ctx.scale(w / 130, h / 70);
  paintPlinth(brush, palette, 130, 70);
  brush.box(0, 0, 52, 76, 2).raise(cloth[1], 2, fade(shadow, 0.5));
  for (const x of [-21, 21]) brush.box(x, 0, 3, 76).fill(brass);
  brush.polygon(...ring(16, (i) => (i % 2 ? 9 : 16)).flat()).fill(brass);
  for (const x of [-45, 45]) {
    brush.glow(x, 0, 24, light.halo, 0.6);
    brush.oval(x, 0, 8).fill(linen).stroke(brass, 3).oval(x, 0, 3).fill(light.lamp);
  }
}

/** @type {PropPainter} */
export function chest(brush, { wood, brass, metal, shadow }, { w, h }) {
  brush.ctx.scale(w / 80, h / 55);
  const lid = brush.blend([0, -27], [0, 27], wood.base, wood.light, wood.base, wood.dark);
  brush.box(0, 0, 80, 54, 5).raise(lid, 8, fade(shadow, 0.7)).stroke(wood.dark, 2.5);
  for (const y of [-13, 0, 13]) brush.box(0, y, 78, 1.4).fill(wood.dark);
  for (const x of [-26, 26]) brush.box(x, 0, 9, 55, 2).fill(brass).stroke(metal.dark, 1.5);
  brush.box(0, 22, 15, 14, 3).fill(brass).stroke(metal.dark, 1.5);
  brush.oval(0, 22, 2.4).fill(metal.dark);
}

/** @type {PropPainter} */
export function brazier(brush, palette, { w }) {
  const { metal, rust, shadow } = palette;
  const size = Math.max(w / 50, 0.7); // It may stand in for a lamp, which is far smaller.
  brush.ctx.scale(size, size);
  for (const [x, y] of ring(3, () => 28)) brush.line(0, 0, x, y).stroke(metal.dark, 6);
  brush.oval(0, 0, 22).raise(metal.base, 7, fade(shadow, 0.7)).stroke(metal.dark, 2.5);
  brush.oval(0, 0, 17).fill(rust.dark);
  paintFlame(brush, palette, 16);
}

/** @type {PropPainter} */
export function stall(brush, { wood, cloth, linen, goods, shadow }, { w, h }, random) {
  const stripe = random.pick(cloth);
  brush.ctx.scale(w / 160, h / 110);
  brush.box(0, 28, 148, 52, 3).raise(wood.base, 7, fade(shadow, 0.65)).stroke(wood.dark, 2.5);
  for (const x of [-48, 0, 48]) {
    const ware = random.pick(goods);
    brush.box(x, 38, 40, 24, 3).fill(wood.dark);
    for (const dx of [-12, 0, 12]) for (const y of [33, 43]) brush.oval(x + dx, y, 5.5).fill(ware);
  }
  brush.box(0, -22, 160, 66, 3).raise(stripe, 10, fade(shadow, 0.6));
  steps(-70, 70, 20).forEach((x, i) => {
    brush.box(x, -17, 20, 76, [0, 0, 10, 10]).fill(i % 2 ? linen : stripe);
    brush.stroke(fade(shadow, 0.45), 1.5);
  });
  brush.box(0, -44, 160, 22).fill(fade(shadow, 0.18));
}
