/** The four ways in that the front page offers a newcomer. */

import { choice, linkChoice, openDialog } from "../common/dialogs.js";
import { button, el } from "../common/dom.js";

/** @typedef {Record<"browse" | "campaign" | "invent", () => unknown>} Openers */

/** @type {(open: Openers) => HTMLElement[]} */
export const ways = ({ browse, campaign, invent }) => [
  way(
    "screen",
    "Play on screen",
    "Alone or with friends, against a horde that moves itself.",
    browse,
  ),
  way("table", "Play at my table", "Your own miniatures and dice, with a phone to help.", atTable),
  way("campaign", "Start a campaign", "One party, a month, and a long road to safety.", campaign),
  way("invent", "Invent and test", "Make up rules and maps, and see what they do.", () =>
    inventing(invent),
  ),
];

/** @type {(picture: string, title: string, about: string, open: () => unknown) => HTMLElement} */
const way = (picture, title, about, open) =>
  button(
    "way",
    () => open(),
    el("img", { src: `/static/art/ways/${picture}.svg`, alt: "" }),
    el("b", "", title),
    el("small", "", about),
  );

function atTable() {
  openDialog(
    "Play at my table",
    "way-choices",
    link(
      "/companion",
      "ruler",
      "Play with the companion",
      "A phone leads the turn and keeps the books.",
    ),
    link(
      "/deck",
      "print",
      "Print an encounter deck",
      "Its cards ask only for miniatures that you own.",
    ),
    link("/deck/draw", "copy", "Draw encounters on screen", "It knows what is left in the box."),
  );
}

/** @param {() => unknown} invent */
function inventing(invent) {
  const begin = () => {
    dialog.close();
    invent();
  };
  const dialog = openDialog(
    "Invent and test",
    "way-choices",
    choice(
      "pencil",
      "Invent a game",
      "Give one of the games your own foes, weapons and rules.",
      begin,
    ),
    link(
      "/lab#compare",
      "chart",
      "Test a rule in the lab",
      "Bots play each version, and you read the difference.",
    ),
    link("/maps", "building", "Make a map", "Draw one, import one, or have a town built."),
  );
}

/** @type {(href: string, glyph: string, label: string, hint: string) => HTMLElement} */
const link = (href, glyph, label, hint) =>
  Object.assign(linkChoice(href, glyph, label, hint), { target: "_self" });
