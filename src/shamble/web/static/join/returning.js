/** Getting a place back on a device that has no key to it. The host decides. */

import { openDialog } from "../common/dialogs.js";
import { el } from "../common/dom.js";
import { dropTicket, enter } from "./entering.js";

/** @type {(name: string, host: string) => Promise<string>} As for `enter`. */
export async function comeBack(name, host) {
  const number = el("p", { className: "pairing-number", role: "status" });
  const dialog = openDialog(
    `Coming back as ${name}`,
    "",
    el("p", "", `Ask ${host} to let you in. With the table open, their screen shows this number:`),
    number,
    el("small", "", "If they have said no by mistake, close this and ask again."),
  );
  const closed = new AbortController();
  dialog.addEventListener("close", () => closed.abort());
  const show = (/** @type {string} */ shown) => {
    number.textContent = shown || "…";
  };
  const table = await enter("/return", { name }, show, closed.signal).finally(() => dialog.close());
  // The host's page ignores a ticket that it has turned away.
  dropTicket();
  return table;
}
