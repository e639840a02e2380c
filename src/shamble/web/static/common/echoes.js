/**
 * The second half of a double click mustn't press whatever the first has brought under the pointer,
 * such as the Delete of a confirmation. The same button may be pressed as quickly as one likes.
 */

// Not every browser counts taps as it does clicks.
const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PIXELS = 20;
const CONTROLS = "button, a, summary";

let last = { time: -Infinity, x: 0, y: 0, name: "", dialog: /** @type {Element | null} */ (null) };
let byTouch = false;

/** @param {MouseEvent} click */
function isSecond({ detail, timeStamp, clientX, clientY }) {
  if (!byTouch) return detail > 1;
  const near = Math.hypot(clientX - last.x, clientY - last.y) < DOUBLE_TAP_PIXELS;
  return near && timeStamp - last.time < DOUBLE_TAP_MS;
}

/** @param {MouseEvent} click */
function sift(click) {
  const { target } = click;
  // A key's press has no count, and a race is meant to be frantic.
  if (!click.detail || !(target instanceof Element) || target.closest("dialog.race")) return;
  const control = target.closest(CONTROLS);
  // By its name, since the page may have made the same button afresh.
  const name = control?.ariaLabel ?? control?.textContent ?? "";
  const dialog = target.closest("dialog");
  const isOther = (control || target === dialog) && (name !== last.name || dialog !== last.dialog);
  if (isOther && isSecond(click)) {
    click.preventDefault();
    click.stopImmediatePropagation();
  } else last = { time: click.timeStamp, x: click.clientX, y: click.clientY, name, dialog };
}

/** @param {PointerEvent} event */
function notePointer({ pointerType }) {
  byTouch = pointerType !== "mouse";
}

addEventListener("click", sift, true);
addEventListener("pointerdown", notePointer, true);
