/** The end of a game: the roll of the living and the dead, and how the dice ran. */

import { portrait } from "../../art/counters.js";
import { die } from "../../art/dice.js";
import { icon } from "../../art/icons.js";
import { startGame } from "../../common/api.js";
import { backupOffer } from "../../common/backups.js";
import { askToConfirm } from "../../common/confirm.js";
import { openDialog } from "../../common/dialogs.js";
import { button, el, fill } from "../../common/dom.js";
import { TABLE } from "../address.js";
import { words } from "../foes.js";
import { showIdle } from "../panels/dock.js";
import { afterwards } from "./afterwards.js";
import { wayBack } from "./campaign.js";

/** @import { Child } from "../../common/dom.js" */
/** @import { Ending, Fate, Luck } from "../../common/protocol.js" */
/** @import { BaseGame } from "../base-game.js" */

const MOST_COLUMNS = 20;

/** @type {(ending: Ending, game: BaseGame) => void} */
export function showEnding(ending, game) {
  const { result, reason, epilogue, luck } = ending;
  const { outing } = game.welcome;
  const again = async () => {
    if (await game.following.confirmLeaving(true)) await startGame(`${TABLE}/again`);
  };
  const tallies = epilogue.tallies.map(([name, value]) => el("p", "", name, el("b", "", value)));
  openDialog(
    epilogue.heading,
    `ending ${result}`,
    el("p", "reason", reason),
    el("div", "tallies", ...tallies),
    el("div", "rolls", ...rolls(ending, game)),
    backupOffer(),
    el("div", "choices", ...afterwards(game)),
    luck.length > 0 &&
      el("section", "", el("h3", "", "How the dice ran"), el("div", "luck", ...luck.map(chart))),
    outing &&
      game.participants.me &&
      el("footer", "buttons", wayBack(outing, game.participants.isHost)),
    !outing &&
      game.participants.isHost &&
      el(
        "footer",
        "buttons",
        el("a", { className: "button", href: "/" }, "Front page"),
        button("primary", again, icon("play"), "Play again"),
      ),
  );
}

/** @type {(ending: Ending, game: BaseGame) => void} The dock says why, and can open the sheet again. */
export function showGameOver(ending, game) {
  showIdle(
    ending.reason,
    button("primary", () => showEnding(ending, game), "How it ended"),
  );
}

/** @type {(ending: Ending, game: BaseGame) => void} Shows any secret that has just been revealed. */
export function refreshEnding(ending, game) {
  const shown = document.querySelector("dialog.ending .rolls");
  if (shown) fill(shown, ...rolls(ending, game));
}

/** @type {(ending: Ending, game: BaseGame) => Child[]} */
function rolls({ epilogue, secrets }, game) {
  const { me, isGm } = game.participants;
  // Several people may share this device, and covering only one line would show who has a secret.
  const shared = !isGm && (me?.seats.length ?? 0) > 1;
  /** @param {Fate} fate */
  const line = (fate) => {
    const secret = secrets.find(({ figure }) => figure === fate.counter.id);
    return fateLine(fate, shared ? "" : (secret?.known ?? ""), secret?.may_reveal && reveal(fate));
  };
  /** @param {Fate} fate */
  const reveal = ({ counter }) => {
    const send = async () => {
      if (await confirmReveal(counter.name)) game.command({ kind: "reveal", figure: counter.id });
    };
    return Object.assign(button("quiet", send, "Reveal"), {
      ariaLabel: `Reveal ${counter.name}'s secret`,
    });
  };
  const [kept, lost] = words.undead ? ["The living", "The dead"] : ["Came through", "Losses"];
  return [true, false].map((alive) => {
    const lines = epilogue.roll.filter((each) => each.alive === alive).map(line);
    const title = el("h3", "", alive ? kept : lost);
    return lines.length > 0 && el("section", "", title, el("ul", "roll", ...lines));
  });
}

/** @type {(name: string) => Promise<boolean | null>} */
const confirmReveal = (name) =>
  askToConfirm(
    `Reveal ${name}'s secret?`,
    "Everyone is told the truth, whatever it is. Unrevealed, it goes on in secret.",
    { no: "Keep it", yes: "Tell everyone" },
  );

/** @type {(fate: Fate, known: string, control: Child) => HTMLElement} */
function fateLine({ counter, fate, alive, secret }, known, control) {
  const text = el(
    "span",
    "",
    el("b", "", counter.name),
    el("small", "", fate),
    secret && el("em", "", secret),
    known && el("em", "", icon("lock"), known),
  );
  return el("li", alive ? "" : "dead", portrait({ ...counter, marks: [] }), text, control);
}

/** @param {Luck} luck */
function chart({ label, sides, faces, good }) {
  const rolls = faces.reduce((sum, count) => sum + count);
  // A column for each face of a d100 wouldn't fit, so it has one for each ten.
  const width = sides > MOST_COLUMNS ? sides / 10 : 1;
  const counts = Array.from({ length: Math.ceil(sides / width) }, () => 0);
  for (const [index, count] of faces.entries()) counts[Math.floor(index / width)] += count;
  const columns = counts.map((count, index) => {
    const bar = el("i", "");
    bar.style.height = `${(48 * count) / Math.max(...counts)}px`;
    const face = width > 1 ? `${Math.round((index + 1) * width)}` : die(sides, index + 1);
    return el("span", "", `${count}`, bar, face);
  });
  const caption = `${label}: ${good} of ${rolls} went their way`;
  return el("figure", "", el("div", "bars", ...columns), el("figcaption", "", caption));
}
