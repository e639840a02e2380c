/** What can be tapped in a mode, and the label that each target has. */

import { distance, nearest } from "../map/geometry.js";
import { actorsOffers, figureOf, isFoe, playsFoe } from "./figures.js";
import { draftOf, pickedOffer } from "./mode.js";
import { isForSeveral, isGround, isOneTap, keyOf, slotOf } from "./slots.js";

/** @import { FigureView, Offer, Point } from "../../common/protocol.js" */
/** @import { Context, Draft, Drafting, Unsent } from "./mode.js" */

/**
 * A figure that can be tapped, with the offer that the tap would fill in.
 * @typedef {{id: number, figure: FigureView, label: string, likely: boolean, offer: Offer}} Target
 */

// The server labels no more at a time.
const MOST_AIMS = 100;

/** @type {(mode: Unsent, context: Context) => Offer[]} Those that a tap could fill in. */
export function offersInUse(mode, context) {
  const offer = pickedOffer(mode);
  return offer ? [offer] : actorsOffers(mode, context);
}

/** @type {(mode: Unsent, context: Context) => Offer | undefined} A tap on the ground fills it in. */
export const groundOffer = (mode, context) => offersInUse(mode, context).find(isGround);

/** @type {(mode: Unsent) => boolean} Whether taps add figures to a list. */
export const isListing = (mode) => isForSeveral(pickedOffer(mode));

/** @type {(mode: Unsent, context: Context) => Target[]} The likely come first, and then the near. */
export function targetsOf(mode, context) {
  const isPicked = !!pickedOffer(mode);
  const offers = offersInUse(mode, context).filter((offer) => isPicked || isOneTap(offer));
  /** @type {Map<number, Target>} */
  const targets = new Map();
  for (const offer of offers) {
    for (const { figure: id, label, likely } of slotOf(offer, "figures")?.candidates ?? []) {
      const figure = figureOf(context, id);
      // A bare tap on one of the party selects them, unless it is the horde's tap.
      const isObvious = likely && (playsFoe(mode, context) || figure?.counter.seat === null);
      if (figure && (isPicked || isObvious) && !targets.has(id))
        targets.set(id, { id, figure, label, likely, offer });
    }
  }
  const here = actorsPlace(mode, context);
  const away = (/** @type {Target} */ { figure }) => distance(here, figure.counter.at);
  return [...targets.values()].sort((a, b) => +b.likely - +a.likely || away(a) - away(b));
}

/** @type {(mode: Unsent, context: Context) => FigureView | undefined} */
export function nearestFoe(mode, context) {
  const foes = context.update?.view.figures.filter(isFoe) ?? [];
  return nearest(foes, ({ counter }) => counter.at, actorsPlace(mode, context));
}

/**
 * The figures to declare, so that every attack that isn't split off goes on this one.
 * @type {(mode: Unsent, offer: Offer, id: number) => number[]}
 */
export function aimedAt(mode, offer, id) {
  const splitOff = draftOf(mode)?.splitOff ?? [];
  const rest = (slotOf(offer, "figures")?.most ?? 1) - splitOff.length;
  return [...splitOff, ...Array(rest).fill(id)];
}

/** @type {(draft: Drafting) => boolean} Whether its attacks are shared out, or about to be. */
export const isDivided = (draft) =>
  draft.splitOff.length > 0 || (!isListing(draft) && new Set(draft.action.figures).size > 1);

/** @type {(draft: Drafting) => number} How many attacks would follow the aim to another target. */
export const attacksLeft = (draft) =>
  isListing(draft) ? 0 : (draft.action.figures?.length ?? 0) - draft.splitOff.length;

/**
 * What a tap on each target would declare, if the server has to label those afresh.
 * @type {(draft: Drafting, context: Context) => number[][]}
 */
export function aimsToLabel(draft, context) {
  if (!outdatesLabels(draft)) return [];
  const targets = targetsOf(draft, context).filter(({ offer }) => offer === draft.offer);
  return targets.slice(0, MOST_AIMS).map(({ offer, id }) => aimedAt(draft, offer, id));
}

/** @type {(mode: Unsent, target: Target) => string} It is empty until the server has said. */
export function labelOf(mode, { id, figure, offer, label }) {
  // Once its card is picked, "Use drug" under each of a huddle says less than their names.
  if (pickedOffer(mode) && label === offer.label && !isFoe(figure)) return figure.sheet.name;
  if (mode.kind !== "drafting" || mode.offer !== offer || !outdatesLabels(mode)) return label;
  const { reply, action } = mode;
  if (!reply || keyOf({ ...reply.action, figures: action.figures }) !== keyOf(action)) return "";
  const aim = `${aimedAt(mode, offer, id)}`;
  return reply.labels.find(([figures]) => `${figures}` === aim)?.[1] ?? "";
}

/** @type {(draft: Draft) => boolean} The offer's own labels are for its action as it was offered. */
function outdatesLabels({ offer, action, splitOff }) {
  const recounted = action.number !== slotOf(offer, "number")?.default;
  return !!(recounted || action.modifier || slotOf(offer, "choice") || splitOff.length);
}

/** @type {(mode: Unsent, context: Context) => Point} */
const actorsPlace = ({ actor }, context) => figureOf(context, actor)?.counter.at ?? [0, 0];
