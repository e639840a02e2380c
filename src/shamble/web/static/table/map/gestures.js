/** Tells a tap from a drag or a pinch, so that looking about never moves a figure. */

import { between, distance } from "./geometry.js";

/** @import { Point } from "../../common/protocol.js" */

const TAP_SLOP = 8;

/**
 * @param {HTMLElement} surface
 * @param {{tap: (at: Point) => void, pan: (dx: number, dy: number) => void,
 *   zoom: (factor: number, about: Point) => void, holdsTape: (at: Point) => boolean,
 *   measure: (at: Point) => void}} on A drag that starts where it `holdsTape` measures, not pans.
 */
export function watchGestures(surface, on) {
  /** @type {Map<number, Point>} */
  const fingers = new Map();
  let tapping = false;
  let measuring = false;
  /** @type {(event: MouseEvent) => Point} */
  const placeOf = (event) => [event.offsetX, event.offsetY];

  surface.addEventListener("pointerdown", (event) => {
    surface.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, placeOf(event));
    tapping = fingers.size === 1 && event.button === 0;
    measuring = tapping && on.holdsTape(placeOf(event));
  });

  surface.addEventListener("pointermove", (event) => {
    const [before, now] = [fingers.get(event.pointerId), placeOf(event)];
    if (!before || (tapping && distance(before, now) < TAP_SLOP)) return;
    tapping = false;
    fingers.set(event.pointerId, now);
    if (measuring) return on.measure(now);
    on.pan((now[0] - before[0]) / fingers.size, (now[1] - before[1]) / fingers.size);
    const other = [...fingers.values()].find((finger) => finger !== now);
    if (other)
      on.zoom(distance(now, other) / (distance(before, other) || 1), between(now, other, 0.5));
  });

  surface.addEventListener("pointerup", (event) => {
    if (fingers.delete(event.pointerId) && tapping) on.tap(placeOf(event));
  });
  surface.addEventListener("pointercancel", (event) => fingers.delete(event.pointerId));

  /** @param {WheelEvent} event */
  const wheel = (event) => {
    event.preventDefault();
    // A pinch on a trackpad arrives as small wheel steps with Ctrl held.
    on.zoom(Math.exp(-event.deltaY / (event.ctrlKey ? 120 : 600)), placeOf(event));
  };
  surface.addEventListener("wheel", wheel, { passive: false });
}
