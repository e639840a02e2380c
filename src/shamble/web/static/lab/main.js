/** The lab. The address says what is shown: #sweep for a tool, or #run/ID for a run. */

import "../common/nav.js";
import { call, fetchScenarios, NoAnswer, pause, singly } from "../common/api.js";
import { askToDelete } from "../common/confirm.js";
import { tabs } from "../common/controls.js";
import { bareButton, byId, el, fill } from "../common/dom.js";
import { Latest } from "../common/ordering.js";
import { notice, whenLoaded } from "../common/page.js";
import { go } from "../common/transport.js";
import { RunProgress } from "./estimate.js";
import { Explorer } from "./odds.js";
import { opinions } from "./opinions.js";
import { results } from "./results.js";
import { Setup } from "./setup.js";

/** @import { ScenarioList } from "../common/protocol.js" */
/** @import { Ask } from "./opinions.js" */
/** @import { Experiment, RunKind, RunListing, RunRecord } from "./protocol.js" */
/** @typedef {() => boolean} IsHere Whether the address is still the one that something began at. */

const POLL_MS = 300;
const FIRST_POLL_MS = 80;
const TOOLS = {
  sim: {
    name: "Simulate",
    glyph: "bot",
    question: "How does this scenario go?",
    about:
      "Bots play it over and over. You get the win rate, the cost, and a map of where people die.",
  },
  compare: {
    name: "Compare",
    glyph: "swap",
    question: "Does this house rule change anything?",
    about:
      "Change a rule. Both versions are played on the same seeds, and the lab says whether the difference is real or luck.",
  },
  sweep: {
    name: "Sweep",
    glyph: "ruler",
    question: "What happens as a number grows?",
    about:
      "Try every value of a rule, a weapon's number or the number of foes. Vary two for a grid.",
  },
  balance: {
    name: "Balance",
    glyph: "flag",
    question: "What makes it a fair fight?",
    about:
      "Name a win rate. The lab finds the value that gives it, and then checks that on fresh dice.",
  },
};

const answer = byId("answer");
/** @type {Explorer} */
let explorer;
/** @type {Setup} */
let setup;
const [visiting, listing] = [new Latest(), new Latest()];

/** @param {ScenarioList} scenarioList */
async function open(scenarioList) {
  explorer = new Explorer(scenarioList.games);
  setup = new Setup(scenarioList, singly(start));
  addEventListener("hashchange", route);
  await route();
}

/** @param {Experiment} experiment */
async function start(experiment) {
  const { id } = await call("POST", "/lab/runs", experiment);
  go(`#run/${id}`);
}

async function route() {
  const [place, id] = location.hash.slice(1).split("/");
  const isHere = visiting.begin();
  listEarlier();
  if (place === "odds") {
    showTool("odds", explorer.form);
    fill(answer, explorer.answer);
    return explorer.draw();
  }
  if (place === "run") return follow(encodeURIComponent(id), isHere);
  const kind = /** @type {RunKind} */ (Object.hasOwn(TOOLS, place) ? place : "sim");
  const { question, about } = TOOLS[kind];
  showTool(kind, setup.element);
  fill(answer, notice(TOOLS[kind].glyph, question, el("p", "", about)));
  await setup.switchTo(kind);
}

/** @type {(current: RunKind | "odds", form: HTMLElement) => void} */
function showTool(current, form) {
  const tools = Object.entries({ ...TOOLS, odds: { name: "Odds", glyph: "bullet" } });
  const links = tools.map(([key, { glyph, name }]) => ({ href: `#${key}`, glyph, name }));
  fill(byId("tools"), ...tabs(links, `#${current}`));
  if (!form.isConnected) fill(byId("setup"), form);
}

/** @type {(id: string, isHere: IsHere) => Promise<void>} Shows a run's progress, and then its results. */
async function follow(id, isHere) {
  const route = `/lab/runs/${id}`;
  /** @type {RunRecord | null} */
  let run = await call("GET", route).catch((error) => {
    if (isHere()) go("#sim", { replace: true });
    throw error;
  });
  if (!run || !isHere()) return;
  showTool(run.experiment.kind, setup.element);
  const restored = setup.restore(run.experiment);
  let isAwaited = true;
  if (!run.report) {
    const progress = new RunProgress(route);
    fill(answer, notice("bot", "The bots are playing", ...progress.parts));
    progress.show(run);
    answer.scrollIntoView({ block: "nearest" });
    run = await untilOver(route, run, progress, isHere);
    if (!run) return;
    // Someone who has scrolled away meanwhile is left where they are.
    const { top, bottom } = answer.getBoundingClientRect();
    isAwaited = top < innerHeight && bottom > 0;
    listEarlier();
  }
  const { experiment, report, problem } = run;
  if (!report) return fill(answer, notice("warning", "There is no answer", el("p", "", problem)));
  const handOut = singly((/** @type {string} */ hand_out) =>
    start({ ...experiment, hand_out, seed: report.seed }),
  );
  const second = el("section", { className: "panel", hidden: experiment.kind !== "compare" });
  fill(answer, ...results(id, report, handOut, second));
  if (isAwaited)
    restored.then(() => answer.firstElementChild?.scrollIntoView({ block: "nearest" }));
  if (!second.hidden) await followOpinions(route, run, second, isHere);
}

/**
 * Shows any second opinion that is under way, and then all that have been given.
 * @type {(route: string, run: RunRecord, place: HTMLElement, isHere: IsHere) => Promise<void>}
 */
async function followOpinions(route, run, place, isHere) {
  const [heading, progress] = [el("h3", "", "A second opinion"), new RunProgress(route)];
  fill(place, heading, el("div", "playing", ...progress.parts));
  const last = isHere() && (await untilOver(route, run, progress, isHere));
  if (!last) return;
  /** @type {Ask} */
  const ask = async (asked) => {
    await call("POST", `${route}/opinions`, asked);
    await followOpinions(route, await call("GET", route), place, isHere);
  };
  fill(place, heading, ...opinions(last, ask));
}

/**
 * The run once its games are over, or null if the page has gone elsewhere by then.
 * @type {(route: string, run: RunRecord, progress: RunProgress, isHere: IsHere) => Promise<RunRecord | null>}
 */
async function untilOver(route, run, progress, isHere) {
  while (run.is_running) {
    progress.show(run);
    await pause(run.played ? POLL_MS : FIRST_POLL_MS);
    const news = await call("GET", route).catch((error) => error);
    if (!isHere()) return null;
    // A server saves its runs as it stops, so the result is there once it is back.
    progress.problem.textContent = news instanceof NoAnswer ? news.message : "";
    if (news instanceof NoAnswer) await pause(POLL_MS);
    else run = news instanceof Error ? { ...run, is_running: false, problem: news.message } : news;
  }
  return run;
}

async function listEarlier() {
  const isLatest = listing.begin();
  /** @type {RunListing[]} */
  const entries = await call("GET", "/lab/runs");
  if (!isLatest()) return;
  const items = entries.map(({ id, kind, title, headline, changes }) => {
    const href = `#run/${id}`;
    const remove = async () => {
      if (!(await askToDelete(`Delete this run of ${title}?`, headline))) return;
      await call("DELETE", `/lab/runs/${id}`);
      if (location.hash === href) go(`#${kind}`);
      else await listEarlier();
    };
    const link = el(
      "a",
      { href, ariaCurrent: location.hash === href ? "true" : null },
      el("b", "", `${TOOLS[kind].name}: ${title}`),
      el("small", "", headline || "Under way"),
      changes && changes.length > 0 && el("small", "brief", changes.join("; ")),
    );
    return el("li", "", link, bareButton("trash", `Delete this run of ${title}`, remove));
  });
  byId("earlier").hidden = items.length === 0 || location.hash === "#odds";
  fill(byId("earlier"), el("h3", "", "Your runs"), el("ul", "", ...items));
}

await whenLoaded(fetchScenarios(), open);
