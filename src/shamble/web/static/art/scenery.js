/** Paints everything on a map that never moves. */

import { Brush } from "./brush.js";
import { paintBuildings } from "./map/buildings.js";
import { paintGrid } from "./map/grid.js";
import { paintGround } from "./map/ground.js";
import { paintLight } from "./map/light.js";
import { paintOverPicture, paintPicture } from "./map/picture.js";
import { paintProps } from "./map/props.js";
import { paintLongShadows, paintSunset } from "./map/sunset.js";
import { paintWalls } from "./map/walls.js";
import { PALETTES } from "./palettes.js";

/** @import { Context, Scenery } from "./types.js" */

/**
 * Paints the whole map, from the ground up. It is too slow for every frame: keep the result.
 * @param {Context} ctx Transformed to map units.
 * @param {Scenery} scenery
 * @returns {Promise<void>} All is painted at once but a map's own picture, which is slid in under
 *   whatever is on the canvas by the time that it has loaded.
 */
export async function paintScenery(ctx, scenery) {
  const brush = new Brush(ctx);
  const palette = PALETTES[scenery.palette];
  brush.rect({ x: 0, y: 0, w: scenery.width, h: scenery.height }).inside(() => {
    if (scenery.picture) return paintOverPicture(brush, palette, scenery);
    ctx.imageSmoothingEnabled = false; // Textures are woven pixel for pixel.
    paintGround(brush, palette, scenery);
    paintBuildings(brush, palette, scenery);
    paintProps(brush, palette, scenery.props, "flat");
    paintGrid(brush, palette, scenery);
    if (palette.hour === "dusk") paintLongShadows(brush, palette, scenery);
    paintProps(brush, palette, scenery.props, "standing");
    if (palette.hour !== "day") paintLight(brush, palette, scenery);
    paintWalls(brush, palette, scenery);
    paintProps(brush, palette, scenery.props, "overhead");
    if (palette.hour === "dusk") paintSunset(brush, palette, scenery);
  });
  await paintPicture(brush, palette, scenery);
}
