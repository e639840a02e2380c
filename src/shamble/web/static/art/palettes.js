/** Every colour on a map. A game picks its palette by name, and a scenario may change its hour. */

import { mix } from "./brush.js";
import { night } from "./palettes/night.js";
import { sundown } from "./palettes/sundown.js";
import { tactical } from "./palettes/tactical.js";
import { toybox } from "./palettes/toybox.js";

/** @import { Scenery } from "./types.js" */
/** @typedef {typeof night & {summit?: typeof night.sandstone}} Palette Summits are snow unless given. */

const PALETTES = { night, sundown, tactical, toybox };
const BY_TIME = { day: tactical, evening: sundown, night };
/** The colour that a toy is seen through after dark, and how much of it there is. */
const TOY_TINTS = {
  dusk: { colour: "#f09a3c", share: 0.13 },
  night: { colour: "#0f2060", share: 0.52 },
};
/** These are lit, so the hour leaves them alone. */
const FLOORS = ["boards", "tiles", "carpet", "flagstones", "plating"];

/** @type {Map<string, Palette>} Textures are kept by their tones, so each palette is made once. */
const made = new Map();

/** @type {(scenery: Pick<Scenery, "palette" | "time" | "period">) => Palette} */
export function paletteOf({ palette: name, time, period }) {
  const key = `${name} ${time} ${period}`;
  const palette = made.get(key) ?? built(relit(PALETTES[name], time), period);
  made.set(key, palette);
  return palette;
}

/** @type {(palette: Palette) => boolean} Whether its fences and tents are of wood and canvas. */
export function isRustic({ make }) {
  return make === "frontier" || make === "medieval";
}

/** @type {(own: Palette, time: Scenery["time"]) => Palette} */
function relit(own, time) {
  const lit = time ? BY_TIME[time] : own;
  if (lit.hour === own.hour) return own;
  if (own.make !== "toy" || lit.hour === "day") return { ...lit, make: own.make, wall: own.wall };

  const { colour, share } = TOY_TINTS[lit.hour];
  /** @type {<T>(tones: T) => T} */
  const tinted = (tones) =>
    JSON.parse(JSON.stringify(tones).replace(/#\w{6}/g, (tone) => mix(tone, colour, share)));
  const { foliage, needles, hull, sandstone, boulder, cactus, scrub, flowers, kerb, roadPaint } =
    own;
  const floors = Object.entries(own.ground).filter(([ground]) => FLOORS.includes(ground));
  const { hour, fog, shadow, light, grid } = lit;
  return {
    ...own,
    ...tinted({
      foliage,
      needles,
      hull,
      sandstone,
      boulder,
      cactus,
      scrub,
      flowers,
      kerb,
      roadPaint,
    }),
    ground: { ...tinted(own.ground), ...Object.fromEntries(floors), snow: lit.ground.snow },
    ...{ hour, fog, shadow, light, grid },
  };
}

/** @type {(palette: Palette, period: Scenery["period"]) => Palette} */
function built(palette, period) {
  if (!period || (period === "modern" && palette.make === "toy")) return palette;
  return { ...palette, make: period, wall: (period === "frontier" ? sundown : night).wall };
}

/** @type {(palette: Palette) => Palette} For a desert, whose mountains are red and have no snow. */
export function arid(palette) {
  const { ground, sandstone } = palette;
  return { ...palette, ground: { ...ground, crag: sandstone }, summit: ground.sand };
}
