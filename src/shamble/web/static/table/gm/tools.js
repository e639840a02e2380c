/** The dock while the GM is ruling: the tools for the whole game, or for the figure last tapped. */

import { portrait } from "../../art/counters.js";
import { icon } from "../../art/icons.js";
import { askChoice } from "../../common/dialogs.js";
import { button, byId, el, fill, iconButton } from "../../common/dom.js";
import { slotOf } from "../choosing/slots.js";
import { hordeTitle, words } from "../foes.js";
import { cardsFor, offerButton, roomIn } from "../panels/actions.js";
import { showDock } from "../panels/dock.js";
import { makeDraggable } from "../panels/parts.js";
import { resumeButtons, waitingFor } from "../panels/waiting.js";

/** @import { FigureView, HordeMode } from "../../common/protocol.js" */
/** @import { Choosable } from "../choosing/mode.js" */
/** @import { Game } from "../game.js" */

/** @type {() => {value: HordeMode, label: string, hint: string}[]} */
export const hordeModes = () => [
  {
    value: "auto",
    label: "Runs itself",
    hint: `The ${words.foes} move as soon as it is their turn`,
  },
  { value: "tap", label: "Waits for a tap", hint: "Time to set the scene first" },
  { value: "hand", label: "Moved by hand", hint: "Move any of them, and let the rest run" },
];

/** @param {Game} game */
export async function chooseHordeMode(game) {
  const value = await askChoice(hordeTitle(), hordeModes(), game.update.horde);
  const mode = hordeModes().find((each) => each.value === value)?.value;
  if (mode) game.command({ kind: "horde", mode });
}

/** @type {(figure: FigureView | undefined, game: Game) => void} */
export function showGmTools(figure, game) {
  const tools = game.gm
    .tools(figure?.counter.id)
    .map((tool) => (figure ? { ...tool, title: `${tool.label}: ${figure.sheet.name}` } : tool));
  const cards = el("div", "cards");
  showDock("tools", figure ? aboutFigure(game, figure) : aboutTurn(game), cards);
  const main = tools.filter(({ minor }) => !minor);
  const room = roomIn(cards);
  const shown = tools.length > room || main.length < tools.length ? main.slice(0, room - 1) : main;
  const card = (/** @type {Choosable} */ tool) => toolCard(game, tool);
  fill(cards, ...cardsFor(tools, shown, game.pick, card));
}

/** @type {(game: Game, tool: Choosable) => HTMLElement} One that only needs a spot can be dragged there. */
function toolCard({ chooser, stage, pick }, tool) {
  const card = offerButton({ ...tool, free: false, hint: "" }, "card", () => pick(tool));
  if (!slotOf(tool, "spot") || slotOf(tool, "choice")) return card;
  card.classList.add("draggable");
  makeDraggable(card, (onto, [x, y]) => {
    const map = byId("map");
    if (onto !== map) return chooser.handle({ kind: "cancel" });
    const { left, top } = map.getBoundingClientRect();
    const droppedAt = stage.camera.toMap([x - left, y - top]);
    chooser.handle({ kind: "pick", offer: tool, droppedAt });
  });
  return card;
}

/** @type {(game: Game, figure: FigureView) => HTMLElement} */
function aboutFigure(game, { counter, sheet }) {
  const who = button(
    "who",
    () => game.openSheet(counter.id),
    portrait(counter),
    el(
      "span",
      "",
      el("b", "", sheet.name),
      el("small", "", sheet.summary),
      el("small", "", sheet.note),
    ),
  );
  return el(
    "div",
    "heading",
    who,
    iconButton("close", "Put down", () => game.chooser.handle({ kind: "cancel" })),
  );
}

/** @param {Game} game */
function aboutTurn(game) {
  const { update, participants, gm } = game;
  const { title, note } = waitingFor(update, participants);
  const hordeByHand = Object.keys(update.foe_offers).length > 0;
  const canStandIn = update.awaited ? update.roll || update.question : update.waiting.length > 0;
  const label = participants.isWanted(update) || hordeByHand ? "Play" : "Act for them";
  return el(
    "div",
    "heading",
    el("div", { role: "status" }, el("h2", "", icon("crown"), title), el("small", "", note)),
    ...resumeButtons(game),
    (hordeByHand || canStandIn) &&
      !update.question?.race &&
      button("", () => gm.setRuling(false), label),
  );
}
