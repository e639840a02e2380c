/** A body by hit location: what is left of each part, its armour, and where rounds landed. */

import { svg } from "./svg.js";

/** @import { Point } from "./types.js" */
/**
 * @typedef {{location: string, left: number, full: number, armour: number, disabled: boolean}} Part
 */
/** @typedef {{location: string, damage: number, stopped: number, critical: boolean}} Hit */
/** @typedef {{name: string, parts: Part[], hits: Hit[]}} Body */

const INK = "#14151e";
const STEEL = "#8fc4f0";
const SHADES = { whole: "#d9cfb8", hurt: "#f0b866", grave: "#e8705a", gone: "#6e3036" };

/**
 * The figure faces the reader, so its right arm is on the left. Rounds cluster about `centre`.
 * @type {Record<string, {d: string, centre: Point, spread: Point} | undefined>}
 */
const REGIONS = {
  head: {
    d: "M50 2q15 0 15 16 0 11-6 16-9 5-18 0-6-5-6-16Q35 2 50 2z",
    centre: [50, 19],
    spread: [9, 10],
  },
  torso: { d: "M31 41q19-3 38 0v50H31z", centre: [50, 65], spread: [14, 20] },
  "right arm": {
    d: "M29 41Q18 41 14 53L4 84q-2 9 5 10t9-7l11-25z",
    centre: [17, 66],
    spread: [3, 13],
  },
  "left arm": {
    d: "M71 41q11 0 15 12l10 31q2 9-5 10t-9-7L71 62z",
    centre: [83, 66],
    spread: [3, 13],
  },
  "right leg": { d: "M31 93h18v17l-6 38H20q-1-7 7-10z", centre: [37, 118], spread: [4, 19] },
  "left leg": { d: "M69 93H51v17l6 38h23q1-7-7-10z", centre: [63, 118], spread: [4, 19] },
};

const GOLDEN_ANGLE = 2.4;

/** @param {Body} body */
export function wounds({ parts, hits }) {
  const shapes = parts.flatMap((part) => {
    const d = REGIONS[part.location]?.d;
    const pen = { stroke: part.armour ? STEEL : INK, "stroke-width": part.armour ? 3 : 1.5 };
    return d ? [svg("path", { d, fill: shadeOf(part), "stroke-linejoin": "round", ...pen })] : [];
  });
  const holes = parts.flatMap(({ location }) =>
    hits.filter((hit) => hit.location === location).flatMap(hole),
  );
  const frame = { class: "outline", viewBox: "0 0 100 150", "aria-hidden": "true" };
  return svg("svg", frame, ...shapes, ...holes);
}

/** @param {Part} part */
function shadeOf({ left, full, disabled }) {
  if (disabled || left <= 0) return SHADES.gone;
  if (left === full) return SHADES.whole;
  return 2 * left > full ? SHADES.hurt : SHADES.grave;
}

/** @type {(hit: Hit, index: number, all: Hit[]) => SVGElement[]} */
function hole({ location, damage, critical }, index, all) {
  const region = REGIONS[location];
  if (!region) return [];
  // A sunflower's spiral keeps any number of rounds apart.
  const [reach, turn] = [Math.sqrt(index / all.length), index * GOLDEN_ANGLE + 1.5];
  const cx = region.centre[0] + region.spread[0] * reach * Math.cos(turn);
  const cy = region.centre[1] + region.spread[1] * reach * Math.sin(turn);
  const paint = { fill: damage ? "#b3121f" : STEEL, stroke: critical ? "#ffe94d" : "#fff" };
  return [svg("circle", { class: "hole", cx, cy, r: critical ? 5 : 3.6, ...paint })];
}
