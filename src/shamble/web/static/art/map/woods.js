/** Pines and palms, and what is made of them. */

import { DEGREE, fade, mix, ring, steps, TURN } from "../brush.js";

/** @import { Brush } from "../brush.js" */
/** @import { Palette } from "../palettes.js" */
/** @import { PropPainter } from "./props.js" */

/**
 * Drawn upright like a cactus, since its outline is what tells it from other trees.
 * @type {PropPainter}
 */
export function pine(brush, { needles, ground, wood, shadow }, { w, angle, snowy }, random) {
  const size = (w / 130) * random.between(0.88, 1.08);
  const { snow } = ground;
  brush.ctx.rotate(-angle * DEGREE);
  brush.ctx.scale(size, size);
  brush.oval(14, 42, 52, 20, 0.2).fill(fade(shadow, 0.28));
  brush.box(0, 40, 13, 22, 3).fill(wood.dark);
  for (const [hem, half, height] of [
    [32, 52, 56],
    [4, 41, 50],
    [-24, 29, 48],
  ]) {
    const top = hem - height;
    const fringe = steps(-1, 1, 0.25).flatMap((share, i) => [
      share * half,
      hem + (1 - share * share) * 8 - (i % 2 ? 8 : random.within(2)),
    ]);
    brush.polygon(0, top, ...fringe).stroke(mix(needles.dark, shadow, 0.6), 4.5);
    brush.fill(needles.base);
    brush.polygon(0, top, ...fringe.slice(8)).fill(needles.dark);
    brush.polygon(0, top, ...fringe.slice(0, 6)).fill(needles.light);
    if (!snowy) continue;
    const cap = steps(-1, 1, 1 / 3).flatMap((share, i) => [
      share * half * 0.72,
      top + height * (i % 2 ? 0.82 : 0.7),
    ]);
    brush.polygon(0, top - 1, ...cap).fill(snow.light);
    brush.polygon(0, top - 1, ...cap.slice(6)).fill(mix(snow.base, snow.dark, 0.5));
  }
}

/** @type {PropPainter} */
export function palm(brush, { foliage, wood, shadow }, { w, angle }, random) {
  const [edge, dark, base, light] = foliage[0];
  const turn = random.within(TURN);
  /** @type {(count: number, length: number, left: string, right: string, line?: string) => void} */
  const fronds = (count, length, left, right, line) => {
    for (let i = 0; i < count; i++) {
      brush.at(0, 0, turn + (i * TURN) / count + Math.sin(i * 5) * 0.14, () => {
        for (const side of [-1, 1]) {
          const leaflets = steps(0, 1, 1 / 12).flatMap((share, n) => [
            length * share,
            side * Math.sin(share ** 1.3 * Math.PI) * (n % 2 ? 17 : 9),
          ]);
          brush.polygon(...leaflets).fill(side < 0 ? left : right);
          if (line) brush.stroke(line, 1.5);
        }
      });
    }
  };
  brush.ctx.rotate(-angle * DEGREE);
  brush.ctx.scale(w / 150, w / 150);
  brush.at(14, 18, 0, () => fronds(8, 76, fade(shadow, 0.3), fade(shadow, 0.3)));
  fronds(8, 76, base, dark, edge);
  fronds(5, 52, light, base, edge);
  for (const [x, y] of ring(3, () => 6)) brush.oval(x, y, 6).fill(wood.base).stroke(wood.dark, 1.5);
}

/** @type {PropPainter} */
export function log(brush, { wood, foliage, shadow }, { w, h }, random) {
  brush.ctx.scale(w / 190, h / 50);
  brush.line(-30, -10, -14, -29).stroke(wood.dark, 13).stroke(wood.base, 8);
  const bark = brush.blend(
    [0, -20],
    [0, 20],
    mix(wood.base, wood.light, 0.4),
    wood.base,
    wood.dark,
  );
  brush.box(-2, 0, 182, 42, 10).raise(bark, 8, fade(shadow, 0.65)).stroke(wood.dark, 2.5);
  for (let i = 0; i < 12; i++) {
    const [x, y] = [random.between(-80, 40), random.within(15)];
    brush.line(x, y, x + random.between(14, 36), y).stroke(fade(wood.dark, 0.7), 1.8);
  }
  brush.oval(random.within(45), -9, 20, 7).fill(fade(foliage[0][3], 0.75));
  brush.oval(84, 0, 10, 21).fill(wood.light).stroke(wood.dark, 2.5);
  brush.oval(84, 0, 4.5, 11).stroke(wood.base, 1.5);
}

/** @type {PropPainter} */
export function campfire(brush, palette, { w }, random) {
  const { stone, wood, shadow } = palette;
  brush.ctx.scale(w / 70, w / 70);
  brush.oval(0, 0, 30).fill(mix(wood.dark, shadow, 0.6));
  for (const [x, y] of ring(10, () => 30)) {
    brush.oval(x, y, 9, 7, random.within(2)).fill(random.pick(stone));
    brush.stroke(fade(shadow, 0.7), 1.8);
  }
  for (const [x, y] of ring(5, () => 22)) {
    brush.line(0, 0, x, y).stroke(wood.dark, 9).stroke(wood.base, 5);
  }
  paintFlame(brush, palette, 19);
}

/** @type {(brush: Brush, palette: Palette, radius: number) => void} */
export function paintFlame(brush, { light, hour }, radius) {
  brush.glow(0, 0, radius * (hour === "day" ? 2 : 5), light.halo, 0.45);
  ["#e2452b", "#ff9a2e", "#ffe98a"].forEach((colour, coat) => {
    const size = radius * (1 - coat * 0.28);
    const tongues = ring(14, (i) => size * (i % 2 ? 0.55 : 1 + 0.25 * Math.sin(i * 2 + coat)));
    brush.polygon(...tongues.flat()).fill(colour);
  });
}
