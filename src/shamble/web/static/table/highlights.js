/** Turns what a player is choosing into guides for the map. */

import { NO_GUIDES } from "./map/guides.js";
import { slotOf } from "./slots.js";

/** @import { Figure, Point, Scenery, Update } from "../common/protocol.js" */
/** @import { Chooser } from "./chooser.js" */
/** @import { Guides } from "./map/guides.js" */

/** @type {(chooser: Chooser, grid: Scenery["grid"]) => Guides} */
export function guidesFor(chooser, grid) {
  const { update, draft, inspected } = chooser;
  if (!update) return NO_GUIDES;
  const actor = chooser.gathering ? null : (chooser.featured?.counter.at ?? null);
  const others = chooser.mayAct().filter((id) => id !== chooser.actor);
  const place = draft?.action.place;
  const preview = draft?.looked?.preview;
  return {
    ...NO_GUIDES,
    ...(actor && !draft?.action.figures ? reachOf(chooser, actor, grid) : {}),
    actor,
    ready: others.flatMap((id) => chooser.figure(id) ?? []).map(({ counter }) => counter.at),
    targets: targetsOf(chooser, update),
    path: preview?.path ?? [],
    tape: preview?.tape ?? "",
    beyond: preview?.beyond ?? [],
    blast: preview?.blast ?? [],
    cursor: draft?.action.spot ?? grid.centres[place ?? -1] ?? inspected?.counter.at ?? null,
    pursuit: inspected?.heading_for ? [inspected.counter.at, inspected.heading_for] : null,
    hint: draft ? null : (chooser.hint?.at ?? null),
  };
}

/**
 * The figures that an open question is about, each with the name that the map shows under it.
 * @param {Update} update
 * @returns {{figure: Figure, label: string}[]}
 */
export function figuresAskedAbout({ question, view }) {
  const ids =
    question?.deal?.figures.map(String) ?? question?.choices.map(({ value }) => value) ?? [];
  const figures = ids.flatMap(
    (id) => view.figures.find(({ counter }) => `${counter.id}` === id) ?? [],
  );
  if (figures.length < ids.length) return [];
  return figures.map((figure, index) => ({ figure, label: String.fromCharCode(65 + index) }));
}

/** @type {(chooser: Chooser, update: Update) => Guides["targets"]} */
function targetsOf(chooser, update) {
  if (update.question && !chooser.ruling) {
    return figuresAskedAbout(update).map(({ figure, label }) => ({
      at: figure.counter.at,
      label,
      chosen: true,
    }));
  }
  const declared = chooser.draft?.action.figures ?? [];
  return chooser.targets.map((target) => {
    const { id, figure, likely } = target;
    const times = declared.filter((each) => each === id).length;
    const odds = likely || times ? chooser.labelOf(target) : "";
    return {
      at: figure.counter.at,
      label: chooser.settled.length && times ? `×${times}` : odds,
      chosen: times > 0,
    };
  });
}

/** @type {(chooser: Chooser, actor: Point, grid: Scenery["grid"]) => Partial<Guides>} */
function reachOf({ moving }, actor, grid) {
  const [places, paths] = [slotOf(moving, "place"), slotOf(moving, "path")];
  if (!places) return { spread: paths ?? null };
  const [near, far] = [places.near, places.far].map((cells) =>
    cells.map((cell) => grid.centres[cell]),
  );
  if (near.every((at) => `${at}` !== `${actor}`)) near.push(actor);
  return { near, far: far.length ? [...near, ...far] : [] };
}
