/** A picture with two pins in it, a close view of each, and the game's grid laid over it. */

import { pictureUrl } from "../art/photos.js";
import { svg } from "../art/svg.js";
import { el } from "../common/dom.js";
import { ARROWS, distance } from "../table/map/geometry.js";

/** @import { Point } from "../common/protocol.js" */
/** @import { UploadedPicture } from "./protocol.js" */
/** @typedef {"hex" | "square" | "none"} GridKind */

const PIN_NAMES = ["First pin", "Second pin"];
/** The share of the picture's longer side that a close view shows. */
const CLOSE_VIEW = 1 / 10;

export class Calibration {
  /** @type {Point[]} In the picture's pixels. */
  ends;
  /** @type {GridKind} */
  #grid = "none";
  #cellsApart = 1;
  #picture;
  #closeSide;
  /** @type {SVGSVGElement[]} The whole picture, and then each pin's close view. */
  #views;

  /** @param {UploadedPicture} picture */
  constructor(picture) {
    const { width, height } = picture;
    this.#picture = picture;
    this.#closeSide = Math.max(width, height) * CLOSE_VIEW;
    this.ends = [0.1, 0.9].map((share) => [share * width, height / 2]);
    const whole = this.#view({ class: "calibration", viewBox: `0 0 ${width} ${height}` });
    const close = PIN_NAMES.map((name) =>
      this.#view({ class: "close-view", tabindex: 0, role: "application", "aria-label": name }),
    );
    this.#views = [whole, ...close];
    this.#placePinsOn(whole);
    for (const [pin, view] of close.entries()) this.#nudgePinIn(view, pin);
    const captioned = close.map((view, pin) =>
      el("div", "", view, el("small", "", PIN_NAMES[pin])),
    );
    this.element = el("figure", "", whole, el("div", "close-views", ...captioned));
    this.#draw();
  }

  /** @type {(grid: GridKind, cellsApart: number) => void} The grid starts from the first pin. */
  showGrid(grid, cellsApart) {
    [this.#grid, this.#cellsApart] = [grid, cellsApart];
    this.#draw();
  }

  /** @param {Record<string, string | number>} attributes */
  #view(attributes) {
    const { name, width, height } = this.#picture;
    const image = svg("image", { href: pictureUrl(name), width, height });
    return svg("svg", attributes, image, svg("g", {}));
  }

  /** @param {SVGSVGElement} view A touch brings the nearer pin to it. */
  #placePinsOn(view) {
    let held = 0;
    /** @param {PointerEvent} event */
    const follow = (event) => {
      if (!event.buttons) return;
      const toPicture = view.getScreenCTM()?.inverse();
      const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toPicture);
      const [first, second] = this.ends.map((end) => distance([x, y], end));
      if (event.type === "pointerdown") held = first < second ? 0 : 1;
      this.#move(held, [x, y]);
    };
    view.addEventListener("pointerdown", follow);
    view.addEventListener("pointermove", follow);
  }

  /** @type {(view: SVGSVGElement, pin: number) => void} The picture slides under the pin. */
  #nudgePinIn(view, pin) {
    /** @type {Point} */
    let from = [0, 0];
    /** @type {(by: Point) => void} */
    const nudge = ([dx, dy]) => this.#move(pin, [this.ends[pin][0] + dx, this.ends[pin][1] + dy]);
    view.addEventListener("pointerdown", ({ pointerId, clientX, clientY }) => {
      view.setPointerCapture(pointerId);
      from = [clientX, clientY];
    });
    view.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
      if (!view.hasPointerCapture(pointerId)) return;
      const zoom = view.getScreenCTM()?.a ?? 1;
      nudge([(from[0] - clientX) / zoom, (from[1] - clientY) / zoom]);
      from = [clientX, clientY];
    });
    view.addEventListener("keydown", (event) => {
      const [arrow, pixels] = [ARROWS[event.key], event.shiftKey ? 10 : 1];
      if (!arrow) return;
      event.preventDefault();
      nudge([arrow[0] * pixels, arrow[1] * pixels]);
    });
  }

  /** @type {(pin: number, to: Point) => void} */
  #move(pin, [x, y]) {
    const { width, height } = this.#picture;
    this.ends[pin] = [Math.min(width, Math.max(0, x)), Math.min(height, Math.max(0, y))];
    this.#draw();
  }

  #draw() {
    const side = this.#closeSide;
    const cell = distance(this.ends[0], this.ends[1]) / this.#cellsApart;
    const lines = gridLines(this.#grid, cell, this.ends[0], this.#picture);
    for (const [number, view] of this.#views.entries()) {
      const centre = this.ends[number - 1];
      if (centre) {
        view.setAttribute("viewBox", [...centre.map((at) => at - side / 2), side, side].join(" "));
      }
      const r = side / (centre ? 12 : 4.5);
      view.lastElementChild?.replaceChildren(
        svg("path", { d: lines }),
        svg("polyline", { points: centre ? "" : this.ends.join(" ") }),
        ...this.ends.map(([cx, cy]) => svg("circle", { cx, cy, r })),
      );
    }
  }
}

/** @type {(grid: GridKind, cell: number, anchor: Point, picture: UploadedPicture) => string} An SVG path. */
function gridLines(grid, cell, [x, y], { width, height }) {
  // A finer grid than this makes a map that is over the limit, and would be slow to draw.
  if (grid === "none" || !(Math.max(width, height) / cell < 300)) return "";
  /** @type {(through: number, step: number, length: number) => number[]} */
  const steps = (through, step, length) =>
    Array.from({ length: length / step + 3 }, (_, n) => (through % step) + (n - 1) * step);
  if (grid === "square") {
    const across = steps(y, cell, height).map((at) => `M0 ${at}H${width}`);
    return [...across, ...steps(x, cell, width).map((at) => `M${at} 0V${height}`)].join("");
  }
  const [half, side] = [cell / 2, cell / Math.sqrt(3)];
  const hex = `v${-side}l${half} ${-side / 2}l${half} ${side / 2}`;
  const rows = steps(y, 1.5 * side, height).map((at) => {
    const shift = Math.round((at - y) / (1.5 * side)) % 2 ? half : 0;
    return steps(x + shift, cell, width).map((each) => `M${each - half} ${at + side / 2}${hex}`);
  });
  return rows.flat().join("");
}
