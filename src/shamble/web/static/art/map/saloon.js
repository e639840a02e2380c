/** What stands indoors in a frontier town. */

import { fade, mix, steps } from "../brush.js";

/** @import { PropPainter } from "./props.js" */

/** @type {PropPainter} */
export function piano(brush, { wood, linen, metal, brass, cloth, shadow }, { w, h }) {
  const shade = fade(shadow, 0.65);
  brush.ctx.scale(w / 130, h / 60);
  brush.oval(0, 30, 12).raise(cloth[1], 4, shade).stroke(wood.dark, 2);
  brush.box(0, -4, 130, 52, 4).raise(wood.dark, 10, shade).stroke(metal.dark, 2);
  brush
    .box(0, -16, 124, 23, 3)
    .fill(mix(wood.dark, wood.base, 0.6))
    .stroke(fade(wood.light, 0.5), 1.4);
  brush.box(0, 9, 114, 20, 1).fill(linen);
  steps(-57, 57, 7.1)
    .slice(1, -1)
    .forEach((x, i) => {
      brush.box(x, 9, 0.9, 20).fill(metal.base);
      if (i % 7 !== 2 && i % 7 !== 6) brush.box(x, 5, 4.4, 12).fill(metal.dark);
    });
  brush.box(0, -14, 28, 16, 1).raise(linen, 2, shade);
  for (const y of [-18, -14, -10]) brush.box(0, y, 22, 1).fill(metal.base);
  for (const x of [-48, 48]) brush.oval(x, -16, 5.5).fill(brass).oval(x, -16, 2.5).fill(linen);
}

/** @type {PropPainter} */
export function bar(brush, { wood, brass, potions, linen, shadow }, { w, h }, random) {
  const shade = fade(shadow, 0.6);
  brush
    .line(8 - w / 2, h / 2 + 3, w / 2 - 8, h / 2 + 3)
    .stroke(wood.dark, 6)
    .stroke(brass, 3);
  brush.box(0, -2, w, h - 4, 5).raise(wood.dark, 9, shade);
  brush
    .box(0, -2, w - 8, h - 12, 3)
    .fill(mix(wood.base, wood.dark, 0.25))
    .stroke(wood.light, 1.4);
  for (const x of steps(20 - w / 2, w / 2 - 20, 26)) {
    const y = random.within(h / 6) - 2;
    if (random.chance(0.5)) {
      brush.oval(x, y, 7.5).raise(random.pick(potions), 4, shade).oval(x, y, 2.8).fill(linen);
    } else if (random.chance(0.7)) {
      brush.oval(x, y, 5).fill(fade(brass, 0.7)).stroke(linen, 1.6);
    }
  }
}

/** @type {PropPainter} */
export function pew(brush, { wood, shadow }, { w, h }) {
  const shade = fade(shadow, 0.6);
  brush
    .box(0, 0, w - 4, h - 10, 3)
    .raise(wood.light, 7, shade)
    .stroke(wood.dark, 2.5);
  for (const y of [0, h / 5]) brush.box(0, y, w - 8, 1.4).fill(wood.base);
  brush
    .box(0, 9 - h / 2, w - 4, 12, 3)
    .raise(wood.base, 4, shade)
    .stroke(wood.dark, 2);
  for (const x of [5 - w / 2, w / 2 - 5])
    brush.box(x, 0, 10, h, 4).fill(wood.base).stroke(wood.dark, 2);
}
