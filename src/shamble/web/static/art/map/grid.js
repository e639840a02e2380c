/** The faint hexes over the ground that a figure can stand on. */

import { contains } from "./geometry.js";

/** @import { Brush } from "../brush.js" */
/** @import { Palette } from "../palettes.js" */
/** @import { Scenery } from "../types.js" */

/** @type {(brush: Brush, palette: Palette, scenery: Scenery) => void} */
export function paintGrid(brush, palette, { grid, buildings }) {
  const cells = new Set(grid.cells.map(String));
  for (const [x, y] of grid.cells) {
    const indoors = buildings.some((building) => contains(building, x, y));
    const colour = indoors ? palette.grid.indoors : palette.grid.outdoors;
    /** @param {...number} xy */
    const rule = (...xy) => brush.line(...xy).stroke(colour, 2, "butt");

    // A shared edge is drawn by only one of its hexes, or it would show twice as strongly.
    rule(x - 50, y + 29, x - 50, y - 29, x, y - 58, x + 50, y - 29);
    if (!cells.has(`${x + 100},${y}`)) rule(x + 50, y - 29, x + 50, y + 29);
    if (!cells.has(`${x + 50},${y + 87}`)) rule(x + 50, y + 29, x, y + 58);
    if (!cells.has(`${x - 50},${y + 87}`)) rule(x, y + 58, x - 50, y + 29);
  }
}
