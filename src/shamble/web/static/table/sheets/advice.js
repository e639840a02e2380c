/** "What would you do?": the planner's best moves. A tap on one drafts it. */

import { icon } from "../../art/icons.js";
import { call } from "../../common/api.js";
import { openDialog } from "../../common/dialogs.js";
import { button, el, fill } from "../../common/dom.js";
import { TABLE } from "../address.js";

/** @import { Advice, Suggestion } from "../../common/protocol.js" */
/** @import { Game } from "../game.js" */

export const ASKING = "What would you do?";

/** @type {(game: Game) => number | undefined} The one of the party that this person is choosing for. */
export function advisee({ chooser }) {
  const { actor = -1 } = chooser.mode;
  const { update } = chooser.context;
  return update?.waiting.includes(actor) && actor in update.offers ? actor : undefined;
}

/** @param {Game} game */
export async function showAdvice(game) {
  const figure = advisee(game);
  if (figure === undefined) return;
  const answer = el("div", { className: "stack", role: "status" });
  const dialog = openDialog(ASKING, "advice", answer);

  /** @param {number} revision The advice is for the game as it stood then. */
  const show = (revision, /** @type {Advice} */ { moves, note }) => {
    /** @type {(move: Suggestion, rank: number) => HTMLElement} */
    const card = ({ action, offer: index, title, reasons }, rank) => {
      const offer = game.update.offers[action.figure]?.[index];
      const draft = () => {
        if (game.update.revision !== revision) return ask();
        dialog.close();
        if (!offer) return;
        game.chooser.handle({ kind: "suggested", offer, action });
        game.pointing.lookAtChoice(true);
      };
      const card = button(
        "choice",
        draft,
        icon(offer?.icon ?? "wait"),
        el("b", "", title, rank === 0 && el("span", "pick", "Its pick")),
        el("small", "", reasons.join(" ")),
      );
      card.disabled = !offer;
      return card;
    };
    fill(answer, ...moves.map(card), el("small", "", `Tap a move to see it on the map. ${note}`));
  };

  const ask = async () => {
    const { revision } = game.update;
    const name = game.chooser.figure(figure)?.sheet.name ?? "this figure";
    fill(answer, el("p", "", `The planner is trying out moves for ${name}…`), el("progress", ""));
    /** @type {Advice | Error} */
    const found = await call("GET", `${TABLE}/figures/${figure}/advice`).catch((e) => e);
    if (found instanceof Error) fill(answer, el("p", "", found.message));
    else if (game.update.revision === revision) show(revision, found);
    else if (dialog.open) await ask();
  };
  await ask();
}
