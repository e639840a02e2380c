/** The d8 and the d10, seen face on in a square of side 64. */

import { svg } from "./svg.js";

/** @import { Point } from "./types.js" */
/**
 * @typedef {object} Solid
 * @property {string} outline Corners, as "x y, x y".
 * @property {[corners: string, light: number][]} facets Light runs from -1, black, to 1, white.
 * @property {string} gleam
 * @property {number} middle How far down the numeral's centre is.
 */

/** @type {Record<8 | 10, Solid>} */
const SOLIDS = {
  8: {
    outline: "32 0, 61 16, 61 48, 32 64, 3 48, 3 16",
    facets: [
      ["32 0, 61 48, 3 48", 0.3],
      ["32 0, 3 48, 3 16", -0.1],
      ["32 0, 61 16, 61 48", -0.24],
      ["3 48, 61 48, 32 64", -0.38],
    ],
    gleam: "M29.5 8.5L20 24",
    middle: 33,
  },
  10: {
    outline: "32 0, 63 26, 63 40, 32 64, 1 40, 1 26",
    facets: [
      ["32 0, 53 40, 32 52, 11 40", 0.3],
      ["32 0, 11 40, 1 40, 1 26", -0.08],
      ["32 0, 63 26, 63 40, 53 40", -0.22],
      ["1 40, 11 40, 32 52, 32 64", -0.26],
      ["63 40, 32 64, 32 52, 53 40", -0.4],
    ],
    gleam: "M30.5 7.5L24 20",
    middle: 33.5,
  },
};

/** Our own figures, 10 by 16 about their centres, so that they fit a face whatever the fonts. */
const DIGITS = [
  "M0-8C6-8 6 8 0 8S-6-8 0-8z",
  "M-3-5l4-3V8",
  "M-4.5-4.5Q-4-8 0-8t4.5 4q0 2-2.5 4.5L-4.5 8H5",
  "M-4.3-6Q-3-8 0-8c5.5 0 5.5 7.5-.5 7.5C6.5-.5 6 8 0 8q-3.5 0-4.8-2.5",
  "M2.5 8V-8l-8 11.5h11",
  "M4-8h-7.5l-.7 7C6.5-5 7.5 8 0 8q-3 0-4.5-2",
  "M2.5-8Q-4.7-5-4.7 3a4.7 4.9 0 1 0 .1-.8",
  "M-5-8H5L-1.5 8",
  "M0-.7C-5.5-.7-5.5-8 0-8S5.5-.7 0-.7C-6.5-.7-6.5 8 0 8S6.5-.7 0-.7z",
  "M-2.5 8Q4.7 5 4.7-3a4.7 4.9 0 1 0-.1.8",
];
const PEN = { fill: "none", "stroke-linecap": "round", "stroke-linejoin": "round" };

/** @type {(sides: 8 | 10, face: number) => SVGElement[]} */
export function polyhedron(sides, face) {
  const { outline, facets, gleam, middle } = SOLIDS[sides];
  const d = rounded(outline, 0, 4);
  const body = svg("path", { d, stroke: "#000", "stroke-opacity": 0.4, "stroke-width": 0.8 });
  body.style.fill = "var(--die, #f3ead7)";
  // Facets stop short of one another, and the body shows between them like a polished edge.
  const shading = facets.map(([corners, light]) =>
    svg("path", {
      d: rounded(corners, 1.3, 3),
      fill: light > 0 ? "#fff" : "#000",
      opacity: Math.abs(light),
    }),
  );
  return [
    body,
    svg("path", { d, fill: "#000", opacity: 0.04 }),
    ...shading,
    svg("path", { d: gleam, ...PEN, stroke: "#fff", "stroke-width": 1.6, opacity: 0.8 }),
    numeral(face, middle),
  ];
}

/** @type {(face: number, middle: number) => SVGElement} */
function numeral(face, middle) {
  const digits = [...`${face}`].map(Number);
  const figures = digits.map((digit, i) =>
    svg("path", {
      d: DIGITS[digit],
      transform: `translate(${digits.length > 1 ? [-7.5, 5.5][i] : 0})`,
    }),
  );
  const transform = `translate(32 ${middle}) scale(${digits.length > 1 ? 0.92 : 1.1})`;
  const group = svg("g", { ...PEN, "stroke-width": 3.5, transform }, ...figures);
  group.style.stroke = "var(--pip, #1b1b20)";
  return group;
}

/**
 * Path data for a polygon, with its corners drawn in towards its centre and rounded off.
 * @type {(corners: string, inset: number, radius: number) => string}
 */
function rounded(corners, inset, radius) {
  const given = corners
    .split(", ")
    .map((pair) => /** @type {Point} */ (pair.split(" ").map(Number)));
  const mean = (/** @type {number} */ axis) =>
    given.reduce((sum, point) => sum + point[axis], 0) / given.length;
  const points = given.map((point) => towards(point, [mean(0), mean(1)], inset));
  const turns = points.map((point, i) => {
    const [before, after] = [points[(i || points.length) - 1], points[(i + 1) % points.length]];
    return `${towards(point, before, radius)}Q${point} ${towards(point, after, radius)}`;
  });
  return `M${turns.join("L")}z`;
}

/** @type {(from: Point, to: Point, distance: number) => Point} */
function towards([x, y], [toX, toY], distance) {
  const share = distance / Math.hypot(toX - x, toY - y);
  return [x + (toX - x) * share, y + (toY - y) * share];
}
