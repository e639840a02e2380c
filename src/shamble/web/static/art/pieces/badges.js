/** The badges on a counter's rim. Each state has its own outline as well as its own colour. */

import { DEGREE, ring } from "../brush.js";
import { paintGlyph } from "../glyphs/paint.js";
import { CREAM, INK } from "./colours.js";

/** @import { Brush } from "../brush.js" */
/** @typedef {(brush: Brush) => Brush} Outline */

/** Degrees clockwise from the top, in the order they fill. The face and weapon are covered last. */
const PLACES = [42, 74, 106, -42, -74, -106, 140, -140, 0, 180];
const ORBIT = 38;

/** @type {Outline} */
const round = (brush) => brush.oval(0, 0, 11.5);
/** @type {Outline} */
const square = (brush) => brush.box(0, 0, 21, 21, 4);
/** @type {(corners: number, radius: number) => Outline} */
const regular = (corners, radius) => (brush) =>
  brush.polygon(...ring(corners, () => radius).flat());
/** @type {Outline} */
const burst = (brush) => brush.polygon(...ring(18, (i) => (i % 2 ? 10.5 : 14)).flat());

/** @type {Record<string, [outline: Outline, ground: string, mark: string]>} */
const BADGES = {
  injured: [round, "#d5323c", CREAM],
  staggered: [regular(4, 15), "#ffd84a", INK],
  burning: [burst, "#ff8226", INK],
  winded: [regular(6, 13), "#a5dcf7", INK],
  helpless: [(brush) => brush.box(0, 0, 26, 19, 6), CREAM, INK],
  still: [regular(5, 13.5), "#5a55b8", CREAM],
  empty: [regular(8, 12.5), "#454b5a", CREAM],
  prone: [(brush) => brush.box(0, 0, 26, 19, 6), "#ffb0a0", INK],
  pinned: [regular(5, 13.5), "#ffd84a", INK],
  fired: [regular(8, 12.5), "#454b5a", "#ffc35c"],
  climbing: [(brush) => brush.box(0, 0, 19, 25, 4), "#a5dcf7", INK],
  limping: [regular(6, 12), "#ffd84a", INK],
  crawling: [(brush) => brush.box(0, 0, 25, 19, 6), "#ff9a3d", INK],
  maimed: [round, CREAM, INK],
  bot: [square, "#c3cbd8", INK],
};

/** @type {(brush: Brush, marks: string[]) => void} */
export function paintBadges(brush, marks) {
  // Wounds go first, so that they sit together and can be counted.
  const worn = marks
    .filter((mark) => mark !== "carrying")
    .toSorted((a, b) => Number(b === "injured") - Number(a === "injured"));
  worn.slice(0, PLACES.length).forEach((mark, i) => {
    const [outline, ground, colour] = BADGES[mark] ?? [round, CREAM, INK];
    const angle = PLACES[i] * DEGREE;
    brush.at(Math.sin(angle) * ORBIT, -Math.cos(angle) * ORBIT, 0, () => {
      outline(brush).stroke(INK, 4).fill(ground);
      paintGlyph(brush.ctx, mark, { size: 16, colour });
    });
  });
  if (marks.includes("carrying")) paintPrize(brush);
}

/**
 * The rays behind whoever carries the special thing.
 * @param {Brush} brush
 */
export function paintRays(brush) {
  brush
    .polygon(...ring(32, (i) => (i % 2 ? 42 : 50.5)).flat())
    .stroke(INK, 3)
    .fill("#7df5ff");
}

/**
 * The goal marker's case, far bigger than any badge.
 * @param {Brush} brush
 */
function paintPrize(brush) {
  brush.at(-27, 29, -0.18, () => {
    brush.box(0, -15, 17, 11, 4).stroke(INK, 7).stroke(CREAM, 3);
    brush.box(0, 0, 38, 29, 5).stroke(INK, 5).fill(CREAM);
    brush.box(0, 0, 31, 22, 3).fill("#14566b");
    paintGlyph(brush.ctx, "point", { size: 21, colour: "#b8fcff" });
  });
}
