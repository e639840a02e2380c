/** The dock in a figure's turn: who it is, and a card for each thing that they can do. */

import { portrait } from "../../art/counters.js";
import { icon } from "../../art/icons.js";
import { ask } from "../../common/dialogs.js";
import { button, el, fill } from "../../common/dom.js";
import { lacksLikelyTarget } from "../choosing/slots.js";
import { showDock } from "./dock.js";
import { gaugesOf } from "./parts.js";

/** @import { FigureView, Offer } from "../../common/protocol.js" */
/** @import { BaseGame } from "../base-game.js" */
/** @import { Turn } from "../choosing/dock.js" */
/** @import { Game } from "../game.js" */

const CARD_WIDTH = { phone: 72, larger: 84 };
const phone = matchMedia("(width <= 600px), (height <= 520px)");

/** @type {(cards: HTMLElement) => number} */
export const roomIn = (cards) =>
  Math.floor(cards.clientWidth / CARD_WIDTH[phone.matches ? "phone" : "larger"]);

/** @type {(figure: FigureView, game: BaseGame) => HTMLElement} It opens the figure's sheet. */
export function nameplate({ counter, sheet }, game) {
  return button(
    "who",
    () => game.openSheet(counter.id),
    portrait(counter),
    el("span", "", el("b", "", sheet.name), el("small", "", sheet.summary)),
    gaugesOf(sheet.gauges),
  );
}

/** @type {(turn: Turn, game: Game) => void} */
export function showTurn(turn, game) {
  const { figure, offers, foesLeft } = turn;
  const cards = el("div", "cards");
  showDock("actions", nameplate(figure, game), cards);
  const shown = mostUseful(turn, roomIn(cards) - 1);
  fill(
    cards,
    ...cardsFor(offers, shown, game.pick),
    ...(foesLeft ? hordeCards(foesLeft, game) : []),
  );
}

/** @type {(left: number, game: Game) => (HTMLElement | false)[]} */
function hordeCards(left, game) {
  const { chooser, pointing } = game;
  const next = () => {
    chooser.handle({ kind: "nextActor" });
    pointing.lookAtChoice(true);
  };
  const rest = () => game.command({ kind: "proceed" });
  return [
    left > 1 && button("card free", next, icon("swap"), el("b", "", "Next")),
    button(
      "card free",
      rest,
      icon("skip"),
      el("b", "", "Run the rest"),
      el("small", "", `${left} left`),
    ),
  ];
}

/**
 * As many of the main offers as there is room for, in the game's order.
 * @type {(turn: Turn, room: number) => Offer[]}
 */
function mostUseful({ offers, move }, room) {
  const main = offers.filter((offer) => !offer.minor);
  // A game lists its way to end the turn last. Moving needs no card: the ground can be tapped.
  const endTurn = main.findLast((offer) => !offer.free);
  /** @param {Offer} offer */
  const priority = (offer) => {
    if (offer.objection || lacksLikelyTarget(offer)) return 0;
    if ((offer.free && !offer.at) || offer === move) return 1;
    return offer === endTurn ? 3 : 2;
  };
  const kept = main.toSorted((a, b) => priority(b) - priority(a)).slice(0, room);
  return main.filter((offer) => kept.includes(offer));
}

/**
 * A card for each offer that is to be shown, and the rest under "More".
 * @param {Offer[]} offers
 * @param {Offer[]} shown
 * @param {(offer: Offer) => void} pick
 * @param {(offer: Offer) => HTMLElement} card
 */
export function cardsFor(
  offers,
  shown,
  pick,
  card = (each) => offerButton(each, "card", () => pick(each)),
) {
  const rest = offers.filter((offer) => !shown.includes(offer));
  const more = async () => {
    const offer = await ask("More actions", (answer) => [
      el("div", "choices", ...rest.map((each) => offerButton(each, "choice", () => answer(each)))),
    ]);
    if (offer) pick(offer);
  };
  return [
    ...shown.map((offer) => card(offer)),
    rest.length > 0 && button("card", more, icon("more"), el("b", "", "More")),
  ];
}

/** @type {(offer: Offer, className: "card" | "choice", onclick: () => void) => HTMLElement} */
export function offerButton(offer, className, onclick) {
  const hint = className === "choice" ? offer.objection || offer.hint : offer.hint;
  const card = button(
    className,
    onclick,
    icon(offer.icon),
    el("b", "", offer.label),
    hint && el("small", "", hint),
  );
  // The card isn't `disabled`, because a tap on it says why it can't be done.
  if (offer.objection) card.ariaDisabled = "true";
  card.classList.toggle("unlikely", lacksLikelyTarget(offer));
  card.classList.toggle("free", offer.free);
  return card;
}
