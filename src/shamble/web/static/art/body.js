/** A figure off a shooting range, on which to lay the dice where they hit. */

import { disc, line } from "./glyphs/shapes.js";
import { path, svg } from "./svg.js";

/** @import { Point } from "./types.js" */
/** @typedef {"head" | "torso" | "arms" | "legs"} Location */

const [WIDTH, HEIGHT] = [100, 150];
const HIT = "#ffab3d";
const INK = "#14151e";

const HEAD = "M50 2q17 0 17 17 0 11-7 16-10 5-20 0-7-5-7-16Q33 2 50 2z";
const ARMS =
  "M29 41Q18 41 14 53L4 84q-2 9 5 10t9-7l11-25zM71 41q11 0 15 12l10 31q2 9-5 10t-9-7L71 62z";
const LEGS = "M31 93h38l4 45q8 3 7 10H57l-7-38-7 38H20q-1-7 7-10z";
const RINGS = [line(disc(50, 63, 14), 1), line(disc(50, 63, 7.5), 1), line(disc(50, 63, 1.2), 2.4)];

/**
 * Each region's shape, and the lines drawn over them.
 * @type {Record<"zombie" | "person", {colour: string, regions: Record<Location, string>, lines: import("./glyphs/shapes.js").Stroke[]}>}
 */
const FIGURES = {
  person: {
    colour: "#d9cfb8",
    regions: { legs: LEGS, arms: ARMS, torso: "M31 41q19-3 38 0v50H31z", head: HEAD },
    lines: [disc(43.5, 19, 1.8), disc(56.5, 19, 1.8), line("M45 28h10", 1.6), ...RINGS],
  },
  zombie: {
    colour: "#9dbf78",
    regions: {
      legs: "M31 92l6 4 6-5 7 6 6-6 7 5 6-4 5 24-2 22q9 3 8 10H57l1-28-8-10-7 12 1 26H20q-1-7 8-10l-2-22z",
      arms: "M29 41Q18 41 14 53L6 79l-4 11 5-3v9l5-7 3 6 3-12 11-21zM71 41q11 0 15 12l8 26 4 11-5-3v9l-5-7-3 6-3-12-11-21z",
      torso: "M31 41q19-3 38 0v48l-6 4-7-5-6 6-7-6-6 5-6-4z",
      head: HEAD,
    },
    lines: [
      line(disc(43, 17, 4), 1.5),
      disc(43, 17, 1.4),
      disc(57, 18, 2.2),
      line("M42 29l4-2 4 2.5 4-2.5 4 2", 1.6),
      ...RINGS,
    ],
  },
};

/**
 * Where dice go, best first.
 * @type {Record<Location, Point[]>}
 */
const SPOTS = {
  head: [
    [41, 12],
    [59, 28],
    [59, 12],
    [41, 28],
    [50, 20],
  ],
  torso: [
    [41, 54],
    [59, 72],
    [59, 54],
    [41, 72],
    [50, 85],
  ],
  arms: [
    [20, 56],
    [80, 56],
    [12, 79],
    [88, 79],
  ],
  legs: [
    [38, 108],
    [62, 108],
    [35, 132],
    [65, 132],
    [50, 120],
  ],
};

/**
 * @param {"zombie" | "person"} kind
 * @returns {{svg: SVGSVGElement, spots: Record<Location, Point[]>, mark(location: Location): void}}
 *   The spots are shares of the drawing's width and height.
 */
export function body(kind) {
  const { colour, regions, lines } = FIGURES[kind];
  const pen = { stroke: INK, "stroke-width": 1.5, "stroke-linejoin": "round" };
  const shapes = eachOf(regions, (d, location) =>
    svg("path", { class: location, d, fill: colour, ...pen }),
  );
  return {
    svg: svg(
      "svg",
      { class: "body", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": "true" },
      ...Object.values(shapes),
      svg("g", { color: INK, fill: "currentColor", opacity: 0.6 }, ...lines.map(path)),
    ),
    spots: eachOf(SPOTS, (spots) =>
      spots.map(([x, y]) => /** @type {Point} */ ([x / WIDTH, y / HEIGHT])),
    ),
    mark(location) {
      shapes[location].classList.add("hit");
      shapes[location].setAttribute("fill", HIT);
    },
  };
}

/** @type {<From, To>(values: Record<Location, From>, make: (value: From, location: Location) => To) => Record<Location, To>} */
function eachOf({ legs, arms, torso, head }, make) {
  return {
    legs: make(legs, "legs"),
    arms: make(arms, "arms"),
    torso: make(torso, "torso"),
    head: make(head, "head"),
  };
}
