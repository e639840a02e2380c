/** The life of a draft: it is proposed, changed, previewed and committed. */

import { playsFoe } from "./figures.js";
import { draftOf, idle, outcome, picked, pickedOffer } from "./mode.js";
import { keyOf, slotOf } from "./slots.js";
import { aimedAt, aimsToLabel, attacksLeft } from "./targets.js";

/** @import { Action, Command, PreviewReply } from "../../common/protocol.js" */
/** @import { Choosable, Context, Drafting, Outcome, Picked, Unsent } from "./mode.js" */

/**
 * Drafts the offer with these slots filled in.
 * @type {(mode: Unsent, context: Context, offer: Choosable, slots: Partial<Action>,
 *   target?: number) => Outcome<Drafting>}
 */
export function propose(mode, context, offer, slots, target) {
  const last = draftOf(mode);
  // The amounts stay as they were set. So does the last preview, so that the card doesn't flicker.
  const same = last?.offer === offer ? last : undefined;
  const { number = slotOf(offer, "number")?.default, modifier } = (same ?? offer).action;
  /** @type {Drafting} */
  const draft = {
    ...idle(mode),
    kind: "drafting",
    offer,
    action: { ...offer.action, number, modifier, ...slots },
    picked: !!pickedOffer(mode),
    target,
    splitOff: same?.splitOff ?? [],
    sharesBest: same?.sharesBest ?? true,
    reply: same?.reply,
    status: "waiting",
  };
  // A finger moves faster than previews come back, so only one is asked for at a time.
  return last && last.status !== "ready" ? outcome(draft) : askForPreview(draft, context);
}

/** @type {(mode: Unsent, context: Context, offer: Choosable, id: number) => Outcome<Drafting>} */
export const aim = (mode, context, offer, id) =>
  propose(mode, context, offer, { figures: aimedAt(mode, offer, id) }, id);

/** @type {(draft: Drafting, context: Context) => Outcome<Drafting>} */
export function askForPreview(draft, context) {
  const { offer, action, status } = draft;
  const tool = isSentAsTool(draft, context, offer);
  return outcome(
    { ...draft, status: status === "ready" ? "waiting" : status },
    { kind: "preview", action, tool, aims: aimsToLabel(draft, context) },
  );
}

/** @type {(mode: Unsent, context: Context, reply: PreviewReply) => Outcome} */
export function receivePreview(mode, context, reply) {
  if (mode.kind !== "drafting") return outcome(mode);
  // Without an update nothing can be sent, and the next update asks for the preview again.
  if (!context.update) return outcome({ ...mode, reply });
  if (keyOf(reply.action) !== keyOf(mode.action)) return askForPreview({ ...mode, reply }, context);
  const figures = mode.sharesBest ? reply.preview?.split : undefined;
  // This preview isn't shown, since its odds aren't those of what will be committed.
  if (figures?.length)
    return askForPreview({ ...mode, action: { ...mode.action, figures } }, context);
  /** @type {Drafting} */
  const ready = { ...mode, reply, status: "ready" };
  return mode.status === "confirmed" ? commit(ready, context) : outcome(ready);
}

/** @type {(mode: Picked | Drafting) => number} How many of whatever the offer counts. */
export function numberOf(mode) {
  const { action } = draftOf(mode) ?? mode.offer;
  return action.number ?? slotOf(mode.offer, "number")?.default ?? 0;
}

/** @type {(mode: Unsent, context: Context, by: number) => Outcome} Of dice, rounds or figures. */
export function changeNumber(mode, context, by) {
  if (mode.kind !== "picked" && mode.kind !== "drafting") return outcome(mode);
  const { offer } = mode;
  const slot = slotOf(offer, "number");
  if (!slot) return outcome(mode);
  const number = Math.min(slot.most, Math.max(1, numberOf(mode) + by));
  if (mode.kind === "drafting") return amend(mode, context, { number });
  return outcome(picked(mode, { ...offer, action: { ...offer.action, number } }));
}

/** @type {(mode: Unsent, context: Context, by: number) => Outcome} */
export function changeModifier(mode, context, by) {
  if (mode.kind !== "drafting") return outcome(mode);
  return amend(mode, context, { modifier: (mode.action.modifier ?? 0) + by });
}

/**
 * Leaves one attack on the present target, so that the rest can go elsewhere.
 * @type {(mode: Unsent, context: Context) => Outcome}
 */
export function split(mode, context) {
  if (mode.kind !== "drafting" || mode.target === undefined || attacksLeft(mode) < 2)
    return outcome(mode);
  const splitOff = [...mode.splitOff, mode.target];
  const action = { ...mode.action, figures: aimedAt(mode, mode.offer, mode.target) };
  return askForPreview({ ...mode, action, picked: true, sharesBest: false, splitOff }, context);
}

/**
 * Shares the attacks out as the preview advises, or puts them all on the target.
 * @type {(mode: Unsent, context: Context, sharesBest: boolean) => Outcome}
 */
export function share(mode, context, sharesBest) {
  if (mode.kind !== "drafting" || mode.target === undefined) return outcome(mode);
  return aim({ ...mode, sharesBest, splitOff: [] }, context, mode.offer, mode.target);
}

/**
 * With `waive`, the GM lets the draft pass whatever the rules object.
 * @type {(mode: Unsent, context: Context, waive?: boolean) => Outcome}
 */
export function commit(mode, context, waive) {
  if (mode.kind !== "drafting" || !context.update) return outcome(mode);
  const { offer, action, reply, status } = mode;
  if (waive) return send(mode, context, offer, action, waive);
  // Only the preview can say where a path that is too long would stop.
  if (status !== "ready") return outcome({ ...mode, status: "confirmed" });
  if (reply?.objection) return outcome(mode, { kind: "toast", text: reply.objection });
  return send(mode, context, offer, reply?.preview?.instead ?? action);
}

/** @type {(mode: Unsent, context: Context, offer: Choosable, action: Action, waive?: boolean) => Outcome} */
export function send(mode, context, offer, action, waive) {
  /** @type {Command} */
  const command = isSentAsTool(mode, context, offer)
    ? { kind: "tool", action }
    : { kind: "act", action, waive };
  const from = unconfirmed(mode);
  // The GM gets the tools back at once.
  const next = mode.ruling ? idle(mode) : /** @type {const} */ ({ kind: "sent", from });
  return outcome(next, { kind: "send", command, from });
}

/** @type {(mode: Unsent) => Unsent} */
const unconfirmed = (mode) =>
  mode.kind === "drafting" && mode.status === "confirmed" ? { ...mode, status: "waiting" } : mode;

/** @type {(draft: Drafting, context: Context, change: Partial<Action>) => Outcome} */
const amend = (draft, context, change) =>
  propose(draft, context, draft.offer, { ...draft.action, ...change }, draft.target);

/**
 * A foe's action is sent as a tool too.
 * @type {(mode: Unsent, context: Context, offer: Choosable) => boolean}
 */
const isSentAsTool = (mode, context, offer) => offer.tool ?? playsFoe(mode, context);
