/** The dock in a turn: what to do on the table, in a sentence, and a button for each thing to tell. */

import { portrait } from "../art/counters.js";
import { icon } from "../art/icons.js";
import { button, el } from "../common/dom.js";
import { slotOf } from "../table/choosing/slots.js";
import { cardsFor } from "../table/panels/actions.js";
import { showDock } from "../table/panels/dock.js";
import { chips } from "./parts.js";

/** @import { Offer } from "../common/protocol.js" */
/** @import { Companion } from "./game.js" */

/** It ends a step that is the whole table's, such as moving the horde. */
const GO_ON = "go on";
const MOVE = "move";
/** These win the game, so they come first under "More", and have a card before other deeds do. */
const FOR_THE_GOAL = ["reach safety", "take prize"];
/** The goal's prize may be in one of the things, so they come next. */
const USE = "use thing";
const MOST_TARGETS = 6;
const MOST_CARDS = 5;
const MOST_TABLE_CARDS = 6;

/** @type {(actors: number[], game: Companion) => void} */
export function showStep(actors, game) {
  const { offers, view } = game.update;
  const { title = "", text = "", figure: about = null } = view.companion ?? {};
  const all = actors.flatMap((id) => offers[id]);
  const goOn = all.find(({ action }) => action.verb === GO_ON);
  const actor = actors.find((id) => id === game.chosen) ?? actors[0];
  const figure = goOn ? undefined : game.figure(actor);
  const isAside = figure && about !== null && about !== actor;
  const words = isAside
    ? [el("h2", "", `${figure.sheet.name}'s turn`)]
    : [el("h2", "", title), el("p", "", text)];
  const heading = el(
    "header",
    "",
    figure && portrait(figure.counter),
    el("div", { role: "status" }, ...words),
  );
  const who = !goOn && actors.length > 1 && figureChips("Who acts", actors, actor, game);
  const buttons = goOn ? tableButtons(all, goOn, actor, game) : turnButtons(offers[actor], game);
  showDock("actions", el("div", "settings", heading), el("div", "deeds", who, ...buttons));
}

/** @type {(label: string, figures: number[], chosen: number, game: Companion) => HTMLElement} */
function figureChips(label, figures, chosen, game) {
  const seat = (/** @type {number} */ id) => game.figure(id)?.counter.seat ?? 0;
  const options = figures
    .toSorted((a, b) => seat(a) - seat(b))
    .map((id) => ({
      label: game.figure(id)?.sheet.name ?? "",
      isChosen: id === chosen,
      choose: () => {
        game.chosen = id;
        game.render();
      },
    }));
  return chips(label, options);
}

/** @param {Offer} offer A stunt has the same slots, and a description too. */
const isAttack = (offer) =>
  slotOf(offer, "pick") && slotOf(offer, "figures") && !slotOf(offer, "text");

/** @param {Offer} offer */
const isForTheGoal = ({ action }) => FOR_THE_GOAL.includes(action.verb);

/** @param {Offer | undefined} offer A friend can be shot too, but isn't suggested. */
const likelyTargets = (offer) =>
  slotOf(offer, "figures")?.candidates.filter(({ likely }) => likely) ?? [];

/**
 * The first attack has a button for each target, so that who, at what and how far are three taps.
 * @type {(offers: Offer[], game: Companion) => (HTMLElement | false)[]}
 */
function turnButtons(offers, game) {
  const main = offers.filter(
    (each) => !each.minor && !each.objection && (!isAttack(each) || likelyTargets(each).length),
  );
  const attack = main.find(isAttack);
  const targets = likelyTargets(attack);
  const aimed = targets.length && targets.length <= MOST_TARGETS ? attack : undefined;
  const others = main.filter((each) => each !== aimed);
  // A game lists its way to end the turn last.
  const last = others.findLast((each) => !each.free);
  const move = others.find(({ action }) => action.verb === MOVE);
  const wanted = new Set([last, move, ...others.filter(isForTheGoal), ...others]);
  const kept = [...wanted].filter(Boolean).slice(0, MOST_CARDS);
  const shown = others.filter((each) => kept.includes(each));
  const uses = offers.filter(({ action }) => action.verb === USE);
  const ranked = new Set([...offers.filter(isForTheGoal), ...uses, ...offers]);
  const rest = [...ranked].filter((each) => each !== aimed);
  return [
    ...(aimed ? targets : []).map(({ figure, label }) =>
      button(
        "aim primary",
        () => aimed && game.start(aimed, { figures: [figure] }),
        icon(aimed?.icon ?? ""),
        el("span", "", el("small", "", aimed?.label), el("b", "", label)),
      ),
    ),
    el("div", "cards", ...cardsFor(rest, shown, game.pick)),
  ];
}

/**
 * Where the foes have too many ways to attack for one screen, their prey is chosen first.
 * @type {(all: Offer[], goOn: Offer, actor: number, game: Companion) => (HTMLElement | false)[]}
 */
function tableButtons(all, goOn, actor, game) {
  /** @param {Offer} offer One that isn't any one figure's comes under each of them. */
  const keyOf = ({ label, action }) => JSON.stringify([label, { ...action, figure: 0 }]);
  const distinct = [...new Map(all.toReversed().map((each) => [keyOf(each), each])).values()];
  // What a figure can do for free is on its sheet.
  const offers = all.filter((each) => distinct.includes(each) && each !== goOn && !each.free);
  const main = offers.filter((each) => !each.minor && !each.objection);
  const prey = [...new Set(main.map(({ action }) => action.figure))];
  const isSplit = main.length > MOST_TABLE_CARDS && prey.length > 1;
  const chosen = prey.includes(actor) ? actor : prey[0];
  const own = offers.filter(({ action }) => !isSplit || action.figure === chosen);
  const shown = own.filter((each) => main.includes(each)).slice(0, MOST_TABLE_CARDS);
  const cards = cardsFor(own, shown, game.pick);
  const more = cards.pop();
  const done = button("primary go-on", () => game.pick(goOn), icon(goOn.icon), goOn.label);
  return [
    isSplit && figureChips("Who is attacked", prey, chosen, game),
    el("div", "cards", ...cards),
    el("div", "cards last", more, done),
  ];
}
