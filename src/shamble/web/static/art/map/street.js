/** What stands about in streets and yards. */

import { fade, mix, ring, steps, TURN } from "../brush.js";

/** @import { PropPainter } from "./props.js" */

/** @type {PropPainter} */
export function lamp(brush, { light, metal, shadow, hour }, { w }) {
  if (hour !== "day") brush.glow(0, 0, w * 6.5, light.halo, 0.42);
  brush.polygon(...ring(6, () => w * 0.8).flat()).raise(metal.dark, 5, fade(shadow, 0.5));
  brush.polygon(...ring(6, () => w * 0.6).flat()).fill(light.bulb);
  for (const [x, y] of ring(6, () => w * 0.7)) brush.line(0, 0, x, y).stroke(light.halo, 1.5);
  brush.oval(0, 0, w * 0.18).fill(metal.dark);
}

/** @type {PropPainter} */
export function crate(brush, { wood, shadow }, { w, h }) {
  const [x, y] = [w / 2 - 6, h / 2 - 6];
  brush.box(0, 0, w, h, 3).raise(wood.base, 9, fade(shadow, 0.7)).stroke(wood.dark, 2.5);
  for (const plank of steps(-y, y, 12)) brush.box(0, plank, w - 4, 1.6).fill(wood.dark);
  brush.line(-x, y, x, -y).stroke(wood.dark, 12, "butt").stroke(wood.light, 9, "butt");
  brush
    .box(0, 0, x * 2, y * 2)
    .stroke(wood.dark, 12, "butt")
    .stroke(wood.light, 8.5, "butt");
  for (const dx of [-x, x]) for (const dy of [-y, y]) brush.oval(dx, dy, 1.7).fill(wood.dark);
}

/** @type {PropPainter} */
export function barrel(brush, { drumPaint, shadow, highlight, metal, rust }, { w }, random) {
  const [paint, r] = [random.pick(drumPaint), w / 2];
  brush.oval(0, 0, r).raise(mix(paint, highlight, 0.25), 9, fade(shadow, 0.7));
  brush.stroke(metal.dark, 2.5);
  brush
    .oval(0, 0, r - 5)
    .fill(brush.blend([-r, -r], [r / 2, r / 2], mix(paint, shadow, 0.5), paint));
  brush.oval(0, 0, r * 0.52).stroke(fade(highlight, 0.18), 2);
  brush.oval(-r * 0.3, r * 0.4, r * 0.32, r * 0.2, 0.6).fill(fade(rust.light, 0.6));
  brush
    .oval(r * 0.42, -r * 0.25, 4)
    .fill(metal.light)
    .stroke(metal.dark, 1.5);
}

/** @type {PropPainter} */
export function dumpster(brush, { skipPaint, shadow, metal, goods }, { w, h }, random) {
  brush.box(0, 0, w + 12, h * 0.4, 3).fill(metal.dark);
  brush.box(0, 0, w, h, 5).raise(skipPaint, 11, fade(shadow, 0.75)).stroke(metal.dark, 2.5);

  // One lid is down, and the other side overflows with bags.
  brush.box(w / 4 - 2, 0, w / 2 - 9, h - 13, 2).fill(shadow);
  for (let i = 0; i < 11; i++) {
    const [x, y] = [w / 4 + random.within(w / 4 - 17), random.within(h / 2 - 17)];
    if (i < 7)
      brush
        .oval(x, y, 12, 10, i)
        .fill(mix(metal.dark, metal.base, i / 9))
        .stroke(shadow, 1);
    else brush.at(x, y, i, () => brush.box(0, 0, 10, 6).fill(random.pick(goods)));
  }
  brush.box(2 - w / 4, 0, w / 2 - 4, h - 8, 3).raise(mix(skipPaint, shadow, 0.3), 3, shadow);
  for (const x of steps(14 - w / 2, -10, 11)) brush.box(x, 0, 4, h - 22, 2).fill(skipPaint);
}

/** @type {PropPainter} */
export function sandbags(brush, { sacking, shadow }, { w, h }, random) {
  /** @type {(x: number, y: number, tone: string) => void} */
  const bag = (x, y, tone) =>
    brush.at(x, y, random.within(0.1), () => {
      brush.box(0, 0, 43, h * 0.54, 10);
      brush.fill(brush.blend([0, -h / 4], [0, h / 2], tone, sacking.dark)).stroke(sacking.dark, 2);
      brush.line(14, -h * 0.14, 14, h * 0.14).stroke(fade(sacking.dark, 0.6), 1.4);
    });
  brush.box(0, 0, w - 6, h - 4, 12).raise(sacking.dark, 9, fade(shadow, 0.75));
  for (const x of steps(21 - w / 2, w / 2 - 21, 42)) {
    for (const y of [-h / 4, h / 4]) bag(x, y, sacking.base);
  }
  for (const x of steps(42 - w / 2, w / 2 - 42, 42)) bag(x, 0, sacking.light);
}

/** @type {PropPainter} */
export function hay(brush, { straw, shadow, wood }, { w, h }, random) {
  brush.box(0, 0, w, h, 9).raise(straw.base, 10, fade(shadow, 0.7)).stroke(straw.dark, 2.5);
  for (let i = 0; i < 70; i++) {
    const [x, y] = [random.within(w / 2 - 4), random.within(h / 2 - 2)];
    brush.line(x - 9, y, x + 9, y + random.within(5));
    brush.stroke(random.pick([straw.dark, straw.light, straw.light]), 1.2, "butt");
  }
  for (const x of [-w / 4, w / 4]) brush.box(x, 0, 3, h).fill(wood.dark);
}

/** @type {PropPainter} */
export function rubble(brush, { stone, shadow, wood }, { w, h }, random) {
  brush.glow(0, 0, w * 0.6, stone[2], 0.75);
  brush.line(-w * 0.35, h * 0.2, w * 0.3, -h * 0.25).stroke(wood.base, 7, "butt");
  for (let i = 0; i < 34; i++) {
    // The big pieces lie in the middle, and the grit has rolled furthest.
    const [spread, size] = [0.5 - i / 110, 2.5 + i * 0.27];
    brush.at(random.within(w * spread), random.within(h * spread), random.within(TURN), () => {
      brush.polygon(...ring(5, () => size * random.between(0.7, 1.3)).flat());
      brush.stroke(fade(shadow, 0.45), 3).fill(random.pick(stone));
    });
  }
}

/** @type {PropPainter} */
export function helipad(brush, { ground, roadPaint, warningPaint, light, shadow, hour }, { w, h }) {
  const r = Math.min(w, h) / 2;
  brush.oval(0, 0, r).fill(fade(ground.road.dark, 0.85)).stroke(fade(roadPaint, 0.6), 5);
  brush.oval(0, 0, r * 0.76).stroke(fade(warningPaint, 0.9), r * 0.08);
  for (const side of [-1, 1]) brush.box(side * r * 0.26, 0, r * 0.14, r * 0.84).fill(roadPaint);
  brush.box(0, 0, r * 0.5, r * 0.14).fill(roadPaint);
  for (const [x, y] of ring(12, () => r * 0.9)) {
    if (hour !== "day") brush.glow(x, y, 22, light.halo, 0.45);
    brush.oval(x, y, 5).fill(light.bulb).stroke(fade(shadow, 0.6), 1.5);
  }
}
