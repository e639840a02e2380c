/** Which way the table's far edge lies on the screen, so that an arrow keeps to the table. */

import { svg } from "../art/svg.js";

const QUARTER = 90;
const FAR_EDGE = "shamble.companion.far-edge";

export class Compass {
  /** Degrees clockwise from the top of the screen, as the player last set it. */
  #set = Number(localStorage.getItem(FAR_EDGE));
  /** How far the screen has turned anticlockwise since the page opened, if the phone can tell. */
  #turned = 0;
  /** @type {number | undefined} */
  #firstHeading;

  constructor() {
    addEventListener("deviceorientation", ({ alpha }) => {
      if (alpha === null) return;
      // A screen that has rotated with the phone has already made up for that much of the turn.
      const heading = alpha - screen.orientation.angle;
      this.#firstHeading ??= heading;
      this.#turned = heading - this.#firstHeading;
      this.#apply();
    });
    this.#apply();
  }

  /** The player says that the far edge is a quarter turn further round. */
  turn() {
    this.#set = (this.#set + QUARTER) % (4 * QUARTER);
    localStorage.setItem(FAR_EDGE, `${this.#set}`);
    this.#apply();
  }

  #apply() {
    document.body.style.setProperty("--far-edge", `${this.#set + this.#turned}deg`);
  }
}

/** @param {number} degrees Clockwise from the far edge. */
export function dial(degrees) {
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
