/** Cowboys and soldiers: the same portrait as a survivor's, dressed in colour. */

import { paintStrokes } from "../glyphs/paint.js";
import { disc, line, slab, star } from "../glyphs/shapes.js";
import { CREAM, INK } from "./colours.js";
import { EYES, HEAD, SHOULDERS } from "./figures.js";

/** @import { Stroke } from "../glyphs/shapes.js" */
/** @import { Context } from "../types.js" */
/** @typedef {[colour: string, ...strokes: Stroke[]]} Piece Outlined in ink, unless it is ink. */
/** @typedef {{behind?: Piece[], over: Piece[]}} Outfit */

const LEATHER = "#8a5630";
const STRAW = "#e8c377";
const RED = "#d5413a";
const GOLD = "#ffd75e";
const OLIVE = "#6f9440";
const KHAKI = "#d9c084";
const SLATE = "#474c5e";

const SMILE = line("M-4-5q4 4 8 0", 1.5);
const KERCHIEF = "M-10 1Q0 5 10 1 7 9 0 12-7 9-10 1z";
const CROWN = "M-9-19l2-10q3.5-2 7 .5 3.5-2.5 7-.5l2 10z";
const BRIM = "M-23-23q6 5 23 3.5Q17-18 23-23 22-14 0-15-22-14-23-23z";
const HELMET = "M-15-14q1-2 1.5-5Q-11-29 0-29t13.5 10q.5 3 1.5 5Q0-18-15-14z";
/** @type {(side: number) => Stroke} */
const plait = (side) => line(`M${side * 11.5}-13q${side * 4} 8 ${side * 3} 17`, 4.5);

/** @type {Record<"cowboy" | "soldier", {coat: string, seats: Outfit[]}>} */
const OUTFITS = {
  cowboy: {
    coat: "#3a2820",
    seats: [
      // The sheriff.
      {
        over: [
          [CREAM, CROWN, BRIM],
          [GOLD, star(0, -23, 3.6)],
        ],
      },
      // The cowgirl.
      {
        behind: [[GOLD, plait(-1), plait(1)]],
        over: [
          [RED, KERCHIEF],
          [INK, SMILE],
          [LEATHER, CROWN],
          [LEATHER, BRIM],
        ],
      },
      // The outlaw.
      {
        over: [
          [RED, "M-10.5-7Q0-8.5 10.5-7 9 3 0 9-9 3-10.5-7z"],
          [SLATE, "M-9-19l1-9H8l1 9z"],
          [SLATE, slab(-20, -19.5, 40, 4, 2)],
        ],
      },
      // The homesteader.
      {
        behind: [
          ["#5f93d6", "M0-30q18 1 18 19Q17-1 7 2H-7Q-17-1-18-11-18-29 0-30z"],
          [CREAM, disc(0, -12.5, 13)],
        ],
        over: [
          [LEATHER, "M-10-12q-1-12 10-12t10 12Q3-14 0-19q-3 5-10 7z"],
          [INK, SMILE],
          ["#5f93d6", "M0 4l-8-3v7zM0 4l8-3v7z"],
        ],
      },
      // The vaquero.
      {
        over: [
          [STRAW, "M-8-20q2-11 8-11t8 11z"],
          [RED, "M-8-20l.7-3H7.3l.7 3z"],
          [STRAW, "M-26-21Q0-18 26-21 22-14 0-15-22-14-26-21z"],
        ],
      },
      // The doctor.
      {
        over: [
          [INK, line("M-2.5-2.5h5", 1.4), line(disc(-4.2, -10.5, 3.4) + disc(4.2, -10.5, 3.4), 1)],
          [LEATHER, "M-10-18q-1-12 10-12t10 12z"],
          [LEATHER, line("M-14-19q1 2.5 14 2t14-2", 2.6)],
        ],
      },
    ],
  },
  soldier: {
    coat: "#4c6b2e",
    seats: [
      {
        over: [
          [INK, SMILE],
          [OLIVE, HELMET],
          [CREAM, star(0, -22.5, 3.8)],
        ],
      },
      {
        behind: [[LEATHER, plait(-1), plait(1)]],
        over: [
          [INK, SMILE],
          [RED, "M-11-16q-4-11 8-12 16-1 21 11-2 4-8 0Q0-20-11-16z"],
          [GOLD, disc(-5, -22.5, 2)],
        ],
      },
      {
        over: [
          [INK, SMILE],
          [KHAKI, HELMET],
          ["#9fe0fa", slab(-9.5, -25, 8, 5.5, 2.5), slab(1.5, -25, 8, 5.5, 2.5)],
        ],
      },
      {
        over: [
          [INK, SMILE],
          [OLIVE, "M-10-19l2-9H8l2 9z"],
          [OLIVE, "M-11-20h22l8 6Q0-18-19-14z"],
          [KHAKI, line("M-8-21.5H8", 1.6)],
        ],
      },
      {
        over: [
          [INK, SMILE, line("M14-14l4-14M-12-8q0 7 6 7", 1.6), disc(-5, -1, 2)],
          ["#6fb2ee", HELMET],
          [SLATE, slab(-15, -15, 5, 9, 2.4), slab(10, -15, 5, 9, 2.4)],
        ],
      },
      {
        over: [
          [LEATHER, "M-10-18q-2-10 5-9l3-3 2 2 4-2 1 3q7 0 5 9z"],
          [INK, SMILE],
          [RED, "M10-18l10-5-1 5zM10-18l9 4-4 3z", "M-11-20Q0-23 11-20v4Q0-19-11-16z"],
        ],
      },
    ],
  },
};

/** @type {(ctx: Context, look: keyof typeof OUTFITS, seat: number) => void} */
export function paintOutfit(ctx, look, seat) {
  const { coat, seats } = OUTFITS[look];
  const { behind = [], over } = seats[seat % seats.length];
  paintPieces(ctx, [[coat, SHOULDERS], ...behind, [CREAM, HEAD], [INK, ...EYES]]);
  if (look === "soldier") paintStrokes(ctx, [disc(-6.8, -6.5, 2), disc(6.8, -6.5, 2)], "#f7a99a");
  paintPieces(ctx, over);
}

/** @type {(ctx: Context, pieces: Piece[]) => void} */
export function paintPieces(ctx, pieces) {
  for (const [colour, ...strokes] of pieces) {
    if (colour !== INK) paintStrokes(ctx, strokes, INK, 2.8);
    paintStrokes(ctx, strokes, colour);
  }
}
