/** Fighting vehicles, from the side. The party's face right, and its enemies' face left. */

import { paintStrokes } from "../glyphs/paint.js";
import { disc, line, slab, star } from "../glyphs/shapes.js";
import { CREAM, INK } from "./colours.js";
import { paintPieces } from "./outfits.js";

/** @import { Stroke } from "../glyphs/shapes.js" */
/** @import { Context, Look } from "../types.js" */
/**
 * @typedef {object} Vehicle
 * @property {number} size Of its counter.
 * @property {Stroke[]} gun
 * @property {Stroke[]} turret
 * @property {Stroke} hull
 * @property {Stroke[]} tracks Or tyres.
 * @property {Stroke[]} wheels
 * @property {[x: number, y: number]} emblem
 */

const OURS = { hull: "#5f7f37", turret: "#7c9f48", tracks: "#33363f", wheels: "#d9c084" };
const THEIRS = { hull: "#c9c2b8", turret: "#f0e8da", tracks: "#77727a", wheels: "#2a1416" };

/** @type {(xs: number[], y: number, radius: number) => Stroke[]} */
const row = (xs, y, radius) => xs.map((x) => disc(x, y, radius));

/** @satisfies {Record<string, Vehicle>} */
export const VEHICLES = {
  "armoured car": {
    size: 0.92,
    gun: [line("M2-10h14", 2.6)],
    turret: ["M-11-4l2-11H3l4 11z"],
    hull: "M-24 3l5-8H9l16 8-3 9h-43z",
    tracks: row([-13, 13], 13, 8),
    wheels: row([-13, 13], 13, 3.2),
    emblem: [-2.5, -9.5],
  },
  "medium tank": {
    size: 1,
    gun: [line("M4-10h22", 3.6)],
    turret: [slab(-10, -20, 9, 5, 1.5), "M-15-3q-1-14 8-14h8q9 1 9 14z"],
    hull: "M-25 8v-7l5-5h34l12 10v2z",
    tracks: [slab(-25, 7, 50, 13, 6.5)],
    wheels: row([-18, -9, 0, 9, 18], 13.5, 3.3),
    emblem: [-3, -10],
  },
  "heavy tank": {
    size: 1.1,
    gun: [line("M4-13h18", 4.6), slab(20, -16.8, 6.5, 7.6, 1.2)],
    turret: [slab(-14, -24.5, 10, 5, 1), "M-20-5v-13l3-3H5l5 4v12z"],
    hull: "M-28 7V-6h48l8 6v7z",
    tracks: ["M-27 5h54q2 9-8 17h-38q-10-8-8-17z"],
    wheels: [...row([-15, -5, 5, 15], 15.5, 4.1), ...row([-22, 22], 10, 2.4)],
    emblem: [-6, -13],
  },
};

/**
 * @param {Look} look
 * @returns {look is keyof typeof VEHICLES}
 */
export const isVehicle = (look) => Object.hasOwn(VEHICLES, look);

/** @type {(ctx: Context, look: keyof typeof VEHICLES, isFoe: boolean) => void} */
export function paintVehicle(ctx, look, isFoe) {
  const { gun, turret, hull, tracks, wheels, emblem } = VEHICLES[look];
  const paint = isFoe ? THEIRS : OURS;
  ctx.save();
  ctx.scale(isFoe ? -1 : 1, 1);
  paintPieces(ctx, [
    [paint.hull, ...gun],
    [paint.turret, ...turret],
    [paint.hull, hull],
    [paint.tracks, ...tracks],
  ]);
  paintStrokes(ctx, wheels, paint.wheels);
  if (isFoe) paintStrokes(ctx, [slab(emblem[0] - 1, emblem[1] - 1.5, 8, 2.6)], INK);
  else paintStrokes(ctx, [star(emblem[0], emblem[1], 4.8)], CREAM);
  ctx.restore();
}
