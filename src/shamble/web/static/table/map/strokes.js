/** Lines, rings and labels, outlined so that they show on any ground. */

/** @import { Point } from "../../common/protocol.js" */

/** @typedef {CanvasRenderingContext2D} Context */

export const INK = "#101119";
export const CREAM = "#fff6e0";
export const RED = "#ff6b5e";

/** @type {(ctx: Context, points: Point[], colour: string, width: number, dash?: number[]) => void} */
export function line(ctx, points, colour, width, dash = []) {
  ctx.beginPath();
  for (const point of points) ctx.lineTo(...point);
  outlined(ctx, colour, width, dash);
}

/** @type {(ctx: Context, at: Point, radius: number, colour: string, width: number) => void} */
export function ring(ctx, at, radius, colour, width) {
  ctx.beginPath();
  ctx.arc(...at, radius, 0, 2 * Math.PI);
  outlined(ctx, colour, width, []);
}

/** @type {(ctx: Context, colour: string, width: number, dash: number[]) => void} */
function outlined(ctx, colour, width, dash) {
  pen(ctx, `${INK}99`, width + 5, dash);
  ctx.stroke();
  pen(ctx, colour, width, dash);
  ctx.stroke();
  ctx.setLineDash([]);
}

/** @type {(ctx: Context, colour: string, width: number, dash?: number[]) => void} */
export function pen(ctx, colour, width, dash = []) {
  Object.assign(ctx, {
    strokeStyle: colour,
    lineWidth: width,
    lineCap: "round",
    lineJoin: "round",
  });
  ctx.setLineDash(dash);
}

/** @type {(ctx: Context, text: string, at: Point, size: number, chosen: boolean) => void} */
export function tag(ctx, text, [x, y], size, chosen) {
  ctx.font = `700 ${size}px Inter, system-ui, sans-serif`;
  const width = ctx.measureText(text).width + size * 0.7;
  ctx.beginPath();
  ctx.roundRect(x - width / 2, y - size * 0.65, width, size * 1.3, size);
  ctx.fillStyle = chosen ? RED : `${INK}f0`;
  ctx.fill();
  Object.assign(ctx, { textAlign: "center", textBaseline: "middle" });
  ctx.fillStyle = chosen ? INK : CREAM;
  ctx.fillText(text, x, y + size * 0.05);
}
