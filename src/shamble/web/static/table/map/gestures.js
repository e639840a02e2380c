/** Tells a tap from a drag or a pinch, so that looking about never moves a figure. */

import { countsOnMap } from "../../common/double-tap.js";
import { between, distance } from "./geometry.js";

/** @import { Point } from "../../common/protocol.js" */
/**
 * Something that a drag has hold of. A second finger makes it let go, with null.
 * @typedef {{move: (at: Point) => void, release?: (at: Point | null) => void}} Grip
 */

const TAP_SLOP = 8;

/**
 * @param {HTMLElement} surface
 * @param {{tap: (at: Point) => void, pan: (dx: number, dy: number) => void,
 *   zoom: (factor: number, about: Point) => void,
 *   grip?: (at: Point, byTouch: boolean) => Grip | undefined}} on A drag that grips nothing pans.
 */
export function watchGestures(surface, on) {
  /** @type {Map<number, Point>} */
  const fingers = new Map();
  let tapping = false;
  /** @type {Grip | undefined} */
  let grip;
  /** @param {Point | null} at */
  const release = (at) => {
    grip?.release?.(at);
    grip = undefined;
  };
  /** @type {(event: MouseEvent) => Point} */
  const placeOf = (event) => [event.offsetX, event.offsetY];

  surface.addEventListener("pointerdown", (event) => {
    surface.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, placeOf(event));
    tapping = fingers.size === 1 && event.button === 0;
    release(null);
    if (tapping) grip = on.grip?.(placeOf(event), event.pointerType === "touch");
  });

  surface.addEventListener("pointermove", (event) => {
    const [before, now] = [fingers.get(event.pointerId), placeOf(event)];
    if (!before || (tapping && distance(before, now) < TAP_SLOP)) return;
    tapping = false;
    fingers.set(event.pointerId, now);
    if (grip) return grip.move(now);
    on.pan((now[0] - before[0]) / fingers.size, (now[1] - before[1]) / fingers.size);
    const other = [...fingers.values()].find((finger) => finger !== now);
    if (other)
      on.zoom(distance(now, other) / (distance(before, other) || 1), between(now, other, 0.5));
  });

  surface.addEventListener("pointerup", (event) => {
    release(tapping ? null : placeOf(event));
    if (fingers.delete(event.pointerId) && tapping && countsOnMap(event)) on.tap(placeOf(event));
  });
  surface.addEventListener("pointercancel", (event) => {
    release(null);
    fingers.delete(event.pointerId);
  });

  /** @param {WheelEvent} event */
  const wheel = (event) => {
    event.preventDefault();
    // A pinch on a trackpad arrives as small wheel steps with Ctrl held.
    on.zoom(Math.exp(-event.deltaY / (event.ctrlKey ? 120 : 600)), placeOf(event));
  };
  surface.addEventListener("wheel", wheel, { passive: false });
}
