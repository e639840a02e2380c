/** What a tap, a drag or an arrow key on the map means in each mode. */

import { CELL, distance, nearest } from "../map/geometry.js";
import { aim, commit, propose } from "./drafts.js";
import {
  figureOf,
  figuresAskedAbout,
  isFoe,
  isVehicle,
  playsFoe,
  possibleActors,
} from "./figures.js";
import { draftOf, idle, inspecting, outcome, pickedOffer, targetOf } from "./mode.js";
import { needsDialog, slotOf } from "./slots.js";
import { groundOffer, isListing, offersInUse, targetsOf } from "./targets.js";

/** @import { Point } from "../../common/protocol.js" */
/** @import { Choosable, Context, Outcome, Unsent } from "./mode.js" */

/** Where there are no cells, a second tap this near the first is on the same place. */
export const SAME_PLACE = 55;

/** @type {(mode: Unsent, context: Context, point: Point, figureId?: number) => Outcome} */
export function tapMap(mode, context, point, figureId) {
  const { update, grid } = context;
  if (!update) return outcome(mode);
  const tapped = figureOf(context, figureId);
  // Once a card is picked, a tap on a vehicle means the ground under it.
  const figure = isVehicle(tapped) && pickedOffer(mode) ? undefined : tapped;
  if (update.question && !mode.ruling) {
    const isAnswer = figuresAskedAbout(update).some((each) => each.figure === figure);
    if (!isAnswer || update.question.deal) return outcome(mode);
    return outcome(mode, { kind: "answer", value: `${figureId}` });
  }
  const placing = spotOffer(mode);
  if (placing) return tapSpot(mode, context, placing, figure?.counter.at ?? point);
  if (figure) return tapFigure(mode, context, figure.counter.id);
  if (isListing(mode)) return outcome(mode);
  if (grid.kind === "none") return tapOpenGround(mode, context, point);
  const centre = nearest(grid.centres, (each) => each, point, CELL);
  return centre ? tapCell(mode, context, centre) : outcome(idle(mode));
}

/** @type {(mode: Unsent, context: Context, id: number) => Outcome} */
export function tapFigure(mode, context, id) {
  const offer = pickedOffer(mode);
  const listed = draftOf(mode)?.action.figures ?? [];
  if (offer && isListing(mode)) {
    const figures = listed.includes(id) ? listed.filter((each) => each !== id) : [...listed, id];
    return propose(mode, context, offer, { figures });
  }
  const figure = figureOf(context, id);
  if (isVehicle(figure)) return outcome(inspecting(mode, id));
  // Dynamite is thrown at a place, whoever stands on it.
  if (figure && slotOf(offer, "place")) return tapCell(mode, context, figure.counter.at);
  if (listed.includes(id) && targetOf(mode) === id) return commit(mode, context);
  const target = targetsOf(mode, context).find((each) => each.id === id);
  return target ? aim(mode, context, target.offer, id) : tapNonTarget(mode, context, id);
}

/** @type {(mode: Unsent, context: Context, id: number) => Outcome} */
export function tapNonTarget(mode, context, id) {
  const figure = figureOf(context, id);
  const attack = offersInUse(mode, context).find(
    (offer) => slotOf(offer, "figures") && (pickedOffer(mode) || !needsDialog(offer)),
  );
  const isEnemy = isFoe(figure) !== playsFoe(mode, context);
  // Proposing the attack anyway gets the server to say why it can't be made.
  if (attack && isEnemy) return aim(mode, context, attack, id);
  if (possibleActors(mode, context).includes(id)) return outcome(idle({ ...mode, actor: id }));
  return outcome(figure ? inspecting(mode, id) : idle(mode));
}

/** @type {(mode: Unsent, context: Context, offer: Choosable, point: Point) => Outcome} */
export function tapSpot(mode, context, offer, point) {
  const spot = draftOf(mode)?.action.spot;
  if (spot && distance(spot, point) < SAME_PLACE) return commit(mode, context);
  const next = propose(mode, context, offer, { spot: rounded(point) });
  // The GM can undo anything, so one tap is enough.
  return mode.ruling ? outcome({ ...next.mode, status: "confirmed" }, ...next.effects) : next;
}

/** @type {(mode: Unsent, context: Context, point: Point) => Outcome} Pulls the tape to the point. */
export function measure(mode, context, point) {
  const offer = groundOffer(mode, context);
  return offer ? propose(mode, context, offer, { path: [rounded(point)] }) : outcome(idle(mode));
}

/** @type {(mode: Unsent, context: Context, from: Point, direction: Point) => Outcome} */
export function moveCursor(mode, context, [x, y], [dx, dy]) {
  const { grid } = context;
  const [toX, toY] = [x + dx * CELL, y + dy * CELL];
  const placing = spotOffer(mode);
  if (placing) return propose(mode, context, placing, { spot: rounded([toX, toY]) });
  if (grid.kind === "none") return measure(mode, context, [toX, toY]);
  const ahead = grid.centres.filter((centre) => (centre[0] - x) * dx + (centre[1] - y) * dy > 0);
  // Between two hexes that are equally ahead, lean left and right by turns so as to go straight.
  const lean = x % CELL ? 1 : -1;
  const centre = nearest(ahead, (each) => each, [toX + lean, toY], CELL);
  return centre ? tapCell(mode, context, centre) : outcome(mode);
}

/** @type {(mode: Unsent, context: Context, step: 1 | -1) => Outcome} */
export function nextTarget(mode, context, step) {
  if (isListing(mode)) return outcome(mode);
  const all = targetsOf(mode, context);
  const targets = all.some(({ likely }) => likely) ? all.filter(({ likely }) => likely) : all;
  const now = targets.findIndex(({ id }) => id === targetOf(mode));
  const next = targets.at(now < 0 ? 0 : (now + step) % targets.length);
  return next && next !== targets[now] ? aim(mode, context, next.offer, next.id) : outcome(mode);
}

/** @type {(mode: Unsent, context: Context) => Outcome} */
export function nextVehicle(mode, context) {
  const ids = context.update?.view.vehicles.map(({ counter }) => counter.id) ?? [];
  const next = ids[(ids.indexOf(targetOf(mode) ?? -1) + 1) % ids.length];
  return outcome(next === undefined ? mode : inspecting(mode, next));
}

/** @type {(mode: Unsent, context: Context, centre: Point) => Outcome} */
function tapCell(mode, context, centre) {
  const place = context.grid.centres.findIndex((each) => !distance(each, centre));
  if (draftOf(mode)?.action.place === place) return commit(mode, context);
  const offer = groundOffer(mode, context);
  return offer ? propose(mode, context, offer, { place }) : outcome(idle(mode));
}

/** @type {(mode: Unsent, context: Context, point: Point) => Outcome} */
function tapOpenGround(mode, context, point) {
  const { action, reply } = draftOf(mode) ?? {};
  // A path that is too long stops short, and a tap at either end commits it.
  const ends = action?.path ? [action.path.at(-1), reply?.preview?.path.at(-1)] : [];
  const isSecondTap = ends.some((end) => end && distance(end, point) < SAME_PLACE);
  return isSecondTap ? commit(mode, context) : measure(mode, context, point);
}

/** @type {(mode: Unsent) => Choosable | undefined} The picked offer, if it takes any point. */
function spotOffer(mode) {
  const offer = pickedOffer(mode);
  return slotOf(offer, "spot") && offer;
}

/** @type {(point: Point) => Point} */
export const rounded = ([x, y]) => [Math.round(x), Math.round(y)];
