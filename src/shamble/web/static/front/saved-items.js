/** What outlasts a game: files to resume, the roster, and paired devices. */

import { icon } from "../art/icons.js";
import { call, startGame } from "../common/api.js";
import { showBackups } from "../common/backups.js";
import { askToDelete } from "../common/confirm.js";
import { askChoice, openDialog } from "../common/dialogs.js";
import { button, el, fill, iconButton } from "../common/dom.js";
import { showDevices } from "../common/links.js";
import { ON_SITE } from "../common/transport.js";

/** @import { RosterListing, ScenarioList, ScenarioListing } from "../common/protocol.js" */

/** @type {(scenarioList: ScenarioList) => HTMLElement[]} */
export function savedItems(scenarioList) {
  const file = el("input", { type: "file", hidden: true, ariaLabel: "An exported game" });
  const importing = button("quiet", () => file.click(), icon("upload"), "Import a game");
  /** @param {boolean} busy Importing a long game can take a minute. */
  const showBusy = (busy) => {
    importing.disabled = busy;
    fill(importing, icon("upload"), busy ? "Importing…" : "Import a game");
  };
  file.addEventListener("change", () => {
    const [chosen] = file.files ?? [];
    file.value = "";
    if (!chosen) return;
    showBusy(true);
    startGame("/imports", chosen).finally(() => showBusy(false));
  });
  return [
    importing,
    button("quiet", () => showRoster(scenarioList), icon("party"), "Roster"),
    ON_SITE
      ? button("quiet", showBackups, icon("download"), "Backups")
      : button("quiet", showDevices, icon("key"), "Your devices"),
    file,
  ];
}

/** @param {ScenarioList} scenarioList */
async function showRoster({ games, scenarios }) {
  const body = el("div", "stack");
  const refresh = async () => {
    /** @type {RosterListing[]} */
    const roster = await call("GET", "/roster");
    const sections = games.flatMap(({ id, title }) => {
      const own = roster.filter(({ game }) => game === id);
      const theirs = scenarios.filter(({ game }) => game === id);
      return own.length ? [el("h3", "", title), ...muster(own, theirs, refresh)] : [];
    });
    const nobody = "Nobody yet. “Keep the survivors”, in a table's menu, puts them here.";
    fill(body, ...sections, !sections.length && el("p", "", nobody));
  };
  await refresh();
  openDialog("Roster", "", body);
}

/** @type {(veterans: RosterListing[], scenarios: ScenarioListing[], changed: () => void) => HTMLElement[]} */
function muster(veterans, scenarios, changed) {
  const ticks = veterans.map(({ id }) => el("input", { type: "checkbox", value: id }));
  const party = () => ticks.filter(({ checked }) => checked).map(({ value }) => value);
  const start = async () => {
    const choices = scenarios.map(({ id, title, goal }) => ({
      value: id,
      label: title,
      hint: goal,
    }));
    const scenario = await askChoice("Where to?", choices);
    if (scenario) await startGame("/tables", { scenario, party: party() });
  };
  const play = Object.assign(button("primary", start, "Play with those ticked"), {
    disabled: true,
  });
  const rows = veterans.map(({ id, name, summary }, index) => {
    const retire = async () => {
      if (!(await askToDelete(`Retire ${name}?`, "They will be gone from the roster.", "Retire")))
        return;
      await call("DELETE", `/roster/${id}`);
      changed();
    };
    const about = el("span", "", el("b", "", name), el("small", "", summary));
    return el(
      "li",
      "",
      el("label", "", ticks[index], about),
      iconButton("trash", `Retire ${name}`, retire),
    );
  });
  const list = el("ul", "rows", ...rows);
  list.addEventListener("change", () => play.toggleAttribute("disabled", !party().length));
  return [list, play];
}
