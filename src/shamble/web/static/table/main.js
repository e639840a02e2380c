/** The table's page: connects to the server, and hands every input to the game. */

import { byId } from "../common/dom.js";
import { ON_TV } from "./address.js";
import { Game } from "./game.js";
import { showScript } from "./gm/script.js";
import { watchKeyboard } from "./keyboard.js";
import { watchGestures } from "./map/gestures.js";
import { PageFrame } from "./panels/frame.js";
import { slideUp } from "./panels/side.js";
import { Session } from "./session.js";
import { showAdvice } from "./sheets/advice.js";
import { showHelp } from "./sheets/help.js";
import { showMenu } from "./sheets/menu.js";
import { showPeople } from "./sheets/people.js";
import { setUpTv } from "./tv.js";

/** @import { Message, Point, Welcome } from "../common/protocol.js" */
/** @import { Gesture } from "./choosing/transition.js" */
/** @import { Camera } from "./map/camera.js" */

/** @type {Game | undefined} */
let game;

const { participants, connection, talk } = new Session(open, receive);

/** @param {Gesture} gesture */
const handle = (gesture) => game?.chooser.handle(gesture);
const undo = () => game?.command({ kind: "undo" });
/** @type {(factor: number, about?: Point) => void} */
const zoom = (factor, about) => aim((camera) => camera.zoom(factor, about));

const frame = new PageFrame(participants, {
  undo,
  zoom,
  help: () => game && showHelp(game.welcome),
  menu: () => game && showMenu(game, talk),
  people: () => game && showPeople(game),
  rule: () => game?.gm.toggle(),
  script: () => game && showScript(game),
  advice: () => game && showAdvice(game),
  overview: () => aim((camera) => game && camera.toggleOverview(game.pointing.focus)),
});
if (ON_TV) setUpTv();

watchGestures(byId("map"), {
  tap: (at) => game?.tap(at),
  grip: (at, byTouch) => game?.gm.grip(at, byTouch) ?? game?.pointing.grip(at),
  pan: (dx, dy) => aim((camera) => camera.pan(dx, dy)),
  zoom,
});

watchKeyboard({
  undo,
  zoom,
  card: (index) =>
    /** @type {HTMLElement | undefined} */ (byId("dock").querySelectorAll(".card")[index])?.click(),
  step: (direction) => game?.pointing.step(direction),
  target: (step) => handle({ kind: "nextTarget", step }),
  commit: () => handle({ kind: "commit" }),
  cancel: () => {
    slideUp("");
    if (game?.playback.playing) game.playback.skip();
    else handle({ kind: "cancel" });
  },
  split: () => handle({ kind: "split" }),
  count: (by) => handle({ kind: "changeNumber", by }),
  nextVehicle: () => handle({ kind: "nextVehicle" }),
  nextFigure: () => handle({ kind: "nextActor" }),
  rule: () => game?.gm.toggle(),
});

// This waits a moment, until the map has taken its new size.
addEventListener("resize", () => setTimeout(refit, 100));

/** A tablet that is turned has room for more cards, or fewer. */
function refit() {
  game?.render();
  game?.pointing.lookAtChoice(false);
}

/** @param {(camera: Camera) => void} change */
function aim(change) {
  if (!game) return;
  change(game.stage.camera);
  game.stage.redraw();
}

/** @type {(welcome: Welcome) => Game} */
function open(welcome) {
  game = new Game(welcome, frame, participants, connection);
  return game;
}

/** @param {Message} message */
function receive(message) {
  if (message.kind === "preview") game?.chooser.hearPreview(message);
  else if (message.kind === "tools") game?.gm.hearTools(message);
  else if (message.kind === "ping") game?.showPing(message);
}
