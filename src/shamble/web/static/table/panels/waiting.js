/** Whose turn it is, in words, and the dock of someone who has only to wait. */

import { portrait } from "../../art/counters.js";
import { icon } from "../../art/icons.js";
import { button, el } from "../../common/dom.js";
import { inList } from "../../common/words.js";
import { hordeIcon, hordeTitle, words } from "../foes.js";
import { showPeople } from "../sheets/people.js";
import { nameplate } from "./actions.js";
import { showDock } from "./dock.js";

/** @import { FigureView, Update } from "../../common/protocol.js" */
/** @import { Participants } from "../participants.js" */
/** @import { BaseGame } from "../base-game.js" */

const TASKS = { question: "choice", ruling: "stunt", dice: "roll", race: "race" };

/** @type {(update: Update, figure: FigureView | undefined) => string} */
export function whoseTurn({ ending, awaited, bots, planners, freely }, figure) {
  if (ending) return ending.epilogue.heading;
  if (awaited?.kind === "horde") return `${hordeTitle()}'s turn`;
  if (freely) return "Free movement";
  if (planners.includes(figure?.counter.seat ?? -1)) return "The planner's turn";
  if (!figure || bots.includes(figure.counter.seat ?? -1)) return "The bot's turn";
  return `${figure.sheet.name}'s ${awaited ? TASKS[awaited.kind] : "turn"}`;
}

/** @type {(update: Update, participants: Participants) => {title: string, note: string}} */
export function waitingFor(update, participants) {
  const { awaited } = update;
  if (awaited?.kind === "horde") {
    const mover = participants.person(awaited.person);
    const note = mover && mover !== participants.me ? `${mover.name} is moving them` : "";
    return { title: `${hordeTitle()} is about to move`, note };
  }
  const due = participants.awaitedIn(update);
  const people = [...new Set(due.flatMap(({ person }) => person ?? []))];
  const names = people.map((each) =>
    each === participants.me ? "you" : `${each.name}${each.present ? "" : " (away)"}`,
  );
  const figures = inList(due.map(({ figure }) => figure.sheet.name));
  return {
    title: `Waiting for ${inList(names) || "the table"}`,
    note: figures && (awaited ? `${figures}'s ${TASKS[awaited.kind]}` : `${figures} to act`),
  };
}

/**
 * The buttons with which this person can get a waiting table going again.
 * @param {BaseGame} game
 */
export function resumeButtons(game) {
  const { update, participants } = game;
  const { awaited } = update;
  if (awaited?.kind === "horde") {
    const run = () => game.command({ kind: "proceed" });
    return participants.runsHorde
      ? [button("primary", run, icon(hordeIcon()), `Run ${words.horde}`)]
      : [];
  }
  if (awaited) {
    const away = participants.person(awaited.person)?.present === false;
    const may = participants.isChair || (away && participants.me?.role === "player");
    const label = awaited.kind === "dice" ? "Roll for them" : "Take the default";
    const settle = button("", () => game.command({ kind: "default" }), label);
    return may && !participants.isWanted(update) ? [settle] : [];
  }
  const absent = participants.awaitedIn(update).find(({ person }) => person && !person.present);
  const seat = absent?.figure.counter.seat;
  if (!participants.runsTable || typeof seat !== "number") return [];
  if (game.welcome.companion)
    return [button("", () => showPeople(game, false), icon("party"), "Change the seats")];
  const hand = () => game.command({ kind: "hand", seat, bot: true });
  return [button("", hand, icon("bot"), "Let the bot play")];
}

/** @param {BaseGame} game This person's own figures that the bot is playing. */
function lentToBot({ update, participants }) {
  const seats = participants.me?.claimed.filter((seat) => update.bots.includes(seat)) ?? [];
  return update.view.figures.filter(({ counter }) => seats.includes(counter.seat ?? -1));
}

/** @param {BaseGame} game A button for each of this person's figures that the bot is playing. */
export function takeBackButtons(game) {
  return lentToBot(game).map(({ counter: { seat, name } }) => {
    const takeBack = () => game.command({ kind: "hand", seat, bot: false });
    return button("primary", takeBack, `Take ${name} back`);
  });
}

/** @type {(figure: FigureView | undefined, game: BaseGame) => void} The figure is the one awaited. */
export function showWaiting(figure, game) {
  const { update, participants } = game;
  const turn = waitingFor(update, participants);
  const lent = inList(lentToBot(game).map(({ sheet }) => sheet.name));
  const { title, note } = lent ? { title: `The bot is playing ${lent}`, note: turn.title } : turn;
  const text = el("div", { role: "status" }, el("h2", "", title), el("p", "note", note));
  const own = update.view.figures.find(({ counter }) =>
    participants.me?.claimed.includes(counter.seat ?? -1),
  );
  const mayJoin = participants.me?.role === "spectator" && participants.freeIn(update).length > 0;
  const join = mayJoin && button("", () => showPeople(game, false), "Take a figure");
  showDock(
    "waiting",
    own && nameplate(own, game),
    el("div", "about", figure && !own && portrait(figure.counter), text),
    el("div", "answers", ...takeBackButtons(game), join, ...resumeButtons(game)),
  );
}
