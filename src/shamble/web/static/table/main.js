/** The table's page: connects to the server, and hands every input to the game. */

import { startGame } from "../common/api.js";
import { byId, el, toast } from "../common/dom.js";
import { Connection } from "./connection.js";
import { Game } from "./game.js";
import { watchKeyboard } from "./keyboard.js";
import { watchGestures } from "./map/gestures.js";
import { showIdle } from "./panels/dock.js";
import { Frame } from "./panels/frame.js";
import { showHelp } from "./panels/sheets.js";

/** @import { Message, Point, Welcome } from "../common/protocol.js" */
/** @import { Camera } from "./map/camera.js" */

/** @type {Game | undefined} */
let game;
/** @type {Welcome | undefined} */
let welcome;
let lastRefusal = "";

const path = location.pathname.replace(/\/$/, "");
const connection = new Connection(`/api${path}/socket`, receive, lost);

const undo = () => game?.command({ kind: "undo" });
/** @type {(factor: number, about?: Point) => void} */
const zoom = (factor, about) => aim((camera) => camera.zoom(factor, about));

const frame = new Frame({
  undo,
  zoom,
  help: () => welcome && showHelp(welcome),
  overview: () => aim((camera) => game && camera.toggleOverview(game.pointing.focus)),
});

watchGestures(byId("map"), {
  tap: (at) => game?.tap(at),
  holdsTape: (at) => game?.pointing.holdsTape(at) ?? false,
  measure: (at) => game?.pointing.measure(at),
  pan: (dx, dy) => aim((camera) => camera.pan(dx, dy)),
  zoom,
});

watchKeyboard({
  undo,
  zoom,
  card: (index) =>
    /** @type {HTMLElement | undefined} */ (byId("dock").querySelectorAll(".card")[index])?.click(),
  step: (direction) => game?.pointing.step(direction),
  target: (step) => game?.chooser.nextTarget(step),
  commit: () => game?.chooser.commit(),
  cancel: () => (game?.director.playing ? game.director.skip() : game?.chooser.cancel()),
  split: () => game?.chooser.split(),
  count: (change) => game?.chooser.count(change),
  nextFigure: () => game?.chooser.nextActor(),
});

// After the map has taken its new size, which is a frame later.
addEventListener("resize", () => setTimeout(() => game?.pointing.lookAtChoice(false), 100));
addEventListener("unhandledrejection", (event) => toast(event.reason.message));

/** @param {(camera: Camera) => void} change */
function aim(change) {
  if (!game) return;
  change(game.stage.camera);
  game.stage.redraw();
}

/** @param {Message} message */
function receive(message) {
  switch (message.kind) {
    case "welcome":
      welcome = message;
      document.title = `${message.name} · Shamble`;
      game?.resume(message);
      game ??= new Game(message, frame, {
        send: (request) => connection.send(request),
        again: () => startGame(`${path}/again`),
      });
      break;
    case "update":
      game?.hear(message);
      break;
    case "race":
      game?.race?.show(message);
      break;
    case "preview":
      game?.chooser.heard(message);
      break;
    case "refused":
      lastRefusal = message.reason;
      game?.refused(message.reason);
  }
}

/** @param {boolean} forGood */
function lost(forGood) {
  game?.director.skip();
  game?.chooser.reset(null);
  game?.race?.leave();
  if (forGood)
    showIdle(lastRefusal, el("a", { className: "button primary", href: "/" }, "Front page"));
  else
    showIdle("Shamble isn't answering. The game is saved, and goes on when it is running again.");
}
