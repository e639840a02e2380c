/** The roster: survivors who were kept from earlier games, and starting a game with them. */

import { call, startGame } from "../common/api.js";
import { askToDelete } from "../common/confirm.js";
import { openDialog } from "../common/dialogs.js";
import { button, el, fill, iconButton } from "../common/dom.js";
import { MOST_PLAYERS } from "../common/limits.js";
import { whereKept } from "../common/party-list.js";
import { askScenario } from "../common/scenario-choice.js";

/** @import { RosterListing, ScenarioList, ScenarioListing } from "../common/protocol.js" */

/** @param {ScenarioList} scenarioList */
export async function showRoster({ games, scenarios }) {
  const body = el("div", "stack");
  /** @type {Set<string>} The ticks outlast the list, which is drawn again when someone retires. */
  const ticked = new Set();
  const refresh = async () => {
    /** @type {RosterListing[]} */
    const roster = await call("GET", "/roster");
    const sections = games.flatMap(({ id, title }) => {
      const own = roster.filter(({ game }) => game === id);
      const theirs = scenarios.filter(({ game }) => game === id);
      return own.length ? [el("h3", "", title), ...partyPicker(own, theirs, ticked, refresh)] : [];
    });
    const nobody = "Nobody yet. “Keep the survivors”, in a table's menu, puts them here.";
    fill(body, ...sections, !sections.length && el("p", "", nobody));
  };
  await refresh();
  openDialog("Roster", "", body);
}

/** @type {(veterans: RosterListing[], scenarios: ScenarioListing[], ticked: Set<string>, changed: () => void) => HTMLElement[]} */
function partyPicker(veterans, scenarios, ticked, changed) {
  const ticks = veterans.map(({ id }) =>
    el("input", { type: "checkbox", value: id, checked: ticked.has(id) }),
  );
  const party = () => ticks.filter(({ checked }) => checked).map(({ value }) => value);
  const start = async () => {
    const scenario = await askScenario("Where to?", scenarios);
    if (scenario) await startGame("/tables", { scenario, party: party() });
  };
  const play = button("primary", start, "Play with those ticked");
  const rows = veterans.map((veteran, index) => {
    const { id, name, summary } = veteran;
    const retire = async () => {
      if (!(await askToDelete(`Retire ${name}?`, "They will be gone from the roster.", "Retire")))
        return;
      await call("DELETE", `/roster/${id}`);
      changed();
    };
    const notes = [summary, whereKept(veteran)].map((note) => el("small", "", note));
    const about = el("span", "", el("b", "", name), ...notes);
    return el(
      "li",
      "",
      el("label", "", ticks[index], about),
      iconButton("trash", `Retire ${name}`, retire),
    );
  });
  const list = el("ul", "rows", ...rows);
  const full = el("small", { role: "status" });
  const showParty = () => {
    for (const { value, checked } of ticks) ticked[checked ? "add" : "delete"](value);
    const taken = veterans.filter((_, index) => ticks[index].checked).map(({ name }) => name);
    const isFull = taken.length >= MOST_PLAYERS;
    for (const [index, tick] of ticks.entries())
      tick.disabled = !tick.checked && (isFull || taken.includes(veterans[index].name));
    play.disabled = !taken.length;
    fill(full, isFull && `That is a full party of ${MOST_PLAYERS}.`);
  };
  list.addEventListener("change", showParty);
  showParty();
  return [el("div", "stack", list, el("div", "muster", full, play))];
}
