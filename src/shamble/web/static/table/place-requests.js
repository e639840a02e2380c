/** Asking the host or the GM whether a new device may have someone's place. */

import { call } from "../common/api.js";
import { openDialog } from "../common/dialogs.js";
import { button, el } from "../common/dom.js";
import { TABLE } from "./address.js";

/** @import { Member, PlaceWanted } from "../common/protocol.js" */

// A device asks every two seconds, so one that is silent for this long has given up.
const GIVEN_UP_MS = 8000;
// After a refusal the host is left alone for long enough to renew the invitation.
const QUIET_MS = 15_000;

export class PlaceRequests {
  /** @type {Set<string>} The devices that have been let in or turned away. */
  #answered = new Set();
  /** @type {{device: string, dialog: HTMLDialogElement} | null} */
  #shown = null;
  #timer = 0;
  #quietUntil = 0;

  /** @type {(wanted: PlaceWanted, person: Member | undefined) => void} */
  hear(wanted, person) {
    const { device } = wanted;
    if (!person || this.#answered.has(device) || Date.now() < this.#quietUntil) return;
    this.#shown ??= { device, dialog: this.#ask(wanted, person) };
    if (this.#shown.device !== device) return;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#shown?.dialog.close(), GIVEN_UP_MS);
  }

  /** @type {(wanted: PlaceWanted, person: Member) => HTMLDialogElement} */
  #ask({ device, number }, { id, name, present }) {
    const letIn = async () => {
      await call("POST", `${TABLE}/people/${id}/device`, { device });
      this.#answered.add(device);
      dialog.close();
    };
    const refuse = () => {
      this.#answered.add(device);
      this.#quietUntil = Date.now() + QUIET_MS;
      dialog.close();
    };
    const effect = `It will know what ${name} knows. The old device stops working, and everyone is told.`;
    const dialog = openDialog(
      `Is this ${name}?`,
      "",
      el("p", "", `A new device asks for ${name}'s place. Check that ${name}'s screen shows:`),
      el("p", "pairing-number", number),
      present && el("p", "", `${name} still has the table open elsewhere.`),
      el("small", "", effect),
      el("div", "buttons", button("", refuse, "No"), button("primary", letIn, `Let ${name} in`)),
    );
    dialog.querySelector("header button")?.addEventListener("click", refuse);
    dialog.addEventListener("cancel", refuse);
    dialog.addEventListener("close", () => {
      this.#shown = null;
    });
    return dialog;
  }
}
