/** Dice for the page. CSS colours them through `--die` and `--pip`. */

import { polyhedron } from "./polyhedra.js";
import { svg } from "./svg.js";

/** Each face's pips, as places in a three-by-three grid numbered in reading order. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/**
 * @param {number} sides A d6 has pips, a d8, d10 or d100 facets, and any other is a numbered cube.
 * @param {number} face
 * @returns {SVGSVGElement}
 */
export function die(sides, face) {
  const label = `d${sides} showing ${face}`;
  const attributes = { class: "die", viewBox: "0 0 64 64", role: "img", "aria-label": label };
  return svg("svg", attributes, ...dieShapes(sides, face));
}

/**
 * A die to put in a bigger drawing, in a square of side 64.
 * @type {(sides: number, face: number) => SVGElement[]}
 */
export function dieShapes(sides, face) {
  if (sides === 100) return percentile(face);
  return sides === 8 || sides === 10 ? polyhedron(sides, face) : cubeShapes(sides, face);
}

/**
 * Two d10s, tens first. A hundred reads 00.
 * @param {number} face
 */
function percentile(face) {
  return [Math.floor(face / 10) % 10, face % 10].map((digit, place) => {
    const transform = `translate(${place * 26 - 2} ${7 + place * 8}) scale(0.66)`;
    return svg("g", { transform }, ...polyhedron(10, digit));
  });
}

/** @type {(sides: number, face: number) => SVGElement[]} */
function cubeShapes(sides, face) {
  const cube = { x: 3, y: 2, width: 58, height: 60, rx: 13 };
  const body = svg("rect", cube);
  body.style.fill = "var(--die, #f3ead7)";

  const pips = sides === 6 ? PIPS[face - 1] : undefined;
  const marks = svg("g", {}, ...(pips?.map((place) => pip(place, face)) ?? [numeral(face)]));
  marks.style.fill = "var(--pip, #1b1b20)";

  // Shading is translucent black and white, so that it suits a die of any colour.
  const shade = "M3 43q0 13 13 13h32q13 0 13-13v6a13 13 0 0 1-13 13H16A13 13 0 0 1 3 49z";
  const gleam = "M7 17Q7 6 18 6h26Q10 7 7 24z";
  return [
    body,
    svg("path", { d: shade, fill: "#000", opacity: 0.26 }),
    svg("path", { d: gleam, fill: "#fff", opacity: 0.6 }),
    svg("rect", { ...cube, fill: "none", stroke: "#000", "stroke-opacity": 0.35 }),
    marks,
  ];
}

/** @type {(place: number, face: number) => SVGElement} */
function pip(place, face) {
  const [column, row] = [place % 3, Math.floor(place / 3)];
  return svg("circle", { cx: 18 + column * 14, cy: 15.5 + row * 14, r: face === 1 ? 7.5 : 5.3 });
}

/** @param {number} face */
function numeral(face) {
  const style = { "font-size": 32, "font-weight": 800, "text-anchor": "middle" };
  const text = svg("text", { x: 32, y: 41, ...style });
  text.textContent = `${face}`;
  return text;
}
