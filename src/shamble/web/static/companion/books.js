/** The books: the party, the foes as counts, and what is left in the box. A tap opens a sheet. */

import { portrait } from "../art/counters.js";
import { icon } from "../art/icons.js";
import { singly } from "../common/api.js";
import { button, byId, el, fill } from "../common/dom.js";
import { gaugesOf } from "../table/panels/parts.js";

/** @import { FigureView, FoeGroup } from "../common/protocol.js" */
/** @import { Companion } from "./game.js" */

/** The tools that are wanted every few turns. The others are in the menu. */
const AT_HAND = ["band", "draw"];

/** @param {Companion} game */
export function showBooks(game) {
  const { view, waiting } = game.update;
  const { groups = [], box = [] } = view.companion ?? {};
  const open = singly((/** @type {number} */ id) => game.openSheet(id));
  /** @type {(figure: FigureView) => HTMLElement} */
  const person = ({ counter, sheet }) => {
    const words = el("span", "", el("b", "", sheet.name), el("small", "", sheet.summary));
    const card = button(
      "who",
      () => open(counter.id),
      portrait(counter),
      words,
      gaugesOf(sheet.gauges),
    );
    return el("li", { ariaCurrent: `${waiting.length === 1 && waiting[0] === counter.id}` }, card);
  };
  /** @type {(group: FoeGroup) => HTMLElement} */
  const foes = ({ figure, label, marker }) => {
    const { counter, sheet } = game.figure(figure) ?? {};
    const note = [marker, sheet?.summary].filter(Boolean).join(" · ");
    const words = el("span", "", el("b", "", label), el("small", "", note));
    return el(
      "li",
      "foes",
      button("who", () => open(figure), counter && portrait(counter), words),
    );
  };
  const people = view.figures
    .filter(({ counter }) => counter.side !== "zombie")
    .toSorted((a, b) => (a.counter.seat ?? Infinity) - (b.counter.seat ?? Infinity) || 0);
  const tools = game.tools
    .filter(({ action, minor }) => !minor && AT_HAND.includes(action.verb))
    .map((tool) => button("", () => game.pick(tool), icon(tool.icon), tool.label));
  fill(
    byId("books"),
    el("ul", "", ...people.map(person), ...groups.map(foes)),
    el("div", "buttons", ...tools),
    box.length > 0 && el("small", "", `In the box: ${box.join(", ")}`),
  );
}
