/** The faint cells over the ground that a figure can stand on. */

import { contains } from "./geometry.js";

/** @import { Brush } from "../brush.js" */
/** @import { Palette } from "../palettes.js" */
/** @import { Point, Scenery } from "../types.js" */

/**
 * A cell's outline about its centre. It leaves a shared edge to the cell across it, if there is
 * one, or that edge would show twice as strongly.
 * @type {Record<"hex" | "square", {own: number[], shared: {across: Point, edge: number[]}[]}>}
 */
const EDGES = {
  hex: {
    own: [-50, 29, -50, -29, 0, -58, 50, -29],
    shared: [
      { across: [100, 0], edge: [50, -29, 50, 29] },
      { across: [50, 87], edge: [50, 29, 0, 58] },
      { across: [-50, 87], edge: [0, 58, -50, 29] },
    ],
  },
  square: {
    own: [-50, 50, -50, -50, 50, -50],
    shared: [
      { across: [100, 0], edge: [50, -50, 50, 50] },
      { across: [0, 100], edge: [50, 50, -50, 50] },
    ],
  },
};

/** @type {(brush: Brush, palette: Palette, scenery: Scenery) => void} */
export function paintGrid(brush, palette, { grid, buildings }) {
  if (grid.kind === "none") return;
  const cells = new Set(grid.cells.map(String));
  for (const [x, y] of grid.cells) {
    const indoors = buildings.some((building) => contains(building, x, y));
    const colour = indoors ? palette.grid.indoors : palette.grid.outdoors;
    const lacks = (/** @type {Point} */ [dx, dy]) => !cells.has(`${x + dx},${y + dy}`);
    const { own, shared } = EDGES[grid.kind];
    const edges = [own, ...shared.filter(({ across }) => lacks(across)).map(({ edge }) => edge)];
    for (const edge of edges) {
      brush.line(...edge.map((offset, i) => offset + (i % 2 ? y : x))).stroke(colour, 2, "butt");
    }
  }
}
