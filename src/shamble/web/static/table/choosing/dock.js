/** What the dock shows in a mode. */

import { actorsOffers, awaitedFigure, figureOf, playsFoe, possibleActors } from "./figures.js";
import { targetOf } from "./mode.js";
import { summaryOf } from "./summary.js";
import { groundOffer } from "./targets.js";

/** @import { Ending, FigureView, Offer, Question, Race, RaceStatus, Update, WantedDice } from "../../common/protocol.js" */
/** @import { Context, Unsent } from "./mode.js" */
/** @import { Summary } from "./summary.js" */

/**
 * A figure's turn.
 * @typedef {object} Turn
 * @property {FigureView} figure
 * @property {Offer[]} offers
 * @property {Offer | undefined} move The way to walk, which a tap on the ground fills in.
 * @property {number} foesLeft How many can still act, if the figure is one of the horde, or else 0.
 */

/**
 * @typedef {{kind: "ending", ending: Ending}
 *   | {kind: "summary", summary: Summary}
 *   | {kind: "ownRace", text: string, race: Race}
 *   | {kind: "othersRace", status: RaceStatus}
 *   | {kind: "tools", figure: FigureView | undefined}
 *   | {kind: "dice", roll: WantedDice, figure: FigureView | undefined}
 *   | {kind: "question", question: Question, figure: FigureView | undefined}
 *   | {kind: "bots"}
 *   | {kind: "turn", turn: Turn}
 *   | {kind: "waiting", figure: FigureView | undefined}} Dock
 */

/**
 * The most pressing thing comes first. Without an update there is none.
 * @param {Unsent} mode
 * @param {Context} context
 * @param {boolean} isAwaited Whether the table is waiting for this page's person.
 * @returns {Dock | null}
 */
export function dockFor(mode, context, isAwaited) {
  if (!context.update) return null;
  const { ending, question, roll, race } = context.update;
  if (ending) return { kind: "ending", ending };
  if (mode.kind === "picked" || mode.kind === "drafting")
    return { kind: "summary", summary: summaryOf(mode, context) };
  if (question?.race && isAwaited)
    return { kind: "ownRace", text: question.text, race: question.race };
  if (race) return { kind: "othersRace", status: race };
  if (mode.ruling && !question?.for_gm)
    return { kind: "tools", figure: figureOf(context, targetOf(mode)) };
  if (roll) return { kind: "dice", roll, figure: figureOf(context, roll.figure) };
  if (question && !question.race)
    return { kind: "question", question, figure: figureOf(context, question.figure) };
  if (botsOnly(context.update)) return { kind: "bots" };
  if (mode.kind === "inspecting") return { kind: "summary", summary: summaryOf(mode, context) };
  const actor = figureOf(context, mode.actor);
  if (actor) return { kind: "turn", turn: turnOf(actor, mode, context) };
  return { kind: "waiting", figure: awaitedFigure(mode, context) };
}

/** @type {(update: Update) => boolean} Whether the bot has every seat, and nobody is awaited. */
export const botsOnly = ({ view, bots, awaited }) =>
  !awaited && view.figures.every(({ counter }) => bots.includes(counter.seat ?? bots[0]));

/** @type {(figure: FigureView, mode: Unsent, context: Context) => Turn} */
const turnOf = (figure, mode, context) => ({
  figure,
  // Minor offers that cost nothing are on the figure's sheet, unless they need weighing up.
  offers: actorsOffers(mode, context).filter((each) => !each.free || !each.minor || each.previewed),
  // Driving is also a tap on the ground, but a new rider needs its card to know that.
  move: figure.counter.vehicle ? undefined : groundOffer(mode, context),
  foesLeft: playsFoe(mode, context) ? possibleActors(mode, context).length : 0,
});
