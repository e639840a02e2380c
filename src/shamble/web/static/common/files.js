/** Files that pass between the page and the user. */

import { el } from "./dom.js";

/** @type {(content: Blob, name: string, label?: string) => HTMLAnchorElement} A click saves it. */
export const fileLink = (content, name, label) =>
  el("a", { href: URL.createObjectURL(content), download: name }, label);

/** @type {(input: HTMLInputElement, take: (files: File[]) => unknown) => void} There is at least one. */
export function onFilesChosen(input, take) {
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    // Otherwise choosing the same file again would be no change, and would do nothing.
    input.value = "";
    if (files.length) take(files);
  });
}
