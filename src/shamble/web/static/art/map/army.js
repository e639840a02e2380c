/** What soldiers bring with them. Each is drawn at its usual size and stretched to fit. */

import { fade, mix, ring, steps } from "../brush.js";
import { isRustic } from "../palettes.js";

/** @import { PropPainter } from "./props.js" */

/** @type {PropPainter} */
export function jeep(
  brush,
  { armyPaint, metal, glass, sacking, linen, shadow, highlight },
  { w, h },
) {
  const [dark, light] = [mix(armyPaint, shadow, 0.55), mix(armyPaint, highlight, 0.18)];
  const shade = fade(shadow, 0.7);
  brush.ctx.scale(w / 170, h / 85);
  for (const x of [-44, 50]) {
    for (const y of [-35, 35]) {
      brush.box(x, y, 38, 17, 5).raise(metal.dark, 4, shade);
      for (const tread of steps(-12, 12, 8)) brush.box(x + tread, y, 2, 15).fill(metal.base);
    }
  }
  brush.box(-77, 0, 16, 38, 6).fill(metal.dark).box(81, 0, 7, 68, 2).fill(metal.dark);
  brush.box(3, 0, 148, 66, [7, 12, 12, 7]).raise(armyPaint, 10, shade).stroke(metal.dark, 2.5);
  brush.box(50, 0, 52, 48, [2, 9, 9, 2]).fill(light).stroke(dark, 2);
  brush.at(51, 0, Math.PI / 2, () =>
    brush.polygon(...ring(10, (i) => (i % 2 ? 6.5 : 16)).flat()).fill(linen),
  );
  for (const y of [-27, 27]) brush.oval(72, y, 3.5, 4.5).fill(linen);

  brush.box(-25, 0, 78, 54, 4).fill(dark);
  for (const [x, y, size] of [
    [-13, -13, 22],
    [-13, 13, 22],
    [-48, 0, 48],
  ]) {
    brush.box(x, y, 22, size, 5).fill(sacking.base).stroke(sacking.dark, 1.5);
    brush
      .box(x - 9, y, 7, size, 3)
      .fill(sacking.light)
      .stroke(sacking.dark, 1.5);
  }
  brush.oval(5, -13, 4, 9).stroke(metal.light, 2.5);
  brush.box(19, 0, 9, 64, 2).fill(glass.pane).stroke(metal.dark, 2.5);
}

/** @type {PropPainter} */
export function tent(brush, palette, { w, h }) {
  const { canvas, armyPaint, wood, linen, shadow, highlight } = palette;
  const cloth = isRustic(palette) ? canvas : mix(armyPaint, canvas, 0.4);
  const seam = mix(cloth, shadow, 0.65);
  brush.ctx.scale(w / 170, h / 130);
  for (const x of [-62, -7, 48]) {
    for (const side of [-1, 1]) {
      brush.line(x, side * 48, x * 1.15, side * 64).stroke(linen, 2);
      brush.oval(x * 1.15, side * 64, 3.5).fill(wood.dark);
    }
  }
  brush
    .polygon(-80, -52, 62, -52, 84, -30, 84, 30, 62, 52, -80, 52)
    .raise(seam, 11, fade(shadow, 0.65));
  for (const side of [-1, 1]) {
    const slope = side < 0 ? mix(cloth, highlight, 0.2) : mix(cloth, shadow, 0.2);
    brush
      .polygon(-80, side * 52, 62, side * 52, 54, 0, -68, 0)
      .fill(slope)
      .stroke(seam, 2.2);
    for (const x of [-30, 14]) brush.line(x, 0, x, side * 52).stroke(fade(seam, 0.4), 1.5);
    // A flap, tied back from the door.
    brush
      .polygon(54, 0, 62, side * 52, 84, side * 30, 76, side * 18)
      .fill(cloth)
      .stroke(seam, 2.2);
  }
  brush.polygon(-80, -52, -68, 0, -80, 52).fill(cloth).stroke(seam, 2.2);
  brush.line(-70, 0, 56, 0).stroke(wood.dark, 6).stroke(wood.light, 3);
}

/** @type {PropPainter} */
export function tank(brush, { armyPaint, metal, sacking, linen, shadow, highlight }, { w, h }) {
  const [dark, light] = [mix(armyPaint, shadow, 0.5), mix(armyPaint, highlight, 0.2)];
  const shade = fade(shadow, 0.7);
  brush.ctx.scale(w / 260, h / 150);
  for (const y of [-56, 56]) {
    brush.box(-14, y, 228, 34, 10).raise(metal.dark, 10, shade);
    for (const x of steps(-120, 92, 12)) brush.box(x, y, 4, 30).fill(metal.base);
  }
  brush.polygon(-120, -54, 62, -54, 94, -40, 94, 40, 62, 54, -120, 54);
  brush.raise(armyPaint, 5, shade).stroke(metal.dark, 3);
  brush.polygon(62, -52, 92, -39, 92, 39, 62, 52).fill(light);
  for (const y of [-24, 24]) {
    brush.box(-98, y, 32, 38, 3).fill(dark);
    for (const x of steps(-108, -88, 7)) brush.box(x, y, 2.5, 32).fill(armyPaint);
    brush.oval(86, y * 1.3, 4, 5).fill(linen);
  }
  brush.box(74, 0, 104, 13, 2).raise(light, 7, shade).stroke(metal.dark, 2.5);
  brush.box(121, 0, 18, 19, 3).fill(dark).stroke(metal.dark, 2.5);
  brush.box(30, 0, 26, 32, 5).fill(dark).stroke(metal.dark, 2.5);
  brush.box(-70, 0, 16, 52, 6).fill(sacking.base).stroke(sacking.dark, 2);
  brush.box(-20, 0, 92, 84, [24, 38, 38, 24]);
  brush.raise(brush.blend([0, -42], [0, 42], light, armyPaint), 9, shade).stroke(metal.dark, 3);
  brush.oval(-34, -16, 15).fill(armyPaint).stroke(dark, 3).box(-34, -16, 12, 3).fill(dark);
  brush.at(-12, 17, Math.PI / 2, () =>
    brush.polygon(...ring(10, (i) => (i % 2 ? 6 : 15)).flat()).fill(linen),
  );
}
