/** The dialogs that fill those slots of an offer that the map can't. */

import { askChoice, askText } from "../common/dialogs.js";
import { slotOf } from "./choosing/slots.js";
import { OfferForm } from "./form.js";
import { askPicks } from "./picks.js";

/** @import { Action, PreviewReply, Request } from "../common/protocol.js" */
/** @import { Choosable } from "./choosing/mode.js" */

export class OfferDialogs {
  /** @type {OfferForm | null} The form that is open. */
  form = null;
  /** @type {{about: string, action: Action} | undefined} The last answers to a dialog of picks. */
  #picked;
  /** @type {{action: Action, settle: (objection: string) => void} | null} Text that is being checked. */
  #typed = null;

  /** @param {(request: Request) => void} ask */
  constructor(ask) {
    this.ask = ask;
  }

  /** @type {(offer: Choosable) => Promise<Action | null>} Null if a dialog is dismissed. */
  async fill(offer) {
    if (slotOf(offer, "pick")) return this.#fillPicks(offer);
    const [action, title] = [{ ...offer.action }, offer.title ?? offer.label];
    for (const slot of offer.slots) {
      if (slot.kind === "choice") {
        const choice = await askChoice(title, slot.choices);
        if (choice === null) return null;
        action.choice = choice;
      } else if (slot.kind === "text") {
        // The rules can judge only a whole action.
        const check = offer.slots.length === 1 ? this.#objectionTo.bind(this, offer) : undefined;
        const text = await askText(title, slot.label, slot.value, slot.longest, check);
        this.#typed = null;
        if (text === null) return null;
        action.text = text;
      }
    }
    return this.#fillForm(offer, action);
  }

  /** @type {(reply: PreviewReply) => boolean} Whether it was for the dialog that is open. */
  takePreview(reply) {
    const { verb, text } = reply.action;
    if (this.#typed?.action.verb === verb && this.#typed.action.text === (text ?? "")) {
      this.#typed.settle(reply.objection);
      return true;
    }
    const isOwn = this.form?.offer.action.verb === reply.action.verb;
    if (isOwn) this.form?.hearPreview(reply);
    return isOwn;
  }

  /** @type {(offer: Choosable, text: string) => Promise<string>} */
  #objectionTo(offer, text) {
    const action = { ...offer.action, text };
    return new Promise((settle) => {
      this.#typed = { action, settle };
      this.ask({ kind: "preview", action, tool: offer.tool ?? false });
    });
  }

  /**
   * Someone who cancels on the map, or whom the GM refuses, needn't type it all again.
   * @type {(offer: Choosable) => Promise<Action | null>}
   */
  async #fillPicks(offer) {
    const about = `${offer.action.figure} ${offer.action.verb} ${slotOf(offer, "text")?.example}`;
    const earlier = this.#picked?.about === about ? this.#picked.action : offer.action;
    const action = await askPicks(offer, earlier);
    if (action) this.#picked = { about, action };
    return action;
  }

  /** @type {(offer: Choosable, action: Action) => Promise<Action | null>} */
  async #fillForm(offer, action) {
    const slot = slotOf(offer, "form");
    if (!slot) return action;
    // The form comes before the tap on the map, so until then the slot's default stands in.
    const spot = slotOf(offer, "spot")?.default;
    const preview = (/** @type {Action} */ each) =>
      this.ask({ kind: "preview", action: each, tool: offer.tool ?? false });
    const filled = await new Promise((done) => {
      this.form = new OfferForm({ ...offer, action: { ...action, spot } }, slot, { preview, done });
    });
    this.form = null;
    return filled;
  }
}
