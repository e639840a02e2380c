/** Things that fly, whole or in pieces, nose to the right. Each is stretched from its usual size. */

import { fade, mix, ring, steps } from "../brush.js";

/** @import { Brush } from "../brush.js" */
/** @import { Palette } from "../palettes.js" */
/** @import { PropPainter } from "./props.js" */

/** @type {PropPainter} */
export function aircraft(brush, palette, prop, random) {
  const { hull, glass } = palette;
  brush.ctx.scale(prop.w / 800, prop.h / 760);
  onBothSides(brush, () => {
    for (const y of [125, 225]) {
      brush.at(128, y, 0, () => engine(brush, palette, { ...prop, w: 120, h: 74 }, random));
    }
    paintAerofoil(brush, palette, "M135 30L105 362Q80 388 45 370L-15 30z", "M18 60L62 350");
    paintRoundel(brush, palette, 74, 300, 22);
    paintAerofoil(
      brush,
      palette,
      "M-285 10L-340 150Q-365 162-385 148L-378 10z",
      "M-358 30l-10 115",
    );
  });
  const body = "M400 0Q395 52 290 60H-150Q-300 45-398 10V-10Q-300-45-150-60H290Q395-52 400 0z";
  paintFuselage(brush, palette, body, 60, steps(-240, 270, 64));
  brush.path("M322-38Q372-28 374 0Q372 28 322 38L316 24Q344 16 345 0Q344-16 316-24z");
  brush.fill(glass.dark).stroke(hull.dark, 2);
  brush.box(60, 0, 130, 70, 20).stroke(fade(hull.dark, 0.6), 2);
  paintFin(brush, palette, -395, -235, 8);
}

/** @type {PropPainter} */
export function cockpit(brush, palette, { w, h }) {
  const { hull, glass, metal, shadow } = palette;
  brush.ctx.scale(w / 300, h / 370);
  const nose = "M-150-185H-110Q40-180 115-80Q150-35 150 0T115 80Q40 180-110 185H-150z";
  paintFuselage(brush, palette, nose, 185, [-135, -85]);
  brush.path(nose).inside(() => brush.oval(178, 0, 85, 110).fill(metal.dark).stroke(shadow, 3));
  onBothSides(brush, (side) => {
    for (const pane of [
      "M22 4H68L58 56L14 42z",
      "M10 51L54 66L22 112L-12 84z",
      "M-20 91L13 119L-38 142L-54 108z",
    ]) {
      brush.path(pane).fill(mix(glass.dark, glass.pane, side < 0 ? 0.4 : 0.15));
      brush.stroke(metal.dark, 4);
    }
  });
  for (const [x, y] of ring(7, (i) => 12 + (i % 3) * 6)) {
    brush.line(42, 28, 42 + x, 28 + y).stroke(fade(glass.glint, 0.8), 1.4);
  }
  brush.box(-62, 0, 44, 56, 8).stroke(hull.dark, 2.5);
}

/** @type {PropPainter} */
export function tail(brush, palette, { w, h }) {
  brush.ctx.scale(w / 460, h / 370);
  onBothSides(brush, () => {
    paintAerofoil(brush, palette, "M-40 30L-135 205Q-175 225-212 202L-200 20z", "M-168 50l-18 150");
  });
  const cone = "M230-185V185H190Q20 160-222 26Q-238 0-222-26Q20-160 190-185z";
  paintFuselage(brush, palette, cone, 185, steps(-60, 215, 68));
  paintRoundel(brush, palette, 120, 0, 42);
  paintFin(brush, palette, -228, 40, 13);
}

/** @type {PropPainter} */
export function wing(brush, palette, { w, h }) {
  const { hull, warningPaint } = palette;
  brush.ctx.scale(w / 600, h / 240);
  const shape = "M-300-120L250-58Q300-50 300 0T250 58L-300 120z";
  paintAerofoil(brush, palette, shape, "M-300-72L250-34M-300 72L250 34");
  brush.path(shape).inside(() => {
    for (const x of steps(-240, 200, 74)) brush.box(x, 0, 2, 240).fill(fade(hull.dark, 0.55));
    brush.box(275, 0, 50, 130).fill(warningPaint);
  });
  brush.path(shape).stroke(palette.metal.dark, 3.5);
  paintRoundel(brush, palette, 150, 0, 34);
}

/** @type {PropPainter} */
export function engine(brush, palette, { w, h }) {
  const { metal, warningPaint, shadow } = palette;
  brush.ctx.scale(w / 170, h / 80);
  paintFuselage(
    brush,
    palette,
    "M-85 0Q-60-28 10-30H52Q62-28 62-18V18Q62 28 52 30H10Q-60 28-85 0z",
    30,
    [-25, 34],
  );
  brush.box(2, 0, 30, 14, 5).fill(metal.dark);
  for (const side of [-1, 1]) {
    brush.oval(69, side * 27, 5.5, 26, side * 0.1).raise(metal.dark, 4, fade(shadow, 0.5));
    brush.oval(67, side * 47, 3.5, 6).fill(warningPaint);
  }
  brush.path("M62-12Q82-9 86 0Q82 9 62 12z").fill(metal.light).stroke(metal.dark, 2.5);
}

/** @type {PropPainter} */
export function shuttle(brush, palette, { w, h }) {
  const { metal, energy, glass, tailLight } = palette;
  brush.ctx.scale(w / 500, h / 300);
  onBothSides(brush, () => {
    paintAerofoil(brush, palette, "M110 50L-110 148H-200L-170 50z", "M-140 70l-22 70");
    brush.path("M-72 128L-112 146H-196L-191 128z").fill(tailLight);
    brush.glow(-238, 44, 46, energy, 0.7);
    brush.box(-190, 44, 96, 48, 12).fill(metal.base).stroke(metal.dark, 4);
    brush.box(-236, 44, 10, 34, 4).fill(energy);
  });
  const body = "M250 0Q235 40 110 72H-170L-205 40V-40L-170-72H110Q235-40 250 0z";
  paintFuselage(brush, palette, body, 72, [-130, -40, 60]);
  brush.path("M205 0Q190 28 105 40Q92 0 105-40Q190-28 205 0z");
  brush.fill(brush.blend([0, -40], [0, 40], mix(energy, glass.dark, 0.35), glass.dark));
  brush.stroke(metal.dark, 4);
  paintFin(brush, palette, -215, -40, 9);
}

/** @type {(brush: Brush, palette: Palette, shape: string, radius: number, ribs: number[]) => void} */
function paintFuselage(brush, { hull, metal, shadow }, shape, radius, ribs) {
  const { dark, base, light } = hull;
  const skin = brush.blend([0, -radius], [0, radius], base, light, light, base, base, dark);
  brush.path(shape).raise(skin, Math.min(16, radius / 4), fade(shadow, 0.6));
  brush.inside(() => {
    for (const x of ribs) {
      brush.box(x, 0, 2, radius * 2).fill(fade(dark, 0.6));
      for (const y of steps(-radius, radius, 18)) brush.box(x + 6, y, 2.5, 2.5).fill(dark);
    }
  });
  brush.path(shape).stroke(metal.dark, 3.5);
}

/** @type {(brush: Brush, palette: Palette, shape: string, hinges: string) => void} */
function paintAerofoil(brush, { hull, metal, shadow }, shape, hinges) {
  brush.path(shape).raise(mix(hull.base, hull.light, 0.35), 14, fade(shadow, 0.55));
  brush.stroke(metal.dark, 3.5).path(hinges).stroke(hull.dark, 2.5);
}

/** @type {(brush: Brush, palette: Palette, from: number, to: number, half: number) => void} */
function paintFin(brush, { tailLight, metal, shadow }, from, to, half) {
  brush.oval((from + to) / 2, 0, (to - from) / 2, half).raise(tailLight, 14, fade(shadow, 0.7));
  brush.stroke(metal.dark, 3);
}

/** @type {(brush: Brush, palette: Palette, x: number, y: number, radius: number) => void} */
function paintRoundel(brush, { drumPaint, linen }, x, y, radius) {
  brush.at(x, y, Math.PI / 2, () => {
    brush
      .oval(0, 0, radius)
      .fill(drumPaint[0])
      .stroke(linen, radius / 7);
    brush.polygon(...ring(8, (i) => radius * (i % 2 ? 0.28 : 0.8)).flat()).fill(linen);
  });
}

/** @type {(brush: Brush, draw: (side: number) => void) => void} Mirrored about the long axis. */
function onBothSides(brush, draw) {
  for (const side of [-1, 1]) {
    brush.isolated(() => {
      brush.ctx.scale(1, side);
      draw(side);
    });
  }
}
