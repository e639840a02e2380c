/** Paints everything on a map that never moves. */

import { Brush } from "./brush.js";
import { paintBuildings } from "./map/buildings.js";
import { groundAt, shrunk } from "./map/geometry.js";
import { paintGrid } from "./map/grid.js";
import { paintGround } from "./map/ground.js";
import { paintLight } from "./map/light.js";
import { paintPeaks } from "./map/mountains.js";
import { inPeriod } from "./map/periods.js";
import { paintOverPicture, paintPicture } from "./map/picture.js";
import { paintProps } from "./map/props.js";
import { paintLongShadows, paintSunset } from "./map/sunset.js";
import { paintWalls } from "./map/walls.js";
import { arid, paletteOf } from "./palettes.js";

/** @import { Palette } from "./palettes.js" */
/** @import { Context, Scenery } from "./types.js" */

/**
 * Paints the whole map, from the ground up. It is too slow for every frame: keep the result.
 * @param {Context} ctx Transformed to map units.
 * @param {Scenery} map
 * @returns {Promise<void>} All is painted at once but a map's own picture, which is slid in under
 *   whatever is on the canvas by the time that it has loaded.
 */
export async function paintScenery(ctx, map) {
  const brush = new Brush(ctx);
  const palette = map.ground === "sand" ? arid(paletteOf(map)) : paletteOf(map);
  const scenery = snowedOn(inPeriod(shrunk(map)));
  ctx.save();
  ctx.scale(map.scale, map.scale);
  brush.rect({ x: 0, y: 0, w: scenery.width, h: scenery.height });
  brush.inside(() => (scenery.picture ? paintOverPicture : paintLayers)(brush, palette, scenery));
  const picture = paintPicture(brush, palette, scenery);
  ctx.restore();
  await picture;
}

/** @type {(brush: Brush, palette: Palette, scenery: Scenery) => void} */
function paintLayers(brush, palette, scenery) {
  brush.ctx.imageSmoothingEnabled = false; // Textures are painted pixel for pixel.
  paintGround(brush, palette, scenery);
  paintBuildings(brush, palette, scenery);
  paintProps(brush, palette, scenery.props, "flat");
  paintGrid(brush, palette, scenery);
  if (palette.hour === "dusk") paintLongShadows(brush, palette, scenery);
  paintProps(brush, palette, scenery.props, "standing");
  if (palette.hour !== "day") paintLight(brush, palette, scenery);
  paintWalls(brush, palette, scenery);
  paintPeaks(brush, palette, scenery);
  paintProps(brush, palette, scenery.props, "overhead");
  if (palette.hour === "dusk") paintSunset(brush, palette, scenery);
}

/** @type {(scenery: Scenery) => Scenery} With the pines that stand in snow marked. */
function snowedOn(scenery) {
  const props = scenery.props.map((prop) =>
    prop.kind === "pine" ? { ...prop, snowy: groundAt(scenery, prop.x, prop.y) === "snow" } : prop,
  );
  return { ...scenery, props };
}

/** @type {(ctx: Context, map: Scenery, scale: number) => void} The map's middle goes to the canvas's. */
export function centreOn(ctx, { width, height }, scale) {
  ctx.translate(ctx.canvas.width / 2, ctx.canvas.height / 2);
  ctx.scale(scale, scale);
  ctx.translate(-width / 2, -height / 2);
}
