/** Light out of doors: pools round lamps and fires, and what spills from windows. */

import { fade } from "../brush.js";
import { contains, overlap } from "./geometry.js";

/** @import { Brush } from "../brush.js" */
/** @import { Palette } from "../palettes.js" */
/** @import { Building, Prop, Scenery, Wall } from "../types.js" */

const LIGHTS = ["lamp", "brazier", "campfire"];
const POOL = 360;
const SPILL = 150;

/** @type {(brush: Brush, palette: Palette, scenery: Scenery) => void} */
export function paintLight(brush, palette, { props, walls, buildings }) {
  brush.isolated(() => {
    // An overlay scales the colours under it, as light does, so the ground keeps its texture.
    brush.ctx.globalCompositeOperation = "overlay";
    for (const prop of props) {
      if (LIGHTS.includes(prop.kind)) paintPool(brush, palette, prop, buildings);
    }
    for (const wall of walls)
      if (wall.kind === "window") paintSpill(brush, palette, wall, buildings);
  });
}

/** @type {(brush: Brush, palette: Palette, lamp: Prop, buildings: Building[]) => void} */
function paintPool(brush, { light, hour }, { x, y }, buildings) {
  const pool = { x: x - POOL, y: y - POOL, w: POOL * 2, h: POOL * 2 };
  const room = buildings.find((building) => contains(building, x, y));
  const near = buildings.filter((building) => overlap(building, pool));
  if (room) brush.rect(room).inside(() => brush.glow(x, y, POOL, light.lamp, 0.35));
  else
    brush.outside(pool, near, () => brush.glow(x, y, POOL, light.lamp, hour === "dusk" ? 0.45 : 1));
}

/** @type {(brush: Brush, palette: Palette, window: Wall, buildings: Building[]) => void} */
function paintSpill(brush, { light, hour }, window, buildings) {
  const [[ax, ay], [bx, by]] = [window.a, window.b];
  brush.along(window, (length) => {
    const [dx, dy] = [((ay - by) * 30) / length, ((bx - ax) * 30) / length];
    /** @param {number} side */
    const indoors = (side) =>
      buildings.some((room) =>
        contains(room, (ax + bx) / 2 + dx * side, (ay + by) / 2 + dy * side),
      );
    if (indoors(1) === indoors(-1)) return;

    const reach = indoors(1) ? -SPILL : SPILL;
    const strength = hour === "dusk" ? 0.2 : 0.45;
    const beam = brush.blend(
      [0, 0],
      [0, reach],
      fade(light.window, strength),
      fade(light.window, 0),
    );
    for (const flare of [14, 34, 54]) {
      brush.polygon(4, 0, length - 4, 0, length + flare, reach, -flare, reach).fill(beam);
    }
  });
}
