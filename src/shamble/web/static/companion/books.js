/** The books: the party, the foes as counts, and what is left in the box. A tap opens a sheet. */

import { portrait } from "../art/counters.js";
import { icon } from "../art/icons.js";
import { singly } from "../common/api.js";
import { button, byId, el, fill } from "../common/dom.js";
import { gaugesOf } from "../table/panels/parts.js";

/** @import { FigureView } from "../common/protocol.js" */
/** @import { Companion } from "./game.js" */

/** The tools that are wanted every few turns. All of them are in the menu. */
const AT_HAND = ["band", "draw"];

/** @param {Companion} game */
export function showBooks(game) {
  const { view, waiting } = game.update;
  const { groups = [], box = [], order = [] } = view.companion ?? {};
  const current = order[0] ?? (waiting.length === 1 ? waiting[0] : undefined);
  const open = singly((/** @type {number} */ id) => game.openSheet(id));
  /** @type {(figure: FigureView, name: string, note: string) => HTMLElement} */
  const entry = ({ counter, sheet }, name, note) => {
    const words = el("span", "", el("b", "", name), el("small", "", note));
    const gauges = counter.side !== "zombie" && gaugesOf(sheet.gauges);
    const place = order.length > 1 && order.indexOf(counter.id) + 1;
    const badge = { className: "place", role: "img", ariaLabel: `Number ${place} to act` };
    return el(
      "li",
      { className: `of-${counter.side}`, ariaCurrent: `${counter.id === current}` },
      button("who", () => open(counter.id), portrait(counter), words, gauges),
      !!place && el("i", badge, `${place}`),
    );
  };
  const people = view.figures
    .filter(({ counter }) => counter.side !== "zombie")
    .toSorted((a, b) => (a.counter.seat ?? Infinity) - (b.counter.seat ?? Infinity) || 0)
    .map((each) => entry(each, each.sheet.name, each.sheet.summary));
  const foes = groups.map(({ figure, label, wounds }) => {
    const first = game.figure(figure);
    return first && entry(first, label, wounds || first.sheet.summary);
  });
  const tools = game.tools
    .filter(({ action }) => AT_HAND.includes(action.verb))
    .map((tool) => button("", () => game.pick(tool), icon(tool.icon), tool.label));
  // A line that wraps doesn't begin with a dot.
  const progress = view.progress && ` · ${view.progress}`.replaceAll(" ·", "\u00a0·");
  fill(
    byId("books"),
    el("ul", "", ...people, ...foes),
    el("div", "buttons", ...tools),
    el("small", "", el("b", "", view.goal), progress),
    box.length > 0 && el("small", "", `In the box: ${box.join(", ")}`),
  );
}
