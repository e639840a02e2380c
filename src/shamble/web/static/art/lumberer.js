/** The ghoul who rolls against a player in the reload race. CSS moves its `.jaw` and `.arm`. */

import { dieShapes } from "./dice.js";
import { disc, slab } from "./glyphs/shapes.js";
import { svg } from "./svg.js";

const INK = "#171820";
const SKIN = "#a9cf7c";
const SHADE = "#7da65a";
const BONE = "#fbf3df";
const HAT = "#9a6538";
const COAT = "#5d5470";
const RED = "#c9463c";

/** @returns {SVGSVGElement} */
export function lumberer() {
  const pen = {
    stroke: INK,
    "stroke-width": 2.5,
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  };
  return svg(
    "svg",
    { class: "lumberer", viewBox: "0 0 200 200", overflow: "visible", "aria-hidden": "true" },
    svg("g", pen, ...chest(), ...table(), ...leaningArm(), head(), rollingArm()),
  );
}

function chest() {
  return [
    shape("M48 180Q42 104 84 96h60q40 6 36 84z", COAT),
    shape("M94 110h38l-4 70H98z", "#d9cba8"),
    shape("M88 104l-8 30 10 2-5 10 14 26zM138 104l8 30-10 2 5 10-14 26z", "#463f58"),
    shape("M86 112q27 12 54 0-4 28-27 44-23-16-27-44z", RED),
  ];
}

function table() {
  return [
    shape(slab(2, 174, 196, 13, 4), "#b9834a"),
    shape("M9 187h182v11H9z", "#6d4524"),
    crease("M14 181h44M84 180h30", "#8a5a2e"),
  ];
}

function leaningArm() {
  return [
    shape("M156 106q24 4 36 44 4 18-14 26l-18-16 6-8-14-18z", COAT),
    shape("M169 128l13-3 4 14-13 3z", "#c99448"),
    shape(
      "M170 160q-16-6-26 2l-10 12q0 6 6 3l5-5-2 8q3 5 7 0l4-7 1 8q5 3 7-2l1-6q14 0 7-13z",
      SKIN,
    ),
  ];
}

function head() {
  const jaw = joint(
    "jaw",
    [113, 96],
    shape("M86 94l7 19q20 8 40 0l7-19-2 26q-4 15-25 15t-25-15z", SKIN),
    shape("M99 116l1-8 6 1 1 9zM121 118l1-10h6l0 8z", BONE),
    crease("M105 127l1 2M113 128v2M121 127l-1 2", INK),
  );
  return svg(
    "g",
    { transform: "rotate(-7 113 90)" },
    shape("M88 88h50l-3 34q-22 12-44 0z", "#3a1f2e"),
    shape("M102 120q0-11 12-10t11 10z", "#e5809a"),
    jaw,
    shape(disc(76, 74, 8) + disc(150, 74, 8), SHADE),
    shape("M104 96v10h8V96zM114 96v8h7v-8z", BONE),
    shape("M78 50h70q4 26-6 48-8 2-12-1-17 4-34 0-4 3-12 1-10-22-6-48z", SKIN),
    wash(`${disc(97, 71, 16)}${disc(130, 73, 12)}M79 50h68l1 12q-35-8-70 0z`, SHADE),
    shape(disc(97, 69, 13) + disc(130, 71, 9), BONE),
    wash(disc(93, 73, 4) + disc(131, 74, 3), INK),
    shape("M121 70a9 9 0 0 1 18 0z", SHADE),
    wash("M109 89q0-7 4-9 4 2 4 9l-4-2z", INK),
    shape("M82 46l3-33 16-5 10 7 8-9 20 6-2 9 6 3 2 22z", HAT),
    shape("M83 35q30 6 61 0l1 11H82z", "#4a2e1b"),
    shape("M50 34q16 12 62 9t62-5q-2 10-14 14l-5-5-3 8q-18 3-40 1Q60 58 50 34z", HAT),
    wash(disc(98, 24, 3.6), INK),
    crease("M120 22l10 5M124 20l-3 6M129 23l-3 6", INK),
  );
}

function rollingArm() {
  const die = svg(
    "g",
    { transform: "translate(13 136) rotate(-14) scale(.44)", stroke: "none" },
    ...dieShapes(6, 5),
  );
  return joint(
    "arm",
    [66, 122],
    shape("M76 110Q60 98 44 104L24 112l10 24 16-6q12 10 24 4", COAT),
    die,
    shape(
      "M28 110Q10 110 6 126l-1 15q3 6 7 0l2-10 3 9q5 4 7-2l-1-8 6 7q6 1 5-5l6 6q7 0 4-7l-6-13z",
      SKIN,
    ),
    shape("M36 106l-10 2 5 5-4 5 8 2-1 6 7-1 3 6 5-3z", "#463f58"),
  );
}

/**
 * A part that turns about a pivot.
 * @type {(name: string, pivot: [number, number], ...parts: SVGElement[]) => SVGElement}
 */
function joint(name, [x, y], ...parts) {
  const group = svg("g", { class: name }, ...parts);
  group.style.transformBox = "view-box";
  group.style.transformOrigin = `${x}px ${y}px`;
  return group;
}

/** @type {(d: string, fill: string) => SVGElement} */
function shape(d, fill) {
  return svg("path", { d, fill });
}

/** @type {(d: string, fill: string) => SVGElement} */
function wash(d, fill) {
  return svg("path", { d, fill, stroke: "none" });
}

/** @type {(d: string, stroke: string) => SVGElement} */
function crease(d, stroke) {
  return svg("path", { d, fill: "none", stroke, "stroke-width": 1.6 });
}
