/** A row in a list of things to go back to: games, campaigns or drafts. */

import { icon } from "../art/icons.js";
import { el } from "./dom.js";

/**
 * @param {{href: string, glyph: string, name: string}} link
 * @param {(string | false | undefined)[]} about
 * @param {HTMLElement[]} buttons
 */
export function savedRow({ href, glyph, name }, about, ...buttons) {
  const note = el("small", "", about.filter(Boolean).join(" · "));
  const link = el("a", { href }, icon(glyph), el("span", "", el("b", "", name), note));
  return el("li", "", link, ...buttons);
}
