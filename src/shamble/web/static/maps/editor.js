/** The editor's page. */

import { icon } from "../art/icons.js";
import { fetchShelf, singly, startGame } from "../common/api.js";
import { button, byId, el, fill, iconButton, toast } from "../common/dom.js";
import { notice } from "../common/page.js";
import { problemIn } from "./controls.js";
import { Easel } from "./easel.js";
import { Panel, showRemarks } from "./panel.js";
import { Pen } from "./pen.js";
import { Source } from "./sources.js";
import { mapTools, storyTools } from "./tools.js";
import { Work } from "./work.js";

const ZOOM_STEP = 1.4;

const source = new Source();
const home = source.table ? `/tables/${encodeURIComponent(source.table)}` : "/maps";
const wayBack = source.table ? "Back to the table" : "Back to the maps";

async function open() {
  const draft = await source.open();
  const review = await source.check(draft);
  // A map that can't be built opens on bare ground, so that it can be mended.
  const { scenery } = review.scenery
    ? review
    : await source.check({ ...draft, map: { size: draft.map.size } });
  if (!scenery) throw new Error(review.mistakes[0].text);
  const work = new Work(draft, { ...review, scenery }, (each) => source.check(each));
  if (source.saved && !source.isSaved(draft)) {
    work.past.push(source.saved);
    toast("Your unsaved changes are back. Undo drops them.");
  }
  if (source.isOrphan) toast("This draft's scenario has gone. Save adds it to your library again.");
  // Another tab on the same scenario may have replaced or dropped this one's draft.
  addEventListener("pagehide", () => source.isSaved(work.draft) || source.note(work.draft));
  const toolsNow = () => {
    const { kinds } = work.survey;
    // In a game, figures and loot are placed at the table, and only a GM is shown the waves.
    const live = (/** @type {{id: string}} */ { id }) =>
      id === "goal" || (id === "wave" && !!source.saved?.waves);
    return [
      ...mapTools(kinds).filter(({ id }) => id !== "ground" || !work.surveyed.map.picture),
      ...storyTools(kinds, source.round).filter((each) => !source.table || live(each)),
    ];
  };
  const [selecting] = toolsNow();
  const pen = new Pen(work, selecting);
  const panel = new Panel(pen, source.table ? [] : (await fetchShelf()).games);
  const easel = new Easel(/** @type {HTMLCanvasElement} */ (byId("map")), pen, source.counters);

  let toolsFor = "";
  /** @param {string} toolId */
  const surveyed = (toolId) => {
    showRemarks(easel, selecting);
    byId("map").ariaBusy = `${work.surveyed !== work.draft}`;
    const wanted = `${work.surveyed.game} ${!!work.surveyed.map.picture}`;
    if (toolsFor === wanted) return;
    toolsFor = wanted;
    const tools = toolsNow();
    pen.snapping.grid = work.survey.scenery.grid.kind;
    panel.offer(tools);
    pen.take(tools.find(({ id }) => id === toolId) ?? selecting);
  };
  work.addEventListener("survey", () => surveyed(pen.tool.id));
  work.addEventListener("change", () => byId("map").setAttribute("aria-busy", "true"));
  surveyed(location.hash.slice(1));
  showViewButtons(easel);
  watchKeys(easel, showBar(pen));
}

/** @param {Pen} pen It gives what its buttons do, for the keyboard. */
function showBar(pen) {
  const { work } = pen;
  /** @param {"undo" | "redo"} step */
  const travel = (step) => () => {
    work[step]();
    pen.select();
  };
  /** The draft lacks what is in an invalid field, so it must be neither saved nor played. */
  const isRefused = () => {
    const problem = problemIn(byId("form"));
    if (problem) toast(problem);
    return !!problem;
  };
  const save = singly(async () => {
    if (isRefused() || !(await source.save(work.draft))) return;
    refresh();
    source.note(work.draft);
    if (source.table) location.assign(home);
  });
  const play = () => isRefused() || startGame("/maps/tables", { draft: work.draft });
  const actions = { undo: travel("undo"), redo: travel("redo"), save };
  const undo = iconButton("undo", "Undo", actions.undo);
  const redo = iconButton("redo", "Redo", actions.redo);
  const saver = button(source.table ? "primary" : "", save);
  const title = el("h1", "");
  const refresh = () => {
    const isSaved = source.isSaved(work.draft) && !problemIn(byId("form"));
    title.textContent = work.draft.title;
    document.title = `${work.draft.title} · Shamble`;
    undo.disabled = work.past.length === 0;
    redo.disabled = work.future.length === 0;
    saver.disabled = isSaved;
    saver.textContent = source.table ? "Apply" : `Save${isSaved ? "d" : ""}`;
  };
  work.addEventListener("change", async () => {
    refresh();
    source.note(work.draft);
  });
  pen.addEventListener("change", refresh);
  byId("form").addEventListener("input", refresh);
  for (const each of [undo, redo, byId("view")]) each.dataset.repeats = "";
  fill(
    byId("bar"),
    el(
      "a",
      { className: "button round", href: home, ariaLabel: wayBack, title: wayBack },
      icon("back"),
    ),
    title,
    undo,
    redo,
    saver,
    !source.table && button("primary", play, icon("play"), "Play"),
  );
  refresh();
  return actions;
}

/** @param {Easel} easel */
function showViewButtons(easel) {
  const { snapping } = easel.pen;
  const snap = iconButton("grid", "Snap to the grid", () => {
    snapping.on = !snapping.on;
    snap.ariaPressed = `${snapping.on}`;
  });
  snap.ariaPressed = `${snapping.on}`;
  fill(
    byId("view"),
    snap,
    iconButton("minus", "Zoom out", () => easel.zoom(1 / ZOOM_STEP)),
    iconButton("plus", "Zoom in", () => easel.zoom(ZOOM_STEP)),
    iconButton("fit", "Show the whole map", () => easel.zoom(0)),
  );
}

/** @type {(easel: Easel, actions: ReturnType<typeof showBar>) => void} */
function watchKeys(easel, { undo, redo, save }) {
  const { pen } = easel;
  /** @type {Record<string, (() => void) | undefined>} */
  const keys = {
    "ctrl z": undo,
    "ctrl shift z": redo,
    "ctrl y": redo,
    "ctrl s": save,
    escape: () => pen.select(),
    delete: () => pen.remove(),
    backspace: () => pen.remove(),
    r: () => pen.turn(),
    arrowleft: () => pen.nudge(-1, 0),
    arrowright: () => pen.nudge(1, 0),
    arrowup: () => pen.nudge(0, -1),
    arrowdown: () => pen.nudge(0, 1),
  };
  addEventListener("keydown", (event) => {
    const held = [(event.ctrlKey || event.metaKey) && "ctrl", event.shiftKey && "shift"];
    const action = keys[[...held, event.key.toLowerCase()].filter(Boolean).join(" ")];
    const typing = document.activeElement?.closest("input, select, textarea, dialog");
    if (!action || event.altKey || (typing && action !== save)) return;
    event.preventDefault();
    action();
  });
}

/** @param {Error} error */
async function refuse({ message }) {
  const back = el("a", { className: "button primary", href: home }, wayBack);
  const reason = el("p", { role: "alert" }, message);
  document.body.className = "page";
  byId("editor").replaceWith(
    el("main", "", notice("warning", "This map won't open", reason, back)),
  );
  // A guest who is the GM has a key to the table, and to nothing else.
  if (!source.table) await import("../common/nav.js");
}

await open().catch(refuse);
