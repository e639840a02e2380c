/** The table's page: connects to the server, and hands every input to the game. */

import { byId, el } from "../common/dom.js";
import { ON_TV, QUERY, TABLE } from "./address.js";
import { Connection } from "./connection.js";
import { useWords } from "./foes.js";
import { Game } from "./game.js";
import { showScript } from "./gm/script.js";
import { watchKeyboard } from "./keyboard.js";
import { watchGestures } from "./map/gestures.js";
import { showIdle } from "./panels/dock.js";
import { PageFrame } from "./panels/frame.js";
import { Talk } from "./panels/talk.js";
import { Participants } from "./participants.js";
import { showHelp } from "./sheets/help.js";
import { showMenu } from "./sheets/menu.js";
import { showPeople } from "./sheets/people.js";
import { setUpTv } from "./tv.js";

/** @import { Message, Point } from "../common/protocol.js" */
/** @import { Gesture } from "./choosing/transition.js" */
/** @import { Camera } from "./map/camera.js" */

/** @type {Record<string, string | undefined>} */
const WAITING = { undo: "Your undo", say: "Your message" };

/** @type {Game | undefined} */
let game;

const participants = new Participants();
const connection = new Connection(`/api${TABLE}`, QUERY, { message: receive, lost });
const talk = new Talk(participants, connection, (line) => game?.tray.say(line, "spoken"));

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
  cancel: () => (game?.playback.playing ? game.playback.skip() : handle({ kind: "cancel" })),
  split: () => handle({ kind: "split" }),
  count: (by) => handle({ kind: "changeNumber", by }),
  nextVehicle: () => handle({ kind: "nextVehicle" }),
  nextFigure: () => handle({ kind: "nextActor" }),
  rule: () => game?.gm.toggle(),
});

// This waits a frame, until the map has taken its new size.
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

/** @param {Message} message */
function receive(message) {
  switch (message.kind) {
    case "welcome":
      if (game && JSON.stringify(game.welcome.scenery) !== JSON.stringify(message.scenery))
        return location.reload();
      document.body.classList.add("seated");
      document.title = `${message.name} · Shamble`;
      useWords(message.words);
      participants.welcomed(message);
      talk.rewrite(message.talk);
      game?.resume(message);
      game ??= new Game(message, frame, participants, connection);
      if (message.outing?.counted) game.following.close(message.outing);
      break;
    case "update":
      return game?.hear(message);
    case "members":
      participants.hear(message);
      return game?.render();
    case "race":
      return game?.hearRace(message);
    case "preview":
      return game?.chooser.hearPreview(message);
    case "tools":
      return game?.gm.hearTools(message);
    case "said":
      return talk.hear(message);
    case "ping":
      return game?.showPing(message);
    case "moved":
      return game?.following.hear(message, participants.isHost);
    case "refused":
      game?.refused(message.reason);
  }
}

/** @param {string} forGood */
function lost(forGood) {
  game?.suspend();
  const home = el("a", { className: "button primary", href: "/" }, "Front page");
  if (forGood) showIdle(forGood, (participants.isHost || !game) && home);
  else {
    const saved =
      "Shamble isn't answering. The game is saved, and goes on when it is running again.";
    const waiting = connection.unanswered.map((kind) => WAITING[kind] ?? "Your last action");
    showIdle(waiting.length ? `${saved} ${waiting[0]} is waiting, and will be sent then.` : saved);
  }
}
