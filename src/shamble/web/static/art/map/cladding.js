/** What a wall is made of, where that is not plain masonry. */

import { fade, mix, steps } from "../brush.js";
import { Random } from "../random.js";
import { overlap } from "./geometry.js";

/** @import { Brush } from "../brush.js" */
/** @import { Palette } from "../palettes.js" */
/** @import { Building, Wall } from "../types.js" */

/**
 * Two courses of boards, between posts.
 * @type {(brush: Brush, palette: Palette, walls: Wall[]) => void}
 */
export function paintTimber(brush, { wall: tones, wood }, walls) {
  for (const wall of walls) {
    const random = new Random(...wall.a, ...wall.b);
    brush.along(wall, (length) => {
      const joints = steps(0, length, 100);
      joints.slice(1).forEach((end, i) => {
        for (const y of [-4.5, 4.5]) {
          brush.line(joints[i], y, end, y).stroke(random.pick(tones.paints), 8, "butt");
          brush.line(joints[i], y - 3, end, y - 3).stroke(fade(wood.light, 0.55), 1.4, "butt");
        }
      });
      brush.line(0, 0, length, 0).stroke(tones.edge, 1.6, "butt");
    });
  }
  for (const wall of walls) {
    brush.along(wall, (length) => {
      for (const x of steps(0, length, 200)) {
        brush
          .box(x, 0, 23, 23, 2)
          .fill(mix(wood.base, wood.light, 0.4))
          .stroke(tones.edge, 3);
        brush.oval(x, 0, 5).stroke(fade(wood.dark, 0.55), 1.5);
      }
    });
  }
}

/**
 * Studded toy bricks, in a different colour for each building.
 * @type {(brush: Brush, palette: Palette, walls: Wall[], buildings: Building[]) => void}
 */
export function paintBricks(brush, { wall: tones, highlight }, walls, buildings) {
  const painted = walls.map((wall) => {
    const [x, y] = [(wall.a[0] + wall.b[0]) / 2, (wall.a[1] + wall.b[1]) / 2];
    const owner = buildings.findIndex((building) => overlap(building, { x, y, w: 0, h: 0 }, 12));
    return { wall, paint: owner < 0 ? tones.top : tones.paints[owner % tones.paints.length] };
  });
  // As with masonry, each coat goes on every wall before the next begins.
  for (const { wall } of painted) brush.line(...wall.a, ...wall.b).stroke(tones.edge, 33, "square");
  for (const { wall, paint } of painted)
    brush.line(...wall.a, ...wall.b).stroke(paint, 27, "square");
  for (const { wall, paint } of painted) {
    brush.along(wall, (length) => {
      for (const x of steps(0, length, 27)) {
        brush
          .oval(x, 0, 7.5)
          .fill(mix(paint, highlight, 0.3))
          .stroke(mix(paint, tones.edge, 0.3), 2);
      }
    });
  }
}
