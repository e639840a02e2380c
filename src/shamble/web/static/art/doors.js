/** Door leaves. They are pieces on the board, so they keep their colours in every palette. */

import { Brush, DEGREE } from "./brush.js";
import { paintGlyph } from "./glyphs/paint.js";

/** @import { Context, DoorState, Wall } from "./types.js" */

const INK = "#14151e";
const SHADOW = "#070a1659";
const LEAF = "#e8873a";
const GRAIN = "#ffc47d";
const BRASS = "#ffd75e";
const STEEL = "#cfd8e3";

const JAMB = 9;
const WIDE_OPEN = 82 * DEGREE;

/**
 * Cheap enough for every frame.
 * @param {Context} ctx Transformed to map units.
 * @param {Wall} wall The doorway. The hinge is at `a`.
 * @param {DoorState} state
 * @param {number} swing From 0, shut, to 1, open. A broken door has nothing left to swing.
 * @param {number} scale The scenery's.
 */
export function paintDoor(ctx, wall, state, swing, scale) {
  const brush = new Brush(ctx);
  brush.along(wall, (width) => {
    const length = width / scale;
    ctx.scale(scale, scale);
    if (state === "broken") return paintSplinters(brush, length);
    const span = length - JAMB * 2;
    if (swing > 0) paintSweep(brush, span, swing * WIDE_OPEN);
    brush.at(JAMB, 0, swing * WIDE_OPEN, () => paintLeaf(brush, span));
    if (state === "barred") paintBars(brush, length);
    if (state === "locked") paintPadlock(brush, length);
  });
}

/** @type {(brush: Brush, span: number) => void} */
function paintLeaf(brush, span) {
  brush.box(span / 2, 0, span + 4, 25, 6).fill(SHADOW);
  brush
    .box(span - 13, 0, 8, 29, 4)
    .fill(BRASS)
    .stroke(INK, 2);
  brush
    .box(span / 2, 0, span, 16, 2)
    .fill(LEAF)
    .stroke(INK, 3);
  brush.box(span / 2, -2, span - 14, 3).fill(GRAIN);
  brush.oval(0, 0, 5.5).fill(STEEL).stroke(INK, 2);
}

/**
 * The arc that a floor plan gives a door.
 * @type {(brush: Brush, span: number, angle: number) => void}
 */
function paintSweep(brush, span, angle) {
  const ctx = brush.begin();
  ctx.arc(JAMB, 0, span - 2, 0, angle);
  ctx.setLineDash([6, 7]);
  brush.stroke(`${GRAIN}b0`, 2.5, "butt");
  ctx.setLineDash([]);
}

/** @type {(brush: Brush, length: number) => void} */
function paintBars(brush, length) {
  for (const lean of [-0.3, 0.3]) {
    brush.at(length / 2, 0, lean, () => {
      brush
        .box(0, 0, length + 8, 12, 2)
        .fill(STEEL)
        .stroke(INK, 3);
      for (const end of [-1, 1]) brush.oval(end * (length / 2 - 5), 0, 2.4).fill(INK);
    });
  }
}

/** @type {(brush: Brush, length: number) => void} */
function paintPadlock(brush, length) {
  brush.at(length / 2, 0, 0, () => {
    const { a, b } = brush.ctx.getTransform();
    brush.ctx.rotate(-Math.atan2(b, a)); // Upright, whichever way the wall runs.
    brush.oval(0, 0, 21).fill(INK).stroke(BRASS, 2.5);
    paintGlyph(brush.ctx, "lock", { size: 29, colour: BRASS });
  });
}

/** @type {(brush: Brush, length: number) => void} */
function paintSplinters(brush, length) {
  /** @type {(x: number, y: number, angle: number, size: number) => void} */
  const shard = (x, y, angle, size) =>
    brush.at(x, y, angle, () => {
      const half = size / 4;
      brush.polygon(
        0,
        -half,
        size,
        -half,
        size * 0.6,
        -1,
        size * 0.9,
        1,
        size * 0.5,
        half,
        0,
        half,
      );
      brush.stroke(INK, 4).fill(LEAF);
    });
  shard(JAMB, 0, 0.55, 30);
  shard(length - JAMB, 0, Math.PI + 0.35, 24);
  shard(length * 0.45, 22, 0.5, 17);
  shard(length * 0.5, -15, -2.4, 14);
  shard(length * 0.75, 19, 1.9, 11);
}
