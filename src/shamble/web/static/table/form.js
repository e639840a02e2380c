/** An offer's form, such as a character editor. The rules comment on it as it is filled in. */

import { icon } from "../art/icons.js";
import { openDialog } from "../common/dialogs.js";
import { el, fill } from "../common/dom.js";
import { optionsForm } from "../common/options.js";
import { slotOf } from "./slots.js";

/** @import { Action, Looked, Offer, Option } from "../common/protocol.js" */

export class OfferForm {
  #verdict = el("div", { role: "status" });
  /** Previews asked for that haven't come. Only the last speaks of what the form now holds. */
  #awaited = 0;
  #submitted = false;

  /**
   * @param {Offer} offer
   * @param {Option[]} fields
   * @param {{look: (action: Action) => void, done: (action: Action | null) => void}} on
   */
  constructor(offer, fields, on) {
    this.offer = offer;
    this.on = on;
    this.fields = optionsForm(fields, { plain: true, onchange: () => this.#look() });
    const footer = el(
      "footer",
      "",
      this.#verdict,
      el("button", "primary", slotOf(offer, "spot") ? "Next" : "Apply"),
    );
    const form = el("form", "", this.fields.element, footer);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#look();
      this.#submitted = true;
    });
    this.dialog = openDialog(offer.label, "offer-form", form);
    this.dialog.addEventListener("close", () => on.done(null));
    this.#look();
  }

  get #action() {
    return { ...this.offer.action, values: this.fields.changes() };
  }

  /** @param {Looked} looked */
  heard({ preview, objection }) {
    if (--this.#awaited > 0) return;
    const warning = objection || preview?.warning;
    fill(
      this.#verdict,
      preview && el("b", "", preview.title),
      ...(preview?.lines ?? []).map((line) => el("p", "", line)),
      warning && el("p", "warning", icon("warning"), warning),
    );
    // The form stays open if it is refused, so that nothing typed is lost.
    if (!this.#submitted || objection) return;
    this.on.done(this.#action);
    this.dialog.close();
  }

  #look() {
    this.#submitted = false;
    this.#awaited += 1;
    this.on.look(this.#action);
  }
}
