/** What can be done with a campaign as a whole. */

import { askText, choice, linkChoice, openDialog } from "../common/dialogs.js";
import { el } from "../common/dom.js";
import { LONGEST_TITLE } from "../common/limits.js";
import { printChoice } from "../common/printouts.js";
import { go } from "../common/transport.js";
import { CAMPAIGN } from "./client.js";
import { askToDeleteCampaign } from "./listing.js";

/** @import { Client } from "./client.js" */

export const journalFiles = () => [
  linkChoice(`/api${CAMPAIGN}/journal.html`, "download", "Save as a page", "One file, for a blog"),
  printChoice(`${CAMPAIGN}/journal.pdf`, "Save as a PDF", "With the map and your photos"),
];

/** @param {Client} client */
export function showMenu(client) {
  const { name, is_host } = client.page;
  const rename = async () => {
    dialog.close();
    const typed = await askText("Rename this campaign", "Name", name, LONGEST_TITLE);
    if (typed !== null) await client.change("PATCH", "", { name: typed });
  };
  const remove = async () => {
    if (await askToDeleteCampaign(CAMPAIGN, name)) go("/");
  };
  const hosts = [
    linkChoice(`/api${CAMPAIGN}/export`, "download", "Export", "One file, secrets and all"),
    choice("pencil", "Rename", "", rename),
    choice("trash", "Delete", "", remove),
  ];
  const dialog = openDialog(
    name,
    "",
    el("h3", "", "The journal, with no secrets"),
    el("div", "choices", ...journalFiles()),
    is_host && el("h3", "", "The campaign"),
    is_host && el("div", "choices", ...hosts),
  );
}
