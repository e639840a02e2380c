/** The badges on a counter's rim. Each state has its own outline as well as its own colour. */

import { DEGREE, ring } from "../brush.js";
import { paintGlyph } from "../glyphs/paint.js";
import { CREAM, INK } from "./colours.js";
import { render } from "./sprites.js";

/** @import { Brush } from "../brush.js" */
/** @typedef {(brush: Brush) => Brush} Outline */
/** @typedef {[outline: Outline, ground: string, mark: string, glyph: string]} Badge */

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

/** @type {(...points: number[]) => Outline} */
const shaped =
  (...points) =>
  (brush) =>
    brush.polygon(...points);

/** @type {Record<string, Badge>} Those that an invented status can have. */
export const STATUS_BADGES = {
  flag: [shaped(-11, -12, 11, -12, 11, 14, 0, 9.5, -11, 14), "#2f6fd0", CREAM, "flag"],
  pin: [regular(5, 13.5), "#ffd84a", INK, "pinned"],
  flame: [burst, "#ff8226", INK, "burning"],
  star: [round, "#7a3fc4", "#ffe680", "point"],
  drop: [regular(4, 15), "#b3202f", CREAM, "drop"],
  bolt: [shaped(-7, -12, 14, -12, 7, 12, -14, 12), "#7df5ff", INK, "bolt"],
  eye: [shaped(-16, 0, -8, -10, 8, -10, 16, 0, 8, 10, -8, 10), "#ff9ad5", INK, "eye"],
  shield: [shaped(-12, -12, 12, -12, 12, 5, 0, 15, -12, 5), "#1d7a4a", CREAM, "shield"],
  chain: [square, "#c3cbd8", INK, "chain"],
  skull: [regular(6, 13.5), CREAM, INK, "skull"],
};

/** @type {(brush: Brush, marks: string[], statuses?: string[]) => void} */
export function paintBadges(brush, marks, statuses = []) {
  // Wounds go first, so that they sit together and can be counted.
  const worn = marks
    .filter((mark) => mark !== "carrying")
    .toSorted((a, b) => Number(b === "injured") - Number(a === "injured"));
  /** @type {Badge[]} */
  const badges = worn.map((mark) => [...(BADGES[mark] ?? [round, CREAM, INK]), mark]);
  badges.push(...statuses.map((each) => STATUS_BADGES[each]));
  badges.slice(0, PLACES.length).forEach((badge, i) => {
    const angle = PLACES[i] * DEGREE;
    brush.at(Math.sin(angle) * ORBIT, -Math.cos(angle) * ORBIT, 0, () => paintBadge(brush, badge));
  });
  if (marks.includes("carrying")) paintPrize(brush);
}

/** @type {(brush: Brush, badge: Badge) => void} */
function paintBadge(brush, [outline, ground, colour, glyph]) {
  outline(brush).stroke(INK, 4).fill(ground);
  paintGlyph(brush.ctx, glyph, { size: 16, colour });
}

/** @param {string} name A status's badge on a canvas of its own, for the page. */
export function badgePicture(name) {
  const canvas = render(34, 3, (brush) => paintBadge(brush, STATUS_BADGES[name]));
  return Object.assign(canvas, { ariaHidden: "true" });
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
