/** A finished run: its answer in words, then its charts, its map, its figures and its games. */

import { icon } from "../art/icons.js";
import { call, startGame } from "../common/api.js";
import { action, labelled, menu } from "../common/controls.js";
import { button, el, fill, onSubmit, toast } from "../common/dom.js";
import { worded } from "../common/words.js";
import { chartOf } from "./charts.js";
import { box, panel } from "./controls.js";
import { deathMap, hottestOf } from "./death-map.js";

/** @import { Chart, Example, LabReport, ReportTable, Section } from "./protocol.js" */

const MOST_ON_A_PHONE = 3;
const FILES = { html: "Report", png: "Picture", csv: "CSV", json: "JSON" };

/**
 * @param {string} id
 * @param {LabReport} report
 * @param {(weapon: string) => void} handOut Runs it again with that weapon handed out.
 * @param {HTMLElement} opinions The place for second opinions.
 */
export function results(id, report, handOut, opinions) {
  const offers = report.hand_outs.map((weapon) =>
    button("primary", () => handOut(weapon), `Hand out the ${weapon}, and run it again`),
  );
  const route = `/lab/runs/${id}`;
  // Only a balance says whether it found a value, and its one version has that value.
  if (report.data.found)
    offers.unshift(action("primary", "play", "Play it", () => startGame(`${route}/play`, {})));
  const files = Object.entries(FILES).map(([kind, label]) =>
    el("a", { className: "button", href: `/api${route}/files/${kind}`, download: "" }, label),
  );
  const verdict = el(
    "section",
    "panel verdict",
    el("p", "figure", el("b", "", report.figure), el("small", "", report.unit)),
    el(
      "div",
      "stack",
      el("h2", { role: "status" }, report.headline),
      ...report.notes.map((note) => el("p", "", note)),
      offers.length > 0 && el("div", "next-steps", ...offers),
      el("small", "", `${report.title}. ${report.setup}`),
      report.changes?.length ? changeList(report.changes) : null,
    ),
    el("div", "files", el("span", "", "Save as"), ...files),
  );
  return [
    verdict,
    opinions,
    charts(report.charts),
    ...report.why.map(why),
    panel("The figures", figures(report.table)),
    maps(route, report),
    games(route, report),
  ];
}

/** @param {Section} section */
function why({ title, table, note }) {
  const element = panel(title, figures(table), el("p", "aside", note));
  element.classList.toggle("cards", table.headings.length > MOST_ON_A_PHONE);
  return element;
}

/** @param {string[]} changes */
function changeList(changes) {
  const items = changes.map((change) => el("li", "", change));
  return el("ul", { className: "what-changed", ariaLabel: "What was changed" }, ...items);
}

/** @param {Chart[]} all Two charts stand side by side. With more, one is shown at a time. */
function charts(all) {
  if (all.length === 2) {
    return el("div", "panels", ...all.map((chart) => panel(chart.title, chartOf(chart))));
  }
  const [place, title] = [el("div", ""), el("h3", "")];
  /** @param {string} index */
  const show = (index) => {
    title.textContent = all[Number(index)].title;
    fill(place, chartOf(all[Number(index)], { height: 320 }));
  };
  const which = menu(
    all.map((chart, index) => [`${index}`, chart.title]),
    "0",
    show,
  );
  show("0");
  return el("section", "panel", title, place, all.length > 1 && labelled("Chart", which));
}

/** @param {ReportTable} table */
function figures({ headings, rows }) {
  /** @type {(text: string, column: number) => HTMLElement} An interval follows in brackets. */
  const cell = (text, column) => {
    const [, value, interval] = /^(.*?)(?: \((.*)\))?$/.exec(text) ?? [];
    const element = el("td", "", el("span", "", value, interval && el("small", "", interval)));
    element.dataset.heading = headings[column + 1];
    return element;
  };
  const table = el(
    "table",
    "figures",
    el("tr", "", ...headings.map((each) => el("th", { scope: "col" }, each))),
    ...rows.map(([name, ...rest]) =>
      el("tr", "", el("th", { scope: "row" }, name), ...rest.map(cell)),
    ),
  );
  return el("div", { className: "scroller", tabIndex: 0 }, table);
}

/** @type {(route: string, report: LabReport) => HTMLElement} */
function maps(route, { versions }) {
  const mapped = versions.filter(({ graves }) => graves.length > 0);
  const panels = el("div", { className: "panels", hidden: mapped.length === 0 });
  const paint = async () => {
    const scenery = await call("GET", `${route}/scenery`);
    const hottest = hottestOf(scenery, mapped);
    const drawn = mapped.map((version) => {
      const which = versions.length > 1 ? `: ${version.label.toLowerCase()}` : "";
      const element = panel(`Where the party dies${which}`, deathMap(scenery, version, hottest));
      element.classList.toggle("wide", mapped.length === 1);
      return element;
    });
    fill(panels, ...drawn);
  };
  if (mapped.length > 0) paint();
  return panels;
}

/** @type {(route: string, report: LabReport) => HTMLElement} */
function games(route, { versions, bot }) {
  const choices = el("div", "stack");
  /** @param {number} version */
  const offer = (version) => {
    const { examples, first, games: count } = versions[version];
    /** @param {number} number */
    const watch = (number) => {
      if (bot === "planner")
        toast(`The planner is playing game ${number} again. It takes a while.`);
      return startGame(`${route}/watch`, { version, number });
    };
    const bounds = { min: `${first}`, max: `${first + count - 1}`, required: true };
    const typed = box({ type: "number", value: `${first}`, ...bounds }, () => {});
    const any = el(
      "form",
      "any",
      labelled("Or any game, by number", typed),
      el("button", "", "Watch"),
    );
    onSubmit(any, () => watch(typed.valueAsNumber));
    const buttons = examples.map((each) =>
      button(
        `choice ${each.result}`,
        () => watch(each.number),
        icon({ won: "flag", lost: "skull", unfinished: "clock" }[each.result]),
        el("b", "", `Game ${each.number}`),
        el("small", "", summary(each)),
      ),
    );
    fill(choices, el("div", "choices", ...buttons), any);
  };
  offer(0);
  const which = menu(
    versions.map(({ label }, index) => [`${index}`, label]),
    "0",
    (index) => offer(Number(index)),
  );
  return panel(
    "Watch one at the table",
    el("p", "aside", `See how the ${bot} bot played it, die for die. Take over whenever you like.`),
    versions.length > 1 && labelled("Version", which),
    choices,
  );
}

/** @param {Example} example */
function summary({ result, rounds, deaths }) {
  return worded(result) + (rounds === null ? "" : ` in round ${rounds}, ${deaths || "none"} dead`);
}
