/** Questions about an offer's slots. */

/** @import { Action, Offer, Slot } from "../../common/protocol.js" */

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

/** @type {(offer: Offer) => boolean} */
export const isFilledOnMap = (offer) =>
  isGround(offer) || !!(slotOf(offer, "figures") ?? slotOf(offer, "spot"));

/** @type {(offer: Offer) => boolean} */
export const needsDialog = ({ slots }) =>
  slots.some(({ kind }) => ["choice", "pick", "text", "form"].includes(kind));

/** @type {(offer: Offer | null | undefined) => boolean} Whether it is done to any number of figures. */
export function isForSeveral(offer) {
  const slot = slotOf(offer, "figures");
  return !!slot && (slot.is_list || (offer?.action.figure ?? 0) < 0);
}

/** @type {(offer: Offer) => string} What to tap for an offer that is filled in on the map. */
export function promptFor(offer) {
  const where = isGround(offer)
    ? "the lit ground"
    : isForSeveral(offer)
      ? "each figure"
      : "a figure";
  return `${labelWithChoice(offer)}: tap ${slotOf(offer, "spot") ? "the map" : where}`;
}

/** @type {(offer: Offer) => string} */
export function labelWithChoice(offer) {
  const picked = slotOf(offer, "choice")?.choices.find(
    ({ value }) => value === offer.action.choice,
  );
  return picked ? `${offer.label} (${picked.label})` : offer.label;
}

/** @type {(offer: Offer) => boolean} Whether it has only targets that are seldom meant, such as friends. */
export function lacksLikelyTarget(offer) {
  const slot = slotOf(offer, "figures");
  return !!slot && !slot.is_list && !slot.candidates.some(({ likely }) => likely);
}

/** @type {(offer: Offer) => boolean} Whether a tap on a figure is enough to propose it. */
export const isOneTap = ({ minor, objection, slots }) =>
  !minor && !objection && slots.every(({ kind }) => kind === "figures" || kind === "number");

/** @type {(offer: Offer, old: Offer) => boolean} The old one may have had slots filled in since. */
export const isSameOffer = ({ action }, old) =>
  Object.entries(action).every(
    ([key, value]) => `${value}` === `${old.action[/** @type {keyof Action} */ (key)]}`,
  );

/** @type {(action: Action) => string} Two actions with one key have the same preview. */
export const keyOf = ({ figure, verb, choice, figures, place, path, spot, number, modifier }) =>
  [figure, verb, choice, figures, place, path, spot, number ?? 0, modifier ?? 0].join(" ");
