/** A gun's cylinder seen end on, loaded with dice. */

import { ring, TURN } from "./brush.js";
import { dieShapes } from "./dice.js";
import { svg } from "./svg.js";

const INK = "#14151e";
const STEEL = "#727c90";
const GLINT = "#b9c3d4";
const AMBER = "#ffb84d";

/** How far from the axis the chambers may reach. */
const REACH = 46;

/**
 * @param {number} sides Of each die.
 * @param {number} loaded
 * @param {number} holds
 * @param {number} chosen How many of the loaded dice, clockwise from the top, are about to be fired.
 * @returns {SVGSVGElement}
 */
export function cylinder(sides, loaded, holds, chosen) {
  // The biggest chambers that fit round the axis, less a wall between them.
  const spread = Math.sin(Math.PI / Math.max(holds, 2));
  const orbit = REACH / (1 + spread);
  const radius = orbit * spread - (holds > 6 ? 0.3 : 1.2);
  // Two barrels lie side by side.
  const places = ring(holds, () => orbit).map(([x, y]) => (holds === 2 ? [y, x] : [x, y]));
  const chambers = places.map(([x, y], i) => {
    const picked = i < Math.min(chosen, loaded);
    const bore = svg("circle", {
      r: radius,
      fill: picked ? "#7a4408" : INK,
      stroke: picked ? AMBER : "#3c4354",
      "stroke-width": 1.6,
    });
    const chamber = svg("g", { transform: `translate(${x} ${y})` }, bore);
    if (picked) chamber.style.setProperty("--die", AMBER);
    if (i < loaded) chamber.append(round(sides, holds > 6 ? 1 : (i % sides) + 1, radius));
    return chamber;
  });
  const label = `${loaded} of ${holds} loaded`;
  return svg(
    "svg",
    { class: "cylinder", viewBox: "-51 -51 102 102", role: "img", "aria-label": label },
    svg("path", {
      d: fluted(holds),
      fill: STEEL,
      stroke: INK,
      "stroke-width": 2,
      "stroke-linejoin": "round",
    }),
    svg("path", {
      d: fluted(holds),
      fill: "none",
      stroke: GLINT,
      "stroke-width": 1.2,
      transform: "scale(.965)",
    }),
    ...(holds > 2 ? hub(orbit - radius - 4) : []),
    ...chambers,
  );
}

/**
 * A die as big as its chamber will take.
 * @type {(sides: number, face: number, radius: number) => SVGElement}
 */
function round(sides, face, radius) {
  const size = radius * (sides === 6 ? 1.62 : 1.9);
  return svg(
    "g",
    { transform: `scale(${size / 64}) translate(-32 -32)` },
    ...dieShapes(sides, face),
  );
}

/**
 * The outline, scalloped between each chamber and the next.
 * @param {number} holds
 */
function fluted(holds) {
  const half = Math.min(0.2, 1.1 / holds);
  const start = holds === 2 ? TURN / 4 : 0;
  const at = (/** @type {number} */ angle) =>
    `${Math.sin(angle) * 49.5} ${-Math.cos(angle) * 49.5}`;
  const flutes = Array.from({ length: holds }, (_, i) => {
    const angle = start + ((i + 0.5) * TURN) / holds;
    const scoop = `A${half * 58} ${half * 58} 0 0 0 ${at(angle + half)}`;
    return `${i ? "" : `M${at(angle - half)}`}${scoop}A49.5 49.5 0 0 1 ${at(angle + TURN / holds - half)}`;
  });
  return `${flutes.join("")}z`;
}

/** @param {number} room */
function hub(room) {
  const r = Math.min(room, 16);
  const teeth = ring(12, (i) => r * (i % 2 ? 0.68 : 1)).join(" ");
  return [
    svg("polygon", { points: teeth, fill: GLINT, stroke: INK, "stroke-width": 1.2 }),
    svg("circle", { r: r * 0.3, fill: INK }),
  ];
}
