/** The page of the user's own scenarios, and the ways to begin another. */

import "../common/nav.js";
import { icon } from "../art/icons.js";
import { call, startGame } from "../common/api.js";
import { askToDelete } from "../common/confirm.js";
import { askText } from "../common/dialogs.js";
import { button, byId, el, fill, iconButton, toast } from "../common/dom.js";
import { thumbnail } from "../common/thumbnail.js";
import { allKept, discard, keep, kept, pathOf, queryFor } from "./drafts.js";
import { waysToBegin } from "./ways.js";

/** @import { Listing } from "../common/protocol.js" */
/** @import { Draft, Game } from "./types.js" */

const PICTURE = { width: 640, height: 400 };

async function show() {
  /** @type {{games: Game[], scenarios: Listing[], problems: string[]}} */
  const { games, scenarios, problems } = await call("GET", "/scenarios");
  const mine = scenarios.filter(({ id }) => id.startsWith("mine/"));
  const drafts = allKept();
  fill(byId("ways"), ...waysToBegin(games, scenarios));
  fill(byId("drafts"), ...drafts.map(draftRow));
  byId("unsaved").hidden = drafts.length === 0;
  fill(
    byId("library"),
    ...mine.map((scenario) => card(scenario, games)),
    ...problems.map((problem) => el("p", "problem", problem)),
    mine.length === 0 && el("p", "", "What you save appears here, and on the front page."),
  );
}

/** @param {{query: string, draft: Draft, updated: number}} record */
function draftRow({ query, draft, updated }) {
  const when = new Date(updated).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const drop = async () => {
    const warning = "What you haven't saved will be lost.";
    if (!(await askToDelete(`Discard this draft of “${draft.title}”?`, warning, "Discard"))) return;
    discard(query);
    await show();
  };
  return el(
    "li",
    "",
    el("a", { href: `/maps/edit${query}` }, el("b", "", draft.title), el("small", "", when)),
    iconButton("trash", `Discard ${draft.title}`, drop),
  );
}

/** @type {(scenario: Listing, games: Game[]) => HTMLElement} */
function card({ id, title, game, goal }, games) {
  const [path, query] = [pathOf(id), queryFor(id)];
  const rename = async () => {
    const name = await askText("Rename", "Title", title, 60);
    if (!name) return;
    await call("PATCH", `/maps/drafts/${path}`, { name });
    const unsaved = kept(query);
    if (unsaved) keep(query, { ...unsaved.draft, title: name });
    await show();
  };
  const remove = async () => {
    if (!(await askToDelete(`Delete “${title}”?`, "Games that are under way keep it."))) return;
    await call("DELETE", `/maps/drafts/${path}`);
    discard(query);
    await show();
  };
  const share = { href: `/api/maps/files/${path}`, download: "", ariaLabel: "Share as a file" };
  return el(
    "article",
    { ariaLabel: title },
    thumbnail(PICTURE, async () => (await call("GET", `/scenarios/${path}`)).scenery),
    el("h3", "", title),
    el("small", "", games.find((each) => each.id === game)?.title),
    el("p", "", goal),
    el(
      "div",
      "buttons minor",
      el("a", { className: "button", ...share }, icon("download"), "Share"),
      button("", rename, "Rename"),
      button("", remove, "Delete"),
    ),
    el(
      "div",
      "buttons",
      el("a", { className: "button", href: `/maps/edit${query}` }, icon("pencil"), "Edit"),
      button("primary", () => startGame("/tables", { scenario: id }), icon("play"), "Play"),
    ),
  );
}

addEventListener("unhandledrejection", (event) => toast(event.reason.message));
addEventListener("pageshow", (event) => event.persisted && location.reload());
await show();
