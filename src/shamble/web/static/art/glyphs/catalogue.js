/** Every glyph, by name. */

import { ACTIONS } from "./actions.js";
import { ADVENTURE } from "./adventure.js";
import { CONTROLS } from "./controls.js";
import { DRAWING } from "./drawing.js";
import { disc } from "./shapes.js";
import { STATES } from "./states.js";
import { LONG_WEAPONS, WEAPONS } from "./weapons.js";

/** @import { Glyph } from "./shapes.js" */

const GLYPHS = new Map(
  Object.entries({
    ...WEAPONS,
    ...LONG_WEAPONS,
    ...STATES,
    ...ACTIONS,
    ...ADVENTURE,
    ...CONTROLS,
    ...DRAWING,
  }),
);
const NEUTRAL = [`${disc(12, 12, 9)}${disc(12, 12, 6.4)}${disc(12, 12, 3)}`];

/**
 * A glyph, and the degrees to turn it by to fit its box. An unknown name gets a neutral one.
 * @param {string} name
 * @returns {{strokes: Glyph, tilt: number}}
 */
export function glyph(name) {
  return {
    strokes: GLYPHS.get(name) ?? NEUTRAL,
    tilt: Object.hasOwn(LONG_WEAPONS, name) ? -40 : 0,
  };
}
