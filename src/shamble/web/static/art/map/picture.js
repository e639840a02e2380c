/** A map that has a picture of its own, which shows its ground and most of its walls already. */

import { paintGrid } from "./grid.js";
import { paintProps } from "./props.js";
import { paintWalls } from "./walls.js";

/** @import { Brush } from "../brush.js" */
/** @import { Palette } from "../palettes.js" */
/** @import { Scenery, WallKind } from "../types.js" */

/** @type {Map<string, HTMLImageElement>} */
const loaded = new Map();

/** @param {string} name A picture that is missing leaves the map on plain ground. */
export async function loadPicture(name) {
  const image = new Image();
  image.src = `/pictures/${encodeURIComponent(name)}`;
  await image.decode().then(
    () => loaded.set(name, image),
    () => {},
  );
}

/** @param {Scenery} scenery */
export const pictureOf = ({ picture }) => (picture ? loaded.get(picture.name) : undefined);

/** @type {(brush: Brush, palette: Palette, scenery: Scenery) => void} */
export function paintPictured(brush, palette, scenery) {
  const { picture, width, height, props, walls } = scenery;
  const image = pictureOf(scenery);
  if (!picture || !image) return;
  brush.rect({ x: 0, y: 0, w: width, h: height }).fill(palette.wall.edge);
  brush.ctx.drawImage(image, picture.x, picture.y, picture.w, picture.h);
  paintProps(brush, palette, props, "flat");
  paintGrid(brush, palette, scenery);
  paintProps(brush, palette, props, "standing");

  // Thin lines show what blocks the way, and leave the artist's own walls to be seen.
  /** @type {[kind: WallKind, colour: string, width: number][]} */
  const lines = [
    ["wall", palette.wall.edge, 9],
    ["wall", palette.wall.top, 4],
    ["window", palette.wall.edge, 13],
    ["window", palette.glass.pane, 8],
  ];
  for (const [kind, colour, thickness] of lines) {
    for (const wall of walls) {
      if (wall.kind === kind) brush.line(...wall.a, ...wall.b).stroke(colour, thickness, "round");
    }
  }
  const barriers = walls.filter(({ kind }) => ["fence", "hedge", "barricade"].includes(kind));
  paintWalls(brush, palette, { ...scenery, walls: barriers });
  paintProps(brush, palette, props, "overhead");
}
