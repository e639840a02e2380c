/**
 * The peoples of other ages and worlds. Each has its own outline and skin, so that it can be told
 * when its counter is too small for a face.
 */

import { disc, line, slab, star } from "../glyphs/shapes.js";
import { CREAM, INK } from "./colours.js";
import { EYES, HEAD, SHOULDERS } from "./figures.js";
import { paintPieces } from "./outfits.js";

/** @import { Brush } from "../brush.js" */
/** @import { Look } from "../types.js" */
/** @import { Piece } from "./outfits.js" */

const STEEL = "#c3ccd6";
const SLATE = "#474c5e";
const OLIVE = "#5f7d3a";
const LEATHER = "#8a5630";
const GOLD = "#ffd75e";
const RED = "#d5413a";
const GLOW = "#6ff3ff";
const GINGER = "#d9702a";
const ORC = "#7cb342";
const SCALES = "#3fc7a0";
const FUR = "#4a342c";
const HIDE = "#7b4fc0";

/** @type {Piece[]} */
const FACE = [
  [CREAM, HEAD],
  [INK, ...EYES],
];
const FROWN = line("M-7.5-15l5 2M7.5-15l-5 2", 1.7);
const MOUTH = line("M-3-3.5h6", 1.4);
const KERCHIEF = "M-10.5-7Q0-8.5 10.5-7 9 3 0 9-9 3-10.5-7z";
const GOGGLES = [disc(-4.8, -11, 3.8), disc(4.8, -11, 3.8)];

/** @satisfies {Partial<Record<Look, Piece[]>>} From the back to the front. */
const COSTUMES = {
  trooper: [
    ["#41552b", SHOULDERS],
    ...FACE,
    [INK, MOUTH, line("M-10-11Q-9 1 0 1.5T10-11", 1.4)],
    [OLIVE, "M-14-10Q-15-27 0-27T14-10l-3.5-1-1-4h-19l-1 4z"],
    [SLATE, slab(-3, -24, 6, 5)],
  ],
  commando: [
    ["#262b38", SHOULDERS],
    [SLATE, "M-11-15a11 11 0 0 1 22 0v4Q10 2 0 2t-11-13z"],
    [INK, line("M-11-12h22M0-14v-11", 3)],
    ["#9dff6e", ...GOGGLES],
  ],
  militia: [
    ["#6b5a3a", SHOULDERS],
    ...FACE,
    [INK, FROWN],
    ["#e2cf9a", KERCHIEF],
    [INK, "M-12-16q-4-10 8-11 16-1 22 11-2 4-8 0Q0-19-12-16z"],
    [GOLD, star(-4, -21.5, 2.6)],
  ],
  elf: [
    ["#2f7a4a", SHOULDERS],
    ["#ffe9a0", "M-13 8Q-17-27 0-27T13 8z"],
    [CREAM, "M-9-15l-17-9q3 15 17 18zM9-15l17-9Q23-9 9-6z"],
    [CREAM, "M-9-15a9 9 0 0 1 18 0v4Q7-1 0 2-7-1-9-11z"],
    [INK, line("M-6.5-11.5l3.5 1M6.5-11.5l-3.5 1", 1.9)],
    ["#ffe9a0", "M-11-12Q-12-27 0-27T11-12Q4-16 0-21-4-16-11-12z"],
  ],
  dwarf: [
    ["#44608a", "M-32 34Q-32 2-10 2h20q22 0 22 32z"],
    ...FACE,
    [GINGER, "M-14-11l5 4Q0-10 9-7l5-4Q19 6 7 11L0 18l-7-7Q-19 6-14-11z"],
    ["#f7a99a", disc(0, -7, 2.8)],
    [CREAM, "M-11-16q-12 0-10-12 3 6 12 5zM11-16q12 0 10-12-3 6-12 5z"],
    [STEEL, "M-13-14.5Q-13-27 0-27t13 12.5z"],
    [GOLD, slab(-14, -17.5, 28, 3.6)],
  ],
  orc: [
    [FUR, "M-32 34Q-32 2-10 2h20q22 0 22 32z"],
    [INK, "M-4-21l-2-8 5 3 2-5 2 5 4-2-2 7z"],
    [ORC, "M-11-16l-12-4q1 11 11 12zM11-16l12-4Q22-9 12-8z"],
    [ORC, "M-11-14Q-11-24 0-24t11 10l3 9Q14 5 0 5T-14-5z"],
    [
      INK,
      line("M-9-17l7 3M9-17l-7 3", 2.4),
      disc(-5, -12, 1.7),
      disc(5, -12, 1.7),
      line("M-7-1H7", 1.8),
    ],
    [CREAM, "M-10-1l1-7 4 7zM10-1L9-8 5-1z"],
  ],
  knight: [
    ["#8d99a8", SHOULDERS],
    [RED, "M-2-22q0-10 12-8 8 2 9 12-6-7-13-4z"],
    [STEEL, "M-12-16Q-12-25 0-25t12 9V0L0 4-12 0z"],
    [INK, slab(-9.5, -14, 19, 3.6), slab(-1.6, -12, 3.2, 11)],
  ],
  wizard: [
    ["#3c3f9e", SHOULDERS],
    ...FACE,
    ["#ffffff", "M-11-9Q0-4 11-9 11 6 0 16-11 6-11-9z"],
    ["#5a5fd6", "M-20-13l10-5 7-13 13 1-4 3 4 9 10 5Q0-17-20-13z"],
    [GOLD, star(0, -21, 2.8)],
  ],
  villager: [
    ["#a5814e", SHOULDERS],
    [LEATHER, "M0-27q15 0 15 19l5 15Q0 16-20 7l5-15q0-19 15-19z"],
    [CREAM, disc(0, -9.5, 9.5)],
    [INK, ...EYES, MOUTH],
  ],
  adventurer: [
    ["#7a4a28", SHOULDERS],
    ...FACE,
    [INK, MOUTH],
    ["#f0dfae", "M-12-18q0-11 12-11t12 11l8 6Q0-18-20-12z"],
    [LEATHER, line("M-11-19.5H11", 1.8)],
  ],
  gangster: [
    ["#2b2f42", SHOULDERS],
    ["#ffffff", "M-7 2H7L0 16z"],
    [RED, "M-1.5 3h3l1 8L0 15l-2.5-4z"],
    ...FACE,
    [INK, FROWN, line("M-3-3.5h5l8 2", 1.6)],
    [SLATE, "M-10-18l2-10q4 0 8 1.5 4-1.5 8-1.5l2 10z", "M-20-14q6-6 20-5t19-2Q18-14 0-15t-20 1z"],
    ["#ffffff", line("M-8.5-20.5h17", 2)],
  ],
  cultist: [
    ["#4d2370", SHOULDERS],
    ["#6d35a0", "M0-31Q17-18 16 2L0 10-16 2Q-17-18 0-31z"],
    [INK, "M0-20Q10-12 9-1L0 4-9-1Q-10-12 0-20z"],
    [GOLD, "M-7-11l5.5 2-4 2zM7-11L1.5-9l4 2z"],
  ],
  ape: [
    [FUR, "M-32 34Q-34-4-10-4h20q24 0 22 38z"],
    ["#d9a877", disc(-15, -11, 4.5), disc(15, -11, 4.5)],
    [FUR, "M-14-10Q-13-24 0-28q13 4 14 18Q14 6 0 6T-14-10z"],
    ["#d9a877", "M0-15q9-6 9.5 3L8-8q5 12-8 12T-8-8l-1.5-4Q-9-21 0-15z"],
    [
      INK,
      line("M-8.5-16.5l6.5 2.5M8.5-16.5L2-14", 2.2),
      disc(-4.5, -12, 1.7),
      disc(4.5, -12, 1.7),
      disc(-1.8, -6, 1),
      disc(1.8, -6, 1),
      line("M-5-1H5", 1.5),
    ],
  ],
  mummy: [
    ["#cfc29a", SHOULDERS],
    ["#ece0b8", line("M9-19q9 0 10 9t4 10", 3), "M-12-14a12 12 0 0 1 24 0v3Q11 3 0 3t-12-14z"],
    [
      INK,
      "M-12-15l24 2v5l-24-1z",
      line("M-9-21l19 3M-10-3l20-3M-6 1l13-2M-20 12l40 6M-24 24l46-12", 1.1),
    ],
    [GLOW, disc(-4.5, -11.5, 2.1), disc(4.5, -10.7, 2.1)],
  ],
  marine: [
    ["#8794a6", SHOULDERS],
    ["#e8eef4", slab(-31, 2, 17, 16, 7), slab(14, 2, 17, 16, 7)],
    ["#e8eef4", line("M13-14l3-12", 1.4), slab(-14, -26, 28, 29, 12)],
    ["#ff9d2e", "M-10.5-16h21v5L4-7v5h-8v-5l-6.5-4z"],
  ],
  robot: [
    ["#6d7888", "M-26 34V8l4-4h44l4 4v26z", slab(-5, -2, 10, 8)],
    [STEEL, line("M0-22v-5", 1.8), slab(-17, -15, 34, 9)],
    [RED, disc(0, -27.5, 2.6)],
    [STEEL, slab(-13, -22, 26, 22, 3)],
    [INK, slab(-10.5, -17, 21, 8, 3), line("M-6-5.5v3M-2-5.5v3M2-5.5v3M6-5.5v3", 1.4)],
    [GLOW, disc(-5, -13, 2.8), disc(5, -13, 2.8)],
  ],
  alien: [
    ["#4d2f78", SHOULDERS],
    [GOLD, "M-8-20l-9-6 2 9-8 0 7 7-5 4 11 1zM8-20l9-6-2 9h8l-7 7 5 4-11 1z"],
    [SCALES, "M0-28q14 0 13 15Q11-2 4 5h-8Q-11-2-13-13-14-28 0-28z"],
    [
      INK,
      "M-11-17q8 0 9 9-9 0-9-9zM11-17q-8 0-9 9 9 0 9-9z",
      disc(-1.6, -1, 0.9),
      disc(1.6, -1, 0.9),
    ],
  ],
  beast: [
    [CREAM, "M-19 12q-9 3-7 13 2-6 9-6zM19 12q9 3 7 13-2-6-9-6z"],
    [HIDE, "M-22 34Q-24 4-8 2H8q16 2 14 32z"],
    [HIDE, "M-17-6l-6-17 11 6 4-9 8 7 8-7 4 9 11-6-6 17Q17 15 0 16-17 15-17-6z"],
    [INK, "M-12 0Q0 4 12 0 9 13 0 13T-12 0z"],
    [CREAM, "M-9 2l3 6 2-5zM9 2L6 8 4 3z"],
    [GOLD, "M-12-11l8 3-6 3zM12-11L4-8l6 3z", disc(0, -12, 2)],
  ],
  colonist: [
    ["#e8862e", SHOULDERS],
    ["#bfeaf7", disc(0, -11, 16)],
    ...FACE,
    [LEATHER, "M-10-14q0-10 10-10t10 10Q0-20-10-14z"],
    [INK, MOUTH],
    [STEEL, slab(-12, 2, 24, 5, 2)],
  ],
  outlaw: [
    ["#3a2820", SHOULDERS],
    ...FACE,
    [INK, FROWN],
    ["#3f6fb5", KERCHIEF],
    [
      INK,
      "M-9-19l2-10q3.5-2 7 .5 3.5-2.5 7-.5l2 10z",
      "M-24-24q6 5 24 4t24-4Q23-14 0-15-23-14-24-24z",
    ],
    [STEEL, line("M-7-21H7", 1.2)],
  ],
};

/**
 * @param {Look} look
 * @returns {look is keyof typeof COSTUMES}
 */
export const isCostumed = (look) => Object.hasOwn(COSTUMES, look);

/** @type {(brush: Brush, look: keyof typeof COSTUMES) => void} */
export function paintCostume(brush, look) {
  // The head is what tells them apart, so it is drawn larger than a survivor's.
  brush.at(0, 3, 0, () => {
    brush.ctx.scale(1.12, 1.12);
    paintPieces(brush.ctx, COSTUMES[look]);
  });
}
