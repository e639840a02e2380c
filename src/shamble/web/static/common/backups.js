/** Backups on the static site, where the browser holds the only copy and may clear it. */

import { request } from "./api.js";
import { askToDelete } from "./confirm.js";
import { problemLine } from "./controls.js";
import { choice, linkChoice, openDialog } from "./dialogs.js";
import { el, fill } from "./dom.js";
import { onFilesChosen } from "./files.js";
import { go, ON_SITE } from "./transport.js";

const SAFE = "This browser has agreed to keep your games until you clear its data.";
const AT_RISK =
  "This browser hasn't agreed to keep your games. It may clear them if it runs short of room," +
  " or if you stay away for a week.";

const isKept = async () => (await navigator.storage?.persisted?.()) ?? false;
const saveChoice = () =>
  linkChoice("/api/backup", "download", "Save a backup", "Everything, in one file");

/** For the end of a game. It stays hidden unless the games are at risk. */
export function backupOffer() {
  if (!ON_SITE) return null;
  const offer = el("section", { className: "stack", hidden: true });
  fill(offer, el("small", "", AT_RISK), saveChoice());
  isKept().then((kept) => offer.toggleAttribute("hidden", kept));
  return offer;
}

export async function showBackups() {
  const problem = problemLine();
  const file = el("input", { type: "file", hidden: true, ariaLabel: "A backup" });
  const restoring = choice("upload", "Restore a backup", "In place of all that is here", () =>
    file.click(),
  );
  onFilesChosen(file, async ([chosen]) => {
    const warning = "It replaces every game, campaign, map and miniature in this browser.";
    if (!(await askToDelete(`Restore ${chosen.name}?`, warning, "Replace them"))) return;
    restoring.toggleAttribute("disabled", true);
    try {
      await request("POST", "/backup", chosen);
      go("/");
    } catch (error) {
      problem.textContent = /** @type {Error} */ (error).message;
      restoring.toggleAttribute("disabled", false);
    }
  });
  openDialog(
    "Backups",
    "",
    el(
      "p",
      "",
      "Your games are in this browser, and nowhere else. ",
      (await isKept()) ? SAFE : AT_RISK,
    ),
    el("div", "choices", saveChoice(), restoring),
    problem,
    el(
      "small",
      "",
      "A backup also moves everything to another device, or to the installed Shamble.",
    ),
    file,
  );
}
