/** Everything that stands along a line: walls, windows, doorways, barriers, hedges and cliffs. */

import { fade, steps } from "../brush.js";
import { Random } from "../random.js";
import { paintBarricade, paintFence } from "./barriers.js";
import { paintCladding } from "./cladding.js";
import { paintCliffs, paintRockfalls, paintSnowdrifts } from "./mountains.js";
import { paintLeaves } from "./plants.js";

/** @import { Brush } from "../brush.js" */
/** @import { Palette } from "../palettes.js" */
/** @import { Scenery, Wall, WallKind } from "../types.js" */
/** @typedef {(brush: Brush, palette: Palette, wall: Wall) => void} Painter */

const THICKNESS = 20;

/** @type {(brush: Brush, palette: Palette, scenery: Scenery) => void} */
export function paintWalls(brush, palette, { walls, buildings }) {
  /** @param {...WallKind} kinds */
  const all = (...kinds) => walls.filter((wall) => kinds.includes(wall.kind));

  paintShadows(brush, palette, all("fence"), 4);
  paintShadows(brush, palette, all("hedge"), 36);
  paintShadows(brush, palette, all("barricade"), 46, "butt");
  paintShadows(brush, palette, all("wall", "window"), THICKNESS);
  paintShadows(brush, palette, all("snowdrift", "rockfall"), 70, "round");
  paintShadows(brush, palette, all("cliff"), 84, "round");
  paintCliffs(brush, palette, all("cliff"));
  for (const fence of all("fence")) paintFence(brush, palette, fence);
  paintHedges(brush, palette, all("hedge"));
  for (const barricade of all("barricade")) paintBarricade(brush, palette, barricade);
  for (const door of all("door")) paintThreshold(brush, palette, door);
  paintMasonry(brush, palette, all("wall"));
  paintCladding(brush, palette, all("wall"), buildings);
  for (const window of all("window")) paintWindow(brush, palette, window);
  for (const door of all("door")) paintJambs(brush, palette, door);
  paintRockfalls(brush, palette, all("rockfall"));
  paintSnowdrifts(brush, palette, all("snowdrift"));
}

/**
 * Ever wider translucent strokes: they pass for a blur, and cost far less than one.
 * @type {(brush: Brush, palette: Palette, walls: Wall[], width: number, cap?: CanvasLineCap) => void}
 */
function paintShadows(brush, { shadow }, walls, width, cap = "square") {
  const { ctx } = brush;
  brush.at(5, 7, 0, () => {
    // One path, so that shadows don't double up where walls meet.
    brush.begin();
    for (const { a, b } of walls) {
      ctx.moveTo(...a);
      ctx.lineTo(...b);
    }
    for (const blur of [2, 10, 19]) brush.stroke(fade(shadow, 0.13), width + blur, cap);
  });
}

/**
 * Each coat goes on every wall before the next begins, so that joins close by themselves.
 * @type {(brush: Brush, palette: Palette, walls: Wall[]) => void}
 */
function paintMasonry(brush, { wall: tones }, walls) {
  /** @type {[colour: string, width: number][]} */
  const coats = [
    [tones.edge, THICKNESS + 3],
    [tones.top, THICKNESS - 5],
    [tones.core, 6],
  ];
  for (const [colour, width] of coats) {
    for (const { a, b } of walls) {
      const slanted = a[0] !== b[0] && a[1] !== b[1];
      brush.line(...a, ...b).stroke(colour, width, slanted ? "round" : "square");
    }
  }
}

/** @type {Painter} */
function paintWindow(brush, { wall, glass, light, hour }, window) {
  const [colour, glint] = hour === "dusk" ? [light.window, light.bulb] : [glass.pane, glass.glint];
  brush.along(window, (length) => {
    const pane = length - 16;
    brush
      .box(length / 2, 0, pane, THICKNESS - 3)
      .fill(colour)
      .stroke(wall.edge, 3.5, "butt");
    brush.box(length / 2, -3, pane - 8, 3).fill(glint);
    for (const x of steps(8, length - 8, 40)) brush.box(x, 0, 3, THICKNESS - 3).fill(wall.edge);
  });
}

/** @type {Painter} */
function paintThreshold(brush, { wood, shadow }, door) {
  brush.along(door, (length) => {
    brush.box(length / 2, 0, length, THICKNESS).fill(wood.weathered);
    brush.stroke(fade(shadow, 0.35), 1.5);
  });
}

/** @type {Painter} */
function paintJambs(brush, { wood, wall }, door) {
  brush.along(door, (length) => {
    for (const x of [5, length - 5]) {
      brush
        .box(x, 0, 12, THICKNESS + 8, 2)
        .fill(wood.base)
        .stroke(wall.edge, 3);
    }
  });
}

/** @type {(brush: Brush, palette: Palette, hedges: Wall[]) => void} */
function paintHedges(brush, { foliage }, hedges) {
  const clumps = hedges.flatMap(({ a: [ax, ay], b: [bx, by] }) => {
    const random = new Random(ax, ay, bx);
    return steps(0, 1, 21 / Math.hypot(bx - ax, by - ay)).map((share) => ({
      x: ax + (bx - ax) * share + random.within(3),
      y: ay + (by - ay) * share + random.within(3),
      radius: random.between(19, 24),
    }));
  });
  paintLeaves(brush, foliage[0], clumps);
}
