/** The collection page. */

import "../common/nav.js";
import { icon } from "../art/icons.js";
import { call, randomId, singly } from "../common/api.js";
import { action, stepper } from "../common/controls.js";
import { button, byId, el, fill, toast } from "../common/dom.js";
import { Queue } from "../common/ordering.js";
import { whenLoaded } from "../common/page.js";
import { refill } from "../common/refill.js";
import { counted } from "../common/words.js";
import { picture, suitOf } from "./art.js";
import { addTabs } from "./controls.js";
import { openEditor } from "./editor.js";
import { chooseFile, openPaste } from "./importer.js";
import { openPreview } from "./preview.js";

/** @import { CollectionView, Entry } from "./protocol.js" */
/** @typedef {(path: string, body?: Record<string, unknown>) => Promise<void>} Change */

const PAGE = 60;

/** @type {CollectionView} */
let collection = { revision: 0, entries: [], can_undo: false };
let listed = PAGE;
const queue = new Queue();
const search = el("input", { type: "search", placeholder: "Find", ariaLabel: "Find a miniature" });
search.oninput = showCollection;

addTabs();
whenLoaded(load());
// A server that has stopped is reported at the next change.
addEventListener("focus", () => catchUp().catch(() => {}));

async function load() {
  show(await call("GET", "/deck/collection"));
}

/** Shows what other screens have done, if anything. */
async function catchUp() {
  const fresh = await call("GET", "/deck/collection");
  if (fresh.revision > collection.revision) show(fresh);
}

/** Each waits for the last, so that no tap is lost. @type {Change} */
function change(path, body) {
  return queue.run(async () => {
    // A change to one entry names it, so it needs no revision and can't undo another screen's work.
    const revision = ["imports", "undo"].includes(path) ? collection.revision : undefined;
    try {
      show(await call("POST", `/deck/collection/${path}`, { revision, ...body }));
    } catch (error) {
      await catchUp();
      throw error;
    }
  });
}

/** @param {Error} error */
function complain(error) {
  toast(error.message);
}

/** @param {CollectionView} fresh */
function show(fresh) {
  collection = fresh;
  const owned = collection.entries.length;
  const href = "/api/deck/collection.csv";
  refill(
    byId("tools"),
    action("primary", "plus", "Add a figure", () => openEditor(change)),
    action("", "log", "Paste a list", () => openPaste(change, owned)),
    action("", "upload", "Import a file", () => chooseFile(change, owned)),
    owned > 0 && el("a", { href, className: "button" }, icon("download"), "Export CSV"),
    collection.can_undo && action("", "undo", "Undo", () => change("undo").catch(complain)),
    owned > 8 && search,
  );
  showCollection();
}

function showCollection() {
  if (!collection.entries.length) return fill(byId("collection"), welcome());
  const wanted = search.isConnected ? search.value.trim().toLowerCase() : "";
  const found = collection.entries.filter((entry) =>
    `${entry.name} ${summary(entry)}`.toLowerCase().includes(wanted),
  );
  const figures = collection.entries.reduce((sum, { count = 1 }) => sum + count, 0);
  const cards = collection.entries.filter(({ kind }) => !kind).length;
  const more = () => {
    listed += 4 * PAGE;
    showCollection();
  };
  refill(
    byId("collection"),
    el("p", "tally", `${counted(figures, "miniature")}, making ${counted(cards, "figure card")}.`),
    el("ul", "entries", ...found.slice(0, listed).map(tile)),
    !found.length && el("p", "", "Nothing matches."),
    found.length > listed && button("", more, `Show more (${found.length - listed} to go)`),
  );
}

/** @param {Entry} entry */
function tile(entry) {
  /** @param {number} by */
  const step = (by) => change("counts", { id: entry.id, by }).catch(complain);
  const words = el("span", "", el("b", "", entry.name), el("small", "", summary(entry)));
  const { count = 1 } = entry;
  return el(
    "li",
    suitOf(entry),
    button("open", () => openEditor(change, entry), picture({ entry }), words),
    stepper(entry.name, el("b", "", `${count}`), step, [count > 0, true]),
  );
}

/** @param {Entry} entry */
function summary({ kind, rep, weapons = [], tags = [] }) {
  if (kind) return `${kind === "zombies" ? "Zombies" : "Civilians"} in the box`;
  const parts = [rep !== undefined && `REP ${rep}`, weapons.join(", "), tags.join(", ")];
  return parts.filter(Boolean).join(" · ") || "Figure card";
}

function welcome() {
  const source = { change, owned: 0, form: randomId(), read: () => call("GET", "/deck/starter") };
  const starter = () => source.read().then((reading) => openPreview(reading, source), complain);
  return el(
    "div",
    "panel welcome",
    picture({ entry: { name: "Zombies", kind: "zombies" }, sides: 6 }),
    el("h2", "", "What is on your shelf?"),
    el(
      "p",
      "",
      "Paste a list, import a spreadsheet, or photograph figures one by one. Say how many zombies and civilians you have, and the deck will never ask for more.",
    ),
    el("p", "", "Until then it uses a starter set of figure cards."),
    button("", singly(starter), "Begin with a copy of the starter set"),
  );
}
