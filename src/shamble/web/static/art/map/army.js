/** What soldiers bring with them. Each is drawn at its usual size and stretched to fit. */

import { fade, mix, ring, steps } from "../brush.js";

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
export function tent(brush, { canvas, armyPaint, wood, linen, shadow, highlight, make }, { w, h }) {
  const cloth = make === "frontier" ? canvas : mix(armyPaint, canvas, 0.4);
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
