/**
 * What is printed on a counter, drawn about its centre. The living are portraits and the dead are
 * whole bodies, so that the two can't be confused at any size.
 */

import { paintStrokes } from "../glyphs/paint.js";
import { disc, line, slab } from "../glyphs/shapes.js";
import { CREAM, INK } from "./colours.js";

/** @import { Stroke } from "../glyphs/shapes.js" */
/** @import { Context } from "../types.js" */
/** @typedef {{behind?: Stroke[], over: Stroke[], trim?: Stroke[]}} Headgear */

export const SHOULDERS = "M-27 34Q-28 8-9 4l3-5H6l3 5q19 4 18 30z";
export const HEAD = "M-10-15a10 10 0 0 1 20 0v4Q9 1 0 1t-10-12z";
export const EYES = [disc(-4.2, -10.5, 1.5), disc(4.2, -10.5, 1.5)];
const CROP = "M-12-12q-2-15 12-15t12 15l-3-6q-8 2-15-2z";

/** @satisfies {Record<string, Headgear>} */
const HEADGEAR = {
  cap: { over: ["M-12-15q0-13 12-13 10 0 11.5 9l10 1.5q1.5 3-2 3z"], trim: [disc(1, -21.5, 2.2)] },
  ponytail: {
    behind: ["M7-24q9-8 14 1 2 5 1 11 0 5 3 8-10 0-10-10 0-5-4-5z"],
    over: ["M-12-8q-4-19 12-19 14 0 12 17Q6-13 3-20-2-14-10-14z"],
    trim: [line("M10-25l3 4", 2.2)],
  },
  topknot: { behind: [disc(0, -27, 6)], over: [CROP] },
  hood: {
    behind: ["M0-31q17 8 17 24 0 8-6 12h-22q-6-4-6-12 0-16 17-24z"],
    over: ["M-12-10q1-17 12-17t12 17Q7-18 0-19q-7 1-12 9z"],
  },
  curls: {
    behind: [
      disc(-12, -11, 6),
      disc(-12, -19, 6.5),
      disc(-5, -24, 6.5),
      disc(5, -24, 6.5),
      disc(12, -19, 6.5),
      disc(12, -11, 6),
    ],
    over: [
      disc(-7, -21, 5),
      disc(0, -22, 5),
      disc(7, -21, 5),
      line(disc(-4.5, -10.5, 3.7) + disc(4.5, -10.5, 3.7), 1.2),
    ],
  },
  brim: {
    over: [
      "M-10-18l2-10q4-2 8 0 4-2 8 0l2 10z",
      "M-22-21q8 4 22 2 14 2 22-2-2 7-22 6.5Q-20-14-22-21z",
    ],
    trim: [line("M-8-20.5H8", 1.6)],
  },
  bare: { over: [CROP] },
  parting: { over: ["M-13-3q-4-24 13-24t13 24l-4 1q2-11-4-17-5 5-14 5-1 6 0 12z"] },
  mask: {
    over: [
      "M-12-14l-4-11 7 2 1-8 6 5 3-6 3 7 7-4-1 7 6-1-4 9Q0-20-12-14z",
      "M-12-8Q0-5 12-8 10 3 0 7q-10-4-12-15z",
      line("M-8-14.5l6 2.5M8-14.5l-6 2.5", 1.8),
    ],
    trim: [line("M-5-3v3M0-2.5v4M5-3v3", 1.5)],
  },
};

/** @typedef {keyof typeof HEADGEAR} Style */

/** @type {Style[]} */
export const SEAT_STYLES = ["cap", "ponytail", "topknot", "hood", "curls", "brim"];

/** @type {(ctx: Context, style: Style, colour: string) => void} */
export function paintLiving(ctx, style, colour) {
  /** @type {Headgear} */
  const { behind = [], over, trim = [] } = HEADGEAR[style];
  paintStrokes(ctx, [SHOULDERS, ...behind], INK);
  paintStrokes(ctx, [HEAD], INK, 3.5);
  paintStrokes(ctx, [HEAD], CREAM);
  paintStrokes(ctx, [...EYES, ...over], INK);
  paintStrokes(ctx, trim, colour);
}

/** Upright with its arms out, flat out at a sprint, and as broad as the chip. */
const DEAD = {
  zombie: {
    body: [
      disc(1, -19, 8.5),
      "M-11-9q4-4 12-1l2 8-2 13-3-3-3 4-3-3-5 2q-2-12 2-20z",
      line("M-3-6l15-2 10 1 2 4M-3-1l13 3 9-1 2 4", 5),
      line("M-4 8l7 8v10h5M-9 8l-2 10-7 6", 6.2),
    ],
    features: [disc(0.5, -20, 2.3), disc(6, -19, 1.5), line("M1-14.5l4.5.5", 1.4)],
  },
  fast: {
    body: [
      disc(16, -14, 7.5),
      line("M6-7L-4 4", 11),
      line("M6-6l9 7 10-2M4-10l-8-5-8 4", 4.8),
      line("M-3 5l11 6-4 12h4M-5 5l-7 9-11 1", 6),
      line("M-28-4h13M-27 4h9M-17-20h10", 2.2),
    ],
    features: ["M15-17.5l7 2.5-5.5 2z"],
  },
  tank: {
    body: [
      "M-20-14q4-7 13-7H7q9 0 13 7L12 12h-24z",
      line("M-17-11l-6 11M17-11l6 11", 11.5),
      disc(-22, 9, 7.5),
      disc(22, 9, 7.5),
      line("M-6 11l-2 13M6 11l2 13", 10),
      disc(0, -19, 8),
    ],
    features: [
      line("M-8.5-19q0 11 8.5 11t8.5-11M-14.5-3l-1 8M14.5-3l1 8", 1.8),
      "M-6-21l5 2-4 2zM6-21l-5 2 4 2z",
      slab(-3.5, -14.5, 7, 2.4),
    ],
  },
};

/** @type {(ctx: Context, look: keyof typeof DEAD, colour: string, ground: string) => void} */
export function paintDead(ctx, look, colour, ground) {
  paintStrokes(ctx, DEAD[look].body, colour);
  paintStrokes(ctx, DEAD[look].features, ground);
}
