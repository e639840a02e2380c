/** Every colour on a map. A game picks its palette by name. */

import { night } from "./palettes/night.js";
import { sundown } from "./palettes/sundown.js";
import { tactical } from "./palettes/tactical.js";
import { toybox } from "./palettes/toybox.js";

/** @typedef {typeof night} Palette */

export const PALETTES = { night, sundown, tactical, toybox };
