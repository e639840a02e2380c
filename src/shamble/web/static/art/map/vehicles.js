/** Vehicles from above, nose to the right. Each is drawn at its usual size and stretched to fit. */

import { fade, mix, ring, steps } from "../brush.js";

/** @import { Brush } from "../brush.js" */
/** @import { Palette } from "../palettes.js" */
/** @import { PropPainter } from "./props.js" */

/** @type {PropPainter} */
export function car(brush, palette, { w, h }, random) {
  brush.ctx.scale(w / 170, h / 80);
  paintSaloon(brush, palette, random.pick(palette.carPaint));
  if (random.chance(0.4)) brush.box(-3, 0, 18, 32, 3).fill(fade(palette.glass.dark, 0.8));
}

/** @type {PropPainter} */
export function wreck(brush, palette, { w, h }, random) {
  const { rust, shadow, glass, metal } = palette;
  brush.ctx.scale(w / 170, h / 80);
  brush.glow(30, 0, 95, shadow, 0.6);
  for (let i = 0; i < 18; i++) {
    const [x, y] = [random.between(-30, 100), random.within(56)];
    brush.polygon(x, y, x + 6, y + random.within(4), x + 2, y + 5).fill(fade(glass.pane, 0.55));
  }
  paintSaloon(brush, palette, mix(random.pick(palette.carPaint), rust.base, 0.72));
  brush.box(0, 0, 166, 70, 22).inside(() => {
    for (let i = 0; i < 14; i++) {
      brush.at(random.within(80), random.within(36), 0, () => {
        brush.blob(ring(8, () => random.between(4, 19)));
        brush.fill(fade(random.pick([rust.dark, rust.light]), 0.6));
      });
    }
  });

  // The bonnet is torn off the engine, and the windscreen is starred.
  brush.polygon(49, -25, 66, -28, 72, -19, 83, -20, 78, -4, 84, 9, 75, 26, 50, 24, 54, 2);
  brush.fill(rust.dark).stroke(rust.light, 2);
  brush.box(65, 0, 16, 26, 2).fill(metal.base);
  for (const y of [-8, 0, 8]) brush.box(65, y, 11, 3).fill(metal.dark);
  for (const [x, y] of ring(7, () => random.between(8, 14))) {
    brush.line(32, -6, 32 + x * 0.8, -6 + y * 1.5).stroke(fade(glass.glint, 0.7), 1.2);
  }
  brush.at(30, 34, -0.65, () => brush.box(-19, 0, 42, 7, 3).fill(rust.base).stroke(rust.dark, 2));
}

/** @type {PropPainter} */
export function van(brush, palette, { w, h }, random) {
  const paint = random.pick(palette.vanPaint);
  brush.ctx.scale(w / 210, h / 90);
  paintBody(brush, palette, paint, 210, 84, [8, 22, 22, 8]);
  paintGlass(brush, palette, 62, 30, 70, [2, 14, 14, 2]);
  paintRoof(brush, palette, paint, -22, 156, 68);
  for (const y of steps(-22, 22, 11)) brush.box(-34, y, 116, 2.5).fill(fade(palette.shadow, 0.2));
  brush.box(39, 0, 16, 24, 3).stroke(fade(palette.shadow, 0.35), 2);
}

/** @type {PropPainter} */
export function bus(brush, palette, { w, h }) {
  const { busPaint, shadow, metal, linen } = palette;
  brush.ctx.scale(w / 380, h / 95);
  paintBody(brush, palette, busPaint, 380, 91, [10, 16, 16, 10]);
  paintGlass(brush, palette, 0, 356, 81, [6, 12, 12, 6]);
  for (const x of steps(-174, 150, 36)) brush.box(x, 0, 6, 83).fill(busPaint);
  paintRoof(brush, palette, mix(busPaint, linen, 0.15), -8, 334, 64);
  for (const x of steps(-138, 114, 36)) brush.box(x, 0, 1.6, 62).fill(fade(shadow, 0.2));
  for (const x of [-84, 60]) {
    brush.box(x, 0, 42, 34, 4).raise(metal.light, 3, fade(shadow, 0.6));
    brush.box(x, 0, 30, 22, 2).stroke(metal.base, 2);
  }
}

/** @type {PropPainter} */
export function truck(brush, palette, { w, h }, random) {
  const { canvas, armyPaint, metal, shadow, highlight } = palette;
  const [paint, cloth] = [random.pick(palette.carPaint), mix(canvas, armyPaint, 0.3)];
  brush.ctx.scale(w / 280, h / 110);
  brush.at(80, 0, 0, () => {
    paintBody(brush, palette, paint, 120, 92, [6, 22, 22, 6]);
    for (const y of [-16, 0, 16]) brush.line(24, y, 50, y).stroke(fade(shadow, 0.3), 2);
    paintGlass(brush, palette, 2, 28, 78, [2, 10, 10, 2]);
    paintRoof(brush, palette, paint, -21, 42, 76);
  });
  for (const x of [-102, -64]) brush.box(x, 0, 32, 112, 4).fill(metal.dark);
  const hood = brush.blend(
    [0, -52],
    [0, 52],
    cloth,
    mix(cloth, highlight, 0.25),
    cloth,
    mix(cloth, shadow, 0.4),
  );
  brush.box(-52, 0, 176, 102, 7).raise(hood, 12, fade(shadow, 0.75)).stroke(metal.dark, 2.5);
  for (const x of steps(-106, 2, 36)) {
    brush.box(x, 0, 3, 99).fill(fade(shadow, 0.3));
    brush.box(x - 3, 0, 2.5, 99).fill(fade(highlight, 0.25));
  }
}

/** @type {PropPainter} */
export function roadster(brush, palette, { w, h }, random) {
  const { metal, wood, linen, glass, shadow, highlight } = palette;
  const paint = mix(random.pick(palette.carPaint), shadow, 0.25);
  brush.ctx.scale(w / 180, h / 80);
  brush.box(-83, 0, 14, 34, 6).fill(metal.dark).box(86, 0, 5, 68, 2).fill(metal.light);
  brush.box(0, 0, 120, 70, 4).raise(metal.dark, 10, fade(shadow, 0.75));
  for (const y of [-29, 29]) {
    for (const x of [-52, 55]) {
      brush.oval(x, y, 30, 11).fill(metal.dark).stroke(shadow, 1.5);
      brush.line(x - 15, y - 3, x + 15, y - 3).stroke(fade(highlight, 0.35), 2.5);
    }
    brush
      .oval(78, y * 0.68, 5, 6)
      .fill(linen)
      .stroke(metal.dark, 1.5);
  }
  brush.path("M-78 0Q-78-27-45-27H12L80-14V14L12 27H-45Q-78 27-78 0z");
  brush.fill(brush.blend([0, -27], [0, 27], mix(paint, highlight, 0.25), paint)).stroke(shadow, 2);
  brush.line(20, 0, 80, 0).stroke(metal.light, 2).box(80, 0, 5, 28, 2).fill(metal.light);
  brush.box(-18, 0, 52, 44, 8).fill(wood.dark).box(-29, 0, 26, 40, 6).fill(wood.light);
  brush.oval(0, -10, 3, 8).stroke(linen, 2);
  brush.box(12, 0, 6, 50, 2).fill(glass.pane).stroke(metal.light, 2);
}

/** @type {(brush: Brush, palette: Palette, paint: string) => void} */
function paintSaloon(brush, palette, paint) {
  const crease = fade(palette.shadow, 0.28);
  paintBody(brush, palette, paint, 170, 74, [18, 27, 27, 18]);
  for (const side of [-1, 1]) brush.line(47, side * 22, 77, side * 15).stroke(crease, 1.6);
  brush.line(-72, -22, -74, 0, -72, 22).stroke(crease, 1.6);
  paintGlass(brush, palette, -7, 104, 61, [15, 20, 20, 15]);
  for (const side of [-1, 1]) {
    brush.line(16, side * 21, 37, side * 29).stroke(paint, 4);
    brush.line(-36, side * 21, -52, side * 28).stroke(paint, 5);
    brush.line(-10, side * 21, -10, side * 31).stroke(paint, 4);
  }
  paintRoof(brush, palette, paint, -11, 60, 47);
}

/**
 * What every vehicle has: tyres, a shell, mirrors and lights.
 * @type {(brush: Brush, palette: Palette, paint: string, length: number, width: number, corners: number[]) => void}
 */
function paintBody(brush, { shadow, metal, linen, tailLight }, paint, length, width, corners) {
  const [nose, flank, dark] = [length / 2, width / 2, mix(paint, shadow, 0.45)];
  brush.box(0, 0, length, width, corners).raise(dark, 12, fade(shadow, 0.75));
  for (const side of [-1, 1]) {
    for (const x of [34 - nose, nose - 36]) brush.box(x, side * flank, 30, 8, 3).fill(metal.dark);
    brush
      .box(nose - 52, side * (flank + 3), 7, 11, 3)
      .fill(paint)
      .stroke(dark, 1.5);
  }
  brush.box(0, 0, length, width, corners);
  brush.fill(brush.blend([0, -flank], [0, flank], dark, paint, paint, paint, paint, paint, dark));
  brush.stroke(fade(shadow, 0.8), 2.2);
  for (const side of [-1, 1]) {
    brush.oval(nose - 8, side * (flank - 14), 3.5, 8, side * 0.5).fill(linen);
    brush.box(4 - nose, side * (flank - 17), 4, 14, 2).fill(tailLight);
  }
}

/** @type {(brush: Brush, palette: Palette, x: number, length: number, width: number, corners: number[]) => void} */
function paintGlass(brush, { glass }, x, length, width, corners) {
  const sheen = mix(glass.dark, glass.pane, 0.35);
  brush.box(x, 0, length, width, corners);
  brush.fill(
    brush.blend([0, -width / 2], [0, width / 2], glass.dark, sheen, glass.dark, glass.dark),
  );
}

/** @type {(brush: Brush, palette: Palette, paint: string, x: number, length: number, width: number) => void} */
function paintRoof(brush, { highlight }, paint, x, length, width) {
  brush.box(x, 0, length, width, 8);
  brush.fill(brush.blend([0, -width / 2], [0, width / 2], mix(paint, highlight, 0.2), paint));
  brush.stroke(fade(highlight, 0.18), 1.5);
}
