/** What a wall is made of, where that is not plain masonry. */

import { fade, mix, steps } from "../brush.js";
import { Random } from "../random.js";
import { overlap } from "./geometry.js";

/** @import { Brush } from "../brush.js" */
/** @import { Palette } from "../palettes.js" */
/** @import { Building, Ground, Wall } from "../types.js" */
/** @typedef {(brush: Brush, palette: Palette, walls: Wall[], buildings: Building[]) => void} Cladding */

/** @type {Partial<Record<Palette["make"], Cladding>>} */
const BY_MAKE = {
  frontier: paintTimber,
  toy: paintBricks,
  medieval: paintStones,
  future: paintPanels,
};
/** @type {Partial<Record<Ground, Cladding>>} A building with one of these floors has walls to match. */
const BY_FLOOR = { plating: paintPanels, flagstones: paintStones };

/** @type {Cladding} */
export function paintCladding(brush, palette, walls, buildings) {
  const matched = buildings.filter(({ floor }) => floor in BY_FLOOR);
  /** @type {Map<Cladding | undefined, Wall[]>} */
  const groups = new Map();
  for (const wall of walls) {
    const owner = matched[ownerOf(wall, matched)];
    const cladding = owner ? BY_FLOOR[owner.floor] : BY_MAKE[palette.make];
    if (!groups.get(cladding)?.push(wall)) groups.set(cladding, [wall]);
  }
  for (const [cladding, group] of groups) cladding?.(brush, palette, group, buildings);
}

/** @type {(wall: Wall, buildings: Building[]) => number} It is -1 for a wall that stands alone. */
function ownerOf({ a, b }, buildings) {
  const middle = { x: (a[0] + b[0]) / 2, y: (a[1] + b[1]) / 2, w: 0, h: 0 };
  return buildings.findIndex((building) => overlap(building, middle, 12));
}

/**
 * Riveted metal over ribs.
 * @type {Cladding}
 */
function paintPanels(brush, { hull, metal }, walls) {
  for (const { a, b } of walls) brush.line(...a, ...b).stroke(metal.dark, 30, "square");
  for (const { a, b } of walls) brush.line(...a, ...b).stroke(hull.base, 23, "square");
  for (const { a, b } of walls) brush.line(...a, ...b).stroke(hull.light, 9, "square");
  for (const wall of walls) {
    brush.along(wall, (length) => {
      for (const x of steps(0, length, 68)) {
        brush.box(x, 0, 9, 25).fill(hull.dark);
        for (const y of [-7, 7]) brush.oval(x, y, 1.8).fill(hull.light);
      }
    });
  }
}

/**
 * Blocks of dressed stone, no two alike.
 * @type {Cladding}
 */
function paintStones(brush, { boulder, linen, wall: tones }, walls) {
  for (const { a, b } of walls) brush.line(...a, ...b).stroke(tones.edge, 31, "square");
  for (const wall of walls) {
    const random = new Random(...wall.a, ...wall.b);
    brush.along(wall, (length) => {
      const joints = steps(-13, length + 13, 38);
      joints.slice(1).forEach((end, i) => {
        const tone = mix(boulder.base, mix(boulder.light, linen, 0.4), random.between(0.2, 1));
        brush.box((joints[i] + end) / 2, 0, end - joints[i] - 2.5, random.between(23, 27), 4);
        brush.fill(tone);
      });
    });
  }
}

/**
 * Two courses of boards, between posts.
 * @type {Cladding}
 */
function paintTimber(brush, { wall: tones, wood }, walls) {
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
 * @type {Cladding}
 */
function paintBricks(brush, { wall: tones, highlight }, walls, buildings) {
  const painted = walls.map((wall) => {
    const owner = ownerOf(wall, buildings);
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
