/**
 * A press counts even if the page makes its control afresh before the release, as when a reply
 * arrives meanwhile. Browsers send no click then. Every page gets this by importing dom.js.
 */

import { controlAt, nameOf } from "./double-tap.js";

/** @type {Element | null} */
let pressed = null;
let timer = 0;

/** @param {MouseEvent} press */
function notePress({ target, button }) {
  pressed = button === 0 ? controlAt(target) : null;
}

/** @param {MouseEvent} release */
function passOn(release) {
  const [old, heir] = [pressed, controlAt(release.target)];
  pressed = null;
  if (!old || old.isConnected || !heir || nameOf(heir) !== nameOf(old)) return;
  // The delay lets a browser that does send a click go first.
  timer = setTimeout(() => heir.dispatchEvent(new MouseEvent("click", release)));
}

addEventListener("mousedown", notePress, true);
addEventListener("mouseup", passOn, true);
addEventListener("click", ({ target }) => controlAt(target) && clearTimeout(timer), true);
