/** The page that an invitation opens: a name, a figure, and in. */

import { portrait } from "../art/counters.js";
import { icon } from "../art/icons.js";
import { call } from "../common/api.js";
import { askChoice } from "../common/dialogs.js";
import { button, byId, el, fill, onSubmit } from "../common/dom.js";
import { LONGEST_NAME } from "../common/limits.js";
import { inList } from "../common/words.js";
import { dropTicket, enter, goToTable, INVITATION } from "./entering.js";
import { comeBack } from "./returning.js";

/** @import { Lobby, Place } from "../common/protocol.js" */

const REFRESH_MS = 3000;
const LAST_NAME = "shamble-name";
const ALL_TAKEN =
  "Every figure is taken. If one is yours, type the same name. If not, come in and ask the host.";

/** @type {Lobby} */
let lobby;
let isEntering = false;
/** @type {Set<number>} */
const chosen = new Set();
/** @type {Map<number, HTMLButtonElement>} By seat. They are kept, as a press is lost if its button is replaced. */
const placeButtons = new Map();
const name = el("input", {
  value: localStorage.getItem(LAST_NAME) ?? "",
  maxLength: LONGEST_NAME,
  required: true,
  enterKeyHint: "done",
  oninput: draw,
});
const places = el("div", { className: "places", role: "group", ariaLabel: "Take a figure" });
const submit = el("button", "primary");
const status = el("p", { role: "alert" });
const namesake = el("small", "");
const prompt = el("b", "");
const returning = button("quiet", chooseWho, icon("key"), "I have joined before");

/** The guest who has the name that is typed, if there is one. */
const typedGuest = () =>
  lobby.guests.find((guest) => guest.toLowerCase() === name.value.trim().toLowerCase());

function draw() {
  const guest = typedGuest();
  for (const place of lobby.places) drawPlace(place);
  const names = lobby.places.filter(({ seat }) => chosen.has(seat)).map(nameOf);
  const joining = names.length ? `Play ${inList(names)}` : "Just watch";
  submit.textContent = guest ? `Come back as ${guest}` : joining;
  submit.className = guest || names.length ? "primary" : "";
  submit.disabled = isEntering;
  fill(namesake, guest && `${guest} has joined already. If that isn't you, use another name.`);
  const isFull = lobby.places.every(({ taken_by }) => taken_by);
  fill(prompt, isFull ? ALL_TAKEN : "Take a figure, or several");
  returning.hidden = !lobby.guests.length;
}

/** @param {Place} place */
const nameOf = ({ counter }) => counter.name;

/** @param {Place} place */
function drawPlace(place) {
  const { seat, counter, summary, taken_by } = place;
  const toggle = () => {
    if (!chosen.delete(seat)) chosen.add(seat);
    fill(status);
    draw();
  };
  const shown = placeButtons.get(seat) ?? places.appendChild(button("", toggle));
  placeButtons.set(seat, shown);
  if (taken_by && chosen.delete(seat) && !isEntering)
    fill(status, `${taken_by} has just taken ${counter.name}.`);
  Object.assign(shown, { ariaPressed: `${chosen.has(seat)}`, disabled: taken_by !== null });
  if (shown.dataset.drawn === JSON.stringify(place)) return;
  shown.dataset.drawn = JSON.stringify(place);
  const about = el("small", "", taken_by ? `Taken by ${taken_by}` : summary);
  fill(shown, portrait(counter), el("span", "", el("b", "", counter.name), about), icon("check"));
}

/** @param {Lobby} fresh */
function hear(fresh) {
  if (isEntering) return;
  // Another tab may have joined, and a second place would take the first one's cookie.
  if (fresh.seated && !fresh.is_tv) return goToTable(fresh.table);
  lobby = fresh;
  for (const [seat, shown] of placeButtons) {
    shown.hidden = !lobby.places.some((place) => place.seat === seat);
    if (shown.hidden) chosen.delete(seat);
  }
  draw();
}

const refresh = () => call("GET", INVITATION).then(hear, () => {});

/** @type {(getIn: () => Promise<string>, asTv?: boolean) => Promise<void>} */
async function tryToEnter(getIn, asTv = false) {
  if (isEntering) return;
  isEntering = true;
  fill(status);
  draw();
  const table = await getIn().catch(({ message }) => fill(status, message));
  if (table) return goToTable(table, asTv);
  isEntering = false;
  draw();
  await refresh();
}

/** @param {{name: string, seats: number[]} | {tv: true}} body */
const join = (body) =>
  enter("", body, () => fill(status, "Shamble isn't answering. Trying again…"));

async function chooseWho() {
  const people = lobby.guests.map((guest) => {
    const figures = lobby.places.filter(({ taken_by }) => taken_by === guest).map(nameOf);
    return { value: guest, label: guest, hint: inList(figures) };
  });
  const guest = await askChoice("Who are you?", people);
  if (guest) await tryToEnter(() => comeBack(guest, lobby));
}

/** @param {(Node | false)[]} parts */
function show(...parts) {
  fill(byId("lobby"), el("h1", "", lobby.name), el("p", "game", lobby.game), ...parts);
}

function showForm() {
  const form = el(
    "form",
    "stack",
    el("div", "", el("label", "stack", el("b", "", "Your name"), name), namesake),
    prompt,
    places,
    el("footer", "stack", status, submit),
  );
  onSubmit(form, () => {
    localStorage.setItem(LAST_NAME, name.value);
    const guest = typedGuest();
    tryToEnter(() =>
      guest ? comeBack(guest, lobby) : join({ name: name.value, seats: [...chosen] }),
    );
  });
  // A phone's "done" key would otherwise seat them as a spectator before they had chosen.
  name.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || chosen.size || typedGuest()) return;
    event.preventDefault();
    places.querySelector("button:enabled")?.scrollIntoView({ block: "nearest" });
    name.blur();
  });
  const beTv = () => tryToEnter(() => join({ tv: true }), true);
  const tv = lobby.has_map && button("quiet", beTv, icon("eye"), "This screen is the TV");
  draw();
  show(form, el("div", "other-ways", returning, tv));
  setInterval(refresh, REFRESH_MS);
}

function showTvChoice() {
  dropTicket();
  const back = button("primary", () => goToTable(lobby.table, true), "Back to the TV view");
  show(back, button("quiet", showForm, "Join as a player instead"));
  back.focus();
}

/** @param {Lobby} first */
function open(first) {
  lobby = first;
  document.title = `Join ${lobby.name} · Shamble`;
  if (lobby.is_tv) showTvChoice();
  else if (lobby.seated) goToTable(lobby.table);
  else showForm();
}

call("GET", INVITATION).then(open, ({ message }) =>
  fill(byId("lobby"), el("h1", "", "The door is barred"), el("p", { role: "alert" }, message)),
);
