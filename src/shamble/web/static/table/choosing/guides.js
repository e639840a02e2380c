/** What the map shows in a mode. */

import { NO_GUIDES } from "../map/guides.js";
import { awaitedFigure, figureOf, figuresAskedAbout, possibleActors } from "./figures.js";
import { draftOf, pickedOffer, targetOf } from "./mode.js";
import { slotOf } from "./slots.js";
import { groundOffer, isDivided, isListing, labelOf, targetsOf } from "./targets.js";

/** @import { Hint, Point } from "../../common/protocol.js" */
/** @import { Guides } from "../map/guides.js" */
/** @import { Context, Unsent } from "./mode.js" */

/** @type {(mode: Unsent, context: Context) => Guides} */
export function guidesFor(mode, context) {
  if (!context.update) return NO_GUIDES;
  const { action, reply } = draftOf(mode) ?? {};
  const preview = reply?.preview;
  const awaited = awaitedFigure(mode, context)?.counter;
  const actor = isListing(mode) ? null : (awaited?.at ?? null);
  const ride = context.update.view.vehicles.find(({ counter }) => counter.id === awaited?.vehicle);
  const others = possibleActors(mode, context).filter((id) => id !== mode.actor);
  const target = figureOf(context, targetOf(mode));
  return {
    ...NO_GUIDES,
    ...(actor && !action?.figures ? reachOf(mode, context, ride?.counter.at ?? actor) : {}),
    actor,
    ride,
    ready: others
      .flatMap((id) => figureOf(context, id)?.counter ?? [])
      .flatMap(({ at, vehicle }) => (vehicle ? [] : [at])),
    targets: markedFigures(mode, context),
    path: preview?.path ?? [],
    tape: preview?.tape ?? "",
    beyond: preview?.beyond ?? [],
    blast: preview?.blast ?? [],
    caught: preview?.caught ?? [],
    cursor: action?.spot ?? context.grid.centres[action?.place ?? -1] ?? target?.counter.at ?? null,
    pursuit: target?.heading_for ? [target.counter.at, target.heading_for] : null,
    hint: action ? null : (hintFor(mode, context)?.at ?? null),
  };
}

/** @type {(mode: Unsent, context: Context) => Hint | undefined} The tutorial's, for the actor. */
export const hintFor = (mode, { update }) =>
  pickedOffer(mode)?.tool
    ? undefined
    : update?.view.hints.find(({ figure }) => figure === mode.actor);

/** @type {(mode: Unsent, context: Context) => Guides["targets"]} */
function markedFigures(mode, context) {
  if (context.update?.question && !mode.ruling) {
    const asked = figuresAskedAbout(context.update);
    return asked.map(({ figure, label }) => ({ at: figure.counter.at, label, chosen: true }));
  }
  const draft = draftOf(mode);
  return targetsOf(mode, context).map((target) => {
    const { id, figure, likely } = target;
    const times = draft?.action.figures?.filter((each) => each === id).length ?? 0;
    const odds = likely || times ? labelOf(mode, target) : "";
    const label = draft && isDivided(draft) && times ? `×${times}` : odds;
    return { at: figure.counter.at, label, chosen: times > 0 };
  });
}

/** @type {(mode: Unsent, context: Context, actor: Point) => Partial<Guides>} */
function reachOf(mode, context, actor) {
  const offer = groundOffer(mode, context);
  const places = slotOf(offer, "place");
  if (!places) return { spread: slotOf(offer, "path") ?? null };
  const [near, far] = [places.near, places.far].map((cells) =>
    cells.map((cell) => context.grid.centres[cell]),
  );
  if (near.every((at) => `${at}` !== `${actor}`)) near.push(actor);
  return { near, far: far.length ? [...near, ...far] : [] };
}
