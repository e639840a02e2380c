/** A map that has a picture of its own, which shows its ground and most of its walls already. */

import { pictureUrl } from "../photos.js";
import { paintGrid } from "./grid.js";
import { paintProps } from "./props.js";
import { paintWalls } from "./walls.js";

/** @import { Brush } from "../brush.js" */
/** @import { Palette } from "../palettes.js" */
/** @import { Scenery, WallKind } from "../types.js" */

/** @type {Map<string, HTMLImageElement>} */
const loaded = new Map();

/**
 * Paints the picture under all else: at once, if it has been loaded before.
 * @type {(brush: Brush, palette: Palette, scenery: Scenery) => Promise<void>}
 */
export async function paintPicture(brush, palette, { picture, width, height }) {
  if (!picture) return;
  const { ctx } = brush;
  const transform = ctx.getTransform();
  const image = loaded.get(picture.name) ?? (await load(picture.name));
  ctx.save();
  ctx.setTransform(transform);
  ctx.globalAlpha = 1;
  ctx.globalCompositeOperation = "destination-over";
  if (image) ctx.drawImage(image, picture.x, picture.y, picture.w, picture.h);
  ctx.fillStyle = image ? palette.wall.edge : palette.ground.concrete.light;
  ctx.fillRect(0, 0, width, height);
  ctx.restore();
}

/** @param {string} name A picture that is missing leaves the map on a plain floor. */
async function load(name) {
  const image = new Image();
  image.src = pictureUrl(name);
  await image.decode().then(
    () => loaded.set(name, image),
    () => {},
  );
  return loaded.get(name);
}

/** @type {(brush: Brush, palette: Palette, scenery: Scenery) => void} */
export function paintOverPicture(brush, palette, scenery) {
  const { props, walls, width, height } = scenery;
  brush.ctx.clearRect(0, 0, width, height);
  paintProps(brush, palette, props, "flat");
  paintGrid(brush, palette, scenery);
  paintProps(brush, palette, props, "standing");

  // Walls have no shadows here, and are a little thinner than usual, so the artist's own still show.
  /** @type {[kind: WallKind, colour: string, width: number][]} */
  const lines = [
    ["wall", palette.wall.edge, 20],
    ["wall", palette.wall.top, 11],
    ["window", palette.wall.edge, 20],
    ["window", palette.glass.pane, 12],
  ];
  for (const [kind, colour, thickness] of lines) {
    for (const wall of walls) {
      if (wall.kind === kind) brush.line(...wall.a, ...wall.b).stroke(colour, thickness, "round");
    }
  }
  const barriers = walls.filter(({ kind }) => !["wall", "window", "door"].includes(kind));
  paintWalls(brush, palette, { ...scenery, walls: barriers });
  paintProps(brush, palette, props, "overhead");
}
