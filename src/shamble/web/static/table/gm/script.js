/** The GM's notes and the scenario's events, each of which can be fired or held. */

import { icon } from "../../art/icons.js";
import { openDialog } from "../../common/dialogs.js";
import { button, el, fill } from "../../common/dom.js";
import { printChoice } from "../../common/printouts.js";
import { TABLE } from "../address.js";
import { paragraphs } from "../panels/stories.js";

/** @import { Offer, ScriptedEvent } from "../../common/protocol.js" */
/** @import { Game } from "../game.js" */

/** @param {Game} game */
export function showScript(game) {
  const notes = paragraphs(game.update.view.script?.notes ?? "");
  const isMidGame = game.update.view.script?.events.some(({ state }) => state === "fired");
  openDialog(
    "Notes and events",
    "script",
    el("small", "", "Only you see these."),
    notes.length > 0 && el("details", { open: !isMidGame }, el("summary", "", "Notes"), ...notes),
    el("ol", "events"),
    printChoice(`${TABLE}/notes.pdf`, "Print the GM's sheet", "With a plan of the map"),
  );
  refreshScript(game);
}

/** @param {Game} game Only the events that have changed are drawn again, so the focus stays put. */
export function refreshScript(game) {
  const dialog = /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog.script"));
  const list = dialog?.querySelector(".events");
  const { script } = game.update.view;
  if (!dialog || !list) return;
  if (!script) return dialog.close();
  /** @param {Offer} offer */
  const use = ({ action }) => {
    // What an event does is on the map, which the dialog would hide.
    if (action.verb === "fire") dialog.close();
    game.command({ kind: "tool", action });
  };
  for (const [number, event] of script.events.entries()) {
    const row = /** @type {HTMLElement} */ (
      list.children[number] ?? list.appendChild(el("li", ""))
    );
    const drawn = JSON.stringify(event);
    if (row.dataset.drawn === drawn) continue;
    const hadFocus = row.contains(document.activeElement);
    Object.assign(row.dataset, { drawn, state: event.state });
    fill(row, ...partsOf(event, number + 1, use));
    if (hadFocus)
      /** @type {HTMLElement | null} */ (row.querySelector("button:last-child"))?.focus();
  }
}

/** @type {(event: ScriptedEvent, number: number, use: (offer: Offer) => void) => HTMLElement[]} */
function partsOf({ name, status, sentence, story, notes, offers }, number, use) {
  const buttons = offers.map((offer) => {
    const made = button("", () => use(offer), icon(offer.icon), offer.label);
    made.ariaLabel = `${offer.label}: ${name}`;
    return made;
  });
  return [
    el("header", "", el("h3", "", `${number}. ${name}`), el("small", "", status)),
    el("p", "", sentence),
    el("blockquote", "", ...paragraphs(story)),
    el("div", "private", ...paragraphs(notes)),
    el("div", "buttons", ...buttons),
  ];
}
