/** A thin layer over a canvas, so that one shape is one line of code. */

/** @import { Context, Point, Rect } from "./types.js" */
/** @typedef {string | CanvasGradient | CanvasPattern} Paint */

export const TURN = 2 * Math.PI;
export const DEGREE = TURN / 360;

/** Each shape method starts a new path, to be finished with `fill`, `stroke` or both. */
export class Brush {
  /** @type {Path2D | null} The current shape, if it is not the canvas's own path. */
  #path = null;

  /** @param {Context} ctx */
  constructor(ctx) {
    this.ctx = ctx;
  }

  /** Pixels to the unit, however the canvas is turned. */
  get scale() {
    const { a, b } = this.ctx.getTransform();
    return Math.hypot(a, b);
  }

  /**
   * A box about its centre.
   * @type {(x: number, y: number, w: number, h: number, corners?: number | number[]) => Brush}
   */
  box(x, y, w, h, corners = 0) {
    this.begin();
    if (corners) this.ctx.roundRect(x - w / 2, y - h / 2, w, h, corners);
    else this.ctx.rect(x - w / 2, y - h / 2, w, h);
    return this;
  }

  /** @param {Rect} rect */
  rect({ x, y, w, h }) {
    return this.box(x + w / 2, y + h / 2, w, h);
  }

  /** @type {(x: number, y: number, rx: number, ry?: number, angle?: number) => Brush} */
  oval(x, y, rx, ry = rx, angle = 0) {
    this.begin().ellipse(x, y, rx, ry, angle, 0, TURN);
    return this;
  }

  /** @param {...number} xy The corners in turn: x, y, x, y and so on. */
  line(...xy) {
    this.begin();
    for (let i = 0; i < xy.length; i += 2) this.ctx.lineTo(xy[i], xy[i + 1]);
    return this;
  }

  /** @param {...number} xy As for `line`. */
  polygon(...xy) {
    this.line(...xy).ctx.closePath();
    return this;
  }

  /** @param {...Point[]} loops Their corners are rounded off. */
  blob(...loops) {
    const ctx = this.begin();
    for (const points of loops) {
      const [lastX, lastY] = points[points.length - 1];
      ctx.moveTo((lastX + points[0][0]) / 2, (lastY + points[0][1]) / 2);
      points.forEach(([x, y], i) => {
        const [nextX, nextY] = points[(i + 1) % points.length];
        ctx.quadraticCurveTo(x, y, (x + nextX) / 2, (y + nextY) / 2);
      });
    }
    return this;
  }

  /** @param {string} data As in SVG. */
  path(data) {
    this.#path = new Path2D(data);
    return this;
  }

  /** Starts an empty shape, to be drawn on the canvas itself. */
  begin() {
    this.#path = null;
    this.ctx.beginPath();
    return this.ctx;
  }

  /** @param {Paint} paint */
  fill(paint) {
    this.ctx.fillStyle = paint;
    if (this.#path) this.ctx.fill(this.#path);
    else this.ctx.fill();
    return this;
  }

  /** @type {(paint: Paint, width: number, cap?: CanvasLineCap) => Brush} */
  stroke(paint, width, cap = "round") {
    const { ctx } = this;
    ctx.strokeStyle = paint;
    ctx.lineWidth = width;
    ctx.lineCap = cap;
    ctx.lineJoin = cap === "round" ? "round" : "miter";
    if (this.#path) ctx.stroke(this.#path);
    else ctx.stroke();
    return this;
  }

  /**
   * Fills the shape over its own soft shadow, which falls down and right at any rotation.
   * @type {(paint: Paint, height: number, shadow: string) => Brush}
   */
  raise(paint, height, shadow) {
    const { ctx } = this;
    const pixels = height * this.scale; // Canvas shadows ignore the transform.
    ctx.save();
    ctx.shadowColor = shadow;
    ctx.shadowBlur = pixels * 1.3;
    ctx.shadowOffsetX = pixels * 0.6;
    ctx.shadowOffsetY = pixels * 0.8;
    this.fill(paint);
    ctx.restore();
    return this;
  }

  /**
   * A round wash of colour that fades to nothing at its edge.
   * @type {(x: number, y: number, radius: number, colour: string, strength: number) => void}
   */
  glow(x, y, radius, colour, strength) {
    const wash = this.ctx.createRadialGradient(x, y, 0, x, y, radius);
    [1, 0.88, 0.56, 0.2, 0].forEach((share, i) => {
      wash.addColorStop(i / 4, fade(colour, strength * share));
    });
    this.oval(x, y, radius).fill(wash);
  }

  /**
   * Evenly spaced colours, from one point to another.
   * @type {(from: Point, to: Point, ...colours: string[]) => CanvasGradient}
   */
  blend(from, to, ...colours) {
    const gradient = this.ctx.createLinearGradient(...from, ...to);
    colours.forEach((colour, i) => {
      gradient.addColorStop(i / (colours.length - 1), colour);
    });
    return gradient;
  }

  /**
   * Draws about a new origin, turned by `angle` radians, and then puts the canvas back.
   * @type {(x: number, y: number, angle: number, draw: () => void) => void}
   */
  at(x, y, angle, draw) {
    this.ctx.save();
    this.ctx.translate(x, y);
    this.ctx.rotate(angle);
    draw();
    this.ctx.restore();
  }

  /** @param {() => void} draw Whatever it does to the transform or the styles is then undone. */
  isolated(draw) {
    this.at(0, 0, 0, draw);
  }

  /**
   * Draws with a segment as the x axis, from 0 to its length.
   * @type {(segment: {a: Point, b: Point}, draw: (length: number) => void) => void}
   */
  along({ a, b }, draw) {
    const [dx, dy] = [b[0] - a[0], b[1] - a[1]];
    this.at(a[0], a[1], Math.atan2(dy, dx), () => draw(Math.hypot(dx, dy)));
  }

  /** @param {() => void} draw Kept inside the current shape. */
  inside(draw) {
    this.ctx.save();
    if (this.#path) this.ctx.clip(this.#path);
    else this.ctx.clip();
    draw();
    this.ctx.restore();
  }

  /**
   * Draws within an area, but not on any of the holes in it.
   * @type {(area: Rect, holes: Rect[], draw: () => void) => void}
   */
  outside(area, holes, draw) {
    this.rect(area).inside(() => {
      // A clip for each, because holes that overlap in one path would cancel out.
      for (const { x, y, w, h } of holes) {
        this.rect(area).ctx.rect(x, y, w, h);
        this.ctx.clip("evenodd");
      }
      draw();
    });
  }
}

/**
 * A brush on a fresh square canvas.
 * @param {number} size In units.
 * @param {number} scale Pixels to the unit.
 */
export function sheet(size, scale) {
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = Math.max(1, Math.round(size * scale));
  const ctx = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  ctx.scale(canvas.width / size, canvas.width / size);
  return { canvas, brush: new Brush(ctx) };
}

/**
 * Points round the origin, starting at the top.
 * @param {number} count
 * @param {(index: number) => number} radius
 * @returns {Point[]}
 */
export function ring(count, radius) {
  return Array.from({ length: count }, (_, i) => {
    const [angle, reach] = [(i * TURN) / count, radius(i)];
    return [Math.sin(angle) * reach, -Math.cos(angle) * reach];
  });
}

/**
 * Even steps of about `gap` from `start` to `end`, both included.
 * @type {(start: number, end: number, gap: number) => number[]}
 */
export function steps(start, end, gap) {
  const count = Math.max(1, Math.round((end - start) / gap));
  return Array.from({ length: count + 1 }, (_, i) => start + ((end - start) * i) / count);
}

/**
 * A #rrggbb colour, made translucent.
 * @type {(colour: string, alpha: number) => string}
 */
export function fade(colour, alpha) {
  return colour + hex(alpha * 255);
}

/**
 * A #rrggbb colour, moved a share of the way to another.
 * @type {(from: string, to: string, share: number) => string}
 */
export function mix(from, to, share) {
  /** @type {(colour: string, at: number) => number} */
  const channel = (colour, at) => Number.parseInt(colour.slice(at, at + 2), 16);
  const mixed = [1, 3, 5].map((at) => channel(from, at) * (1 - share) + channel(to, at) * share);
  return `#${mixed.map(hex).join("")}`;
}

/** @param {number} byte */
function hex(byte) {
  return Math.round(byte).toString(16).padStart(2, "0");
}
