/** What stands about indoors. */

import { fade, mix, ring, steps } from "../brush.js";

/** @import { PropPainter } from "./props.js" */

/** @type {PropPainter} */
export function table(brush, { wood, linen, shadow, goods }, { w, h }, random) {
  const shade = fade(shadow, 0.6);
  for (const x of [-w / 4, w / 4]) {
    for (const side of [-1, 1]) {
      brush.at(x, side * (h / 2 - 2), random.within(0.25), () => {
        brush.box(0, 0, 30, 26, 5).raise(wood.base, 4, shade).stroke(wood.dark, 1.5);
        brush.box(0, side * 12, 33, 6, 3).fill(wood.dark);
      });
    }
  }
  brush
    .box(0, 0, w, h, 7)
    .raise(mix(wood.base, wood.light, 0.3), 8, shade)
    .stroke(wood.dark, 2.5);
  for (const y of [-h / 4, 0, h / 4]) brush.box(0, y, w - 4, 1.2).fill(fade(wood.dark, 0.45));
  for (const side of [-1, 1]) {
    const [x, y] = [(side * w) / 4, random.within(h / 5)];
    brush.oval(x, y, 11).raise(linen, 2, shade).oval(x, y, 6.5).stroke(fade(shadow, 0.2), 1.2);
  }
  brush
    .oval(0, random.within(h / 4), 5)
    .fill(wood.dark)
    .stroke(random.pick(goods), 3);
}

/** @type {PropPainter} */
export function bed(brush, { wood, linen, cloth, shadow, highlight }, { w, h }, random) {
  const shade = fade(shadow, 0.6);
  brush.box(0, 0, w, h, 4).raise(wood.dark, 8, shade);
  brush.box(2, 0, w - 12, h - 7, 6).fill(mix(linen, shadow, 0.12));
  brush.at(24 - w / 2, 0, random.within(0.12), () => {
    brush.box(0, 0, 24, h * 0.62, 8).raise(linen, 3, shade);
  });
  const blanket = random.pick(cloth);
  brush
    .box(20, 0, w - 46, h - 3, 5)
    .raise(blanket, 2, shade)
    .inside(() => {
      for (const x of steps(-w / 2, w / 2, 18)) brush.box(x, 0, 5, h).fill(fade(highlight, 0.1));
      for (const y of steps(-h / 2, h / 2, 18)) brush.box(0, y, w, 5).fill(fade(highlight, 0.1));
    });
  brush.box(49 - w / 2, 0, 14, h - 3, 3).fill(mix(blanket, linen, 0.6));
}

/** @type {PropPainter} */
export function sofa(brush, { cloth, shadow, highlight, goods }, { w, h }, random) {
  const colour = random.pick(cloth);
  const [seam, shade] = [mix(colour, shadow, 0.55), fade(shadow, 0.6)];
  const seat = (w - 30) / 3;
  brush.box(0, 0, w, h, 10).raise(seam, 8, shade);
  for (const x of [-seat, 0, seat]) {
    brush
      .box(x, 7, seat, h - 16, 6)
      .fill(mix(colour, highlight, 0.14))
      .stroke(seam, 1.6);
  }
  brush
    .box(0, 9 - h / 2, w - 6, 17, 8)
    .raise(colour, 3, shade)
    .stroke(seam, 2);
  for (const x of [8 - w / 2, w / 2 - 8])
    brush
      .box(x, 1, 16, h - 3, 8)
      .fill(colour)
      .stroke(seam, 2);
  brush.at(-seat, 3, 0.5, () => brush.box(0, 0, 21, 21, 5).raise(random.pick(goods), 2, shade));
}

/** @type {PropPainter} */
export function shelf(brush, { wood, goods, shadow, highlight }, { w, h }, random) {
  brush.box(0, 0, w, h, 2).raise(wood.dark, 11, fade(shadow, 0.7));
  for (const y of [-h / 4 + 1, h / 4 - 1]) {
    for (const x of steps(12 - w / 2, w / 2 - 12, 14)) {
      if (random.chance(0.25)) continue; // Someone got here first.
      if (random.chance(0.4)) brush.oval(x, y, 5.5);
      else brush.box(x, y, 11, h * random.between(0.2, 0.32), 1);
      brush
        .fill(random.pick(goods))
        .box(x, y - 1, 6, 2)
        .fill(fade(highlight, 0.4));
    }
  }
  brush.box(0, 0, w, 3.5).fill(wood.light);
  brush
    .box(0, 0, w - 2, h - 2, 2)
    .stroke(wood.dark, 7)
    .stroke(wood.light, 3.5);
}

/** @type {PropPainter} */
export function counter(brush, { wood, linen, metal, shadow, potions, goods }, { w, h }, random) {
  const shade = fade(shadow, 0.6);
  brush.box(0, 0, w, h, 4).raise(wood.base, 9, shade).stroke(wood.dark, 2.5);
  brush.box(0, -2, w - 9, h - 13, 2).fill(mix(linen, wood.light, 0.35));
  brush.at(w / 4, -2, random.within(0.15), () => {
    brush.box(0, 0, 36, 31, 3).raise(metal.dark, 4, shade);
    brush.box(0, -8, 26, 7).fill(potions[0]);
    for (const x of [-9, 0, 9]) for (const y of [2, 9]) brush.box(x, y, 6, 4).fill(metal.light);
  });
  for (const x of [-w / 3, -w / 7]) {
    brush.at(x, random.within(6), random.within(0.6), () => {
      brush.box(0, 0, 17, 22, 1).raise(random.pick(goods), 2, shade);
    });
  }
}

/** @type {PropPainter} */
export function bench(brush, { metal, potions, glass, shadow, linen }, { w, h }, random) {
  const shade = fade(shadow, 0.6);
  brush.box(0, 0, w, h, 4).raise(metal.light, 9, shade).stroke(metal.dark, 2.5);
  brush.box(0, 0, w - 8, h - 8, 2).stroke(fade(glass.glint, 0.6), 1.5);

  const sink = 27 - w / 2;
  brush
    .box(sink, 3, 32, h - 26, 7)
    .fill(metal.base)
    .stroke(metal.dark, 1.5);
  brush
    .oval(sink, 7, 3)
    .fill(metal.dark)
    .line(sink, 9 - h / 2, sink, -4)
    .stroke(glass.glint, 4);

  brush.box(0, -h / 4, 52, 12, 2).fill(metal.dark);
  for (const x of steps(-19, 19, 9.5)) brush.oval(x, -h / 4, 3.4).fill(random.pick(potions));
  brush.at(0, h / 6, random.within(0.4), () => brush.box(0, 0, 27, 19).raise(linen, 1.5, shade));

  ring(3, () => 14).forEach(([dx, y], i) => {
    const x = w / 2 - 31 + dx;
    brush.glow(x, y + 3, 19, potions[i], 0.5);
    brush
      .oval(x, y + 3, 8.5)
      .fill(potions[i])
      .stroke(metal.dark, 1.5);
    brush.oval(x, y + 3, 3).stroke(glass.glint, 1.8);
  });
}

/** @type {PropPainter} */
export function rug(brush, { cloth, linen, shadow }, { w, h }, random) {
  const colour = random.pick(cloth);
  const [thread, deep] = [mix(colour, linen, 0.55), mix(colour, shadow, 0.3)];
  for (const y of steps(4 - h / 2, h / 2 - 4, 6)) brush.box(0, y, w, 2).fill(fade(linen, 0.75));
  brush.box(0, 0, w - 16, h, 2).raise(deep, 1.5, fade(shadow, 0.5));
  brush
    .box(0, 0, w - 52, h - 36)
    .fill(colour)
    .stroke(thread, 2.5, "butt");
  for (const x of steps(18 - w / 2, w / 2 - 18, 14)) {
    for (const y of [9 - h / 2, h / 2 - 9]) brush.oval(x, y, 2.4).fill(thread);
  }
  [0.3, 0.2, 0.08].forEach((share, i) => {
    const [x, y] = [w * share, h * share];
    brush
      .polygon(-x, 0, 0, -y, x, 0, 0, y)
      .fill(i % 2 ? colour : deep)
      .stroke(thread, 2);
  });
}
