/** Things on the map that a figure can go to. None is a plain disc, to pass for a counter. */

import { fade, ring } from "../brush.js";
import { glyph } from "../glyphs/catalogue.js";
import { paintGlyph, paintStrokes } from "../glyphs/paint.js";
import { disc, line } from "../glyphs/shapes.js";
import { CREAM, INK, SHADOW } from "./colours.js";

/** @import { Brush } from "../brush.js" */
/** @import { MarkerKind } from "../types.js" */

const QUERY = [line("M-9-8q0-9 9-9t9 8q0 4-4.5 6.5T0 5", 7), disc(0, 16, 4.3)];

/**
 * Finishes a shape like a punched token: a cream margin, a dark edge and a shadow.
 * @type {(shape: Brush, colour: string) => void}
 */
function punch(shape, colour) {
  shape.raise(INK, 8, SHADOW).stroke(CREAM, 8).stroke(INK, 4).fill(colour);
}

/** @type {(brush: Brush, y: number) => void} */
function handle(brush, y) {
  brush.box(0, y, 22, 14, 5).stroke(CREAM, 8).stroke(INK, 4);
}

/** @type {(brush: Brush, icon: string, colour: string) => void} */
function plaque(brush, icon, colour) {
  punch(brush.box(0, 0, 50, 50, 10), colour);
  paintGlyph(brush.ctx, icon, { size: 35, colour: CREAM });
}

/** @type {Record<MarkerKind, (brush: Brush) => void>} */
export const MARKERS = {
  cache(brush) {
    handle(brush, -17);
    punch(brush.box(0, 3, 52, 38, 6), "#c99448");
    brush.box(0, -8, 52, 16, [6, 6, 2, 2]).fill("#e9bd6c").stroke(INK, 2);
    for (const x of [-17, 17]) {
      brush.box(x, 3, 6, 38).fill("#6d4524");
      brush.box(x, 1, 8, 7, 1).fill(CREAM).stroke(INK, 1.5);
    }
    brush.at(0, 11, 0, () => paintGlyph(brush.ctx, "search", { size: 18, colour: INK }));
  },
  goal(brush) {
    brush.glow(0, 0, 55, "#7df5ff", 0.85);
    brush.polygon(...ring(24, (i) => (i % 2 ? 26 : 48)).flat()).fill("#d8fdff80");
    handle(brush, -17);
    punch(brush.box(0, 3, 54, 38, 6), "#d7e3ee");
    brush.box(0, 3, 42, 28, 4).fill("#14566b").stroke(INK, 2);
    brush.at(0, 2.5, 0, () => paintGlyph(brush.ctx, "point", { size: 24, colour: "#b8fcff" }));
  },
  gear(brush) {
    brush.ctx.rotate(-0.25);
    handle(brush, -19);
    punch(brush.box(0, 2, 38, 44, [16, 16, 7, 7]), "#7f9468");
    brush.box(0, 14, 24, 14, 3).fill("#5d7050").stroke(INK, 2);
    brush.box(0, -10, 38, 20, [16, 16, 8, 8]).fill("#a3b585").stroke(INK, 2);
    for (const x of [-8, 8]) brush.box(x, -1, 5, 11, 1).fill(CREAM).stroke(INK, 1.5);
  },
  task(brush) {
    punch(brush.polygon(...ring(4, () => 32).flat()), "#ffcf3f");
    paintGlyph(brush.ctx, "wrench", { size: 30, colour: INK });
  },
  search(brush) {
    const { ctx } = brush;
    brush.line(14, 14, 36, 36).stroke(CREAM, 23).stroke(INK, 18).stroke("#f0583e", 11);
    ctx.translate(-9, -9);
    punch(brush.oval(0, 0, 35), "#ffcf3f");
    brush.oval(0, 0, 26.5).fill("#e4f7ff").stroke(INK, 2.5);
    paintStrokes(ctx, QUERY, "#1f5fc4");
  },
  searched(brush) {
    brush.box(0, 0, 42, 42, 11).fill(fade(CREAM, 0.8)).stroke(fade(INK, 0.45), 2);
    paintGlyph(brush.ctx, "check", { size: 28, colour: "#27804a" });
  },
  contact(brush) {
    const { ctx } = brush;
    ctx.scale(1.25, 1.25);
    brush.glow(0, 0, 46, "#ff5a3c", 0.55);
    brush.at(-5, 1, -0.26, () => punch(brush.box(0, 0, 42, 58, 6), "#5a1c22"));
    ctx.rotate(0.14);
    punch(brush.box(3, 0, 42, 58, 6), "#a82a2a");
    brush.box(3, 0, 33, 49, 3).stroke(fade(CREAM, 0.55), 1.5);
    ctx.translate(3, -1);
    paintStrokes(ctx, QUERY, CREAM);
  },
  thing(brush) {
    brush.glow(0, 0, 52, "#7df5ff", 0.55);
    plaque(brush, "thing", "#1d6f86");
  },
  used(brush) {
    brush.box(0, 0, 42, 42, 11).fill(fade(CREAM, 0.8)).stroke(fade(INK, 0.45), 2);
    paintGlyph(brush.ctx, "thing", { size: 28, colour: "#6b7080" });
    brush.at(14, 13, 0, () =>
      paintGlyph(brush.ctx, "check", { size: 22, colour: "#3ed184", outline: INK }),
    );
  },
  calling(brush) {
    brush.glow(0, 0, 55, "#7df5ff", 0.85);
    plaque(brush, "rescue", "#27804a");
  },
  lock: (brush) => plaque(brush, "lock", "#8a3a2c"),
  key(brush) {
    brush.glow(0, 0, 52, "#ffe9a0", 0.7);
    plaque(brush, "key", "#7a5a14");
  },
  event(brush) {
    punch(brush.polygon(...ring(16, (i) => (i % 2 ? 25 : 35)).flat()), "#6d45c0");
    paintGlyph(brush.ctx, "event", { size: 36, colour: "#ffe98a", outline: INK });
  },
  exit(brush) {
    brush.oval(-14, 26, 15, 6).raise(INK, 4, SHADOW).stroke(CREAM, 2);
    punch(brush.polygon(-13, -29, 30, -25, 22, -12, 30, 2, -13, 5), "#3ed184");
    brush.line(-15, -31, -15, 25).stroke(INK, 8).stroke(CREAM, 4);
    paintStrokes(brush.ctx, ["M-7-15H5v-6l11 9-11 9v-6H-7z"], INK);
  },
};

/**
 * A weapon lying on the ground.
 * @type {(brush: Brush, weapon: string) => void}
 */
export function paintFind(brush, weapon) {
  brush.glow(0, 0, 54, "#ffe9a0", 0.8);
  punch(brush.polygon(...ring(6, () => 33).flatMap(([x, y]) => [y, x])), "#27505c");
  const size = glyph(weapon).tilt ? 47 : 39;
  paintGlyph(brush.ctx, weapon, { size, colour: "#ffe08a", outline: INK });
}
