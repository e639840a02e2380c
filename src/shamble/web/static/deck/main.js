/** The deck page: when and where, the cards, their odds, and what to paint. */

import "../common/nav.js";
import { icon } from "../art/icons.js";
import { call, singly } from "../common/api.js";
import { action, installedOnly, problemLine, stepper } from "../common/controls.js";
import { openDialog } from "../common/dialogs.js";
import { button, byId, el, fill, onSubmit } from "../common/dom.js";
import { pairDevice } from "../common/links.js";
import { optionsForm } from "../common/options.js";
import { whenLoaded } from "../common/page.js";
import { refill } from "../common/refill.js";
import { capital, counted } from "../common/words.js";
import { face } from "./card.js";
import { DeckClient } from "./client.js";
import { addTabs } from "./controls.js";
import { bars, shares } from "./odds.js";
import { openPrinting } from "./printing.js";
import { SettingControls } from "./setting.js";

/** @import { Card, DeckView } from "./protocol.js" */

const TILTS = [0, 0.5, 1, 2, 3, 5, 10];

const openRules = singly(editRules);

addTabs();
const client = new DeckClient((view) => {
  byId("starter").hidden = !view.starter;
  setting.show(view);
  showMix(view);
  showCards(view);
  const about = el("small", "", "The first encounter of a fresh deck, after any discards.");
  fill(byId("odds"), el("h2", "", "The odds", about), shares(view.first), ...bars(view.first));
});
const setting = new SettingControls(client);
const [tilts, extras] = [el("div", "tilts"), el("div", "stack")];
const tilted = el("small", "");
// On a phone, the open list would push the cards a whole screen down.
const tilting = el(
  "details",
  { className: "tilting", open: matchMedia("(width >= 740px)").matches },
  el("summary", "", el("h2", "", "Tilt the mix", tilted)),
  tilts,
);
fill(byId("setting"), el("h2", "", "When and where"), setting.element, tilting, extras);
whenLoaded(client.start());

/** @param {DeckView} view */
function showMix(view) {
  const changed = Object.keys(view.recipe.changes).length;
  const tags = Object.entries(view.tags);
  const inForce = Object.keys(view.recipe.setting.tilt).map(capital).join(", ");
  tilting.hidden = tags.length === 0;
  fill(tilted, inForce ? `Tilted: ${inForce}` : "Say, for more soldiers near a base.");
  refill(tilts, ...tags.map(([tag, cards]) => tiltRow(view, tag, cards)));
  refill(
    extras,
    action("", "book", changed ? `House rules (${changed} changed)` : "House rules", () =>
      openRules(view),
    ),
    installedOnly(action("", "key", "Pair a phone to draw on", () => pairDevice("/deck/draw"))),
  );
}

/** @type {(view: DeckView, tag: string, cards: number) => HTMLElement} */
function tiltRow({ recipe }, tag, cards) {
  const times = recipe.setting.tilt[tag] ?? 1;
  const [less, more] = [TILTS.findLast((n) => n < times), TILTS.find((n) => n > times)];
  /** @param {number} by */
  const step = (by) => client.send("arrange", { tilt: { [tag]: (by < 0 ? less : more) ?? 1 } });
  const value = el("b", times === 1 ? "" : "chosen", times ? `×${times}` : "none");
  return el(
    "div",
    "line",
    el("span", "", capital(tag), el("small", "", counted(cards, "card"))),
    stepper(tag, value, step, [less !== undefined, more !== undefined]),
  );
}

/** @param {DeckView} view */
function showCards(view) {
  const { day, area, time } = view.recipe.setting;
  const seed = Math.floor(Math.random() * 1e6);
  const title = `Day ${day}, ${area}, ${time}`;
  const size = `${counted(view.deck.cards.length, "card")} · seed ${view.recipe.seed}`;
  refill(
    byId("spread"),
    el(
      "header",
      "",
      el("p", "note", view.note),
      el("h2", "", title, el("small", "", size)),
      el(
        "div",
        "buttons",
        action("", "swap", "Pick again", () => client.send("arrange", { seed })),
        action("", "print", "Print", openPrinting),
        el("a", { href: "/deck/draw", className: "button primary" }, icon("play"), "Draw"),
      ),
    ),
    view.shortages.length > 0 &&
      el(
        "div",
        "advice",
        el("h3", "", "What to paint next"),
        ...view.shortages.map((each) => el("p", "", each)),
      ),
    el("div", "cards", ...view.deck.cards.map(zoomable)),
  );
}

/** @param {Card} card */
const zoomable = (card) =>
  button("holder", () => openDialog(card.entry.name, "zoomed", face(card)), face(card));

/** @param {DeckView} view */
async function editRules({ recipe }) {
  const before = { ...recipe.changes };
  const rules = optionsForm(await call("GET", "/deck/options"), { changes: recipe.changes });
  const status = problemLine();
  const footer = el("footer", "stack", status, el("button", "primary", "Use these rules"));
  const form = el("form", "", rules.element, footer);
  const dialog = openDialog("House rules: the deck", "", form);
  onSubmit(form, () =>
    client.attempt("arrange", { changes: rules.changes(), changes_before: before }).then(
      () => dialog.close(),
      (error) => fill(status, error.message),
    ),
  );
}
