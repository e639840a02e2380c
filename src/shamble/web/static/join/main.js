/** The page that an invitation opens: a name, a figure, and in. */

import { portrait } from "../art/counters.js";
import { icon } from "../art/icons.js";
import { call } from "../common/api.js";
import { button, byId, el, fill } from "../common/dom.js";
import { TV_INVITATION } from "../common/links.js";

/** @import { Lobby, Place } from "../common/protocol.js" */

const LONGEST_NAME = 40;
const REFRESH_MS = 3000;
const LAST_NAME = "shamble-name";

const path = location.pathname.replace(/\/$/, "");
/** @type {Set<number>} */
const chosen = new Set();
const name = el("input", {
  value: localStorage.getItem(LAST_NAME) ?? "",
  maxLength: LONGEST_NAME,
  required: true,
  enterKeyHint: "done",
});
const places = el("div", { className: "places", role: "group", ariaLabel: "Take a figure" });
const submit = el("button", "primary");
const status = el("p", { role: "alert" });
let drawn = "";

/** @param {Lobby} lobby */
function showPlaces(lobby) {
  if (JSON.stringify(lobby.places) === drawn) return;
  drawn = JSON.stringify(lobby.places);
  for (const { seat, taken_by } of lobby.places) if (taken_by) chosen.delete(seat);
  const label = () => {
    const names = lobby.places
      .filter(({ seat }) => chosen.has(seat))
      .map(({ counter }) => counter.name);
    submit.textContent = names.length
      ? `Play ${new Intl.ListFormat("en").format(names)}`
      : "Just watch";
    submit.className = names.length ? "primary" : "";
  };
  fill(places, ...lobby.places.map((place) => placeButton(place, label)));
  label();
}

/** @type {(place: Place, changed: () => void) => HTMLElement} */
function placeButton({ seat, counter, summary, taken_by }, changed) {
  const toggle = () => {
    if (!chosen.delete(seat)) chosen.add(seat);
    made.ariaPressed = `${chosen.has(seat)}`;
    changed();
  };
  const about = el("small", "", taken_by ? `Taken by ${taken_by}` : summary);
  const made = button(
    "",
    toggle,
    portrait(counter),
    el("span", "", el("b", "", counter.name), about),
    icon("check"),
  );
  return Object.assign(made, { ariaPressed: `${chosen.has(seat)}`, disabled: taken_by !== null });
}

const refresh = () => call("GET", path).then(showPlaces, () => {});

/** @type {(body: {name: string, seats: number[]}, query?: string) => Promise<void>} */
async function join(body, query = "") {
  if (submit.disabled) return;
  submit.disabled = true;
  try {
    const { table } = await call("POST", path, body);
    location.replace(`/tables/${table}${query}`);
  } catch (error) {
    status.textContent = error instanceof Error ? error.message : `${error}`;
    submit.disabled = false;
    await refresh();
  }
}

/** @param {Lobby} lobby */
function showLobby(lobby) {
  document.title = `Join ${lobby.name} · Shamble`;
  const heading = [el("h1", "", lobby.name), el("p", "game", lobby.game)];
  if (lobby.seated) {
    const back = el(
      "a",
      { className: "button primary", href: `/tables/${lobby.table}` },
      "Back to the table",
    );
    return fill(byId("lobby"), ...heading, el("p", "", "This browser has a place already."), back);
  }
  const form = el(
    "form",
    "stack",
    el("label", "stack", el("b", "", "Your name"), name),
    el("b", "", "Take a figure, or several"),
    places,
    el("footer", "stack", status, submit),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    localStorage.setItem(LAST_NAME, name.value);
    join({ name: name.value, seats: [...chosen] });
  });
  // A phone's "done" key would otherwise seat them as a spectator before they had chosen.
  name.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || chosen.size) return;
    event.preventDefault();
    places.querySelector("button:enabled")?.scrollIntoView({ block: "nearest" });
    name.blur();
  });
  const watch = () => {
    sessionStorage.setItem(TV_INVITATION, path);
    join({ name: name.value.trim() || "TV", seats: [] }, "?tv=1");
  };
  showPlaces(lobby);
  fill(
    byId("lobby"),
    ...heading,
    form,
    button("quiet", watch, icon("eye"), "This screen is the TV"),
  );
  setInterval(refresh, REFRESH_MS);
}

call("GET", path).then(showLobby, ({ message }) =>
  fill(byId("lobby"), el("h1", "", "The door is barred"), el("p", { role: "alert" }, message)),
);
