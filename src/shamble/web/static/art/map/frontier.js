/** What stands about in a frontier street. Each is drawn at its usual size and stretched to fit. */

import { fade, mix, ring, steps, TURN } from "../brush.js";

/** @import { PropPainter } from "./props.js" */

/** @type {PropPainter} */
export function wagon(brush, { wood, metal, canvas, shadow }, { w, h }) {
  const [shade, fold] = [fade(shadow, 0.65), mix(canvas, shadow, 0.42)];
  brush.ctx.scale(w / 190, h / 90);
  for (const [x, size] of [
    [-56, 56],
    [30, 44],
  ]) {
    brush.box(x, 0, 8, 98, 3).fill(wood.dark);
    for (const y of [-41, 41]) {
      brush.box(x, y, size, 8, 4).raise(wood.light, 4, shade).stroke(metal.dark, 2.5);
    }
  }
  brush.line(55, 0, 93, 0).stroke(wood.dark, 9).stroke(wood.light, 5);
  brush.line(82, -20, 82, 20).stroke(wood.dark, 7).stroke(wood.light, 3.5);
  brush.box(-13, 0, 160, 64, 3).raise(wood.base, 10, shade).stroke(wood.dark, 2.5);
  brush.box(51, 0, 17, 56, 2).raise(wood.light, 3, shade).stroke(wood.dark, 2);

  // The canvas sags between its hoops.
  const hoops = steps(-88, 36, 31);
  const cloth = brush.blend([0, -37], [0, 37], mix(canvas, shadow, 0.15), canvas, canvas, fold);
  hoops.slice(1).forEach((end, i) => {
    const ctx = brush.begin();
    const start = hoops[i];
    ctx.moveTo(start, -37);
    ctx.quadraticCurveTo((start + end) / 2, -30, end, -37);
    ctx.quadraticCurveTo(end + 7, 0, end, 37);
    ctx.quadraticCurveTo((start + end) / 2, 30, start, 37);
    ctx.quadraticCurveTo(start + (i ? 7 : -7), 0, start, -37);
    brush.fill(cloth).fill(brush.blend([start, 0], [end, 0], fade(shadow, 0.16), fade(shadow, 0)));
    brush.stroke(mix(canvas, shadow, 0.6), 2);
  });
}

/** @type {PropPainter} */
export function trough(brush, { wood, puddle, metal, shadow }, { w, h }) {
  for (const x of [-w / 3, w / 3]) brush.box(x, 0, 9, h + 8, 2).fill(wood.dark);
  brush.box(0, 0, w, h, 3).raise(wood.light, 7, fade(shadow, 0.65)).stroke(wood.dark, 2.5);
  brush.box(0, 0, w - 15, h - 15, 2);
  brush.fill(brush.blend([0, -h / 2], [0, h], puddle.deep, mix(puddle.deep, puddle.sheen, 0.4)));
  brush.stroke(wood.dark, 2);
  for (const [x, y] of [
    [-w / 5, -3],
    [w / 8, 5],
  ])
    brush.line(x - 11, y, x + 11, y).stroke(fade(puddle.sheen, 0.75), 2);
  for (const x of [4 - w / 2, w / 2 - 4])
    for (const y of [4 - h / 2, h / 2 - 4]) brush.oval(x, y, 1.6).fill(metal.dark);
}

/** @type {PropPainter} */
export function well(brush, { stone, wood, puddle, straw, metal, shadow }, { w, h }, random) {
  const [shade, mortar] = [fade(shadow, 0.65), mix(stone[2], shadow, 0.55)];
  brush.ctx.scale(w / 90, h / 90);
  brush.oval(0, 0, 43).raise(mortar, 9, shade);
  brush
    .oval(0, 0, 28)
    .fill(mix(puddle.deep, shadow, 0.6))
    .oval(3, 4, 21)
    .fill(puddle.deep);
  brush.line(-4, 16, 10, 16).stroke(fade(puddle.sheen, 0.7), 2);
  for (let i = 0; i < 11; i++) {
    brush.at(0, 0, (i * TURN) / 11, () => {
      brush
        .box(0, -35, 20, 16, 5)
        .fill(random.pick(stone.slice(0, 2)))
        .stroke(mortar, 2);
    });
  }
  brush.box(0, 0, 86, 9, 3).raise(wood.light, 5, shade).stroke(wood.dark, 2);
  for (const x of [-37, 37]) brush.box(x, 0, 12, 17, 2).fill(wood.base).stroke(wood.dark, 2);
  for (const x of steps(-9, 9, 4.5))
    brush.box(x, 0, 4.5, 15, 2).fill(straw.light).stroke(straw.dark, 1);
  brush.line(43, 0, 47, 0, 47, 14).stroke(metal.dark, 3.5);
}

/** @type {PropPainter} */
export function cask(brush, { wood, metal, shadow }, { w }) {
  const r = w / 2;
  brush.oval(0, 0, r).raise(wood.base, 8, fade(shadow, 0.65)).stroke(wood.dark, 2.5);
  for (const [x, y] of ring(14, () => r)) brush.line(0, 0, x, y).stroke(wood.dark, 1.2);
  brush
    .oval(0, 0, r * 0.74)
    .stroke(metal.dark, 6)
    .fill(wood.light)
    .inside(() => {
      for (const y of [-0.37, 0, 0.37]) brush.box(0, y * r, w, 1.4).fill(wood.base);
    });
  brush.oval(r * 0.3, r * 0.19, 3).fill(wood.dark);
}
