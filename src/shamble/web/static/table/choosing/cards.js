/** What follows when an offer is picked by its card, or from the planner's advice. */

import { propose, send } from "./drafts.js";
import { outcome, picked } from "./mode.js";
import { isFilledOnMap, needsDialog, slotOf } from "./slots.js";
import { tapFigure, tapNonTarget, tapSpot } from "./taps.js";
import { isListing, nearestFoe, targetsOf } from "./targets.js";

/** @import { Action, Point } from "../../common/protocol.js" */
/** @import { Choosable, Context, Outcome, Unsent } from "./mode.js" */

/**
 * The mode stays as it is while a dialog is open, so that dismissing the dialog loses nothing.
 * @type {(mode: Unsent, context: Context, offer: Choosable, droppedAt?: Point) => Outcome}
 */
export function pick(mode, context, offer, droppedAt) {
  if (offer.objection && !context.isGm)
    return outcome(mode, { kind: "toast", text: offer.objection });
  if (needsDialog(offer)) return outcome(mode, { kind: "ask", offer, droppedAt });
  return begin(mode, context, offer, offer.action, droppedAt);
}

/**
 * Drafts a whole action. Even one that needs no tap on the map waits to be committed.
 * @type {(mode: Unsent, context: Context, offer: Choosable, action: Action) => Outcome}
 */
export function suggest(mode, context, offer, action) {
  const { choice, values } = action;
  const chosen = { ...offer, action: { ...offer.action, choice, values } };
  const next = picked({ ...mode, actor: action.figure }, chosen);
  const { mode: draft, effects } = propose(next, context, chosen, action, action.figures?.at(-1));
  return outcome({ ...draft, sharesBest: false }, ...effects);
}

/**
 * Goes on with an offer, given its action as any dialogs have filled it in.
 * @type {(mode: Unsent, context: Context, offer: Choosable, action: Action,
 *   droppedAt?: Point) => Outcome}
 */
export function begin(mode, context, offer, action, droppedAt) {
  const next = picked(mode, { ...offer, action });
  if (!isFilledOnMap(offer)) {
    // An objection is shown first so that it can be waived.
    const isShownFirst = offer.previewed || slotOf(offer, "number") || offer.objection;
    if (isShownFirst) return propose(next, context, next.offer, {});
    return send(mode, context, offer, action);
  }
  if (droppedAt) return tapSpot(next, context, next.offer, droppedAt);
  if (slotOf(offer, "figures")?.is_list) {
    const likely = targetsOf(next, context).filter((each) => each.likely);
    return propose(next, context, next.offer, { figures: likely.map(({ id }) => id) });
  }
  const [first] = targetsOf(next, context);
  if (first?.likely && !isListing(next)) return tapFigure(next, context, first.id);
  // By an attack that the rules allow on nobody, the GM most likely means the nearest foe.
  const foe = offer.objection && slotOf(offer, "figures") && nearestFoe(next, context);
  return foe ? tapNonTarget(next, context, foe.counter.id) : outcome(next);
}
