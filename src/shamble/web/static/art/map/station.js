/** What stands on a ship or a far world. Each is stretched from its usual size. */

import { DEGREE, fade, mix, ring, steps, TURN } from "../brush.js";

/** @import { PropPainter } from "./props.js" */

/** @type {PropPainter} */
export function controls(brush, { hull, metal, glass, energy, goods, shadow }, { w, h }, random) {
  brush.ctx.scale(w / 150, h / 60);
  brush.glow(0, 0, 85, energy, 0.25);
  brush.polygon(-75, -30, 75, -30, 75, 14, 60, 30, -60, 30, -75, 14);
  brush.raise(hull.dark, 8, fade(shadow, 0.7)).stroke(metal.dark, 2.5);
  for (const x of [-47, 0, 47]) {
    brush.box(x, -10, 41, 28, 3).fill(glass.dark).stroke(hull.light, 1.5);
    const trace = steps(x - 16, x + 16, 6).flatMap((at) => [at, -10 + random.within(9)]);
    brush.line(...trace).stroke(energy, 2);
  }
  for (const x of steps(-52, 52, 13)) brush.box(x, 17, 8, 8, 2).fill(random.pick(goods));
}

/** @type {PropPainter} */
export function pod(brush, { hull, metal, glass, energy, shadow }, { w, h }) {
  brush.ctx.scale(w / 140, h / 75);
  brush.box(-58, 0, 24, 52, 4).fill(metal.base).stroke(metal.dark, 2.5);
  brush.box(5, 0, 128, 72, 32).raise(hull.light, 9, fade(shadow, 0.7)).stroke(metal.dark, 2.5);
  brush.box(10, 0, 100, 50, 24).fill(brush.blend([0, -25], [0, 50], energy, glass.dark));
  brush.stroke(metal.dark, 2.5);
  const sleeper = fade(glass.dark, 0.55);
  brush.oval(-21, 0, 10).fill(sleeper).box(20, 0, 60, 26, [10, 13, 13, 10]).fill(sleeper);
  brush.line(-18, -17, 34, -17).stroke(fade(glass.glint, 0.7), 3);
}

/** @type {PropPainter} */
export function reactor(brush, { hull, metal, energy, warningPaint, glass, shadow }, { w }) {
  brush.ctx.scale(w / 150, w / 150);
  brush.ctx.rotate(TURN / 16);
  brush.polygon(...ring(8, () => 78).flat()).raise(hull.dark, 12, fade(shadow, 0.7));
  brush.stroke(metal.dark, 3);
  brush.oval(0, 0, 58).stroke(warningPaint, 11);
  for (const [x, y] of ring(16, () => 1)) {
    brush.line(x * 52, y * 52, x * 64, y * 64).stroke(metal.dark, 10, "butt");
  }
  brush.oval(0, 0, 44).fill(glass.dark).stroke(hull.light, 6);
  brush.glow(0, 0, 100, energy, 0.5);
  brush.oval(0, 0, 27).fill(energy).oval(0, 0, 15).fill(glass.glint);
  for (const [x, y] of ring(4, () => 1)) {
    brush.line(x * 30, y * 30, x * 68, y * 68).stroke(metal.dark, 17, "butt");
    brush.stroke(hull.base, 11, "butt");
  }
}

/** @type {PropPainter} */
export function crystal(brush, { potions, highlight, shadow }, { w, angle }, random) {
  const colour = random.pick(potions);
  brush.ctx.rotate(-angle * DEGREE);
  brush.ctx.scale(w / 90, w / 90);
  brush.oval(5, 28, 38, 14).fill(fade(shadow, 0.35));
  brush.glow(0, 0, 70, colour, 0.4);
  for (const [lean, length] of [
    [-1.05, 44],
    [1, 48],
    [-0.5, 62],
    [0.45, 58],
    [0, 76],
  ]) {
    brush.at(lean * 8, 30, lean + random.within(0.1), () => {
      const shoulder = 15 - length;
      brush.polygon(-6, 0, -11, shoulder, 0, -length, 11, shoulder, 6, 0);
      brush.fill(mix(colour, shadow, 0.25)).stroke(mix(colour, shadow, 0.75), 2.5);
      brush.polygon(-5, -1, -10, shoulder, 0, 1 - length, 0, -1).fill(mix(colour, highlight, 0.4));
    });
  }
}

/** @type {PropPainter} */
export function container(brush, { hull, metal, warningPaint, energy, shadow }, { w, h }) {
  brush.box(0, 0, w, h, 9).raise(hull.base, 9, fade(shadow, 0.7)).stroke(metal.dark, 2.5);
  brush
    .box(0, 0, w * 0.68, h * 0.68, 4)
    .fill(hull.dark)
    .stroke(hull.light, 1.5);
  for (const side of [-1, 1]) brush.box(side * w * 0.42, 0, w * 0.08, h * 0.45).fill(warningPaint);
  for (const y of [-0.18, 0, 0.18])
    brush.box(0, y * h, w * 0.45, 3, 1).fill(y ? hull.base : energy);
}
