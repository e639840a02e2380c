/** Which way the table's far edge lies on the screen, so that an arrow keeps to the table. */

import { svg } from "../art/svg.js";
import { headingOf, nextSide } from "./heading.js";

const FAR_EDGE = "shamble.companion.far-edge";

export class Compass {
  /** Degrees clockwise from the top of the screen. */
  #farEdge = Number(localStorage.getItem(FAR_EDGE));
  /** @type {number | undefined} The last that the phone gave, if it can tell. */
  #heading;

  constructor() {
    addEventListener("deviceorientation", ({ alpha, beta, gamma }) => {
      if (alpha === null || beta === null || gamma === null) return;
      const heading = headingOf({ alpha, beta, gamma }, screen.orientation?.angle ?? 0);
      this.#point(this.#farEdge + heading - (this.#heading ?? heading));
      this.#heading = heading;
    });
    // A sensor that has slept starts again from a new zero.
    document.addEventListener("visibilitychange", () => {
      this.#heading = undefined;
    });
    this.#point(this.#farEdge);
  }

  /** The player says that the far edge is at the next side of the screen. */
  turn() {
    // Safari gives a heading only to a page that has asked for it after a tap.
    const sensor = /** @type {any} */ (globalThis.DeviceOrientationEvent);
    sensor?.requestPermission?.().catch(() => {});
    this.#point(nextSide(this.#farEdge));
    localStorage.setItem(FAR_EDGE, `${this.#farEdge}`);
  }

  /** @param {number} degrees */
  #point(degrees) {
    this.#farEdge = degrees;
    const dials = /** @type {NodeListOf<SVGElement>} */ (document.querySelectorAll(".dial"));
    for (const dial of dials) dial.style.rotate = `${degrees}deg`;
  }

  /** @param {number} degrees The arrow's, clockwise from the far edge. */
  dial(degrees) {
    const drawn = drawDial(degrees);
    drawn.style.rotate = `${this.#farEdge}deg`;
    return drawn;
  }
}

/** @param {number} degrees */
function drawDial(degrees) {
  const hour = Math.round(degrees / 30) % 12 || 12;
  const label = `An arrow to ${hour} o'clock, where 12 is the far edge of the table`;
  const ticks = Array.from({ length: 12 }, (_, tick) =>
    svg("path", { class: "tick", d: "M0-74v8", transform: `rotate(${30 * tick})` }),
  );
  const caption = svg("text", { y: "-84" });
  caption.textContent = "FAR EDGE";
  return svg(
    "svg",
    { class: "dial", viewBox: "-100 -100 200 200", role: "img", "aria-label": label },
    svg("circle", { r: "78" }),
    ...ticks,
    caption,
    svg("path", {
      class: "arrow",
      d: "M0-68 34-14H12V52H-12V-14H-34Z",
      transform: `rotate(${degrees})`,
    }),
  );
}
