/** Turns what a player is choosing into guides for the map. */

import { placeSlot } from "./chooser.js";
import { NO_GUIDES } from "./map/guides.js";

/** @import { Point } from "../common/protocol.js" */
/** @import { Chooser } from "./chooser.js" */
/** @import { Guides } from "./map/guides.js" */

/** @type {(chooser: Chooser, centres: Point[]) => Guides} */
export function guidesFor(chooser, centres) {
  const { update, draft, inspected, splitting } = chooser;
  if (!update) return NO_GUIDES;
  const actor = chooser.figure(update.question?.figure ?? chooser.actor)?.counter.at ?? null;
  const declared = draft?.action.figures ?? [];
  const reach = declared.length ? undefined : placeSlot(chooser.moving);
  const place = draft?.action.place;
  const preview = draft?.looked?.preview;
  const targets = chooser.targets.map(({ id, figure, label, likely }) => {
    const times = declared.filter((each) => each === id).length;
    return {
      at: figure.counter.at,
      label: splitting && times ? `×${times}` : likely || times ? label : "",
      chosen: times > 0,
    };
  });
  return {
    actor,
    near: reach && actor ? [actor, ...reach.near.map((cell) => centres[cell])] : [],
    far: reach?.far.map((cell) => centres[cell]) ?? [],
    targets,
    path: preview?.path ?? [],
    blast: preview?.blast ?? [],
    cursor: place === undefined ? (inspected?.counter.at ?? null) : centres[place],
    pursuit: inspected?.heading_for ? [inspected.counter.at, inspected.heading_for] : null,
  };
}
