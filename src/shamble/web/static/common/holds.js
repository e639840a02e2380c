/** Telling the server which pictures this browser's unsaved work uses, so that it keeps them. */

import { randomId } from "./api.js";
import { fetchFromShamble } from "./transport.js";

const BROWSER = "shamble-holder";
const PICTURE = /[0-9a-f]{24}\.(?:jpg|png)/g;

const page = randomId();
let isOpen = true;
/** @type {Set<string>} */
const shown = new Set();
/** @type {Map<string, string>} What each holder has last told the server. */
const told = new Map();

/** @param {string[]} drafts The text of every draft that this browser keeps. */
export function holdForDrafts(drafts) {
  const pictures = new Set(drafts.join().match(PICTURE));
  if (pictures.size && !localStorage.getItem(BROWSER)) localStorage.setItem(BROWSER, randomId());
  const browser = localStorage.getItem(BROWSER);
  if (browser) tell(browser, pictures, true);
}

/** @param {object} draft Its picture is held until this page closes, as Undo can bring it back. */
export function holdWhileOpen(draft) {
  for (const picture of JSON.stringify(draft).match(PICTURE) ?? []) shown.add(picture);
  holdShown();
}

/** A closing page may save its draft once more, and that must not renew the hold. */
const holdShown = () => shown.size && tell(page, isOpen ? shown : new Set(), false);

for (const event of ["pageshow", "pagehide"]) {
  addEventListener(event, () => {
    isOpen = event === "pageshow";
    holdShown();
  });
}

/** @type {(holder: string, pictures: Set<string>, lasting: boolean) => Promise<void>} */
async function tell(holder, pictures, lasting) {
  const body = JSON.stringify({ pictures: [...pictures].sort(), lasting });
  if (told.get(holder) === body) return;
  told.set(holder, body);
  const response = await fetchFromShamble(`/api/held-pictures/${holder}`, {
    method: "PUT",
    body,
    headers: { "content-type": "application/json" },
    // A draft is often kept or discarded just as its page is left.
    keepalive: true,
  }).catch(() => null);
  // The next change tries again, unless this is a guest, who may hold nothing.
  if (!response || response.status >= 500) told.delete(holder);
}
