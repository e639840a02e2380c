/** The party, and everyone else in sight, as lists. */

import { portrait } from "../../art/counters.js";
import { button, byId, el, fill, iconButton } from "../../common/dom.js";
import { gaugesOf, presenceOf } from "./parts.js";

/** @import { FigureView, Update } from "../../common/protocol.js" */
/** @import { Participants } from "../participants.js" */

/**
 * @param {Update} update
 * @param {Participants} participants
 * @param {number | undefined} actor
 * @param {{open: (figure: number) => void, tap: (figure: number) => void,
 *   hand: (seat: number, bot: boolean, planner?: boolean) => void}} on
 */
export function showParty({ view, bots, planners, ending }, participants, actor, on) {
  /** @type {(figure: FigureView, seat: number) => HTMLElement} */
  const member = ({ counter, sheet }, seat) => {
    const byBot = bots.includes(seat);
    const hand = iconButton("bot", `The bot plays ${sheet.name}`, () => on.hand(seat, !byBot));
    hand.ariaPressed = `${byBot}`;
    const isPlanned = planners.includes(seat);
    const plan = iconButton(
      "hint",
      `The planner plays ${sheet.name}: slower, but it looks ahead`,
      () => on.hand(seat, true, !isPlanned),
    );
    plan.ariaPressed = `${isPlanned}`;
    const holder = participants.holderOf(seat);
    const mayHand = !ending && (participants.runsTable || (holder && holder === participants.me));
    const text = el(
      "span",
      "",
      el("b", "", sheet.name),
      el("small", "", sheet.summary),
      !participants.alone && holder && presenceOf(holder, participants),
    );
    const open = button(
      "who",
      () => on.open(counter.id),
      portrait(counter),
      text,
      gaugesOf(sheet.gauges),
    );
    return el(
      "li",
      { ariaCurrent: `${counter.id === actor}` },
      open,
      mayHand && byBot && plan,
      mayHand && hand,
    );
  };
  /** @param {FigureView} figure */
  const stranger = ({ counter, sheet }) =>
    el(
      "li",
      "",
      button("", () => on.tap(counter.id), `${sheet.name}: ${sheet.summary.toLowerCase()}`),
    );

  const seated = view.figures.toSorted((a, b) => (a.counter.seat ?? 0) - (b.counter.seat ?? 0));
  const others = view.figures.filter(({ counter }) => counter.seat === null);
  const party = byId("party");
  const open = party.querySelector("details")?.open ?? false;
  fill(
    party,
    el(
      "ul",
      "",
      ...seated.map((each) => each.counter.seat !== null && member(each, each.counter.seat)),
    ),
    el(
      "details",
      { open },
      el("summary", "", `${participants.isGm ? "On the map" : "In sight"}: ${others.length}`),
      el("ul", "", ...others.map(stranger)),
    ),
  );
}
