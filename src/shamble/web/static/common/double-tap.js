/**
 * One gesture does one thing. The second half of a double tap is dropped, so that it can't press
 * whatever the first has put under the finger: the next question's answer, a switch or a Delete. A
 * key that is held down counts once. Every page gets this by importing dom.js.
 */

const WITHIN_MS = 350;
const WITHIN_PIXELS = 20;
const CONTROLS = "button, a, summary, [data-tappable]";
const FIELDS = "select, label, [type=checkbox], [type=radio]";
/** These are meant to be pressed again and again. */
const REPEATING = ".stepper, .count, .faces:not(.lone), .scrubber, [data-repeats]";
const REPEATING_KEYS = /^(Arrow.*|Page.*|Tab|Backspace|[-+=,.])$/;

/**
 * The last press that counted. It is `spent` if it did more than point at the map.
 * @type {{time: number, x: number, y: number, name: string, spent: boolean}}
 */
let last = { time: -Infinity, x: 0, y: 0, name: "", spent: false };
let byTouch = false;

/** @param {EventTarget | null} target */
export const controlAt = (target) => (target instanceof Element ? target.closest(CONTROLS) : null);

/** @param {Element} control It is known by its name, since the page may have made it afresh. */
export const nameOf = (control) => control.ariaLabel ?? control.textContent ?? "";

/** @param {MouseEvent} press */
function followsLast({ timeStamp, clientX, clientY }) {
  const near = Math.hypot(clientX - last.x, clientY - last.y) < WITHIN_PIXELS;
  return near && timeStamp - last.time < WITHIN_MS;
}

/** @type {(press: MouseEvent, name: string, spent: boolean) => void} */
function remember({ timeStamp, clientX, clientY }, name, spent) {
  last = { time: timeStamp, x: clientX, y: clientY, name, spent };
}

/**
 * Whether a tap on a map counts. A second one in the same place does, as that is how a move is
 * committed, unless the first was spent.
 * @param {PointerEvent} tap
 */
export function countsOnMap(tap) {
  if (last.spent && followsLast(tap)) return false;
  remember(tap, "", false);
  return true;
}

/** Marks the press that is being handled as having done something. */
export function spendPress() {
  last.spent = true;
}

/** @param {MouseEvent} click */
function filterClick(click) {
  const { target, detail } = click;
  // Keys aren't taps, a map calls `countsOnMap` itself, and a race needs every quick tap.
  if (!detail || !(target instanceof Element) || target.closest("#map, dialog.race")) return;
  const control = controlAt(target) ?? (target.matches("dialog") ? target : null);
  const name = control ? nameOf(control) : "";
  const same = name === last.name;
  // A mouse counts its own clicks, by its owner's setting. Not every browser counts taps.
  const isSecond = detail === 2 || ((byTouch || same || detail > 2) && followsLast(click));
  if (control && isSecond && !(same && control.closest(REPEATING))) stop(click);
  else remember(click, name, control !== null);
}

/**
 * Spares a field that the first half has uncovered. A menu opens on the press, before any click.
 * @param {MouseEvent} press
 */
function filterField(press) {
  const { target } = press;
  const onField = target instanceof Element && target.closest(FIELDS) && !controlAt(target);
  if (onField && last.spent && followsLast(press)) stop(press);
}

/** @param {KeyboardEvent} event */
function filterKey(event) {
  const typing = event.target instanceof Element && event.target.matches("input, textarea");
  const modified = event.ctrlKey || event.metaKey;
  const mayRepeat = REPEATING_KEYS.test(event.key) || modified || (typing && event.key !== "Enter");
  if (event.repeat && !mayRepeat) stop(event);
}

/** @param {Event} event */
function stop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {PointerEvent} event */
function notePointer({ pointerType }) {
  byTouch = pointerType !== "mouse";
}

addEventListener("mousedown", filterField, true);
addEventListener("click", filterField, true);
addEventListener("click", filterClick, true);
addEventListener("keydown", filterKey, true);
addEventListener("pointerdown", notePointer, true);
