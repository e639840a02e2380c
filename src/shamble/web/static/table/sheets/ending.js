/** The end of a game: the roll of the living and the dead, and how the dice ran. */

import { portrait } from "../../art/counters.js";
import { die } from "../../art/dice.js";
import { icon } from "../../art/icons.js";
import { startGame } from "../../common/api.js";
import { openDialog } from "../../common/dialogs.js";
import { button, el } from "../../common/dom.js";
import { TABLE } from "../address.js";
import { afterwards } from "./afterwards.js";

/** @import { Ending, Fate, Luck } from "../../common/protocol.js" */
/** @import { Game } from "../game.js" */

export const VERDICTS = { won: "You made it", lost: "The dead win", unfinished: "Called off" };

/** @type {(ending: Ending, game: Game) => void} */
export function showEnding({ result, reason, epilogue, luck }, game) {
  /** @type {(title: string, fates: Fate[]) => HTMLElement | false} */
  const roll = (title, fates) =>
    fates.length > 0 &&
    el("section", "", el("h3", "", title), el("ul", "roll", ...fates.map(fateLine)));
  const tallies = epilogue.tallies.map(([name, value]) => el("p", "", el("b", "", value), name));
  openDialog(
    VERDICTS[result],
    `ending ${result}`,
    el("p", "reason", reason),
    el("div", "tallies", ...tallies),
    roll(
      "The living",
      epilogue.roll.filter(({ alive }) => alive),
    ),
    roll(
      "The dead",
      epilogue.roll.filter(({ alive }) => !alive),
    ),
    luck.length > 0 &&
      el("section", "", el("h3", "", "How the dice ran"), el("div", "luck", ...luck.map(chart))),
    el("div", "choices", ...afterwards(game)),
    game.company.isHost &&
      el(
        "footer",
        "buttons",
        el("a", { className: "button", href: "/" }, "Front page"),
        button("primary", () => startGame(`${TABLE}/again`), icon("play"), "Play again"),
      ),
  );
}

/** @param {Fate} fate */
function fateLine({ counter, fate, alive, secret }) {
  const text = el(
    "span",
    "",
    el("b", "", counter.name),
    el("small", "", fate),
    secret && el("em", "", secret),
  );
  return el("li", alive ? "" : "dead", portrait({ ...counter, marks: [] }), text);
}

/** @param {Luck} luck */
function chart({ label, sides, faces, good }) {
  const rolls = faces.reduce((sum, count) => sum + count);
  const columns = faces.map((count, index) => {
    const bar = el("i", "");
    bar.style.height = `${(48 * count) / Math.max(...faces)}px`;
    return el("span", "", `${count}`, bar, die(sides, index + 1));
  });
  const caption = `${label}: ${good} of ${rolls} went their way`;
  return el("figure", "", el("div", "bars", ...columns), el("figcaption", "", caption));
}
