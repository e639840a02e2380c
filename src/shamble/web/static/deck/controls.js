/** The controls that the deck's pages share. */

import { tabs } from "../common/controls.js";
import { byId, el, fill } from "../common/dom.js";
import { nameOf } from "../common/double-tap.js";
import { onFilesChosen } from "../common/files.js";
import { PATH } from "../common/transport.js";

const PAGES = [
  { href: "/deck", glyph: "copy", name: "Deck" },
  { href: "/deck/collection", glyph: "party", name: "Collection" },
  { href: "/deck/draw", glyph: "dice", name: "Draw" },
];

export const KINDS = { figures: "Figure card", zombies: "Zombies", civilians: "Civilians" };

export function addTabs() {
  const links = tabs(PAGES, PATH);
  byId("heading").append(el("nav", { className: "tabs", ariaLabel: "The deck" }, ...links));
}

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
  const heir = after.filter(isAlike)[before.filter(isAlike).indexOf(focused)] ?? relabelled;
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}

/** @type {(kinds: Partial<HTMLInputElement>, chosen: (files: File[]) => void) => void} */
export function chooseFiles(kinds, chosen) {
  const input = el("input", { type: "file", id: "file-chooser", hidden: true, ...kinds });
  onFilesChosen(input, chosen);
  // An iPhone may discard an input that isn't on the page while its picker is open.
  document.getElementById(input.id)?.remove();
  document.body.append(input);
  input.click();
}
