/** What is to be done now: a choice to make, an outing to play, or nothing more. */

import { icon } from "../art/icons.js";
import { singly, startGame } from "../common/api.js";
import { askToConfirm } from "../common/confirm.js";
import { action } from "../common/controls.js";
import { choice as choiceButton } from "../common/dialogs.js";
import { button, byId, el, fill } from "../common/dom.js";
import { ON_SITE } from "../common/transport.js";
import { capital, counted } from "../common/words.js";
import { CAMPAIGN } from "./client.js";
import { entryCard } from "./journal.js";
import { journalFiles } from "./menu.js";
import { showBriefing, showPlan } from "./miniatures.js";
import { showRegion } from "./region.js";
import { markDaysUntil } from "./standing.js";
import { candidateCard } from "./survivors.js";

/** @import { Child } from "../common/dom.js" */
/** @import { Client } from "./client.js" */
/** @import { Choice, OpenTable } from "./protocol.js" */

const MOST_DANGER = 5;
const ON_SCREEN = ON_SITE
  ? "With the map on this device"
  : "Alone, or with friends on their phones";
const USUAL_WAY = "shamble.campaign.way";
/** @type {Record<Choice["kind"], string>} */
const GLYPHS = {
  scavenge: "search",
  rescue: "rescue",
  hold: "shield",
  rest: "heal",
  push: "move",
  dash: "sprint",
};

/** @param {Client} client */
export function showTurn(client) {
  const { over, outing } = client.page.view;
  if (over || outing) showRegion(client.page, () => {});
  const parts = over ? ending(client) : outing ? playing(client, outing) : choosing(client);
  fill(byId("turn"), ...parts);
}

/** @type {(client: Client) => Child[]} One tap shows a choice, and a second button makes it. */
function choosing(client) {
  const { view, step, is_host } = client.page;
  /** @param {number} chosen */
  const select = (chosen) => {
    for (const [index, { card, summary, details }] of cards.entries()) {
      card.classList.toggle("selected", index === chosen);
      summary.ariaExpanded = `${index === chosen}`;
      details.hidden = index !== chosen;
      pins.get(index)?.classList.toggle("selected", index === chosen);
    }
    markDaysUntil(view.choices[chosen].day);
    cards[chosen].summary.focus({ preventScroll: true });
    cards[chosen].card.scrollIntoView({ block: "nearest" });
  };
  const pins = showRegion(client.page, select);
  const lastChance = view.candidates.length > 0 && "Whoever is asking to join is left behind.";
  const cards = view.choices.map((choice, index) => {
    const go = singly(() => client.change("POST", "/choice", { step, choice: index }));
    const label = `${choice.kind === "rest" ? "Rest" : "Set out"}: it will be day ${choice.day}`;
    const details = el(
      "div",
      { className: "stack", hidden: true },
      el("p", "", choice.text),
      lastChance && el("p", "warning", lastChance),
      is_host && button("primary", go, label),
    );
    const badge = el("span", "badge", pins.has(index) ? `${index + 1}` : icon(GLYPHS[choice.kind]));
    const summary = button("", () => select(index), badge, ...terms(choice));
    summary.ariaExpanded = "false";
    return { card: el("li", "", summary, details), summary, details };
  });
  return [
    ...view.candidates.map((each) => candidateCard(client, each)),
    el("h2", "", is_host ? "What next?" : "The host is choosing"),
    el("ul", "outings", ...cards.map(({ card }) => card)),
    correction(client),
  ];
}

/** @type {(choice: Choice) => Child[]} */
const terms = (choice) => [
  el("b", "", choice.title),
  el("span", "days", counted(choice.days, "day")),
  el("span", "reward", capital(choice.reward)),
  danger(choice),
  choice.warning && el("span", "warning", choice.warning),
];

/** @param {Choice} choice */
function danger({ danger, risk, kind, time }) {
  const pips = Array.from({ length: MOST_DANGER }, (_, pip) => el("i", pip < danger ? "on" : ""));
  const words = kind === "rest" ? "No danger" : `${risk} danger, ${time}`;
  return el("span", "danger-level", el("span", "pips", ...pips), words);
}

/** @type {(client: Client, outing: Choice) => Child[]} */
function playing(client, outing) {
  const { view, table, is_host } = client.page;
  const join =
    table && el("a", { className: "button primary", href: `/tables/${table.id}` }, "Join");
  return [
    el("h2", "", outing.title),
    el("p", "terms", el("span", "reward", capital(outing.reward)), danger(outing)),
    entryCard(view.journal[view.journal.length - 1]),
    is_host ? ways(client, table) : join || el("p", "", "The host is setting up the game."),
  ];
}

/** @type {(client: Client, table: OpenTable | null) => HTMLElement} */
function ways(client, table) {
  const { step } = client.page;
  const play = () => startGame(`${CAMPAIGN}/table`, { step });
  const playAtTable = () => startGame(`${CAMPAIGN}/table`, { step, companion: true });
  const handOver = singly(async () => {
    const warning = `They play ${table ? "on from where it stands" : "it at once"}, and the result stands.`;
    const buttons = { no: "Not now", yes: "Let them play" };
    if (!(await askToConfirm("Hand it to the bots?", warning, buttons))) return;
    list.inert = true;
    status.textContent = "The bots are playing…";
    await client.change("POST", "/bots", { step }).finally(() => {
      list.inert = false;
      status.textContent = "";
    });
  });
  const count = singly(() => client.change("POST", "/result", { table: table?.id }));
  const lay = singly(() => showBriefing(client));
  const layAndPlay = singly(() => showPlan(playAtTable));
  const status = el("p", { role: "status" });
  const bots = choiceButton("bot", "Hand it to the bots", "The result comes at once", handOver);
  const miniatures = way(
    "ruler",
    "Play with miniatures",
    "Lay the table, then enter the result",
    lay,
  );
  const unbegun = () =>
    [
      way("play", "Play on screen", ON_SCREEN, play),
      way(
        "dice",
        "Play with the companion",
        "At a real table, while a phone keeps the books",
        layAndPlay,
      ),
      miniatures,
    ].toSorted((a, b) => Number(isUsual(b)) - Number(isUsual(a)));
  const buttons = table?.is_over
    ? [
        choiceButton("check", "Take the result", table.status, count),
        choiceButton("play", "Back to the game", "It can still be undone", play),
      ]
    : table
      ? [choiceButton("play", "Back to the game", table.status, play), miniatures, bots]
      : [...unbegun(), bots];
  buttons[0].classList.add("primary");
  const list = el("div", "stack", ...buttons);
  return el("div", "", list, status);
}

/** @type {typeof choiceButton} A way to play an outing. The one last taken comes first next time. */
function way(symbol, label, hint, take) {
  const made = choiceButton(symbol, label, hint, () => {
    take();
    localStorage.setItem(USUAL_WAY, symbol);
  });
  made.dataset.way = symbol;
  return made;
}

/** @param {HTMLElement} button */
const isUsual = ({ dataset }) => dataset.way === localStorage.getItem(USUAL_WAY);

/** @type {(client: Client) => Child[]} */
function ending(client) {
  const { over, journal } = client.page.view;
  const isWon = over?.result === "won";
  return [
    el(
      "header",
      `verdict ${over?.result}`,
      icon(isWon ? "flag" : "skull"),
      el("h2", "", isWon ? "The campaign is won" : "The campaign is lost"),
      el("p", "", over?.reason),
    ),
    entryCard(journal[journal.length - 1]),
    el("div", "stack", ...journalFiles()),
    correction(client),
  ];
}

/** @type {(client: Client) => Child} */
function correction(client) {
  const { correctable, is_host, step } = client.page;
  const correct = singly(async () => {
    const warning = "The outing is then waiting to be played again, and its notes are kept.";
    const buttons = { no: "Leave it", yes: "Take it back" };
    if (await askToConfirm("Take back the result?", warning, buttons))
      await client.change("POST", "/correction", { step });
  });
  return correctable && is_host && action("quiet", "undo", "Correct the last result", correct);
}
