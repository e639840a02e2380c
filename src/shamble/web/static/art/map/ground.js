/** The land itself: the base ground and the patches laid over it. */

import { fade, ring, steps } from "../brush.js";
import { Random } from "../random.js";
import { contains, overlap } from "./geometry.js";
import { paintRoadMarkings } from "./roads.js";
import { texture } from "./textures.js";
import { lengthways, paintBoardwalk, paintRails, paintRuts } from "./tracks.js";
import { paintWear } from "./wear.js";
import { isWild, paintRailings, paintWild } from "./wilds.js";

/** @import { Brush } from "../brush.js" */
/** @import { Palette } from "../palettes.js" */
/** @import { Ground, Patch, Point, Rect, Scenery } from "../types.js" */

/** @type {Ground[]} */
const SOFT_EDGED = ["grass", "field", "rails"];
/**
 * Loose ground, which thins out into whatever it lies on.
 * @type {Ground[]}
 */
const DRIFTING = ["sand", "trail"];
/**
 * Over water these are islands and banks, and any other ground is a bridge.
 * @type {Ground[]}
 */
const UNBUILT = ["grass", "field", "sand"];
const INSET = 42;

/** @type {(brush: Brush, palette: Palette, scenery: Scenery) => void} */
export function paintGround(brush, palette, scenery) {
  const { ground, width, height, patches, buildings } = scenery;
  const roads = patches.filter((patch) => patch.ground === "road");
  const layers = [{ ground, x: 0, y: 0, w: width, h: height }, ...patches];
  const waters = layers.filter((layer) => layer.ground === "water");
  /** @type {(number: number) => Rect[]} What is laid over a layer. */
  const over = (number) =>
    [...patches.slice(number), ...buildings].filter((rect) => overlap(rect, layers[number]));

  for (const run of runs(layers)) {
    const [number] = run;
    const patch = layers[number];
    if (number && isWild(patch.ground)) {
      const shape = run.map((each) => layers[each]);
      paintWild(brush, palette, shape, scenery);
      for (const each of run) strewWithin(brush, palette, layers[each], shape, over(each));
      continue;
    }
    if (number) paintPatch(brush, palette, patch, patches);
    else brush.rect(patch).fill(texture(brush, palette, ground));
    if (patch.ground === "field") paintCrops(brush, palette, patch);
    if (patch.ground === "road") paintRoadMarkings(brush, palette, patch, roads);
    if (patch.ground === "trail") paintRuts(brush, palette, patch);
    if (patch.ground === "rails") paintRails(brush, palette, patch);
    const above = over(number);
    brush
      .rect(patch)
      .inside(() => paintWear(brush, palette, patch.ground, patch, (x, y) => isOn(above, x, y)));
    if (
      number &&
      !UNBUILT.includes(patch.ground) &&
      waters.some((water) => overlap(water, patch))
    ) {
      paintRailings(brush, palette, patch, scenery);
    }
  }
}

/** @type {(rects: Rect[], x: number, y: number) => boolean} */
function isOn(rects, x, y) {
  return rects.some((rect) => contains(rect, x, y));
}

/**
 * Wear on one patch of a shape. It keeps away from the edge, since clipping to that is slow.
 * @type {(brush: Brush, palette: Palette, patch: Patch, shape: Patch[], above: Rect[]) => void}
 */
function strewWithin(brush, palette, patch, shape, above) {
  const near = shape.filter((other) => overlap(other, patch, 2 * INSET));
  const margins = ring(4, () => INSET);
  paintWear(
    brush,
    palette,
    patch.ground,
    patch,
    (x, y) => isOn(above, x, y) || !margins.every(([dx, dy]) => isOn(near, x + dx, y + dy)),
  );
}

/**
 * The layers' numbers. Patches of one wild ground that follow each other are in one list.
 * @type {(layers: Patch[]) => number[][]}
 */
function runs(layers) {
  /** @type {number[][]} */
  const found = [];
  layers.forEach(({ ground }, number) => {
    const joins = number > 1 && isWild(ground) && layers[number - 1].ground === ground;
    if (joins) found[found.length - 1].push(number);
    else found.push([number]);
  });
  return found;
}

/** @type {(brush: Brush, palette: Palette, patch: Patch, patches: Patch[]) => void} */
function paintPatch(brush, palette, patch, patches) {
  const { ground } = patch;
  const paint = texture(brush, palette, ground);
  if (SOFT_EDGED.includes(ground)) {
    brush.blob(ragged(patch, 9)).fill(fade(palette.ground[ground].dark, 0.3));
    brush.blob(ragged(patch, -2)).fill(paint);
  } else if (DRIFTING.includes(ground)) {
    paintDrift(brush, patch, paint);
  } else if (ground === "boardwalk") {
    paintBoardwalk(brush, palette, patch);
  } else {
    const paving = patches.filter((other) => other !== patch && other.ground === ground);
    if (ground !== "road") paintEdging(brush, palette, patch, paving);
    brush.rect(patch).fill(paint);
  }
}

/** @type {(brush: Brush, patch: Patch, paint: CanvasPattern) => void} */
function paintDrift(brush, patch, paint) {
  brush.isolated(() => {
    brush.ctx.globalAlpha = 0.3;
    for (const spread of [22, 10, -2]) brush.blob(ragged(patch, spread)).fill(paint);
  });
  brush.blob(ragged(patch, -14)).fill(paint);
}

/**
 * A border round hard ground, left off where it runs into more of the same.
 * @type {(brush: Brush, palette: Palette, patch: Patch, alike: Patch[]) => void}
 */
function paintEdging(brush, { shadow, ground }, patch, alike) {
  const { x, y, w, h } = patch;
  brush.outside({ x: x - 9, y: y - 9, w: w + 18, h: h + 18 }, alike, () => {
    brush.rect(patch).stroke(fade(shadow, 0.3), 16, "butt");
    brush.stroke(ground[patch.ground].light, 9, "butt");
  });
}

/**
 * A wandering outline of a rectangle, grown by `spread`.
 * @type {(rect: Rect, spread: number) => Point[]}
 */
function ragged({ x, y, w, h }, spread) {
  const random = new Random(x, y, spread);
  const [left, top, right, bottom] = [x - spread, y - spread, x + w + spread, y + h + spread];
  const across = steps(left, right, 34).slice(1, -1);
  const down = steps(top, bottom, 34).slice(1, -1);
  const outline = [
    ...across.map((at) => [at, top]),
    ...down.map((at) => [right, at]),
    ...across.toReversed().map((at) => [at, bottom]),
    ...down.toReversed().map((at) => [left, at]),
  ];
  if (outline.length === 0) return [[x, y]];
  return outline.map(([px, py]) => [px + random.within(10), py + random.within(10)]);
}

/**
 * Furrows along a field's longer side, with a gappy row of plants on each ridge.
 * @type {(brush: Brush, palette: Palette, field: Patch) => void}
 */
function paintCrops(brush, palette, field) {
  const { dark, light } = palette.ground.field;
  const [, shade, leaf, tip] = palette.foliage[2];
  lengthways(brush, field, ({ x, y, w, h }, random) => {
    for (const row of steps(y + 28, y + h - 34, 44)) {
      brush.box(x + w / 2, row + 17, w - 36, 13, 6).fill(fade(dark, 0.75));
      brush.box(x + w / 2, row - 6, w - 36, 11, 5).fill(fade(light, 0.55));
      for (const along of steps(x + 30, x + w - 30, 25)) {
        if (random.chance(0.12)) continue;
        const [size, turn] = [random.between(12, 17), random.within(2)];
        [shade, leaf, tip].forEach((colour, i) => {
          brush.oval(along - i, row - i, size - i, 7.5 - i * 2, turn + i * 1.1).fill(colour);
        });
      }
    }
  });
}
