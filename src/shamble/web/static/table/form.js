/** An offer's form, such as a character editor. The rules keep it showing what it would apply. */

import { icon } from "../art/icons.js";
import { openDialog } from "../common/dialogs.js";
import { el, fill, onSubmit } from "../common/dom.js";
import { optionsForm } from "../common/options.js";
import { slotOf } from "./choosing/slots.js";

/** @import { Changes, Value } from "../common/fields.js" */
/** @import { Action, PreviewReply, Slot } from "../common/protocol.js" */
/** @import { Choosable } from "./choosing/mode.js" */

export class OfferForm {
  #verdict = el("div", { role: "status" });
  /** @type {Changes} Every field that has been set by hand, even if back to what it was. */
  #edits = {};
  #submitted = false;

  /**
   * @param {Choosable} offer
   * @param {Extract<Slot, {kind: "form"}>} slot
   * @param {{preview: (action: Action) => void, done: (action: Action | null) => void}} on
   */
  constructor(offer, { fields, resets, submit }, on) {
    this.offer = offer;
    this.on = on;
    this.resets = resets;
    this.fields = optionsForm(fields, {
      plain: true,
      onedit: (key, value) => this.#edit(key, value),
    });
    const footer = el(
      "footer",
      "",
      this.#verdict,
      el("button", "primary", slotOf(offer, "spot") ? "Next" : submit),
    );
    const form = el("form", "", this.fields.element, footer);
    onSubmit(form, () => {
      this.askForPreview();
      this.#submitted = true;
    });
    this.dialog = openDialog(offer.title ?? offer.label, "offer-form", form);
    this.dialog.addEventListener("close", () => on.done(null));
    this.askForPreview();
  }

  get #action() {
    return { ...this.offer.action, values: { ...this.#edits } };
  }

  /** Asks the rules about the form as it stands. */
  askForPreview() {
    this.#submitted = false;
    this.on.preview(this.#action);
  }

  /** @param {PreviewReply} reply */
  hearPreview({ action, preview, objection, form }) {
    // An answer about earlier values is passed over, since another is on its way.
    if (JSON.stringify(action.values ?? {}) !== JSON.stringify(this.#edits)) return;
    if (form.length) {
      const isGone = (/** @type {string} */ key) => form.every((each) => each.key !== key);
      if (this.#forget(isGone)) return this.askForPreview();
      this.fields.follow(form, this.#edits);
    }
    const warning = objection || preview?.warning;
    fill(
      this.#verdict,
      preview && el("b", "", preview.title),
      ...(preview?.lines ?? []).map((line) => el("p", "", line)),
      warning && el("p", "warning", icon("warning"), warning),
    );
    const submitted = this.#submitted;
    this.#submitted = false;
    // The form stays open if it is refused, so that nothing typed is lost.
    if (!submitted || objection) return;
    this.on.done(this.#action);
    this.dialog.close();
  }

  /** @type {(key: string, value: Value) => void} */
  #edit(key, value) {
    this.#forget((other) => !!this.resets[key]?.includes(this.fields.groupOf(other)));
    this.#edits[key] = value;
    this.askForPreview();
  }

  /** @type {(isStale: (key: string) => boolean) => boolean} Whether there were any such edits. */
  #forget(isStale) {
    const stale = Object.keys(this.#edits).filter(isStale);
    for (const key of stale) delete this.#edits[key];
    return stale.length > 0;
  }
}
