/** The one way from a mode to the next. */

import { begin, pick, suggest } from "./cards.js";
import { changeModifier, changeNumber, commit, receivePreview, share, split } from "./drafts.js";
import { possibleActors } from "./figures.js";
import { idle, outcome, shown } from "./mode.js";
import { measure, moveCursor, nextTarget, nextVehicle, tapFigure, tapMap } from "./taps.js";
import { carryOver } from "./updates.js";

/** @import { Action, Point, PreviewReply } from "../../common/protocol.js" */
/** @import { Choosable, Context, Mode, Outcome, Unsent } from "./mode.js" */

/**
 * What the person does. Points are on the map, and a card that is dragged there has `droppedAt`.
 * @typedef {{kind: "tapMap", point: Point, figure?: number}
 *   | {kind: "tapFigure", figure: number}
 *   | {kind: "measure", point: Point}
 *   | {kind: "moveCursor", from: Point, direction: Point}
 *   | {kind: "pick", offer: Choosable, droppedAt?: Point}
 *   | {kind: "filled", offer: Choosable, action: Action, droppedAt?: Point}
 *   | {kind: "suggested", offer: Choosable, action: Action}
 *   | {kind: "changeNumber", by: number}
 *   | {kind: "changeModifier", by: number}
 *   | {kind: "nextTarget", step: 1 | -1}
 *   | {kind: "nextActor"}
 *   | {kind: "nextVehicle"}
 *   | {kind: "split"}
 *   | {kind: "share", best: boolean}
 *   | {kind: "commit", waive?: boolean}
 *   | {kind: "cancel"}} Gesture
 */

/**
 * A gesture, or news from the server. With `updated`, the context has the new update.
 * `preferActor` names the figure to choose at the next update, if it can act then.
 * @typedef {Gesture
 *   | {kind: "updated", ruling: boolean}
 *   | {kind: "previewed", reply: PreviewReply}
 *   | {kind: "refused", from: Unsent}
 *   | {kind: "preferActor", actor: number | undefined}} Input
 */

/** @type {(mode: Mode, context: Context, input: Input) => Outcome} */
export function transition(mode, context, input) {
  const current = shown(mode);
  switch (input.kind) {
    case "updated": {
      const { ruling } = input;
      const isOver = mode.kind === "sent" || ruling !== current.ruling;
      return carryOver(isOver ? idle({ ...current, ruling }) : current, context);
    }
    case "refused": {
      // What was sent comes back, even if someone else's move came first and cleared it.
      const isFree = mode.kind === "sent" || mode.kind === "idle";
      const comesBack = isFree && input.from.ruling === current.ruling;
      return comesBack ? carryOver(input.from, context) : outcome(mode);
    }
    case "previewed":
      return stillSent(mode, receivePreview(current, context, input.reply));
    case "preferActor":
      return stillSent(mode, outcome({ ...current, actor: input.actor }));
    case "split":
    case "share":
      return stillSent(mode, respond(current, context, input));
    default: {
      const next = respond(current, context, input);
      // Only a new choice may outlast the next update. The one that was sent mustn't.
      return isSameChoice(current, shown(next.mode)) ? stillSent(mode, next) : next;
    }
  }
}

/** @type {(mode: Unsent, context: Context, gesture: Gesture) => Outcome} */
function respond(mode, context, gesture) {
  switch (gesture.kind) {
    case "tapMap":
      return tapMap(mode, context, gesture.point, gesture.figure);
    case "tapFigure":
      return tapFigure(mode, context, gesture.figure);
    case "measure":
      return measure(mode, context, gesture.point);
    case "moveCursor":
      return moveCursor(mode, context, gesture.from, gesture.direction);
    case "pick":
      return pick(mode, context, gesture.offer, gesture.droppedAt);
    case "filled":
      return begin(mode, context, gesture.offer, gesture.action, gesture.droppedAt);
    case "suggested":
      return suggest(mode, context, gesture.offer, gesture.action);
    case "changeNumber":
      return changeNumber(mode, context, gesture.by);
    case "changeModifier":
      return changeModifier(mode, context, gesture.by);
    case "nextTarget":
      return nextTarget(mode, context, gesture.step);
    case "nextActor": {
      const actors = possibleActors(mode, context);
      const actor = actors[(actors.indexOf(mode.actor ?? -1) + 1) % actors.length];
      return outcome(idle({ ...mode, actor }));
    }
    case "nextVehicle":
      return nextVehicle(mode, context);
    case "split":
      return split(mode, context);
    case "share":
      return share(mode, context, gesture.best);
    case "commit":
      return commit(mode, context, gesture.waive);
    case "cancel":
      return outcome(idle(mode));
  }
}

/** @type {(a: Unsent, b: Unsent) => boolean} */
const isSameChoice = (a, b) =>
  a === b || (a.kind === "drafting" && b.kind === "drafting" && a.action === b.action);

/** @type {(last: Mode, next: Outcome) => Outcome} If the last mode was sent, so is the next. */
const stillSent = (last, next) =>
  last.kind === "sent" ? { ...next, mode: { kind: "sent", from: shown(next.mode) } } : next;
