/** Getting a place back on a device that has no key to it. The host or the GM decides. */

import { openDialog } from "../common/dialogs.js";
import { el } from "../common/dom.js";
import { dropTicket, enter } from "./entering.js";

/** @import { Lobby } from "../common/protocol.js" */

/** @type {(name: string, lobby: Lobby) => Promise<string>} As for `enter`. */
export async function comeBack(name, { host, gm }) {
  const who = gm && gm !== host && gm !== name ? `${gm} or the host` : "the host";
  const number = el("p", { className: "pairing-number", role: "status" });
  const dialog = openDialog(
    `Coming back as ${name}`,
    "",
    el("p", "", `Ask ${who} to let you in. With the table open, their screen shows this number:`),
    number,
    el("small", "", "If they have said no by mistake, close this and ask again."),
  );
  const closed = new AbortController();
  dialog.addEventListener("close", () => closed.abort());
  const show = (/** @type {string} */ shown) => {
    number.textContent = shown || "…";
  };
  const table = await enter("/return", { name }, show, closed.signal).finally(() => dialog.close());
  // A table's page ignores a ticket that it has turned away.
  dropTicket();
  return table;
}
