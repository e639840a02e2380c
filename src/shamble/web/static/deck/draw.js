/** The drawing page, for a phone beside a real table. */

import { die } from "../art/dice.js";
import { icon } from "../art/icons.js";
import { askToConfirm } from "../common/confirm.js";
import { action, stepper } from "../common/controls.js";
import { openDialog } from "../common/dialogs.js";
import { button, byId, el, fill, iconButton } from "../common/dom.js";
import { whenLoaded } from "../common/page.js";
import { isSwitchedOn, setSwitch } from "../common/preferences.js";
import { refill } from "../common/refill.js";
import { capital } from "../common/words.js";
import { isMuted, playSound, toggleMute } from "../table/sound.js";
import { picture, suitOf } from "./art.js";
import { face } from "./card.js";
import { DeckClient } from "./client.js";
import { DrawArea } from "./draw-area.js";
import { shares } from "./odds.js";
import { SettingControls } from "./setting.js";

/** @import { DeckView, GroupOnTable } from "./protocol.js" */

const REAL_DICE = "shamble.deck.real-dice";
/** @type {Record<string, [label: string, time: string] | undefined>} */
const LATER = { day: ["Evening comes", "evening"], evening: ["Night falls", "night"] };
/** @type {Record<string, string | undefined>} */
const ASKED_FIRST = {
  rules: "Undo the change to the house rules?",
  mix: "Undo the change to the deck's cards?",
};

const drawArea = new DrawArea(byId("stage"), byId("result"), () => draw());
let [busy, waiting] = [false, false];

const client = new DeckClient(async (view, command) => {
  if (command === "draw" || command === "roll") await drawArea.act(view, command === "roll");
  waiting = view.shown?.at(-1)?.verdict === "to roll";
  document.body.dataset.time = view.recipe.setting.time;
  drawArea.show(view);
  showBar(view);
  showDetails(view);
  showHand(view);
});
const setting = new SettingControls(client);
whenLoaded(client.start());

byId("stage").addEventListener("click", (event) => {
  if (event.target instanceof Element && event.target.closest(".slot")) draw();
});

const realDice = () => isSwitchedOn(REAL_DICE);

function draw() {
  if (busy || !waiting) act("draw", { by_hand: realDice() });
}

/** A tap during a draw hurries it along. @type {(kind: string, fields: object) => void} */
function act(kind, fields) {
  if (busy) return drawArea.hurry();
  busy = true;
  document.body.ariaBusy = "true";
  scrollTo(0, 0);
  client.send(kind, fields).then(() => {
    busy = false;
    document.body.ariaBusy = "false";
  });
}

/** @param {DeckView} view */
function showBar(view) {
  const { day, area, time } = view.recipe.setting;
  const where = el("span", "", `Day ${day}`, el("small", "", `${capital(area)}, ${time}`));
  const open = () => openDialog("When and where", "", setting.element);
  const undo = iconButton("undo", "Undo", () => takeBack(view));
  undo.disabled = !view.can_undo;
  refill(
    byId("bar"),
    el("a", { href: "/deck", className: "button round", ariaLabel: "The deck" }, icon("back")),
    button("where", open, where, el("span", "note", view.note)),
    undo,
  );
  setting.show(view);
}

/** What was done on the deck's own page can't be seen here, so it isn't undone unasked. @param {DeckView} view */
async function takeBack({ last_step }) {
  const question = last_step && ASKED_FIRST[last_step];
  const buttons = { no: "Keep it", yes: "Undo it" };
  if (
    question &&
    !(await askToConfirm(question, "It was the last thing done to this deck.", buttons))
  )
    return;
  await client.send("undo");
}

/** @param {DeckView} view */
function showDetails(view) {
  const { day, time } = view.recipe.setting;
  const later = LATER[time];
  const about = el("small", "", "Take them back as they fall.");
  refill(
    byId("table"),
    el("h2", "", "On the table", about),
    el("ul", "", ...view.table.map(standing)),
  );
  refill(
    byId("hours"),
    el(
      "div",
      "pairs",
      later && action("", "clock", later[0], () => client.arrange({ time: later[1] })),
      action("", "skip", `Dawn, day ${day + 1}`, () =>
        client.arrange({ day: day + 1, time: "day" }),
      ),
      action("", "swap", "Shuffle", () => client.send("shuffle")),
      action("", "flag", "New game", () => client.send("shuffle", { clear_table: true })),
    ),
    el("h2", "", "The next draw"),
    shares(view.next),
  );
  const lines = view.log.toReversed().map((line) => el("li", "", line));
  fill(byId("log"), lines.length > 0 && el("h2", "", "So far"), el("ol", "", ...lines));
}

/** @param {GroupOnTable} standing */
function standing({ group, card, count, owned }) {
  const { name, kind } = card.entry;
  /** @param {number} by */
  const step = (by) => {
    if (by < 0) playSound("fall");
    client.send("count", { group, by });
  };
  const spare = owned === null ? "No limit set" : `${Math.max(0, owned - count)} in the box`;
  const words = el(
    "span",
    "",
    el("b", "", name),
    el("small", "", kind ? spare : `${count} of ${owned} standing`),
  );
  const all = action("", "undo", "Take them all back", () => {
    step(-count);
    all.closest("dialog")?.close();
  });
  const look = () => openDialog(name, "zoomed", face(card), count > 0 && all);
  return el(
    "li",
    suitOf(card.entry),
    button("open", look, picture(card), words),
    stepper(name, el("b", "", `${count}`), step, [count > 0, owned === null || count < owned]),
  );
}

/** @param {DeckView} view */
function showHand(view) {
  if (waiting) {
    const sides = view.shown?.at(-1)?.card.sides ?? 0;
    const faces = Array.from({ length: sides }, (_, n) =>
      Object.assign(
        button("face", () => act("roll", { face: n + 1 }), die(sides, n + 1)),
        { ariaLabel: `I rolled ${n + 1}` },
      ),
    );
    refill(
      byId("hand"),
      el("div", "faces", ...faces),
      button("instead", () => act("roll", {}), "Roll it for me"),
    );
    return;
  }
  const real = button(
    "real",
    () => {
      setSwitch(REAL_DICE, !realDice());
      showHand(view);
    },
    die(6, 5),
    "My die",
  );
  real.ariaLabel = "My die";
  real.ariaPressed = `${realDice()}`;
  const mute = iconButton(
    isMuted() ? "mute" : "sound",
    isMuted() ? "Sound on" : "Sound off",
    () => {
      toggleMute();
      showHand(view);
    },
  );
  refill(byId("hand"), button("primary", draw, "Draw"), real, mute);
}
