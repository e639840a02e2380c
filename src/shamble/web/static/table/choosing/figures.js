/** The figures that matter to a mode: who may act, who is awaited, and who is asked about. */

/** @import { FigureView, Offer, Update } from "../../common/protocol.js" */
/** @import { Acting, Context } from "./mode.js" */

/** @type {(context: Context, id: number | null | undefined) => FigureView | undefined} Or a vehicle. */
export const figureOf = ({ update }, id) =>
  update?.view.figures.find(({ counter }) => counter.id === id) ??
  update?.view.vehicles.find(({ counter }) => counter.id === id);

/** @type {(figure: FigureView | undefined) => boolean} */
export const isVehicle = (figure) => figure?.counter.side === "vehicle";

/** @type {(figure: FigureView | undefined) => boolean} */
export const isFoe = (figure) => ["zombie", "hostile"].includes(figure?.counter.side ?? "");

/** @type {(mode: Acting, context: Context) => number[]} Those that this person could act with. */
export function possibleActors({ ruling }, { update }) {
  if (!update || ruling) return [];
  const foes = Object.keys(update.foe_offers).map(Number);
  return [...update.waiting.filter((figure) => figure in update.offers), ...foes];
}

/** @type {(mode: Acting, context: Context) => Offer[]} */
export const actorsOffers = ({ actor = -1 }, { update }) =>
  update?.offers[actor] ?? update?.foe_offers[actor] ?? [];

/** @type {(mode: Acting, context: Context) => boolean} Whether the actor is one of the horde. */
export const playsFoe = ({ actor = -1 }, { update }) => actor in (update?.foe_offers ?? {});

/**
 * The figure that the table is waiting for. If there are several, it is this person's own.
 * @type {(mode: Acting, context: Context) => FigureView | undefined}
 */
export function awaitedFigure({ actor }, context) {
  const { awaited, waiting } = context.update ?? {};
  return figureOf(context, awaited?.figure ?? actor ?? waiting?.[0]);
}

/**
 * The figures that an open question is about, each with the name that the map shows under it.
 * @type {(update: Update) => {figure: FigureView, label: string}[]}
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
