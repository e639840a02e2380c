/** Files that the page hands to the user. */

import { el } from "./dom.js";

/** @type {(content: Blob, name: string, label?: string) => HTMLAnchorElement} A click saves it. */
export const fileLink = (content, name, label) =>
  el("a", { href: URL.createObjectURL(content), download: name }, label);
