/** The list of saved games. */

import { call } from "../common/api.js";
import { askToDelete } from "../common/confirm.js";
import { askText } from "../common/dialogs.js";
import { bareButton, button, byId, el, fill } from "../common/dom.js";
import { LONGEST_TITLE } from "../common/limits.js";
import { savedRow } from "../common/saved-row.js";
import { dated } from "../common/words.js";

/** @import { SavedGame } from "../common/protocol.js" */

const SHOWN_AT_FIRST = 3;

let showingAll = false;
let source = "/tables";

/** @param {string} route It lists the games, now and on later calls. */
export async function showSaves(route = source) {
  source = route;
  /** @type {SavedGame[]} */
  const saves = await call("GET", route);
  const shown = showingAll ? saves : saves.slice(0, SHOWN_AT_FIRST);
  const showAll = () => {
    showingAll = true;
    showSaves();
  };
  byId("saved").hidden = saves.length === 0;
  const more = shown.length < saves.length && button("quiet", showAll, `Show all ${saves.length}`);
  fill(
    byId("saved"),
    el("header", "heading", el("h2", "", "Your games"), more),
    el("ul", { id: "saves", className: "saves" }, ...shown.map(row)),
  );
}

/** @param {SavedGame} save */
function row(save) {
  const about = [save.name !== save.title && save.title, save.status, dated(save.updated * 1000)];
  return savedRow(
    { href: `/tables/${save.id}`, glyph: "play", name: save.name },
    about,
    bareButton("pencil", `Rename ${save.name}`, () => rename(save)),
    bareButton("trash", `Delete ${save.name}`, () => remove(save)),
  );
}

/** @param {SavedGame} save */
async function rename(save) {
  const name = await askText("Rename this game", "Name", save.name, LONGEST_TITLE);
  if (name === null) return;
  await call("PATCH", `/tables/${save.id}`, { name });
  await showSaves();
}

/** @param {SavedGame} save */
async function remove(save) {
  if (!(await askToDelete("Delete this game?", `“${save.name}” will be gone for good.`))) return;
  await call("DELETE", `/tables/${save.id}`);
  await showSaves();
}
