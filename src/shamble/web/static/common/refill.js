/** Drawing part of a page afresh while someone is using it. */

import { fill } from "./dom.js";
import { nameOf } from "./double-tap.js";

/**
 * Like `fill`, but a control that had the keyboard's focus keeps it. It is found by its label,
 * since a row above it may have come or gone.
 * @type {typeof fill}
 */
export function refill(parent, ...children) {
  const controls = () => [...parent.querySelectorAll("button, input, select")];
  const [before, focused] = [controls(), document.activeElement];
  fill(parent, ...children);
  if (!focused || !before.includes(focused)) return;
  const after = controls();
  const isAlike = (/** @type {Element} */ control) => nameOf(control) === nameOf(focused);
  const relabelled = after.length === before.length ? after[before.indexOf(focused)] : null;
  const successor = after.filter(isAlike)[before.filter(isAlike).indexOf(focused)] ?? relabelled;
  if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
}
