/** Second opinions on a comparison: those that were given, and the form that asks for one. */

import { icon } from "../art/icons.js";
import { singly } from "../common/api.js";
import { labelled, menu, problemLine } from "../common/controls.js";
import { el, onSubmit } from "../common/dom.js";
import { box } from "./controls.js";

/** @import { Opinion, RunRecord } from "./protocol.js" */
/** @typedef {(asked: {bot?: string, games?: number}) => Promise<void>} Ask */

/** @type {(run: RunRecord, ask: Ask) => HTMLElement[]} */
export function opinions(run, ask) {
  return [...(run.report?.opinions ?? []).map(given), form(run, ask)];
}

/** @param {Opinion} opinion */
function given({ stands, headline, detail, stopped }) {
  const tone = stands === null ? "open" : stands ? "stands" : "falls";
  const early = stopped && `It stopped early. ${stopped}`;
  return el(
    "div",
    { className: `opinion ${tone}`, role: "status" },
    el("b", "", headline),
    el("p", "", detail),
    early && el("small", "", early),
  );
}

/** @type {(run: RunRecord, ask: Ask) => HTMLElement} */
function form({ report, second_bots: bots, problem }, ask) {
  const [names, status, about] = [Object.keys(bots), problemLine(problem), el("p", "aside")];
  const heard = report?.opinions.map(({ bot }) => bot) ?? [];
  const games = box({ type: "number", min: "1", required: true }, () => {});
  /** @param {string} bot */
  const choose = (bot) => {
    games.value = `${bots[bot || names[0]]}`;
    about.textContent =
      "Is this verdict about the rules, or about the bot? Another can play both versions." +
      (bot ? "" : ` If ${names[0]} can't tell, the next bot is asked.`) +
      (bot === "planner" ? " The planner looks ahead, and takes seconds over each game." : "");
  };
  const inTurn = names.length > 1 && heard.length === 0;
  const which = inTurn
    ? menu([["", "Each in turn"], ...names], "", choose)
    : menu(names, names.find((name) => !heard.includes(name)) ?? names[0], choose);
  choose(which.value);
  const submit = singly(() =>
    ask({ bot: which.value || undefined, games: games.valueAsNumber }).catch((error) => {
      status.textContent = error.message;
    }),
  );
  const element = el(
    "form",
    "stack",
    about,
    el(
      "div",
      "asking",
      labelled("Second bot", which),
      labelled("Its pairs of games", games),
      el("button", "", icon("bot"), "Get a second opinion"),
    ),
    status,
  );
  onSubmit(element, submit);
  return element;
}
