/** What outlasts a game: files to resume, the roster, and paired devices. */

import { icon } from "../art/icons.js";
import { startGame } from "../common/api.js";
import { showBackups } from "../common/backups.js";
import { button, el, fill } from "../common/dom.js";
import { onFilesChosen } from "../common/files.js";
import { showDevices } from "../common/links.js";
import { ON_SITE } from "../common/transport.js";
import { showRoster } from "./roster.js";

/** @import { ScenarioList } from "../common/protocol.js" */

/** @type {(scenarioList: ScenarioList) => HTMLElement[]} */
export function savedItems(scenarioList) {
  const file = el("input", { type: "file", hidden: true, ariaLabel: "An exported game" });
  const importing = button("quiet", () => file.click(), icon("upload"), "Import a game");
  /** @param {boolean} busy Importing a long game can take a minute. */
  const showBusy = (busy) => {
    importing.disabled = busy;
    fill(importing, icon("upload"), busy ? "Importing…" : "Import a game");
  };
  onFilesChosen(file, ([chosen]) => {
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
