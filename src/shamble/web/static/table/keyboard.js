/** Playing by keyboard. */

import { ARROWS } from "./map/geometry.js";

/** @import { Point } from "../common/protocol.js" */

/** @type {[string, string][]} */
export const KEYS = [
  ["1 to 9", "The action cards, in order"],
  ["Arrows", "Choose a place"],
  ["T", "The next target (with Shift, the last)"],
  ["S", "Split off one attack"],
  [", and .", "Fewer and more dice"],
  ["Enter", "Commit"],
  ["Esc", "Cancel, or skip an animation"],
  ["U", "Undo"],
  ["N", "The next figure, when the order is free"],
  ["V", "The next vehicle"],
  ["G", "As GM, swap between ruling and playing"],
  ["+ and -", "Zoom"],
];

/**
 * @param {{card: (index: number) => void, step: (direction: Point) => void, commit: () => void,
 *   target: (step: 1 | -1) => void, cancel: () => void, undo: () => void, nextFigure: () => void,
 *   count: (change: 1 | -1) => void, zoom: (factor: number) => void, split: () => void,
 *   rule: () => void, nextVehicle: () => void}} on
 */
export function watchKeyboard(on) {
  /** @type {Record<string, (() => void) | undefined>} */
  const keys = {
    t: () => on.target(1),
    T: () => on.target(-1),
    Enter: on.commit,
    Escape: on.cancel,
    ",": () => on.count(-1),
    ".": () => on.count(1),
    s: on.split,
    u: on.undo,
    g: on.rule,
    n: on.nextFigure,
    v: on.nextVehicle,
    "+": () => on.zoom(1.25),
    "=": () => on.zoom(1.25),
    "-": () => on.zoom(0.8),
  };
  addEventListener("keydown", (event) => {
    const { key, target } = event;
    const within = (/** @type {string} */ selector) =>
      target instanceof Element && target.closest(selector);
    if (event.altKey || event.ctrlKey || event.metaKey || document.querySelector("dialog")) return;
    if (within("input, select")) return;
    const arrow = ARROWS[key];
    if ((key === "Enter" && within("button, a, summary")) || (arrow && within("aside"))) return;
    const card = /^[1-9]$/.test(key) && (() => on.card(Number(key) - 1));
    /** @type {HTMLElement | null} */
    const keyed = document.querySelector(`#dock [data-key="${CSS.escape(key)}"]:not([inert] *)`);
    const press = keyed && (() => keyed.click());
    const action = arrow ? () => on.step(arrow) : press || card || keys[key];
    if (!action) return;
    event.preventDefault();
    // The map takes the focus, so that Enter commits and doesn't press the last button used.
    document.getElementById("map")?.focus();
    action();
  });
}
