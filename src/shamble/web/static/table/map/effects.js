/** How each cue is acted out on the map. */

import { reducedMotion } from "../../common/preferences.js";
import { along, between } from "./geometry.js";
import { line, ring, tag } from "./strokes.js";
import { driving } from "./vehicles.js";

/** @import { Cue, Point } from "../../common/protocol.js" */
/** @import { Piece } from "./stage.js" */

/**
 * One frame of an effect. `t` runs from 0 to 1, and the last call always has 1.
 * @typedef {object} Effect
 * @property {(t: number) => void} [move]
 * @property {(ctx: CanvasRenderingContext2D, t: number) => void} [paint]
 */

/** @type {(t: number) => number} */
const ease = (t) => t * t * (3 - 2 * t);

/** @type {Partial<Record<Cue["kind"], (piece: Piece, points: Point[], t: number) => void>>} */
const MOVES = {
  walk(piece, points, t) {
    piece.at = along(points, ease(t));
  },
  hop(piece, points, t) {
    piece.at = along(points, ease(t));
  },
  arrive(piece, points, t) {
    const [x, y] = along(points, ease(t));
    piece.at = points.length > 1 ? [x, y] : [x, y - 60 * (1 - ease(t))];
    piece.opacity = Math.min(1, 3 * t);
  },
  fall(piece, _, t) {
    piece.opacity = 1 - t;
  },
  hurt(piece, [[x, y]], t) {
    piece.at = [x + Math.sin(t * 5 * Math.PI) * 12 * (1 - t), y];
  },
  strike(piece, [from, to], t) {
    piece.at = between(from, to, 0.45 * Math.sin(t * Math.PI));
  },
};

/**
 * @type {Partial<Record<Cue["kind"], (ctx: CanvasRenderingContext2D, points: Point[], t: number) => void>>}
 */
const PAINTS = {
  shot(ctx, [from, to], t) {
    line(
      ctx,
      [between(from, to, t ** 2), between(from, to, Math.min(1, 0.15 + 2 * t))],
      "#ffe9a8",
      7,
    );
    glow(ctx, between(from, to, 0.08), 110 * (1 - t), "#ffd27a");
  },
  throw(ctx, [from, to], t) {
    const [x, y] = between(from, to, t);
    ring(ctx, [x, y - 110 * Math.sin(t * Math.PI)], 7, "#ffd27a", 14);
  },
  blast(ctx, points, t) {
    ctx.globalAlpha = 1 - t ** 2;
    for (const point of points) glow(ctx, point, 70 + 70 * t, "#ff9a3c");
  },
  wreck(ctx, [at], t) {
    ctx.globalAlpha = 1 - t ** 2;
    glow(ctx, at, 140 + 180 * t, "#ff9a3c");
  },
  noise(ctx, [at], t) {
    ctx.globalAlpha = 1 - t;
    for (const lag of [0, 70, 140]) ring(ctx, at, Math.max(0, 320 * t - lag), "#ffb84d", 6);
  },
  fall(ctx, [at], t) {
    ctx.globalAlpha = 1 - t;
    ring(ctx, at, 40 + 45 * t, "#fff6e0", 5);
  },
};

/** @type {(cue: Cue, piece: Piece | undefined, riders: Piece[]) => Effect} */
export function effectFor({ kind, points }, piece, riders) {
  if (kind === "drive" && piece) return { move: driving(piece, riders, points) };
  const [move, paint] = [MOVES[kind], PAINTS[kind]];
  return {
    move: move && piece && ((t) => move(piece, points, t)),
    paint: paint && ((ctx, t) => paint(ctx, points, t)),
  };
}

/** @type {(at: Point, colour: string, name: string) => Effect} Someone's finger on the map. */
export function pingEffect(at, colour, name) {
  return {
    paint(ctx, t) {
      const pixel = devicePixelRatio / ctx.getTransform().a;
      const ripple = reducedMotion.matches ? 0.5 : (3 * t) % 1;
      ctx.globalAlpha = 1 - ripple;
      ring(ctx, at, (14 + 50 * ripple) * pixel, colour, 5 * pixel);
      ctx.globalAlpha = Math.min(1, 5 * (1 - t));
      ring(ctx, at, 12 * pixel, colour, 6 * pixel);
      tag(ctx, name, [at[0], at[1] - 36 * pixel], 15 * pixel, false);
    },
  };
}

/** @type {(ctx: CanvasRenderingContext2D, at: Point, radius: number, colour: string) => void} */
function glow(ctx, [x, y], radius, colour) {
  const light = ctx.createRadialGradient(x, y, 0, x, y, radius);
  light.addColorStop(0, "#fffbe8");
  light.addColorStop(0.35, `${colour}cc`);
  light.addColorStop(1, `${colour}00`);
  ctx.fillStyle = light;
  ctx.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
}
