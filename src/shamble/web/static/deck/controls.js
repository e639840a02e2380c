/** The controls that the deck's pages share. */

import { icon } from "../art/icons.js";
import { button, byId, el, fill, iconButton } from "../common/dom.js";
import { capital } from "../common/words.js";

/** @import { Child } from "../common/dom.js" */
/** @import { DeckClient } from "./client.js" */
/** @import { DeckView } from "./types.js" */

const PAGES = { Deck: "/deck", Collection: "/deck/collection", Draw: "/deck/draw" };

export function addTabs() {
  const links = Object.entries(PAGES).map(([name, href]) =>
    el("a", { href, ariaCurrent: href === location.pathname ? "page" : null }, name),
  );
  byId("heading").append(el("nav", { className: "tabs", ariaLabel: "The deck" }, ...links));
}

/** Like `fill`, but a control that had the keyboard's focus keeps it. @type {typeof fill} */
export function refill(parent, ...children) {
  const controls = () => [...parent.querySelectorAll("button, input")];
  const focused = controls().indexOf(/** @type {Element} */ (document.activeElement));
  fill(parent, ...children);
  /** @type {HTMLElement | undefined} */ (controls()[focused])?.focus({ preventScroll: true });
}

/** @type {(label: string, value: Child, step: (by: number) => void, can?: boolean[]) => HTMLElement} */
export function stepper(label, value, step, [down, up] = [true, true]) {
  const less = iconButton("minus", `Less: ${label}`, () => step(-1));
  const more = iconButton("plus", `More: ${label}`, () => step(1));
  [less.disabled, more.disabled] = [!down, !up];
  return el("div", "stepper", less, value, more);
}

/** The day, and the table of modifiers, in which a tap picks the area and the time together.
 * @type {(view: DeckView, client: DeckClient) => Child[]} */
export function settingControls({ recipe: { setting }, notes }, client) {
  const day = el("input", { type: "number", min: "1", max: "9999", value: `${setting.day}` });
  day.ariaLabel = "Days since the outbreak";
  day.onchange = () => client.arrange({ day: day.valueAsNumber || setting.day });
  /** @param {number} by */
  const step = (by) => {
    day.stepUp(by);
    client.arrange({ day: day.valueAsNumber });
  };
  const times = Object.keys(notes[setting.area]);
  const cells = Object.entries(notes).flatMap(([area, byTime]) => [
    el("span", area === setting.area ? "chosen" : "", capital(area)),
    ...times.map((time) =>
      Object.assign(
        button("", () => client.arrange({ area, time }), byTime[time]),
        {
          ariaLabel: `${capital(area)}, ${time}: ${byTime[time]}`,
          ariaPressed: `${area === setting.area && time === setting.time}`,
        },
      ),
    ),
  ]);
  const heads = times.map((time) => el("b", time === setting.time ? "chosen" : "", capital(time)));
  return [
    el(
      "div",
      "line",
      el("b", "", "Day of the outbreak"),
      stepper("days", day, step, [setting.day > 1, true]),
    ),
    el("div", "places", el("span", ""), ...heads, ...cells),
  ];
}

/** @type {(className: string, name: string, label: string, onclick: () => void) => HTMLButtonElement} */
export const action = (className, name, label, onclick) =>
  button(className, onclick, icon(name), label);
