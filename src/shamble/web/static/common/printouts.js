/** Printing a sheet from a page, and saying what didn't print as it should. */

import { PAPER, request, singly } from "./api.js";
import { problemLine } from "./controls.js";
import { choice, openDialog } from "./dialogs.js";
import { el, toast } from "./dom.js";
import { fileLink } from "./files.js";
import { ON_SITE } from "./transport.js";

/**
 * A button that saves a PDF.
 * @param {string} path Under /api.
 * @param {string} label
 * @param {string} [hint]
 */
export function printChoice(path, label, hint = "") {
  return choice("print", label, hint, printing(path));
}

/** @param {string} path Under /api. It gives what a button that saves the PDF should do. */
export function printing(path) {
  const print = async () => {
    // The site takes seconds to load what prints.
    if (ON_SITE) toast("Making the PDF…");
    try {
      await save(await request("GET", `${path}?paper=${PAPER}`));
    } catch (error) {
      openDialog("Nothing was printed", "", problemLine(/** @type {Error} */ (error).message));
    }
  };
  return singly(print);
}

/** @param {Response} response */
async function save(response) {
  const header = (/** @type {string} */ name) => response.headers.get(name) ?? "";
  const name = decodeURIComponent(header("content-disposition").replace(/^.*?''/, ""));
  fileLink(await response.blob(), name).click();
  const warnings = decodeURIComponent(header("shamble-warnings")).split("\n").filter(Boolean);
  if (!warnings.length) return;
  openDialog("Check the sheet", "", ...warnings.map((warning) => el("p", "", warning)));
}
