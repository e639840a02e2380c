/** One dialog for an offer's words and its picks, such as what a stunt is and what it risks. */

import { ask } from "../common/dialogs.js";
import { el, onSubmit } from "../common/dom.js";
import { isFilledOnMap, slotOf } from "./choosing/slots.js";

/** @import { Action, Offer, PickSlot, TextSlot } from "../common/protocol.js" */

/**
 * Resolves with the filled action, or null if the dialog is dismissed.
 * @param {Offer} offer
 * @param {Action} earlier The dialog starts from whatever this has filled in.
 * @returns {Promise<Action | null>}
 */
export function askPicks(offer, earlier) {
  const words = slotOf(offer, "text");
  const picks = offer.slots.flatMap((slot) => (slot.kind === "pick" ? [slot] : []));
  return ask(offer.label, (answer) => {
    const input = words && textInput(words, earlier.text);
    const form = el(
      "form",
      "picks",
      words && el("label", "stack", words.label, input),
      ...picks.map((slot) => row(slot, earlier.values?.[slot.key] ?? slot.default)),
      el("button", "primary", isFilledOnMap(offer) ? "Next" : offer.label),
    );
    onSubmit(form, () => {
      const data = new FormData(form);
      const values = Object.fromEntries(picks.map(({ key }) => [key, data.get(key)]));
      answer({ ...offer.action, text: input?.value.trim() || words?.example, values });
    });
    return [form];
  });
}

/** @type {(slot: TextSlot, typed?: string) => HTMLInputElement} */
function textInput({ longest, example, value }, typed) {
  const input = el("input", {
    value: typed ?? value,
    placeholder: example,
    maxLength: longest,
    required: !example,
    autofocus: true,
    enterKeyHint: "go",
  });
  input.addEventListener("focus", () => input.select(), { once: true });
  return input;
}

/** @type {(slot: PickSlot, chosen: unknown) => HTMLElement} */
function row({ key, label, choices }, chosen) {
  const options = choices.map(({ value, label, hint }) =>
    el(
      "label",
      "",
      el("input", { type: "radio", name: key, value, checked: value === chosen }),
      el("b", "", label),
      hint && el("small", "", hint),
    ),
  );
  return el("fieldset", "", el("legend", "", label), el("div", "", ...options));
}
