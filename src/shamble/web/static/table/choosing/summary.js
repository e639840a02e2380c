/** The words and the controls of the dock while a figure, an offer or a draft is being looked at. */

import { distance } from "../map/geometry.js";
import { numberOf } from "./drafts.js";
import { actorsOffers, figureOf, isVehicle, playsFoe } from "./figures.js";
import { targetOf } from "./mode.js";
import { isGround, labelWithChoice, promptFor, slotOf } from "./slots.js";
import { SAME_PLACE } from "./taps.js";
import { attacksLeft, isDivided, isListing, targetsOf } from "./targets.js";

/** @import { FigureView, NumberSlot, Offer, Point } from "../../common/protocol.js" */
/** @import { Context, Drafting, Inspecting, Picked } from "./mode.js" */

/**
 * A control that is left out isn't shown.
 * @typedef {object} Summary
 * @property {FigureView | undefined} figure The one that is inspected or aimed at.
 * @property {string} title
 * @property {string[]} lines
 * @property {string} [warning]
 * @property {{slot: NumberSlot, value: number}} [number]
 * @property {number} [modifier]
 * @property {boolean} [hasDetails]
 * @property {boolean} [hasTools]
 * @property {boolean} [hasOtherTargets]
 * @property {boolean} [canSplit]
 * @property {{label: string, best: boolean}} [sharing] The way that the attacks aren't shared now.
 * @property {Offer[]} [offersThere] What can be done to things on the drafted place, without moving.
 * @property {{label: string, icon: string, waive: boolean}} [commit]
 */

/** @type {(mode: Inspecting | Picked | Drafting, context: Context) => Summary} */
export function summaryOf(mode, context) {
  const figure = figureOf(context, targetOf(mode));
  const about = { figure, hasTools: context.isGm && !!figure };
  switch (mode.kind) {
    case "inspecting":
      return {
        ...about,
        title: figure?.sheet.name ?? "",
        lines: [],
        hasDetails: true,
        offersThere: figure && isVehicle(figure) ? offersAt(figure.counter.at, context) : [],
      };
    case "picked": {
      const number = numberControl(mode);
      return {
        ...about,
        title: promptFor(mode.offer),
        lines: isListing(mode) ? ["0 chosen"] : [],
        // A row of dice is shown only once there are odds for it to change.
        number: number?.slot.sides ? undefined : number,
      };
    }
    case "drafting":
      return { ...about, ...wordsOf(mode, context, figure), ...controlsOf(mode, context) };
  }
}

/** @type {(draft: Drafting, context: Context, target?: FigureView) => Pick<Summary, "title" | "lines" | "warning">} */
function wordsOf(draft, context, target) {
  const { offer, action, reply, splitOff } = draft;
  const { preview, objection } = reply ?? {};
  const refusedTitle = target?.sheet.name ?? (draft.picked ? offer.label : "Can't go there");
  const plainTitle = [labelWithChoice(offer), target?.sheet.name].filter(Boolean).join(": ");
  const subject = offer.tool && figureOf(context, action.figure)?.sheet.name;
  const chosen = `${action.figures?.length ?? 0} chosen`;
  const isPrefilled = slotOf(offer, "figures")?.is_list;
  const lines = [
    ...(preview?.lines ?? []),
    subject && [subject, action.text, action.choice].filter(Boolean).join(": "),
    markerLabel(draft, context),
    splitOff.length && `${splitOff.length} set. Tap a target for the other ${attacksLeft(draft)}.`,
    isListing(draft) && (isPrefilled ? `${chosen}. Tap a figure to add or drop it` : chosen),
  ];
  return {
    title: preview?.title ?? (objection ? refusedTitle : plainTitle),
    lines: lines.flatMap((line) => line || []),
    warning: objection || preview?.warning,
  };
}

/** @type {(draft: Drafting, context: Context) => Partial<Summary>} */
function controlsOf(draft, context) {
  const { offer, action, reply } = draft;
  const takesModifier =
    context.isGm && !isGround(offer) && (!offer.tool || action.verb === "check");
  const modifier = takesModifier ? (action.modifier ?? 0) : undefined;
  const always = {
    hasOtherTargets: attacksLeft(draft) > 0 && targetsOf(draft, context).length > 1,
    offersThere: offersThere(draft, context),
  };
  if (!reply?.objection) {
    const commit = { label: offer.label, icon: offer.icon, waive: false };
    const [canSplit, sharing] = [attacksLeft(draft) > 1, otherSharing(draft)];
    return { ...always, number: numberControl(draft), modifier, canSplit, sharing, commit };
  }
  const mayWaive = context.isGm && reply.waivable && !offer.tool && !playsFoe(draft, context);
  if (!mayWaive) return always;
  return { ...always, modifier, commit: { label: "Allow it", icon: "crown", waive: true } };
}

/** @type {(draft: Drafting) => Summary["sharing"]} */
function otherSharing(draft) {
  if (draft.target === undefined) return undefined;
  if (isDivided(draft)) return { label: "All on one", best: false };
  return draft.reply?.preview?.split?.length ? { label: "Best split", best: true } : undefined;
}

/** @type {(mode: Picked | Drafting) => Summary["number"]} */
function numberControl(mode) {
  const slot = slotOf(mode.offer, "number");
  return slot && { slot, value: numberOf(mode) };
}

/** @type {(draft: Drafting, context: Context) => Offer[]} */
function offersThere(draft, context) {
  const place = context.grid.centres[draft.action.place ?? -1];
  return actorsOffers(draft, context).filter(
    ({ at, objection }) => place && at && !objection && !distance(at, place),
  );
}

/**
 * What any of this person's figures could do there for free, each with its figure's name.
 * @type {(place: Point, context: Context) => Offer[]}
 */
function offersAt(place, context) {
  return Object.values(context.update?.offers ?? {})
    .flat()
    .filter(({ at, free, objection }) => at && free && !objection && !distance(at, place))
    .map((offer) => {
      const name = figureOf(context, offer.action.figure)?.sheet.name;
      return { ...offer, label: `${name}: ${offer.label}` };
    });
}

/** @type {(draft: Drafting, context: Context) => string | undefined} What lies on the drafted place. */
function markerLabel({ action }, { update, grid }) {
  const place = action.path?.at(-1) ?? grid.centres[action.place ?? -1];
  return place && update?.view.markers.find(({ at }) => distance(at, place) < SAME_PLACE)?.label;
}
