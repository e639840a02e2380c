/** The blank chips. Each side has its own rim, so that colour is never the only sign of it. */

import { fade, mix, ring, TURN } from "../brush.js";
import { Random } from "../random.js";
import { CREAM, INK, SHADOW } from "./colours.js";

/** @import { Brush } from "../brush.js" */
/** @import { Side } from "../types.js" */
/**
 * @typedef {object} Rim
 * @property {(brush: Brush) => Brush} outline
 * @property {(brush: Brush, colour: string) => void} [pattern]
 */

const FACE_RADIUS = 32;
const RADIUS = 40;
const THICKNESS = 5;
/** How deep each tooth went, along one of the bites out of a zombie's rim. */
const BITE = [5.5, 3.5, 7, 4.5, 7, 3.5, 5.5];

/** @param {Brush} brush */
const round = (brush) => brush.oval(0, 0, RADIUS);

/** @type {Record<Side, Rim>} */
const RIMS = {
  party: {
    outline: round,
    pattern(brush, colour) {
      const notch = (TURN * 36) / 16;
      brush.ctx.setLineDash([notch, notch]);
      brush.ctx.lineDashOffset = notch / 2;
      brush.oval(0, 0, 36).stroke(mix(colour, INK, 0.12), 8, "butt");
      brush.ctx.setLineDash([]);
    },
  },
  friend: {
    outline: (brush) => brush.blob(ring(28, (i) => (i % 2 ? 34 : 44))),
  },
  bystander: {
    outline: (brush) => brush.oval(0, 0, RADIUS - 3),
  },
  hostile: {
    outline: (brush) => brush.polygon(...ring(28, (i) => (i % 2 ? 35 : 44)).flat()),
  },
  vehicle: {
    outline: (brush) => brush.box(0, 0, 2 * RADIUS - 4, 2 * RADIUS - 4, 18),
  },
  zombie: {
    outline(brush) {
      const random = new Random(4);
      const gnawed = ring(56, (i) => RADIUS + random.within(0.7) - (BITE[(i + 14) % 19] ?? 0));
      return brush.polygon(...gnawed.flat());
    },
  },
};

/**
 * @param {Brush} brush
 * @param {Side} side
 * @param {{rim: string, face: string}} colours
 * @param {() => void} print Draws what is printed on the face.
 */
export function paintChip(brush, side, { rim, face }, print) {
  const { outline, pattern } = RIMS[side];
  brush.at(0, THICKNESS, 0, () => {
    outline(brush)
      .raise(mix(rim, INK, 0.55), 4.5, SHADOW)
      .stroke(INK, 2.5);
  });
  outline(brush).stroke(INK, 3).fill(rim);
  pattern?.(brush, face);
  outline(brush).fill(
    brush.blend([-20, -40], [20, 40], fade(CREAM, 0.3), fade(rim, 0), fade(INK, 0.25)),
  );

  const lit = brush.blend([0, -FACE_RADIUS], [0, FACE_RADIUS], mix(face, CREAM, 0.12), face);
  brush.oval(0, 0, FACE_RADIUS).fill(lit).inside(print);
  brush.oval(0, 0, FACE_RADIUS).stroke(INK, 1.8);
}
