/** The western's ghoul, whose shape shows where it has been hit, and the skirmish's goon. */

import { paintStrokes } from "../glyphs/paint.js";
import { disc, line, slab } from "../glyphs/shapes.js";
import { CREAM, INK } from "./colours.js";
import { paintPieces } from "./outfits.js";

/** @import { Brush } from "../brush.js" */
/** @import { Stroke } from "../glyphs/shapes.js" */
/**
 * @typedef {object} Pose
 * @property {[x: number, y: number, angle: number]} head
 * @property {Stroke[]} body With the limbs that always work.
 * @property {Stroke[]} lame The legs that don't.
 * @property {Stroke} arm The nearer arm, when it is sound.
 * @property {Stroke[]} limpArm
 */

const HAT = "#d9a05b";
const DIRT = "#4a4530";
const USELESS = "#fff1cf";

/** @type {Record<"walking" | "limping" | "crawling", Pose>} */
const POSES = {
  walking: {
    head: [0, -14, -0.15],
    body: [
      "M-11-5q4-4 12-1l1 7-2 11-3-3-3 4-3-3-4 2q-2-10 2-17z",
      line("M-3-3l14-2h11l2 4", 4.6),
      line("M-4 10l4 7v9h5M-9 10l-2 9-5 5", 5.8),
    ],
    lame: [],
    arm: line("M-4 2l13 4 9-1 2 4", 4.6),
    limpArm: [line("M-3-1Q8 0 9.5 6v9", 4.2), disc(9.5, 17, 3.2)],
  },
  limping: {
    head: [5, -11, 0.4],
    body: [
      line("M1-2Q-5-1-4 8", 10.5),
      line("M2-1l11 2 10-1 2 4", 4.6),
      line("M-2 9l4 7v9h5", 5.8),
    ],
    lame: [line("M-6 11l-1.5 12.5H-17l-3-5", 5.2)],
    arm: line("M0 3l10 6h9l2 4", 4.6),
    limpArm: [line("M1 0q10 1 11 7v9", 4.2), disc(12, 18, 3.2)],
  },
  crawling: {
    head: [10, -3, 0.05],
    body: [line("M3 8L-7 13", 10.5), line("M5 8l11 3 9-2 2 4", 4.6)],
    lame: [line("M-11 15l-6 2-8-2M-11 11l-6-1-9-4", 4.8)],
    arm: line("M3 10l6 8h10", 4.6),
    limpArm: [line("M2 11l-1 9-6 3", 4.2), disc(-7, 23.5, 3.2)],
  },
};

/** @type {(brush: Brush, marks: string[], colour: string, ground: string) => void} */
export function paintGhoul(brush, marks, colour, ground) {
  const { ctx } = brush;
  const gait = /** @type {const} */ (["crawling", "limping"]).find((mark) => marks.includes(mark));
  const { head, body, lame, arm, limpArm } = POSES[gait ?? "walking"];
  const maimed = marks.includes("maimed");
  if (gait) brush.box(0, gait === "crawling" ? 27 : 33, 64, 14).fill(DIRT);
  paintStrokes(ctx, lame, USELESS);
  paintStrokes(ctx, maimed ? body : [...body, arm], colour);
  if (maimed) {
    paintStrokes(ctx, limpArm, ground, 2.4);
    paintStrokes(ctx, limpArm, USELESS);
  }
  brush.at(...head, () => {
    brush.oval(0, 0, 7.8).stroke(ground, 2).fill(colour);
    paintStrokes(ctx, [disc(-0.5, 0, 2.2), disc(4.8, 0.5, 1.4), line("M0 4.5l4 .3", 1.3)], ground);
    paintPieces(ctx, [
      [HAT, "M-7-5l.5-8 4 1 2 2.5 2-3.5 4 1 1 7z", "M-14-7q5 2 14 1.5t11 0l3 3.5-4-1Q-8-1-14-7z"],
    ]);
  });
}

/** @type {(brush: Brush, colour: string) => void} */
export function paintGoon({ ctx }, colour) {
  paintPieces(ctx, [
    [colour, line("M-4 18l-2 9h-4M5 18l4 6 4-2", 5), line("M-8 10l-10-1-5-6M8 10l10 1 6-5", 4.8)],
    ["#ff9a3d", "M-9 5H9l1 15-4-2-3 3-3-3-4 3-2-3-4 2z"],
    [
      colour,
      line("M-2-23l-3-5M2-23l2-6", 1.8),
      disc(-15, -8, 3.2),
      disc(15, -9, 3.2),
      slab(-15, -24, 30, 30, 13),
    ],
    [CREAM, disc(-6, -13, 5.8)],
    [CREAM, disc(7, -12, 4)],
    [INK, disc(-4.3, -12.5, 2.4), disc(6.5, -13.3, 1.8), "M-9-4Q0-2 9-4.5 7 3.5 0 3.5T-9-4z"],
  ]);
  paintStrokes(ctx, [slab(-4.5, -3.3, 3.8, 3.6, 0.8)], CREAM);
  paintStrokes(ctx, [slab(0.5, 0, 5.5, 7, 2.7)], "#ff8fb3");
}
