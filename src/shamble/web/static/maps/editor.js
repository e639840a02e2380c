/** The editor's page. */

import { icon } from "../art/icons.js";
import { fetchScenarios, singly, startGame } from "../common/api.js";
import { button, byId, el, fill, iconButton, repeating, toast } from "../common/dom.js";
import { notice } from "../common/page.js";
import { go } from "../common/transport.js";
import { EditorCanvas } from "./canvas.js";
import { problemIn } from "./controls.js";
import { DraftHistory } from "./draft-history.js";
import { Panel, showRemarks } from "./panel.js";
import { Source } from "./sources.js";
import { valueAt } from "./things.js";
import { ToolInput } from "./tool-input.js";
import { mapTools, placementTools } from "./tools.js";

const ZOOM_STEP = 1.4;

const source = new Source();
const home = source.table ? `/tables/${encodeURIComponent(source.table)}` : "/maps";
const wayBack = source.table ? "Back to the table" : "Back to the maps";

async function open() {
  const draft = await source.open();
  const first = await source.check(draft);
  // A map that can't be built opens on bare ground, so that it can be mended.
  const { scenery } = first.scenery
    ? first
    : await source.check({ ...draft, map: { size: draft.map.size } });
  if (!scenery) throw new Error(first.mistakes[0].text);
  const draftHistory = new DraftHistory(draft, { ...first, scenery }, (each) => source.check(each));
  if (source.saved && !source.isSaved(draft)) {
    draftHistory.past.push(source.saved);
    toast("Your unsaved changes are back. Undo drops them.");
  }
  if (source.isOrphan) toast("This draft's scenario has gone. Save adds it to your library again.");
  // Another tab on the same scenario may have replaced or dropped this one's draft.
  addEventListener(
    "pagehide",
    () => source.isSaved(draftHistory.draft) || source.note(draftHistory.draft),
  );
  const toolsNow = () => {
    const { kinds } = draftHistory.review;
    // In a game, figures and loot are placed at the table, and only a GM is shown the waves.
    const isEditableInPlay = (/** @type {{id: string}} */ { id }) =>
      (id === "goal" && !!source.saved?.goal) || (id === "wave" && !!source.saved?.waves);
    return [
      ...mapTools(kinds).filter(({ id }) => id !== "ground" || !draftHistory.reviewed.map.picture),
      ...placementTools(draftHistory.review, source.round).filter(
        (each) => !source.table || isEditableInPlay(each),
      ),
    ];
  };
  const [selecting] = toolsNow();
  const toolInput = new ToolInput(draftHistory, selecting, !!source.table);
  const panel = new Panel(toolInput, source.table ? [] : (await fetchScenarios()).games);
  const editorCanvas = new EditorCanvas(
    /** @type {HTMLCanvasElement} */ (byId("map")),
    toolInput,
    source.counters,
  );

  let toolsFor = "";
  /** @param {string} toolId */
  const showReview = (toolId) => {
    showRemarks(editorCanvas, toolsNow());
    byId("map").ariaBusy = `${draftHistory.reviewed !== draftHistory.draft}`;
    const { game, map } = draftHistory.reviewed;
    const wanted = `${game} ${!!map.picture} ${Object.keys(draftHistory.review.fleet)}`;
    if (toolsFor === wanted) return;
    toolsFor = wanted;
    const tools = toolsNow();
    toolInput.snapping.grid = draftHistory.review.scenery.grid.kind;
    panel.offer(tools);
    toolInput.take(tools.find(({ id }) => id === toolId) ?? selecting);
  };
  draftHistory.addEventListener("review", () => showReview(toolInput.tool.id));
  draftHistory.addEventListener("change", () => byId("map").setAttribute("aria-busy", "true"));
  showReview(location.hash.slice(1));
  showViewButtons(editorCanvas);
  watchKeys(editorCanvas, showBar(toolInput));
}

/** @param {ToolInput} toolInput Returns the buttons' actions, for the keyboard. */
function showBar(toolInput) {
  const { draftHistory } = toolInput;
  /** @param {"undo" | "redo"} step */
  const stepHistory = (step) => () => {
    if (toolInput.tool.id === "borrowed") toolInput.cancel();
    const keys = toolInput.keys?.[0] === "events" ? toolInput.keys.slice(0, 2) : toolInput.keys;
    const list = keys?.slice(0, -1);
    const length = () => list && valueAt(draftHistory.draft, list)?.length;
    const before = length();
    draftHistory[step]();
    // A form stays open, unless its entry may have gone or another may have taken its place.
    const stays = before && length() === before;
    toolInput.select(stays ? keys : undefined);
  };
  /** The draft lacks what is in an invalid field, so it must be neither saved nor played. */
  const isRefused = () => {
    const problem = problemIn(byId("form"));
    if (problem) toast(problem);
    return !!problem;
  };
  const save = singly(async () => {
    if (isRefused() || !(await source.save(draftHistory.draft))) return;
    refresh();
    source.note(draftHistory.draft);
    if (source.table) go(home);
  });
  const play = () => isRefused() || startGame("/maps/tables", { draft: draftHistory.draft });
  const actions = { undo: stepHistory("undo"), redo: stepHistory("redo"), save };
  const undo = iconButton("undo", "Undo", actions.undo);
  const redo = iconButton("redo", "Redo", actions.redo);
  const saver = button(source.table ? "primary" : "", save);
  const title = el("h1", "");
  const refresh = () => {
    const isSaved = source.isSaved(draftHistory.draft) && !problemIn(byId("form"));
    title.textContent = draftHistory.draft.title;
    document.title = `${draftHistory.draft.title} · Shamble`;
    undo.disabled = draftHistory.past.length === 0;
    redo.disabled = draftHistory.future.length === 0;
    saver.disabled = isSaved;
    saver.textContent = source.table ? "Apply" : `Save${isSaved ? "d" : ""}`;
  };
  // It is async so that a failure to keep the draft is a rejection, which the page shows.
  draftHistory.addEventListener("change", async () => {
    refresh();
    source.note(draftHistory.draft);
  });
  toolInput.addEventListener("change", refresh);
  byId("form").addEventListener("input", refresh);
  for (const each of [undo, redo, byId("view")]) repeating(each);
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

/** @param {EditorCanvas} editorCanvas */
function showViewButtons(editorCanvas) {
  const { snapping } = editorCanvas.toolInput;
  const snap = iconButton("grid", "Snap to the grid", () => {
    snapping.on = !snapping.on;
    snap.ariaPressed = `${snapping.on}`;
  });
  snap.ariaPressed = `${snapping.on}`;
  fill(
    byId("view"),
    snap,
    iconButton("minus", "Zoom out", () => editorCanvas.zoom(1 / ZOOM_STEP)),
    iconButton("plus", "Zoom in", () => editorCanvas.zoom(ZOOM_STEP)),
    iconButton("fit", "Show the whole map", () => editorCanvas.zoom(0)),
  );
}

/** @type {(editorCanvas: EditorCanvas, actions: ReturnType<typeof showBar>) => void} */
function watchKeys(editorCanvas, { undo, redo, save }) {
  const { toolInput } = editorCanvas;
  /** @type {Record<string, (() => void) | undefined>} */
  const keys = {
    "ctrl z": undo,
    "ctrl shift z": redo,
    "ctrl y": redo,
    "ctrl s": save,
    escape: () => toolInput.cancel(),
    delete: () => toolInput.remove(),
    backspace: () => toolInput.remove(),
    r: () => toolInput.turn(),
    arrowleft: () => toolInput.nudge(-1, 0),
    arrowright: () => toolInput.nudge(1, 0),
    arrowup: () => toolInput.nudge(0, -1),
    arrowdown: () => toolInput.nudge(0, 1),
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
