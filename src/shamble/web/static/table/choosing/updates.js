/** How much of a mode outlasts an update. */

import { askForPreview } from "./drafts.js";
import { actorsOffers, figureOf, possibleActors } from "./figures.js";
import { idle, outcome, picked, pickedOffer } from "./mode.js";
import { isSameOffer } from "./slots.js";

/** @import { Offer } from "../../common/protocol.js" */
/** @import { Context, Drafting, Outcome, Picked, Unsent } from "./mode.js" */

/**
 * Keeps as much as is still on offer, and asks for a draft's odds afresh.
 * @type {(old: Unsent, context: Context) => Outcome}
 */
export function carryOver(old, context) {
  if (!context.update) return outcome(old);
  const mode = { ...old, actor: actorAfterUpdate(old, context) };
  if (mode.kind === "idle") return outcome(mode);
  if (mode.kind === "inspecting")
    return outcome(mode.ruling && figureOf(context, mode.target) ? mode : idle(mode));
  // The GM's tools don't come with an update, and are always on offer.
  const next = mode.ruling || mode.offer.tool ? mode : withFreshOffer(mode, context);
  return next.kind === "drafting" ? askForPreview(next, context) : outcome(next);
}

/** @type {(mode: Unsent, context: Context) => number | undefined} */
function actorAfterUpdate(mode, context) {
  const possible = possibleActors(mode, context);
  const preferred = [mode.actor, context.update?.view.hints[0]?.figure];
  return preferred.find((id) => possible.includes(id ?? -1)) ?? possible[0];
}

/** @type {(mode: Picked | Drafting, context: Context) => Unsent} */
function withFreshOffer(mode, context) {
  const fresh = findAgain(mode.offer, actorsOffers(mode, context));
  if (!fresh || (fresh.objection && !context.isGm)) return idle(mode);
  // A picked offer's action has the answers to its dialogs.
  const offer = pickedOffer(mode) ? { ...fresh, action: mode.offer.action } : fresh;
  if (mode.kind === "drafting" && (mode.action.figures ?? []).every((id) => figureOf(context, id)))
    // The odds may have changed, so a commit that was waiting has to be made again.
    return { ...mode, offer, status: "waiting" };
  return pickedOffer(mode) ? picked(mode, offer) : idle(mode);
}

/** @type {(old: Offer, offers: Offer[]) => Offer | undefined} */
function findAgain(old, offers) {
  // A called shot has the same action as a plain one until its location is chosen.
  const alike = offers.filter((offer) => isSameOffer(offer, old));
  return alike.find(({ label }) => label === old.label) ?? alike[0];
}
