/** Saving a file that the engine makes. A browser would ask the host for it, and not the engine. */

import { hideStatus, showOffer, showProgress } from "./status.js";

/** @import { Engine } from "./engine.js" */

/** A browser may still be reading the file after the click. */
const KEPT_MS = 60_000;

/** @type {(engine: Engine, path: string) => Promise<void>} */
export async function saveFile(engine, path) {
  showProgress("Making the file…");
  const response = await engine.fetch(path);
  if (!response.ok) return showOffer((await response.json()).detail, "Close", hideStatus);
  const href = URL.createObjectURL(await response.blob());
  const download = nameIn(response.headers.get("content-disposition") ?? "");
  Object.assign(document.createElement("a"), { href, download }).click();
  hideStatus();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

/** @param {string} disposition */
function nameIn(disposition) {
  const [, encoded, plain = ""] = disposition.match(/filename(?:\*=UTF-8''(.*)|="(.*)")/i) ?? [];
  return encoded ? decodeURIComponent(encoded) : plain;
}
