/** The page of the user's own scenarios, and the ways to begin another. */

import "../common/nav.js";
import { icon } from "../art/icons.js";
import { call, callWithRevision, fetchScenarios, pathOf, startGame } from "../common/api.js";
import { askToDelete } from "../common/confirm.js";
import { action, problemLine } from "../common/controls.js";
import { askText } from "../common/dialogs.js";
import { bareButton, byId, el, fill } from "../common/dom.js";
import { LONGEST_TITLE } from "../common/limits.js";
import { notice, onReturn, whenLoaded } from "../common/page.js";
import { savedRow } from "../common/saved-row.js";
import { scenarioCard } from "../common/scenario.js";
import { dated } from "../common/words.js";
import { allKept, discard, keep, kept, queryFor } from "./drafts.js";
import { newScenarioButtons } from "./new-scenario.js";

/** @import { GameListing, ScenarioListing } from "../common/protocol.js" */
/** @import { Draft } from "./types.js" */

const EMPTY =
  "Generate a town and press Edit, or begin any other way. What you save appears here, and on the front page.";

async function show() {
  // Revisions are fetched first, so that none is newer than the card that it goes with.
  const revisions = await call("GET", "/maps/drafts");
  const { games, scenarios, problems } = await fetchScenarios();
  const mine = scenarios.filter(({ id }) => id.startsWith("mine/"));
  const drafts = allKept();
  fill(byId("new-scenario"), ...newScenarioButtons(games, scenarios));
  fill(byId("drafts"), ...drafts.map(draftRow));
  byId("unsaved").hidden = drafts.length === 0;
  fill(
    byId("library"),
    ...mine.map((scenario) => card(scenario, games, revisions[scenario.id])),
    ...problems.map((problem) => problemLine(problem)),
    mine.length === 0 && notice("building", "No maps of your own yet", el("p", "", EMPTY)),
  );
}

/** @param {{query: string, draft: Draft, updated: number}} record */
function draftRow({ query, draft, updated }) {
  const drop = async () => {
    const warning = "What you haven't saved will be lost.";
    if (!(await askToDelete(`Discard this draft of “${draft.title}”?`, warning, "Discard"))) return;
    discard(query);
    await show();
  };
  return savedRow(
    { href: `/maps/edit${query}`, glyph: "pencil", name: draft.title },
    [dated(updated)],
    bareButton("trash", `Discard ${draft.title}`, drop),
  );
}

/** @type {(scenario: ScenarioListing, games: GameListing[], revision: string) => HTMLElement} */
function card(scenario, games, revision) {
  const { id, title, game } = scenario;
  const [path, query] = [pathOf(id), queryFor(id)];
  const rename = async () => {
    const name = await askText("Rename", "Title", title, LONGEST_TITLE);
    if (!name) return;
    try {
      const renamed = await callWithRevision("PATCH", `/maps/drafts/${path}`, { name }, revision);
      const unsaved = kept(query);
      // A draft that was out of date stays so, and saving it will ask before it overwrites.
      const base = unsaved?.base === revision ? renamed.revision : unsaved?.base;
      if (unsaved) keep(query, { ...unsaved.draft, title: name }, base);
    } finally {
      await show();
    }
  };
  const remove = async () => {
    const unsaved = kept(query) ? " Your unsaved changes to it go too." : "";
    const warning = `Games that are under way keep it.${unsaved}`;
    if (!(await askToDelete(`Delete “${title}”?`, warning))) return;
    try {
      await call("DELETE", `/maps/drafts/${path}`, undefined, revision);
      discard(query);
    } finally {
      await show();
    }
  };
  const share = { href: `/api/maps/files/${path}`, download: "", ariaLabel: "Share as a file" };
  return scenarioCard(
    scenario,
    el("small", "", games.find((each) => each.id === game)?.title),
    el(
      "div",
      "buttons",
      el("a", { className: "button quiet", ...share }, icon("download"), "Share"),
      action("quiet", "pencil", "Rename", rename),
      action("quiet", "trash", "Delete", remove),
    ),
    el(
      "div",
      "buttons",
      el("a", { className: "button", href: `/maps/edit${query}` }, icon("pencil"), "Edit"),
      action("primary", "play", "Play", () => startGame("/tables", { scenario: id })),
    ),
  );
}

onReturn(() => location.reload());
await whenLoaded(show());
