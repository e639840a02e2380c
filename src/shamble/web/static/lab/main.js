/** The lab. The address says what is shown: #sweep for a tool, or #run/ID for a run. */

import "../common/nav.js";
import { call, fetchScenarios, NoAnswer, pause, singly } from "../common/api.js";
import { askToDelete } from "../common/confirm.js";
import { tabs } from "../common/controls.js";
import { button, byId, el, fill, iconButton } from "../common/dom.js";
import { notice, whenLoaded } from "../common/page.js";
import { go } from "../common/transport.js";
import { Explorer } from "./odds.js";
import { results } from "./results.js";
import { Setup } from "./setup.js";

/** @import { ScenarioList } from "../common/protocol.js" */
/** @import { Experiment, RunKind, RunListing, RunRecord } from "./protocol.js" */

const POLL_MS = 300;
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
  listEarlier();
  if (place === "odds") {
    showTool("odds", explorer.form);
    fill(answer, explorer.answer);
    return explorer.draw();
  }
  if (place === "run") return follow(encodeURIComponent(id));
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

/** @param {string} id Shows a run's progress, and then its results. */
async function follow(id) {
  const here = location.hash;
  const [bar, count] = [el("progress", { ariaLabel: "Games played" }), el("p", "")];
  const silence = el("p", { role: "alert" });
  const stop = button("", () => call("POST", `/lab/runs/${id}/stop`), "Stop, and keep these");
  /** @type {RunRecord | null} */
  let run = await call("GET", `/lab/runs/${id}`).catch((error) => {
    go("#sim", { replace: true });
    throw error;
  });
  if (!run || location.hash !== here) return;
  showTool(run.experiment.kind, setup.element);
  setup.restore(run.experiment);
  fill(answer, notice("bot", "The bots are playing", bar, count, silence, stop));
  answer.scrollIntoView({ block: "nearest" });
  while (run && !run.report && !run.problem) {
    if (run.played) bar.value = run.played / run.expected;
    const rough = run.experiment.kind === "balance" ? "at least " : "";
    count.textContent = `${run.played.toLocaleString()} of ${rough}${run.expected.toLocaleString()} games`;
    await pause(POLL_MS);
    const news = await call("GET", `/lab/runs/${id}`).catch((error) => error);
    // A server saves its runs as it stops, so the result is there once it is back.
    silence.textContent = news instanceof NoAnswer ? news.message : "";
    if (!silence.textContent)
      run = news instanceof Error ? { ...run, problem: news.message } : news;
    if (location.hash !== here) return;
  }
  if (run?.report) fill(answer, ...results(id, run.report));
  else fill(answer, notice("warning", "There is no answer", el("p", "", run?.problem)));
  await listEarlier();
}

async function listEarlier() {
  /** @type {RunListing[]} */
  const entries = await call("GET", "/lab/runs");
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
    return el("li", "", link, iconButton("trash", `Delete this run of ${title}`, remove));
  });
  byId("earlier").hidden = items.length === 0 || location.hash === "#odds";
  fill(byId("earlier"), el("h3", "", "Your runs"), el("ul", "", ...items));
}

await whenLoaded(fetchScenarios(), open);
