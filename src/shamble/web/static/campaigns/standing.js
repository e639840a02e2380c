/** The day, the supplies and the vehicle. */

import { icon } from "../art/icons.js";
import { byId, el, fill } from "../common/dom.js";
import { capital, counted } from "../common/words.js";

/** @import { Child } from "../common/dom.js" */
/** @import { CampaignView } from "./protocol.js" */

const MOST_BOXES = 62;
const FEW_DAYS = 3;

/** @param {CampaignView} view */
export function showStanding(view) {
  const { day, last_day, supplies, eaten, hungry, vehicle, over } = view;
  const fed = eaten ? Math.floor(supplies / eaten) : 0;
  const food = hungry
    ? `Hungry for ${counted(hungry, "day")}`
    : `Enough for ${counted(fed, "day")}`;
  fill(
    byId("standing"),
    stat("clock", `Day ${day} of ${last_day}`, !over && pace(view), view.spare_days < 0),
    track(view),
    stat(
      "supplies",
      supplies === 1 ? "1 supply" : `${supplies} supplies`,
      !over && food,
      fed < FEW_DAYS,
    ),
    vehicle &&
      stat(vehicle.kind, capital(vehicle.kind), `Good for ${counted(vehicle.fuel, "road")}`),
  );
}

/** @param {CampaignView} view */
const pace = ({ spare_days, outing }) =>
  !outing &&
  (spare_days < 0
    ? `${counted(-spare_days, "day")} short of safety`
    : `${counted(spare_days, "day")} to spare`);

/** @type {(glyph: string, value: string, note: Child, isWorrying?: boolean) => HTMLElement} */
const stat = (glyph, value, note, isWorrying = false) =>
  el(
    "div",
    isWorrying ? "stat worrying" : "stat",
    icon(glyph),
    el("p", "", el("b", "", value), note && el("small", "", note)),
  );

/**
 * A box for each day, which says nothing that the words beside it and the journal don't.
 * @param {CampaignView} view
 */
function track({ day, last_day, dead }) {
  const boxes = Array.from({ length: last_day <= MOST_BOXES ? last_day : 0 }, (_, index) => {
    const when = index + 1 === day ? "today" : index < day ? "past" : "";
    return el("li", when, dead.some((grave) => grave.day === index + 1) && icon("skull"));
  });
  return el("ol", { className: "track", ariaHidden: "true" }, ...boxes);
}

/** @type {(day: number) => void} Marks the days up to this one, which a choice would take. */
export function markDaysUntil(day) {
  for (const [index, box] of [...document.querySelectorAll(".track li")].entries())
    box.classList.toggle("taken", index < day);
}
