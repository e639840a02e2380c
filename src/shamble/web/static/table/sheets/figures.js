/** Sheets that open over the table: a character, and private news. */

import { portrait } from "../../art/counters.js";
import { icon } from "../../art/icons.js";
import { openDialog } from "../../common/dialogs.js";
import { button, el, fill } from "../../common/dom.js";
import { printChoice } from "../../common/printouts.js";
import { TABLE } from "../address.js";
import { offerButton } from "../panels/actions.js";
import { bodyChart } from "../panels/body.js";
import { factList } from "../panels/parts.js";

/** @import { FigureView, Offer } from "../../common/protocol.js" */

/**
 * @param {FigureView} figure
 * @param {Offer[]} offers
 * @param {(offer: Offer) => void} pick
 * @param {(() => void) | null} rule Brings up the GM's tools for it.
 */
export function showCharacter({ counter, sheet }, offers, pick, rule) {
  const buttons = offers.map((offer) =>
    offerButton(offer, "choice", () => {
      dialog.close();
      pick(offer);
    }),
  );
  const showTools = () => {
    dialog.close();
    rule?.();
  };
  const tools = rule && button("choice", showTools, icon("crown"), el("b", "", "GM's tools"));
  const pdf = `${TABLE}/figures/${counter.id}/sheet.pdf`;
  const print = counter.seat !== null && printChoice(pdf, "Print this sheet");
  const dialog = openDialog(
    sheet.name,
    "character",
    el(
      "div",
      "about",
      portrait(counter),
      el("p", "", el("b", "", sheet.summary), el("br", ""), sheet.note),
    ),
    el("div", "choices", tools, ...buttons),
    sheet.body && bodyChart(sheet.body),
    factList(sheet.facts),
    print && el("div", "choices", print),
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
    el("p", "", "Make sure that nobody else can see this screen."),
    read,
  );
  const dialog = openDialog(cover, "private", card);
}
