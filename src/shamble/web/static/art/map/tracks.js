/** Ground with a direction: wheel ruts, railway lines and boardwalks. */

import { fade, mix, steps } from "../brush.js";
import { Random } from "../random.js";
import { transposed } from "./geometry.js";

/** @import { Brush } from "../brush.js" */
/** @import { Palette } from "../palettes.js" */
/** @import { Rect } from "../types.js" */
/** @typedef {(brush: Brush, palette: Palette, patch: Rect) => void} PatchPainter */

const AXLE = 62;
const GAUGE = 72;

/**
 * Draws a patch as if its longer side ran left to right.
 * @type {(brush: Brush, patch: Rect, draw: (rect: Rect, random: Random) => void) => void}
 */
export function lengthways(brush, patch, draw) {
  brush.isolated(() => {
    const upright = patch.h > patch.w;
    if (upright) brush.ctx.transform(0, 1, 1, 0, 0, 0);
    draw(upright ? transposed(patch) : patch, new Random(patch.x, patch.y));
  });
}

/** @type {PatchPainter} */
export function paintRuts(brush, { ground }, trail) {
  const { dark, light } = ground.trail;
  lengthways(brush, trail, ({ x, y, w, h }, random) => {
    const axle = Math.min(AXLE, h * 0.45);
    const margin = Math.min(h / 2, axle + 14);
    /**
     * Ruts peter out at both ends.
     * @type {(colour: string, alpha: number) => CanvasGradient}
     */
    const worn = (colour, alpha) => {
      const between = steps(0, w, 170).map(() => alpha * random.between(0.45, 1));
      return brush.blend([x, 0], [x + w, 0], ...[0, ...between, 0].map((a) => fade(colour, a)));
    };
    for (const lane of steps(y + margin, y + h - margin, 85)) {
      const [phase, wave] = [random.within(3), random.between(170, 300)];
      for (const wheel of [lane - axle / 2, lane + axle / 2]) {
        /** @param {number} offset */
        const rut = (offset) =>
          brush.line(
            ...steps(x, x + w, 30).flatMap((at) => [
              at,
              wheel + offset + Math.sin(at / wave + phase) * 15,
            ]),
          );
        rut(0).stroke(worn(dark, 0.2), 17, "butt").stroke(worn(dark, 0.55), 6, "butt");
        rut(5.5).stroke(worn(light, 0.7), 2.5, "butt");
      }
    }
  });
}

/** @type {PatchPainter} */
export function paintRails(brush, { wood, metal, shadow }, track) {
  lengthways(brush, track, ({ x, y, w, h }, random) => {
    const [middle, gauge] = [y + h / 2, Math.min(GAUGE, h * 0.55)];
    const rails = [middle - gauge / 2, middle + gauge / 2];
    for (const at of steps(x + 17, x + w - 17, 38)) {
      brush.at(at, middle, random.within(0.03), () => {
        const length = gauge * 1.6 + random.within(4);
        brush.box(3, 3, 18, length).fill(fade(shadow, 0.3));
        brush.box(0, 0, 17, length, 2).fill(mix(wood.dark, wood.base, random.between(0.3, 1)));
      });
      for (const rail of rails) brush.box(at, rail, 11, 17).fill(metal.dark);
    }
    for (const rail of rails) {
      brush.line(x, rail + 4, x + w, rail + 4).stroke(fade(shadow, 0.35), 10, "butt");
      brush
        .line(x, rail, x + w, rail)
        .stroke(metal.dark, 9, "butt")
        .stroke(metal.light, 4.5, "butt");
    }
  });
}

/** @type {PatchPainter} */
export function paintBoardwalk(brush, { ground, shadow }, walk) {
  const { base, dark, light } = ground.boardwalk;
  brush.rect(walk).raise(dark, 7, fade(shadow, 0.6));
  lengthways(brush, walk, ({ x, y, w, h }, random) => {
    const joints = steps(x, x + w, 25);
    joints.slice(1).forEach((end, i) => {
      const [at, size] = [(joints[i] + end) / 2, end - joints[i] - 2.4];
      const [middle, length] = [y + h / 2 + random.within(2), h + 3];
      brush.box(at, middle, size, length, 1.5).fill(mix(base, light, random.between(0, 0.65)));
      brush.box(at - size / 2 + 1, middle, 1.6, length).fill(light);
      for (let grain = 0; grain < 3; grain++) {
        brush
          .box(at + random.within(8), middle + random.within(h / 4), 1, h * 0.4)
          .fill(fade(dark, 0.25));
      }
      for (const nail of [y + 10, y + h - 10]) brush.oval(at, nail, 1.7).fill(dark);
    });
  });
}
