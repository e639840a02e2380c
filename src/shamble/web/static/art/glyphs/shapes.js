/** What a glyph is made of. The same data is drawn as SVG in the page and as paths on a canvas. */

/**
 * SVG path data. A plain string is filled even-odd, so a shape inside another is a hole.
 * @typedef {string | {d: string, width: number}} Stroke
 */
/** @typedef {Stroke[]} Glyph Drawn in one colour, in a square of side `BOX`. */

export const BOX = 24;

/**
 * A line with round ends.
 * @type {(d: string, width?: number) => Stroke}
 */
export function line(d, width = 2.8) {
  return { d, width };
}

/** @type {(x: number, y: number, r: number) => string} */
export function disc(x, y, r) {
  return `M${x - r} ${y}a${r} ${r} 0 1 0 ${r * 2} 0a${r} ${r} 0 1 0 ${-r * 2} 0z`;
}

/**
 * A rectangle from its top left corner, with corners of radius `r`.
 * @type {(x: number, y: number, w: number, h: number, r?: number) => string}
 */
export function slab(x, y, w, h, r = 1) {
  const [across, down, arc] = [w - r * 2, h - r * 2, `a${r} ${r} 0 0 1`];
  const right = `M${x + r} ${y}h${across}${arc} ${r} ${r}v${down}${arc} ${-r} ${r}`;
  return `${right}h${-across}${arc} ${-r} ${-r}v${-down}${arc} ${r} ${-r}z`;
}

/** @type {(x: number, y: number, r: number, points?: number) => string} */
export function star(x, y, r, points = 5) {
  const corners = Array.from({ length: points * 2 }, (_, i) => {
    const [angle, reach] = [(i * Math.PI) / points, i % 2 ? r * 0.46 : r];
    return `${(x + Math.sin(angle) * reach).toFixed(2)} ${(y - Math.cos(angle) * reach).toFixed(2)}`;
  });
  return `M${corners.join(" ")}z`;
}
