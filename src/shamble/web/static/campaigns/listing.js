/** The front page's list of campaigns. */

import { icon } from "../art/icons.js";
import { call } from "../common/api.js";
import { askToDelete } from "../common/confirm.js";
import { action } from "../common/controls.js";
import { byId, el, fill, iconButton } from "../common/dom.js";
import { dated } from "../common/words.js";

/** @import { GameListing } from "../common/protocol.js" */
/** @import { CampaignListing } from "./protocol.js" */

export const LONGEST_NAME = 60;

/** @type {(games: GameListing[]) => Promise<void>} */
export async function showCampaigns(games) {
  /** @type {CampaignListing[]} */
  const campaigns = await call("GET", "/campaigns");
  const start = async () => (await import("./start.js")).startCampaign(games);
  /** @param {CampaignListing} campaign */
  const row = ({ id, name, game, status, updated }) => {
    const href = `/campaigns/${id}`;
    const about = [games.find((each) => each.id === game)?.title, status, dated(updated * 1000)];
    const words = el(
      "span",
      "",
      el("b", "", name),
      el("small", "", about.filter(Boolean).join(" · ")),
    );
    const remove = async () => (await askToDeleteCampaign(href, name)) && showCampaigns(games);
    return el(
      "li",
      "",
      el("a", { href }, icon("flag"), words),
      iconButton("trash", `Delete ${name}`, remove),
    );
  };
  const about = "One party, a month, and somewhere safe on the far side of the map.";
  byId("campaigns").hidden = false;
  fill(
    byId("campaigns"),
    el(
      "header",
      "heading",
      el("div", "", el("h2", "", "Campaigns"), el("p", "", about)),
      action("", "flag", "Start a campaign", start),
    ),
    campaigns.length > 0 && el("ul", "saves", ...campaigns.map(row)),
  );
}

/** @type {(path: string, name: string) => Promise<boolean>} Whether it was, after asking. */
export async function askToDeleteCampaign(path, name) {
  const warning = `“${name}” will be gone for good, with its journal, its photos and its games.`;
  if (!(await askToDelete("Delete this campaign?", warning))) return false;
  await call("DELETE", path);
  return true;
}
