/** Olive, dust and concrete under an overcast sky. */

import { night } from "./night.js";

/** @type {import("../palettes.js").Palette} */
export const tactical = {
  ...night,
  fog: "#14170fd9",
  hour: "day",

  shadow: "#171c18",
  grid: { outdoors: "#10160c26", indoors: "#2a1f1026" },

  ground: {
    ...night.ground,
    grass: { base: "#6b7a4a", dark: "#56653d", light: "#87945c" },
    dirt: { base: "#94805f", dark: "#78664b", light: "#ad9a76" },
    field: { base: "#7d6a4c", dark: "#5f4f39", light: "#968260" },
    road: { base: "#5e6263", dark: "#4b4f51", light: "#767a79" },
    asphalt: { base: "#686c6c", dark: "#535758", light: "#808482" },
    pavement: { base: "#9c9d95", dark: "#7c7e78", light: "#b4b4aa" },
    concrete: { base: "#a6a396", dark: "#84827a", light: "#bdbaac" },
    sand: { base: "#bba980", dark: "#9e8c67", light: "#d1c19a" },
    trail: { base: "#a08b66", dark: "#7d6a4d", light: "#b9a57f" },
    boardwalk: { base: "#93785a", dark: "#57442f", light: "#b09572" },
    rails: { base: "#7f7d76", dark: "#5c5b57", light: "#a09e95" },
    flagstones: { base: "#a29e92", dark: "#74726a", light: "#bfbbad" },
    plating: { base: "#848e94", dark: "#565f66", light: "#a6b0b4" },
    snow: { base: "#e2e9ee", dark: "#adbdd0", light: "#fbfdfe" },
    scree: { base: "#8b8a84", dark: "#686864", light: "#acaaa1" },
    water: { base: "#42758c", dark: "#305a72", light: "#9cc4cf" },
    crag: { base: "#74757a", dark: "#42444e", light: "#a8a7a2" },
  },
  roadPaint: "#e2e0d2",
  kerb: "#c0bfb4",
  puddle: { deep: "#55666b", sheen: "#bccbcc" },
  flowers: ["#dcdcc4", "#cfc27a"],

  foliage: [
    ["#24351f", "#384e2b", "#526b38", "#78904c"],
    ["#20342a", "#314c38", "#486848", "#6c8c5e"],
    ["#33381e", "#4d542a", "#6c7338", "#969a50"],
  ],
  stone: ["#8d8d86", "#a9a79c", "#73746f", "#96725e"],
  sacking: { dark: "#665a3c", base: "#ab9a6c", light: "#c9ba8c" },
  armyPaint: "#55633a",
  canvas: "#c4bd9c",
  sandstone: { base: "#a8704e", dark: "#63402f", light: "#d6a67a" },
  needles: { base: "#2e553a", dark: "#1d3b2c", light: "#4d7a48" },
  hull: { base: "#99a3a8", dark: "#626c74", light: "#c8cfd0" },
  scrub: "#6d774a",
  boulder: { dark: "#5b5c58", base: "#85867f", light: "#adada2" },
};
