/** What the shell itself shows: the cover, one message with a bar or a button, and a passing note. */

/** @type {(selector: string) => any} */
const find = (selector) => document.querySelector(selector);

/** @type {HTMLElement} */
export const cover = find(".cover");
/** @type {HTMLElement} */
const panel = find(".status");
/** @type {HTMLElement} */
const words = find(".status p");
/** @type {HTMLProgressElement} */
const bar = find(".status progress");
/** @type {HTMLButtonElement} */
const button = find(".status button");
/** @type {HTMLElement} */
const note = find(".passing");

const NOTE_MS = 8000;

let hasStopped = false;
let noteTimer = 0;

/** @type {(text: string, control: HTMLElement, isAside?: boolean) => void} */
function show(text, control, isAside = false) {
  if (words.textContent !== text) words.textContent = text;
  for (const each of [bar, button]) each.hidden = each !== control;
  panel.toggleAttribute("data-aside", isAside);
  panel.hidden = false;
}

/** @type {(text: string, share?: number) => void} With no share, the bar shows only that it is busy. */
export function showProgress(text, share) {
  if (hasStopped) return;
  show(text, bar);
  if (share === undefined) bar.removeAttribute("value");
  else bar.value = share;
}

/** @type {(text: string, label: string, onclick: () => void) => void} It stands beside the page. */
export function showOffer(text, label, onclick) {
  if (hasStopped) return;
  show(text, button, true);
  Object.assign(button, { textContent: label, onclick });
}

/** @type {(text: string, label: string, onclick: () => void) => void} Nothing replaces the first. */
export function showStop(text, label, onclick) {
  if (hasStopped) return;
  hasStopped = true;
  cover.hidden = false;
  show(text, button);
  Object.assign(button, { textContent: label, onclick });
}

/** @param {string} text It may come in mid-game, so it takes no taps and goes by itself. */
export function showNote(text) {
  if (hasStopped) return;
  note.textContent = text;
  clearTimeout(noteTimer);
  noteTimer = setTimeout(() => note.replaceChildren(), NOTE_MS);
}

export function hideStatus() {
  if (!hasStopped) panel.hidden = true;
}
