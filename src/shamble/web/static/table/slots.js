/** Questions about an offer's slots, and the dialogs that fill those that the map can't. */

import { askChoice, askText } from "../common/dialogs.js";

/** @import { Action, Offer, Slot } from "../common/protocol.js" */

/**
 * @template {Slot["kind"]} Kind
 * @param {Offer | null | undefined} offer
 * @param {Kind} kind
 */
export function slotOf(offer, kind) {
  const slot = offer?.slots.find((each) => each.kind === kind);
  return /** @type {Extract<Slot, {kind: Kind}> | undefined} */ (slot);
}

/** @type {(offer: Offer) => boolean} Whether a tap on the ground fills it in. */
export const isGround = (offer) => !!(slotOf(offer, "place") ?? slotOf(offer, "path"));

/** @type {(offer: Offer | null | undefined) => boolean} Whether it is done to any number of figures. */
export const isForSeveral = (offer) =>
  !!slotOf(offer, "figures") && (offer?.action.figure ?? 0) < 0;

/** @type {(offer: Offer) => string} What to tap for an offer that is filled in on the map. */
export function promptFor(offer) {
  const where = isGround(offer)
    ? "the lit ground"
    : isForSeveral(offer)
      ? "each figure"
      : "a figure";
  const picked = slotOf(offer, "choice")?.choices.find(
    ({ value }) => value === offer.action.choice,
  );
  return `${offer.label}${picked ? ` (${picked.label})` : ""}: tap ${slotOf(offer, "spot") ? "the map" : where}`;
}

/** @type {(offer: Offer) => boolean} Whether a tap on a figure is enough to propose it. */
export const isOneTap = ({ minor, objection, slots }) =>
  !minor && !objection && slots.every(({ kind }) => kind === "figures" || kind === "number");

/** @type {(offer: Offer, old: Offer) => boolean} The old one may have had slots filled in since. */
export const isSameOffer = ({ action }, old) =>
  Object.entries(action).every(
    ([key, value]) => `${value}` === `${old.action[/** @type {keyof Action} */ (key)]}`,
  );

/** @type {(action: Action) => string} */
export const keyOf = ({ figure, verb, choice, figures, place, path, spot, number, modifier }) =>
  [figure, verb, choice, figures, place, path, spot, number ?? 0, modifier ?? 0].join(" ");

/**
 * The offer's action, with the slots filled in that a dialog asks for. Null if one is dismissed.
 * @param {Offer} offer
 */
export async function withAnswers(offer) {
  const action = { ...offer.action };
  for (const slot of offer.slots) {
    if (slot.kind === "choice") {
      const choice = await askChoice(offer.label, slot.choices);
      if (choice === null) return null;
      action.choice = choice;
    } else if (slot.kind === "text") {
      const text = await askText(offer.label, slot.label, slot.value, slot.longest);
      if (text === null) return null;
      action.text = text;
    }
  }
  return action;
}
