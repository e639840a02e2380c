/** A campaign's page: the region, this turn's choice, the survivors and the journal. */

import { icon } from "../art/icons.js";
import { call } from "../common/api.js";
import { action } from "../common/controls.js";
import { byId, el, fill } from "../common/dom.js";
import { onReturn, whenLoaded } from "../common/page.js";
import { go } from "../common/transport.js";
import { CAMPAIGN, Client } from "./client.js";
import { showJournal, showNews } from "./journal.js";
import { showMenu } from "./menu.js";
import { showStanding } from "./standing.js";
import { showSurvivors } from "./survivors.js";
import { showTurn } from "./turn.js";

/** @import { CampaignPage } from "./protocol.js" */

/** @param {CampaignPage} first */
async function begin(first) {
  // A guest's key opens none of the other sections.
  if (first.is_host) await import("../common/nav.js");
  const client = new Client(first, (before) => {
    const { table, is_host } = client.page;
    if (table && table.id !== before.table?.id && !is_host) go(`/tables/${table.id}`);
    else show(client, before);
  });
  show(client, null);
  onReturn(() => client.refresh());
  client.watch();
}

/** @type {(client: Client, before: CampaignPage | null) => void} */
function show(client, before) {
  const { page } = client;
  document.title = `${page.name} · Shamble`;
  const journal = el("a", { className: "button", href: "#journal" }, icon("book"), "Journal");
  const more = action("", "more", "More", () => showMenu(client));
  fill(
    byId("heading"),
    el("div", "", el("h1", "", page.name), el("p", "", `A campaign of ${page.game}`)),
    el("div", "buttons", journal, more),
  );
  showJournal(client);
  // A new note must not undo a choice that is half made.
  if (before?.step === page.step && before.table?.status === page.table?.status) return;
  showStanding(page.view);
  showTurn(client);
  showSurvivors(client);
  if (before && document.activeElement === document.body) byId("turn").focus();
  showNews(client);
}

await whenLoaded(call("GET", CAMPAIGN), begin);
