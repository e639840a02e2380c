/** Sheets that open over the table: a character, private news, and how to play. */

import { portrait } from "../../art/counters.js";
import { icon } from "../../art/icons.js";
import { openDialog } from "../../common/dialogs.js";
import { button, el, fill } from "../../common/dom.js";
import { KEYS } from "../keyboard.js";
import { bodyChart } from "./body.js";
import { offerButton } from "./dock.js";
import { factList } from "./parts.js";

/** @import { Figure, Offer, Welcome } from "../../common/protocol.js" */

/** @type {(figure: Figure, offers: Offer[], pick: (offer: Offer) => void) => void} */
export function showCharacter({ counter, sheet }, offers, pick) {
  const buttons = offers.map((offer) =>
    offerButton(offer, "choice", () => {
      dialog.close();
      pick(offer);
    }),
  );
  const dialog = openDialog(
    sheet.name,
    "character",
    el(
      "div",
      "about",
      portrait(counter),
      el("p", "", el("b", "", sheet.summary), el("br", ""), sheet.note),
    ),
    sheet.body && bodyChart(sheet.body),
    factList(sheet.facts),
    el("div", "choices", ...buttons),
  );
}

/**
 * The news itself isn't on the page until its reader asks for it.
 * @type {(cover: string, text: string) => void}
 */
export function showPrivately(cover, text) {
  const reveal = () => {
    const hide = button("primary", () => dialog.close(), "Hide it");
    fill(card, el("p", "secret", text), hide);
    hide.focus();
  };
  const read = Object.assign(button("primary", reveal, "Read it"), { autofocus: true });
  const card = el(
    "div",
    "cover",
    icon("lock"),
    el("p", "", "Pass the device, or have the others look away."),
    read,
  );
  const dialog = openDialog(cover, "private", card);
}

/** @param {Welcome} welcome */
export function showHelp({ game, house_rules }) {
  const steps = [
    "Blue ground is a short move. Amber ground is further, and comes at a price.",
    "Tap a place or a foe to see what would happen. Tap it again to commit.",
    "The figure under a foe is your chance against it. Tap a zombie to see whom it is after.",
    "Tap a name for that character's sheet, where it can be changed.",
    "On a table with no grid, drag from a figure to pull out the tape measure.",
    "Drag to look about, and pinch or scroll to zoom. Anything can be undone.",
    "Every step is saved as you go, so you can just leave.",
  ];
  /** @type {[string, string][]} */
  const changed = house_rules.map(({ key, label, default: value }) => [key, `${value} (${label})`]);
  openDialog(
    "How to play",
    "help",
    el("ul", "", ...steps.map((step) => el("li", "", step))),
    el("h3", "", game),
    changed.length ? factList(changed) : el("p", "", "This table has no house rules."),
    el("h3", "", "Keys"),
    factList(KEYS),
  );
}
