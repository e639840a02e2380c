/** The controls that the deck's pages share. */

import { tabs } from "../common/controls.js";
import { byId, el } from "../common/dom.js";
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

/** @type {(kinds: Partial<HTMLInputElement>, chosen: (files: File[]) => void) => void} */
export function chooseFiles(kinds, chosen) {
  const input = el("input", { type: "file", id: "file-chooser", hidden: true, ...kinds });
  onFilesChosen(input, chosen);
  // An iPhone may discard an input that isn't on the page while its picker is open.
  document.getElementById(input.id)?.remove();
  document.body.append(input);
  input.click();
}
