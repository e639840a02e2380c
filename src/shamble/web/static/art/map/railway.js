/** A steam train from above, nose to the right. */

import { fade, mix, steps } from "../brush.js";

/** @import { Brush } from "../brush.js" */
/** @import { Palette } from "../palettes.js" */
/** @import { PropPainter } from "./props.js" */

/** @type {PropPainter} */
export function locomotive(brush, palette, { w, h }, random) {
  const { metal, brass, trainPaint, wood, light, shadow } = palette;
  const [red, green] = trainPaint;
  const shade = fade(shadow, 0.7);
  brush.ctx.scale(w / 400, h / 110);

  brush.polygon(152, -48, 200, 0, 152, 48).raise(metal.dark, 5, shade);
  for (const y of steps(-36, 36, 12)) brush.line(152, y * 0.8, 197 - Math.abs(y), y).stroke(red, 5);
  brush.polygon(152, -48, 200, 0, 152, 48).stroke(metal.dark, 7).stroke(red, 4);
  paintWheels(brush, palette, [-175, -135], 30);
  paintWheels(brush, palette, [-5, 55], 54);
  brush.box(-21, 0, 354, 90, 4).raise(metal.dark, 12, shade);
  for (const y of [-45, 45]) {
    brush
      .line(-5, y * 1.2, 105, y * 1.1)
      .stroke(metal.dark, 6)
      .stroke(metal.light, 3);
    brush.box(122, y, 42, 17, 4).fill(brass).stroke(metal.dark, 2.5);
  }

  // The tender and its firewood.
  brush.box(-156, 0, 86, 92, 6).fill(green).stroke(metal.dark, 2.5);
  brush.box(-156, 0, 70, 74, 3).fill(metal.dark).stroke(brass, 2);
  for (const y of steps(-29, 29, 11.5)) {
    brush
      .box(-156 + random.within(5), y, 54, 10, 3)
      .fill(random.pick([wood.base, wood.light]))
      .stroke(wood.dark, 1.5);
  }

  paintBarrel(brush, palette, green, 42, 140, 68);
  paintBarrel(brush, palette, metal.base, 130, 44, 68);
  for (const x of [-8, 50, 106]) paintBarrel(brush, palette, brass, x, 6, 70);
  for (const [x, r] of [
    [20, 17],
    [76, 13],
  ]) {
    brush.oval(x, 0, r).raise(brass, 6, shade).stroke(metal.dark, 2);
    brush.oval(x - r / 4, -r / 4, r / 3).fill(light.bulb);
  }
  brush
    .box(162, 0, 20, 24, 3)
    .fill(brass)
    .stroke(metal.dark, 2)
    .box(170, 0, 6, 18, 2)
    .fill(light.bulb);
  brush.oval(128, 0, 26).raise(metal.dark, 10, shade).oval(128, 0, 21).stroke(brass, 3.5);
  brush.oval(128, 0, 13).stroke(metal.base, 2);

  paintBarrel(brush, palette, red, -66, 82, 106);
  brush.box(-66, 0, 68, 90, 3).stroke(fade(brass, 0.8), 2);
  brush
    .box(-66, 0, 26, 30, 3)
    .raise(mix(red, shadow, 0.25), 3, shade)
    .stroke(metal.dark, 1.5);
}

/** @type {PropPainter} */
export function carriage(brush, palette, { w, h }, random) {
  const { metal, brass, trainPaint, wood, light, glass, shadow, hour } = palette;
  const [paint, shade] = [random.pick(trainPaint), fade(shadow, 0.7)];
  const pane = hour === "day" ? glass.pane : light.window;
  brush.ctx.scale(w / 380, h / 110);
  brush.box(0, 0, 384, 14, 4).fill(metal.dark);
  paintWheels(brush, palette, [-130, -92, 92, 130], 30);
  brush.box(0, 0, 366, 80, 4).raise(wood.light, 12, shade).stroke(metal.dark, 3);
  for (const x of [-175, -167, 167, 175]) brush.box(x, 0, 1.4, 78).fill(wood.dark);
  brush
    .box(0, 0, 320, 100, 6)
    .raise(mix(paint, shadow, 0.3), 6, shade)
    .stroke(metal.dark, 2.5);
  for (const x of steps(-136, 136, 34))
    for (const y of [-44, 44]) brush.box(x, y, 21, 7, 1).fill(pane);
  paintBarrel(brush, palette, paint, 0, 326, 78);
  brush
    .box(0, 0, 280, 32, 12)
    .raise(mix(paint, palette.highlight, 0.16), 4, shade)
    .stroke(brass, 2);
  for (const x of steps(-110, 110, 55)) brush.oval(x, 0, 6).fill(brass).stroke(metal.dark, 1.8);
}

/** @type {(brush: Brush, palette: Palette, axles: number[], size: number) => void} */
function paintWheels(brush, { metal }, axles, size) {
  for (const x of axles) {
    for (const y of [-49, 49]) brush.box(x, y, size, 9, 3).fill(metal.base).stroke(metal.dark, 2.5);
  }
}

/**
 * A boiler or a curved roof, lying along the train.
 * @type {(brush: Brush, palette: Palette, paint: string, x: number, length: number, width: number) => void}
 */
function paintBarrel(brush, { shadow, highlight, metal }, paint, x, length, width) {
  const tones = [
    mix(paint, shadow, 0.25),
    mix(paint, highlight, 0.25),
    paint,
    mix(paint, shadow, 0.5),
  ];
  brush.box(x, 0, length, width, 5).fill(brush.blend([0, -width / 2], [0, width / 2], ...tones));
  brush.stroke(metal.dark, 2);
}
