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
 *   hand: (seat: number, bot: boolean, planner?: boolean) => void,
 *   plan: (seats: number[], planner: boolean) => void}} on
 */
export function showParty({ view, bots, planners, ending }, participants, actor, on) {
  const party = byId("party");
  /** @param {number} seat */
  const mayHand = (seat) => {
    const holder = participants.holderOf(seat);
    return !ending && (participants.runsTable || (!!holder && holder === participants.me));
  };
  const handed = bots.filter(
    (seat) => mayHand(seat) && view.figures.some(({ counter }) => counter.seat === seat),
  );
  const isPlanning = handed.length > 0 && handed.every((seat) => planners.includes(seat));
  const planning = el("input", { type: "checkbox", checked: isPlanning });
  planning.addEventListener("change", () => on.plan(handed, planning.checked));
  /** @type {(figure: FigureView, seat: number) => HTMLElement} */
  const member = ({ counter, sheet }, seat) => {
    const byBot = bots.includes(seat);
    const [icon, who] = planners.includes(seat) ? ["hint", "planner"] : ["bot", "bot"];
    const hand = iconButton(icon, `The ${who} plays ${sheet.name}`, () =>
      on.hand(seat, !byBot, isPlanning),
    );
    hand.ariaPressed = `${byBot}`;
    const holder = participants.holderOf(seat);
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
    return el("li", { ariaCurrent: `${counter.id === actor}` }, open, mayHand(seat) && hand);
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
  const open = party.querySelector("details")?.open ?? false;
  fill(
    party,
    el(
      "ul",
      "",
      ...seated.map((each) => each.counter.seat !== null && member(each, each.counter.seat)),
    ),
    handed.length > 0 &&
      el("label", "field", el("span", "", "Use the planner, a bot that looks ahead"), planning),
    el(
      "details",
      { open },
      el("summary", "", `${participants.isGm ? "On the map" : "In sight"}: ${others.length}`),
      el("ul", "", ...others.map(stranger)),
    ),
  );
}
