/** The front page's list of campaigns. */

import { call } from "../common/api.js";
import { askToDelete } from "../common/confirm.js";
import { bareButton, byId, el, fill } from "../common/dom.js";
import { savedRow } from "../common/saved-row.js";
import { dated } from "../common/words.js";

/** @import { GameListing } from "../common/protocol.js" */
/** @import { CampaignListing } from "./protocol.js" */

/** @type {(games: GameListing[]) => Promise<void>} */
export async function showCampaigns(games) {
  /** @type {CampaignListing[]} */
  const campaigns = await call("GET", "/campaigns");
  /** @param {CampaignListing} campaign */
  const row = ({ id, name, game, status, updated }) => {
    const href = `/campaigns/${id}`;
    const about = [games.find((each) => each.id === game)?.title, status, dated(updated * 1000)];

    const remove = async () => (await askToDeleteCampaign(href, name)) && showCampaigns(games);
    return savedRow(
      { href, glyph: "flag", name },
      about,
      bareButton("trash", `Delete ${name}`, remove),
    );
  };
  byId("campaigns").hidden = campaigns.length === 0;
  fill(
    byId("campaigns"),
    el("header", "heading", el("h2", "", "Your campaigns")),
    el("ul", "saves", ...campaigns.map(row)),
  );
}

/** @type {(path: string, name: string) => Promise<boolean>} Whether it was, after asking. */
export async function askToDeleteCampaign(path, name) {
  const warning = `“${name}” will be gone for good, with its journal, its photos and its games.`;
  if (!(await askToDelete("Delete this campaign?", warning))) return false;
  await call("DELETE", path);
  return true;
}
